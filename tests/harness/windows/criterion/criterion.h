/* The part of Criterion's interface that the portable tests use, for Windows, where Debian has no
 * Criterion. Each test runs in a process of its own here too. */
#ifndef TAI_TESTS_HARNESS_WINDOWS_CRITERION_CRITERION_H
#define TAI_TESTS_HARNESS_WINDOWS_CRITERION_CRITERION_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A test, or without a name the settings of a suite. */
typedef struct cr_test {
    const char *suite, *name;
    void (*run)(void), (*init)(void), (*fini)(void);
    double timeout; /* not read: all have the same limit */
} cr_test;

void cr_register(const cr_test *test);

/* The rest are a format and its arguments, or NULL. */
void cr_note_failure(const char *file, int line, const char *condition, ...);
_Noreturn void cr_end_test(void);

#define CR_REGISTER(id, ...)                                                                       \
    __attribute__((constructor)) static void id(void)                                              \
    {                                                                                              \
        static const cr_test test = {__VA_ARGS__};                                                 \
        cr_register(&test);                                                                        \
    }

#define TestSuite(s, ...) CR_REGISTER(add_suite_##s, .suite = #s, __VA_ARGS__)

#define Test(s, n, ...)                                                                            \
    static void s##_##n##_test(void);                                                              \
    CR_REGISTER(add_##s##_##n, .suite = #s, .name = #n, .run = s##_##n##_test, __VA_ARGS__)        \
    static void s##_##n##_test(void)

#define CR_CHECK(fatal, condition, ...)                                                            \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            cr_note_failure(__FILE__, __LINE__, #condition __VA_OPT__(, ) __VA_ARGS__, NULL);      \
            if (fatal) {                                                                           \
                cr_end_test();                                                                     \
            }                                                                                      \
        }                                                                                          \
    } while (0)

#define cr_assert(a, ...) CR_CHECK(true, a, __VA_ARGS__)
#define cr_assert_not(a, ...) CR_CHECK(true, !(a), __VA_ARGS__)
#define cr_assert_null(a, ...) CR_CHECK(true, (a) == NULL, __VA_ARGS__)
#define cr_assert_not_null(a, ...) CR_CHECK(true, (a) != NULL, __VA_ARGS__)
#define cr_assert_str_empty(a, ...) CR_CHECK(true, (a)[0] == '\0', __VA_ARGS__)
#define cr_assert_eq(a, b, ...) CR_CHECK(true, (a) == (b), __VA_ARGS__)
#define cr_assert_neq(a, b, ...) CR_CHECK(true, (a) != (b), __VA_ARGS__)
#define cr_assert_lt(a, b, ...) CR_CHECK(true, (a) < (b), __VA_ARGS__)
#define cr_assert_leq(a, b, ...) CR_CHECK(true, (a) <= (b), __VA_ARGS__)
#define cr_assert_gt(a, b, ...) CR_CHECK(true, (a) > (b), __VA_ARGS__)
#define cr_assert_geq(a, b, ...) CR_CHECK(true, (a) >= (b), __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) CR_CHECK(true, strcmp(a, b) == 0, __VA_ARGS__)
#define cr_assert_str_neq(a, b, ...) CR_CHECK(true, strcmp(a, b) != 0, __VA_ARGS__)
#define cr_assert_float_eq(a, b, most, ...) CR_CHECK(true, fabs((a) - (b)) <= (most), __VA_ARGS__)

#define cr_expect(a, ...) CR_CHECK(false, a, __VA_ARGS__)
#define cr_expect_not(a, ...) CR_CHECK(false, !(a), __VA_ARGS__)
#define cr_expect_null(a, ...) CR_CHECK(false, (a) == NULL, __VA_ARGS__)
#define cr_expect_not_null(a, ...) CR_CHECK(false, (a) != NULL, __VA_ARGS__)
#define cr_expect_str_empty(a, ...) CR_CHECK(false, (a)[0] == '\0', __VA_ARGS__)
#define cr_expect_eq(a, b, ...) CR_CHECK(false, (a) == (b), __VA_ARGS__)
#define cr_expect_neq(a, b, ...) CR_CHECK(false, (a) != (b), __VA_ARGS__)
#define cr_expect_lt(a, b, ...) CR_CHECK(false, (a) < (b), __VA_ARGS__)
#define cr_expect_leq(a, b, ...) CR_CHECK(false, (a) <= (b), __VA_ARGS__)
#define cr_expect_gt(a, b, ...) CR_CHECK(false, (a) > (b), __VA_ARGS__)
#define cr_expect_geq(a, b, ...) CR_CHECK(false, (a) >= (b), __VA_ARGS__)
#define cr_expect_str_eq(a, b, ...) CR_CHECK(false, strcmp(a, b) == 0, __VA_ARGS__)
#define cr_expect_str_neq(a, b, ...) CR_CHECK(false, strcmp(a, b) != 0, __VA_ARGS__)
#define cr_expect_float_eq(a, b, most, ...) CR_CHECK(false, fabs((a) - (b)) <= (most), __VA_ARGS__)

#define cr_assert_fail(...) CR_CHECK(true, false, __VA_ARGS__)
#define cr_log_info(...) ((void)snprintf(NULL, 0, __VA_ARGS__))

#endif
