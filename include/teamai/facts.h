/* What the host reports before a step. A fact stands until it is reported again.
 *
 * Report all you know. The library decides what each bot could have seen or heard.
 * None of these functions allocates. Each fails with TAI_ERR_STALE_ID, or with TAI_ERR_ARGUMENT
 * for a size that is not set or a value that is not finite or in range. The first such report of
 * each struct also gives a TAI_EVENT_WARNING. */
#ifndef TEAMAI_FACTS_H
#define TEAMAI_FACTS_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tai_match_facts {
    uint32_t size;
    bool paused;        /* a countdown, pause or scoreboard: bots stand still and only reply */
    float time_limit_s; /* 0: none */
    float remaining_s;  /* 0 in overtime */
    int score[TAI_MAX_TEAMS]; /* in CTF, captures */
    /* A round's two clocks. Each is 0 while it is not running. */
    float round_remaining_s; /* until the attackers lose on time */
    float fuse_remaining_s;  /* until the planted bomb explodes */
    /* What bots know of that bomb. With 0, they neither run from it nor give up on it. */
    float blast_radius;
    float defuse_s, tool_defuse_s; /* without and with a TAI_WARE_TOOL */
} tai_match_facts;

TAI_API tai_status tai_match_report(tai_world *world, const tai_match_facts *facts);

/* A new round on the same map: attack targets are drawn again, and enemies forgotten. */
TAI_API void tai_match_report_restart(tai_world *world);

typedef struct tai_player_facts {
    uint32_t size;
    bool alive;
    bool unlocated;    /* the game does not say where the player is: the rest is ignored */
    tai_vec3 position; /* of the body's centre */
    tai_vec3 velocity; /* per second */
    /* Any length. A bot sees along it. An armed bot whose facing stays as it was at the spawn sees
     * along its intent's aim instead. */
    tai_vec3 facing;
    float health; /* 0 while alive: unknown, taken as full */
    float armour;
    int weapon;        /* the index of the one in hand */
    uint32_t weapons;  /* bit i: weapon i is carried and has ammunition */
    uint32_t short_of; /* bit i: more ammunition for weapon i is worth fetching */
    float eye_height;  /* above `position`: where sight and aim begin, and what others see */
    bool busy; /* the game keeps this bot from its way for now, so it is not taken to be stuck */
    float chest_height; /* above `position`, or below: what others aim at, if it shows */
    float fire_delay_s; /* 0 to 1: a bot's shot leaves from where its eye will be by then */
    float head_height;  /* above `position`, where a hit does most harm; 0: a body has no parts */

    /* These three are for bots. */
    uint32_t shots; /* how many it has ever fired or thrown; bursts and throws are counted by it */
    bool reloading; /* the weapon in hand cannot fire until that is done */
    bool scoped;

    /* These are for a game with a shop: see shop.h. A tool may also be a TAI_THING_TOOL. */
    bool may_buy;
    bool has_tool;
    int money;
} tai_player_facts;

TAI_API tai_status tai_player_report(tai_world *world, tai_player_id id,
                                     const tai_player_facts *facts);

/* `killer` is none for a death by the map. It may be stale: a shot outlives whoever fired it. */
TAI_API tai_status tai_player_report_kill(tai_world *world, tai_player_id victim,
                                          tai_player_id killer);

/* The victim learns roughly where the attacker is. */
TAI_API tai_status tai_player_report_damage(tai_world *world, tai_player_id victim,
                                            tai_player_id attacker);

/* A shot or other sound, which tells bots within `range` roughly where the player is. It is
 * heard for 0.2 s, and a quieter one meanwhile changes nothing. */
TAI_API tai_status tai_player_report_noise(tai_world *world, tai_player_id source, float range);

/* The player sees nothing for so long, or until it next spawns. */
TAI_API tai_status tai_player_report_blinded(tai_world *world, tai_player_id player, float seconds);

/* The game shows this player to `team`, as on a radar, so the team learns its place and health.
 * Report it after the player's facts, in each step for as long as that lasts. */
TAI_API tai_status tai_player_report_spotted(tai_world *world, tai_player_id player, tai_team team);

typedef enum tai_carry_state { TAI_AT_HOME, TAI_CARRIED, TAI_DROPPED } tai_carry_state;

typedef struct tai_objective_facts {
    uint32_t size;
    tai_team owner; /* give it in every report: 0 is red, and TAI_TEAM_NONE is neutral */
    bool disabled;  /* finished, or not yet in play */
    tai_carry_state state;
    tai_player_id carrier;
    bool unlocated;    /* away from home, and the game does not say where */
    tai_vec3 position; /* ignored at home */
    float progress;    /* 0 to 1: how nearly it is destroyed, used, or held for long enough */
    /* Above 0 for a planted bomb whose site the game does not give away. A team that is not its
     * owner must see it, or come this near and hear it. */
    float heard_within;
} tai_objective_facts;

TAI_API tai_status tai_objective_report(tai_world *world, tai_objective_id id,
                                        const tai_objective_facts *facts);

TAI_API tai_status tai_item_report(tai_world *world, tai_item_id id, bool present);

/* What lies or flies about for a while, and is neither an item nor an objective. */
typedef enum tai_thing_kind {
    TAI_THING_GRENADE,   /* a live one */
    TAI_THING_SMOKE,     /* the cloud of one, which hides what is behind it */
    TAI_THING_MINE,      /* it is set off along the line from `position` to `end` */
    TAI_THING_WEAPON,    /* anyone may pick it up */
    TAI_THING_BYSTANDER, /* nobody is to shoot it, as with a hostage */
    TAI_THING_TOOL /* such as a rune: anyone without `has_tool` may pick it up, and then has it */
} tai_thing_kind;

typedef struct tai_thing_facts {
    uint32_t size;
    tai_thing_kind kind;
    tai_vec3 position; /* of its centre; for a weapon, of a body that stands on it */
    tai_vec3 end;
    int weapon;          /* the index of the one that it is or came from; not for the last two */
    tai_team team;       /* that threw or laid it, and so knows of it; or TAI_TEAM_NONE. 0 is red */
    tai_player_id owner; /* who did, or none. Without teams it is read in place of `team` */
} tai_thing_facts;

enum { TAI_MAX_THINGS = 96 };

/* To bring the things up to date, clear them and report each. Ten times a second is enough. A
 * report fails with TAI_ERR_FULL beyond TAI_MAX_THINGS, so let weapons come last. */
TAI_API void tai_things_clear(tai_world *world);
TAI_API tai_status tai_thing_report(tai_world *world, const tai_thing_facts *facts);

typedef enum tai_link_progress {
    /* In a leap, or waiting for a lift or door: the bot is not stuck, and keeps its path and its
     * goal's time. Report it in every step, and not for ever. */
    TAI_PROGRESS_BUSY,
    TAI_PROGRESS_DONE,   /* the path goes on from the link's end */
    TAI_PROGRESS_MISSED, /* the bot is off its path, through no fault of the link */
    TAI_PROGRESS_FAILED, /* the link looks slower to every bot from now on */
    /* The bot cannot get on. With `host_unsticks`, it looks for a path round whoever is in the way,
       or yields to a teammate. Given two different nodes, it keeps off that link for a moment. */
    TAI_PROGRESS_BLOCKED
} tai_link_progress;

/* For a host that steers along tai_bot_path: how the bot fares on the link between two nodes.
 * Fails with TAI_ERR_ARGUMENT if the player is not a bot or the graph lacks either node. */
TAI_API tai_status tai_bot_report_link(tai_world *world, tai_player_id bot, uint32_t from,
                                       uint32_t to, tai_link_progress progress);

/* For a game that walks its bots: it finds no way to where this one is going. The bot chooses
 * something else for a few seconds. Fails with TAI_ERR_ARGUMENT if the player is not a bot. */
TAI_API tai_status tai_bot_report_no_way(tai_world *world, tai_player_id bot);

#ifdef __cplusplus
}
#endif

#endif
