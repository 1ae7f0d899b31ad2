#include "lab/teeworlds/trials.h"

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
