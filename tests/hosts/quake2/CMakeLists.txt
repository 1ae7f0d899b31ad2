# The doubles need no Criterion, which Debian cannot install for two word sizes at once.
add_library(quake2_game_double MODULE double/game.c)
target_link_libraries(quake2_game_double PRIVATE teamai_q2_api)

add_executable(test_quake2_proxy double/engine.c double/room.c double/proxy_test.c)
target_link_libraries(test_quake2_proxy PRIVATE teamai_hosts_common ${CMAKE_DL_LIBS})
target_compile_definitions(test_quake2_proxy PRIVATE
                           TEAMAI_PROXY="$<TARGET_FILE:teamai_quake2>"
                           TEAMAI_GAME_DOUBLE="$<TARGET_FILE:quake2_game_double>")
add_dependencies(test_quake2_proxy teamai_quake2 quake2_game_double)
set_target_properties(test_quake2_proxy PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/tests")
add_test(NAME quake2_proxy COMMAND test_quake2_proxy)

teamai_add_tests(quake2_server FOLDERS hosts/quake2/server LIBRARIES teamai_q2_rig
                 LABEL server TIMEOUT 1500)
