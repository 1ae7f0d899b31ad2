# A toolchain file for 32-bit Windows. See mingw.cmake.

set(CMAKE_SYSTEM_PROCESSOR i686)
include("${CMAKE_CURRENT_LIST_DIR}/mingw.cmake")

# The x87 unit rounds differently, and a seed must give the same match everywhere.
set(CMAKE_C_FLAGS_INIT "-msse2 -mfpmath=sse")
