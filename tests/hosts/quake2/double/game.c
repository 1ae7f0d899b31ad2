#include "game.h"

#include "skew.h"
#include "teamai/plugin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLASTER_ITEM = 7,
    RAILGUN_ITEM = 16,
    SLUGS_ITEM = 22,
    IDLE_FRAME = 20,
    MAX_EDICTS = 64,
    HALF_TURN = 32767
};

TAI_PLUGIN_EXPORT q2_entry_point GetGameAPI;
TAI_PLUGIN_EXPORT q2_extras_entry_point GetGameAPIEx;

static q2_engine engine;
static const q2_engine_extras *engine_extras;
static q2_game game;
static int client_count;
static bool ctf;

static double_edict *whole(q2_edict *entity)
{
    return (double_edict *)entity;
}

static int cvar(const char *name, const char *fallback)
{
    return (int)engine.cvar(name, fallback, 0)->value;
}

static void init(void)
{
    engine.cvar("gamename", engine.cvar("double_name", "baseq2", 0)->string, 0);
    client_count = cvar("maxclients", "1");
    ctf = cvar("double_ctf", "0") != 0 && cvar("ctf", "1") != 0;
    game.edict_size = sizeof(double_edict);
    game.max_edicts = MAX_EDICTS;
    double_edict *all = calloc(MAX_EDICTS, sizeof *all);
    game.edicts = (q2_edict *)all;
    game.edict_count = client_count + 1;
}

static void shut_down(void)
{
    free(game.edicts);
}

static void spawn_item(const char *model, tai_vec3 origin)
{
    q2_edict *item = q2_edict_at(&game, game.edict_count++);
    *item = (q2_edict){.in_use = true, .solid = Q2_SOLID_TRIGGER, .state = {.origin = origin}};
    engine.set_model(item, model);
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    (void)map, (void)entities, (void)spawn_point;
    for (int number = 0; number < MAX_EDICTS; number++) {
        double_edict *each = whole(q2_edict_at(&game, number));
        const bool is_player = number > 0 && number <= client_count;
        each->shared =
            (q2_edict){.in_use = number == 0, .client = is_player ? &each->client : NULL};
    }
    game.edict_count = client_count + 1;
    engine.configstring(Q2_CS_ITEMS + BLASTER_ITEM, "Blaster");
    engine.configstring(Q2_CS_ITEMS + RAILGUN_ITEM, "Railgun");
    engine.configstring(Q2_CS_ITEMS + SLUGS_ITEM, "Slugs");
    spawn_item("models/items/armor/body/tris.md2", tai_vec(0, 100, 15));
    spawn_item("models/items/armor/shard/tris.md2", tai_vec(0, -100, 15));
    if (ctf) {
        spawn_item("players/male/flag1.md2", tai_vec(-200, 0, 15));
        spawn_item("players/male/flag2.md2", tai_vec((float)cvar("double_flag_x", "200"), 0, 15));
    }
}

static void copy_value(char *out, size_t size, const char *userinfo, const char *key)
{
    const char *found = strstr(userinfo, key);
    const char *value = found != NULL ? found + strlen(key) : "";
    (void)snprintf(out, size, "%.*s", (int)strcspn(value, "\\"), value);
}

static void show_looks(q2_edict *player)
{
    const double_edict *own = whole(player);
    char looks[DOUBLE_TEXT_SIZE];
    (void)snprintf(looks, sizeof looks, "%s\\%s%.1s", own->name, ctf ? "male/ctf_" : own->skin,
                   own->team);
    engine.configstring(Q2_CS_PLAYER_SKINS + q2_edict_number(&game, player) - 1,
                        own->connected ? looks : "");
}

static void userinfo_changed(q2_edict *player, char *userinfo)
{
    double_edict *own = whole(player);
    copy_value(own->name, sizeof own->name, userinfo, "\\name\\");
    copy_value(own->skin, sizeof own->skin, userinfo, "\\skin\\");
    show_looks(player);
}

static q2_bool connect(q2_edict *player, char *userinfo)
{
    char password[DOUBLE_TEXT_SIZE];
    copy_value(password, sizeof password, userinfo, "\\password\\");
    if (strcmp(password, engine.cvar("password", "", 0)->string) != 0 ||
        userinfo[strlen(userinfo) - 1] == '\\' || cvar("double_bans_all", "0") != 0) {
        return false;
    }
    if (!player->in_use) {
        *whole(player) = (double_edict){.shared = *player, .connected = true};
    }
    userinfo_changed(player, userinfo);
    return true;
}

static void put_in_server(q2_edict *player)
{
    const int number = q2_edict_number(&game, player);
    const bool watching = ctf && whole(player)->team[0] == '\0';
    player->in_use = true;
    player->solid = watching ? Q2_SOLID_NOT : Q2_SOLID_BBOX;
    player->flags = watching ? Q2_SVF_NOCLIENT : 0;
    player->state.origin = tai_vec(50.0F * (float)number - 225.0F, 0, 24.125F);
    player->mins = tai_vec(-16, -16, -24);
    player->maxs = tai_vec(16, 16, 32);
    player->client->state = (q2_player_state){
        .move = {.gravity = 800, .delta_angles = {0, (int16_t)(HALF_TURN / number)}},
        .gun_frame = IDLE_FRAME,
        .gun_model = engine.model_index(
            engine.cvar("double_gun", "models/weapons/v_blast/tris.md2", 0)->string)};
    show_looks(player);
}

static void begin(q2_edict *player)
{
    if (player->in_use) {
        engine.error("two players share the body of %s", whole(player)->name);
    }
    put_in_server(player);
    engine.write_byte(DOUBLE_LAYOUT);
    engine.write_string(whole(player)->name);
    engine.unicast(player, true);
    engine.print_centre(player, "Welcome, %s", whole(player)->name);
    engine.print_client(player, Q2_PRINT_HIGH, "100%% %s\n", whole(player)->name);
}

static void disconnect(q2_edict *player)
{
    engine.print_console("%s disconnected\n", whole(player)->name);
    player->in_use = whole(player)->connected = false;
    show_looks(player);
}

static void send_inventory(q2_edict *player)
{
    engine.write_byte(Q2_SVC_INVENTORY);
    for (int item = 0; item < Q2_MAX_ITEMS; item++) {
        const bool railgun = item == RAILGUN_ITEM || item == SLUGS_ITEM;
        engine.write_short(item == BLASTER_ITEM || (railgun && whole(player)->has_railgun));
    }
    engine.unicast(player, true);
}

static bool balances_by(const char *way)
{
    return strcmp(engine.cvar("double_balance", "", 0)->string, way) == 0;
}

static int lead_of_red(void)
{
    int lead = 0;
    for (int number = 1; number <= client_count; number++) {
        const double_edict *each = whole(q2_edict_at(&game, number));
        lead += each->shared.in_use ? (each->team[0] == 'r') - (each->team[0] == 'b') : 0;
    }
    return lead;
}

static void set_team(q2_edict *player, const char *team)
{
    (void)snprintf(whole(player)->team, sizeof whole(player)->team, "%s", team);
    engine.print_console("%s joined %s\n", whole(player)->name, team);
    put_in_server(player);
}

static void ask_for_team(q2_edict *player, const char *team)
{
    const bool uneven = team[0] == 'r' && lead_of_red() > 0;
    if (uneven && balances_by("refuse")) {
        engine.print_console("red is full\n");
    } else {
        set_team(player, uneven && balances_by("assign") ? "blue" : team);
    }
}

static void balance(void)
{
    for (int number = 1; number <= client_count && lead_of_red() > 1; number++) {
        q2_edict *player = q2_edict_at(&game, number);
        const bool red = player->in_use && whole(player)->team[0] == 'r';
        if (red && balances_by("move")) {
            set_team(player, "blue");
        } else if (red && balances_by("kick")) {
            disconnect(player);
        }
    }
}

static void command(q2_edict *player)
{
    double_edict *own = whole(player);
    const char *word = engine.argv(0);
    if (strcmp(word, "team") == 0 && engine.argc() == 2) {
        ask_for_team(player, engine.args());
    } else if (strcmp(word, "inven") == 0) {
        send_inventory(player);
    } else if (strcmp(word, "use") == 0) {
        (void)snprintf(own->used, sizeof own->used, "%s", engine.args());
    } else if (strcmp(word, "putaway") != 0 && strcmp(word, "kill") != 0) {
        (void)snprintf(own->said, sizeof own->said, "%s %s", word, engine.args());
        own->lines_said++;
        engine.args()[0] = '\0';
    }
}

static void walk(q2_edict *player, const q2_usercmd *input)
{
    q2_pmove move = {.state = player->client->state.move, .command = *input};
    move.state.origin[0] = (int16_t)(8 * player->state.origin.x);
    move.state.origin[1] = (int16_t)(8 * player->state.origin.y);
    engine.pmove(&move);
    player->client->state.move = move.state;
    player->state.origin.x = (float)move.state.origin[0] / 8;
    player->state.origin.y = (float)move.state.origin[1] / 8;
}

static void think(q2_edict *player, q2_usercmd *input)
{
    double_edict *own = whole(player);
    q2_player_state *state = &player->client->state;
    const bool pressed = (input->buttons & ~own->buttons & Q2_BUTTON_ATTACK) != 0;
    own->buttons = input->buttons;
    own->thought_ms += input->msec;
    own->steps += input->forward != 0 || input->side != 0;
    if (state->move.type == Q2_PM_FREEZE) {
        if ((input->buttons & Q2_BUTTON_ANY) != 0) {
            engine.queue_command("gamemap next\n");
        }
    } else if ((player->flags & Q2_SVF_DEADMONSTER) == 0) {
        state->view_angles.yaw =
            (float)(int16_t)(input->angles[1] + state->move.delta_angles[1]) * 180.0F / HALF_TURN;
        own->shots += pressed;
        if (cvar("double_walks", "0") != 0) {
            walk(player, input);
        }
    } else if (pressed) {
        put_in_server(player);
    }
}

static void run_frame(void)
{
    balance();
    for (int number = 1; number <= client_count; number++) {
        q2_edict *player = q2_edict_at(&game, number);
        player->client->state.stats[Q2_STAT_HEALTH] = player->flags == 0 ? 100 : 0;
    }
    whole(game.edicts)->thought_ms += Q2_FRAME_MS;
}

/* The engine's functions that nothing else here calls. */
static void call_the_rest(void)
{
    q2_edict *player = q2_edict_at(&game, client_count);
    const tai_vec3 *origin = &player->state.origin;
    engine.print_all(Q2_PRINT_MEDIUM, "%s cratered at %.1f\n", whole(player)->name, 1.5);
    engine.sound(player, 0, 1, 1.0F, 1.0F, 0.0F);
    engine.link(player);
    engine.write_char(1);
    engine.write_long(2);
    engine.write_float(3.0F);
    engine.write_angle(4.0F);
    engine.write_position(origin);
    engine.write_direction(origin);
    engine.multicast(origin, (q2_audience)0);
    engine.queue_command("nothing\n");
}

static void use_file(const char *file)
{
    engine.print_console("the game used %s\n", file);
}

static void write_game(const char *file, q2_bool autosave)
{
    (void)autosave;
    use_file(file);
}

static void fire_rail(void)
{
    const tai_vec3 from = {0};
    const tai_vec3 to = {.x = 1};
    for (int bodies = 0; bodies < 100000; bodies++) {
        if (engine.trace(&from, &from, &from, &to, NULL, Q2_CONTENTS_DEADMONSTER).contents == 0) {
            engine.print_console("the slug got through\n");
            return;
        }
    }
}

static void server_command(void)
{
    if (strcmp(engine.argv(1), "rail") == 0) {
        fire_rail();
    } else if (strcmp(engine.argv(1), "rest") == 0) {
        call_the_rest();
    } else if (strcmp(engine.argv(1), "own_bot") == 0) {
        begin(q2_edict_at(&game, 1));
    }
    engine.print_console("the game got sv %s\n", engine.args());
}

q2_game *GetGameAPI(const q2_engine *imports)
{
    engine = *imports;
    skew_imports(&engine);
    game = (q2_game){.api_version = cvar("double_api", "3"),
                     .init = init,
                     .shutdown = shut_down,
                     .spawn_entities = spawn_entities,
                     .write_game = write_game,
                     .read_game = use_file,
                     .write_level = use_file,
                     .read_level = use_file,
                     .client_connect = connect,
                     .client_begin = begin,
                     .client_userinfo_changed = userinfo_changed,
                     .client_disconnect = disconnect,
                     .client_command = command,
                     .client_think = think,
                     .run_frame = run_frame,
                     .server_command = server_command};
    return &game;
}

static void prepare_frame(void)
{
    for (int number = 1; number <= client_count; number++) {
        q2_edict *player = q2_edict_at(&game, number);
        if (player->in_use) {
            engine_extras->local_sound(player, NULL, NULL, 0, 1, 1.0F, 1.0F, 0.0F);
        }
    }
}

const q2_game_extras *GetGameAPIEx(const q2_engine_extras *imports)
{
    static const q2_game_extras extras = {
        .version = Q2_EXTRAS_VERSION, .size = sizeof extras, .prepare_frame = prepare_frame};
    engine_extras = imports;
    return &extras;
}
