# teamai_glob(<variable> <folder>...)
#
# Lists the C files in the folders and below them. A new file is picked up by the next build.
function(teamai_glob variable)
    list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# teamai_add_library(<name> <source>...)
#
# A static library outside the core. It may use the core's public API, and those parts of POSIX
# that MinGW has too; src/system has the rest.
function(teamai_add_library name)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} PUBLIC "${teamai_SOURCE_DIR}/src")
    target_compile_definitions(${name} PUBLIC _POSIX_C_SOURCE=200809L)
    target_link_libraries(${name} PUBLIC teamai::static)
endfunction()
