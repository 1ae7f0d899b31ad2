# teamai_add_plugin(<name> <game> <file> SOURCES <file>... LIBRARIES <target>...)
#
# Builds and installs <game>/<file>.so, for a game's server to load. It exports only what
# src/hosts/<game>/exports.map lists, and needs no shared library beyond the C library's.
function(teamai_add_plugin name game file)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "SOURCES;LIBRARIES")
    find_library(INIH_ARCHIVE libinih.a HINTS ${INIH_LIBDIR} REQUIRED)
    set(exports "${teamai_SOURCE_DIR}/src/hosts/${game}/exports.map")

    add_library(${name} MODULE ${arg_SOURCES})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    # With inih's archive already in, the shared inih that the core names is not needed.
    target_link_libraries(${name} PRIVATE -Wl,--whole-archive ${INIH_ARCHIVE} -Wl,--no-whole-archive
                          ${arg_LIBRARIES} ${CMAKE_DL_LIBS})
    target_link_options(${name} PRIVATE "LINKER:--as-needed,--version-script=${exports}")
    set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME ${file} LINK_DEPENDS ${exports}
                          LIBRARY_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/${game}")
    # q2pro refuses a library that is not executable.
    install(TARGETS ${name} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/${game}"
            PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                        WORLD_READ WORLD_EXECUTE)
endfunction()
