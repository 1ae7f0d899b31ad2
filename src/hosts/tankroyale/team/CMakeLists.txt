teamai_glob(team_sources .)
teamai_add_library(teamai_tankroyale ${team_sources})
target_link_libraries(teamai_tankroyale PUBLIC teamai_tr_api teamai_common)

# The booter's folders. A tank's script finds the command by a relative path.
function(add_tank root name to_command options description)
    configure_file(folders/profile.json.in "${root}/${name}/${name}.json" @ONLY)
    configure_file(folders/tank.sh.in "${root}/${name}/${name}.sh" @ONLY FILE_PERMISSIONS
                   OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                   WORLD_READ WORLD_EXECUTE)
endfunction()

function(add_team root name tank size description)
    math(EXPR others "${size} - 1")
    string(REPEAT ", \"${tank}\"" ${others} more)
    set(members ",\n  \"teamMembers\": [\"${tank}\"${more}]")
    configure_file(folders/profile.json.in "${root}/${name}/${name}.json" @ONLY)
endfunction()

function(add_teams root to_command)
    add_tank("${root}" TeamAITank "${to_command}" [[${TEAMAI_RECORD:+--record "$TEAMAI_RECORD"}]]
             "A tank of the TeamAI's.")
    add_team("${root}" TeamAI TeamAITank 5 "Five tanks under one TeamAI, which takes orders.")
    add_team("${root}" TeamAITwins TeamAITank 2 "Two tanks under one TeamAI, for a twin duel.")
endfunction()

if(TEAMAI_CLI)
    set(built "${teamai_BINARY_DIR}/tankroyale")
    add_teams("${built}" ../..)
    add_tank("${built}" AloneTank ../.. "--alone --colour gray" "The same tank, on its own.")
    add_team("${built}" FiveAlone AloneTank 5 "Five tanks with no TeamAI and no team messages.")
    add_team("${built}" TwoAlone AloneTank 2 "Two tanks with no TeamAI and no team messages.")
    add_tank("${built}" LeaderlessTank ../.. "--leaderless --colour gray"
             "The same tank, with no commander.")
    add_team("${built}" FiveLeaderless LeaderlessTank 5 "Five tanks that only share their radar.")
    add_team("${built}" TwoLeaderless LeaderlessTank 2 "Two tanks that only share their radar.")

    set(staged "${CMAKE_CURRENT_BINARY_DIR}/to_install")
    set(installed teamai/tankroyale)
    file(RELATIVE_PATH tank_to_bin
         "${CMAKE_INSTALL_FULL_DATADIR}/${installed}/TeamAITank" "${CMAKE_INSTALL_FULL_BINDIR}")
    add_teams("${staged}" "${tank_to_bin}")
    install(DIRECTORY "${staged}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/${installed}"
            USE_SOURCE_PERMISSIONS)

    teamai_add_tests(tankroyale_team_server FOLDERS hosts/tankroyale/team_server
                     LIBRARIES teamai_tankroyale teamai_tr_rig LABEL server TIMEOUT 900)
    if(TARGET test_tankroyale_team_server)
        add_dependencies(test_tankroyale_team_server teamai tankroyale_benchmark tankroyale_penpal)
        target_compile_definitions(test_tankroyale_team_server PRIVATE TEAMS="${built}"
                                   PENPAL="$<TARGET_FILE:tankroyale_penpal>")
    endif()
endif()
teamai_add_tests(tankroyale_team FOLDERS hosts/tankroyale/team LIBRARIES teamai_tankroyale)
teamai_add_tests(tankroyale_client FOLDERS hosts/tankroyale/client
                 SOURCES hosts/tankroyale/api/mock.c LIBRARIES teamai_tankroyale pthread)
