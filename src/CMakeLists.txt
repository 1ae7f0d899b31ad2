# The core: compiled once, and offered as a shared and a static libteamai.
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
teamai_glob(core_sources base nav bot squad teamai)
add_library(teamai_core OBJECT ${core_sources})
target_include_directories(teamai_core PRIVATE . ../include)
target_link_libraries(teamai_core PRIVATE PkgConfig::INIH)

add_library(teamai_shared SHARED $<TARGET_OBJECTS:teamai_core>)
add_library(teamai_static STATIC $<TARGET_OBJECTS:teamai_core>)
foreach(library teamai_shared teamai_static)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME teamai)
    target_include_directories(${library} INTERFACE
                               "$<BUILD_INTERFACE:${teamai_SOURCE_DIR}/include>"
                               "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${library} PUBLIC m PRIVATE
                          $<BUILD_INTERFACE:PkgConfig::INIH> $<INSTALL_INTERFACE:inih>)
endforeach()
set_target_properties(teamai_shared PROPERTIES EXPORT_NAME teamai
                      VERSION ${teamai_VERSION} SOVERSION ${teamai_VERSION_MAJOR})
set_target_properties(teamai_static PROPERTIES EXPORT_NAME static)
add_library(teamai::teamai ALIAS teamai_shared)
add_library(teamai::static ALIAS teamai_static)

if(TEAMAI_ARENA OR TEAMAI_TEEWORLDS OR TEAMAI_CLI)
    teamai_glob(common_sources hosts/common)
    teamai_add_library(teamai_hosts_common ${common_sources})
    teamai_add_tests(hosts_common FOLDERS hosts/common LIBRARIES teamai_hosts_common)
endif()
if(TEAMAI_ARENA)
    add_subdirectory(hosts/arena)
endif()
if(TEAMAI_TEEWORLDS)
    add_subdirectory(hosts/teeworlds)
endif()
if(TEAMAI_CLI)
    add_subdirectory(cli)
endif()
