/* How one tank fights: news goes in, and a turn's controls come out. There is no I/O. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_CRAFT_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_CRAFT_H

#include "hosts/tankroyale/team/craft/driver.h"
#include "hosts/tankroyale/team/craft/parry.h"

enum {
    TANK_FULL_SKILL = 4,  /* a roster's default */
    TANK_SWEEP_TURNS = 10 /* for the radar to go round, and teammates to hear of it */
};

/* What the server tells a tank in one turn. */
typedef struct tank_senses {
    tank_news news;
    tank_barrel barrel;
    float radar;
    int enemies_left;
    uint64_t deaths; /* a bit for each id, from servers that tell */
} tank_senses;

/* Each part turns relative to the one that carries it. */
typedef struct tank_controls {
    tank_steering steering;
    float gun_turn, radar_turn;
    float power; /* 0: it does not fire */
} tank_controls;

/* Two megabytes, which point into themselves: do not copy one. */
typedef struct tank_craft {
    tank_tracker tracker;
    tank_waves waves;
    tank_driver driver;
    tank_gun gun;
    tank_parry parry;
} tank_craft;

/* What is learned lasts for the battle. Below full skill, it aims worse and dodges later, and never
 * parries. */
void tank_craft_start_battle(tank_craft *craft, uint64_t seed, int skill, bool may_parry);
void tank_craft_start_round(tank_craft *craft, const tank_setup *setup);

/* Takes in the turn, and the teammates' news of the turn before. */
void tank_craft_observe(tank_craft *craft, const tank_senses *senses, const tank_news *const *heard,
                        int heard_count);

/* It fires only at the duty's target. */
tank_controls tank_craft_act(tank_craft *craft, const tank_senses *senses, tank_duty duty);

#endif
