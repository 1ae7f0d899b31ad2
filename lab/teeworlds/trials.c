#include "lab/teeworlds/trials.h"

#include <stdlib.h>

enum { LONGEST_REPLY_MS = 3000, LONGEST_WALK_TICKS = 120 * TW_TICKS_PER_SECOND };

enum { ARRIVAL_DISTANCE = 40 }; /* near enough to touch a flag */

tw_host *tw_trial_join(tw_rig *rig, int red_fill, int blue_fill, uint64_t seed)
{
    const tw_host_def def = {.seed = seed, .sides = {{.fill = red_fill}, {.fill = blue_fill}}};
    tw_host *host = tw_rig_add_host(rig, &def);
    return tw_rig_settle(rig) ? host : NULL;
}

int tw_trial_order(tw_rig *rig, tw_puppet *human, const char *line)
{
    const int heard_before = human->heard_count;
    tw_puppet_say(human, line);
    for (int waited_ms = TW_TICK_MS; waited_ms <= LONGEST_REPLY_MS && tw_rig_step(rig);
         waited_ms += TW_TICK_MS) {
        if (human->heard_count > heard_before) {
            return waited_ms;
        }
    }
    return -1;
}

tw_walk tw_trial_walk(tw_rig *rig, tw_puppet *human, tw_vec place, tw_puppet *spectator,
                      int follower)
{
    tw_walk walk = {0};
    human->place = place;
    human->walking = true;
    while (!walk.arrived && walk.ticks < LONGEST_WALK_TICKS && tw_rig_step(rig)) {
        (void)tw_puppet_sees(human, human->client->id, &spectator->place);
        tw_vec ahead;
        tw_vec behind;
        walk.ticks++;
        if (tw_puppet_sees(spectator, human->client->id, &ahead)) {
            walk.arrived = tw_distance(ahead, place) <= ARRIVAL_DISTANCE;
            walk.followed_ticks += tw_puppet_sees(spectator, follower, &behind) &&
                                   tw_distance(ahead, behind) <= TW_FOLLOWING_DISTANCE;
        }
    }
    return walk;
}

static tai_status count_shots(void *self, uint64_t now_ms, tai_error *error)
{
    (void)now_ms, (void)error;
    tw_shot_meter *meter = self;
    const tw_frame *frame = &tw_host_game(meter->host)->frame;
    for (int client = 0; client < TW_MAX_CLIENTS && frame->tick != meter->tick; client++) {
        const tw_sighting *sighting = &frame->players[client];
        if (sighting->seen && sighting->team != TW_SPECTATORS) {
            meter->shots[sighting->team] += sighting->fired;
            meter->hits[tw_other_team(sighting->team)] += sighting->hurt;
        }
    }
    meter->tick = frame->tick;
    return TAI_OK;
}

const tw_shot_meter *tw_trial_meter_shots(tw_rig *rig, const tw_host *host)
{
    tw_shot_meter *meter = calloc(1, sizeof *meter);
    if (meter == NULL) {
        (void)tw_rig_fail(rig, "out of memory");
        return NULL;
    }
    meter->host = host;
    return tw_rig_add_actor(rig, (tw_actor){meter, count_shots, free}) ? meter : NULL;
}
