/* The game's cross-language cases. Where Java throws, C gives an error code, or for a value that is
 * not known yet, NaN, 0 or NULL. */
#include "common/files.h"
#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/events.h"
#include "hosts/tankroyale/api/mock.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/queue.h"

#include <criterion/criterion.h>

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TestSuite(conformance, .fini = mock_clean);

/* In the order of trb_event_kind. */
static const char *const KINDS[] = {
    "WonRoundEvent",     "SkippedTurnEvent", "TickEvent",          "CustomEvent",
    "TeamMessageEvent",  "BotDeathEvent",    "BulletHitWallEvent", "BulletHitBulletEvent",
    "BulletHitBotEvent", "BulletFiredEvent", "HitByBulletEvent",   "HitWallEvent",
    "HitBotEvent",       "ScannedBotEvent",  "DeathEvent"};

typedef struct named_number {
    const char *name;
    double value;
} named_number;

static trb_bot *bot;
static const cJSON *arguments;
static const char *method;
static cJSON *outcome; /* in the form of the case's `expected` */

static bool is(const char *name)
{
    return strcmp(method, name) == 0;
}

static const char *text(int index)
{
    return cJSON_GetStringValue(cJSON_GetArrayItem(arguments, index));
}

static double number(int index)
{
    return cJSON_GetNumberValue(cJSON_GetArrayItem(arguments, index)); /* NaN for "NaN" too */
}

static trb_event_kind kind_of(const char *name)
{
    const bool wire_name =
        strcmp(name, "BotHitBotEvent") == 0 || strcmp(name, "BotHitWallEvent") == 0;
    size_t kind = 0;
    while (kind < TRB_QUEUED_KINDS &&
           strcmp(KINDS[kind], name + (wire_name ? strlen("Bot") : 0)) != 0) {
        kind++;
    }
    cr_assert_lt(kind, TRB_QUEUED_KINDS, "%s", name);
    return (trb_event_kind)kind;
}

static void give(const char *name, const named_number *table, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(table[i].name, name) == 0 && isnan(table[i].value)) {
            cJSON_AddStringToObject(outcome, "throws", "BotException");
        } else if (strcmp(table[i].name, name) == 0) {
            cJSON_AddNumberToObject(outcome, "returns", table[i].value);
        }
    }
}

static double known_if(bool known)
{
    return known ? 1 : NAN;
}

static void call_function(void)
{
    const trb_state *state = trb_get_state(bot);
    const trb_game *game = trb_get_game(bot);
    const named_number results[] = {
        {"calcBearing", trb_bearing(number(0), number(1))},
        {"normalizeAbsoluteAngle", trb_absolute_angle(number(0))},
        {"normalizeRelativeAngle", trb_relative_angle(number(0))},
        {"calcBulletSpeed", trb_bullet_speed(number(0))},
        {"calcGunHeat", trb_gun_heat(number(0))},
        {"calcMaxTurnRate", trb_max_turn_rate(number(0))},
        {"getNewTargetSpeed", trb_speed_for_distance(number(0), number(1), number(2))},
        {"getDistanceTraveledUntilStop", trb_braking_distance(number(0))},
        {"getEnergy", state->energy},
        {"getX", state->x},
        {"getY", state->y},
        {"getDirection", state->direction},
        {"getGunDirection", state->gun_direction},
        {"getRadarDirection", state->radar_direction},
        {"getSpeed", state->speed},
        {"getGunHeat", state->gun_heat},
        {"getMyId", known_if(game->my_id != 0)},
        {"getVariant", known_if(game->variant != NULL)},
        {"getVersion", known_if(game->server_version != NULL)},
        {"getGameType", known_if(game->type != NULL)},
        {"getArenaWidth", known_if(game->arena_width != 0)},
        {"getArenaHeight", known_if(game->arena_height != 0)},
        {"getEvents", known_if(trb_get_event(bot, 0) != NULL)},
        {"isAdjustGunForBodyTurn", trb_get_option(bot, TRB_ADJUST_GUN_FOR_BODY)},
        {"isAdjustRadarForBodyTurn", trb_get_option(bot, TRB_ADJUST_RADAR_FOR_BODY)},
        {"isAdjustRadarForGunTurn", trb_get_option(bot, TRB_ADJUST_RADAR_FOR_GUN)}};
    give(method, results, sizeof results / sizeof *results);
    if (is("getBulletStates")) {
        cJSON_AddNumberToObject(outcome, "returnsEmpty", trb_get_bullet(bot, 0) == NULL);
    } else if (is("isCritical")) {
        cJSON_AddNumberToObject(outcome, "returns", trb_is_critical(kind_of(text(0))));
    } else if (is("getDefaultPriority")) {
        cJSON_AddNumberToObject(outcome, "returns", trb_get_priority(bot, kind_of(text(0))));
    }
}

static void give_constant(const char *name)
{
    static const named_number NUMBERS[] = {{"MAX_SPEED", TRB_MAX_SPEED},
                                           {"ACCELERATION", TRB_ACCELERATION},
                                           {"DECELERATION", TRB_DECELERATION},
                                           {"MAX_TURN_RATE", TRB_MAX_TURN_RATE},
                                           {"MAX_GUN_TURN_RATE", TRB_MAX_GUN_TURN_RATE},
                                           {"MAX_RADAR_TURN_RATE", TRB_MAX_RADAR_TURN_RATE},
                                           {"INACTIVITY_ZAP", TRB_INACTIVITY_ZAP},
                                           {"RAM_DAMAGE", TRB_RAM_DAMAGE},
                                           {"STARTING_GUN_HEAT", TRB_STARTING_GUN_HEAT}};
    static const char *const TEXTS[][2] = {{"CLASSIC", TRB_GAME_CLASSIC},
                                           {"MELEE", TRB_GAME_MELEE},
                                           {"ONE_VS_ONE", TRB_GAME_ONE_VS_ONE}};
    give(name, NUMBERS, sizeof NUMBERS / sizeof *NUMBERS);
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        if (strcmp(TEXTS[i][0], name) == 0) {
            cJSON_AddStringToObject(outcome, "returns", TEXTS[i][1]);
        }
    }
}

static void call_color(void)
{
    trb_color color = {0};
    const cJSON *parts = cJSON_GetArrayItem(arguments, 0);
    if (is("fromRgb")) {
        color = trb_rgb((uint8_t)number(0), (uint8_t)number(1), (uint8_t)number(2));
    } else if (is("fromRgba")) {
        color = trb_rgba((uint8_t)number(0), (uint8_t)number(1), (uint8_t)number(2),
                         (uint8_t)number(3));
    } else if (is("getColorConstant")) {
        (void)trb_color_parse(text(0), &color, NULL);
    } else {
        color =
            trb_rgb(trb_wire_int(parts, "r"), trb_wire_int(parts, "g"), trb_wire_int(parts, "b"));
    }
    cJSON_AddStringToObject(outcome, "returns", trb_color_to_hex(color).text);
    cJSON_AddNumberToObject(outcome, "r", color.red);
    cJSON_AddNumberToObject(outcome, "g", color.green);
    cJSON_AddNumberToObject(outcome, "b", color.blue);
    cJSON_AddNumberToObject(outcome, "a", color.alpha);
}

/* The outcome is the intent as it would be sent. */
static void call_command(const cJSON *setup)
{
    char tick[256];
    (void)snprintf(tick, sizeof tick, TICK_WITH(1, 1, "'energy':%g,'gunHeat':%g", ""),
                   trb_wire_number(setup, "energy"), trb_wire_number(setup, "gunHeat"));
    mock_feed(GAME_STARTED);
    mock_feed(tick);
    static const char *const LIMITS[] = {"maxTurnRate", "maxGunTurnRate", "maxRadarTurnRate"};
    static const char *const SETTERS[] = {"setTurnRate", "setGunTurnRate", "setRadarTurnRate"};
    trb_status status = TRB_ERR_PROTOCOL;
    for (trb_part part = TRB_BODY; part <= TRB_RADAR; part++) {
        if (is(SETTERS[part])) {
            (void)trb_set_max_turn_rate(bot, part, trb_wire_number(setup, LIMITS[part]));
            status = trb_set_turn_rate(bot, part, number(0));
        }
    }
    if (is("setTargetSpeed")) {
        (void)trb_set_max_speed(bot, trb_wire_number(setup, "maxSpeed"));
        status = trb_set_target_speed(bot, number(0));
    }
    status = is("setFire") ? trb_set_fire(bot, number(0)) : status;
    status = is("setMaxSpeed") ? trb_set_max_speed(bot, number(0)) : status;
    status = is("setMaxTurnRate") ? trb_set_max_turn_rate(bot, TRB_BODY, number(0)) : status;
    cJSON_Delete(outcome);
    outcome = mock_take_intent();
    cJSON_AddNumberToObject(outcome, "returns", status == TRB_OK);
    cJSON_AddNumberToObject(outcome, "maxSpeed", trb_get_intent(bot)->max_speed);
    cJSON_AddNumberToObject(outcome, "maxTurnRate", trb_get_intent(bot)->max_turn_rate[TRB_BODY]);
    if (status == TRB_ERR_ARGUMENT) {
        cJSON_AddStringToObject(outcome, "throws", "IllegalArgumentException");
    }
}

static void make_profile(void)
{
    static const char *const KEYS[] = {"name",        "version",  "authors",
                                       "description", "homepage", "countryCodes"};
    cJSON *file = cJSON_CreateObject();
    for (int i = 0; i < (int)(sizeof KEYS / sizeof *KEYS); i++) {
        cJSON_AddItemToObject(file, KEYS[i],
                              cJSON_Duplicate(cJSON_GetArrayItem(arguments, i), true));
    }
    char *bytes = cJSON_Print(file);
    cJSON_Delete(outcome);
    if (trb_profile_parse(&(trb_def){0}, bytes, strlen(bytes), &outcome, NULL) == TRB_ERR_PROFILE) {
        outcome = cJSON_CreateObject();
        cJSON_AddStringToObject(outcome, "throws", "IllegalArgumentException");
    }
    cJSON_free(bytes);
    cJSON_Delete(file);
}

static void note_dispatch(trb_bot *from, const trb_event *event, void *user)
{
    (void)from, (void)user;
    cJSON_AddItemToArray(cJSON_GetObjectItem(outcome, "dispatchOrder"),
                         cJSON_CreateString(KINDS[event->kind]));
}

static void take_steps(const cJSON *steps)
{
    cJSON_AddArrayToObject(outcome, "dispatchOrder");
    const cJSON *step = NULL;
    cJSON_ArrayForEach(step, steps)
    {
        if (strcmp(trb_wire_text(step, "action"), "dispatchEvents") == 0) {
            trb_battle_take_tick(bot->battle, trb_wire_int(step, "atTurn"), NULL);
            cr_assert(trb_dispatch(bot));
            continue;
        }
        const trb_event event = {.kind = kind_of(trb_wire_text(step, "eventType")),
                                 .turn = trb_wire_int(step, "turnNumber")};
        (void)trb_on(bot, event.kind, note_dispatch);
        for (int i = 0; i == 0 || i < trb_wire_int(step, "repeat"); i++) {
            cr_assert(trb_enqueue(bot, &event));
        }
    }
    int queued = 0;
    while (trb_get_event(bot, queued) != NULL) {
        queued++;
    }
    cJSON_AddNumberToObject(outcome, "queueSize", queued);
}

static bool agree(const cJSON *expected, const cJSON *found)
{
    if (cJSON_IsBool(expected)) {
        return cJSON_GetNumberValue(found) == cJSON_IsTrue(expected);
    }
    return cJSON_IsNumber(expected)
               ? fabs(expected->valuedouble - cJSON_GetNumberValue(found)) < 1e-9
               : cJSON_Compare(expected, found, true);
}

static void run_case(const cJSON *test)
{
    bot = mock_bot(NULL);
    method = trb_wire_text(test, "method");
    arguments = trb_wire_item(test, "args");
    outcome = cJSON_CreateObject();
    if (is("")) {
        take_steps(trb_wire_item(test, "steps"));
    } else if (is("BotInfo")) {
        make_profile();
    } else if (is("getConstant")) {
        give_constant(text(0));
    } else if (is("fromRgb") || is("fromRgba") || is("colorToHex") || is("getColorConstant")) {
        call_color();
    } else if (strncmp(method, "set", strlen("set")) == 0) {
        call_command(trb_wire_item(test, "setup"));
    } else {
        call_function();
    }
    const cJSON *all = trb_wire_item(test, is("") ? "expectAfter" : "expected");
    cr_expect_gt(cJSON_GetArraySize(all), 0);
    const cJSON *expected = NULL;
    cJSON_ArrayForEach(expected, all)
    {
        cr_expect(agree(expected, trb_wire_item(outcome, expected->string)), "%s: %s",
                  trb_wire_text(test, "id"), expected->string);
    }
    cJSON_Delete(outcome);
}

/* The cases are from release 1.1, and 1.4 raised these two. */
static bool is_outdated(const cJSON *test)
{
    const char *subject = cJSON_GetStringValue(trb_wire_first(test, "args"));
    return subject != NULL && (strcmp(subject, "TEAM_MESSAGE_MAX_SIZE") == 0 ||
                               strcmp(subject, "MAX_NUMBER_OF_TEAM_MESSAGES_PER_TURN") == 0);
}

Test(conformance, the_125_cases_that_still_hold_pass)
{
    glob_t files;
    if (glob(TEAMAI_SOURCE_DIR "/../shared/conformance/tankroyale/*.json", 0, NULL, &files) != 0) {
        cr_skip_test("../shared/conformance/tankroyale is absent");
    }
    int count = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *bytes = NULL;
        size_t length = 0;
        cr_assert_eq(read_file(files.gl_pathv[i], 1 << 20, &bytes, &length, NULL), TAI_OK);
        cJSON *suite = cJSON_Parse(bytes);
        const cJSON *test = NULL;
        cJSON_ArrayForEach(test, trb_wire_item(suite, "tests"))
        {
            if (!is_outdated(test)) {
                run_case(test);
                count++;
            }
        }
        cJSON_Delete(suite);
        free(bytes);
    }
    globfree(&files);
    cr_expect_geq(count, 125);
}
