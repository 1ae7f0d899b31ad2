#include "lab/openarena/human.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void type(const oa_human *human, const oa_engine *engine, const char *first,
                 const char *rest)
{
    char line[2 * OA_TEXT_SIZE];
    (void)snprintf(line, sizeof line, "%s%s", first, rest);
    engine->call(OA_BOT_COMMAND, (intptr_t)human->slot, line);
}

static void join(oa_human *human, const oa_engine *engine, const char *team)
{
    const intptr_t slot = engine->call(OA_RESERVE_BOT_SLOT);
    if (slot < 0) {
        engine->call(OA_PRINT, "human finds the server full\n");
        return;
    }
    *human = (oa_human){.present = true, .slot = (int)slot};
    engine->call(OA_SET_USER_INFO, slot,
                 "\\name\\^1An^7na\\ip\\localhost\\cl_guid\\0123456789ABCDEF0123456789ABCDEF");
    vmMain(OA_CONNECT, human->slot, true, false);
    vmMain(OA_BEGIN, human->slot, 0, 0);
    type(human, engine, "team ", team);
}

void oa_human_command(oa_human *human, const oa_engine *engine)
{
    const oa_text verb = oa_words(engine, 1, 2);
    const oa_text rest = oa_words(engine, 2, INT_MAX);
    if (!human->present) {
        if (strcmp(verb.text, "join") == 0) {
            join(human, engine, rest.text);
        }
    } else if (strcmp(verb.text, "do") == 0) {
        type(human, engine, "", rest.text);
    } else if (strcmp(verb.text, "fire") == 0) {
        human->firing = true;
    } else if (strcmp(verb.text, "where") == 0) {
        const tai_vec3 at = oa_player_at(engine, human->slot)->origin;
        char line[OA_TEXT_SIZE];
        (void)snprintf(line, sizeof line, "human at %ld %ld %ld\n", lroundf(at.x), lroundf(at.y),
                       lroundf(at.z));
        engine->call(OA_PRINT, line);
    } else {
        human->running = strcmp(verb.text, "run") == 0;
        human->yaw = strtof(rest.text, NULL);
    }
}

void oa_human_frame(const oa_human *human, const oa_engine *engine, int time_ms)
{
    if (!human->present) {
        return;
    }
    const oa_player *player = oa_player_at(engine, human->slot);
    const int yaw = (int)lroundf(human->yaw * (OA_FULL_TURN / 360.0F));
    oa_input keys = {.time_ms = time_ms,
                     .angles = {0, yaw - player->angle_offsets[1]},
                     .buttons = human->firing || player->stats[OA_HEALTH] <= 0 ? OA_FIRE : 0,
                     .weapon = (uint8_t)player->weapon,
                     .forward = human->running ? OA_FULL_MOVE : 0};
    engine->call(OA_BOT_INPUT, (intptr_t)human->slot, &keys);
    char heard[OA_TEXT_SIZE];
    while (engine->call(OA_BOT_MESSAGE, (intptr_t)human->slot, heard, sizeof heard)) {
        char line[2 * OA_TEXT_SIZE];
        (void)snprintf(line, sizeof line, "human hears: %.*s\n", (int)strcspn(heard, "\n"), heard);
        engine->call(OA_PRINT, line);
    }
}
