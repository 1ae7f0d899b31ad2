cmake_minimum_required(VERSION 3.21)
project(shooter C)
if(NOT TARGET teamai::teamai)
    find_package(teamai 1.1 REQUIRED)
endif()

add_executable(shooter main.c host.c game.c)
target_link_libraries(shooter PRIVATE teamai::teamai)
