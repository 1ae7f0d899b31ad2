# The Bot API, which needs nothing of the TeamAI.
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
find_library(WSLAY_LIBRARY wslay REQUIRED)
teamai_glob(api_sources api)
add_library(teamai_tr_api STATIC ${api_sources})
target_include_directories(teamai_tr_api PUBLIC include "${teamai_SOURCE_DIR}/src")
target_compile_definitions(teamai_tr_api PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(teamai_tr_api PUBLIC m PkgConfig::CJSON PRIVATE ${WSLAY_LIBRARY})
