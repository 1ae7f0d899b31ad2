/* Whole bots for a 3D shooter: they join, find their way, fight and take orders. This ties a world
 * to its navigation, and is all that such a game needs. See docs/shooter.md.
 *
 * A game creates one shooter and describes its weapons. For each map it calls tai_shooter_set_map,
 * and adds the spawn points, objectives and items. Then in every frame it
 *   1. reports who is in each slot, each body, and what has happened,
 *   2. calls tai_shooter_step, in which bots come, go and talk,
 *   3. calls tai_shooter_drive for each bot, and carries out the input.
 *
 * The conventions of teamai.h hold, and these too:
 *   - A player is known by its slot: the game's own index, from 0 to below the world's max_players.
 *   - Points and directions are in the game's own units and axes. Only those that go to or come
 *     from tai_shooter_world need tai_nav3d_to_world and tai_nav3d_from_world.
 *   - Memory comes from the world's allocator, and only for a new shooter or a map and its survey.
 *     No file is opened.
 *   - A slot that the game does not have gives TAI_ERR_ARGUMENT, and an empty one TAI_ERR_STALE_ID.
 *   - A call that has no `tai_error` says through `print` why it gave TAI_ERR_ARGUMENT, the first
 *     time on each map, unless it takes a const shooter.
 *   - In a mode without teams, such as "ffa", all who play are on TAI_TEAM_RED, whichever team the
 *     game reports. Red's roster and size are then those of the whole game.
 *   - A tai_shooter, and the place for a new one, must never be NULL. */
#ifndef TEAMAI_SHOOTER_H
#define TEAMAI_SHOOTER_H

#include "teamai/nav3d.h"
#include "teamai/teamai.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tai_shooter tai_shooter;

enum {
    TAI_NO_SLOT = -1,
    TAI_UNKNOWN_SLOT = -2 /* for tai_shooter_report_damage */
};

/* Views */

/* In degrees, and in the world's axes. Yaw 0 looks along +x, and grows to the left. As in id Tech,
 * a positive pitch looks down. */
typedef struct tai_view {
    float pitch, yaw;
} tai_view;

/* These give the same bits under every C library. What is not finite counts as zero. */
TAI_API tai_view tai_view_along(tai_vec3 direction);
TAI_API tai_vec3 tai_view_direction(tai_view view);

/* Starting */

typedef struct tai_shooter_def {
    uint32_t size;
    /* The seed, allocator, numbers of teams and slots, and so on, from tai_world_def_init; NULL for
     * the defaults. Its space, run_speed, body_radius and callbacks are not read. */
    const tai_world_def *world;
    const tai_nav3d_physics *physics; /* start from tai_nav3d_physics_init */
    const tai_nav3d_game *game;       /* the hull trace, and which way is up */

    /* Each gets `user`. Only the first two are needed. The first three may make the calls that
     * report, and those that take a const shooter. */
    void *user;
    /* Puts a bot in the game, and returns its slot, or TAI_NO_SLOT to refuse. It may change `name`
     * to what the game will show. The slot is the bot's once this has returned. */
    int (*add_bot)(void *user, tai_team team, char name[TAI_NAME_SIZE]);
    void (*remove_bot)(void *user, int slot);
    void (*say)(void *user, int slot, const char *line); /* in team chat; it is text, no command */
    void (*print)(void *user, const char *line);         /* for the admin */
    void (*map_set)(void *user);                         /* at the end of tai_shooter_set_map */
    /* True if nothing hides `to` from `from`. NULL: a point is traced. */
    bool (*line_clear)(void *user, tai_vec3 from, tai_vec3 to);
    /* Where surveys are kept, as in tai_nav3d_def. NULL: each map is surveyed every time. */
    size_t (*load_cache)(void *user, const char *name, void *bytes, size_t capacity);
    tai_status (*save_cache)(void *user, const char *name, const void *bytes, size_t size,
                             tai_error *error);

    uint32_t chat_gap_ms; /* between a bot's lines, to pass the game's flood protection */
    /* How far below the eye shots begin. */
    float muzzle_drop;
    /* Where others aim at a body, as a share of its height. 0: its middle. */
    float chest_share;
    /* How far above the eye a head's middle is. 0: a hit does the same harm anywhere. */
    float head_rise;
    /* A shot leaves after the frame's move, and not before it. */
    bool fires_after_moving;
    /* Lost health stays lost for the round: bots refuse drops that would kill, and never `suicide`.
     */
    bool one_life;
    /* The same seed is to give the same match: the first step on a map surveys all of it. */
    bool repeatable;
    /* Steps do not survey, since the game does when it has time to spare: see tai_shooter_survey.
     */
    bool game_surveys;

    /* Where the spots that players name are kept, as surveys are, but for good: one short text for
     * each map. `name` is safe as a file's. NULL: they last as long as the shooter. */
    size_t (*load_spots)(void *user, const char *name, void *bytes, size_t capacity);
    tai_status (*save_spots)(void *user, const char *name, const void *bytes, size_t size,
                             tai_error *error);

    /* Where an admin's corrections to a map's links are read from, as spots are. */
    size_t (*load_links)(void *user, const char *name, void *bytes, size_t capacity);
    /* The CPU time of the game's thread, in microseconds. With it, the survey takes the time that
     * each frame has to spare. NULL: it makes a fixed number of traces. */
    uint64_t (*cpu_us)(void *user);
} tai_shooter_def;

/* Bots will fill every team to its roster's size, which is 4 by default. Fails with
 * TAI_ERR_ARGUMENT or TAI_ERR_MEMORY, and leaves `*shooter` NULL. */
TAI_API tai_status tai_shooter_create(const tai_shooter_def *def, tai_shooter **shooter,
                                      tai_error *error);

/* Of the callbacks it calls only `save_cache`, with what bots have learned. NULL is allowed. */
TAI_API void tai_shooter_destroy(tai_shooter *shooter);

/* For what this header leaves to the core: dummies, added modes, drop rules, the shop, things,
 * blindness, debug drawing. Do not set its map or fill, add or remove its players, step it or take
 * its events. */
TAI_API tai_world *tai_shooter_world(const tai_shooter *shooter);

/* From now on the shooter makes every call that the recorder needs, but for the first and the last.
 * It borrows the recorder, which must be of its world, until this is called again. NULL is allowed.
 */
TAI_API void tai_shooter_set_recorder(tai_shooter *shooter, tai_recorder *recorder);

/* Weapons */

typedef enum tai_shooter_trigger {
    TAI_TRIGGER_HOLD,
    TAI_TRIGGER_TAP,   /* it must be let go between shots */
    TAI_TRIGGER_CHARGE /* it is held for charge_s, and fires as it is let go */
} tai_shooter_trigger;

/* How a weapon is worked. With all zero, it fires while the trigger is held, and never runs out. */
typedef struct tai_shooter_handling {
    uint32_t size;
    tai_shooter_trigger trigger;
    float charge_s;
    int rounds_per_shot; /* 0: it needs no ammunition */
    int plenty;          /* with fewer rounds than this, more are worth fetching */
    float
        loft_degrees; /* how far above the view the shot goes; less for a grenade thrown steeply */
    bool guided;      /* its missile flies to wherever the shooter looks */
    bool dry_only;    /* it fails while the body's `depth` is over the head */
} tai_shooter_handling;

/* As tai_world_set_weapon, at any time. A gun with two ways to fire is two weapons. `handling` may
 * be NULL. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_shooter_set_weapon(tai_shooter *shooter, int index,
                                          const tai_weapon_def *weapon,
                                          const tai_shooter_handling *handling, tai_error *error);

/* For a game with a shop: would a bot that carries these weapons, a bit for each, want a better? */
TAI_API bool tai_shooter_wants_weapon(const tai_shooter *shooter, uint32_t carried);

/* Maps */

/* As tai_world_set_map: players stay in their slots, dead until reported. `physics` is for this map
 * alone; NULL for the def's. After TAI_ERR_ARGUMENT or TAI_ERR_MEMORY there is no map, and bots
 * stand still. */
TAI_API tai_status tai_shooter_set_map(tai_shooter *shooter, const char *name, const char *mode,
                                       const tai_nav3d_physics *physics, tai_error *error);

/* Add what a map holds before its first step. Objectives and items may come later too, but the
 * survey then does not reach for them. Each call fails with TAI_ERR_ARGUMENT, TAI_ERR_FULL or
 * TAI_ERR_MEMORY. The first of each kind on a map is also printed, so a game may pass over them. */

/* A spawn point, of which a map needs one, or a door, lift, jump pad and so on. */
TAI_API tai_status tai_shooter_add_entity(tai_shooter *shooter, const tai_nav3d_entity *entity,
                                          tai_error *error);

/* The position of either is where the centre of a body that touches it would be, or a little less.
 */
TAI_API tai_status tai_shooter_add_objective(tai_shooter *shooter, const tai_objective_def *def,
                                             tai_objective_id *id, tai_error *error);
TAI_API tai_status tai_shooter_add_item(tai_shooter *shooter, const tai_item_def *def,
                                        tai_item_id *id, tai_error *error);

/* An item in `box` that gives health or armour for as long as a player beside it holds the use key.
 * The def's position is not read. A map holds up to TAI_MAX_CHARGERS. */
enum { TAI_MAX_CHARGERS = 64 };
TAI_API tai_status tai_shooter_add_charger(tai_shooter *shooter, const tai_item_def *def,
                                           const tai_box *box, tai_item_id *id, tai_error *error);

/* A new round on the same map. Orders, objectives, items and the survey stay. */
TAI_API void tai_shooter_restart(tai_shooter *shooter);

/* Who plays */

typedef struct tai_shooter_player {
    uint32_t size;
    tai_player_id id;         /* in the world; none if the slot is empty */
    tai_team team;            /* TAI_TEAM_NONE if it is empty */
    bool is_bot;              /* of ours */
    char name[TAI_NAME_SIZE]; /* as the game shows it */
} tai_shooter_player;

/* Never NULL: a slot that the game does not have is empty. It stays up to date for as long as the
 * shooter lasts. */
TAI_API const tai_shooter_player *tai_shooter_player_in(const tai_shooter *shooter, int slot);

/* Or TAI_NO_SLOT. */
TAI_API int tai_shooter_slot_of(const tai_shooter *shooter, tai_player_id id);

/* A human, or another program's bot, is in the slot. Call it again when the name or team changes,
 * or in every frame. Fails with TAI_ERR_ARGUMENT, also if `is_bot` is set or the slot holds a bot
 * of ours, or with TAI_ERR_FULL. */
TAI_API tai_status tai_shooter_set_player(tai_shooter *shooter, int slot, const tai_player_def *def,
                                          tai_error *error);

/* The game has put the slot's player on that team. If it moves a bot of ours, the bot stays there,
 * and both teams keep their new sizes until the map ends or they are set again. */
TAI_API tai_status tai_shooter_report_team(tai_shooter *shooter, int slot, tai_team team);

/* Whoever was in the slot has left. A bot is replaced at once. */
TAI_API tai_status tai_shooter_report_left(tai_shooter *shooter, int slot);

/* The same for a bot that the game itself threw out. Fill pauses, for longer each time. */
TAI_API tai_status tai_shooter_report_kick(tai_shooter *shooter, int slot);

/* The game has kept the slot's bot off its team `count` times in a row. Returns how long the bot
 * should wait, in milliseconds, before it asks again. */
TAI_API uint32_t tai_shooter_report_refusal(tai_shooter *shooter, int slot, int count);

/* How many more bots the game could take now; below 0 if some must go. A game that never calls this
 * can take one in each empty slot. */
TAI_API void tai_shooter_set_free_slots(tai_shooter *shooter, int count);

/* Bots play for the first `count` teams: at first, all of the world's. */
TAI_API tai_status tai_shooter_set_bot_teams(tai_shooter *shooter, int count);

/* As tai_team_set_roster. */
TAI_API tai_status tai_shooter_set_roster(tai_shooter *shooter, tai_team team,
                                          const tai_roster *roster);

/* Keeps `size` players on the team, humans included, or as many as TAI_FILL_ROSTER says. */
TAI_API tai_status tai_shooter_set_team_size(tai_shooter *shooter, tai_team team, int size);

/* On this map, the team has room for no more than `limit` players, whatever its size. */
TAI_API tai_status tai_shooter_limit_team(tai_shooter *shooter, tai_team team, int limit);

/* Adds a bot now; with a NULL `name`, the roster's next. Make its team one larger too, or fill
 * takes a bot away again. Fails as tai_player_add does, or with TAI_ERR_REFUSED if the game does.
 */
TAI_API tai_status tai_shooter_add_bot(tai_shooter *shooter, tai_team team, const char *name,
                                       tai_error *error);

/* Takes that bot out now. Make its team one smaller too, or fill adds another. */
TAI_API tai_status tai_shooter_remove_bot(tai_shooter *shooter, int slot);

/* What the game reports. A fact stands until it is reported again. */

typedef struct tai_shooter_body {
    uint32_t size;
    bool alive; /* if not, the rest is not read */
    bool crouched;
    tai_vec3 feet;
    tai_vec3 velocity;
    tai_vec3 facing; /* any length */
    float health, armour;
    int weapon; /* the index of the one in hand */

    /* The rest is read only for our bots. The first six are as in tai_nav3d_body. */
    bool grounded;
    bool jump_held;
    tai_nav3d_liquid liquid;
    tai_nav3d_depth depth;
    uint32_t timers;
    const void *self;
    tai_view recoil;             /* what the game now adds to the view to get a shot's direction */
    uint32_t carried;            /* bit i: weapon i, with or without ammunition */
    int rounds[TAI_MAX_WEAPONS]; /* that each weapon could fire without a reload */
    int spare[TAI_MAX_WEAPONS];  /* that reloads would bring; 0 in a game without them */
    uint32_t reserved;           /* it was padding, so it is never read */

    /* These two are as in tai_nav3d_body. */
    float run_speed;
    bool can_leap;

    bool scoped;

    /* As in tai_player_facts, for anyone. */
    bool may_buy, has_tool;
    int money;

    uint32_t also_reserved;
    float gravity; /* as in tai_nav3d_body */
} tai_shooter_body;

/* For every player, in every frame. */
TAI_API tai_status tai_shooter_report_body(tai_shooter *shooter, int slot,
                                           const tai_shooter_body *body);

/* `killer` is TAI_NO_SLOT, the victim or an empty slot, if no other player did it. */
TAI_API tai_status tai_shooter_report_kill(tai_shooter *shooter, int victim, int killer);

/* If the game does not say who it was, give TAI_UNKNOWN_SLOT. The victim then suspects an enemy in
 * sight who has just shot its way. With TAI_NO_SLOT, the map did it. */
TAI_API tai_status tai_shooter_report_damage(tai_shooter *shooter, int victim, int attacker);

/* The player has fired, or made another sound, that can be heard within `range`. */
TAI_API tai_status tai_shooter_report_shot(tai_shooter *shooter, int slot, float range);
TAI_API tai_status tai_shooter_report_noise(tai_shooter *shooter, int slot, float range);

/* As tai_objective_facts. */
typedef struct tai_shooter_objective {
    uint32_t size;
    tai_team owner; /* give it in every report: 0 is red, and TAI_TEAM_NONE is neutral */
    bool disabled;
    tai_carry_state state;
    int carrier;       /* its slot; read only while the objective is carried */
    tai_vec3 position; /* read only away from home */
    float progress;
    float heard_within;
} tai_shooter_objective;

TAI_API tai_status tai_shooter_report_objective(tai_shooter *shooter, tai_objective_id id,
                                                const tai_shooter_objective *facts);

TAI_API tai_status tai_shooter_report_item(tai_shooter *shooter, tai_item_id id, bool present);
TAI_API tai_status tai_shooter_report_match(tai_shooter *shooter, const tai_match_facts *facts);

/* A line of the player's team chat. It acts and fails as tai_player_say does. */
TAI_API tai_status tai_shooter_hear(tai_shooter *shooter, int slot, const char *line);

/* Playing */

/* Surveys a little, steps the world, adds and removes bots, and lets them talk. */
TAI_API void tai_shooter_step(tai_shooter *shooter, uint32_t elapsed_ms);

/* Surveys as tai_nav3d_work does, and prints the start, the end and any failure. */
TAI_API void tai_shooter_survey(tai_shooter *shooter, uint32_t effort);

/* The same, for as long as a frame of that length can spare. */
TAI_API void tai_shooter_survey_in_frame(tai_shooter *shooter, uint32_t frame_us);

/* What a player at the keys would do, for as long as the last step took. */
typedef struct tai_shooter_input {
    uint32_t size;

    /* Where to look, in two forms. A shot from the muzzle along it needs no correction. */
    tai_vec3 look; /* at length 1 */
    tai_view view;
    bool view_taken; /* by the way, for a ladder, ledge or button, and not by the fight */

    /* Where to go, in two forms, at up to length 1 for full speed. It is level unless `swimming`.
     * Then `forward` follows the view's pitch and `up` is straight up, so either may exceed 1. */
    tai_vec3 wish;
    float forward, right, up;
    bool jump;
    bool crouch;
    bool fine, swimming; /* these three are as in tai_nav3d_input */
    float raise;

    int weapon; /* the one to hold */
    bool draw;  /* ask for it now: it is set twice a second until that weapon is in hand */
    bool fire;  /* the trigger is down */
    bool reload;
    bool scope; /* work the scope now: it is set three times a second until `scoped` is as wanted */
    bool use;   /* the key is down, for the door, button or charger that the view points at */
    /* It is at its objective, and looks at it: do whatever plants, defuses, takes or destroys it.
     */
    bool work;
    bool suicide; /* it has been trapped for long, and should respawn */
    /* Drop this now, for a teammate. It is set twice a second until the thing is gone, and only as
     * tai_world_set_drop_rules allows. A weapon has been put away first. */
    tai_drop_kind drop;
    int drop_weapon;
    bool buy; /* buy `ware` now: see shop.h */
    int ware;
    /* Unless it is stowed, the grappling hook takes the place of `weapon`, `draw` and `fire`. */
    tai_nav3d_hook hook;
} tai_shooter_input;

/* Call once after each step for each bot. A dead bot's input is to do nothing, and so is the input
 * after a failure. Fails with TAI_ERR_ARGUMENT if the player is not a bot of ours. */
TAI_API tai_status tai_shooter_drive(tai_shooter *shooter, int slot, tai_shooter_input *input);

/* Looking inside */

/* What decides how large a team is. */
typedef enum tai_shooter_sizing {
    TAI_SIZED_AS_ASKED,
    TAI_SIZED_BY_GAME, /* see tai_shooter_report_team */
    TAI_SIZED_BY_LIMIT
} tai_shooter_sizing;

typedef struct tai_shooter_info {
    uint32_t size;
    int slot_count, free_slots;
    int bot_teams;
    tai_shooter_sizing sizing[TAI_MAX_TEAMS];
    bool surveying; /* rather than reading the cache, or done */
    bool surveyed;
    uint32_t node_count, link_count; /* that it has found so far */
} tai_shooter_info;

TAI_API tai_status tai_shooter_get(const tai_shooter *shooter, tai_shooter_info *info);

/* The sum of the steps. */
TAI_API uint64_t tai_shooter_now_ms(const tai_shooter *shooter);

/* Prints how far the survey has got, and each objective and item that bots know no way to. */
TAI_API void tai_shooter_print_survey(const tai_shooter *shooter);

/* Writes the feet's positions along the path that the slot's bot follows, and returns how many. */
TAI_API int tai_shooter_path_ahead(const tai_shooter *shooter, int slot, tai_vec3 *points,
                                   int capacity);

#ifdef __cplusplus
}
#endif

#endif
