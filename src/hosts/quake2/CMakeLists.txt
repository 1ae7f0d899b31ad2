teamai_add_library(teamai_q2_api entity_text.c)
