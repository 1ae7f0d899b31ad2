/* A game of team deathmatch. Players glide, and a shot that is aimed at an enemy kills. */
#include "double.h"
#include "teamai/plugin.h"

#include <stdio.h>
#include <string.h>

enum { MACHINE_GUN = 2, SPEED = 320, STEP = 16 /* the way of one input */ };

TAI_PLUGIN_EXPORT void dllEntry(oa_engine_call *given);
TAI_PLUGIN_EXPORT intptr_t vmMain(int request, int slot, int second, int third);

static oa_engine_call *engine;
/* After the players come the map's two spawn points. */
static oa_entity entities[OA_MAX_SLOTS + 2] = {[OA_MAX_SLOTS] = {.placed = {-200, 0, 32}},
                                               {.placed = {200, 0, 32}}};
static oa_player players[DOUBLE_SLOTS];
static int teams[DOUBLE_SLOTS]; /* 0 for an empty slot */
static int starts;

void dllEntry(oa_engine_call *given)
{
    engine = given;
}

static void start(void)
{
    char token[OA_TEXT_SIZE];
    engine(OA_PRINT, starts++ == 0 ? "the game is fresh\n" : "the game was never unloaded\n");
    engine(OA_LOCATE_ENTITIES, entities, (intptr_t)OA_MAX_SLOTS + 2, sizeof *entities, players,
           sizeof *players);
    while (engine(OA_NEXT_MAP_TOKEN, token, sizeof token)) {
    }
}

static void spawn(int slot)
{
    oa_player *player = &players[slot];
    player->origin = tai_vec(teams[slot] == 1 ? -200 : 200, (float)(slot * 40 - 160), 24.25F);
    player->stats[OA_HEALTH] = 100;
    player->stats[OA_WEAPONS] = 1 << MACHINE_GUN;
    player->weapon = MACHINE_GUN;
    player->ammunition[MACHINE_GUN] = 100;
    player->speed = SPEED;
    player->gravity = 800;
}

static void describe(int slot)
{
    char text[OA_TEXT_SIZE];
    engine(DOUBLE_USER_INFO, (intptr_t)slot, text, sizeof text);
    teams[slot] = strstr(text, "\\team\\red") != NULL ? 1 : 2;
    (void)snprintf(text, sizeof text, "n\\Player%d\\t\\%d\\", slot, teams[slot]);
    engine(OA_SET_SHARED_TEXT, (intptr_t)OA_FIRST_PLAYER + slot, text);
}

static void shoot(int slot, tai_vec3 ahead)
{
    for (int other = 0; other < DOUBLE_SLOTS; other++) {
        oa_player *victim = &players[other];
        if (teams[other] == 3 - teams[slot] && victim->stats[OA_HEALTH] > 0 &&
            tai_dot(ahead, tai_unit(tai_sub(victim->origin, players[slot].origin))) > 0.99F) {
            victim->stats[OA_HEALTH] = 0;
            victim->records[OA_DEATHS]++;
            victim->records[OA_ATTACKER] = slot;
            engine(OA_PRINT, teams[slot] == 1 ? "red kills\n" : "blue kills\n");
        }
    }
}

static void think(int slot)
{
    oa_player *player = &players[slot];
    oa_input keys = {0};
    engine(DOUBLE_LAST_INPUT, (intptr_t)slot, &keys);
    if (player->stats[OA_HEALTH] <= 0) {
        if (keys.time_ms % 1000 == 0 && (keys.buttons & OA_FIRE)) {
            spawn(slot);
        }
        return;
    }
    player->pitch = (float)keys.angles[0] * 360 / OA_FULL_TURN;
    player->yaw = (float)keys.angles[1] * 360 / OA_FULL_TURN;
    const tai_vec3 ahead = tai_view_direction((tai_view){.yaw = player->yaw});
    const tai_vec3 wish = tai_add(tai_scale(ahead, keys.forward),
                                  tai_scale(tai_vec(ahead.y, -ahead.x, 0), keys.right));
    const tai_vec3 next = tai_add(player->origin, tai_scale(wish, (float)STEP / OA_FULL_MOVE));
    if (fmaxf(fabsf(next.x), fabsf(next.y)) < DOUBLE_ROOM - STEP) {
        player->origin = next;
    }
    if (keys.buttons & OA_FIRE) {
        shoot(slot, ahead);
    }
}

intptr_t vmMain(int request, int slot, int second, int third)
{
    (void)second, (void)third;
    if (request == OA_START) {
        start();
    } else if (request == OA_CONNECT) {
        describe(slot);
    } else if (request == OA_BEGIN) {
        spawn(slot);
    } else if (request == DOUBLE_THINK) {
        think(slot);
    } else if (request == OA_DISCONNECT) {
        teams[slot] = 0;
        engine(OA_SET_SHARED_TEXT, (intptr_t)OA_FIRST_PLAYER + slot, "");
    }
    return 0;
}
