#include "hosts/quake2/patterns.h"

#include "teamai/shooter.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char NAME[] = "NAME";

static int folded(char letter)
{
    return tolower((unsigned char)letter);
}

/* If the pattern starts with a letter, ? or [set] that takes `letter`, returns what follows that. A
 * [ that nothing closes is a letter, as is a ] that comes first in its set. */
static const char *take(const char *pattern, int letter)
{
    const bool negated = pattern[0] == '[' && (pattern[1] == '!' || pattern[1] == '^');
    const char *at = pattern + 1 + negated;
    const char *end = pattern[0] == '[' && *at != '\0' ? strchr(at + 1, ']') : NULL;
    if (end == NULL) {
        return pattern[0] == '?' || folded(pattern[0]) == letter ? pattern + 1 : NULL;
    }
    bool found = false;
    while (at < end) {
        const int last = at + 2 < end && at[1] == '-' ? 2 : 0;
        found |= folded(at[0]) <= letter && letter <= folded(at[last]);
        at += last + 1;
    }
    return found != negated ? end + 1 : NULL;
}

/* Windows has no fnmatch. After a mismatch, only the last * need take more of the text. */
bool q2_pattern_matches(const char *pattern, const char *text)
{
    const char *after_star = NULL;
    const char *resume = text;
    while (*text != '\0') {
        if (*pattern == '*') {
            after_star = ++pattern;
            resume = text;
        } else if ((pattern = take(pattern, folded(*text++))) == NULL) {
            if (after_star == NULL) {
                return false;
            }
            pattern = after_star;
            text = ++resume;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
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
