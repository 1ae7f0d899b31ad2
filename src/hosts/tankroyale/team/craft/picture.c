#include "hosts/tankroyale/team/craft/picture.h"

enum {
    COASTING_TURNS = 12,
    GONE_TURNS = 24, /* for a teammate: three sweeps of the radar */
    LOST_TURNS = 48
};

void tank_picture_start_round(tank_picture *picture, const tank_setup *setup)
{
    picture->setup = *setup;
    picture->turn = picture->shot_count = picture->enemies_left = 0;
    picture->id_limit = setup->team[setup->team_size - 1] + 1;
    for (int id = 0; id < TANK_IDS; id++) {
        tank_track *track = &picture->tracks[id];
        track->friendly = track->present = track->lost = false;
        track->first_seen = track->seen_at = track->heard_at = track->killer = 0;
    }
    for (int i = 0; i < setup->team_size; i++) {
        picture->tracks[setup->team[i]].friendly = true;
    }
}

void tank_picture_advance(tank_picture *picture, int turn)
{
    for (int past = turn; past > picture->turn && past > turn - TANK_HISTORY; past--) {
        for (int id = 0; id < TANK_IDS; id++) {
            picture->tracks[id].hit_energy[past % TANK_HISTORY] = 0.0F;
        }
    }
    picture->turn = turn;
    for (int i = picture->shot_count - 1; i >= 0; i--) {
        const tai_vec3 at = tank_shot_at(&picture->shots[i], turn);
        if (tai_distance(at, tank_inside(at, picture->setup.arena, 0.0F)) > 0.0F) {
            picture->shots[i] = picture->shots[--picture->shot_count];
        }
    }
}

static void write_moment(tank_track *track, int turn, tank_body body, float energy, bool seen)
{
    tank_moment moment = {body, energy, seen, body.speed < 0.0F, 0};
    if (turn > track->first_seen) {
        const tank_moment *before = &track->moments[(turn - 1) % TANK_HISTORY];
        const bool still = body.speed == 0.0F;
        moment.backward = still ? before->backward : moment.backward;
        if (moment.backward == before->backward && still == (before->body.speed == 0.0F)) {
            moment.steady = before->steady + 1;
        }
    }
    track->moments[turn % TANK_HISTORY] = moment;
}

static void fill_gap(tank_track *track, int turn, tank_body to)
{
    const tank_moment last = track->moments[track->seen_at % TANK_HISTORY];
    const tank_body from = last.body;
    for (int between = track->seen_at + 1; between < turn; between++) {
        const float share = (float)(between - track->seen_at) / (float)(turn - track->seen_at);
        const tank_body body = {tai_add(from.at, tai_scale(tai_sub(to.at, from.at), share)),
                                from.heading + share * tank_wrap(to.heading - from.heading),
                                from.speed + share * (to.speed - from.speed)};
        write_moment(track, between, body, last.energy, false);
    }
}

static void add_sighting(tank_picture *picture, const tank_sighting *sighting, int turn)
{
    tank_track *track = &picture->tracks[sighting->id];
    if (track->seen_at == 0 || turn - track->seen_at >= TANK_HISTORY) {
        track->first_seen = turn;
    } else {
        fill_gap(track, turn, sighting->body);
    }
    if (turn >= track->first_seen) {
        write_moment(track, turn, sighting->body, sighting->energy, true);
    }
    if (turn > track->seen_at) {
        track->seen_at = turn;
        track->present = track->killer == 0;
        track->lost = false;
    }
    picture->id_limit = sighting->id < picture->id_limit ? picture->id_limit : sighting->id + 1;
}

static void add_hit(tank_picture *picture, const tank_hit *hit, int turn)
{
    const tank_bullet *bullet = &hit->bullet;
    if (hit->victim != 0) {
        tank_track *victim = &picture->tracks[hit->victim];
        victim->hit_energy[turn % TANK_HISTORY] -= tank_bullet_damage(bullet->power);
        victim->present &= !hit->fatal;
        victim->killer = hit->fatal ? bullet->owner : victim->killer;
        picture->tracks[bullet->owner].hit_energy[turn % TANK_HISTORY] +=
            tank_bullet_refund(bullet->power);
    }
    for (int i = picture->shot_count - 1; i >= 0; i--) {
        if (picture->shots[i].owner == bullet->owner &&
            tai_distance(tank_shot_at(&picture->shots[i], turn), bullet->at) < TANK_RADIUS) {
            picture->shots[i] = picture->shots[--picture->shot_count];
        }
    }
}

void tank_picture_add(tank_picture *picture, const tank_news *news)
{
    picture->tracks[news->self.id].heard_at = picture->turn;
    add_sighting(picture, &news->self, news->turn);
    for (int i = 0; i < news->sighting_count; i++) {
        if (news->sightings[i].id != picture->setup.me) {
            add_sighting(picture, &news->sightings[i], news->turn);
        }
    }
    const tank_bullet *shot = &news->shot;
    if (shot->power > 0.0F && picture->shot_count < TANK_MAX_SHOTS) {
        picture->shots[picture->shot_count++] = (tank_shot){news->self.id,
                                                            news->turn - 1,
                                                            shot->at,
                                                            tank_way(shot->heading),
                                                            tank_bullet_speed(shot->power),
                                                            shot->power};
    }
    for (int i = 0; i < news->hit_count; i++) {
        add_hit(picture, &news->hits[i], news->turn);
    }
}

void tank_picture_settle(tank_picture *picture, int enemies_left)
{
    int enemies = 0;
    tank_track *stalest = NULL;
    picture->enemies_left = enemies_left;
    for (int id = 1; id < picture->id_limit; id++) {
        tank_track *track = &picture->tracks[id];
        if (track->present &&
            picture->turn - track->seen_at > (track->friendly ? GONE_TURNS : LOST_TURNS)) {
            track->present = false;
            track->lost = !track->friendly;
        } else if (tank_is_enemy(picture, id)) {
            enemies++;
            stalest = !stalest || track->seen_at < stalest->seen_at ? track : stalest;
        }
    }
    if (stalest && enemies > enemies_left && picture->turn - stalest->seen_at > 2) {
        stalest->present = false;
    }
}

const tank_moment *tank_moment_at(const tank_picture *picture, int id, int turn)
{
    const tank_track *track = &picture->tracks[id];
    const int kept_from = track->seen_at - TANK_HISTORY + 1;
    const int oldest = track->first_seen > kept_from ? track->first_seen : kept_from;
    turn = turn > track->seen_at ? track->seen_at : turn < oldest ? oldest : turn;
    return &track->moments[turn % TANK_HISTORY];
}

tai_vec3 tank_whereabouts(const tank_picture *picture, int id, int turn)
{
    const tank_body *body = &tank_moment_at(picture, id, turn)->body;
    const float unseen = tank_clamp((float)(turn - picture->tracks[id].seen_at), 0, COASTING_TURNS);
    return tank_inside(tank_ahead(body->at, body->heading, unseen * body->speed),
                       picture->setup.arena, TANK_RADIUS);
}
