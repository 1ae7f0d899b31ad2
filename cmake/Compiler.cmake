# How all of the project's C is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and a seed must give the same match everywhere.
add_compile_options(-ffp-contract=off -fno-math-errno)

# MinGW's own printf knows C99, and its libraries are not on users' machines. With no date or path
# in a file, the same source gives the same bytes.
if(MINGW)
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
    add_link_options(-static LINKER:--no-insert-timestamp,--disable-auto-image-base)
endif()

# Old game servers and mods call a plug-in with the stack aligned to 4 bytes, not 16. GCC's
# -mstackrealign would still pass such a stack on to inih and the C library.
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ stdio.h TEAMAI_GLIBC)
check_symbol_exists(__i386__ "" TEAMAI_I386)
if(TEAMAI_I386)
    add_compile_options($<IF:$<C_COMPILER_ID:GNU>,-mincoming-stack-boundary=2,-mstackrealign>)
endif()

add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wformat=2 -Wundef -Wvla
    -Wcast-qual -Wwrite-strings -Wimplicit-fallthrough
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wold-style-definition>")
if(MINGW) # Its isnan and isfinite trip this.
    add_compile_options(-Wno-float-conversion)
endif()
if(TEAMAI_WERROR)
    add_compile_options(-Werror)
endif()

if(TEAMAI_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    # Left to recover, undefined behaviour prints a line and the test passes.
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()
