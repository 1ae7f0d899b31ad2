#include "host.h"

#include <stdio.h>
#include <string.h>

/* Coming and going */

/* A bot of ours is a bot to the engine, and is marked as one in the game. But the game is told that
 * a person connects, since it would otherwise start its own AI in that slot. */
intptr_t oa_connect(oa_host *host, int slot, int is_new, int is_bot)
{
    if (is_bot && host->slots[slot].is_ours) {
        oa_entity_at(&host->engine, slot)->server_flags |= OA_IS_BOT;
        is_bot = false;
    }
    return host->game(OA_CONNECT, slot, is_new, is_bot);
}

int oa_add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    oa_host *host = user;
    oa_engine_call *call = host->engine.call;
    const intptr_t slot = call(OA_RESERVE_BOT_SLOT);
    if (slot < 0) {
        return TAI_NO_SLOT;
    }
    /* The game asks for the server's password, and for 32 hexadecimal digits of its own. */
    char info[2 * OA_TEXT_SIZE];
    (void)snprintf(
        info, sizeof info,
        "\\name\\%s\\team\\%s\\ip\\localhost\\cl_guid\\B07%021X%08X\\skill\\4\\color1\\4"
        "\\color2\\5\\model\\sarge\\team_model\\sarge\\team_headmodel\\sarge\\password\\%s",
        name, tai_team_colour(team), (unsigned)host->time_ms, (unsigned)slot,
        oa_variable(&host->engine, "g_password").text);
    call(OA_SET_USER_INFO, slot, info);
    host->slots[slot] = (oa_slot){.is_ours = true};
    if (oa_connect(host, (int)slot, true, true) != 0) {
        host->slots[slot].is_ours = false;
        call(OA_RELEASE_BOT_SLOT, slot);
        return TAI_NO_SLOT;
    }
    host->game(OA_BEGIN, (int)slot, 0, 0);
    return (int)slot;
}

void oa_remove_bot(void *user, int slot)
{
    oa_host *host = user;
    host->slots[slot].is_ours = false;
    host->engine.call(OA_DROP_CLIENT, (intptr_t)slot, "left the game");
}

void oa_disconnect(oa_host *host, int slot)
{
    if (host->slots[slot].is_ours) {
        (void)tai_shooter_report_kick(host->shooter, slot);
    } else if (!tai_shooter_player_in(host->shooter, slot)->is_bot) {
        (void)tai_shooter_report_left(host->shooter, slot);
    }
    host->slots[slot] = (oa_slot){0};
    host->game(OA_DISCONNECT, slot, 0, 0);
}

void oa_say(void *user, int slot, const char *line)
{
    const oa_host *host = user;
    char command[OA_TEXT_SIZE];
    (void)snprintf(command, sizeof command, "say_team \"%s\"", line);
    host->engine.call(OA_BOT_COMMAND, (intptr_t)slot, command);
}

/* The game describes a player to its clients as "n\NAME\t\TEAM\...", and an empty slot as "". */
static void read_description(oa_host *host, int slot)
{
    char text[OA_TEXT_SIZE];
    host->engine.call(OA_SHARED_TEXT, (intptr_t)slot + OA_FIRST_PLAYER, text, sizeof text);
    const char *end = strncmp(text, "n\\", 2) == 0 ? strstr(text + 2, "\\t\\") : NULL;
    if (end == NULL) {
        host->slots[slot] = (oa_slot){0};
        (void)tai_shooter_report_left(host->shooter, slot);
        return;
    }
    char name[TAI_NAME_SIZE] = "";
    size_t length = 0;
    for (const char *at = text + 2; at < end && length + 1 < sizeof name; at++) {
        if (at[0] == '^' && at[1] >= '0' && at[1] <= '9') { /* a change of colour */
            at++;
        } else {
            name[length++] = *at;
        }
    }
    const bool plays = end[3] != '3'; /* 0 is no team, 1 red, 2 blue and 3 the spectators */
    const tai_player_def def = {.size = sizeof def,
                                .team = plays ? (tai_team)(end[3] == '2') : TAI_TEAM_NONE,
                                .name = length > 0 ? name : "Player"};
    if (!host->slots[slot].is_ours) {
        (void)tai_shooter_set_player(host->shooter, slot, &def, NULL);
    } else if (plays) {
        (void)tai_shooter_report_team(host->shooter, slot, def.team);
    }
    host->slots[slot].changed = false;
}

void oa_take_roll(oa_host *host)
{
    host->slot_count = (int)oa_variable_number(&host->engine, "sv_maxclients");
    for (int slot = 0; slot < OA_MAX_SLOTS; slot++) {
        host->slots[slot] = (oa_slot){.is_ours = host->slots[slot].is_ours};
        read_description(host, slot);
    }
}

/* Bodies */

enum { DECAY = 2 }; /* the most health and armour that wear off in a frame */

static const float SHOT_RANGE = 1300.0F; /* at which the engine's sounds fade out */

static void report_body(oa_host *host, int slot)
{
    const oa_player *player = oa_player_at(&host->engine, slot);
    const int health = player->stats[OA_HEALTH];
    tai_shooter_body body = {
        .size = sizeof body,
        .alive = health > 0 && player->movement == OA_PLAYING,
        .crouched = player->movement_flags & OA_CROUCHED,
        .feet = tai_sub(player->origin, tai_vec(0, 0, OA_ORIGIN_HEIGHT)),
        .velocity = player->velocity,
        .facing = tai_view_direction((tai_view){.pitch = player->pitch, .yaw = player->yaw}),
        .health = (float)health,
        .armour = (float)player->stats[OA_ARMOUR],
        .weapon = player->weapon,
        .grounded = player->ground != OA_NO_ENTITY,
        .jump_held = player->movement_flags & OA_JUMP_HELD,
        .self = &host->engine.handles[slot],
        .gravity = (float)player->gravity,
        .carried = (uint32_t)player->stats[OA_WEAPONS]};
    for (int i = 0; i < OA_WEAPON_COUNT; i++) { /* -1 is without end */
        body.rounds[i] = player->ammunition[i] < 0 ? INT16_MAX : player->ammunition[i];
    }
    (void)tai_shooter_report_body(host->shooter, slot, &body);
    if (body.alive && (player->flags & OA_FIRING)) {
        (void)tai_shooter_report_shot(host->shooter, slot, SHOT_RANGE);
    }
}

static void report_harm(oa_host *host, int slot)
{
    const oa_player *player = oa_player_at(&host->engine, slot);
    oa_slot *seen = &host->slots[slot];
    const int last = player->records[OA_ATTACKER];
    const int attacker = last >= 0 && last < host->slot_count ? last : TAI_NO_SLOT;
    const int strength = player->stats[OA_HEALTH] + player->stats[OA_ARMOUR];
    if (player->records[OA_DEATHS] == seen->deaths + 1) {
        (void)tai_shooter_report_kill(host->shooter, slot, attacker);
    } else if (strength < seen->strength - DECAY && player->stats[OA_HEALTH] > 0) {
        (void)tai_shooter_report_damage(host->shooter, slot, attacker);
    }
    seen->deaths = player->records[OA_DEATHS];
    seen->strength = strength;
}

bool oa_players_report(oa_host *host)
{
    int free_slots = host->slot_count - 1; /* one is kept for whoever wants to join */
    int seats = 2; /* in a tournament; whoever waits in its queue gets a bot's */
    bool at_scoreboard = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (host->slots[slot].changed) {
            read_description(host, slot);
        }
        const tai_shooter_player *known = tai_shooter_player_in(host->shooter, slot);
        free_slots -= known->id.bits != 0;
        seats -= seats > 0 && known->id.bits != 0 && known->team == TAI_TEAM_NONE;
        if (known->team != TAI_TEAM_NONE) {
            report_harm(host, slot);
            report_body(host, slot);
            at_scoreboard |= oa_player_at(&host->engine, slot)->movement == OA_AT_SCOREBOARD;
        }
    }
    if (host->type == OA_DUEL) {
        (void)tai_shooter_limit_team(host->shooter, TAI_TEAM_RED, seats);
    }
    tai_shooter_set_free_slots(host->shooter, free_slots);
    return at_scoreboard;
}

/* Input */

/* The least that the game takes for a jump or a crouch. More would slow the run. */
enum { JUMP = 10, CROUCH = -1 };
enum { MEDKIT = 27, MEDKIT_HEALTH = 40 };

static int angle_of(float degrees, int offset)
{
    return (int)lroundf(degrees * (OA_FULL_TURN / 360.0F)) - offset;
}

/* The game takes the direction from all three moves, and the speed from the largest. A bot with a
 * power-up for speed does not use it, since its jumps were surveyed without. */
static void set_moves(oa_input *keys, const tai_shooter_input *input, float speed_share)
{
    const float largest =
        fmaxf(fmaxf(fabsf(input->forward), fabsf(input->right)), fabsf(input->up));
    const float speed = fminf(tai_length(input->wish) * speed_share, 1.0F);
    const float scale = largest > 0 ? OA_FULL_MOVE * speed / largest : 0;
    keys->forward = (int8_t)lroundf(input->forward * scale);
    keys->right = (int8_t)lroundf(input->right * scale);
    keys->up = (int8_t)lroundf(input->up * scale);
    if (keys->up == 0 && (input->jump || input->crouch)) {
        keys->up = input->jump ? JUMP : CROUCH;
    }
}

void oa_drive(oa_host *host, int slot)
{
    oa_engine_call *call = host->engine.call;
    const oa_player *player = oa_player_at(&host->engine, slot);
    const int health = player->stats[OA_HEALTH];
    tai_shooter_input input = {.size = sizeof input};
    (void)tai_shooter_drive(host->shooter, slot, &input);
    const bool heals = player->stats[OA_HELD_ITEM] == MEDKIT && health < MEDKIT_HEALTH;
    oa_input keys = {.time_ms = host->time_ms,
                     .angles = {angle_of(input.view.pitch, player->angle_offsets[0]),
                                angle_of(input.view.yaw, player->angle_offsets[1])},
                     /* Fire is also how the dead ask to respawn. */
                     .buttons =
                         (input.fire || health <= 0 ? OA_FIRE : 0) | (heals ? OA_USE_ITEM : 0),
                     .weapon = (uint8_t)input.weapon};
    set_moves(&keys, &input,
              player->speed > 0 ? host->physics.run_speed / (float)player->speed : 1.0F);
    oa_entity_at(&host->engine, slot)->server_flags |= OA_IS_BOT; /* spectating can clear it */
    call(OA_BOT_INPUT, (intptr_t)slot, &keys);
    if (input.suicide) {
        call(OA_BOT_COMMAND, (intptr_t)slot, "kill");
    }
    /* The engine drops a client that leaves its messages unread. */
    char unread[2];
    while (call(OA_BOT_MESSAGE, (intptr_t)slot, unread, sizeof unread)) {
    }
}
