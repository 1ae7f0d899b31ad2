# The linker needs a file of the mod's name, to record that name in front.so.
add_library(teamai_hl_mod_name MODULE mod_name.c)
set_target_properties(teamai_hl_mod_name PROPERTIES PREFIX "" OUTPUT_NAME teamai.real)
add_library(teamai_hl_front MODULE front.c)
add_dependencies(teamai_hl_front teamai_halflife teamai_hl_mod_name)
target_link_directories(teamai_hl_front PRIVATE "${built}" "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(teamai_hl_front PRIVATE "${teamai_SOURCE_DIR}/src"
                           "${teamai_SOURCE_DIR}/include")
target_compile_definitions(teamai_hl_front PRIVATE _GNU_SOURCE)
target_link_libraries(teamai_hl_front PRIVATE -Wl,--no-as-needed -l:teamai.so -l:teamai.real.so
                      ${CMAKE_DL_LIBS})
teamai_use_old_dlopen(teamai_hl_front)
set_target_properties(teamai_hl_front PROPERTIES PREFIX "" OUTPUT_NAME front
                      LIBRARY_OUTPUT_DIRECTORY "${built}"
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
install(TARGETS teamai_hl_front LIBRARY DESTINATION "${installed}")
