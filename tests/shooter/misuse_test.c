/* Every call with bad arguments: each says why, and changes nothing. */
#include "shooter/yard.h"

#include <limits.h>
#include <string.h>

#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})

static tai_error error;

TestSuite(misuse, .init = yard_prepare, .fini = yard_close);

#define REFUSES(cause, call)                                                                       \
    do {                                                                                           \
        error = (tai_error){0};                                                                    \
        cr_expect_eq(call, TAI_ERR_ARGUMENT, "%s", #call);                                         \
        cr_expect_not_null(strstr(error.message, cause), "%s: %s", #call, error.message);          \
    } while (false)

/* For a call that has no tai_error. It is made twice, and must print once. */
#define PRINTS(cause, function, ...)                                                               \
    do {                                                                                           \
        start();                                                                                   \
        cr_expect_eq(function(yard.shooter, __VA_ARGS__), TAI_ERR_ARGUMENT, #function);            \
        cr_expect_eq(function(yard.shooter, __VA_ARGS__), TAI_ERR_ARGUMENT, #function);            \
        cr_expect(strstr(yard.output, #function ": ") && strstr(yard.output, cause) &&             \
                      strchr(yard.output, '\n')[1] == '\0',                                        \
                  #function ": %s", yard.output);                                                  \
    } while (false)

static void start(void)
{
    yard_prepare();
    yard_open("ctf");
    yard_add_bot(tai_vec(0, 0, 0));
    yard_add_human(ENEMY, BLUE, tai_vec(5, 0, 0));
}

static tai_status create(void)
{
    const tai_status status = tai_shooter_create(&yard.def, &yard.shooter, &error);
    cr_expect_null(yard.shooter);
    yard_prepare();
    return status;
}

Test(misuse, a_flawed_def_is_refused)
{
    tai_shooter_destroy(NULL);
    REFUSES("no size", tai_shooter_create(NULL, &yard.shooter, &error));
    REFUSES("no size", (yard.def.size = 0, create()));
    REFUSES("`world`", (yard.world.size = 0, create()));
    REFUSES("max_players", (yard.world.max_players = 0, create()));
    REFUSES("`physics`", (yard.def.physics = NULL, create()));
    REFUSES("gravity", (yard.physics.gravity = NAN, create()));
    REFUSES("radius", (yard.physics.radius = -1, create()));
    REFUSES("`game`", (yard.def.game = NULL, create()));
    REFUSES("trace", (yard.game.trace = NULL, create()));
    REFUSES("add_bot", (yard.def.add_bot = NULL, create()));
    REFUSES("remove_bot", (yard.def.remove_bot = NULL, create()));
    REFUSES("chest_share", (yard.def.chest_share = 2, create()));
    REFUSES("muzzle_drop", (yard.def.muzzle_drop = NAN, create()));
}

Test(misuse, flawed_weapons_are_refused)
{
    start();
    const tai_weapon_def *fine = SIZED(tai_weapon_def, .max_range = 1);
    tai_shooter *bots = yard.shooter;
    REFUSES("index", tai_shooter_set_weapon(bots, TAI_MAX_WEAPONS, fine, NULL, &error));
    REFUSES("no size", tai_shooter_set_weapon(bots, 0, NULL, NULL, &error));
    REFUSES("no size", tai_shooter_set_weapon(bots, 0, fine, &(tai_shooter_handling){0}, &error));
    const struct {
        const char *cause;
        tai_shooter_handling handling;
    } flaws[] = {{"trigger", {.trigger = (tai_shooter_trigger)9}},
                 {"charge_s", {.charge_s = NAN}},
                 {"loft_degrees", {.loft_degrees = 90}},
                 {"rounds", {.rounds_per_shot = -1}}};
    for (size_t i = 0; i < sizeof flaws / sizeof *flaws; i++) {
        tai_shooter_handling handling = flaws[i].handling;
        handling.size = sizeof handling;
        REFUSES(flaws[i].cause, tai_shooter_set_weapon(bots, 0, fine, &handling, &error));
    }
    cr_expect_not(tai_shooter_wants_weapon(bots, UINT32_MAX));
}

Test(misuse, flawed_parts_of_a_map_are_refused_and_the_first_is_printed)
{
    start();
    tai_shooter *bots = yard.shooter;
    const tai_item_def *medkit = SIZED(tai_item_def, .amount = 1);
    const tai_box *box = &(tai_box){0};
    REFUSES("no size", tai_shooter_add_entity(bots, NULL, &error));
    REFUSES("no size", tai_shooter_add_objective(bots, NULL, NULL, &error));
    REFUSES("finite", tai_shooter_add_objective(
                          bots, SIZED(tai_objective_def, "a", .position.y = NAN), NULL, &error));
    REFUSES("no size", tai_shooter_add_item(bots, NULL, NULL, &error));
    REFUSES("no size", tai_shooter_add_charger(bots, NULL, box, NULL, &error));
    REFUSES("box", tai_shooter_add_charger(bots, medkit, NULL, NULL, &error));
    REFUSES("box", tai_shooter_add_charger(bots, medkit, &(tai_box){.low.z = 1}, NULL, &error));
    REFUSES("health",
            tai_shooter_add_charger(bots, SIZED(tai_item_def, TAI_ITEM_SUPER), box, NULL, &error));
    cr_expect(strstr(yard.output, "ignore some things on yard") &&
                  strchr(yard.output, '\n')[1] == '\0',
              "%s", yard.output);
    for (int i = 0; i <= TAI_MAX_CHARGERS; i++) {
        cr_expect_eq(tai_shooter_add_charger(bots, medkit, box, NULL, NULL),
                     i < TAI_MAX_CHARGERS ? TAI_OK : TAI_ERR_FULL);
    }

    REFUSES("no size", tai_shooter_set_map(bots, "a", "ctf", &(tai_nav3d_physics){0}, &error));
    REFUSES("tag", tai_shooter_set_map(bots, "a", "tag", NULL, &error));
    REFUSES("", tai_shooter_set_map(bots, NULL, NULL, NULL, &error));
    REFUSES("no map", tai_shooter_add_item(bots, medkit, NULL, &error));
    tai_shooter_survey(bots, UINT32_MAX);
    tai_shooter_restart(bots);
    YARD_KEEP(500, tai_length(yard.inputs[BOT].wish) == 0);
}

Test(misuse, flawed_players_are_refused)
{
    start();
    tai_shooter *bots = yard.shooter;
    const tai_player_def *anna = SIZED(tai_player_def, .name = "Anna");
    REFUSES("slot is 6", tai_shooter_set_player(bots, YARD_SLOTS, anna, &error));
    REFUSES("no size", tai_shooter_set_player(bots, FRIEND, NULL, &error));
    REFUSES("bot of ours", tai_shooter_set_player(bots, BOT, anna, &error));
    REFUSES("bot of ours",
            tai_shooter_set_player(bots, FRIEND, SIZED(tai_player_def, .is_bot = true), &error));
    REFUSES("no name", tai_shooter_set_player(bots, FRIEND, SIZED(tai_player_def, RED), &error));
    REFUSES("team is 2",
            tai_shooter_set_player(bots, ENEMY, SIZED(tai_player_def, TAI_TEAM_GREEN, .name = ""),
                                   &error));
    REFUSES("team is -1", tai_shooter_add_bot(bots, TAI_TEAM_NONE, NULL, &error));
    tai_shooter_set_free_slots(bots, INT_MIN);
    cr_expect_eq(tai_shooter_add_bot(bots, RED, NULL, NULL), TAI_ERR_FULL);
    cr_expect(tai_shooter_player_in(bots, INT_MIN)->team == TAI_TEAM_NONE &&
              tai_shooter_player_in(bots, YARD_SLOTS)->id.bits == 0);
    cr_expect_str_eq(tai_shooter_player_in(bots, BOT)->name, "*nn");
    cr_expect_eq(tai_shooter_slot_of(bots, (tai_player_id){0}), TAI_NO_SLOT);
    cr_expect_gt(tai_shooter_report_refusal(bots, -7, INT_MIN), 0);
    cr_expect_eq(tai_shooter_path_ahead(bots, INT_MAX, NULL, 3), 0);
    cr_expect_eq(tai_shooter_get(bots, NULL), TAI_ERR_ARGUMENT);
}

Test(misuse, calls_about_slots_and_teams_print_their_cause_once)
{
    PRINTS("slot is -1", tai_shooter_report_team, -1, RED);
    PRINTS("team is -1", tai_shooter_report_team, BOT, TAI_TEAM_NONE);
    PRINTS("slot is 6", tai_shooter_report_left, YARD_SLOTS);
    PRINTS("not a bot", tai_shooter_report_kick, ENEMY);
    PRINTS("not a bot", tai_shooter_remove_bot, ENEMY);
    PRINTS("from 0 to 2", tai_shooter_set_bot_teams, 3);
    PRINTS("team is 3", tai_shooter_set_roster, TAI_TEAM_YELLOW, NULL);
    PRINTS("number is -2", tai_shooter_set_team_size, RED, TAI_FILL_OFF);
    PRINTS("number is -1", tai_shooter_limit_team, RED, -1);
}

Test(misuse, reports_print_their_cause_once)
{
    const tai_objective_id none = {0};
    PRINTS("no size", tai_shooter_report_body, BOT, NULL);
    PRINTS("finite", tai_shooter_report_body, BOT, SIZED(tai_shooter_body, true, .feet.z = NAN));
    PRINTS("weapon", tai_shooter_report_body, BOT, SIZED(tai_shooter_body, true, .weapon = 32));
    PRINTS("depth", tai_shooter_report_body, BOT, SIZED(tai_shooter_body, true, .depth = 9));
    PRINTS("slot is -2", tai_shooter_report_kill, BOT, TAI_UNKNOWN_SLOT);
    PRINTS("slot is -3", tai_shooter_report_damage, BOT, -3);
    PRINTS("range", tai_shooter_report_shot, BOT, -1);
    PRINTS("range", tai_shooter_report_noise, BOT, NAN);
    PRINTS("no size", tai_shooter_report_objective, none, NULL);
    PRINTS("slot is -1", tai_shooter_report_objective, none,
           SIZED(tai_shooter_objective, .state = TAI_CARRIED, .carrier = -1));
    PRINTS("no size", tai_shooter_report_match, NULL);
    PRINTS("NULL", tai_shooter_hear, ENEMY, NULL);
    PRINTS("no size", tai_shooter_drive, BOT, NULL);
    PRINTS("not a bot", tai_shooter_drive, ENEMY, SIZED(tai_shooter_input, .jump = true));
}

Test(misuse, an_empty_slot_or_a_stale_id_is_passed_over_in_silence)
{
    start();
    tai_shooter *bots = yard.shooter;
    tai_shooter_input input = {.size = sizeof input, .fire = true};
    const tai_status outcomes[] = {tai_shooter_report_left(bots, FRIEND),
                                   tai_shooter_report_body(bots, FRIEND, &yard.bodies[BOT]),
                                   tai_shooter_report_noise(bots, FRIEND, 1),
                                   tai_shooter_report_kill(bots, FRIEND, BOT),
                                   tai_shooter_drive(bots, FRIEND, &input),
                                   tai_shooter_report_item(bots, (tai_item_id){77}, true),
                                   tai_shooter_report_objective(bots, (tai_objective_id){77},
                                                                SIZED(tai_shooter_objective, RED))};
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++) {
        cr_expect_eq(outcomes[i], TAI_ERR_STALE_ID, "call %zu", i);
    }
    cr_expect(!input.fire && yard.output[0] == '\0');
}

static int add_bot_nowhere(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    (void)user, (void)team;
    memset(name, 'x', TAI_NAME_SIZE);
    return YARD_SLOTS;
}

Test(misuse, a_bot_that_is_put_in_no_slot_is_refused)
{
    yard.def.add_bot = add_bot_nowhere;
    yard_open("tdm");
    cr_expect_eq(tai_shooter_add_bot(yard.shooter, RED, NULL, NULL), TAI_ERR_REFUSED);
    cr_expect_not_null(strstr(yard.output, "add_bot returned slot 6"), "%s", yard.output);
}
