# Each C file here is a libFuzzer target, built only with clang's sanitizers.
teamai_glob(support_sources support)
teamai_add_library(teamai_fuzz_support ${support_sources})
target_include_directories(teamai_fuzz_support PUBLIC ..)
target_compile_definitions(teamai_fuzz_support PRIVATE TEAMAI_SOURCE_DIR="${teamai_SOURCE_DIR}")
target_link_libraries(teamai_fuzz_support PUBLIC teamai_lab)
add_custom_target(fuzz)

# add_fuzz_target(<name> <library> [<source in tests>...]): skipped if the library is switched off.
function(add_fuzz_target name library)
    if(TARGET ${library})
        list(TRANSFORM ARGN PREPEND ../)
        add_executable(fuzz_${name} ${name}.c ${ARGN})
        target_link_libraries(fuzz_${name} PRIVATE teamai_fuzz_support ${library})
        target_compile_options(fuzz_${name} PRIVATE -fsanitize-coverage=inline-8bit-counters)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer
                            LINKER:--undefined=LLVMFuzzerTestOneInput)
        set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name}
                              RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/fuzz")
        add_dependencies(fuzz fuzz_${name})
    endif()
endfunction()

add_fuzz_target(roster teamai_common)
add_fuzz_target(roster_import teamai_cli)
add_fuzz_target(orders teamai_common)
add_fuzz_target(arena_map teamai_arena)
add_fuzz_target(teeworlds_map teamai_tw_move hosts/teeworlds/sketch.c)
add_fuzz_target(recording teamai_cli)
if(TARGET teamai_arena)
    add_fuzz_target(shards teamai_cli)
endif()
add_fuzz_target(navigation_cache teamai_common nav3d/boxes.c)
add_fuzz_target(teeworlds_packets teamai_tw_net)
add_fuzz_target(teeworlds_query teamai_tw_net)
add_fuzz_target(teeworlds_session teamai_teeworlds hosts/teeworlds/sketch.c
                hosts/teeworlds/stand_in.c)
add_fuzz_target(halflife_profile linked_halflife)
add_fuzz_target(halflife_messages linked_halflife)
add_fuzz_target(quake2_entities teamai_q2_host hosts/quake2/double/room.c)
add_fuzz_target(quake2_messages linked_quake2)
add_fuzz_target(tankroyale_profile teamai_tr_api)
add_fuzz_target(tankroyale_team teamai_tankroyale hosts/tankroyale/team/field.c)
add_fuzz_target(tankroyale_session teamai_tr_api)
if(TARGET fuzz_tankroyale_session)
    target_link_options(fuzz_tankroyale_session PRIVATE
                        LINKER:--wrap=connect,--wrap=poll,--wrap=recv,--wrap=send
                        LINKER:--wrap=trb_link_write_text)
endif()
