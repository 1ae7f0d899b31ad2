# What tests need of the system, with or without Criterion.
if(WIN32)
    teamai_add_library(teamai_test_system system.c windows/system.c)
else()
    teamai_add_library(teamai_test_system system.c posix.c)
endif()
target_include_directories(teamai_test_system PUBLIC ..)
target_link_libraries(teamai_test_system PUBLIC teamai_lab)
