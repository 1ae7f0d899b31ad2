cmake_minimum_required(VERSION 3.21)
project(game C)
find_package(teamai 0.1 REQUIRED)

add_executable(shared_game game.c)
target_link_libraries(shared_game PRIVATE teamai::teamai)
add_executable(static_game game.c)
target_link_libraries(static_game PRIVATE teamai::static)
