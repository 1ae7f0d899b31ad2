#include "hosts/quake2/proxy.h"

#include "hosts/quake2/controls.h"
#include "hosts/quake2/facts.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

q2_proxy *q2_the_proxy;

static q2_game table;

/* Brings our table's account of the entities up to date with the game's. */
static void refresh_table(void)
{
    const q2_game *game = q2_the_proxy->host.game;
    table.edicts = game->edicts;
    table.edict_size = game->edict_size;
    table.edict_count = game->edict_count;
    table.max_edicts = game->max_edicts;
}

/* The debug view: each bot's path, drawn as beams for the humans */

enum {
    BFG_LASER = 23,       /* the temporary entity: a green beam that lasts a frame */
    BEAMS_PER_FRAME = 30, /* a client shows 32, and a packet has little room */
    BEAMS_PER_BOT = 10
};

static const tai_vec3 ABOVE_FEET = {0, 0, 8};

static void draw_beam(const q2_host *host, int viewer, tai_vec3 from, tai_vec3 to)
{
    host->engine.write_byte(Q2_SVC_TEMP_ENTITY);
    host->engine.write_byte(BFG_LASER);
    host->engine.write_position(&from);
    host->engine.write_position(&to);
    host->engine.unicast(q2_player(host, viewer), false);
}

static int draw_path(const q2_proxy *proxy, int viewer, int bot)
{
    tai_vec3 points[BEAMS_PER_BOT];
    const int count = tai_shooter_path_ahead(proxy->host.shooter, bot, points, BEAMS_PER_BOT);
    tai_vec3 from = proxy->players.slots[bot].origin;
    for (int i = 0; i < count; i++) {
        const tai_vec3 to = tai_add(points[i], ABOVE_FEET);
        draw_beam(&proxy->host, viewer, from, to);
        from = to;
    }
    return count;
}

static float distance_to(const q2_proxy *proxy, int viewer, int bot)
{
    return tai_distance(proxy->players.slots[viewer].origin, proxy->players.slots[bot].origin);
}

/* The nearest living bot that is farther away than `beyond`, or -1. */
static int next_nearest(const q2_proxy *proxy, int viewer, float beyond)
{
    int found = -1;
    float nearest = INFINITY;
    for (int slot = 0; slot < proxy->host.slot_count; slot++) {
        const float distance = distance_to(proxy, viewer, slot);
        if (proxy->players.slots[slot].occupant == Q2_BOT && proxy->players.slots[slot].alive &&
            distance > beyond && distance < nearest) {
            found = slot;
            nearest = distance;
        }
    }
    return found;
}

static void draw_paths(const q2_proxy *proxy)
{
    for (int viewer = 0; viewer < proxy->host.slot_count; viewer++) {
        int bot = proxy->players.slots[viewer].occupant == Q2_HUMAN
                      ? next_nearest(proxy, viewer, -1.0F)
                      : -1;
        for (int beams = 0; bot >= 0 && beams + BEAMS_PER_BOT <= BEAMS_PER_FRAME;) {
            beams += draw_path(proxy, viewer, bot);
            bot = next_nearest(proxy, viewer, distance_to(proxy, viewer, bot));
        }
    }
}

/* A frame: the bots' turn and then the game's, as often as the admin asks. At a higher frame rate,
 * the bots think in the first frame of each step, and only move in the others. */

enum {
    SETTLING_STEPS = 3, /* items drop to the floor in them */
    TOP_SPEED = 10000
};

static bool is_anyone_alive(const q2_proxy *proxy)
{
    bool found = false;
    for (int slot = 0; slot < proxy->host.slot_count; slot++) {
        found |= proxy->players.slots[slot].alive;
    }
    return found;
}

static void take_part_in_votes(q2_proxy *proxy)
{
    if (proxy->players.frozen && !is_anyone_alive(proxy)) {
        q2_votes_clear(&proxy->votes); /* the match is over */
        return;
    }
    q2_votes_answer(&proxy->votes);
    if (!q2_votes_bots_are_ready(&proxy->votes)) {
        q2_players_leave_room(&proxy->players);
    }
}

static void play_step(q2_proxy *proxy)
{
    q2_host *host = &proxy->host;
    if (host->level.steps == SETTLING_STEPS) {
        q2_items_find(&proxy->items);
    }
    q2_players_update(&proxy->players);
    q2_facts_report_bodies(&proxy->players);
    q2_items_report(&proxy->items);
    q2_facts_report_match(&proxy->players);
    take_part_in_votes(proxy);
    q2_diagnosis_step(&proxy->diagnosis, &proxy->players);
    tai_shooter_set_free_slots(host->shooter, q2_players_free_slots(&proxy->players));
    tai_shooter_step(host->shooter, Q2_FRAME_MS);
    q2_controls_plan(&proxy->players);
}

static void play_bots(q2_proxy *proxy)
{
    q2_host *host = &proxy->host;
    if (host->level.frame > 0) {
        q2_controls_move(&proxy->players, host->level.frame);
        return;
    }
    play_step(proxy);
    q2_controls_move(&proxy->players, 0);
    if (host->cvars.paths->value != 0.0F) {
        draw_paths(proxy);
    }
    if (tai_plugin_end_run(host->plugin, host->cvars.quit->value)) {
        host->engine.queue_command("quit\n");
        host->level.ending = true;
    }
}

static void run_once(q2_proxy *proxy)
{
    q2_host *host = &proxy->host;
    if (host->level.steps >= SETTLING_STEPS && host->level.playable) {
        play_bots(proxy);
    }
    host->command.number++;
    host->next->run_frame();
    host->level.frame = (host->level.frame + 1) % host->frames_per_step;
    host->level.steps += host->level.frame == 0;
    q2_news_note_footsteps(&proxy->news);
    for (int slot = 0; slot < host->slot_count; slot++) {
        q2_menu_keep_shown(&proxy->players.slots[slot].menu, host, slot);
    }
}

/* As the engine does between frames. */
static void prepare_frame(const q2_host *host)
{
    if (host->extras != NULL && host->extras->prepare_frame != NULL) {
        host->extras->prepare_frame();
        return;
    }
    for (int number = 0; number < host->game->edict_count; number++) {
        q2_edict_at(host->game, number)->state.event = 0;
    }
}

/* A network client could not follow extra frames. */
static int frames_to_run(const q2_proxy *proxy)
{
    const float speed = proxy->host.cvars.speed->value;
    const bool watched = q2_players_count(&proxy->players, Q2_HUMAN) +
                             q2_players_count(&proxy->players, Q2_LOADING) >
                         0;
    if (!(speed > 1.0F) || watched || proxy->host.level.steps < SETTLING_STEPS) {
        return 1;
    }
    return (int)fminf(speed, TOP_SPEED);
}

static void run_frames(q2_proxy *proxy)
{
    q2_host *host = &proxy->host;
    const int count = frames_to_run(proxy);
    host->level.ending = false;
    run_once(proxy);
    for (int frame = 1; frame < count && !host->level.ending; frame++) {
        prepare_frame(host);
        run_once(proxy);
    }
}

/* The engine's calls to the game */

static void init(void)
{
    q2_the_proxy->host.next->init();
    q2_host_start(&q2_the_proxy->host, q2_players_def(&q2_the_proxy->players));
    refresh_table();
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    q2_host *host = &q2_the_proxy->host;
    if (host->playing) {
        q2_players_new_map(&q2_the_proxy->players);
        q2_items_clear(&q2_the_proxy->items);
        q2_votes_clear(&q2_the_proxy->votes);
        q2_host_load_map(host, map, entities, spawn_point);
    } else {
        host->next->spawn_entities(map, entities, spawn_point);
    }
    refresh_table();
}

static void write_game(const char *file, q2_bool autosave)
{
    q2_the_proxy->host.next->write_game(file, autosave);
}

static void read_game(const char *file)
{
    q2_the_proxy->host.next->read_game(file);
    refresh_table();
}

static void write_level(const char *file)
{
    q2_the_proxy->host.next->write_level(file);
}

static void read_level(const char *file)
{
    q2_the_proxy->host.next->read_level(file);
    refresh_table();
}

static void run_frame(void)
{
    if (q2_the_proxy->host.playing) {
        run_frames(q2_the_proxy);
    } else {
        q2_the_proxy->host.next->run_frame();
    }
    refresh_table();
}

static q2_bool client_connect(q2_edict *player, char *userinfo)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, player);
    const q2_bool accepted = slot >= 0 ? q2_players_connect(&q2_the_proxy->players, slot, userinfo)
                                       : q2_the_proxy->host.next->client_connect(player, userinfo);
    refresh_table();
    return accepted;
}

/* False if the call must not reach the game, as it would act on a bot. */
static bool is_for_client(const q2_edict *player)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, player);
    return slot < 0 || q2_players_claim_slot(&q2_the_proxy->players, slot);
}

static void explain_teams(const q2_host *host, q2_edict *player)
{
    const q2_side *sides = host->profile.sides;
    host->engine.print_client(player, Q2_PRINT_HIGH,
                              "To play with the bots, type: skin %s, or: skin %s\n",
                              sides[0].skin.text, sides[1].skin.text);
}

static void client_begin(q2_edict *player)
{
    q2_host *host = &q2_the_proxy->host;
    const int slot = q2_slot_of(host, player);
    if (slot < 0) {
        host->next->client_begin(player);
    } else {
        q2_players_begin(&q2_the_proxy->players, slot);
        if (q2_the_proxy->players.slots[slot].skin_team == TAI_TEAM_GREEN &&
            q2_players_count(&q2_the_proxy->players, Q2_BOT) > 0) {
            explain_teams(host, player);
        }
    }
    refresh_table();
}

static void client_userinfo_changed(q2_edict *player, char *userinfo)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, player);
    if (slot >= 0) {
        q2_players_note_userinfo(&q2_the_proxy->players, slot, userinfo);
    }
    if (is_for_client(player)) {
        q2_the_proxy->host.next->client_userinfo_changed(player, userinfo);
    }
    refresh_table();
}

static void client_disconnect(q2_edict *player)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, player);
    if (slot >= 0) {
        q2_players_disconnect(&q2_the_proxy->players, slot);
    } else {
        q2_the_proxy->host.next->client_disconnect(player);
    }
    refresh_table();
}

static void client_think(q2_edict *player, q2_usercmd *command)
{
    q2_the_proxy->host.next->client_think(player, command);
    refresh_table();
}

static bool is_word(int index, const char *word)
{
    return strcasecmp(q2_the_proxy->host.engine.argv(index), word) == 0;
}

static void take_command(q2_edict *player)
{
    q2_host *host = &q2_the_proxy->host;
    const int slot = q2_slot_of(host, player);
    char line[TAI_MESSAGE_SIZE]; /* the game writes into the engine's copy */
    (void)snprintf(line, sizeof line, "%s", host->engine.args());

    q2_players *players = &q2_the_proxy->players;
    if (slot >= 0 && q2_menu_take_command(&players->slots[slot].menu, host, slot)) {
        return;
    }
    /* The game would say a command that it does not know to everyone. */
    if (slot >= 0 && is_word(0, "order")) {
        const char *hint = line[0] != '\0' ? tai_plugin_hear(host->plugin, slot, line)
                                           : q2_menu_open(&players->slots[slot].menu, host, slot);
        if (hint != NULL) {
            host->engine.print_client(player, Q2_PRINT_HIGH, "%s\n", hint);
        }
        return;
    }
    const char *command = is_word(0, "steam") ? "say_team" : host->engine.argv(0);
    const char *hint = tai_plugin_hear_command(host->plugin, slot, command, line);
    if (slot >= 0) {
        q2_votes_read_command(&q2_the_proxy->votes, slot, host->engine.argv(0),
                              host->engine.argv(1));
    }
    host->command.acting = slot;
    host->command.number++;
    host->next->client_command(player);
    host->command.acting = TAI_NO_SLOT;
    if (hint != NULL) {
        host->engine.print_client(player, Q2_PRINT_HIGH, "%s\n", hint);
    }
}

static void client_command(q2_edict *player)
{
    if (is_for_client(player)) {
        take_command(player);
    }
    refresh_table();
}

static void server_command(void)
{
    q2_host *host = &q2_the_proxy->host;
    if (!is_word(1, "teamai")) {
        host->next->server_command();
    } else if (host->playing) {
        const char *line = host->engine.args();
        tai_plugin_command(host->plugin, line + strcspn(line, " \t"));
    } else {
        tai_plugin_print(host->plugin, "bots cannot play in this game, as it said at the start");
    }
    refresh_table();
}

q2_game *q2_proxy_exports(void (*shutdown)(void))
{
    table = (q2_game){.api_version = q2_the_proxy->host.next->api_version,
                      .init = init,
                      .shutdown = shutdown,
                      .spawn_entities = spawn_entities,
                      .write_game = write_game,
                      .read_game = read_game,
                      .write_level = write_level,
                      .read_level = read_level,
                      .client_connect = client_connect,
                      .client_begin = client_begin,
                      .client_userinfo_changed = client_userinfo_changed,
                      .client_disconnect = client_disconnect,
                      .client_command = client_command,
                      .client_think = client_think,
                      .run_frame = run_frame,
                      .server_command = server_command};
    refresh_table();
    return &table;
}

enum { PRINT_SIZE = 4096 }; /* as much as any engine prints at once */

/* Declares `text`, and formats the function's variable arguments into it. */
#define FORMAT_INTO(text, format)                                                                  \
    char text[PRINT_SIZE];                                                                         \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    (void)vsnprintf(text, sizeof(text), format, arguments);                                        \
    va_end(arguments)

/* A message to a slot without a network client ends yquake2. A library with bots of its own may
 * forget that for some of its messages. */
static bool has_no_client(const q2_edict *entity)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, entity);
    const q2_slot *found = slot >= 0 ? &q2_the_proxy->players.slots[slot] : NULL;
    return found != NULL &&
           (found->occupant == Q2_BOT ||
            (found->occupant == Q2_NOBODY && entity->in_use && !found->client.awaited));
}

/* The game's calls to the engine: text */

/* `to` is NULL for everyone, or the console. */
static void overhear(const q2_edict *to, q2_print_level level, const char *text)
{
    if (!q2_the_proxy->host.playing) {
        return;
    }
    if (to == NULL && level != Q2_PRINT_CHAT) {
        q2_news_read_obituary(&q2_the_proxy->players, text);
    }
    q2_news_read_text(&q2_the_proxy->news, q2_slot_of(&q2_the_proxy->host, to), level, text);
}

Q2_PRINTF(2) static void print_all(q2_print_level level, const char *format, ...)
{
    if (!q2_the_proxy->host.muted) {
        FORMAT_INTO(text, format);
        overhear(NULL, level, text);
        q2_the_proxy->host.engine.print_all(level, "%s", text);
    }
}

Q2_PRINTF(1) static void print_console(const char *format, ...)
{
    FORMAT_INTO(text, format);
    overhear(NULL, Q2_PRINT_HIGH, text);
    q2_the_proxy->host.engine.print_console("%s", text);
}

Q2_PRINTF(3) static void print_client(q2_edict *to, q2_print_level level, const char *format, ...)
{
    FORMAT_INTO(text, format);
    overhear(to, level, text);
    if (!has_no_client(to)) {
        q2_the_proxy->host.engine.print_client(to, level, "%s", text);
    }
}

Q2_PRINTF(2) static void print_centre(q2_edict *to, const char *format, ...)
{
    FORMAT_INTO(text, format);
    overhear(to, Q2_PRINT_HIGH, text);
    if (!has_no_client(to)) {
        q2_the_proxy->host.engine.print_centre(to, "%s", text);
    }
}

/* Names of models, items and skins */

static void configstring(int index, const char *text)
{
    q2_host *host = &q2_the_proxy->host;
    if (host->playing && index >= 0) {
        const char *known = text != NULL ? text : "";
        q2_players_note_string(&q2_the_proxy->players, index, known);
        q2_catalogue_add_item(&host->level.catalogue, &host->profile, index - host->strings.items,
                              known);
    }
    host->engine.configstring(index, text);
}

static void note_model(int number, const char *name)
{
    q2_host *host = &q2_the_proxy->host;
    if (host->playing && name != NULL) {
        q2_catalogue_add_model(&host->level.catalogue, &host->profile, number, name);
    }
}

static int model_index(const char *name)
{
    const int number = q2_the_proxy->host.engine.model_index(name);
    note_model(number, name);
    return number;
}

static void set_model(q2_edict *entity, const char *name)
{
    refresh_table();
    q2_the_proxy->host.engine.set_model(entity, name);
    note_model(entity->state.models[0], name);
}

/* The engine looks the entity up in our table. A player may spawn and die between two steps. */
static void link_entity(q2_edict *entity)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, entity);
    if (slot >= 0 && q2_has_body(entity)) {
        q2_the_proxy->players.slots[slot].mourned = false;
    }
    refresh_table();
    q2_the_proxy->host.engine.link(entity);
}

/* The engine's own `gamename` may be left over from another mod. */
static q2_cvar *cvar(const char *name, const char *fallback, int flags)
{
    q2_host *host = &q2_the_proxy->host;
    if (!host->playing && name != NULL && fallback != NULL) {
        host->identity.has_ctf_cvar |= strcmp(name, "ctf") == 0;
        if (strcmp(name, "gamename") == 0) {
            tai_text_copy(host->identity.name.text, sizeof host->identity.name.text, fallback);
        }
    }
    return host->engine.cvar(name, fallback, flags);
}

/* Sounds and messages */

static void sound(q2_edict *source, int channel, int number, float volume, float attenuation,
                  float delay)
{
    const int slot = q2_slot_of(&q2_the_proxy->host, source);
    if (slot >= 0) {
        q2_news_note_sound(&q2_the_proxy->news, slot, channel);
    }
    q2_the_proxy->host.engine.sound(source, channel, number, volume, attenuation, delay);
}

static void multicast(const tai_vec3 *origin, q2_audience audience)
{
    q2_host *host = &q2_the_proxy->host;
    if (host->playing) {
        q2_news_read_multicast(&q2_the_proxy->news, &q2_the_proxy->outbox);
    }
    q2_outbox_forward(&q2_the_proxy->outbox, &host->engine);
    host->engine.multicast(origin, audience);
}

static void unicast(q2_edict *to, q2_bool reliable)
{
    q2_host *host = &q2_the_proxy->host;
    const int slot = q2_slot_of(host, to);
    if (slot >= 0) {
        q2_news_read_unicast(&q2_the_proxy->news, slot, &q2_the_proxy->outbox);
    }
    if (has_no_client(to)) {
        q2_outbox_discard(&q2_the_proxy->outbox);
    } else {
        q2_outbox_forward(&q2_the_proxy->outbox, &host->engine);
        host->engine.unicast(to, reliable);
    }
}

static void hold(q2_part part)
{
    q2_outbox_add(&q2_the_proxy->outbox, part);
}

static void write_char(int value)
{
    hold((q2_part){Q2_PART_CHAR, .whole = value});
}

static void write_byte(int value)
{
    hold((q2_part){Q2_PART_BYTE, .whole = value});
}

static void write_short(int value)
{
    hold((q2_part){Q2_PART_SHORT, .whole = value});
}

static void write_long(int value)
{
    hold((q2_part){Q2_PART_LONG, .whole = value});
}

static void write_float(float value)
{
    hold((q2_part){Q2_PART_FLOAT, .real = value});
}

static void write_string(const char *text)
{
    hold((q2_part){Q2_PART_STRING, .text = text != NULL ? text : ""});
}

static void write_position(const tai_vec3 *position)
{
    hold((q2_part){Q2_PART_POSITION, .vector = *position});
}

static void write_direction(const tai_vec3 *direction)
{
    hold(direction != NULL ? (q2_part){Q2_PART_DIRECTION, .vector = *direction}
                           : (q2_part){.kind = Q2_PART_NO_DIRECTION});
}

static void write_angle(float degrees)
{
    hold((q2_part){Q2_PART_ANGLE, .real = degrees});
}

/* The game's railgun goes through bodies by ignoring only the last that it hit. So a slug that
 * meets two in one place, such as old corpses, goes from one to the other for ever, and the server
 * hangs. A line that has been traced this often in a row passes all bodies. */
enum { MOST_REPEATS = 1000 };

static q2_trace trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end, const q2_edict *ignored, int mask)
{
    struct q2_last_trace *last = &q2_the_proxy->last_trace;
    const bool same = tai_within(*start, last->start, 0.0F) && tai_within(*end, last->end, 0.0F);
    *last = (struct q2_last_trace){*start, *end, same ? last->repeats + 1 : 0};
    if (last->repeats == MOST_REPEATS) {
        last->repeats = 0;
        mask &= ~(Q2_CONTENTS_MONSTER | Q2_CONTENTS_DEADMONSTER);
    }
    return q2_the_proxy->host.engine.trace(start, mins, maxs, end, ignored, mask);
}

/* Commands */

static int argc(void)
{
    const int count = q2_the_proxy->host.command.count;
    return count > 0 ? count : q2_the_proxy->host.engine.argc();
}

static char *argv(int index)
{
    q2_command *command = &q2_the_proxy->host.command;
    if (command->count == 0) {
        return q2_the_proxy->host.engine.argv(index);
    }
    return index >= 0 && index < command->count ? command->words[index] : command->nothing;
}

static char *args(void)
{
    q2_command *command = &q2_the_proxy->host.command;
    return command->count > 0 ? command->arguments : q2_the_proxy->host.engine.args();
}

static void queue_command(const char *text)
{
    q2_the_proxy->host.level.ending = true;
    q2_the_proxy->host.engine.queue_command(text);
}

q2_engine q2_proxy_imports(const q2_engine *engine)
{
    q2_engine imports = *engine;
    imports.print_all = print_all;
    imports.print_console = print_console;
    imports.print_client = print_client;
    imports.print_centre = print_centre;
    imports.configstring = configstring;
    imports.model_index = model_index;
    imports.set_model = set_model;
    imports.link = link_entity;
    imports.trace = trace;
    imports.cvar = cvar;
    imports.sound = sound;
    imports.multicast = multicast;
    imports.unicast = unicast;
    imports.write_char = write_char;
    imports.write_byte = write_byte;
    imports.write_short = write_short;
    imports.write_long = write_long;
    imports.write_float = write_float;
    imports.write_string = write_string;
    imports.write_position = write_position;
    imports.write_direction = write_direction;
    imports.write_angle = write_angle;
    imports.argc = argc;
    imports.argv = argv;
    imports.args = args;
    imports.queue_command = queue_command;
    return imports;
}

static void local_sound(q2_edict *to, const tai_vec3 *origin, q2_edict *source, int channel,
                        int number, float volume, float attenuation, float delay)
{
    if (!has_no_client(to)) {
        q2_the_proxy->engine_extras.local_sound(to, origin, source, channel, number, volume,
                                                attenuation, delay);
    }
}

/* The game is offered no more of the table than we know. */
const q2_engine_extras *q2_proxy_extra_imports(const q2_engine_extras *engine)
{
    q2_engine_extras *imports = &q2_the_proxy->imported_extras;
    const size_t size = engine->size < sizeof *imports ? engine->size : sizeof *imports;
    memcpy(&q2_the_proxy->engine_extras, engine, size);
    *imports = q2_the_proxy->engine_extras;
    imports->version = engine->version < Q2_EXTRAS_VERSION ? engine->version : Q2_EXTRAS_VERSION;
    imports->size = (uint32_t)size;
    imports->local_sound = local_sound;
    return imports;
}
