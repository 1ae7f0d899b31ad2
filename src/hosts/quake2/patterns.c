#include "hosts/quake2/patterns.h"

#include "teamai/shooter.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

static const char NAME[] = "NAME";

bool q2_pattern_matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, FNM_CASEFOLD | FNM_NOESCAPE) == 0;
}

int q2_line_subject(const q2_line *line, const char *patterns)
{
    for (profile_word pattern; profile_list_next(&patterns, ',', &pattern);) {
        const bool by_name = strncmp(pattern.text, NAME, strlen(NAME)) == 0;
        const int subject = by_name ? line->named : line->acting;
        if (subject != TAI_NO_SLOT &&
            (by_name ? q2_pattern_matches(pattern.text + strlen(NAME), line->rest)
                     : q2_pattern_matches(pattern.text, line->text))) {
            return subject;
        }
    }
    return TAI_NO_SLOT;
}

int q2_line_capture(const q2_line *line, const char *patterns, profile_word *part)
{
    for (profile_word pattern; profile_list_next(&patterns, ',', &pattern);) {
        if (q2_pattern_matches(pattern.text, line->text)) {
            const size_t before = strcspn(pattern.text, "*");
            const size_t fixed = strlen(pattern.text) - (pattern.text[before] == '*');
            const size_t length = strlen(line->text);
            const bool has_part = length > fixed;
            (void)snprintf(part->text, sizeof part->text, "%.*s",
                           has_part ? (int)(length - fixed) : 0,
                           has_part ? line->text + before : "");
            return line->acting;
        }
    }
    return TAI_NO_SLOT;
}
