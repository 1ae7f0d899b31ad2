# `cpack` in the build folder makes a tarball and, if the command is built, a Debian package.

set(TEAMAI_PACKAGER "The teamai authors <nobody@teamai.invalid>" CACHE STRING
    "The Maintainer of the Debian package")

set(processor ${CMAKE_SYSTEM_PROCESSOR})
if(processor STREQUAL x86_64 AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(processor i386)
endif()
set(CPACK_PACKAGE_FILE_NAME teamai-${teamai_VERSION}-linux-${processor})
set(CPACK_GENERATOR TGZ)
if(TEAMAI_CLI)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "${TEAMAI_PACKAGER}")
set(CPACK_PACKAGE_DESCRIPTION
    "A team AI that owns squads, gives them objectives and obeys team chat.
This package has the teamai command with its built-in arena, plug-ins for
game servers, and the C library with its headers.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libinih-dev, teeworlds-server")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${teamai_BINARY_DIR}/triggers")

# Debian's policy asks every package for a changelog.
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog @ONLY CONTENT [[
teamai (@teamai_VERSION@) unstable; urgency=medium

  * Built from the source, whose commits list the changes.

 -- @TEAMAI_PACKAGER@  @today@
]])
add_custom_command(OUTPUT changelog.gz DEPENDS "${teamai_BINARY_DIR}/changelog"
                   COMMAND gzip -9nfk changelog)
add_custom_target(teamai_changelog ALL DEPENDS changelog.gz)
install(FILES "${teamai_BINARY_DIR}/changelog.gz" TYPE DOC)

include(CPack)
