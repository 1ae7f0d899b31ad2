# find_package(teamai) gives teamai::teamai, the shared library, and teamai::static.
include("${CMAKE_CURRENT_LIST_DIR}/teamai-targets.cmake")
