/* Runs every test of a Windows build. */
#include "harness/system.h"

#include <criterion/criterion.h>

#include <stdarg.h>

enum { MOST_TESTS = 2048 };

static const cr_test *tests[MOST_TESTS], *suites[MOST_TESTS];
static size_t test_count, suite_count;
static cr_test running, suite;
static bool failed;

void cr_register(const cr_test *test)
{
    if (test_count + suite_count == MOST_TESTS) {
        abort();
    }
    *(test->name != NULL ? &tests[test_count++] : &suites[suite_count++]) = test;
}

void cr_note_failure(const char *file, int line, const char *condition, ...)
{
    va_list arguments;
    va_start(arguments, condition);
    const char *format = va_arg(arguments, const char *);
    printf("%s:%d: false: %s\n", file, line, condition);
    if (format != NULL) {
        vprintf(format, arguments);
        puts("");
    }
    va_end(arguments);
    failed = true;
}

static void call_once(void (**step)(void))
{
    void (*function)(void) = *step;
    *step = NULL;
    if (function != NULL) {
        function();
    }
}

void cr_end_test(void)
{
    call_once(&running.fini);
    call_once(&suite.fini);
    exit(failed ? EXIT_FAILURE : EXIT_SUCCESS);
}

static void run_test(size_t number)
{
    running = *tests[number];
    for (size_t i = 0; i < suite_count; i++) {
        suite = strcmp(suites[i]->suite, running.suite) == 0 ? *suites[i] : suite;
    }
    call_once(&suite.init);
    call_once(&running.init);
    running.run();
    cr_end_test();
}

int main(void)
{
    size_t passed = 0;
    for (size_t i = 0; i < test_count; i++) {
        if (test_run_apart(run_test, i)) {
            passed++;
        } else {
            printf("FAILED: %s/%s\n", tests[i]->suite, tests[i]->name);
            (void)fflush(stdout);
        }
    }
    printf("%zu of %zu tests failed\n", test_count - passed, test_count);
    return passed > 0 && passed == test_count ? EXIT_SUCCESS : EXIT_FAILURE;
}
