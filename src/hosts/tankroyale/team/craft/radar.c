#include "hosts/tankroyale/team/craft/radar.h"

enum {
    OVERDUE_TURNS = 10, /* then it is anyone's duty */
    LOST_TURNS = 16     /* then it could be anywhere */
};

static bool is_heard(const tank_picture *picture, int id)
{
    return picture->turn - picture->tracks[id].heard_at < 2 && picture->tracks[id].present;
}

/* The tank most in need of this radar, or 0 if it must search. */
static int choose_subject(const tank_picture *picture, int target)
{
    int radars = 0;
    int rank = 0;
    for (int i = 0; i < picture->setup.team_size; i++) {
        const int id = picture->setup.team[i];
        radars += is_heard(picture, id);
        rank += is_heard(picture, id) && id < picture->setup.me;
    }
    int enemies = 0;
    int subject = target;
    int longest = -1;
    for (int id = 1; id < picture->id_limit && radars > 0; id++) {
        const int unseen = picture->turn - picture->tracks[id].seen_at;
        const bool mine = tank_is_enemy(picture, id) && enemies++ % radars == rank;
        const bool overdue = picture->tracks[id].present && unseen > OVERDUE_TURNS;
        if ((mine || overdue) && unseen > longest) {
            subject = id;
            longest = unseen;
        }
    }
    return enemies < picture->enemies_left || longest > LOST_TURNS ? 0 : subject;
}

float tank_radar_swing(const tank_picture *picture, float heading, int target)
{
    const int subject = choose_subject(picture, target);
    if (subject == 0) {
        return TANK_PI;
    }
    const tai_vec3 here = tank_latest(picture, picture->setup.me)->body.at;
    const tai_vec3 there = tank_whereabouts(picture, subject, picture->turn + 1);
    const float off = tank_wrap(tank_bearing(here, there) - heading);
    const int unseen = picture->turn - picture->tracks[subject].seen_at;
    /* Going well past keeps it in the beam next turn too, and catches others on the way. */
    return off + copysignf((unseen > 2 ? 40.0F : 18.0F) * TANK_DEGREE, off);
}
