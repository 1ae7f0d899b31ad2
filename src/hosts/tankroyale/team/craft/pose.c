#include "hosts/tankroyale/team/craft/pose.h"

static const float OTHER_ENEMY = 0.15F;

static float wall_feature(const tank_tracker *tracker, tai_vec3 at, tai_vec3 way)
{
    return fminf(tank_room_ahead(at, way, tracker->setup.arena) / 350.0F, 1.0F);
}

tank_pose tank_pose_of(const tank_tracker *tracker, int id, int turn, tai_vec3 gunner, float rhythm)
{
    turn = turn < tracker->tracks[id].seen_at ? turn : tracker->tracks[id].seen_at;
    const tank_snapshot *now = tank_snapshot_at(tracker, id, turn);
    const tank_body *before = &tank_snapshot_at(tracker, id, turn - 1)->body;
    const tai_vec3 at = now->body.at;
    const tai_vec3 outward = tai_unit(tai_sub(at, gunner));
    const tai_vec3 course = tai_scale(tank_way(now->body.heading), now->backward ? -1.0F : 1.0F);
    const float across = tank_leftward(outward, course);
    const float orbit = copysignf(1.0F, across);
    const float speed = fabsf(now->body.speed);
    const float turn_rate = tank_wrap(now->body.heading - before->heading);
    const tai_vec3 lately = tai_sub(at, tank_snapshot_at(tracker, id, turn - 10)->body.at);
    const tai_vec3 longer = tai_sub(at, tank_snapshot_at(tracker, id, turn - 30)->body.at);
    return (tank_pose){.body = now->body,
                       .turn_rate = turn_rate,
                       .course = course,
                       .bearing = tank_bearing(gunner, at),
                       .orbit = orbit,
                       .features = {{
                           1.2F * speed / TANK_TOP_SPEED,
                           0.4F * tank_limit(speed - fabsf(before->speed), 1.0F),
                           0.6F * tank_limit(orbit * turn_rate / (5.0F * TANK_DEGREE), 1.5F),
                           0.7F * tai_dot(outward, course),
                           1.2F * fminf(tai_distance(at, gunner) / 800.0F, 1.0F),
                           1.0F / (1.0F + (float)now->steady / 15.0F),
                           1.4F * wall_feature(tracker, at, course),
                           0.6F * wall_feature(tracker, at, tai_scale(course, -1.0F)),
                           0.6F * tai_dot(lately, course) / (10.0F * TANK_TOP_SPEED),
                           0.5F * tai_dot(longer, course) / (30.0F * TANK_TOP_SPEED),
                           0.5F * orbit * tank_leftward(course, longer) / (15.0F * TANK_TOP_SPEED),
                           0.6F * rhythm,
                       }}};
}

float tank_pose_intercept(const tank_pose *pose, float turn_rate, tai_vec3 gunner, float power,
                          tai_vec3 arena)
{
    const float speed = tank_bullet_speed(power);
    tank_body body = pose->body;
    for (int turns = 0; (float)turns * speed < tai_distance(gunner, body.at); turns++) {
        body.at = tank_inside(tank_ahead(body.at, body.heading, body.speed), arena, TANK_RADIUS);
        body.heading += turn_rate;
    }
    return tank_bearing(gunner, body.at);
}

int tank_case_ring_add(tank_case_ring *ring, tank_case added)
{
    const int index = ring->next;
    ring->cases[index] = added;
    ring->next = (index + 1) % ring->capacity;
    ring->count += ring->count < ring->capacity;
    return index;
}

/* In four lanes, which compilers turn into vector instructions. */
static float squared_distance(const tank_features *a, const tank_features *b)
{
    float lanes[4] = {0};
    for (int i = 0; i < TANK_FEATURES; i += 4) {
        for (int lane = 0; lane < 4; lane++) {
            const float gap = a->values[i + lane] - b->values[i + lane];
            lanes[lane] += gap * gap;
        }
    }
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

int tank_case_ring_search(const tank_case_ring *ring, const tank_case *like, float ageing,
                          int wanted, tank_match *matches)
{
    int found = 0;
    float worst = INFINITY;
    for (int age = 0, index = ring->next; age < ring->count && ageing * (float)age < worst; age++) {
        index = (index == 0 ? ring->capacity : index) - 1;
        const tank_case *other = &ring->cases[index];
        const float distance = squared_distance(&like->features, &other->features) +
                               ageing * (float)age +
                               (other->enemy == like->enemy ? 0.0F : OTHER_ENEMY);
        if (distance >= worst) {
            continue;
        }
        int place = found < wanted ? found++ : wanted - 1;
        for (; place > 0 && matches[place - 1].distance > distance; place--) {
            matches[place] = matches[place - 1];
        }
        matches[place] = (tank_match){index, distance};
        worst = found == wanted ? matches[wanted - 1].distance : INFINITY;
    }
    return found;
}
