find_package(ZLIB REQUIRED)
pkg_check_modules(MD REQUIRED IMPORTED_TARGET libmd)
add_subdirectory(move)

teamai_glob(fight_sources fight)
teamai_add_library(teamai_tw_fight ${fight_sources})
target_link_libraries(teamai_tw_fight PUBLIC teamai_tw_move)

teamai_glob(net_sources net)
teamai_add_library(teamai_tw_net ${net_sources})
target_link_libraries(teamai_tw_net PUBLIC teamai_common PRIVATE PkgConfig::MD)

teamai_glob(play_sources play)
teamai_add_library(teamai_tw_play ${play_sources})
target_link_libraries(teamai_tw_play PUBLIC teamai_tw_fight teamai_tw_net)

add_subdirectory(glue)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
teamai_add_library(teamai_teeworlds ${host_sources})
target_link_libraries(teamai_teeworlds PUBLIC teamai_tw_play teamai_common
                      PRIVATE ZLIB::ZLIB)

add_subdirectory("${teamai_SOURCE_DIR}/lab/teeworlds" lab)

teamai_add_tests(teeworlds_net FOLDERS hosts/teeworlds/net LIBRARIES teamai_tw_net)
teamai_add_tests(teeworlds_fight FOLDERS hosts/teeworlds/fight SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_fight)
teamai_add_tests(teeworlds_host FOLDERS hosts/teeworlds/host
                 SOURCES hosts/teeworlds/sketch.c hosts/teeworlds/stand_in.c
                 LIBRARIES teamai_teeworlds PkgConfig::MD)
teamai_add_tests(teeworlds_server FOLDERS hosts/teeworlds/server SOURCES hosts/teeworlds/sketch.c
                 LIBRARIES teamai_tw_rig LABEL server TIMEOUT 900)
