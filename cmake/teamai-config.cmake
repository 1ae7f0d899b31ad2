# find_package(teamai) gives teamai::teamai, the shared library, and teamai::static.
# Where it was built, teamai::plugin adds plugin.h to the second.
# With TEAMAI_DETOUR, teamai::detour adds detour.h to either.
if(NOT TARGET teamai::inih) # Only a static link needs it.
    find_library(inih_LIBRARY inih)
    add_library(teamai::inih INTERFACE IMPORTED)
    set_target_properties(teamai::inih PROPERTIES INTERFACE_LINK_LIBRARIES
                          "$<IF:$<BOOL:${inih_LIBRARY}>,${inih_LIBRARY},inih>")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/teamai-targets.cmake")
