# The Bot API, which needs nothing of the TeamAI. It is compiled once: static for the project
# itself, and as the shared libtankroyale for everyone else.
teamai_find_library(cjson cJSON.h cjson cjson)
find_library(WSLAY_LIBRARY wslay REQUIRED)
teamai_glob(api_sources api)
add_library(teamai_tr_api STATIC ${api_sources} ../../base/utf8.c)
target_include_directories(teamai_tr_api PUBLIC include "${teamai_SOURCE_DIR}/src")
target_compile_definitions(teamai_tr_api PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(teamai_tr_api PUBLIC m teamai::cjson PRIVATE ${WSLAY_LIBRARY} ${CMAKE_DL_LIBS})

add_library(tankroyale SHARED $<TARGET_OBJECTS:teamai_tr_api>)
add_library(teamai::tankroyale ALIAS tankroyale)
target_include_directories(tankroyale INTERFACE
                           "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(tankroyale PUBLIC m PRIVATE teamai::cjson ${WSLAY_LIBRARY} ${CMAKE_DL_LIBS})
set_target_properties(tankroyale PROPERTIES
                      VERSION ${teamai_VERSION} SOVERSION ${teamai_VERSION_MAJOR})
install(TARGETS tankroyale EXPORT teamai)
install(DIRECTORY include/tankroyale TYPE INCLUDE)
file(RELATIVE_PATH lib_to_include
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(tankroyale.pc.in tankroyale.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tankroyale.pc"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
add_subdirectory("${teamai_SOURCE_DIR}/examples/tankroyale" "${teamai_BINARY_DIR}/tankroyale-examples")

add_subdirectory("${teamai_SOURCE_DIR}/lab/tankroyale" lab)

teamai_add_tests(tankroyale_api FOLDERS hosts/tankroyale/api LIBRARIES teamai_tr_rig pthread)
teamai_add_tests(tankroyale_api_server FOLDERS hosts/tankroyale/api_server
                 LIBRARIES teamai_tr_rig LABEL server TIMEOUT 600)
if(TARGET test_tankroyale_api_server)
    add_executable(tankroyale_probe "${teamai_SOURCE_DIR}/tests/hosts/tankroyale/probe/probe.c")
    target_link_libraries(tankroyale_probe PRIVATE teamai::tankroyale)
    add_dependencies(test_tankroyale_api_server tankroyale_probe Sentry Orbiter Spotter Hound)
    target_compile_definitions(test_tankroyale_api_server PRIVATE
                               PROBE="$<TARGET_FILE:tankroyale_probe>"
                               EXAMPLES="${teamai_BINARY_DIR}/tankroyale-examples")
endif()

teamai_add_tests(tankroyale_official FOLDERS hosts/tankroyale/official LABEL server)
if(TARGET test_tankroyale_official)
    add_executable(tankroyale_penpal "${teamai_SOURCE_DIR}/tests/hosts/tankroyale/probe/penpal.c")
    target_link_libraries(tankroyale_penpal PRIVATE teamai::tankroyale)
    add_dependencies(test_tankroyale_official tankroyale_penpal)
    target_compile_definitions(test_tankroyale_official PRIVATE
                               PENPAL="$<TARGET_FILE:tankroyale_penpal>")
endif()

add_subdirectory(team)
