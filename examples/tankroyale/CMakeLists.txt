# Builds folders that the game's booter starts as they are: X/X beside X/X.json.
cmake_minimum_required(VERSION 3.21)
project(tankroyale_examples LANGUAGES C)
if(NOT TARGET teamai::tankroyale)
    find_package(teamai REQUIRED)
endif()

function(add_bot name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE teamai::tankroyale)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${name}")
    configure_file(${name}.json ${name}/${name}.json COPYONLY)
endfunction()

add_bot(Sentry sentry.c)
add_bot(Orbiter orbiter.c)
add_bot(Spotter pack.c)
add_bot(Hound pack.c)
configure_file(Pack.json Pack/Pack.json COPYONLY)
