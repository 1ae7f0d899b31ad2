# What every game's private server needs. Headers of the laboratory are included as "lab/...".
teamai_glob(sources .)
if(WIN32)
    set(sources folder.c warnings.c)
endif()
teamai_add_library(teamai_lab ${sources})
target_include_directories(teamai_lab PUBLIC "${teamai_SOURCE_DIR}")
target_link_libraries(teamai_lab PUBLIC teamai_common)
