include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")

# The engine looks for a module by its own name for the processor.
string(REPLACE AMD64 x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
if(TEAMAI_I386)
    set(processor x86)
endif()
file(GLOB host_sources CONFIGURE_DEPENDS *.c)
teamai_add_plugin(teamai_openarena openarena qagame${processor} SOURCES ${host_sources}
                  LIBRARIES teamai::plugin)
if(NOT WIN32)
    add_subdirectory("${teamai_SOURCE_DIR}/lab/openarena" lab)
endif()
add_subdirectory("${teamai_SOURCE_DIR}/tests/hosts/openarena" tests)
