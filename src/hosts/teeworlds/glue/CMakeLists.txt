# libteamai-teeworlds. A game mode calls the core too, so both use the one shared libteamai.
add_library(teamai_tw_glue SHARED glue.c
            ../../../shooter/chat_pacer.c ../../../shooter/spot_store.c ../../../shooter/map_file.c
            ../../../base/text.c ../../../base/utf8.c
            ../../../common/embedded.c ../../../common/files.c ../../../common/folder_store.c
            ../../../system/posix/files.c
            $<TARGET_OBJECTS:teamai_tw_move> $<TARGET_OBJECTS:teamai_tw_play>)
teamai_embed(teamai_tw_glue shipped_rosters "${teamai_SOURCE_DIR}/rosters/*.ini")
target_include_directories(teamai_tw_glue PRIVATE "${teamai_SOURCE_DIR}/src"
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../include>")
target_compile_definitions(teamai_tw_glue PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(teamai_tw_glue PUBLIC teamai::teamai PRIVATE ZLIB::ZLIB)
set_target_properties(teamai_tw_glue PROPERTIES OUTPUT_NAME teamai-teeworlds EXPORT_NAME teeworlds
                      VERSION ${teamai_VERSION} SOVERSION ${teamai_VERSION_MAJOR}
                      INSTALL_RPATH "$ORIGIN")
add_library(teamai::teeworlds ALIAS teamai_tw_glue)

configure_file(teamai-teeworlds.pc.in teamai-teeworlds.pc @ONLY)
install(TARGETS teamai_tw_glue EXPORT teamai)
install(DIRECTORY ../include/teamai TYPE INCLUDE)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/teamai-teeworlds.pc"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(TEAMAI_HAS_TESTS)
    add_subdirectory("${teamai_SOURCE_DIR}/examples/teeworlds" example)
endif()
teamai_add_tests(teeworlds_glue FOLDERS hosts/teeworlds/glue
                 SOURCES hosts/teeworlds/sketch.c dummies/drill.c
                 LIBRARIES sentries teamai_tw_move teamai_common ZLIB::ZLIB)
