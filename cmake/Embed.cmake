# teamai_embed(<target> <symbol> <glob>)
#
# Compiles the matching files into the target as `const embedded_file <symbol>[]`, sorted by name
# (see src/base/embedded.h). Editing or adding a file takes effect at the next build.
function(teamai_embed target symbol pattern)
    file(GLOB paths CONFIGURE_DEPENDS "${pattern}")
    if(NOT paths)
        message(FATAL_ERROR "teamai's source is incomplete: nothing matches ${pattern}")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})

    set(arrays "")
    set(entries "")
    foreach(path IN LISTS paths)
        list(FIND paths "${path}" index)
        get_filename_component(name "${path}" NAME_WLE)
        file(READ "${path}" hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
        string(APPEND entries
               "    {\"${name}\", (const char *)file${index}, sizeof file${index} - 1},\n")
    endforeach()

    set(source "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "base/embedded.h"

@arrays@
const embedded_file @symbol@[] = {
@entries@    {NULL, NULL, 0}};
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
