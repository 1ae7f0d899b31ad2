include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/entry\\.c$")
teamai_add_library(teamai_q2_host ${host_sources})
teamai_embed(teamai_q2_host q2_profiles "${CMAKE_CURRENT_SOURCE_DIR}/profiles/*.ini")
target_link_libraries(teamai_q2_host PUBLIC teamai_profile)
install(DIRECTORY profiles/ DESTINATION "${CMAKE_INSTALL_DATADIR}/teamai/quake2")

teamai_add_plugin(teamai_quake2 quake2 game SOURCES entry.c LIBRARIES teamai_q2_host)
if(NOT WIN32)
    configure_file(install "${teamai_BINARY_DIR}/quake2/install" COPYONLY)
    install(PROGRAMS install DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/quake2")

    add_subdirectory("${teamai_SOURCE_DIR}/lab/quake2" lab)
endif()

if(TEAMAI_TESTS AND TARGET teamai_quake2)
    add_subdirectory("${teamai_SOURCE_DIR}/tests/hosts/quake2" tests)
endif()
