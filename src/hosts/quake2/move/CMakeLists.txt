teamai_glob(sources .)
teamai_add_library(teamai_q2_move ${sources})
target_link_libraries(teamai_q2_move PUBLIC teamai_shooter teamai_q2_api)

teamai_add_tests(quake2_move FOLDERS hosts/quake2/move LIBRARIES teamai_q2_move)

# For measuring, and never installed: see docs/results.md.
add_library(quake2_tour MODULE "${teamai_SOURCE_DIR}/lab/benchmarks/quake2_tour.c")
target_link_libraries(quake2_tour PRIVATE teamai_q2_move ${CMAKE_DL_LIBS})
set_target_properties(quake2_tour PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/quake2")
