# The core and the 3D layers: compiled once, and offered as a shared and a static libteamai.
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
teamai_glob(core_sources base nav bot squad modes teamai nav3d shooter)
add_library(teamai_core OBJECT ${core_sources})
target_include_directories(teamai_core PRIVATE . ../include)
target_link_libraries(teamai_core PRIVATE PkgConfig::INIH)
teamai_embed(teamai_core tai_shipped_words "${teamai_SOURCE_DIR}/words/*.ini")

if(WIN32) # Exports are marked at compile time there, and a static library must have none.
    add_library(teamai_shared SHARED ${core_sources})
    target_include_directories(teamai_shared PRIVATE . ../include)
    teamai_embed(teamai_shared tai_shipped_words "${teamai_SOURCE_DIR}/words/*.ini")
    set_target_properties(teamai_shared PROPERTIES DEFINE_SYMBOL TAI_BUILDING_DLL)
else()
    add_library(teamai_shared SHARED $<TARGET_OBJECTS:teamai_core>)
endif()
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

if(TEAMAI_ARENA OR TEAMAI_TEEWORLDS OR TEAMAI_QUAKE2 OR TEAMAI_HALFLIFE OR TEAMAI_TANKROYALE OR
   TEAMAI_OPENARENA OR TEAMAI_CLI OR TEAMAI_PLUGIN)
    teamai_glob(common_sources common)
    teamai_add_library(teamai_common ${common_sources})
    teamai_embed(teamai_common shipped_rosters "${teamai_SOURCE_DIR}/rosters/*.ini")
    teamai_add_tests(common FOLDERS common LIBRARIES teamai_common)

    teamai_add_tests(nav3d FOLDERS nav3d LIBRARIES teamai_common)

    # libteamai-plugin. It is only static, since a server plug-in is one file.
    teamai_glob(plugin_sources plugin)
    add_library(teamai_plugin STATIC ${plugin_sources} ${common_sources})
    teamai_embed(teamai_plugin shipped_rosters "${teamai_SOURCE_DIR}/rosters/*.ini")
    target_include_directories(teamai_plugin PRIVATE .)
    # It is linked into other people's code, so its copy of src/common has prefixed names.
    foreach(name own_file_check own_file_claim read_file read_roster read_roster_for
                 record_file_begin_map record_file_close record_file_open record_file_recorder
                 record_file_set_chat recorded_chat_find shipped_rosters folder_store_load
                 folder_store_save write_file write_file_begin write_file_check write_file_end
                 write_file_make_folder write_file_target)
        target_compile_definitions(teamai_plugin PRIVATE ${name}=tai_${name})
    endforeach()
    target_compile_definitions(teamai_plugin PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(teamai_plugin PUBLIC teamai::static ${CMAKE_DL_LIBS})
    set_target_properties(teamai_plugin PROPERTIES OUTPUT_NAME teamai-plugin EXPORT_NAME plugin)
    add_library(teamai::plugin ALIAS teamai_plugin)

    teamai_add_tests(plugin FOLDERS plugin LIBRARIES teamai::plugin)

    teamai_glob(profile_sources profile)
    teamai_add_library(teamai_profile ${profile_sources})
    target_link_libraries(teamai_profile PUBLIC teamai::plugin)

    add_subdirectory(../lab/common lab)
    add_subdirectory(../lab/shooter lab_shooter)
endif()
if(TEAMAI_DETOUR)
    add_subdirectory(detour)
endif()
if(TEAMAI_ARENA)
    add_subdirectory(hosts/arena)
    add_subdirectory(../lab/orders lab_orders)
endif()
if(TEAMAI_TEEWORLDS)
    add_subdirectory(hosts/teeworlds)
endif()
if(TEAMAI_QUAKE2)
    add_subdirectory(hosts/quake2)
endif()
if(TEAMAI_HALFLIFE)
    add_subdirectory(hosts/halflife)
endif()
if(TEAMAI_OPENARENA)
    add_subdirectory(hosts/openarena)
endif()
if(TEAMAI_TANKROYALE)
    add_subdirectory(hosts/tankroyale)
endif()
if(TEAMAI_CLI)
    add_subdirectory(cli)
endif()
