# libteamai-detour. It is static, so that it takes the Detour of the game that links it. A game that
# builds its own RecastNavigation::Detour first gets the adapter compiled with that one's options.
add_library(teamai_detour STATIC detour.cpp)
target_include_directories(teamai_detour PRIVATE ..
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                           "$<BUILD_INTERFACE:${teamai_SOURCE_DIR}/include>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(teamai_detour PRIVATE cxx_std_11)
if(TARGET RecastNavigation::Detour)
    target_link_libraries(teamai_detour PUBLIC RecastNavigation::Detour)
else()
    find_path(DETOUR_INCLUDE_DIR DetourNavMesh.h PATH_SUFFIXES recastnavigation REQUIRED)
    find_library(DETOUR_LIBRARY Detour REQUIRED)
    target_include_directories(teamai_detour SYSTEM PUBLIC "$<BUILD_INTERFACE:${DETOUR_INCLUDE_DIR}>")
    target_link_libraries(teamai_detour PUBLIC
                          "$<BUILD_INTERFACE:${DETOUR_LIBRARY}>" $<INSTALL_INTERFACE:Detour>)
endif()
set_target_properties(teamai_detour PROPERTIES OUTPUT_NAME teamai-detour EXPORT_NAME detour)
add_library(teamai::detour ALIAS teamai_detour)

if(TEAMAI_INSTALL)
    configure_file(teamai-detour.pc.in teamai-detour.pc @ONLY)
    install(TARGETS teamai_detour EXPORT teamai)
    install(DIRECTORY include/teamai TYPE INCLUDE)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/teamai-detour.pc"
            DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

if(TEAMAI_HAS_TESTS)
    add_subdirectory("${teamai_SOURCE_DIR}/examples/navmesh" example)
    add_test(NAME example_navmesh COMMAND navmesh)
    set_tests_properties(example_navmesh PROPERTIES TIMEOUT 120
                         FAIL_REGULAR_EXPRESSION " 0 captures; 0 drops;teamai:")
endif()
teamai_add_tests(detour SOURCES detour/detour_test.cpp LIBRARIES teamai::detour navmesh_level)
