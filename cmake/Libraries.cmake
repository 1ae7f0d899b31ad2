# teamai_find_library(<name> <header> <library> [<header's subfolder>])
#
# Finds a library where CMake usually looks, such as CMAKE_PREFIX_PATH, and gives it the target
# teamai::<name>. <name>_INCLUDE_DIR and <name>_LIBRARY name the two outright.
function(teamai_find_library name header library)
    if(TARGET teamai::${name})
        return()
    endif()
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN})
    find_library(${name}_LIBRARY ${library})
    if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
        message(FATAL_ERROR "teamai needs ${name}. Install it with its headers, or add its prefix "
                            "to CMAKE_PREFIX_PATH.")
    endif()
    add_library(teamai::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(teamai::${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()
