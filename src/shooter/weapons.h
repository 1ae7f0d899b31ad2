/* The game's weapons, and how a bot works the one that the core has chosen: drawing it, the
 * trigger, and reloading. */
#ifndef TAI_SHOOTER_WEAPONS_H
#define TAI_SHOOTER_WEAPONS_H

#include "teamai/shooter.h"

typedef struct tai_shooter_weapon {
    float rating, max_range, projectile_speed;
    bool is_grenade;
    bool needs_steady_hand;
    tai_shooter_handling handling;
} tai_shooter_weapon;

/* Zeroed, it has no weapons. */
typedef struct tai_armoury {
    int count; /* one past the highest index that was set */
    tai_shooter_weapon weapons[TAI_MAX_WEAPONS];
} tai_armoury;

/* Also tells the world. Fails as tai_shooter_set_weapon does. */
tai_status tai_armoury_set(tai_armoury *armoury, tai_world *world, int index,
                           const tai_weapon_def *def, const tai_shooter_handling *handling,
                           tai_error *error);

bool tai_armoury_has_good_weapon(const tai_armoury *armoury, uint32_t carried);

/* One bot's. It starts zeroed. */
typedef struct tai_hands {
    int weapon; /* that the bot is working or drawing */
    uint64_t ask_at_ms, drop_at_ms, scope_at_ms, prime_at_ms;
    uint32_t shots;
    int last_weapon, last_rounds; /* as of the last frame */
    bool reloading;
    uint64_t fighting_until_ms, calm_at_ms;
    uint32_t charged_ms;
    bool pressed;
    bool venting;                 /* it lets go of a charge that it has no shot for */
    int fullest[TAI_MAX_WEAPONS]; /* the most rounds that each has been seen to hold */
} tai_hands;

/* Fills in what a living bot's facts say of its weapons. */
void tai_hands_take_stock(tai_hands *hands, const tai_armoury *armoury,
                          const tai_shooter_body *body, tai_player_facts *facts);

/* What the bot wants of its hands for one frame. */
typedef struct tai_hands_wish {
    uint64_t now_ms;
    uint32_t frame_ms;
    int weapon;
    bool fire;
    bool engaged; /* it has a shot at something, even if it may not take it now */
    bool wary;    /* it knows of an enemy, and would rather not be caught reloading */
    bool scope;
} tai_hands_wish;

/* Fills in the input's `weapon`, `draw`, `fire`, `reload` and `scope`. */
void tai_hands_work(tai_hands *hands, const tai_armoury *armoury, const tai_shooter_body *body,
                    tai_hands_wish wish, tai_shooter_input *input);

/* The weapon to hold: the intent's, unless that is to be dropped. Some games let nobody drop what
 * is in hand. */
int tai_hands_choose(const tai_armoury *armoury, const tai_player_facts *facts,
                     const tai_intent *intent);

/* Fills in the input's `drop` and `drop_weapon`. */
void tai_hands_drop(tai_hands *hands, const tai_shooter_body *body, const tai_intent *intent,
                    uint64_t now_ms, tai_shooter_input *input);

/* Has the bot had a shot at something in the last second? */
bool tai_hands_are_fighting(const tai_hands *hands, uint64_t now_ms);

/* The bot has died, and its charge with it. */
void tai_hands_let_go(tai_hands *hands);

#endif
