/* A match's result as JSON. docs/arena.md lists the fields. */
#ifndef TAI_CLI_MATCH_JSON_H
#define TAI_CLI_MATCH_JSON_H

#include "hosts/arena/match.h"

#include <cJSON.h>

/* A zeroed one is ready for use. */
typedef struct match_json {
    cJSON *chat;
    cJSON *scoring;
    bool out_of_memory;
} match_json;

void match_json_hear(match_json *json, const arena_event *event);

/* The result, with the chat and scoring heard so far, for the caller to delete. NULL if memory ran
 * out. */
cJSON *match_json_finish(match_json *json, const arena_match *match);

#endif
