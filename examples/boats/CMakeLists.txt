cmake_minimum_required(VERSION 3.21)
project(boats C)
if(NOT TARGET teamai::teamai)
    find_package(teamai 1 REQUIRED)
endif()

add_executable(boats main.c host.c game.c)
target_link_libraries(boats PRIVATE teamai::teamai)
