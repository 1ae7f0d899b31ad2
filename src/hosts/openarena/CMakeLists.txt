include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")

# The engine looks for a module by its own name for the processor.
string(REGEX REPLACE "^i.86$" x86 processor "${CMAKE_SYSTEM_PROCESSOR}")
file(GLOB host_sources CONFIGURE_DEPENDS *.c)
teamai_add_plugin(teamai_openarena openarena qagame${processor} SOURCES ${host_sources}
                  LIBRARIES teamai::plugin)
target_link_options(teamai_openarena PRIVATE "LINKER:-z,nodelete") # see host.h

add_subdirectory("${teamai_SOURCE_DIR}/lab/openarena" lab)
teamai_add_tests(openarena_server FOLDERS hosts/openarena LIBRARIES teamai_oa_rig
                 LABEL server TIMEOUT 900)
