# The server loads this library and has no sanitizer runtime, so it is built without one.
add_library(teamai_lockstep MODULE preload/clock.c)
target_include_directories(teamai_lockstep PRIVATE "${teamai_SOURCE_DIR}" "${teamai_SOURCE_DIR}/src")
target_compile_definitions(teamai_lockstep PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_options(teamai_lockstep PRIVATE -fno-sanitize=all)
target_link_options(teamai_lockstep PRIVATE -fno-sanitize=all)
install(TARGETS teamai_lockstep DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/teeworlds")
file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")

# What `teamai ab` needs.
teamai_add_library(teamai_tw_rig rig.c server.c)
target_link_libraries(teamai_tw_rig PUBLIC teamai_teeworlds teamai_lab)
target_compile_definitions(teamai_tw_rig PRIVATE _XOPEN_SOURCE=700
                           TEAMAI_LOCKSTEP_LIBRARY="$<TARGET_FILE:teamai_lockstep>"
                           TEAMAI_INSTALLED_LOCKSTEP="${bin_to_lib}/teamai/teeworlds/$<TARGET_FILE_NAME:teamai_lockstep>")
add_dependencies(teamai_tw_rig teamai_lockstep)

# What only tests and benchmarks need.
teamai_add_library(teamai_tw_trials old_client.c puppet.c relay.c trials.c)
target_link_libraries(teamai_tw_trials PUBLIC teamai_tw_rig)

foreach(name teeworlds teeworlds_peer)
    add_executable(${name}_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/${name}.c")
    target_link_libraries(${name}_benchmark PRIVATE teamai_tw_trials)
    set_target_properties(${name}_benchmark PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
endforeach()
