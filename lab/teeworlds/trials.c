#include "lab/teeworlds/trials.h"

#include <stdlib.h>
#include <string.h>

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

static int nearest_enemy(const tw_puppet *human, tw_vec from)
{
    int nearest = TW_NOBODY;
    float least = INFINITY;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_vec position;
        if (human->client->server.participants[client].team == tw_other_team(human->team) &&
            tw_puppet_sees(human, client, &position) && tw_distance(from, position) < least) {
            nearest = client;
            least = tw_distance(from, position);
        }
    }
    return nearest;
}

/* NULL while it is dead. */
static const tw_sighting *follower_in(const tw_host *host)
{
    const tw_frame *frame = &tw_host_game(host)->frame;
    for (const tw_sighting *each = frame->players; each < frame->players + TW_MAX_CLIENTS; each++) {
        tai_player_info info = {.size = sizeof info};
        if (each->seen && tai_player_get(tw_host_world(host), each->player, &info) == TAI_OK &&
            strncmp(info.order, "follow", strlen("follow")) == 0) {
            return each;
        }
    }
    return NULL;
}

tw_company tw_trial_roam(tw_rig *rig, tw_puppet *human, const tw_host *host, int duration_ms)
{
    enum { OUT_MS = 16000, ROUND_TRIP_MS = 30000 };
    tw_company company = {0};
    int were_alive = 0;
    human->walking = true;
    for (int ms = 0; ms < duration_ms && tw_rig_step(rig); ms += TW_TICK_MS) {
        const bool to_blue = (ms % ROUND_TRIP_MS < OUT_MS) == (human->team == TW_RED);
        const tw_sighting *follower = follower_in(host);
        tw_vec own = {0, 0};
        const int alive = tw_puppet_sees(human, human->client->id, &own) + (follower != NULL);
        human->place =
            tw_puppet_landmark(human, to_blue ? TW_ENTITY_FLAG_BLUE : TW_ENTITY_FLAG_RED);
        human->target = nearest_enemy(human, own);
        company.deaths += alive < were_alive ? were_alive - alive : 0;
        were_alive = alive;
        if (follower != NULL && alive == 2) {
            company.ticks++;
            company.close_ticks +=
                tw_distance(own, follower->track.body.position) <= TW_FOLLOWING_DISTANCE;
        }
    }
    return company;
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
