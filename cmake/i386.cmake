# A toolchain file for building the server plug-ins in 32 bits on x86-64.

# The x87 unit rounds differently, and a seed must give the same match everywhere.
set(CMAKE_C_FLAGS_INIT "-m32 -msse2 -mfpmath=sse -D_FILE_OFFSET_BITS=64")
set(CMAKE_C_COMPILER gcc)
set(CMAKE_LIBRARY_ARCHITECTURE i386-linux-gnu)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/i386-linux-gnu/pkgconfig:/usr/lib32/pkgconfig)

foreach(part ARENA TEEWORLDS TANKROYALE CLI)
    set(TEAMAI_${part} OFF CACHE BOOL "Not a server plug-in")
endforeach()
