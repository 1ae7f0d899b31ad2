find_package(ZLIB REQUIRED)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/move/CMakeLists.txt")
    add_subdirectory(move)
endif()

teamai_glob(net_sources net)
teamai_add_library(teamai_tw_net ${net_sources})
target_link_libraries(teamai_tw_net PRIVATE ZLIB::ZLIB)
teamai_add_tests(teeworlds_net FOLDERS hosts/teeworlds/net LIBRARIES teamai_tw_net ZLIB::ZLIB)
