/* Each bot claims the next few paces of its way, with a rank that no other bot has.
 *
 *   - A bot that is on ground with a better claim, or is about to step on it, moves off it. In a
 *     passage with no room for that, it backs out ahead of the claimant.
 *   - It then claims its own retreat, at just under the claimant's rank, so a whole queue backs
 * out. The rank falls with each bot, and so cannot go round in a circle.
 *   - Bots that go the same way are a queue, and ignore each other unless they are abreast. Only
 *     the room for an off-mesh link is kept from them too.
 *   - A bot that has given way for long, as in a dead end, outranks the rest for a while. */
#include "nav3d/traffic.h"

#include "teamai/recall.h"

typedef enum precedence { IDLE, MOVING, CARRYING, LINING_UP, INSISTING, BUSY } precedence;

enum { RANKS_PER_BOT = 8, NODES_IN_VIEW = 3, STEPS_BETWEEN_REPORTS = 5 };

static const float WIDTH = 2.0F * NAV3D_RADIUS;
static const float ELBOW_ROOM = 4.0F;
static const float NOSE = 8.0F;
static const float PACE = 40.0F;
static const float IN_VIEW = 224.0F;
static const float SAME_WAY = 0.3F;    /* a cosine */
static const float LINK_RANGE = 1.75F; /* cells */
static const float PATIENCE_S = 3.0F;
static const float CORNERED_RATE = 5.0F;
static const float BACKING_RATE = 0.2F; /* a bridge can be long */
static const float QUEUEING_RATE = 0.5F;
static const float INSISTING_S = 3.0F;

/* What a unit of each is worth in choosing where to go. */
static const float CLEARANCE_WORTH = 4.0F;
static const float PROGRESS_WORTH = 0.5F;
static const float RETREAT_WORTH = 1.0F;

/* Claims */

/* Between the middles of two bodies. They touch at WIDTH. */
static float gap_between(const nav3d_sim *sim, tai_vec3 feet, tai_vec3 other)
{
    const tai_vec3 gap = tai_sub(other, feet);
    return fabsf(gap.z) < sim->physics.height ? tai_max(fabsf(gap.x), fabsf(gap.y)) : INFINITY;
}

static void begin_claim(const nav3d_follow_step *step, precedence standing)
{
    const int place = step->claim_count - (int)(step->claim - step->claims);
    *step->claim =
        (nav3d_claim){.bot = step->bot,
                      .rank = RANKS_PER_BOT * ((int)standing * step->claim_count + place),
                      .feet = step->body->feet};
}

static void extend(nav3d_claim *claim, tai_vec3 point)
{
    claim->way[claim->count++] = point;
}

static void head_for(nav3d_claim *claim, tai_vec3 point)
{
    claim->heading = tai_heading(claim->feet, point);
    extend(claim, tai_advance(claim->feet, claim->heading, NOSE));
}

static void claim_move(nav3d_claim *claim, const nav3d_move *move, tai_vec3 start)
{
    const tai_vec3 mark = move->def.style == NAV3D_JUMP ? move->def.via : start;
    claim->exclusive = true;
    const tai_vec3 heading = tai_heading(mark, move->to);
    if (move->def.style == NAV3D_JUMP) {
        extend(claim, tai_advance(mark, heading, -(float)move->def.run_up));
    }
    extend(claim, mark);
    if (move->def.style == NAV3D_CLIMB) {
        extend(claim, tai_vec(move->def.via.x, move->def.via.y, move->to.z));
    } else if (move->def.style != NAV3D_JUMP) {
        const tai_vec3 brink =
            tai_advance(mark, heading, tai_min(PACE, tai_distance_2d(mark, move->to)));
        extend(claim, brink);
    }
    extend(claim, move->to);
}

/* The corridor's index of a leap or a climb that the bot is about to begin, or -1. */
static int link_at_hand(const nav3d_follow_step *step)
{
    const int index = tai_nav3d_corridor_plain_links(step->corridor, step->grid, 2);
    if (index + 1 >= step->corridor->count ||
        !tai_within(tai_nav3d_node_ahead(step, index)->feet, step->body->feet,
                    LINK_RANGE * step->grid->cell_size)) {
        return -1;
    }
    const nav3d_style style = tai_nav3d_link_ahead(step, index)->def.style;
    return style >= NAV3D_DROP && style <= NAV3D_DESCEND ? index : -1;
}

static void claim_link(const nav3d_follow_step *step, int index)
{
    const nav3d_node *from = tai_nav3d_node_ahead(step, index);
    const nav3d_move move =
        tai_nav3d_move_between(step->sim, from, tai_nav3d_node_ahead(step, index + 1),
                               tai_nav3d_link_ahead(step, index)->def);
    head_for(step->claim, from->feet);
    claim_move(step->claim, &move, from->feet);
}

/* It leaves out the goal itself, lest two bots drive each other off one post in turn. */
static void claim_corridor(const nav3d_follow_step *step)
{
    const tai_vec3 goal = tai_raised(step->intent.goal, -step->sim->physics.centre_height);
    const int last =
        tai_nav3d_corridor_plain_links(step->corridor, step->grid, NAV3D_CLAIM_POINTS - 1);
    const int next = last < 2 ? last : 2;
    head_for(step->claim,
             step->corridor->count > 1 ? tai_nav3d_node_ahead(step, next)->feet : goal);
    for (int i = 1; i <= last && !tai_within(tai_nav3d_node_ahead(step, i)->feet, goal, PACE);
         i++) {
        extend(step->claim, tai_nav3d_node_ahead(step, i)->feet);
    }
}

static bool is_on_the_move(const nav3d_follow_step *step)
{
    return step->intent.moving || step->corridor->is_detour;
}

/* Does it stand on a teammate's head? That one cannot help it by staying, nor get past it. */
static bool is_perched(const nav3d_follow_step *step)
{
    const tai_vec3 below = tai_raised(step->body->feet, -step->sim->physics.height);
    for (int i = 0; i < step->claim_count; i++) {
        const nav3d_claim *each = &step->claims[i];
        if (each->rank > 0 && fabsf(each->feet.z - below.z) < ELBOW_ROOM &&
            gap_between(step->sim, below, each->feet) < WIDTH) {
            return true;
        }
    }
    return false;
}

static precedence precedence_of(const nav3d_traffic *traffic, const nav3d_follow_step *step)
{
    if (step->intent.use || step->scripted || is_perched(step)) {
        return BUSY;
    }
    if (!is_on_the_move(step)) {
        return IDLE;
    }
    if (step->now_s < traffic->insist_until_s) {
        return INSISTING;
    }
    if (traffic->lining_up) {
        return LINING_UP;
    }
    return step->carrying ? CARRYING : MOVING;
}

void tai_nav3d_traffic_hold(const nav3d_off_mesh *off_mesh, const nav3d_follow_step *step)
{
    begin_claim(step, BUSY);
    if (!off_mesh->active || off_mesh->move.def.style > NAV3D_DESCEND) {
        return;
    }
    if (off_mesh->move.phase < NAV3D_FLYING) {
        claim_move(step->claim, &off_mesh->move, step->body->feet);
    } else {
        step->claim->exclusive = true;
        extend(step->claim, off_mesh->move.to);
    }
}

/* Conflicts */

static float gap_to_claim(const nav3d_sim *sim, const nav3d_claim *claim, tai_vec3 feet)
{
    float least = INFINITY;
    for (int i = 0; i < claim->count; i++) {
        const tai_vec3 from = claim->way[i > 0 ? i - 1 : 0];
        const tai_vec3 way = tai_direction(from, claim->way[i]);
        const float along =
            tai_clamp(tai_dot(tai_sub(feet, from), way), 0, tai_distance(from, claim->way[i]));
        least = tai_min(least, gap_between(sim, feet, tai_advance(from, way, along)));
    }
    return least;
}

/* Is the other on the link that the bot has claimed, as when it comes up the ladder? */
static bool is_ahead_on_link(const nav3d_follow_step *step, const nav3d_claim *other)
{
    const nav3d_claim *own = step->claim;
    const tai_vec3 end = own->way[own->count - 1];
    return tai_distance(other->feet, end) < tai_distance(own->feet, end) &&
           gap_to_claim(step->sim, own, other->feet) < WIDTH;
}

/* Has the bot crossed the link that the other is yet to, and is it going on? */
static bool is_across(const nav3d_follow_step *step, const nav3d_claim *other)
{
    const nav3d_claim *own = step->claim;
    const tai_vec3 end = other->way[other->count - 1];
    const float step_height = step->sim->physics.step_height;
    return own->count > 0 && fabsf(own->feet.z - end.z) < step_height &&
           fabsf(other->feet.z - end.z) > step_height &&
           tai_dot(tai_heading(own->feet, own->way[own->count - 1]),
                   tai_heading(other->feet, end)) > SAME_WAY;
}

static bool is_in_the_way(const nav3d_follow_step *step, const nav3d_claim *other)
{
    const nav3d_claim *own = step->claim;
    const float gap = gap_to_claim(step->sim, other, own->feet);
    if (other->exclusive && is_across(step, other)) {
        return false;
    }
    if (!other->exclusive && tai_dot(own->heading, other->heading) > SAME_WAY) {
        return gap < WIDTH && gap_to_claim(step->sim, own, other->feet) < WIDTH &&
               gap_between(step->sim, own->feet, other->feet) < WIDTH + ELBOW_ROOM;
    }
    return gap < WIDTH || (own->exclusive && other->exclusive && is_ahead_on_link(step, other)) ||
           gap_to_claim(step->sim, other, tai_advance(own->feet, own->heading, PACE / 2)) < WIDTH;
}

/* The game may have stopped driving a bot without a word. */
static bool is_living_ally(const nav3d_follow_step *step, tai_player_id bot)
{
    tai_player_facts facts = {.size = sizeof facts};
    return tai_players_are_allies(step->world, step->bot, bot) &&
           tai_player_recall(step->world, bot, &facts) == TAI_OK && facts.alive;
}

/* The best claim that outranks the bot's own and conflicts with it, or NULL. */
static const nav3d_claim *find_better_claim(const nav3d_follow_step *step)
{
    const nav3d_claim *best = step->claim;
    for (const nav3d_claim *each = step->claims; each < step->claims + step->claim_count; each++) {
        if (each->rank > best->rank && tai_within(each->feet, step->body->feet, IN_VIEW) &&
            is_in_the_way(step, each) && is_living_ally(step, each->bot)) {
            best = each;
        }
    }
    return best != step->claim ? best : NULL;
}

/* Giving way */

static float worth_of(const nav3d_follow_step *step, const nav3d_claim *other, tai_vec3 place)
{
    const tai_vec3 way = tai_sub(place, step->body->feet);
    const float gap = gap_to_claim(step->sim, other, place);
    if (gap < WIDTH) {
        return CLEARANCE_WORTH * (gap - WIDTH) / 2 - CLEARANCE_WORTH * WIDTH +
               RETREAT_WORTH * tai_dot(way, tai_heading(other->feet, step->body->feet));
    }
    return CLEARANCE_WORTH * tai_min(gap - WIDTH, ELBOW_ROOM) +
           PROGRESS_WORTH * tai_dot(way, step->claim->heading) - tai_length(way) / PACE;
}

/* The best place within a pace. */
static tai_vec3 find_place(const nav3d_follow_step *step, const nav3d_claim *other,
                           const tai_nav3d_body *body)
{
    tai_vec3 best = body->feet;
    float most = worth_of(step, other, best);
    for (int side = 0; side < TAI_COMPASS_POINTS; side += 2) {
        tai_vec3 place;
        if (tai_nav3d_pace(step->sim, body, body->feet,
                           tai_advance(body->feet, tai_compass(side), PACE), &place) &&
            worth_of(step, other, place) > most) {
            best = place;
            most = worth_of(step, other, place);
        }
    }
    return best;
}

static tai_nav3d_input yield(nav3d_traffic *traffic, const nav3d_follow_step *step,
                             const nav3d_claim *other)
{
    const tai_nav3d_body *body = step->body;
    const tai_vec3 place = find_place(step, other, body);
    const bool cornered =
        tai_distance(place, body->feet) < NOSE && gap_to_claim(step->sim, other, place) < WIDTH;
    const bool backing_out = gap_to_claim(step->sim, other, place) < WIDTH;
    const float rate = other->exclusive ? QUEUEING_RATE : backing_out ? BACKING_RATE : 1.0F;
    traffic->yielded_s += (cornered ? CORNERED_RATE : rate) * step->sim->step_s;
    if (traffic->yielded_s > PATIENCE_S) {
        *traffic = (nav3d_traffic){.insist_until_s = step->now_s + INSISTING_S};
    }
    nav3d_claim *own = step->claim;
    own->rank = other->rank - 1;
    own->count = 0;
    own->exclusive = false;
    /* Whoever corners it is to back away too. */
    const tai_vec3 retreat =
        cornered ? tai_advance(body->feet, tai_heading(other->feet, body->feet), PACE) : place;
    if (tai_distance(retreat, body->feet) >= NOSE) {
        head_for(own, retreat);
        extend(own, retreat);
    }
    tai_nav3d_input input = tai_nav3d_go_to(step, place);
    input.crouch = body->crouched;
    return tai_nav3d_keep_footing(step, input, place);
}

bool tai_nav3d_traffic_give_way(nav3d_traffic *traffic, const nav3d_follow_step *step,
                                tai_nav3d_input *input)
{
    const bool on_foot = step->body->grounded && !nav3d_swimming(step->body);
    const int link = on_foot ? link_at_hand(step) : -1;
    traffic->lining_up = traffic->lining_up && link >= 0;
    const precedence standing = precedence_of(traffic, step);
    begin_claim(step, standing);
    if (link >= 0) {
        claim_link(step, link);
    } else if (is_on_the_move(step)) {
        claim_corridor(step);
    }
    const nav3d_claim *other = on_foot && standing != BUSY ? find_better_claim(step) : NULL;
    traffic->yielding = other != NULL;
    if (other) {
        traffic->lining_up = false;
        *input = yield(traffic, step, other);
        if (other->exclusive && link >= 0 && step->number % STEPS_BETWEEN_REPORTS == 0) {
            /* There may be another ladder, or another place to jump. */
            tai_nav3d_report(step, step->corridor->links[link], TAI_PROGRESS_BLOCKED);
        }
        return true;
    }
    traffic->yielded_s = tai_max(traffic->yielded_s - step->sim->step_s, 0);
    traffic->lining_up = link >= 0;
    return false;
}

/* Teleporters */

static const nav3d_volume *as_teleporter(const nav3d_follow_step *step, int volume)
{
    const nav3d_volume *volumes = step->sim->level.volumes;
    return volume != NAV3D_NO_VOLUME && volumes[volume].kind == NAV3D_TELEPORT ? &volumes[volume]
                                                                               : NULL;
}

void tai_nav3d_traffic_claim_teleporter(const nav3d_off_mesh *off_mesh,
                                        const nav3d_follow_step *step)
{
    const nav3d_move *move = &off_mesh->move;
    const int volume = move->def.style == NAV3D_WARP ? move->from_volume : move->to_volume;
    step->claim->teleporter = off_mesh->active ? as_teleporter(step, volume) : NULL;
}

static bool is_anyone_at_exit(const nav3d_follow_step *step, const nav3d_volume *teleporter)
{
    const tai_vec3 exit = tai_raised(teleporter->exit, step->sim->physics.step_height);
    return tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, exit, exit, step->body->self).stuck;
}

bool tai_nav3d_traffic_must_hang_on(const nav3d_follow_step *step)
{
    const tai_vec3 feet = step->body->feet;
    const nav3d_volume *teleporter = step->claim->teleporter;
    return teleporter && !nav3d_supported(step->body) && nav3d_at_ladder_volume(step->sim, feet) &&
           tai_within(tai_box_nearest(teleporter->box, feet), feet,
                      2.0F * step->sim->physics.height) &&
           is_anyone_at_exit(step, teleporter);
}

bool tai_nav3d_traffic_exit_is_taken(const nav3d_follow_step *step)
{
    const nav3d_volume *ahead = NULL;
    for (int i = 0; i < NODES_IN_VIEW && i < step->corridor->count && !ahead; i++) {
        ahead = as_teleporter(step, tai_nav3d_node_ahead(step, i)->volume);
    }
    if (!ahead) {
        return false;
    }
    for (const nav3d_claim *each = step->claims; each < step->claims + step->claim_count; each++) {
        if (each->teleporter == ahead && is_living_ally(step, each->bot)) {
            return true;
        }
    }
    return is_anyone_at_exit(step, ahead);
}
