cmake_minimum_required(VERSION 3.21)
project(teamai VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Bots that play as a team and take orders from people")

option(TEAMAI_ARENA "Build the arena and `teamai match`" ON)
option(TEAMAI_TEEWORLDS "Build the Teeworlds client and `teamai teeworlds`" ON)
option(TEAMAI_QUAKE2 "Build the Quake II game library" ON)
option(TEAMAI_HALFLIFE "Build the Half-Life game library" ON)
option(TEAMAI_CLI "Build the teamai command" ${teamai_IS_TOP_LEVEL})
option(TEAMAI_TESTS "Build the tests if Criterion is installed" ${teamai_IS_TOP_LEVEL})
option(TEAMAI_WERROR "Treat compiler warnings as errors" OFF)
option(TEAMAI_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(teamai_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The type of build" FORCE)
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
include(cmake/Testing.cmake)

add_subdirectory(src)
if(TEAMAI_HAS_TESTS)
    add_subdirectory(tests)
endif()
include(cmake/Install.cmake)
