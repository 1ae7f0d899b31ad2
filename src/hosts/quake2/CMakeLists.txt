include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")

teamai_add_library(teamai_q2_api entity_text.c)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/(entry|entity_text)\\.c$")
teamai_add_library(teamai_q2_host ${host_sources})
target_link_libraries(teamai_q2_host PUBLIC teamai_q2_api teamai_hosts_common)

if(TARGET teamai_q2_move)
    target_link_libraries(teamai_q2_host PUBLIC teamai_q2_move)
    teamai_add_plugin(teamai_quake2 quake2 game SOURCES entry.c LIBRARIES teamai_q2_host)
else()
    add_library(teamai_q2_entry OBJECT entry.c)
    target_compile_definitions(teamai_q2_entry PRIVATE _GNU_SOURCE)
    target_link_libraries(teamai_q2_entry PRIVATE teamai_q2_host)
endif()
