cmake_minimum_required(VERSION 3.21)
project(hill C)
if(NOT TARGET teamai::teamai)
    find_package(teamai 1 REQUIRED)
endif()

add_executable(hill hill.c skirmish.c)
target_link_libraries(hill PRIVATE teamai::teamai)
