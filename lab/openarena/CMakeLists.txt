# The meter has the module's entry points, and calls the host's under other names.
teamai_add_library(teamai_oa_host ${host_sources})
target_compile_definitions(teamai_oa_host PRIVATE _GNU_SOURCE dllEntry=oa_host_attach
                           vmMain=oa_host_serve)
target_link_libraries(teamai_oa_host PUBLIC teamai::plugin ${CMAKE_DL_LIBS})
teamai_add_plugin(teamai_oa_metered openarena metered SOURCES human.c meter.c reflexes.c
                  LIBRARIES teamai_oa_host teamai_tally)

set(built "${teamai_BINARY_DIR}/openarena")
add_library(teamai_oa_clock MODULE preload/clock.c)
target_compile_definitions(teamai_oa_clock PRIVATE _GNU_SOURCE)
set_target_properties(teamai_oa_clock PROPERTIES PREFIX "" OUTPUT_NAME clock
                      LIBRARY_OUTPUT_DIRECTORY "${built}")
install(TARGETS teamai_oa_clock LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/openarena")

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
teamai_add_library(teamai_oa_rig server.c)
add_dependencies(teamai_oa_rig teamai_openarena teamai_oa_metered teamai_oa_clock)
target_link_libraries(teamai_oa_rig PUBLIC teamai_lab)
target_compile_definitions(teamai_oa_rig PUBLIC TEAMAI_OPENARENA_MODULE="qagame${processor}.so"
                           PRIVATE TEAMAI_BUILT_OPENARENA="${built}"
                           TEAMAI_INSTALLED_OPENARENA="${bin_to_lib}/teamai/openarena")

add_executable(openarena_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/openarena.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
target_link_libraries(openarena_benchmark PRIVATE teamai_oa_rig)
set_target_properties(openarena_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
