include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")
set(built "${teamai_BINARY_DIR}/halflife")
set(installed "${CMAKE_INSTALL_LIBDIR}/teamai/halflife")

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/(proxy|metamod)\\.c$")
teamai_add_library(teamai_hl_host ${host_sources})
teamai_embed(teamai_hl_host hl_profiles "${CMAKE_CURRENT_SOURCE_DIR}/profiles/*.ini")
target_link_libraries(teamai_hl_host PUBLIC teamai_profile)
install(DIRECTORY profiles/ DESTINATION "${CMAKE_INSTALL_DATADIR}/teamai/halflife")

teamai_add_plugin(teamai_halflife halflife teamai
                  SOURCES proxy.c metamod.c LIBRARIES teamai_hl_host)
target_compile_definitions(teamai_hl_host PUBLIC TEAMAI_VERSION="${teamai_VERSION}")

# The linker needs a file of the mod's name, to record that name in front.so.
add_library(teamai_hl_mod_name MODULE front/mod_name.c)
set_target_properties(teamai_hl_mod_name PROPERTIES PREFIX "" OUTPUT_NAME teamai.real)
add_library(teamai_hl_front MODULE front/front.c)
add_dependencies(teamai_hl_front teamai_halflife teamai_hl_mod_name)
target_link_directories(teamai_hl_front PRIVATE "${built}" "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(teamai_hl_front PRIVATE "${teamai_SOURCE_DIR}/src"
                           "${teamai_SOURCE_DIR}/include")
target_compile_definitions(teamai_hl_front PRIVATE _GNU_SOURCE)
target_link_libraries(teamai_hl_front PRIVATE -Wl,--no-as-needed -l:teamai.so -l:teamai.real.so
                      ${CMAKE_DL_LIBS})
set_target_properties(teamai_hl_front PROPERTIES PREFIX "" OUTPUT_NAME front
                      LIBRARY_OUTPUT_DIRECTORY "${built}"
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
install(TARGETS teamai_hl_front LIBRARY DESTINATION "${installed}")

add_subdirectory("${teamai_SOURCE_DIR}/lab/halflife" lab)

if(TEAMAI_TESTS)
    add_subdirectory("${teamai_SOURCE_DIR}/tests/hosts/halflife" tests)
endif()
