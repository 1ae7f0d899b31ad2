include(CMakePackageConfigHelpers)

install(TARGETS teamai_shared teamai_static EXPORT teamai)
install(DIRECTORY include/teamai TYPE INCLUDE)
install(DIRECTORY rosters DESTINATION "${CMAKE_INSTALL_DATADIR}/teamai")
if(TEAMAI_CLI)
    install(TARGETS teamai)
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/teamai")
install(EXPORT teamai NAMESPACE teamai:: FILE teamai-targets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(teamai-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/teamai-config.cmake "${teamai_BINARY_DIR}/teamai-config-version.cmake"
        DESTINATION "${package_dir}")

# teamai.pc finds the headers from its own place, so it holds for `cmake --install --prefix` too.
file(RELATIVE_PATH lib_to_include
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/teamai.pc.in teamai.pc @ONLY)
install(FILES "${teamai_BINARY_DIR}/teamai.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
