find_package(ZLIB REQUIRED)
teamai_find_library(md sha2.h md)

# Neither move nor play uses the network, so the glue shares them with the network host.
teamai_glob(move_sources move)
teamai_add_library(teamai_tw_move ${move_sources})
target_link_libraries(teamai_tw_move PRIVATE ZLIB::ZLIB)

teamai_glob(play_sources play)
teamai_add_library(teamai_tw_play ${play_sources})
target_link_libraries(teamai_tw_play PUBLIC teamai_tw_move)

teamai_glob(net_sources net)
teamai_add_library(teamai_tw_net ${net_sources})
target_link_libraries(teamai_tw_net PUBLIC teamai_common PRIVATE teamai::md)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
teamai_add_library(teamai_teeworlds ${host_sources})
target_link_libraries(teamai_teeworlds PUBLIC teamai_tw_play teamai_tw_net)

if(NOT WIN32)
    add_subdirectory(glue)
    add_subdirectory("${teamai_SOURCE_DIR}/lab/teeworlds" lab)
endif()

teamai_add_tests(teeworlds_move FOLDERS hosts/teeworlds/move SOURCES hosts/teeworlds/sketch.c
                 TIMEOUT 600 LIBRARIES teamai_tw_move teamai_common ZLIB::ZLIB)
teamai_add_tests(teeworlds_play FOLDERS hosts/teeworlds/play SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_play)
teamai_add_tests(teeworlds_net FOLDERS hosts/teeworlds/net LIBRARIES teamai_tw_net)
teamai_add_tests(teeworlds_host FOLDERS hosts/teeworlds/host
                 SOURCES hosts/teeworlds/sketch.c hosts/teeworlds/stand_in.c
                 LIBRARIES teamai_teeworlds teamai::md)
teamai_add_tests(teeworlds_server FOLDERS hosts/teeworlds/server SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_trials LABEL server TIMEOUT 900)
