/* The TeamAI: one team's linked squads, the objectives that it gives them, and who goes in which.
 *
 * Invariants: each bot in `recruits` is in exactly one of its squads, and no squad is empty.
 * A bot's place is decided by the roster, the OrderList or a human, in rising authority. */
#ifndef TAI_TEAMAI_TEAM_AI_H
#define TAI_TEAMAI_TEAM_AI_H

#include "base/text.h"
#include "bot/dummy.h"
#include "modes/mode.h"
#include "squad/plan.h"
#include "teamai/events.h"
#include "teamai/extend.h"
#include "teamai/orders/lexicon.h"
#include "teamai/orders/spots.h"
#include "teamai/roster/settings.h"
#include "teamai/wares.h"

/* What all the TeamAIs of a world share. */
typedef struct tai_game {
    tai_battlefield field;
    const tai_mode *mode;
    char map_name[TAI_TEXT_SIZE];
    tai_match_facts match;
    uint32_t restarts; /* how many the host has reported */
    int team_count;
    const tai_plan *added_plans[TAI_MAX_ADDED];
    int added_plan_count;
    tai_squad_pool squads;
    tai_events events;
    tai_random random;
    tai_lexicon lexicon; /* the shipped words */
    tai_spots spots;
    tai_wares wares;
} tai_game;

static inline bool tai_game_has_team(const tai_game *game, tai_team team)
{
    return team >= 0 && (int)team < game->team_count;
}

static inline tai_status tai_game_refuse_team(const tai_game *game, tai_team team, tai_error *error)
{
    return tai_fail(error, TAI_ERR_ARGUMENT, "there is no team %d: the teams are 0 to %d",
                    (int)team, game->team_count - 1);
}

/* A human's order in force. */
typedef struct tai_standing_order {
    const tai_player *giver;       /* NULL: there is none */
    tai_role role;                 /* a hold is a follow with the member's `holding` set */
    tai_objective *objective;      /* if the giver named one; NULL for the TeamAI's choice */
    tai_objective_id objective_id; /* as it was named, since a mode may use its slot again */
    bool resumes;                  /* after an errand that only interrupts it */
} tai_standing_order;

/* An order that ended because the bot or its giver changed teams. It holds again if the other soon
 * does too, for then the sides have been swapped. */
typedef struct tai_shelved_order {
    tai_command command;
    tai_player_id giver;
    tai_team team; /* on which it was given */
    tai_time until;
} tai_shelved_order;

enum { TAI_MAX_FRONTS = 6, TAI_MAX_ALLIES = 32 };

/* The TeamAI's notes on one human: see humans.h. */
typedef struct tai_ally {
    tai_player_id id;
    tai_objective_id claimed; /* or none */
    tai_objective_id beside;  /* the one of ours that she is near, or none */
    tai_time since;           /* either changed */
} tai_ally;

/* What a bot has asked whether a human meant. */
typedef struct tai_guess {
    tai_player_id giver;
    tai_time until;
    char line[TAI_NAME_SIZE + TAI_TEXT_SIZE];
} tai_guess;

/* What a team has said, and when it may speak again: see orders/talk.h. */
typedef struct tai_voice {
    bool hushed; /* by a human */
    uint32_t replies;
    tai_time quiet_until;
    tai_time repeat_at[TAI_REMARK_COUNT];
    tai_time look_round_at;
    uint64_t plan, told_plan; /* digests */
    tai_time plan_since, plan_due_at;
    tai_player_id owed_plan; /* a human who has just said what she will do, or none */
    tai_guess guess;
} tai_voice;

/* The commander's notes on one bot: see draft.c and adaptive.c. */
typedef struct tai_draft_notes {
    tai_time posted_at; /* long ago, unless the commander put the bot where it is */
    bool free;
    int posting;
    float cost_s;
    float strength[TAI_MAX_FRONTS];
    uint8_t postings[TAI_MAX_FRONTS + 1]; /* in each candidate */
} tai_draft_notes;

/* A bot as its TeamAI sees it: who it is, and on whose word it is where it is. */
typedef struct tai_recruit {
    tai_member member;
    tai_bot_profile profile;
    int skill;     /* from tai_bot_set_skill; or TAI_SKILL_ROSTER */
    tai_role role; /* the TeamAI's own choice, to which it returns when dismissed */
    tai_standing_order order;
    char why[TAI_TEXT_SIZE]; /* why it is in its squad, for people to read */
    uint64_t why_held_in;    /* the situation that `why` is about; 0 if it holds in any */
    tai_draft_notes draft;
    bool addressed;                      /* by the order being carried out */
    bool spoken_for;                     /* by an earlier order of the same line */
    const struct tai_recruit *kept_with; /* who was sent to add to its guard; or NULL */
    struct tai_recruit *next;            /* of the team, in order of joining */

    bool is_dummy;
    bool scripted; /* a dummy that has not been handed over */
    tai_dummy_script script;

    tai_shelved_order shelved;
    tai_basket basket;
} tai_recruit;

/* Sets `why`, formatted as printf would. */
#define TAI_EXPLAIN(recruit, ...)                                                                  \
    ((recruit)->why_held_in = 0, (recruit)->why[0] = '\0',                                         \
     tai_text_append((recruit)->why, sizeof(recruit)->why, __VA_ARGS__))

static inline tai_player *tai_recruit_body(const tai_recruit *recruit)
{
    return recruit->member.bot.self.body;
}

struct tai_team_ai;

/* A strategy: what a TeamAI does when its timer fires. Each is one file with one of these. */
typedef struct tai_strategy {
    const char *name;
    void (*reassess)(struct tai_team_ai *ai);
    bool drafts;         /* it uses the techniques of TAI_COMMAND_LIST */
    const void *context; /* for `reassess` */
} tai_strategy;

/* It points into itself, so it must not be moved. */
typedef struct tai_team_ai {
    tai_game *game;
    tai_team team;
    const tai_roster *roster; /* or NULL */
    tai_team_settings settings;
    const tai_strategy *strategy;
    tai_random random;
    tai_knowledge knowledge;
    tai_beliefs beliefs;
    tai_doctrine doctrine;

    tai_recruit *recruits; /* in order of joining */
    int bot_count;
    int human_count; /* and bots that are not ours */

    tai_side side;
    tai_squad *attack_squad;    /* the newest of its kind, or NULL */
    tai_squad *freelance_squad; /* likewise */
    int order_offset;

    tai_time reassess_at;
    bool has_news;     /* something has happened that a strategy may want to act on */
    tai_time react_at; /* the earliest that news may bring a reassessment forward */

    char comparison[TAI_TEXT_SIZE]; /* the commander's latest, or empty */
    uint64_t compared_in;           /* the situation then */

    bool in_the_dark;  /* it has yet to find the bomb */
    int64_t lead;      /* as the round began */
    bool lost_round;   /* the last */
    bool told_to_save; /* its humans, in this round */

    tai_voice voice;
    tai_time watch_humans_at;
    tai_ally allies[TAI_MAX_ALLIES];
} tai_team_ai;

/* False if memory is short; release `ai` either way. */
bool tai_team_ai_init(tai_team_ai *ai, tai_game *game, const struct tai_truth *truth, tai_team team,
                      int max_players);

void tai_team_ai_release(tai_team_ai *ai, const tai_allocator *allocator);

/* Restarts the timer. Deal the roles again afterwards. */
void tai_team_ai_configure(tai_team_ai *ai, const tai_team_settings *settings,
                           const tai_strategy *strategy);

static inline bool tai_team_ai_uses(const tai_team_ai *ai, tai_technique technique)
{
    return !tai_techniques_have(ai->settings.disabled, technique);
}

/* Runs the strategy when its timer is due or there is news, then every member. */
void tai_team_ai_step(tai_team_ai *ai, tai_time elapsed_ms);

/* What happens in the game */

/* For a change that the scoreboard shows to everyone. */
void tai_team_ai_hear_news(tai_team_ai *ai);

void tai_team_ai_notify_killed(tai_team_ai *ai, tai_player_id victim, tai_player_id killer);

/* The objective has become the team's. */
void tai_team_ai_gain_objective(tai_team_ai *ai);

/* Forgets the enemies, and the objective that it had picked. */
void tai_team_ai_begin_round(tai_team_ai *ai);

/* Forgets the old map's objectives. In a mode with teams, human orders stand, but a hold becomes a
 * follow. */
void tai_team_ai_begin_map(tai_team_ai *ai);

/* Forgets what it has learned about the old graph's regions. */
void tai_team_ai_begin_graph(tai_team_ai *ai);

/* Makes every bot forget its places and plans, as after a change of graph. */
void tai_team_ai_reset_bots(tai_team_ai *ai);

/* Objectives. A mode may replace these rules. Disabled ones are never picked. */

/* Ours: the highest priority, then the fewest defenders, then the earliest. NULL if none. */
tai_objective *tai_team_ai_least_defended(const tai_team_ai *ai);

/* Not ours, of the highest priority; NULL if none. The pick is kept until it is disabled or the
 * round restarts. Freelancers have the same. */
tai_objective *tai_team_ai_to_attack(tai_team_ai *ai);

/* After an objective has opened or closed: gives the squads that no human leads their objectives
 * again (FindNewObjectives). Humans' orders stand. */
void tai_team_ai_retarget(tai_team_ai *ai);

/* For a strategy. Each moves a member from its present squad. */

/* Joins the newest freelance squad, or leads a new one if that is full. */
void tai_team_ai_put_on_freelance(tai_team_ai *ai, tai_member *member);

/* Joins or founds a squad on this very objective, which is not one of freelancers. */
void tai_team_ai_put_on_objective(tai_team_ai *ai, tai_member *member, tai_objective *objective);

/* Gives a whole squad another objective, unless a squad is on that one already. */
void tai_team_ai_send_squad(tai_team_ai *ai, tai_squad *squad, tai_objective *objective);

/* How many bots are in squads on that objective, not counting freelancers. */
int tai_team_ai_heads_on(const tai_team_ai *ai, const tai_objective *objective);

/* Its score, less that of its best rival. */
int64_t tai_team_ai_lead(const tai_team_ai *ai);

/* A digest of the lead and of the objectives' states, by which a reason is known to be outdated. */
uint64_t tai_team_ai_situation(const tai_team_ai *ai);

/* Why the recruit is in its squad now. One that is about an earlier situation says so. */
void tai_team_ai_reason(const tai_team_ai *ai, const tai_recruit *recruit,
                        char text[TAI_TEXT_SIZE]);

/* Players and their orders */

/* NULL unless that player is one of the recruits. */
tai_recruit *tai_team_ai_recruit_of(const tai_team_ai *ai, const tai_player *player);

/* Places a new bot by its roster preference, or else the next entry of the OrderList
 * (SetBotOrders). */
void tai_team_ai_enlist(tai_team_ai *ai, tai_recruit *recruit);

/* Takes a bot off the team (RemoveFromTeam). */
void tai_team_ai_discharge(tai_team_ai *ai, tai_recruit *recruit);

/* Carries out a human's order (SetOrders). A defend with nothing to defend changes nothing. */
void tai_team_ai_command(tai_team_ai *ai, tai_recruit *recruit, const tai_command *command);

/* Ends a human's order, and returns the bot to the TeamAI. */
void tai_team_ai_dismiss(tai_team_ai *ai, tai_recruit *recruit);

/* Bots that were meant to follow, but came before any human, join this one. */
void tai_team_ai_human_joined(tai_team_ai *ai, const tai_player *human);

/* Ends the human's orders. Its squad takes the attack objective under a bot (RemovePlayer), less
 * the bots that have a role in the roster. */
void tai_team_ai_human_left(tai_team_ai *ai, const tai_player *human);

/* Ends the orders to follow a player who has left the team. */
void tai_team_ai_leader_left(tai_team_ai *ai, const tai_player *leader);

/* Before a player changes teams: shelves the orders that it gave or is under. */
void tai_team_ai_shelve_orders(tai_team_ai *ai, const tai_player *player);

/* After one has come: gives again the shelved orders whose bot and giver are both here now. */
void tai_team_ai_resume_orders(tai_team_ai *ai);

/* Deals the OrderList again from its start, for a new map or roster. Human orders stand. */
void tai_team_ai_deal_roles(tai_team_ai *ai);

#endif
