#include "hosts/tankroyale/team/craft/tracker.h"

enum {
    COASTING_TURNS = 12,
    GONE_TURNS = 24, /* for a teammate: three sweeps of the radar */
    LOST_TURNS = 48
};

void tank_tracker_start_round(tank_tracker *tracker, const tank_setup *setup)
{
    tracker->setup = *setup;
    tracker->turn = tracker->shot_count = tracker->enemies_left = 0;
    tracker->id_limit = setup->team[setup->team_size - 1] + 1;
    for (int id = 0; id < TANK_IDS; id++) {
        tank_track *track = &tracker->tracks[id];
        track->friendly = track->present = track->lost = false;
        track->first_seen = track->seen_at = track->heard_at = track->killer = 0;
    }
    for (int i = 0; i < setup->team_size; i++) {
        tracker->tracks[setup->team[i]].friendly = true;
    }
}

void tank_tracker_advance(tank_tracker *tracker, int turn)
{
    for (int past = turn; past > tracker->turn && past > turn - TANK_HISTORY; past--) {
        for (int id = 0; id < TANK_IDS; id++) {
            tracker->tracks[id].hit_energy[past % TANK_HISTORY] = 0.0F;
        }
    }
    tracker->turn = turn;
    for (int i = tracker->shot_count - 1; i >= 0; i--) {
        const tai_vec3 at = tank_shot_at(&tracker->shots[i], turn);
        if (tai_distance(at, tank_inside(at, tracker->setup.arena, 0.0F)) > 0.0F) {
            tracker->shots[i] = tracker->shots[--tracker->shot_count];
        }
    }
}

static void write_snapshot(tank_track *track, int turn, tank_body body, float energy, bool seen)
{
    tank_snapshot snapshot = {body, energy, seen, body.speed < 0.0F, 0};
    if (turn > track->first_seen) {
        const tank_snapshot *before = &track->snapshots[(turn - 1) % TANK_HISTORY];
        const bool still = body.speed == 0.0F;
        snapshot.backward = still ? before->backward : snapshot.backward;
        if (snapshot.backward == before->backward && still == (before->body.speed == 0.0F)) {
            snapshot.steady = before->steady + 1;
        }
    }
    track->snapshots[turn % TANK_HISTORY] = snapshot;
}

static void fill_gap(tank_track *track, int turn, tank_body to)
{
    const tank_snapshot last = track->snapshots[track->seen_at % TANK_HISTORY];
    const tank_body from = last.body;
    for (int between = track->seen_at + 1; between < turn; between++) {
        const float share = (float)(between - track->seen_at) / (float)(turn - track->seen_at);
        const tank_body body = {tai_add(from.at, tai_scale(tai_sub(to.at, from.at), share)),
                                from.heading + share * tank_wrap(to.heading - from.heading),
                                from.speed + share * (to.speed - from.speed)};
        write_snapshot(track, between, body, last.energy, false);
    }
}

static void add_sighting(tank_tracker *tracker, const tank_sighting *sighting, int turn)
{
    tank_track *track = &tracker->tracks[sighting->id];
    if (track->seen_at == 0 || turn - track->seen_at >= TANK_HISTORY) {
        track->first_seen = turn;
    } else {
        fill_gap(track, turn, sighting->body);
    }
    if (turn >= track->first_seen) {
        write_snapshot(track, turn, sighting->body, sighting->energy, true);
    }
    if (turn > track->seen_at) {
        track->seen_at = turn;
        track->present = track->killer == 0;
        track->lost = false;
    }
    tracker->id_limit = sighting->id < tracker->id_limit ? tracker->id_limit : sighting->id + 1;
}

static void add_hit(tank_tracker *tracker, const tank_hit *hit, int turn)
{
    const tank_bullet *bullet = &hit->bullet;
    if (hit->victim != 0) {
        tank_track *victim = &tracker->tracks[hit->victim];
        victim->hit_energy[turn % TANK_HISTORY] -= tank_bullet_damage(bullet->power);
        victim->present &= !hit->fatal;
        victim->killer = hit->fatal ? bullet->owner : victim->killer;
        tracker->tracks[bullet->owner].hit_energy[turn % TANK_HISTORY] +=
            tank_bullet_refund(bullet->power);
    }
    for (int i = tracker->shot_count - 1; i >= 0; i--) {
        if (tracker->shots[i].owner == bullet->owner &&
            tai_distance(tank_shot_at(&tracker->shots[i], turn), bullet->at) < TANK_RADIUS) {
            tracker->shots[i] = tracker->shots[--tracker->shot_count];
        }
    }
}

/* When nobody has been hit for long, all tanks lose energy, which must not be taken for shots. */
static void note_inactivity(tank_tracker *tracker, const tank_news *own)
{
    const float before = tank_snapshot_at(tracker, own->self.id, own->turn - 1)->energy;
    const float loss = before - own->self.energy - own->shot.power;
    for (int id = 1; id < tracker->id_limit && fabsf(loss - (float)TRB_INACTIVITY_ZAP) < 0.001F;
         id++) {
        tracker->tracks[id].hit_energy[own->turn % TANK_HISTORY] -= (float)TRB_INACTIVITY_ZAP;
    }
}

void tank_tracker_add(tank_tracker *tracker, const tank_news *news)
{
    tracker->tracks[news->self.id].heard_at = tracker->turn;
    add_sighting(tracker, &news->self, news->turn);
    for (int i = 0; i < news->sighting_count; i++) {
        if (news->sightings[i].id != tracker->setup.me) {
            add_sighting(tracker, &news->sightings[i], news->turn);
        }
    }
    const tank_bullet *shot = &news->shot;
    if (shot->power > 0.0F && tracker->shot_count < TANK_MAX_SHOTS) {
        tracker->shots[tracker->shot_count++] = (tank_shot){news->self.id,
                                                            news->turn - 1,
                                                            shot->at,
                                                            tank_way(shot->heading),
                                                            tank_bullet_speed(shot->power),
                                                            shot->power};
    }
    for (int i = 0; i < news->hit_count; i++) {
        add_hit(tracker, &news->hits[i], news->turn);
    }
    if (news->self.id == tracker->setup.me) {
        note_inactivity(tracker, news);
    }
}

void tank_tracker_settle(tank_tracker *tracker, int enemies_left)
{
    int enemies = 0;
    tank_track *stalest = NULL;
    tracker->enemies_left = enemies_left;
    for (int id = 1; id < tracker->id_limit; id++) {
        tank_track *track = &tracker->tracks[id];
        if (track->present &&
            tracker->turn - track->seen_at > (track->friendly ? GONE_TURNS : LOST_TURNS)) {
            track->present = false;
            track->lost = !track->friendly;
        } else if (tank_is_enemy(tracker, id)) {
            enemies++;
            stalest = !stalest || track->seen_at < stalest->seen_at ? track : stalest;
        }
    }
    if (stalest && enemies > enemies_left && tracker->turn - stalest->seen_at > 2) {
        stalest->present = false;
    }
}

const tank_snapshot *tank_snapshot_at(const tank_tracker *tracker, int id, int turn)
{
    const tank_track *track = &tracker->tracks[id];
    const int kept_from = track->seen_at - TANK_HISTORY + 1;
    const int oldest = track->first_seen > kept_from ? track->first_seen : kept_from;
    turn = turn > track->seen_at ? track->seen_at : turn < oldest ? oldest : turn;
    return &track->snapshots[turn % TANK_HISTORY];
}

tai_vec3 tank_predict_position(const tank_tracker *tracker, int id, int turn)
{
    const tank_body *body = &tank_snapshot_at(tracker, id, turn)->body;
    const float unseen = tai_clamp((float)(turn - tracker->tracks[id].seen_at), 0, COASTING_TURNS);
    return tank_inside(tank_ahead(body->at, body->heading, unseen * body->speed),
                       tracker->setup.arena, TANK_RADIUS);
}
