/* Inside the glue. */
#ifndef TAI_HOSTS_TEEWORLDS_GLUE_STATE_H
#define TAI_HOSTS_TEEWORLDS_GLUE_STATE_H

#include "common/chat_pacer.h"
#include "hosts/teeworlds/play/intents.h"
#include <teamai/teeworlds.h>

#include <string.h>

typedef struct tw_slot {
    /* As last reported. */
    tai_tw_occupant occupant;
    tai_team team;
    bool alive;
    tw_character character;

    tai_player_id player; /* or none */
    bool has_bot;
    char name[TW_NAME_SIZE];
    tw_driver driver;
    tw_input input;
} tw_slot;

/* Raw input. It is kept by player, since a new dummy has no slot yet. */
typedef struct tw_grip {
    tai_player_id bot; /* none or stale: the grip is free */
    tai_tw_keys keys;
} tw_grip;

struct tai_tw {
    tw_pitch pitch;
    tai_roster *rosters[TW_TEAM_COUNT]; /* or NULL */
    tai_random random;
    uint64_t time_ms; /* it carries on across maps */
    chat_pacer chat;
    tw_slot slots[TW_MAX_CLIENTS];
    tw_grip grips[TW_MAX_CLIENTS];
    int last_pickup; /* to be reported */
    int grenade_count;
    tw_projectile grenades[TW_VIEW_MAX_GRENADES];
};

static inline bool tw_is_client(int client)
{
    return client >= 0 && client < TW_MAX_CLIENTS;
}

/* Copies the fields that two sized structs share. False if either has no size. */
static inline bool tw_copy_sized(void *to, const void *from)
{
    const uint32_t sizes[] = {*(const uint32_t *)to, *(const uint32_t *)from};
    const uint32_t shared = sizes[sizes[1] < sizes[0]];
    if (shared > sizeof shared) {
        memcpy(to, from, shared);
        *(uint32_t *)to = sizes[0];
    }
    return shared > sizeof shared;
}

/* Returns the slot. A bot for which none is left is removed from the world: TW_NOBODY. */
int tw_glue_seat_bot(tai_tw *glue, tai_player_id bot, const char *name);

void tw_glue_vacate(tw_slot *slot);

int tw_glue_count_bots(const tai_tw *glue);

/* Forgets players that were removed from the world, and tells it how many bots there is room for.
 */
void tw_glue_review_slots(tai_tw *glue, int player_slots, bool balances_teams);

/* The keys that the bot must hold, or NULL. */
const tai_tw_keys *tw_glue_held_keys(const tai_tw *glue, tai_player_id bot);

#endif
