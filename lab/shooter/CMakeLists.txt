teamai_add_library(teamai_tally tally.c)
target_include_directories(teamai_tally PUBLIC "${teamai_SOURCE_DIR}")
target_link_libraries(teamai_tally PUBLIC teamai::plugin)

teamai_add_library(teamai_watch watch.c)
target_link_libraries(teamai_watch PUBLIC teamai_tally)
foreach(call shooter_set_map shooter_drive shooter_report_match shooter_report_shot
             shooter_report_damage shooter_report_kill shooter_report_item plugin_end_run)
    target_link_options(teamai_watch INTERFACE LINKER:--wrap=tai_${call})
endforeach()
