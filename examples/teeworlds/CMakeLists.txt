cmake_minimum_required(VERSION 3.21)
project(sentries C)
if(NOT TARGET teamai::teeworlds)
    find_package(teamai 1 REQUIRED)
endif()

add_library(sentries STATIC sentries.c)
target_include_directories(sentries INTERFACE .)
target_link_libraries(sentries PUBLIC teamai::teeworlds)
