cmake_minimum_required(VERSION 3.21)
project(commander C)
if(NOT TARGET teamai::teamai)
    find_package(teamai 1 REQUIRED)
endif()

add_executable(commander commander.c)
target_link_libraries(commander PRIVATE teamai::teamai)
