include("${teamai_SOURCE_DIR}/cmake/Plugin.cmake")

teamai_add_library(teamai_q2_api entity_text.c)
add_subdirectory(move)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
list(FILTER host_sources EXCLUDE REGEX "/(entry|entity_text)\\.c$")
teamai_add_library(teamai_q2_host ${host_sources})
target_link_libraries(teamai_q2_host PUBLIC teamai_q2_api teamai_hosts_common ${CMAKE_DL_LIBS})
set_source_files_properties(chain.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)

target_link_libraries(teamai_q2_host PUBLIC teamai_q2_move)
teamai_add_plugin(teamai_quake2 quake2 game SOURCES entry.c LIBRARIES teamai_q2_host)
configure_file(install "${teamai_BINARY_DIR}/quake2/install" COPYONLY)
install(PROGRAMS install DESTINATION "${CMAKE_INSTALL_LIBDIR}/teamai/quake2")

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
teamai_glob(rig_sources rig)
teamai_add_library(teamai_q2_rig ${rig_sources})
target_link_libraries(teamai_q2_rig PUBLIC teamai_hosts_common)
target_compile_definitions(teamai_q2_rig
                           PUBLIC TEAMAI_BUILT_QUAKE2="${teamai_BINARY_DIR}/quake2/game.so"
                           PRIVATE TEAMAI_INSTALLED_QUAKE2="${bin_to_lib}/teamai/quake2/game.so")

add_executable(quake2_benchmark "${teamai_SOURCE_DIR}/benchmarks/quake2.c"
               "${teamai_SOURCE_DIR}/benchmarks/trial.c")
target_compile_definitions(quake2_benchmark PRIVATE TEAMAI_TOUR="$<TARGET_FILE:quake2_tour>")
add_dependencies(quake2_benchmark quake2_tour teamai_quake2)
target_link_libraries(quake2_benchmark PRIVATE teamai_q2_rig)
set_target_properties(quake2_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")

if(TEAMAI_TESTS AND TARGET teamai_quake2)
    add_dependencies(teamai_q2_rig teamai_quake2)
    add_subdirectory("${teamai_SOURCE_DIR}/tests/hosts/quake2" tests)
endif()
