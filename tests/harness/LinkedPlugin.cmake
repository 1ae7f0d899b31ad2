# linked_<game>: a server plug-in with its engine's double, to link into a test.
# See linked_plugin.c.
function(add_linked_plugin game host game_double)
    list(TRANSFORM ARGN PREPEND "${teamai_SOURCE_DIR}/")
    add_library(linked_${game} OBJECT EXCLUDE_FROM_ALL harness/linked_plugin.c ${ARGN})
    target_include_directories(linked_${game} PUBLIC .)
    target_compile_definitions(linked_${game} PRIVATE _GNU_SOURCE
                               TEAMAI_REAL_GAME="$<TARGET_FILE:${game_double}>")
    target_link_libraries(linked_${game} PUBLIC teamai_test_system ${host} ${CMAKE_DL_LIBS})
    target_link_options(linked_${game} INTERFACE -rdynamic
                        LINKER:--wrap=tai_sys_library_open,--wrap=tai_sys_own_path)
    # An object library does not pass on its own dependencies.
    add_library(linked_${game}_needs INTERFACE)
    add_dependencies(linked_${game}_needs ${game_double})
    target_link_libraries(linked_${game} PUBLIC teamai_lab linked_${game}_needs)
endfunction()

# The doubles copy these libraries, which are then never loaded. Any small file will do.
set(unused "${teamai_SOURCE_DIR}/LICENSE")

if(TARGET quake2_game_double)
    add_linked_plugin(quake2 teamai_q2_host quake2_game_double src/hosts/quake2/entry.c
                      tests/hosts/quake2/double/engine.c tests/hosts/quake2/double/room.c
                      tests/hosts/quake2/double/skew.c)
    target_compile_definitions(linked_quake2 PRIVATE
                               TEAMAI_PROXY="${unused}" TEAMAI_GAME_DOUBLE="${unused}")
endif()
if(TARGET halflife_mod_double)
    add_linked_plugin(halflife teamai_hl_host halflife_mod_double src/hosts/halflife/proxy.c
                      tests/hosts/halflife/double/engine.c tests/hosts/halflife/double/metamod.c
                      tests/hosts/halflife/double/linked.c)
    target_compile_definitions(linked_halflife PRIVATE TEAMAI_MOD_DOUBLE="${unused}"
                               TEAMAI_BUILT="${teamai_BINARY_DIR}/halflife")
    add_dependencies(linked_halflife_needs teamai_hl_front)
endif()
