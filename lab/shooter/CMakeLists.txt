teamai_add_library(teamai_tally tally.c)
target_include_directories(teamai_tally PUBLIC "${teamai_SOURCE_DIR}")
target_link_libraries(teamai_tally PUBLIC teamai_shooter)
