teamai_add_plugin(teamai_q2_metered quake2 metered LIBRARIES teamai_q2_host teamai_watch
                  SOURCES meter.c reflexes.c "${teamai_SOURCE_DIR}/src/hosts/quake2/entry.c")
target_link_options(teamai_q2_metered PRIVATE
                    LINKER:--wrap=q2_players_update,--wrap=q2_news_read_obituary
                    LINKER:--wrap=q2_news_read_multicast
                    LINKER:--wrap=tai_shooter_set_free_slots,--wrap=tally_print)

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
teamai_add_library(teamai_q2_rig server.c)
add_dependencies(teamai_q2_rig teamai_quake2 teamai_q2_metered)
target_link_libraries(teamai_q2_rig PUBLIC teamai_lab)
target_compile_definitions(teamai_q2_rig
                           PUBLIC TEAMAI_BUILT_QUAKE2="${teamai_BINARY_DIR}/quake2/game.so"
                           PRIVATE TEAMAI_INSTALLED_QUAKE2="${bin_to_lib}/teamai/quake2/game.so")

add_library(quake2_tour MODULE "${teamai_SOURCE_DIR}/lab/benchmarks/quake2_tour.c")
target_link_libraries(quake2_tour PRIVATE teamai_q2_host teamai_common)
set_target_properties(quake2_tour PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/quake2")

add_executable(quake2_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/quake2.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/quake2_fights.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/quake2_peers.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
target_compile_definitions(quake2_benchmark PRIVATE TEAMAI_TOUR="$<TARGET_FILE:quake2_tour>")
add_dependencies(quake2_benchmark quake2_tour)
target_link_libraries(quake2_benchmark PRIVATE teamai_q2_rig)
set_target_properties(quake2_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")

add_executable(quake2_maps_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/quake2_maps.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
target_link_libraries(quake2_maps_benchmark PRIVATE teamai_q2_rig teamai_q2_host)
set_target_properties(quake2_maps_benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
