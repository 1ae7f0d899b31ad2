/* The rules of Robocode Tank Royale as pure functions. The numbers are the game's own, from its
 * server's `rules` package. Angles are degrees: 0 is east, y is up, and positive turns go left.
 * Speeds are units a turn, and negative in reverse. */
#ifndef TANKROYALE_RULES_H
#define TANKROYALE_RULES_H

#if defined(__GNUC__)
#define TRB_API __attribute__((visibility("default")))
#else
#define TRB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TRB_TANK_RADIUS 18.0
#define TRB_RADAR_RANGE 1200.0
#define TRB_MAX_SPEED 8.0
#define TRB_ACCELERATION 1.0
#define TRB_DECELERATION (-2.0)
#define TRB_MAX_TURN_RATE 10.0
#define TRB_MAX_GUN_TURN_RATE 20.0
#define TRB_MAX_RADAR_TURN_RATE 45.0
#define TRB_MIN_FIREPOWER 0.1
#define TRB_MAX_FIREPOWER 3.0
#define TRB_MIN_BULLET_SPEED 11.0
#define TRB_MAX_BULLET_SPEED 19.7
#define TRB_STARTING_GUN_HEAT 3.0
#define TRB_RAM_DAMAGE 0.6     /* to each tank */
#define TRB_INACTIVITY_ZAP 0.1 /* energy a turn */

#define TRB_GAME_CLASSIC "classic"
#define TRB_GAME_MELEE "melee"
#define TRB_GAME_ONE_VS_ONE "1v1"
#define TRB_GAME_TWIN_DUEL "twinduel"

/* The same angle in [0, 360), and in [-180, 180). */
TRB_API double trb_absolute_angle(double degrees);
TRB_API double trb_relative_angle(double degrees);

/* The shorter turn from one direction to another, in [-180, 180). */
TRB_API double trb_bearing(double from, double to);

/* The direction from one point to another, in [0, 360). */
TRB_API double trb_direction_to(double from_x, double from_y, double to_x, double to_y);

/* A shot's speed, its damage, and the heat that it adds. `firepower` is held to the legal range
 * first. */
TRB_API double trb_bullet_speed(double firepower);
TRB_API double trb_bullet_damage(double firepower);
TRB_API double trb_gun_heat(double firepower);

/* How far the body can turn in a turn that it drives at `speed`. */
TRB_API double trb_max_turn_rate(double speed);

/* The energy lost by hitting a wall at `speed`. */
TRB_API double trb_wall_damage(double speed);

/* The speed that the server gives next. A target of exactly 0 stops a tank at once, and a target
 * of the other sign gives |speed| / 2 - 1 in the old direction. */
TRB_API double trb_next_speed(double speed, double target_speed);

/* The target speed that covers `distance` soonest and stops there, braking by 2 a turn. */
TRB_API double trb_speed_for_distance(double speed, double distance, double max_speed);

/* How far a tank rolls while it brakes by 2 a turn. Never negative. */
TRB_API double trb_braking_distance(double speed);

#ifdef __cplusplus
}
#endif

#endif
