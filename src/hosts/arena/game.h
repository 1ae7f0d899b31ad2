/* The arena as a game: bodies that obey their controls, whoever holds them. It has no AI.
 *
 * No body gains from its place in the array. In each phase of a tick all act on the state that
 * the phase began with, and a contest for a thing goes to the nearest. Arithmetic is limited to
 * what IEEE 754 rounds exactly, so a seed gives the same match under every compiler.
 * Lengths are in tiles. */
#ifndef TAI_HOSTS_ARENA_GAME_H
#define TAI_HOSTS_ARENA_GAME_H

#include "hosts/arena/map.h"
#include "teamai/teamai.h"

typedef enum arena_event_kind {
    ARENA_EVENT_SCORE,     /* `player`, or else `team`, did `text`, and the score has changed */
    ARENA_EVENT_OBJECTIVE, /* `player` did `text` to an objective */
    ARENA_EVENT_ROUND,     /* `player`, or else `team`, did `text`, which turns a round */
    ARENA_EVENT_JOIN,      /* `player` did `text`: joined or left */
    ARENA_EVENT_SAY,       /* a human's line of team chat */
    ARENA_EVENT_REPLY,     /* a bot's answer to an order */
    ARENA_EVENT_REMARK,    /* a bot's unprompted line */
    ARENA_EVENT_STRATEGY,  /* `team` changed its plan */
    ARENA_EVENT_WARNING    /* `text` is for whoever set the match up */
} arena_event_kind;

/* The strings last only for the call that passes them. */
typedef struct arena_event {
    arena_event_kind kind;
    uint32_t time_ms;
    tai_team team;
    const char *player; /* a name, or empty */
    const char *text;
} arena_event;

/* `hear` may be NULL. It may read the match but not change it. */
typedef struct arena_listener {
    void (*hear)(void *user, const arena_event *event);
    void *user;
} arena_listener;

enum {
    ARENA_TICK_MS = 40,
    ARENA_RESPAWN_MS = 5000,
    ARENA_FULL_HEALTH = 100,
    ARENA_MAX_OBJECTIVES = 16,
    ARENA_NOBODY = -1 /* in place of a body's index */
};

#define ARENA_TICK_S ((float)ARENA_TICK_MS / 1000.0F)
#define ARENA_RUN_SPEED 6.0F
#define ARENA_BODY_RADIUS 0.4F
#define ARENA_REACH 0.9F /* from a body's centre to a thing it can pick up */

typedef enum arena_weapon_index {
    ARENA_RIFLE,
    ARENA_ROCKET,
    ARENA_LAUNCHER, /* comes and goes with the ball */
    ARENA_WEAPONS
} arena_weapon_index;

typedef struct arena_controls {
    tai_vec3 move; /* the wanted velocity as a share of running speed; cut to length 1 */
    tai_vec3 aim;  /* any length; zero keeps the old direction */
    bool fire;
    bool use; /* takes both hands: a body cannot also fire */
    arena_weapon_index weapon;
} arena_controls;

/* What happened to a body in the last tick. */
typedef struct arena_body_events {
    bool fired, died;
    int attacker; /* who dealt the worst wound, or ARENA_NOBODY */
    int worst_wound;
} arena_body_events;

typedef struct arena_body {
    bool present; /* false for an empty slot */
    bool alive;
    bool passive;  /* it never fires or uses anything, so it is not given a bomb */
    tai_team team; /* TAI_TEAM_NONE for a spectator, who is never alive */
    tai_vec3 position, velocity, facing;
    int health, rockets;
    arena_weapon_index weapon;
    uint32_t ready_ms; /* when it can fire again or, if dead, respawn */
    int kills, deaths;
    arena_controls controls;
    arena_body_events events;
    char name[TAI_NAME_SIZE];
} arena_body;

typedef struct arena_team {
    int score;
    int64_t merit; /* for the mode's tie-break; more is better */
    bool won_the_tie;
    int kills;                   /* of enemies */
    int64_t damage, team_damage; /* dealt to enemies, and to teammates */
} arena_team;

typedef struct arena_objective {
    char name[TAI_NAME_SIZE];
    tai_objective_kind kind;
    uint8_t priority;
    tai_team owner;
    tai_team taker; /* domination: who has stood on it alone for used_ms */
    bool disabled;
    float progress; /* from 0 to 1 */
    tai_vec3 home, position;
    float radius;
    tai_carry_state state;
    int carrier, worker;
    tai_team secret_from;     /* the team that is not shown where it is, if any */
    uint32_t due_ms, used_ms; /* timers for the mode's own use */
} arena_objective;

typedef struct arena_pickup {
    tai_item_kind kind;
    tai_vec3 position;
    uint32_t back_ms; /* it is there from this time on */
} arena_pickup;

typedef struct arena_rocket {
    tai_vec3 position, direction;
    float range_left;
    int owner;
} arena_rocket;

/* Where a team appears: its marked tiles, then the floor nearest to them, for when those are full.
 */
typedef struct arena_spawns {
    int *tiles;
    int marked, count;
} arena_spawns;

typedef enum arena_round_phase {
    ARENA_NO_ROUNDS,     /* in a mode whose players respawn */
    ARENA_ROUND_LIVE,    /* the round's clock runs */
    ARENA_ROUND_PLANTED, /* the bomb's clock runs */
    ARENA_ROUND_OVER     /* the pause before the next */
} arena_round_phase;

typedef struct arena_rounds {
    arena_round_phase phase;
    uint32_t due_ms; /* when the phase's clock runs out */
    tai_team attackers;
    int played[ARENA_TEAMS];    /* how many each team has finished as the attackers */
    uint32_t round_ms, fuse_ms; /* the two clocks' lengths */
} arena_rounds;

typedef struct arena_mode arena_mode;
typedef struct arena_body_grid arena_body_grid;

typedef struct arena_game_def {
    const arena_map *map; /* borrowed */
    const arena_mode *mode;
    uint64_t seed;
    uint32_t limit_ms;
    int slots; /* the most bodies at once */
    arena_listener listener;
} arena_game_def;

typedef struct arena_game {
    const arena_map *map;
    const arena_mode *mode;
    arena_listener listener;
    tai_random random;
    uint32_t time_ms, limit_ms;
    bool restarted; /* in the last tick */
    uint64_t hash;  /* of the state after every tick so far */

    arena_body *bodies;
    int slots;
    arena_body_grid *grid;
    arena_rocket *rockets;
    int rocket_count;
    arena_rocket ball_flight; /* over when it has no range left */
    arena_pickup *pickups;
    int pickup_count;
    arena_objective objectives[ARENA_MAX_OBJECTIVES];
    int objective_count;
    arena_team teams[ARENA_TEAMS];
    arena_spawns spawns[ARENA_TEAMS];
    uint32_t spawning_ends_ms; /* nobody spawns later than this */
    arena_rounds rounds;
} arena_game;

/* Fails with TAI_ERR_INPUT if the map does not suit the mode, or TAI_ERR_MEMORY. Free the game
 * either way. Nothing else here allocates. */
tai_status arena_game_init(arena_game *game, const arena_game_def *def, tai_error *error);
void arena_game_free(arena_game *game);

/* Returns the index of a body that spawns in the next tick, or ARENA_NOBODY if the game is full. */
int arena_game_join(arena_game *game, const char *name, tai_team team);
void arena_game_leave(arena_game *game, int body);

/* The body dies in the next tick, by nobody's hand. */
void arena_game_kill(arena_game *game, int body);

void arena_game_tick(arena_game *game);

bool arena_game_is_over(const arena_game *game);

/* What is left of the phase's clock, if the round is in that phase, and otherwise 0. */
static inline uint32_t arena_round_clock_ms(const arena_game *game, arena_round_phase phase)
{
    return game->rounds.phase == phase ? game->rounds.due_ms - game->time_ms : 0;
}

/* Counted from 1. The pause after a round belongs to it. */
static inline int arena_round_number(const arena_game *game)
{
    const arena_rounds *rounds = &game->rounds;
    return rounds->played[TAI_TEAM_RED] + rounds->played[TAI_TEAM_BLUE] +
           (rounds->phase != ARENA_ROUND_OVER);
}

/* From now on each team spawns where the other did. */
void arena_game_change_ends(arena_game *game);

/* Begins a round: the pickups come back, and everyone spawns afresh in the next tick. */
void arena_game_restart(arena_game *game);

/* Tells the listener, at the present time. */
void arena_game_announce(const arena_game *game, arena_event_kind kind, tai_team team,
                         const char *player, const char *text);

/* Each mode is one file in modes/, declared below and listed in match.c. */
struct arena_mode {
    const char *name;  /* as the core and the command line know it */
    const char *title; /* for people */
    uint32_t extra_respawn_ms;
    bool teamless; /* each plays for itself, and spawns anywhere; a team only names a roster */
    bool starts_at_bases; /* a team spawns together round its base, if it has one */
    bool needs_breadth;   /* a generated map must be broad, as well as long */
    /* What the team with more merit did, for which it gets a point if the match ends level.
     * NULL: such a match is a draw. */
    const char *tie_break;

    /* Adds the objectives, or fails with TAI_ERR_INPUT if the map lacks them. May be NULL. */
    tai_status (*set_up)(arena_game *game, tai_error *error);
    /* Ends each tick: moves the objectives and keeps the score. */
    void (*tick)(arena_game *game);
    /* The body has died or is leaving. May be NULL. */
    void (*lose_body)(arena_game *game, int body);
    /* NULL: the match ends when its time is up. */
    bool (*is_over)(const arena_game *game);
};

extern const arena_mode arena_mode_ctf;
extern const arena_mode arena_mode_tdm;
extern const arena_mode arena_mode_dom;
extern const arena_mode arena_mode_br;
extern const arena_mode arena_mode_assault;
extern const arena_mode arena_mode_bomb;
extern const arena_mode arena_mode_ffa;

/* A body is its own ally. */
static inline bool arena_are_allies(const arena_game *game, const arena_body *one,
                                    const arena_body *other)
{
    return game->mode->teamless ? one == other : one->team == other->team;
}

/* The player who comes after `last` by kills, and then by fewer deaths; the first if that is NULL,
 * and NULL at the end. */
const arena_body *arena_next_by_rank(const arena_game *game, const arena_body *last);

/* The one with more kills than any other, or NULL. */
const arena_body *arena_leader(const arena_game *game);

/* Above a rocket's longest flight divided by the time between shots. */
enum { ARENA_ROCKETS_IN_FLIGHT = 4 };

typedef struct arena_weapon {
    tai_weapon_def traits;
    int damage; /* of a direct hit; splash falls from this to nothing at its radius */
    uint32_t reload_ms;
} arena_weapon;

extern const arena_weapon arena_weapons[ARENA_WEAPONS];

/* A unit vector that strays from `direction` by up to `spread` a tile. */
tai_vec3 arena_scatter(tai_random *random, tai_vec3 direction, float spread);

/* Bodies cannot overlap, so no more than this fit within 3 tiles of a point. */
enum { ARENA_MAX_NEARBY = 72 };

typedef struct arena_nearby {
    int count;
    int bodies[ARENA_MAX_NEARBY];
} arena_nearby;

/* Call after bodies have moved. */
void arena_body_grid_rebuild(arena_game *game);

/* The bodies whose centres are within `radius`, which is at most 3, of `centre`. */
void arena_bodies_near(const arena_game *game, tai_vec3 centre, float radius, arena_nearby *nearby);

typedef bool arena_wants(const arena_body *body, const void *thing);

/* Of the bodies in reach of a thing at `place` that want it, the nearest; ties are drawn by lot.
 * ARENA_NOBODY if there is none. */
int arena_nearest_claimant(arena_game *game, tai_vec3 place, arena_wants *wants, const void *thing);

enum {
    ARENA_PICKUP_RESPAWN_MS = 15000,
    ARENA_HEALTH_PER_PACK = 50,
    ARENA_ROCKETS_PER_PACK = 8 /* also the most that a body carries */
};

static inline bool arena_pickup_present(const arena_game *game, const arena_pickup *pickup)
{
    return game->time_ms >= pickup->back_ms;
}

/* Appends an objective at home on `tile`. There is room. */
arena_objective *arena_objective_add(arena_game *game, const char *name, tai_objective_kind kind,
                                     tai_team owner, int tile);

/* Appends a neutral objective on the one tile written as `symbol`, or fails with TAI_ERR_INPUT. */
tai_status arena_objective_add_marked(arena_game *game, const char *name, tai_objective_kind kind,
                                      char symbol, tai_error *error);

/* Appends "red NOUN" and "blue NOUN" on the bases, or fails with TAI_ERR_INPUT. */
tai_status arena_objective_add_bases(arena_game *game, const char *noun, tai_objective_kind kind,
                                     tai_error *error);

void arena_objective_send_home(arena_objective *objective);

/* Tells the listener that the body did `deed` to the objective: "takes the", say. */
void arena_objective_announce(const arena_game *game, arena_event_kind kind, int body,
                              const char *deed, const arena_objective *objective);

#endif
