# Each example is a project of its own, which `scripts/test embed` builds against an installed
# copy. Here they also meet the strict warnings, the sanitizers and clang-tidy.
foreach(example commander hill boats shooter)
    add_subdirectory(examples/${example})
    add_test(NAME example_${example} COMMAND ${example})
    set_tests_properties(example_${example} PROPERTIES TIMEOUT 120)
endforeach()
set_tests_properties(example_shooter PROPERTIES
                     PASS_REGULAR_EXPRESSION "Red captured [1-9][0-9]* times and blue [1-9]")
