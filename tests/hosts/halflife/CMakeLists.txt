# The doubles need no Criterion, which Debian cannot install for two word sizes at once.
add_library(halflife_mod_double MODULE double/mod.c)
target_link_libraries(halflife_mod_double PRIVATE teamai_common $<$<BOOL:${WIN32}>:-Wl,--kill-at>)

add_executable(test_halflife_library double/engine.c double/metamod.c double/library_test.c)
target_link_libraries(test_halflife_library PRIVATE teamai_hl_host teamai_test_system)
target_compile_definitions(test_halflife_library PRIVATE TEAMAI_BUILT="${built}"
                           TEAMAI_MOD_DOUBLE="$<TARGET_FILE:halflife_mod_double>")
add_dependencies(test_halflife_library teamai_halflife halflife_mod_double)
set_target_properties(test_halflife_library PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/tests")
foreach(test fights frame_rates slots maps orders tfc_flags flf_points trace bad_profile refusal
             text flood outsiders making_way quiet settings survey no_teamplay downloads banned
             slow_loader team_balance one_life many_lives auto_join few_spawns overlap quit)
    foreach(loading proxy metamod)
        add_test(NAME halflife_${loading}_${test} COMMAND test_halflife_library ${loading} ${test})
    endforeach()
endforeach()
if(TEAMAI_I386)
    add_test(NAME halflife_proxy_old_stack COMMAND test_halflife_library proxy old_stack)
    add_test(NAME halflife_metamod_old_stack COMMAND test_halflife_library metamod old_stack)
endif()
add_test(NAME halflife_listed_tfc_flags COMMAND test_halflife_library listed tfc_flags)
if(NOT WIN32)
    add_dependencies(test_halflife_library teamai_hl_front)
    add_test(NAME halflife_front_tfc_flags COMMAND test_halflife_library front tfc_flags)
endif()

teamai_add_tests(halflife FOLDERS hosts/halflife/host LIBRARIES teamai_hl_host)
teamai_add_tests(halflife_server FOLDERS hosts/halflife/server LIBRARIES teamai_hl_rig
                 LABEL server TIMEOUT 1500)
