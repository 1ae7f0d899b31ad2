set(host "${teamai_SOURCE_DIR}/src/hosts/halflife")
teamai_add_plugin(teamai_hl_metered halflife metered LIBRARIES teamai_hl_host teamai_watch
                  SOURCES meter.c reflexes.c "${host}/proxy.c" "${host}/metamod.c")
target_link_options(teamai_hl_metered PRIVATE
                    LINKER:--wrap=hl_players_update,--wrap=tai_shooter_survey_in_frame
                    LINKER:--wrap=hl_hook_engine,--wrap=tally_print)

add_library(teamai_hl_clock MODULE preload/clock.c)
add_dependencies(teamai_hl_clock teamai_hl_metered) # a rig needs both
target_compile_definitions(teamai_hl_clock PRIVATE _GNU_SOURCE)
set_target_properties(teamai_hl_clock PROPERTIES PREFIX "" OUTPUT_NAME clock
                      LIBRARY_OUTPUT_DIRECTORY "${built}")
install(TARGETS teamai_hl_clock LIBRARY DESTINATION "${installed}")

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
teamai_add_library(teamai_hl_rig rig.c scenario.c stand_ins.c)
add_dependencies(teamai_hl_rig teamai_hl_front teamai_hl_clock)
target_link_libraries(teamai_hl_rig PUBLIC teamai_hl_host teamai_lab)
target_compile_definitions(teamai_hl_rig PRIVATE TEAMAI_BUILT_HALFLIFE="${built}"
                           TEAMAI_INSTALLED_HALFLIFE="${bin_to_lib}/teamai/halflife")

add_library(teamai_hl_tutor MODULE "${teamai_SOURCE_DIR}/lab/benchmarks/halflife_tutor.c")
target_link_libraries(teamai_hl_tutor PRIVATE teamai_common)
set_target_properties(teamai_hl_tutor PROPERTIES PREFIX "" OUTPUT_NAME tutor
                      LIBRARY_OUTPUT_DIRECTORY "${built}")
add_executable(halflife_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/halflife.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
add_dependencies(halflife_benchmark teamai_hl_tutor)
target_link_libraries(halflife_benchmark PRIVATE teamai_hl_rig)
set_target_properties(halflife_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")

add_executable(cstrike_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/cstrike.c"
               "${teamai_SOURCE_DIR}/lab/benchmarks/trial.c")
target_link_libraries(cstrike_benchmark PRIVATE teamai_hl_rig)
set_target_properties(cstrike_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
