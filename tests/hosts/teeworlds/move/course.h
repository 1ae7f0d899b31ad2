/* A surveyed map with one bot on it, and a stand-in for the server's tick. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_MOVE_COURSE_H
#define TAI_TESTS_HOSTS_TEEWORLDS_MOVE_COURSE_H

#include "base/stuck_meter.h"
#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/sketch.h"

enum { COURSE_QUEUE_TICKS = 64 };

typedef struct course {
    tw_map map;
    tw_physics physics;
    tw_terrain *terrain;
    tw_pilot *pilot;
    tw_body body;
    const tw_body *bystander; /* or NULL */
    bool hunts;               /* the bystander is to be hooked */
    tw_grenade *grenade;      /* or NULL */
    int lead;                 /* ticks that controls take to arrive */
    int tick;
    tw_step queue[COURSE_QUEUE_TICKS];
    int jumps, throws, players_hooked;
    tai_stuck_meter meter;
} course;

/* Skips the test if the game's maps are not installed. */
tw_map map_from_stock(const char *name);

/* Takes over the map, and puts the bot on its first spawn. */
void course_open(course *run, tw_map map, tw_tuning tuning);
void course_sketch(course *run, const char *const *rows);
void course_close(course *run);

/* Where the sketch has its G, with a radius of half a tile. */
tw_goal course_goal(const course *run, bool stay);

/* One tick. Fails the test if the bot dies. */
void course_tick(course *run, const tw_goal *goal);
void course_wait(course *run, const tw_goal *goal, int ticks);

/* Plays until the goal is met, and fails the test if that takes over `seconds`. Returns the ticks
 * taken. */
int course_reach(course *run, const tw_goal *goal, int seconds);

#endif
