# What every test executable links. The hosts and the command add their own executables.
if(WIN32)
    add_library(teamai_test_harness STATIC harness/windows/criterion.c)
    target_include_directories(teamai_test_harness SYSTEM PUBLIC harness/windows)
    target_link_libraries(teamai_test_harness PUBLIC teamai_test_system)
else()
    add_library(teamai_test_harness STATIC harness/main.c harness/command.c)
    target_link_libraries(teamai_test_harness PUBLIC PkgConfig::CRITERION)
endif()
target_include_directories(teamai_test_harness PUBLIC . ../src)
target_link_libraries(teamai_test_harness PUBLIC teamai::static $<TARGET_NAME_IF_EXISTS:teamai_lab>)
target_compile_definitions(teamai_test_harness PUBLIC
                           _POSIX_C_SOURCE=200809L
                           TEAMAI_SOURCE_DIR="${teamai_SOURCE_DIR}"
                           TEAMAI_COMMAND="${teamai_BINARY_DIR}/teamai")
# Criterion's own macros trip these.
target_compile_options(teamai_test_harness PUBLIC
                       -Wno-conversion -Wno-sign-conversion -Wno-double-promotion -Wno-pedantic
                       -Wno-cast-qual -Wno-format-nonliteral
                       $<$<COMPILE_LANGUAGE:C>:-Wno-missing-prototypes>)

teamai_add_tests(core FOLDERS base nav teamai support PORTABLE)
target_compile_definitions(test_core PRIVATE TEAMAI_PROJECT_VERSION="${teamai_VERSION}")
teamai_add_tests(bots FOLDERS bot squad modes support PORTABLE)
add_test(NAME bots_adaptive COMMAND test_bots) # The first run is under classic.
set_tests_properties(bots_adaptive PROPERTIES ENVIRONMENT TEAMAI_TEST_STRATEGY=adaptive TIMEOUT 300)
teamai_add_tests(api FOLDERS api PORTABLE)
teamai_add_tests(shooter FOLDERS shooter PORTABLE)

if(WIN32)
    return()
endif()

# Run by scripts/checks/guards, not by ctest.
add_executable(bad_tests harness/bad/bad_tests.c)
target_link_libraries(bad_tests PRIVATE teamai_test_harness)

# scripts/checks/install builds this against an installed copy; here it meets the strict warnings.
add_library(installed_game OBJECT install/game.c install/plugin.c)
target_link_libraries(installed_game PRIVATE teamai::teamai)

include(harness/LinkedPlugin.cmake)
add_subdirectory(dummies)
add_subdirectory(faults)
if(TEAMAI_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL Clang AND TARGET teamai_common)
    add_subdirectory(fuzz)
endif()
