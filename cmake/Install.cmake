include(CMakePackageConfigHelpers)

install(TARGETS teamai_shared teamai_static EXPORT teamai)
install(DIRECTORY include/teamai TYPE INCLUDE PATTERN plugin.h EXCLUDE)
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

if(TARGET teamai_plugin)
    configure_file(cmake/teamai-plugin.pc.in teamai-plugin.pc @ONLY)
    install(TARGETS teamai_plugin EXPORT teamai)
    install(FILES include/teamai/plugin.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/teamai")
    install(FILES "${teamai_BINARY_DIR}/teamai-plugin.pc"
            DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

# The manual, laid out as in the source so that its links hold.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE TYPE DOC)
install(DIRECTORY docs examples include words TYPE DOC)
install(FILES src/squad/doctrine.h DESTINATION ${CMAKE_INSTALL_DOCDIR}/src/squad)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(TEAMAI_CLI AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT teamai.1.gz teamai.bash DEPENDS teamai VERBATIM
                       COMMAND teamai --generate man > teamai.1
                       COMMAND gzip -9nf teamai.1
                       COMMAND teamai --generate bash > teamai.bash)
    add_custom_target(teamai_manual ALL DEPENDS teamai.1.gz teamai.bash)
    install(FILES "${teamai_BINARY_DIR}/teamai.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${teamai_BINARY_DIR}/teamai.bash" RENAME teamai
            DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()

if(teamai_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    include("${CMAKE_CURRENT_LIST_DIR}/Package.cmake")
endif()
