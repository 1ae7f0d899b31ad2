pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
find_package(Threads REQUIRED)

file(GLOB frame_sources CONFIGURE_DEPENDS *.c import/*.c)
list(FILTER frame_sources EXCLUDE REGEX "/main\\.c$")
teamai_add_library(teamai_cli ${frame_sources})
target_link_libraries(teamai_cli PUBLIC teamai_hosts_common PkgConfig::CJSON PkgConfig::POPT
                      Threads::Threads)
teamai_embed(teamai_cli cli_shipped_rosters "${teamai_SOURCE_DIR}/rosters/*.ini")
add_subdirectory(replay)
teamai_embed(teamai_cli cli_manual_parts "${CMAKE_CURRENT_SOURCE_DIR}/manual/*.in")

add_executable(teamai main.c)
target_link_libraries(teamai PRIVATE teamai_cli)
target_compile_definitions(teamai PRIVATE TEAMAI_VERSION="${teamai_VERSION}")
set_target_properties(teamai PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")

# A subcommand that needs a host lives in a folder of its name, and is built with that host.
function(add_host_subcommand name host)
    teamai_glob(sources ${name})
    list(FILTER sources EXCLUDE REGEX "/ab/hosts/[^/]*$")
    if(TARGET ${host})
        string(TOUPPER ${name} upper_name)
        target_sources(teamai_cli PRIVATE ${sources})
        target_link_libraries(teamai_cli PUBLIC ${host})
        target_compile_definitions(teamai PRIVATE TEAMAI_WITH_${upper_name})
        teamai_add_tests(cli_${name} FOLDERS cli/${name} LIBRARIES teamai_cli)
    endif()
endfunction()

add_host_subcommand(match teamai_arena)
add_host_subcommand(ab teamai_arena)
add_host_subcommand(bench teamai_arena)
add_host_subcommand(teeworlds teamai_teeworlds)

# add_ab_host(<name> <library>): lets `teamai ab` play a game, by way of ab/hosts/<name>.c.
function(add_ab_host name host)
    if(TARGET teamai_arena AND TARGET ${host})
        string(TOUPPER ${name} upper_name)
        target_sources(teamai_cli PRIVATE ab/hosts/${name}.c)
        target_link_libraries(teamai_cli PUBLIC ${host})
        target_compile_definitions(teamai_cli PUBLIC TEAMAI_AB_${upper_name})
    endif()
endfunction()

add_ab_host(arena teamai_arena)
add_ab_host(teeworlds teamai_tw_rig)
add_ab_host(quake2 teamai_q2_rig)
add_ab_host(halflife teamai_hl_rig)

file(GLOB frame_tests CONFIGURE_DEPENDS RELATIVE "${teamai_SOURCE_DIR}/tests"
     "${teamai_SOURCE_DIR}/tests/cli/*.c")
teamai_add_tests(cli FOLDERS cli/import SOURCES ${frame_tests} LIBRARIES teamai_cli)
