teamai_glob(rig_sources .)
teamai_add_library(teamai_tr_rig ${rig_sources})
target_link_libraries(teamai_tr_rig PUBLIC teamai_tr_api teamai_lab PRIVATE pthread)
add_executable(tankroyale_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/tankroyale.c")
target_link_libraries(tankroyale_benchmark PRIVATE teamai_tr_rig)
set_target_properties(tankroyale_benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
