#include "squad/defence.h"

#include "base/chance.h"
#include "squad/formation.h"
#include "squad/tasks.h"

enum { POST_DECISION_MS = 3000, PATROL_MS = 2500 };

static const float STAY_CHANCE = 0.85F;
static const float PATROL = 200.0F; /* rule units, at company scale */

/* The holder can be of another squad: freelancers defend beside the defenders. */
static bool is_taken(const tai_objective *objective, int post)
{
    const tai_member *holder = objective->posts.list[post].holder;
    return holder && holder->squad && holder->squad->team == objective->owner &&
           holder->squad->objective == objective && holder->agenda.post == post;
}

static int choose_post(tai_member *member, const tai_objective *objective)
{
    const tai_posts *posts = &objective->posts;
    const tai_weapon_def *favourite = tai_combat_favourite_weapon(&member->bot.combat);
    int chosen = TAI_NO_POST;
    int best_rank = -1;
    float equals = 0.0F;
    for (int i = 0; i < posts->count; i++) {
        const tai_post *post = &posts->list[i];
        const bool suits = favourite && favourite->sniping == (post->kind == TAI_POST_SNIPING);
        const int rank = 2 * post->priority + (suits ? 1 : 0);
        if (rank < best_rank || i == member->agenda.last_post || is_taken(objective, i)) {
            continue;
        }
        equals = rank > best_rank ? 0.0F : equals;
        best_rank = rank;
        chosen = tai_random_displaces(&member->bot.self.random, 1.0F, &equals) ? i : chosen;
    }
    const int last = member->agenda.last_post;
    const bool may_return =
        last != TAI_NO_POST && last < posts->count && !is_taken(objective, last) &&
        !tai_movement_failed(&member->bot.move, posts->list[last].place.position);
    return chosen == TAI_NO_POST && may_return ? last : chosen;
}

static bool wants_to_leave(tai_member *member, const tai_post *post)
{
    tai_bot *bot = &member->bot;
    tai_agenda *agenda = &member->agenda;
    const tai_time now = bot->self.scene->now;
    if (agenda->post_decide_at == 0) {
        if (tai_bot_is_at(bot, post->place.position, tai_company_length(bot->self.scene, PATROL))) {
            agenda->post_decide_at = now + POST_DECISION_MS;
            tai_member_remark_once(member, TAI_REMARK_IN_POSITION);
        }
        return tai_movement_failed(&bot->move, post->place.position);
    }
    if (now < agenda->post_decide_at) {
        return false;
    }
    agenda->post_decide_at = now + POST_DECISION_MS;
    return !tai_combat_has_target(&bot->combat) && !tai_chance(&bot->self.random, STAY_CHANCE);
}

static tai_place patrol(tai_member *member, const tai_post *post)
{
    tai_bot *bot = &member->bot;
    tai_wander_goal *wander = &member->agenda.patrol;
    if (bot->self.scene->now >= wander->until) {
        const tai_vec3 way = tai_scene_random_heading(bot->self.scene, &bot->self.random);
        const tai_place place = tai_scene_walk(bot->self.scene, post->place, way,
                                               tai_company_length(bot->self.scene, PATROL));
        *wander = (tai_wander_goal){
            tai_graph_may_stop(bot->self.scene->graph, place.node) ? place : post->place,
            bot->self.scene->now + PATROL_MS};
    }
    return wander->place;
}

void tai_defence_assign(tai_member *member, tai_objective *objective)
{
    tai_agenda *agenda = &member->agenda;
    if (tai_combat_is_melee(&member->bot.combat)) {
        agenda->post = TAI_NO_POST;
        tai_task_guard(member, TAI_TASK_DEFEND, "has no reach from a post", objective->home,
                       tai_vec(0, 0, 0));
        return;
    }
    if (agenda->post != TAI_NO_POST &&
        wants_to_leave(member, &objective->posts.list[agenda->post])) {
        agenda->last_post = agenda->post;
        agenda->post = TAI_NO_POST;
    }
    if (agenda->post == TAI_NO_POST) {
        agenda->post = choose_post(member, objective);
        agenda->post_decide_at = 0;
    }
    if (agenda->post == TAI_NO_POST) {
        tai_formation_stand(member, objective->home, tai_vec(1, 0, 0), TAI_TASK_DEFEND,
                            objective->posts.count > 0 ? "no post is free" : "standing guard");
        return;
    }
    tai_post *post = &objective->posts.list[agenda->post];
    post->holder = member;
    const bool roaming = post->kind == TAI_POST_ROAMING && agenda->post_decide_at != 0;
    tai_task_guard(member, TAI_TASK_DEFEND, "manning a post",
                   roaming ? patrol(member, post) : post->place, post->watch);
}

void tai_defence_hold(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_place spot = tai_scene_place(bot->self.scene, member->hold_spot);
    /* The human may have been in the air. */
    if (spot.node != TAI_NO_NODE) {
        const tai_place floor = tai_scene_node_place(bot->self.scene, spot.node);
        spot = tai_within(floor.position, spot.position, 1.5F * bot->self.scene->body_radius)
                   ? spot
                   : floor;
    }
    tai_task_guard(member, TAI_TASK_HOLD, "told to hold here", spot, member->hold_facing);
    if (tai_bot_is_at(bot, spot.position, member->task.radius)) {
        tai_member_remark_once(member, TAI_REMARK_IN_POSITION);
    }
}

bool tai_defence_is_sniping(const tai_member *member)
{
    return member->agenda.post != TAI_NO_POST && member->errand.kind != TAI_ERRAND_RECOVER &&
           member->squad->objective->posts.list[member->agenda.post].kind == TAI_POST_SNIPING;
}
