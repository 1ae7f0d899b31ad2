# add_fault_tests(<name> <library> [<source in tests>...]): skipped if the library is switched off.
function(add_fault_tests name library)
    if(TARGET ${library})
        teamai_add_tests(faults_${name} SOURCES faults/${name}_test.c faults/allocation.c ${ARGN}
                         LIBRARIES ${library})
        target_link_options(test_faults_${name} PRIVATE
                            LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    endif()
endfunction()

add_fault_tests(arena teamai_arena)
add_fault_tests(teeworlds teamai_teeworlds hosts/teeworlds/sketch.c hosts/teeworlds/stand_in.c)
add_fault_tests(quake2 linked_quake2)
add_fault_tests(halflife linked_halflife)
add_fault_tests(tankroyale teamai_tr_api hosts/tankroyale/api/mock.c)
