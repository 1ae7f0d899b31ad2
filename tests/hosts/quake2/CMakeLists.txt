# The doubles need no Criterion, which Debian cannot install for two word sizes at once.
add_library(quake2_game_double MODULE double/game.c double/skew.c)
target_link_libraries(quake2_game_double PRIVATE teamai_q2_host)
add_library(quake2_other_proxy MODULE double/other_proxy.c)
target_link_libraries(quake2_other_proxy PRIVATE teamai_q2_host)

add_library(quake2_test_files INTERFACE)
target_compile_definitions(quake2_test_files INTERFACE
                           TEAMAI_BUILT_FOLDER="$<TARGET_FILE_DIR:teamai_quake2>"
                           TEAMAI_GAME_DOUBLE="$<TARGET_FILE:quake2_game_double>"
                           TEAMAI_OTHER_PROXY="$<TARGET_FILE:quake2_other_proxy>")
add_dependencies(quake2_test_files teamai_quake2 quake2_game_double quake2_other_proxy)

add_executable(test_quake2_proxy double/engine.c double/room.c double/skew.c double/proxy_test.c)
target_link_libraries(test_quake2_proxy PRIVATE teamai_test_system quake2_test_files)
target_compile_definitions(test_quake2_proxy PRIVATE TEAMAI_PROXY="$<TARGET_FILE:teamai_quake2>")
set_target_properties(test_quake2_proxy PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/tests")
add_test(NAME quake2_proxy COMMAND test_quake2_proxy)

teamai_add_tests(quake2_navigation FOLDERS hosts/quake2/navigation LIBRARIES teamai_q2_host)
teamai_add_tests(quake2_profiles FOLDERS hosts/quake2/profiles LIBRARIES teamai_q2_host)
teamai_add_tests(quake2_install FOLDERS hosts/quake2/install LIBRARIES quake2_test_files)
teamai_add_tests(quake2_server FOLDERS hosts/quake2/server LIBRARIES teamai_q2_rig quake2_test_files
                 LABEL server TIMEOUT 1500)
