/* A profile's lists of patterns, for skins and for the lines that a game prints. They are the
 * shell's, with * ? and [], and ignore case. */
#ifndef TAI_HOSTS_QUAKE2_PATTERNS_H
#define TAI_HOSTS_QUAKE2_PATTERNS_H

#include "profile/list.h"

bool q2_pattern_matches(const char *pattern, const char *text);

/* A line that the game has printed, without its end and its colours. */
typedef struct q2_line {
    const char *text;
    int named;        /* the slot of the player whose name starts it, or TAI_NO_SLOT */
    const char *rest; /* after that name */
    int acting;       /* the slot of the player whose command it answers, or TAI_NO_SLOT */
} q2_line;

/* The player that the line is about, if it matches one of the patterns; or TAI_NO_SLOT. A pattern
 * that starts with NAME is about the one named, and any other about the one acting. */
int q2_line_subject(const q2_line *line, const char *patterns);

/* As q2_line_subject, for patterns without NAME. `part` is what the one * stood for, if any. */
int q2_line_capture(const q2_line *line, const char *patterns, profile_word *part);

#endif
