find_package(ZLIB REQUIRED)

teamai_glob(sources .)
teamai_add_library(teamai_tw_move ${sources})
target_link_libraries(teamai_tw_move PRIVATE ZLIB::ZLIB)

teamai_add_tests(teeworlds_move FOLDERS hosts/teeworlds/move SOURCES hosts/teeworlds/sketch.c
                 TIMEOUT 600 LIBRARIES teamai_tw_move teamai_common ZLIB::ZLIB)
