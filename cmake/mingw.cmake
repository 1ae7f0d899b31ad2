# A toolchain file for building the library for 64-bit Windows with MinGW-w64.
# PKG_CONFIG_PATH must lead to an inih that was built for Windows.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(ENV{PKG_CONFIG_LIBDIR} /usr/x86_64-w64-mingw32/lib/pkgconfig)

set(TEAMAI_EXTRAS OFF CACHE BOOL "The hosts and the command are for Linux")
