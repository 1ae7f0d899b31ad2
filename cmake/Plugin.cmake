# teamai_use_old_dlopen(<target>): what src/system/posix/old_glibc.h asks for.
function(teamai_use_old_dlopen target)
    if(TEAMAI_GLIBC)
        target_link_libraries(${target} PRIVATE
                              -Wl,--push-state,--no-as-needed,-l:libdl.so.2,--pop-state)
    endif()
endfunction()

# teamai_add_plugin(<name> <game> <file> SOURCES <file>... LIBRARIES <target>...)
#
# Builds and installs <game>/<file>.so or .dll, for a game's server to load. It needs no shared
# library beyond the system's. It exports only what src/hosts/<game>/exports.map lists, or on Windows
# what is marked TAI_PLUGIN_EXPORT.
function(teamai_add_plugin name game file)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "SOURCES;LIBRARIES")
    get_filename_component(inih_folder "${inih_LIBRARY}" DIRECTORY)
    find_library(INIH_ARCHIVE libinih.a HINTS "${inih_folder}" REQUIRED)
    set(exports "${teamai_SOURCE_DIR}/src/hosts/${game}/exports.map")

    add_library(${name} MODULE ${arg_SOURCES})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    # With inih's archive already in, the shared inih that the core names is not needed.
    target_link_libraries(${name} PRIVATE -Wl,--whole-archive ${INIH_ARCHIVE} -Wl,--no-whole-archive
                          ${arg_LIBRARIES} ${CMAKE_DL_LIBS})
    if(WIN32) # Engines look for a __stdcall function by its bare name.
        target_link_options(${name} PRIVATE LINKER:--kill-at)
    else()
        target_link_options(${name} PRIVATE "LINKER:--as-needed,--version-script=${exports}")
    endif()
    teamai_use_old_dlopen(${name})
    set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME ${file} LINK_DEPENDS ${exports}
                          LIBRARY_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}/${game}")
    # q2pro refuses a library that is not executable.
    install(TARGETS ${name} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/${game}"
            PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                        WORLD_READ WORLD_EXECUTE)
endfunction()
