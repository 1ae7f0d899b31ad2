#include "double.h"

#include "harness/system.h"
#include "lab/common/folder.h"
#include "profile/list.h"
#include "teamai/plugin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

hl_edict edicts[DOUBLE_EDICTS];
double_client clients[DOUBLE_CLIENTS];

static rig_folder folder;
static const char *mod_name;
static tai_plugin_library game_library, mod_library;
static hl_globals globals = {.max_clients = DOUBLE_CLIENTS, .max_entities = DOUBLE_EDICTS};
static hl_game game, unhooked;
static hl_physics physics;
static char strings[1 << 16], output[1 << 20];
static size_t strings_used, output_used;
static hl_cvar cvars[8] = {{.name = "mp_teamlist", .string = "red;blue"},
                           {.name = "mp_teamplay", .string = "1", .value = 1},
                           {.name = "mp_limitteams", .string = "0"},
                           {.name = "mp_auto_join_team", .string = "0"}};
static void (*console_command)(void);
static const char *words[2];
static int next_user_id = 1, next_message = 64, kicked[DOUBLE_CLIENTS], kick_count;
static double clock_s;

/* The base is past the end, so every offset is negative. */
static hl_string string_of(const char *text)
{
    const size_t at = strings_used;
    strings_used += (size_t)snprintf(strings + at, sizeof strings - at, "%s", text) + 1;
    return (hl_string)at - (hl_string)sizeof strings;
}

static int misaligned_calls;

/* Notes whether its caller kept the stack on the 16 bytes that SSE code and the C library need. */
#define CHECK_STACK() (misaligned_calls += (uintptr_t)__builtin_dwarf_cfa() % 16 != 0)

int engine_misaligned_calls(void)
{
    return misaligned_calls;
}

static void print(const char *text)
{
    if (output_used + strlen(text) < sizeof output) {
        output_used +=
            (size_t)snprintf(output + output_used, sizeof output - output_used, "%s", text);
    }
    (void)fputs(text, stdout);
}

int printed(const char *text)
{
    int count = 0;
    for (const char *at = strstr(output, text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

static void print_client(hl_edict *player, int where, const char *text)
{
    (void)player, (void)where;
    print(text);
}

static hl_edict *find_by_string(hl_edict *after, const char *field, const char *value)
{
    for (hl_edict *each = after ? after + 1 : edicts + 1; each < edicts + DOUBLE_EDICTS; each++) {
        const hl_string own =
            strcmp(field, "classname") == 0 ? each->v.class_name : each->v.target_name;
        if (!each->free && own != 0 && strcmp(globals.strings + own, value) == 0) {
            return each;
        }
    }
    return edicts;
}

static void trace_hull(const tai_vec3 *from, const tai_vec3 *to, int ignore, int hull,
                       const hl_edict *skip, hl_trace *result)
{
    (void)ignore, (void)skip;
    const float wide = hull == HL_HULL_POINT ? 0.0F : 16.0F;
    const float tall = hull == HL_HULL_STANDING ? HL_STANDING_HALF : wide * 18 / 16;
    const float side = DOUBLE_ROOM - wide;
    const struct {
        tai_vec3 normal;
        float least;
    } walls[] = {{{1, 0, 0}, -side},  {{-1, 0, 0}, -side}, {{0, 1, 0}, -side},
                 {{0, -1, 0}, -side}, {{0, 0, 1}, tall},   {{0, 0, -1}, tall - 200}};
    *result = (hl_trace){.fraction = 1, .hit = edicts};
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++) {
        const float start = tai_dot(*from, walls[i].normal) - walls[i].least;
        const float end = tai_dot(*to, walls[i].normal) - walls[i].least;
        result->start_solid |= start < 0;
        if (start >= 0 && end < 0 && (start - 0.03F) / (start - end) < result->fraction) {
            result->fraction = fmaxf((start - 0.03F) / (start - end), 0);
            result->normal = walls[i].normal;
        }
    }
    result->end = tai_add(*from, tai_scale(tai_sub(*to, *from), result->fraction));
}

static void trace_line(const tai_vec3 *from, const tai_vec3 *to, int ignore, const hl_edict *skip,
                       hl_trace *result)
{
    trace_hull(from, to, ignore, HL_HULL_POINT, skip, result);
}

static int point_contents(const tai_vec3 *point)
{
    (void)point;
    return -1;
}

static void queue_command(const char *line)
{
    if (strncmp(line, "kick #", strlen("kick #")) == 0) {
        kicked[kick_count++] = (int)strtol(line + strlen("kick #"), NULL, 10);
    } else {
        print("an unknown command was queued\n");
    }
}

static void message_begin(int destination, int id, const tai_vec3 *origin, hl_edict *to)
{
    (void)destination, (void)id, (void)origin, (void)to;
}

static void message_end(void)
{
}

static void write_byte(int value)
{
    (void)value;
}

static void write_string(const char *text)
{
    (void)text;
}

static int register_message(const char *name, int size)
{
    (void)name, (void)size;
    return next_message++;
}

static hl_cvar *cvar(const char *name)
{
    for (hl_cvar *each = cvars; each->name != NULL; each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}

static void cvar_register(hl_cvar *variable)
{
    hl_cvar *vacant = cvars;
    while (vacant->name != NULL) {
        vacant++;
    }
    *vacant = *variable;
}

void engine_set(const char *name, const char *value)
{
    *cvar(name) = (hl_cvar){.name = name, .string = value, .value = strtof(value, NULL)};
}

static void free_object(hl_edict *entity)
{
    entity->object = NULL;
}

static int index_of(const hl_edict *entity)
{
    return (int)(entity - edicts);
}

static hl_edict *edict_at(int index)
{
    return edicts[index].free ? NULL : &edicts[index];
}

static const char *args(void)
{
    CHECK_STACK();
    return words[1];
}

static const char *argv(int index)
{
    return index < 2 && words[index] != NULL ? words[index] : "";
}

static int argc(void)
{
    return words[1] != NULL ? 2 : 1;
}

static void game_folder(char *path)
{
    CHECK_STACK();
    (void)snprintf(path, HL_NAME_SIZE, "%s", mod_name);
}

static void write_info(double_client *client)
{
    char info[sizeof client->info];
    (void)snprintf(info, sizeof info, "\\name\\%s\\model\\%s", client->name, client->model);
    memcpy(client->info, info, sizeof info);
}

int engine_connect(const char *name, const char *model)
{
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        if (!clients[slot].connected) {
            clients[slot] =
                (double_client){.user_id = next_user_id++, .connected = true, .human = true};
            (void)snprintf(clients[slot].name, HL_NAME_SIZE, "%s", name);
            (void)snprintf(clients[slot].model, HL_NAME_SIZE, "%s", model);
            write_info(&clients[slot]);
            return slot;
        }
    }
    return -1;
}

static hl_edict *create_fake_client(const char *name)
{
    const int slot = engine_connect(name, "");
    if (slot < 0) {
        return NULL;
    }
    clients[slot].human = false;
    clients[slot].entered = true;
    edicts[slot + 1].v.net_name = string_of(name);
    edicts[slot + 1].v.flags = HL_FL_FAKE_CLIENT;
    return &edicts[slot + 1];
}

static const char *physics_key(const hl_edict *player, const char *key)
{
    (void)player, (void)key;
    return "";
}

static void run_player_move(hl_edict *player, const hl_angles *view, float forward, float side,
                            float up, uint16_t buttons, uint8_t impulse, uint8_t msec)
{
    (void)up, (void)impulse;
    CHECK_STACK();
    hl_vars *v = &player->v;
    v->view = v->fix_angle ? v->view : *view;
    v->buttons = buttons;
    v->velocity = tai_add(tai_scale(tai_view_direction((tai_view){0, v->view.yaw}), forward),
                          tai_scale(tai_view_direction((tai_view){0, v->view.yaw - 90}), side));
    const tai_vec3 wanted = tai_add(v->origin, tai_scale(v->velocity, (float)msec / 1000));
    hl_trace way;
    trace_hull(&v->origin, &wanted, 0, HL_HULL_STANDING, player, &way);
    v->origin = way.end;
    clients[index_of(player) - 1].moved_ms += msec;
    globals.time += 1;
}

static char *info_of(hl_edict *player)
{
    return clients[index_of(player) - 1].info;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the engine's */
static void set_info(int index, char *info, const char *key, const char *value)
{
    (void)info;
    if (strcmp(key, "model") == 0) {
        (void)snprintf(clients[index - 1].model, HL_NAME_SIZE, "%s", value);
        write_info(&clients[index - 1]);
    }
}

static int user_id(hl_edict *player)
{
    return clients[index_of(player) - 1].user_id;
}

static void add_command(const char *name, void (*run)(void))
{
    (void)name;
    console_command = run;
}

static const hl_whole_engine engine = {.known = {.find_by_string = find_by_string,
                                                 .trace_line = trace_line,
                                                 .trace_hull = trace_hull,
                                                 .queue_command = queue_command,
                                                 .point_contents = point_contents,
                                                 .message_begin = message_begin,
                                                 .message_end = message_end,
                                                 .write_byte = write_byte,
                                                 .write_string = write_string,
                                                 .cvar_register = cvar_register,
                                                 .free_object = free_object,
                                                 .index_of = index_of,
                                                 .edict_at = edict_at,
                                                 .register_message = register_message,
                                                 .print_client = print_client,
                                                 .print = print,
                                                 .args = args,
                                                 .argv = argv,
                                                 .argc = argc,
                                                 .game_folder = game_folder,
                                                 .create_fake_client = create_fake_client,
                                                 .run_player_move = run_player_move,
                                                 .physics_key = physics_key,
                                                 .info_of = info_of,
                                                 .set_info = set_info,
                                                 .user_id = user_id,
                                                 .cvar = cvar,
                                                 .add_command = add_command}};

#define EXPORTED(type, name) ((type *)tai_plugin_find_function(game_library.handle, name))

static bool load_as_game(double_loading loading)
{
    EXPORTED(hl_give_engine, "GiveFnptrsToDll")(&engine, &globals);
    return EXPORTED(hl_get_game, "GetEntityAPI")(&game, HL_INTERFACE_VERSION) &&
           (ON_WINDOWS || EXPORTED(hl_get_game2, "GetEntityAPI2") == NULL) && /* as in the mod */
           EXPORTED(hl_get_physics, "Server_GetPhysicsInterface")(6, NULL, &physics) ==
               (!ON_WINDOWS && loading != BEHIND_FRONT);
}

bool engine_write_file(const char *name, const char *text)
{
    char path[TAI_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%s/teamai/%s", mod_name, name);
    return text == NULL || rig_folder_write(&folder, path, text, strlen(text), NULL) == TAI_OK;
}

static bool install(double_loading loading, const char *mod_path)
{
    static const char LIBLIST[] =
        "gamedll \"dlls\\hl.dll\"\r\ngamedll_linux \"dlls/hl_i386.so\"\r\n";
    char path[TAI_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%s/liblist.gam", mod_name);
    return rig_folder_make(&folder, NULL) == TAI_OK && test_enter_folder(folder.path) &&
           rig_folder_write(&folder, path, LIBLIST, strlen(LIBLIST), NULL) == TAI_OK &&
           rig_folder_copy(&folder, "teamai" SO, test_plugin_file(TEAMAI_BUILT "/teamai" SO),
                           NULL) == TAI_OK &&
           (loading != BEHIND_FRONT ||
            rig_folder_copy(&folder, "front.so", test_plugin_file(TEAMAI_BUILT "/front.so"),
                            NULL) == TAI_OK) &&
           rig_folder_copy(&folder, mod_path, TEAMAI_MOD_DOUBLE, NULL) == TAI_OK;
}

bool engine_start(double_loading loading, const char *mod, const char *roster, const char *profile)
{
    mod_name = mod;
    char mod_path[TAI_NAME_SIZE] = "./teamai.real" SO;
    if (loading == BY_LIBLIST) {
        (void)snprintf(mod_path, sizeof mod_path, "%s/dlls/hl%s" SO, mod,
                       sizeof(void *) == 8 ? "_amd64" : "");
    }
    if (!install(loading, mod_path) || !engine_write_file("roster.ini", roster) ||
        !engine_write_file("profile.ini", profile)) {
        return false;
    }
    game_library.handle =
        tai_sys_library_open(loading == BEHIND_FRONT ? "./front.so" : "./teamai" SO, NULL, 0);
    mod_library.handle = tai_sys_library_open(mod_path, NULL, 0);
    if (game_library.handle == NULL ||
        !(loading == IN_METAMOD
              ? metamod_load(game_library.handle, mod_library.handle, &engine, &globals, &game)
              : load_as_game(loading))) {
        return false;
    }
    ((hl_get_game *)tai_plugin_find_function(mod_library.handle, "GetEntityAPI"))(
        &unhooked, HL_INTERFACE_VERSION);
    if (loading == IN_METAMOD) {
        game_library = mod_library; /* Metamod has its own way to the mod's classes */
    }
    globals.strings = strings + sizeof strings;
    game.init();
    return true;
}

void engine_stop(void)
{
    metamod_unload();
    rig_folder_remove(&folder);
}

static void spawn(hl_edict *entity, const char *line)
{
    const profile_word name = profile_list_at(line, ' ', 0);
    entity->free = 0;
    entity->v.class_name = string_of(name.text);
    entity->v.origin =
        tai_vec(strtof(profile_list_at(line, ' ', 1).text, NULL),
                strtof(profile_list_at(line, ' ', 2).text, NULL), HL_STANDING_HALF + 1);
    game.key_value(entity, &(hl_key_value){NULL, "classname", name.text, 0});
    hl_class *class = EXPORTED(hl_class, name.text);
    if (class != NULL) {
        class(&entity->v);
    } else if (physics.create_entity == NULL || physics.create_entity(entity, name.text) != 0) {
        entity->free = 1;
        return;
    }
    for (int i = 3; i < profile_list_count(line, ' '); i++) {
        const profile_word pair = profile_list_at(line, ' ', i);
        const profile_word key = profile_list_at(pair.text, '=', 0);
        const profile_word value = profile_list_at(pair.text, '=', 1);
        game.key_value(entity, &(hl_key_value){name.text, key.text, value.text, 0});
    }
}

static int departures;

int engine_departures(void)
{
    return departures;
}

void engine_drop(int slot)
{
    if (clients[slot].entered) {
        game.client_disconnect(&edicts[slot + 1]);
    }
    clients[slot].connected = clients[slot].entered = false;
    clients[slot].info[0] = '\0';
    departures++;
}

void engine_map(const char *entities)
{
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        if (clients[slot].connected && !clients[slot].human) {
            engine_drop(slot);
        }
        clients[slot].entered = false;
    }
    game.deactivate();
    strings_used = 0;
    clock_s = 1;
    globals.time = 1;
    globals.map_name = string_of("room");
    for (int i = 0; i < DOUBLE_EDICTS; i++) {
        edicts[i] = (hl_edict){.free = i > DOUBLE_CLIENTS, .v.edict = &edicts[i]};
    }
    edicts[0].object = &edicts[0]; /* as the world's class does */
    hl_edict *next = &edicts[DOUBLE_CLIENTS + 1];
    spawn(next++, "info_player_deathmatch 0 0");
    for (profile_word line; profile_list_next(&entities, ';', &line);) {
        spawn(next++, line.text);
    }
    game.activate(edicts, DOUBLE_EDICTS, DOUBLE_CLIENTS);
}

static uintptr_t stack_skew;

void engine_skew_stack(unsigned bytes)
{
    stack_skew = bytes;
}

static void call(void (*function)(void))
{
#ifdef __i386__
    uintptr_t skew = stack_skew;
    __asm__ volatile("mov %%esp, %%esi; and $-16, %%esp; sub %1, %%esp; call *%0; mov %%esi, %%esp"
                     : "+a"(function), "+d"(skew)
                     :
                     : "ecx", "esi", "cc", "memory");
#else
    function();
#endif
}

void engine_run(int ms, int frame_ms)
{
    for (; ms > 0; ms -= frame_ms) {
        for (; kick_count > 0; kick_count--) {
            for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
                if (clients[slot].connected && clients[slot].user_id == kicked[kick_count - 1]) {
                    engine_drop(slot);
                }
            }
        }
        clock_s += frame_ms / 1000.0;
        globals.time = (float)clock_s;
        call(game.start_frame);
        if (globals.time != (float)clock_s) {
            print("the clock was left wrong\n");
        }
    }
}

void engine_console(const char *arguments)
{
    words[0] = "teamai";
    words[1] = arguments;
    call(console_command);
}

bool engine_ask_game(int slot)
{
    char rejection[HL_REJECTION_SIZE];
    if (!game.client_connect(&edicts[slot + 1], clients[slot].name, "10.0.0.1", rejection)) {
        engine_drop(slot);
    }
    return clients[slot].connected;
}

void engine_enter(int slot)
{
    hl_edict *player = &edicts[slot + 1];
    clients[slot].entered = true;
    player->v.net_name = string_of(clients[slot].name);
    player->v.flags = 0;
    player->object = player;
    game.client_enter(player);
}

int engine_add_human(const char *name, const char *model)
{
    const int slot = engine_connect(name, model);
    if (slot < 0 || !engine_ask_game(slot)) {
        return -1;
    }
    engine_enter(slot);
    return slot;
}

int engine_add_stranger(const char *name, const char *model)
{
    hl_edict *player = create_fake_client(name);
    player->object = player;
    set_info(index_of(player), info_of(player), "model", model);
    unhooked.client_enter(player);
    player->v.flags |= HL_FL_FAKE_CLIENT;
    return index_of(player) - 1;
}

void engine_client_command(int slot, const char *word, const char *rest)
{
    words[0] = word;
    words[1] = rest;
    game.client_command(&edicts[slot + 1]);
}
