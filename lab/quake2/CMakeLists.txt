file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
teamai_glob(rig_sources .)
teamai_add_library(teamai_q2_rig ${rig_sources})
target_link_libraries(teamai_q2_rig PUBLIC teamai_lab)
target_compile_definitions(teamai_q2_rig
                           PUBLIC TEAMAI_BUILT_QUAKE2="${teamai_BINARY_DIR}/quake2/game.so"
                           PRIVATE TEAMAI_INSTALLED_QUAKE2="${bin_to_lib}/teamai/quake2/game.so")

add_executable(quake2_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/quake2.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
target_compile_definitions(quake2_benchmark PRIVATE TEAMAI_TOUR="$<TARGET_FILE:quake2_tour>")
add_dependencies(quake2_benchmark quake2_tour teamai_quake2)
target_link_libraries(quake2_benchmark PRIVATE teamai_q2_rig)
set_target_properties(quake2_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
