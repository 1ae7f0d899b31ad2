find_package(ZLIB REQUIRED)
pkg_check_modules(MD REQUIRED IMPORTED_TARGET libmd)
add_subdirectory(move)

teamai_glob(fight_sources fight)
teamai_add_library(teamai_tw_fight ${fight_sources})
target_link_libraries(teamai_tw_fight PUBLIC teamai_tw_move)

teamai_glob(net_sources net)
teamai_add_library(teamai_tw_net ${net_sources})
target_link_libraries(teamai_tw_net PUBLIC teamai_hosts_common PRIVATE PkgConfig::MD)

teamai_glob(play_sources play)
teamai_add_library(teamai_tw_play ${play_sources})
target_link_libraries(teamai_tw_play PUBLIC teamai_tw_fight teamai_tw_net)

add_subdirectory(glue)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
teamai_add_library(teamai_teeworlds ${host_sources})
target_link_libraries(teamai_teeworlds PUBLIC teamai_tw_play teamai_hosts_common
                      PRIVATE ZLIB::ZLIB)

# The server loads this library and has no sanitizer runtime, so it is built without one.
add_library(teamai_lockstep MODULE rig/preload/clock.c)
target_include_directories(teamai_lockstep PRIVATE "${teamai_SOURCE_DIR}/src")
target_compile_definitions(teamai_lockstep PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_options(teamai_lockstep PRIVATE -fno-sanitize=all)
target_link_options(teamai_lockstep PRIVATE -fno-sanitize=all)
install(TARGETS teamai_lockstep DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/teeworlds")
file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")

file(GLOB rig_sources CONFIGURE_DEPENDS rig/*.c)
teamai_add_library(teamai_tw_rig ${rig_sources})
target_link_libraries(teamai_tw_rig PUBLIC teamai_teeworlds)
target_compile_definitions(teamai_tw_rig PRIVATE _XOPEN_SOURCE=700
                           TEAMAI_LOCKSTEP_LIBRARY="$<TARGET_FILE:teamai_lockstep>"
                           TEAMAI_INSTALLED_LOCKSTEP="${bin_to_lib}/teamai/teeworlds/$<TARGET_FILE_NAME:teamai_lockstep>")
add_dependencies(teamai_tw_rig teamai_lockstep)

foreach(name teeworlds teeworlds_peer)
    add_executable(${name}_benchmark "${teamai_SOURCE_DIR}/benchmarks/${name}.c")
    target_link_libraries(${name}_benchmark PRIVATE teamai_tw_rig)
    set_target_properties(${name}_benchmark PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
endforeach()

teamai_add_tests(teeworlds_net FOLDERS hosts/teeworlds/net LIBRARIES teamai_tw_net)
teamai_add_tests(teeworlds_fight FOLDERS hosts/teeworlds/fight SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_fight)
teamai_add_tests(teeworlds_host FOLDERS hosts/teeworlds/host
                 SOURCES hosts/teeworlds/sketch.c hosts/teeworlds/stand_in.c
                 LIBRARIES teamai_teeworlds PkgConfig::MD)
teamai_add_tests(teeworlds_server FOLDERS hosts/teeworlds/server SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_rig LABEL server TIMEOUT 900)
