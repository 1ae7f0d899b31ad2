#include "teamai/orders/answers.h"

#include "teamai/humans.h"
#include "teamai/orders/prizes.h"

#include <string.h>

/* Status */

typedef enum occupation {
    CARRYING,
    ATTACKING,
    DEFENDING,
    ROAMING,
    FOLLOWING,
    HOLDING,
    OCCUPATION_COUNT
} occupation;

static const char *const OCCUPATION_NAMES[OCCUPATION_COUNT] = {"Carrying", "Attacking", "Defending",
                                                               "Roaming",  "Following", "Holding"};

static occupation occupation_of(const tai_recruit *recruit)
{
    static const occupation by_order[] = {[TAI_SQUAD_ATTACK] = ATTACKING,
                                          [TAI_SQUAD_DEFEND] = DEFENDING,
                                          [TAI_SQUAD_FREELANCE] = ROAMING,
                                          [TAI_SQUAD_HUMAN] = FOLLOWING};
    if (tai_recruit_body(recruit)->carrying) {
        return CARRYING;
    }
    return recruit->member.holding ? HOLDING : by_order[tai_squad_order_of(recruit->member.squad)];
}

static const char *object_of(const tai_recruit *recruit, occupation own)
{
    const tai_squad *squad = recruit->member.squad;
    for (int i = 0; own == CARRYING && i < squad->field->objective_count; i++) {
        if (squad->field->objectives[i].carrier.bits == tai_recruit_body(recruit)->id.bits) {
            return squad->field->objectives[i].name;
        }
    }
    if (own == FOLLOWING) {
        return tai_member_leader(&recruit->member)->name;
    }
    return (own == ATTACKING || own == DEFENDING) && squad->objective ? squad->objective->name
                                                                      : NULL;
}

static const char *danger_of(const tai_bot *bot)
{
    if (!bot->self.body->alive) {
        return ", once I respawn";
    }
    if (bot->combat.steps.retreating) {
        return ", but falling back";
    }
    if (bot->self.task.kind == TAI_TASK_RECOVER) {
        return ", after a chase";
    }
    return bot->combat.target.visible ? ", in a fight" : "";
}

/* One bot's role, any danger it is in, and the reason for the role. */
static void status_of_bot(const tai_team_ai *ai, const tai_recruit *recruit,
                          char text[TAI_TEXT_SIZE])
{
    const occupation own = occupation_of(recruit);
    const char *object = object_of(recruit, own);
    text[0] = '\0';
    const bool has_errand = recruit->member.errand.kind != TAI_ERRAND_NONE;
    char reason[TAI_TEXT_SIZE];
    tai_team_ai_reason(ai, recruit, reason);
    const char *why = own == CARRYING || has_errand ? recruit->member.bot.self.task.why : reason;
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s%s%s (%s).", OCCUPATION_NAMES[own], object ? " " : "",
                    object ? object : "", danger_of(&recruit->member.bot), why);
}

static void summarise(const tai_team_ai *ai, bool by_name, char *text, size_t size)
{
    text[0] = '\0';
    for (int which = 0; which < OCCUPATION_COUNT; which++) {
        char names[TAI_TEXT_SIZE] = "";
        int count = 0;
        for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
            if (recruit->addressed && occupation_of(recruit) == (occupation)which) {
                tai_text_append(names, sizeof names, "%s%s", count++ > 0 ? ", " : "",
                                tai_recruit_body(recruit)->name);
            }
        }
        if (count == 0) {
            continue;
        }
        tai_text_append(text, size, "%s%s: ", text[0] != '\0' ? " " : "", OCCUPATION_NAMES[which]);
        if (by_name) {
            tai_text_append(text, size, "%s.", names);
        } else {
            tai_text_append(text, size, "%d.", count);
        }
    }
}

/* Who among the addressed bots is doing what: by name if that fits a line, else by number. */
static void status_of_addressed(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    char by_name[2 * TAI_TEXT_SIZE];
    summarise(ai, true, by_name, sizeof by_name);
    summarise(ai, strlen(by_name) < TAI_TEXT_SIZE, text, TAI_TEXT_SIZE);
}

static void tell_status(const tai_team_ai *ai, const tai_request *request, char text[TAI_TEXT_SIZE])
{
    const tai_recruit *only = NULL;
    int count = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        only = recruit->addressed ? recruit : only;
        count += recruit->addressed;
    }
    if (count == 0) {
        tai_text_copy(text, TAI_TEXT_SIZE,
                      request->who.attackers ? "No bot is attacking." : "No bot is defending.");
    } else if (count == 1 && !request->who.attackers && !request->who.defenders) {
        status_of_bot(ai, only, text);
    } else {
        status_of_addressed(ai, text);
    }
}

/* Where */

static const float NEAR_S = 2.0F; /* of running */

/* Adds a sentence, unless it does not fit whole. */
static void add_sentence(char text[TAI_TEXT_SIZE], const char *subject, const char *news,
                         const char *place)
{
    char sentence[2 * TAI_TEXT_SIZE] = "";
    tai_text_append(sentence, sizeof sentence, "%s%s: %s%s%s.", text[0] != '\0' ? " " : "", subject,
                    news, news[0] != '\0' && place[0] != '\0' ? " " : "", place);
    if (text[0] == '\0' || strlen(text) + strlen(sentence) < TAI_TEXT_SIZE) {
        tai_text_append(text, TAI_TEXT_SIZE, "%s", sentence);
    }
}

/* Its numbers, on a map without regions. */
static void name_place(const tai_team_ai *ai, tai_vec3 position, char name[TAI_NAME_SIZE])
{
    if (!tai_landmarks_name_at(ai, position, name)) {
        const bool side_on = ai->game->field.scene.space == TAI_SPACE_SIDE_ON;
        tai_text_append(name, TAI_NAME_SIZE, "%.0f %.0f", (double)position.x,
                        (double)(side_on ? position.z : position.y));
    }
}

static void add_whereabouts(const tai_team_ai *ai, tai_player_id player, char text[TAI_TEXT_SIZE])
{
    const tai_score_line line = tai_scoreboard(&ai->knowledge, player);
    const tai_belief belief = tai_knowledge_belief(&ai->knowledge, player);
    char place[TAI_NAME_SIZE] = "";
    if (belief.known) {
        name_place(ai, belief.position, place);
    }
    const char *unknown = line.alive ? "not seen" : "dead";
    add_sentence(text, line.name, belief.known ? "at" : unknown, place);
}

static void tell_where(const tai_team_ai *ai, const tai_request *request, char text[TAI_TEXT_SIZE])
{
    if (request->leader || request->enemy.bits != 0) {
        add_whereabouts(ai, request->leader ? request->leader->id : request->enemy, text);
        return;
    }
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->addressed) {
            add_whereabouts(ai, tai_recruit_body(recruit)->id, text);
        }
    }
}

static void tell_where_enemy(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        add_whereabouts(ai, report->enemy, text);
    }
}

static void tell_who_is_at(const tai_team_ai *ai, const tai_request *request,
                           char text[TAI_TEXT_SIZE])
{
    const float reach = NEAR_S * ai->game->field.scene.run_speed;
    char names[TAI_TEXT_SIZE] = "";
    int enemies = 0;
    for (tai_score_line line = {0};
         (line = tai_scoreboard_next(&ai->knowledge, line.id)).present;) {
        const tai_belief belief = tai_knowledge_belief(&ai->knowledge, line.id);
        const bool is_there = belief.known && tai_within(belief.position, request->spot, reach);
        if (is_there && line.team == ai->team) {
            tai_text_append(names, sizeof names, "%s%s", names[0] != '\0' ? ", " : "", line.name);
        }
        enemies += is_there && line.team != ai->team;
    }
    add_sentence(text, request->place, names[0] != '\0' ? names : "none of us", "");
    if (enemies > 0) {
        tai_text_append(text, TAI_TEXT_SIZE, " %d of them seen.", enemies);
    }
}

static void tell_how_many(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    int theirs = 0;
    int ours = 0;
    for (tai_score_line line = {0};
         (line = tai_scoreboard_next(&ai->knowledge, line.id)).present;) {
        *(line.team == ai->team ? &ours : &theirs) += line.alive && line.team != TAI_TEAM_NONE;
    }
    tai_text_append(text, TAI_TEXT_SIZE, "%d of them left, and %d of us.", theirs, ours);
}

static void add_prize(const tai_team_ai *ai, const tai_objective *prize, char text[TAI_TEXT_SIZE])
{
    const tai_score_line carrier = tai_scoreboard(&ai->knowledge, prize->carrier);
    const tai_player *mate = tai_teammate(&ai->knowledge, prize->carrier);
    const bool seen = mate || prize->sightings[ai->team].at > prize->left_home_at;
    char news[TAI_TEXT_SIZE] = "";
    char place[TAI_NAME_SIZE] = "";
    if (prize->state == TAI_AT_HOME) {
        add_sentence(text, prize->name, "at home", "");
        return;
    }
    if (seen) {
        name_place(ai, mate ? mate->position : tai_objective_whereabouts(prize, ai->team), place);
    }
    const char *joint = mate ? ", at" : ", last seen at";
    tai_text_append(news, sizeof news, "%s%s%s", carrier.present ? carrier.name : "dropped",
                    carrier.present ? " has it" : "", seen ? joint : "");
    add_sentence(text, prize->name, news, place);
}

static void tell_who_carries(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    const tai_battlefield *field = &ai->game->field;
    const tai_objective *site = tai_prizes_planted_site(ai->game);
    if (site) {
        const bool hidden = site->notes[ai->team].hidden;
        add_sentence(text, "The bomb", hidden ? "planted" : "planted at",
                     hidden ? "somewhere" : site->name);
    }
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_CARRY && !field->objectives[i].disabled) {
            add_prize(ai, &field->objectives[i], text);
        }
    }
}

/* The plan */

/* The objective in play at which one more player would count most, and what to do there. */
static const tai_objective *greatest_need(const tai_team_ai *ai, const tai_player *human,
                                          const char **deed)
{
    const tai_objective *best = NULL;
    int most = 0;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        const tai_objective *objective = &ai->game->field.objectives[i];
        const bool ours = objective->owner == ai->team;
        const int heads = tai_team_ai_heads_on(ai, objective);
        const bool is_means = ai->game->mode->by_side && objective->owner == TAI_TEAM_NONE;
        int need = ours ? 2 * (heads == 0) : 1 + 2 * (ai->game->mode->by_side && heads > 0);
        const char *verb = ours ? "defend" : "attack";
        if (objective->disabled || objective->player.bits != 0 || is_means) {
            continue;
        }
        if (objective->carrier.bits == human->id.bits && human->present) {
            need = 6;
            verb = "run with";
        } else if (objective->kind == TAI_OBJECTIVE_CARRY && objective->state != TAI_AT_HOME) {
            const bool we_have_it = tai_teammate(&ai->knowledge, objective->carrier) != NULL;
            need = we_have_it ? 4 : 5;
            verb = we_have_it ? "escort" : "go after";
        } else if (tai_humans_claim(ai, human) == objective) {
            need = 3;
        }
        if (need > most) {
            most = need;
            best = objective;
            *deed = verb;
        }
    }
    return best;
}

void tai_answer_plan(const tai_team_ai *ai, const tai_player *human, char text[TAI_TEXT_SIZE])
{
    int others = ai->bot_count;
    tai_text_copy(text, TAI_TEXT_SIZE, "Plan:");
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        const tai_objective *objective = &ai->game->field.objectives[i];
        const int heads = tai_team_ai_heads_on(ai, objective);
        if (heads > 0) {
            tai_text_append(text, TAI_TEXT_SIZE, "%s %d on %s", others < ai->bot_count ? "," : "",
                            heads, objective->name);
            others -= heads;
        }
    }
    if (others == ai->bot_count) {
        tai_text_append(text, TAI_TEXT_SIZE, " fight where we are");
    }
    const char *deed = NULL;
    const tai_objective *need = greatest_need(ai, human, &deed);
    if (need && human->present) {
        tai_text_append(text, TAI_TEXT_SIZE, ". %s, %s %s", human->name, deed, need->name);
    }
    tai_text_append(text, TAI_TEXT_SIZE, ".");
}

void tai_answer(const tai_team_ai *ai, const tai_player *asker, const tai_request *request,
                char text[TAI_TEXT_SIZE])
{
    const char *otherwise =
        "Say [name or all] follow, hold, attack, defend, freelance, dismiss or status. "
        "Add a place, as in: hold mid.";
    if (ai->game->mode->teamless) {
        otherwise = "Say [name or all] hold, patrol, hunt NAME, get ITEM, dismiss or status.";
    }
    text[0] = '\0';
    switch (request->verb) {
    case TAI_VERB_STATUS:
        tell_status(ai, request, text);
        break;
    case TAI_VERB_WHERE:
        tell_where(ai, request, text);
        otherwise = "Nobody is doing that.";
        break;
    case TAI_VERB_WHERE_ENEMY:
        tell_where_enemy(ai, text);
        otherwise = "We have seen nobody.";
        break;
    case TAI_VERB_WHO_CARRIES:
        tell_who_carries(ai, text);
        otherwise = "There is nothing to carry here.";
        break;
    case TAI_VERB_WHO_IS_AT:
        tell_who_is_at(ai, request, text);
        break;
    case TAI_VERB_HOW_MANY:
        tell_how_many(ai, text);
        break;
    case TAI_VERB_PLAN:
        tai_answer_plan(ai, asker, text);
        break;
    default:
        break;
    }
    if (text[0] == '\0') {
        tai_text_copy(text, TAI_TEXT_SIZE, otherwise);
    }
}
