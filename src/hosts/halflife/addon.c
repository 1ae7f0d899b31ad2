#include "hosts/halflife/addon.h"

#include "base/text.h"
#include "teamai/orders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

hl_addon hl_the_addon;

/* Points each part at those that it uses. */
static void connect_parts(hl_addon *addon)
{
    hl_host *host = &addon->host;
    addon->messages.host = host;
    addon->arsenal.host = host;
    addon->navigation.server = &host->server;

    addon->players.host = host;
    addon->players.arsenal = &addon->arsenal;
    addon->players.shop = &addon->shop;

    addon->shop.host = host;
    addon->shop.arsenal = &addon->arsenal;

    addon->items.host = host;
    addon->things.host = host;

    addon->orders.host = host;
    addon->orders.players = &addon->players;
    addon->orders.messages = &addon->messages;

    addon->objectives.host = host;
    addon->objectives.players = &addon->players;
    addon->objectives.arsenal = &addon->arsenal;

    addon->controller.host = host;
    addon->controller.players = &addon->players;
    addon->controller.arsenal = &addon->arsenal;
    addon->controller.objectives = &addon->objectives;
}

void hl_addon_end_message(hl_addon *addon)
{
    const hl_message *message = hl_messages_end(&addon->messages);
    if (message == NULL) {
        return;
    }
    const int player = hl_slot_numbered(&addon->host, message->numbers[HL_FIELD_PLAYER]);
    if (message->means == HL_MEANS_WEAPON_LIST) {
        hl_arsenal_learn(&addon->arsenal, message);
    } else if (message->means == HL_MEANS_RADIO && hl_is_on_a_team(&addon->host, player)) {
        hl_orders_hear_radio(&addon->orders, player, message->name.text);
    } else if (message->to != TAI_NO_SLOT) {
        hl_inventory_learn(&addon->arsenal.inventories[message->to], message);
    }
    hl_shop_read_message(&addon->shop, message);
    hl_players_read_message(&addon->players, message);
    hl_objectives_read_message(&addon->objectives, message);
}

/* Loading and unloading */

static void print(void *user, const char *line)
{
    const hl_engine *engine = &((const hl_addon *)user)->host.server.engine;
    char text[2 * TAI_MESSAGE_SIZE + 1];
    (void)snprintf(text, sizeof text, "%s\n", line);
    engine->print(text);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the library's */
static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    return hl_players_add_bot(&((hl_addon *)user)->players, team, name);
}

static void remove_bot(void *user, int slot)
{
    hl_players_remove_bot(&((hl_addon *)user)->players, slot);
}

static void say(void *user, int slot, const char *line)
{
    hl_addon *addon = user;
    if (!hl_orders_answer_radio(&addon->orders, slot)) {
        hl_say_to_team(&addon->host, slot, line);
    }
}

/* Copies of the library share nothing but the engine, so the first leaves its mark there. */
static bool claim_server(const hl_engine *engine)
{
    static hl_cvar version = {.name = "teamai_version", .string = TEAMAI_VERSION};
    static bool claimed;
    if (engine->cvar(version.name) == NULL) {
        engine->cvar_register(&version);
        claimed = true;
    }
    return claimed;
}

bool hl_addon_create(hl_addon *addon)
{
    hl_host *host = &addon->host;
    char folder[TAI_PLUGIN_PATH_SIZE] = "";
    host->server.engine.game_folder(folder);
    const tai_plugin_def def = {.size = sizeof def,
                                .name_size = HL_NAME_SIZE,
                                .game = "Half-Life",
                                .command = "teamai",
                                .folder = folder,
                                .user = addon,
                                .print = print};
    connect_parts(addon);
    addon->players.moving_slot = TAI_NO_SLOT;
    if (tai_plugin_create(&def, &host->plugin, NULL) != TAI_OK) {
        print(addon, "teamai: out of memory");
        return false;
    }
    addon->is_second_copy = !claim_server(&host->server.engine);
    if (addon->is_second_copy) {
        tai_plugin_print(host->plugin, "installed twice; this copy adds no bots, so remove one");
        return true;
    }
    host->playing = hl_profile_load(&host->profile, folder, &host->trouble) == TAI_OK;
    if (!host->playing) {
        tai_plugin_print(host->plugin, "%s; no bots until it is fixed and the server restarted",
                         host->trouble.message);
    } else if (host->profile.is_fallback) {
        tai_plugin_print(host->plugin,
                         "there is no profile for the mod in %s, so it is played as Half-Life. If "
                         "bots do not join or fight, describe it in teamai/profile.ini",
                         folder);
    }
    return true;
}

static void report_profile(const hl_addon *addon)
{
    const hl_host *host = &addon->host;
    tai_plugin_print(host->plugin, "the profile is %s", host->profile.source.text);
    for (tai_team team = TAI_TEAM_RED;
         (int)team < addon->players.teams.count && !addon->players.teams.none; team++) {
        tai_plugin_print(host->plugin, "  %s is the game's \"%s\"", tai_team_colour(team),
                         addon->players.teams.names[team].text);
    }
}

static void run_command(void)
{
    hl_host *host = &hl_the_addon.host;
    if (!host->level.begun) {
        tai_plugin_print(host->plugin, "bots are not playing on any map%s%s",
                         host->trouble.status != TAI_OK ? ": " : "", host->trouble.message);
        return;
    }
    const char *line = host->server.engine.args();
    tai_plugin_command(host->plugin, line != NULL ? line : "");
    if (strcasecmp(host->server.engine.argv(1), "status") == 0) {
        report_profile(&hl_the_addon);
    }
}

/* Metamod registers a copy. */
static const hl_cvar *add_cvar(const hl_engine *engine, hl_cvar *variable)
{
    engine->cvar_register(variable);
    return engine->cvar(variable->name);
}

void hl_addon_register(hl_addon *addon)
{
    hl_host *host = &addon->host;
    static hl_cvar quit = {.name = "teamai_quit", .string = "0"};
    static hl_cvar trace = {.name = "teamai_trace", .string = "0"};
    if (addon->is_second_copy) {
        return;
    }
    host->quit = add_cvar(&host->server.engine, &quit);
    host->trace = add_cvar(&host->server.engine, &trace);
    host->server.engine.add_command("teamai", run_command);
}

void hl_addon_destroy(hl_addon *addon)
{
    hl_host *host = &addon->host;
    tai_plugin_destroy(host->plugin);
    host->shooter = NULL;
    host->plugin = NULL;
    host->playing = host->level.begun = false;
}

/* Maps */

enum {
    JOIN_GAP_MS = 200,
    CHAT_GAP_MS = 1100 /* the SDK drops a player's second line within a second */
};

static const float CHEST_SHARE = 0.625F; /* of a body's height */

static tai_status start_shooter(hl_addon *addon, tai_error *error)
{
    hl_host *host = &addon->host;
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.team_count = TAI_MAX_TEAMS;
    world.max_players = HL_MAX_CLIENTS;
    world.max_objectives = HL_MAX_OBJECTIVES;
    world.max_items = HL_MAX_ITEMS;
    world.join_gap_ms = JOIN_GAP_MS;
    world.sight_range = host->profile.mod.sight_range;
    world.quiet_speed = host->profile.mod.quiet_speed;
    const tai_nav3d_physics physics = hl_physics_of(&host->server, &host->profile);
    const tai_nav3d_game game = hl_navigation_game(&addon->navigation);
    const tai_shooter_def def = {.size = sizeof def,
                                 .world = &world,
                                 .physics = &physics,
                                 .game = &game,
                                 .user = addon,
                                 .add_bot = add_bot,
                                 .remove_bot = remove_bot,
                                 .say = say,
                                 .chat_gap_ms = CHAT_GAP_MS,
                                 .chest_share = CHEST_SHARE,
                                 .head_rise = host->profile.mod.head_rise,
                                 .fires_after_moving = true,
                                 .one_life = hl_profile_has_one_life(&host->profile),
                                 .game_surveys = true};
    const tai_status status = tai_plugin_start(host->plugin, &def, &host->shooter, error);
    if (status == TAI_OK) {
        hl_arsenal_describe_weapons(&addon->arsenal);
        hl_shop_describe_wares(&addon->shop);
    }
    return status;
}

/* The map's entities have spawned. */
static void load_level(hl_host *host, hl_edict *edicts, int max_clients)
{
    if (host->metamod.present) {
        host->game = *host->metamod.game->table;
    }
    host->server.edicts = edicts;
    host->slot_count = max_clients < HL_MAX_CLIENTS ? max_clients : HL_MAX_CLIENTS;
    host->level.last_time = host->server.globals->time;
}

static tai_status describe(hl_addon *addon, const char *map, tai_error *error)
{
    hl_host *host = &addon->host;
    uint64_t seed = 0;
    if (tai_plugin_fixed_seed(host->plugin, &seed)) {
        srand((unsigned)seed); /* many mods draw from the C library's generator */
    }
    const char *mode = hl_objectives_find(&addon->objectives);
    mode = hl_players_have_no_teams(&addon->players, addon->objectives.count > 0) ? "ffa" : mode;
    const tai_nav3d_physics physics = hl_physics_of(&host->server, &host->profile);
    if (tai_shooter_set_map(host->shooter, map, mode, &physics, error) != TAI_OK ||
        hl_players_find_teams(&addon->players, addon->objectives.count > 0, error) != TAI_OK) {
        return error->status;
    }
    (void)tai_shooter_set_bot_teams(host->shooter, addon->players.teams.count);
    hl_navigation_describe(&addon->navigation, host->shooter, host->profile.mod.spawns);
    hl_objectives_add(&addon->objectives);
    hl_items_find(&addon->items);
    return TAI_OK;
}

static void check_settings(const hl_host *host)
{
    const hl_mod *mod = &host->profile.mod;
    const char *const names[] = {
        "teamai_quit",      "teamai_trace",     "mp_timelimit",          "sv_maxspeed",
        "sv_gravity",       "sv_stepsize",      "sv_friction",           "sv_stopspeed",
        "sv_accelerate",    "sv_airaccelerate", mod->teamplay_cvar.text, mod->no_drop_cvar.text,
        mod->fuse_cvar.text};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const hl_cvar *variable = names[i][0] != '\0' ? host->server.engine.cvar(names[i]) : NULL;
        double number = 0;
        if (variable != NULL && variable->string != NULL && variable->string[0] != '\0' &&
            !tai_text_number(variable->string, &number)) {
            tai_plugin_print(host->plugin, "%s is \"%.32s\", which is no number, and counts as %g",
                             names[i], variable->string, (double)variable->value);
        }
    }
}

/* Reads the map's entities, which have settled, and sets `level.begun` unless it has printed why
 * not. */
static void begin_level(hl_addon *addon)
{
    hl_host *host = &addon->host;
    const char *map = hl_text(&host->server, host->server.globals->map_name);
    tai_error *error = &host->trouble;
    *error = (tai_error){0};
    check_settings(host);
    if (host->shooter == NULL && start_shooter(addon, error) != TAI_OK) {
        tai_plugin_print(host->plugin, "no bots, because %s", error->message);
        host->playing = false;
        return;
    }
    host->level.begun = describe(addon, map, error) == TAI_OK;
    if (!host->level.begun) {
        tai_plugin_print(host->plugin, "no bots on %s: %s", map, error->message);
    }
}

/* Engines announce the end of a map more than once. They drop every bot between maps. */
static void unload_level(hl_addon *addon)
{
    hl_host *host = &addon->host;
    if (host->server.edicts == NULL) {
        return;
    }
    hl_players_end_map(&addon->players);
    host->level = (hl_level){0};
    memset(&addon->navigation, 0, sizeof addon->navigation);
    memset(&addon->items, 0, sizeof addon->items);
    memset(&addon->things, 0, sizeof addon->things);
    memset(&addon->orders, 0, sizeof addon->orders);
    memset(&addon->votes, 0, sizeof addon->votes);
    memset(&addon->objectives, 0, sizeof addon->objectives);
    connect_parts(addon);
    hl_entity_keys_clear(&host->server.keys);
    host->server.edicts = NULL;
    host->slot_count = 0;
}

/* A frame of the server, cut into the bots' steps */

enum { MOST_FRAGS = 1000000 };

static void report_match(hl_addon *addon)
{
    hl_host *host = &addon->host;
    const float limit_s = 60.0F * hl_setting(&host->server, "mp_timelimit", 0);
    tai_match_facts facts = {.size = sizeof facts,
                             .paused = host->level.intermission ||
                                       hl_controller_is_frozen(&addon->controller),
                             .time_limit_s = limit_s,
                             .remaining_s = fmaxf(limit_s - host->level.last_time, 0.0F)};
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = hl_slot_info(host, slot)->team;
        if (team != TAI_TEAM_NONE) {
            facts.score[team] +=
                (int)fmaxf(fminf(hl_player(host, slot)->v.frags, MOST_FRAGS), -MOST_FRAGS);
        }
    }
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (addon->objectives.has_scores || addon->objectives.count > 0) {
            facts.score[team] = addon->objectives.scores[team];
        }
    }
    hl_objectives_read_clocks(&addon->objectives, &facts);
    (void)tai_shooter_report_match(host->shooter, &facts);
}

static const float DROP_DISTANCE = 130.0F; /* the SDK throws a gun at 400 a second, from the hip */

static void report_drop_rules(const hl_addon *addon)
{
    const hl_host *host = &addon->host;
    const hl_mod *mod = &host->profile.mod;
    const bool has_command = mod->drop_command.text[0] != '\0';
    const bool forbidden = mod->no_drop_cvar.text[0] != '\0' &&
                           hl_setting(&host->server, mod->no_drop_cvar.text, 0) > 0;
    const tai_drop_rules rules = {.size = sizeof rules,
                                  .objectives = has_command && addon->objectives.bomb.bits != 0,
                                  .weapons = has_command && !forbidden,
                                  .distance = DROP_DISTANCE};
    (void)tai_world_set_drop_rules(tai_shooter_world(host->shooter), &rules, NULL);
}

static void report_facts(hl_addon *addon)
{
    hl_players_report(&addon->players);
    hl_objectives_report(&addon->objectives);
    if (hl_every(&addon->host, HL_SLOW_FACTS_MS)) {
        tai_things_clear(tai_shooter_world(addon->host.shooter));
        hl_objectives_report_bystanders(&addon->objectives);
        hl_things_report(&addon->things);
        hl_items_report(&addon->items);
        report_match(addon);
        report_drop_rules(addon);
    }
}

enum { SETTLING_STEPS = 500 / HL_STEP_MS }; /* items drop to the floor, and settings are read */

static const float STEP_S = HL_STEP_MS / 1000.0F;
static const float LONGEST_FRAME_S = 0.25F;

static void step_shooter(hl_addon *addon, uint32_t elapsed_ms)
{
    tai_shooter_set_free_slots(addon->host.shooter, hl_players_free_slots(&addon->players));
    tai_shooter_step(addon->host.shooter, elapsed_ms);
}

static void step(hl_addon *addon)
{
    hl_host *host = &addon->host;
    if (++host->level.steps == SETTLING_STEPS) {
        begin_level(addon);
    }
    if (host->level.begun) {
        hl_votes_cast(&addon->votes, host);
        hl_players_update(&addon->players);
        hl_players_keep_room(&addon->players);
        report_facts(addon);
        step_shooter(addon, HL_STEP_MS);
        hl_controller_play(&addon->controller);
    }
}

/* The time left over is carried, so bots run as fast at any frame rate. */
static void play(hl_addon *addon)
{
    hl_host *host = &addon->host;
    hl_level *level = &host->level;
    hl_globals *globals = host->server.globals;
    const float time = globals->time;
    const float frame_time = globals->frame_time;
    const float elapsed_s = fminf(fmaxf(time - level->last_time, 0.0F), LONGEST_FRAME_S);
    level->last_time = time;
    level->due_s += elapsed_s;
    const int count = (int)(level->due_s / STEP_S);
    level->due_s -= (float)count * STEP_S;
    hl_players_notice_clients(&addon->players);
    /* The next client may be a frame behind, so room is made without waiting for a step. */
    if (count == 0 && hl_players_bot_must_go(&addon->players)) {
        step_shooter(addon, 0);
    }
    /* The survey keeps to the frames between steps, if there are enough of those. */
    if (level->begun && (count == 0 || elapsed_s > STEP_S / 2)) {
        tai_shooter_survey_in_frame(host->shooter, (uint32_t)(1e6F * elapsed_s));
    }
    for (int i = 0; i < count && host->playing; i++) {
        step(addon);
    }
    /* A player's move sets the clock to that player's own. */
    globals->time = time;
    globals->frame_time = frame_time;
}

void hl_addon_run_frame(hl_addon *addon)
{
    hl_host *host = &addon->host;
    addon->orders.caller = 0;
    if (host->playing && host->server.edicts != NULL) {
        play(addon);
        if (host->quit != NULL && tai_plugin_end_run(host->plugin, host->quit->value)) {
            host->server.engine.queue_command("quit\n");
            host->playing = false;
        }
    }
}

/* The mod's calls to the engine */

static const hl_engine *const real = &hl_the_addon.host.server.engine;

#define PASS_ON(call)                                                                              \
    if (hl_pass_on(&hl_the_addon.host)) {                                                          \
        real->call;                                                                                \
    }

static void message_begin(int destination, int id, const tai_vec3 *origin, hl_edict *to)
{
    hl_the_addon.host.level.intermission |= id == HL_SVC_INTERMISSION;
    hl_messages_begin(&hl_the_addon.messages, id, to);
    hl_orders_note_message(&hl_the_addon.orders, id, to);
    PASS_ON(message_begin(destination, id, origin, to))
}

static void message_end(void)
{
    hl_addon_end_message(&hl_the_addon);
    PASS_ON(message_end())
}

static void write_byte(int value)
{
    hl_messages_add_whole(&hl_the_addon.messages, value);
    PASS_ON(write_byte(value))
}

static void write_char(int value)
{
    hl_messages_add_whole(&hl_the_addon.messages, value);
    PASS_ON(write_char(value))
}

static void write_short(int value)
{
    hl_messages_add_whole(&hl_the_addon.messages, value);
    PASS_ON(write_short(value))
}

static void write_long(int value)
{
    hl_messages_add_whole(&hl_the_addon.messages, value);
    PASS_ON(write_long(value))
}

static void write_entity(int value)
{
    hl_messages_add_whole(&hl_the_addon.messages, value);
    PASS_ON(write_entity(value))
}

static void write_angle(float value)
{
    hl_messages_add_real(&hl_the_addon.messages, value);
    PASS_ON(write_angle(value))
}

static void write_coord(float value)
{
    hl_messages_add_real(&hl_the_addon.messages, value);
    PASS_ON(write_coord(value))
}

static void write_string(const char *text)
{
    hl_messages_add_text(&hl_the_addon.messages, text);
    PASS_ON(write_string(text))
}

static void set_model(hl_edict *entity, const char *model)
{
    hl_players_note_entity(&hl_the_addon.players, entity);
    hl_things_note_model(&hl_the_addon.things, entity, model, hl_the_addon.players.moving_slot);
    PASS_ON(set_model(entity, model))
}

static void emit_sound(hl_edict *entity, int channel, const char *sample, float volume,
                       float attenuation, int flags, int pitch)
{
    hl_players_note_sound(&hl_the_addon.players, hl_slot_of(&hl_the_addon.host, entity));
    PASS_ON(emit_sound(entity, channel, sample, volume, attenuation, flags, pitch))
}

static void play_event(int flags, const hl_edict *source, uint16_t event, float delay,
                       const tai_vec3 *origin, const hl_angles *angles, float real1, float real2,
                       int whole1, int whole2, int flag1, int flag2)
{
    hl_players_note_shot(&hl_the_addon.players, hl_slot_of(&hl_the_addon.host, source));
    PASS_ON(play_event(flags, source, event, delay, origin, angles, real1, real2, whole1, whole2,
                       flag1, flag2))
}

/* While a bot gives a command, the mod reads the bot's words. */

static const char *args(void)
{
    hl_host *host = &hl_the_addon.host;
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->args() : NULL;
    }
    hl_supersede(host);
    return host->command.rest;
}

static const char *argv(int index)
{
    hl_host *host = &hl_the_addon.host;
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->argv(index) : NULL;
    }
    hl_supersede(host);
    return index >= 0 && index < host->command.count ? host->command.words[index] : "";
}

static int argc(void)
{
    hl_host *host = &hl_the_addon.host;
    if (host->command.count == 0) {
        return hl_pass_on(host) ? real->argc() : 0;
    }
    hl_supersede(host);
    return host->command.count;
}

void hl_hook_engine(hl_engine *table)
{
    table->message_begin = message_begin;
    table->message_end = message_end;
    table->write_byte = write_byte;
    table->write_char = write_char;
    table->write_short = write_short;
    table->write_long = write_long;
    table->write_entity = write_entity;
    table->write_angle = write_angle;
    table->write_coord = write_coord;
    table->write_string = write_string;
    table->set_model = set_model;
    table->emit_sound = emit_sound;
    table->play_event = play_event;
    table->args = args;
    table->argv = argv;
    table->argc = argc;
}

/* The engine's calls to the mod */

static void key_value(hl_edict *entity, hl_key_value *pair)
{
    hl_host *host = &hl_the_addon.host;
    hl_entity_keys_add(&host->server.keys, host->server.engine.index_of(entity), pair);
    if (hl_pass_on(host)) {
        host->game.key_value(entity, pair);
    }
}

static void activate(hl_edict *edicts, int edict_count, int max_clients)
{
    hl_host *host = &hl_the_addon.host;
    load_level(host, edicts, max_clients);
    if (hl_pass_on(host)) {
        host->game.activate(edicts, edict_count, max_clients);
    }
}

static void deactivate(void)
{
    unload_level(&hl_the_addon);
    if (hl_pass_on(&hl_the_addon.host)) {
        hl_the_addon.host.game.deactivate();
    }
}

static int client_connect(hl_edict *player, const char *name, const char *address, char *rejection)
{
    hl_host *host = &hl_the_addon.host;
    hl_players_asked(&hl_the_addon.players, hl_slot_of(host, player));
    return hl_pass_on(host) ? host->game.client_connect(player, name, address, rejection) : 1;
}

static void client_enter(hl_edict *player)
{
    hl_host *host = &hl_the_addon.host;
    hl_players_entered(&hl_the_addon.players, hl_slot_of(host, player));
    if (hl_pass_on(host)) {
        host->game.client_enter(player);
    }
}

static void client_disconnect(hl_edict *player)
{
    hl_host *host = &hl_the_addon.host;
    hl_players_left(&hl_the_addon.players, hl_slot_of(host, player));
    if (hl_pass_on(host)) {
        host->game.client_disconnect(player);
    }
}

static void client_command(hl_edict *player)
{
    hl_host *host = &hl_the_addon.host;
    hl_votes_hear_command(&hl_the_addon.votes, host, hl_slot_of(host, player));
    if (hl_orders_hear_command(&hl_the_addon.orders, hl_slot_of(host, player))) {
        hl_supersede(host);
    } else if (hl_pass_on(host)) {
        host->game.client_command(player);
    }
}

static void start_frame(void)
{
    hl_addon_run_frame(&hl_the_addon);
    if (hl_pass_on(&hl_the_addon.host)) {
        hl_the_addon.host.game.start_frame();
    }
}

void hl_hook_game(hl_game *table)
{
    table->key_value = key_value;
    table->activate = activate;
    table->deactivate = deactivate;
    table->client_connect = client_connect;
    table->client_enter = client_enter;
    table->client_disconnect = client_disconnect;
    table->client_command = client_command;
    table->start_frame = start_frame;
}
