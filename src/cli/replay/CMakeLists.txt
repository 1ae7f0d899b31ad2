teamai_glob(sources .)
target_sources(teamai_cli PRIVATE ${sources})
teamai_embed(teamai_cli replay_markup "${CMAKE_CURRENT_SOURCE_DIR}/page/*.html")
teamai_embed(teamai_cli replay_styles "${CMAKE_CURRENT_SOURCE_DIR}/page/*.css")
teamai_embed(teamai_cli page_styles "${CMAKE_CURRENT_SOURCE_DIR}/page/common/*.css")
teamai_embed(teamai_cli page_scripts "${CMAKE_CURRENT_SOURCE_DIR}/page/common/*.js")
teamai_embed(teamai_cli replay_scripts "${CMAKE_CURRENT_SOURCE_DIR}/page/*.js")

teamai_add_tests(cli_replay FOLDERS cli/replay LIBRARIES teamai_cli)
