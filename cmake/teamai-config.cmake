# find_package(teamai) gives teamai::teamai, the shared library, and teamai::static.
# Where it was built, teamai::plugin adds plugin.h to the second.
# With TEAMAI_DETOUR, teamai::detour adds detour.h to either.
include("${CMAKE_CURRENT_LIST_DIR}/teamai-targets.cmake")
