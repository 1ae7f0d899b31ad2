/* The world: one game's teams, players and weapons, and the step that drives them. */
#ifndef TEAMAI_WORLD_H
#define TEAMAI_WORLD_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tai_space {
    TAI_SPACE_3D,
    TAI_SPACE_TOP_DOWN, /* z is always 0 */
    TAI_SPACE_SIDE_ON   /* y is always 0, and players see all round */
} tai_space;

typedef struct tai_world_def {
    uint32_t size;
    uint64_t seed;
    tai_allocator allocator;

    int team_count;     /* 2 (the default) to TAI_MAX_TEAMS */
    int max_players;    /* bots, humans and spectators together; default 64 */
    int max_objectives; /* default 32 */
    int max_items;      /* default 512 */

    tai_space space;
    float run_speed;   /* per second, default 440; scales every distance in the team rules */
    float body_radius; /* default 25 */
    float full_health; /* default 100 */
    float sight_range; /* default 0: as far as run_speed covers in 8 s */
    /* The farthest that a follower stands from a resting leader. Default 0: as far as run_speed
     * covers in 1.14 s. Set it in a game whose screen shows less than that. */
    float formation_radius;
    uint32_t join_gap_ms; /* team fill adds a bot per team this often; default 100; 0: at once */

    /* True if no wall hides `to` from `from`. Bodies do not count. It must not call the library.
     * NULL: there are no walls. */
    bool (*line_clear)(void *user, tai_vec3 from, tai_vec3 to);
    /* The same for a body that walks straight, in a game with pits or water that do not hide.
     * Bots then leave the graph's links only where it allows. NULL: the host keeps them safe. */
    bool (*walk_clear)(void *user, tai_vec3 from, tai_vec3 to);
    void *user;

    /* Manners, for a game in which people watch the bots from close by. Each defaults to 0. */
    float widest_view_degrees; /* caps the field of view, which otherwise grows with skill */
    float hop_chance;          /* of a hop at each turn of a fight, on top of jumpiness */
    float shift_distance;      /* how far a bot steps about while it waits */

    float arrival_radius; /* a dummy this near its point has arrived; default 0: a body's width */

    /* The game finds its bots' way and gets them unstuck. The library then never steps them aside
     * or gives up a task for want of progress: see tai_bot_report_no_way. */
    bool game_walks;

    /* In place of a graph: the seconds that a body needs from one point to another, or a negative
     * number if there is no way. It is asked many times a step, and must not call the library.
     * NULL: straight lines at run_speed. */
    float (*travel_seconds)(void *user, tai_vec3 from, tai_vec3 to);

    float quiet_speed; /* up to which steps make no sound; default 0: there is none */
} tai_world_def;

/* Writes the defaults. Pass sizeof *def. */
TAI_API void tai_world_def_init(tai_world_def *def, size_t size);

/* The new world plays "tdm" on an empty map. Fails with TAI_ERR_ARGUMENT or TAI_ERR_MEMORY. */
TAI_API tai_status tai_world_create(const tai_world_def *def, tai_world **world, tai_error *error);

/* Frees the world. NULL is allowed. */
TAI_API void tai_world_destroy(tai_world *world);

/* The def's, for code that keeps data of its own beside a world. Its `resize` is never NULL. */
TAI_API tai_allocator tai_world_allocator(const tai_world *world);

/* Advances time, fills the teams, and lets every TeamAI, squad and bot act. Never allocates. */
TAI_API void tai_world_step(tai_world *world, uint32_t elapsed_ms);

/* Teams */

/* False in "ffa" and the modes that are like it, where each plays for itself. A team then only says
 * which roster and fill a player counts for: put all who play on TAI_TEAM_RED. */
TAI_API bool tai_world_has_teams(const tai_world *world);

/* Are they one player, or on one team in a mode that has teams? False for a stale id or a
 * spectator. */
TAI_API bool tai_players_are_allies(const tai_world *world, tai_player_id one, tai_player_id other);

/* Configures a team; NULL restores the defaults. The world borrows the roster until the next
 * call for this team, or its own end. Fails with TAI_ERR_ARGUMENT for an unknown team, or a roster
 * that was read for a world with strategies that this one lacks. */
TAI_API tai_status tai_team_set_roster(tai_world *world, tai_team team, const tai_roster *roster);

/* Chooses "adaptive", "classic" or an added strategy, whatever the roster says; NULL leaves it to
 * the roster again. Fails with TAI_ERR_ARGUMENT for an unknown team or name. */
TAI_API tai_status tai_team_set_strategy(tai_world *world, tai_team team, const char *name,
                                         tai_error *error);

enum { TAI_SKILL_ROSTER = -1 };

/* Gives all the team's bots, present and future, a skill from 0 to TAI_MAX_SKILL, whatever the
 * roster says; TAI_SKILL_ROSTER leaves it to the roster again. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_team_set_skill(tai_world *world, tai_team team, int skill);

/* The same for one bot, until it leaves or its team's skill is set. TAI_SKILL_ROSTER makes it like
 * the rest of its team. Fails with TAI_ERR_ARGUMENT or TAI_ERR_STALE_ID. */
TAI_API tai_status tai_bot_set_skill(tai_world *world, tai_player_id bot, int skill);

enum {
    TAI_FILL_OFF = -2, /* the default: the host adds and removes bots itself */
    /* The roster's `size` for the present mode and map. Without teams, that is 0 for all but red.
     */
    TAI_FILL_ROSTER = -1
};

/* Keeps `size` players on the team, humans included, by adding and removing bots in later steps.
 * Each change is an event. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_team_set_fill(tai_world *world, tai_team team, int size);

/* The most bots, over all teams, that the game has room for. Fill shares them out evenly. */
TAI_API void tai_world_set_bot_limit(tai_world *world, int limit);

/* Players */

typedef struct tai_player_def {
    uint32_t size;
    tai_team team;    /* TAI_TEAM_NONE for a spectator; 0 is red */
    bool is_bot;      /* commanded by this world; */
    const char *name; /* NULL for a bot: the roster's next name. Cut to fit TAI_NAME_SIZE */
    /* A bot that this world does not command. It takes a place on its team as a human does, but
     * nobody follows or obeys it. */
    bool is_other_bot;
} tai_player_def;

/* The player is dead until its facts say otherwise. A bot gets its roster entry and joins a
 * squad. Fails with TAI_ERR_ARGUMENT or TAI_ERR_FULL. */
TAI_API tai_status tai_player_add(tai_world *world, const tai_player_def *def, tai_player_id *id,
                                  tai_error *error);

/* Also ends the orders that the player gave. */
TAI_API tai_status tai_player_remove(tai_world *world, tai_player_id id);

/* Also ends the orders that the player gave or was under. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_player_set_team(tai_world *world, tai_player_id id, tai_team team);

/* Passes on a line of team chat. If the whole line is an order, it acts at once and one bot's
 * reply is queued as an event. Returns TAI_ERR_NOT_AN_ORDER for other talk, and TAI_ERR_REFUSED
 * for an impossible order (the reply says why) or, silently, a speaker with no bots to command, as
 * everyone is in a mode without teams. */
TAI_API tai_status tai_player_say(tai_world *world, tai_player_id speaker, const char *line);

/* An order from someone who is not in the game, such as an admin, for whom "hold" means where
 * each bot stands. It stands until dismissed. The answer goes to `reply`, not to the events. Fails
 * as tai_player_say does, or with TAI_ERR_ARGUMENT for an unknown team. */
TAI_API tai_status tai_team_order(tai_world *world, tai_team team, const char *line,
                                  char reply[TAI_TEXT_SIZE]);

/* Weapons */

/* A bot with no weapon rated this or more looks for better. */
#define TAI_GOOD_WEAPON 0.5F

typedef enum tai_grenade_kind {
    TAI_NO_GRENADE,
    TAI_GRENADE_BLAST, /* each of these acts within its splash_radius */
    TAI_GRENADE_FLASH,
    TAI_GRENADE_SMOKE,
    TAI_GRENADE_MINE /* it is laid on the floor, and goes off when anyone crosses it */
} tai_grenade_kind;

typedef struct tai_weapon_def {
    uint32_t size;
    const char *name; /* what a roster's favorite_weapon calls it */
    float rating;     /* 0 to 1 */
    float best_range; /* bots try to fight from here; both are from centre to centre */
    float max_range;  /* and never fire from farther. Within half a second's run, it is melee */
    float projectile_speed; /* per second; 0 if it hits at once */
    float gravity;          /* the projectile's downward acceleration, per second squared */
    float splash_radius;
    float spread; /* the sideways scatter per unit of distance */
    bool sniping;
    /* Firing it throws the objective that its holder carries. Bots never aim it at enemies, and
     * shoot at a goal from within best_range. Report it as a carrier's only weapon. */
    bool throws;
    float min_range; /* as an enemy in sight comes this near, bots draw any other that they have */

    /* What adds to `spread`. Once any weapon has a moving_spread, the game is one of gunplay: see
     * docs/gunplay.md. */
    float moving_spread; /* above steady_speed */
    float steady_speed;
    float burst_spread;    /* for each earlier shot of a burst, */
    float recovery_s;      /* which a pause this long ends */
    float unscoped_spread; /* 0: it has no scope */
    float crouched_share;  /* of the whole, that is left to one who crouches; 0: all of it */

    int holster; /* a player carries only one weapon of each number; 0: any number */

    /* A grenade is thrown when there is a reason to, and is never the gun in hand. It leaves at
     * projectile_speed if thrown level, and faster for each degree above, up to lob_speed. */
    tai_grenade_kind grenade;
    float fuse_s; /* from the throw */
    float lob_gain;
    float lob_speed;
} tai_weapon_def;

/* Describes weapon `index`, from 0 to below TAI_MAX_WEAPONS. A bot holds the best rated of those
 * that reach its target. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_world_set_weapon(tai_world *world, int index, const tai_weapon_def *def,
                                        tai_error *error);

#ifdef __cplusplus
}
#endif

#endif
