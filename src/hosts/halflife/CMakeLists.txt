include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")
set(built "${teamai_BINARY_DIR}/halflife")
set(installed "${CMAKE_INSTALL_LIBDIR}/teamai/halflife")

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/(proxy|metamod)\\.c$")
teamai_add_library(teamai_hl_host ${host_sources})
teamai_embed(teamai_hl_host hl_profiles "${CMAKE_CURRENT_SOURCE_DIR}/profiles/*.ini")
target_link_libraries(teamai_hl_host PUBLIC teamai_profile)
install(DIRECTORY profiles/ DESTINATION "${CMAKE_INSTALL_DATADIR}/teamai/halflife")

teamai_add_plugin(teamai_halflife halflife teamai
                  SOURCES proxy.c metamod.c LIBRARIES teamai_hl_host)
target_compile_definitions(teamai_hl_host PUBLIC TEAMAI_VERSION="${teamai_VERSION}")

if(NOT WIN32)
    add_subdirectory(front)
    add_subdirectory("${teamai_SOURCE_DIR}/lab/halflife" lab)
endif()

if(TEAMAI_TESTS)
    add_subdirectory("${teamai_SOURCE_DIR}/tests/hosts/halflife" tests)
endif()
