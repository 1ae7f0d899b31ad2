#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for FNM_CASEFOLD */
#include "hosts/quake2/patterns.h"

#include <criterion/criterion.h>

#include <fnmatch.h>

Test(patterns, they_match_as_the_shells_do)
{
    static const char *const patterns[] = {
        "",     "*", "a*b*", "*ab", "?",    "*-r[mf][0-9]", "[!a]",  "[^a]*", "[]a]",
        "[a-]", "[", "a[b",  "**?", "*\\*", "[A-C]b",       "*a*a?", "[!]]b"};
    static const char *const texts[] = {"",  "a",  "AB",  "aab",      "abab",  "]",    "-",
                                        "[", "bb", "a[b", "male-RM1", "x-rx1", "a\\b", "aaab"};
    for (size_t p = 0; p < sizeof patterns / sizeof *patterns; p++) {
        for (size_t t = 0; t < sizeof texts / sizeof *texts; t++) {
            cr_expect_eq(q2_pattern_matches(patterns[p], texts[t]),
                         fnmatch(patterns[p], texts[t], FNM_CASEFOLD | FNM_NOESCAPE) == 0,
                         "%s against %s", patterns[p], texts[t]);
        }
    }
}
