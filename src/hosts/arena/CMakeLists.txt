teamai_glob(sources .)
teamai_add_library(teamai_arena ${sources})
target_link_libraries(teamai_arena PUBLIC teamai_common)
teamai_embed(teamai_arena arena_builtin_maps "${CMAKE_CURRENT_SOURCE_DIR}/maps/*.txt")

teamai_add_tests(arena FOLDERS hosts/arena LIBRARIES teamai_arena TIMEOUT 300)
