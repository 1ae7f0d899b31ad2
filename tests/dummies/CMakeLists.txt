# add_drill(<host> <library> [<option of teamai_add_tests>...]): skipped if the host is switched off.
function(add_drill host library)
    if(TARGET ${library})
        teamai_add_tests(dummies_${host} LIBRARIES ${library}
                         SOURCES dummies/${host}_test.c dummies/drill.c ${ARGN})
    endif()
endfunction()

add_drill(arena teamai_arena hosts/arena/fixture.c)
add_drill(quake2 linked_quake2)
add_drill(halflife linked_halflife)
add_drill(teeworlds teamai_tw_trials hosts/teeworlds/server/fixture.c hosts/teeworlds/sketch.c
          LABEL server)
