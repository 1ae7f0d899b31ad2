#include "engine.h"

#include "harness/system.h"
#include "lab/common/folder.h"
#include "room.h"
#include "skew.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CVARS = 64, MAX_WORDS = 32, LINE_SIZE = 2048, OUTPUT_SIZE = 1 << 20 };

typedef struct variable {
    q2_cvar shared;
    char name[Q2_PATH_SIZE];
    char value[DOUBLE_TEXT_SIZE];
} variable;

q2_game *table;

static struct {
    rig_folder folder;
    void *library;
    jmp_buf on_error;
    bool catching;
    char output[OUTPUT_SIZE];
    char message[LINE_SIZE]; /* written, and not yet sent */
    bool connected[DOUBLE_CLIENTS];
    variable cvars[MAX_CVARS];
    char models[Q2_MAX_MODELS][Q2_PATH_SIZE];
    char split[LINE_SIZE], arguments[LINE_SIZE];
    char *words[MAX_WORDS];
    int word_count;
} engine;

void expect(bool holds, const char *condition, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\nline %d: expected %s\n", engine.output, line, condition);
        rig_folder_remove(&engine.folder);
        abort();
    }
}

__attribute__((format(printf, 3, 0))) static void append(char *text, size_t size,
                                                         const char *format, va_list arguments)
{
    const size_t used = strlen(text);
    (void)vsnprintf(text + used, size - used, format, arguments);
}

#define APPEND(text, format)                                                                       \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    append(text, sizeof(text), format, arguments);                                                 \
    va_end(arguments)

static bool is_connected(const q2_edict *player)
{
    return engine.connected[q2_edict_number(table, player) - 1];
}

Q2_PRINTF(1) static void print_console(const char *format, ...)
{
    APPEND(engine.output, format);
}

Q2_PRINTF(3) static void print_client(q2_edict *to, q2_print_level level, const char *format, ...)
{
    (void)level;
    EXPECT(is_connected(to));
    APPEND(engine.output, format);
}

Q2_PRINTF(2) static void print_centre(q2_edict *to, const char *format, ...)
{
    EXPECT(is_connected(to));
    APPEND(engine.output, format);
}

Q2_PRINTF(1) static void error(const char *format, ...)
{
    APPEND(engine.output, format);
    EXPECT(engine.catching);
    longjmp(engine.on_error, 1);
}

Q2_PRINTF(1) static void write_part(const char *format, ...)
{
    APPEND(engine.message, format);
}

static void write_whole(int value)
{
    write_part(" %d", value);
}

static void write_real(float value)
{
    write_part(" %.1f", (double)value);
}

static void write_string(const char *text)
{
    write_part(" %s", text);
}

static void write_position(const tai_vec3 *position)
{
    write_part(" (%.0f)", (double)position->x);
}

static void unicast(q2_edict *to, q2_bool reliable)
{
    (void)reliable;
    EXPECT(is_connected(to));
    print_console("[message%s]\n", engine.message);
    engine.message[0] = '\0';
}

static void multicast(const tai_vec3 *origin, q2_audience audience)
{
    (void)origin, (void)audience;
    print_console("[to all%s]\n", engine.message);
    engine.message[0] = '\0';
}

Q2_PRINTF(2) static void print_all(q2_print_level level, const char *format, ...)
{
    (void)level;
    APPEND(engine.output, format);
}

static void sound(q2_edict *source, int channel, int number, float volume, float attenuation,
                  float delay)
{
    (void)source, (void)channel, (void)number, (void)volume, (void)attenuation, (void)delay;
}

static void link_entity(q2_edict *entity)
{
    EXPECT(q2_edict_number(table, entity) < table->edict_count);
}

static void configstring(int index, const char *text)
{
    (void)index, (void)text;
}

static int model_index(const char *name)
{
    int number = 1;
    while (engine.models[number][0] != '\0' && strcmp(engine.models[number], name) != 0) {
        number++;
    }
    (void)snprintf(engine.models[number], Q2_PATH_SIZE, "%s", name);
    return number;
}

static void set_model(q2_edict *entity, const char *name)
{
    entity->state.models[0] = model_index(name);
}

static variable *find_variable(const char *name)
{
    variable *found = engine.cvars;
    while (found->name[0] != '\0' && strcmp(found->name, name) != 0) {
        found++;
    }
    return found;
}

static q2_cvar *cvar_set(const char *name, const char *value)
{
    variable *set = find_variable(name);
    (void)snprintf(set->name, sizeof set->name, "%s", name);
    (void)snprintf(set->value, sizeof set->value, "%s", value);
    set->shared = (q2_cvar){.name = set->name, .string = set->value, .value = strtof(value, NULL)};
    return &set->shared;
}

static q2_cvar *cvar(const char *name, const char *fallback, int flags)
{
    (void)flags;
    variable *found = find_variable(name);
    return found->name[0] != '\0' ? &found->shared : cvar_set(name, fallback);
}

static int argc(void)
{
    return engine.word_count;
}

static char *argv(int index)
{
    return index < engine.word_count ? engine.words[index] : strchr(engine.split, '\0');
}

static char *args(void)
{
    return engine.arguments;
}

static void queue_command(const char *text)
{
    print_console("[queued] %s", text);
}

static void tokenise(const char *line)
{
    const char *gap = strchr(line, ' ');
    (void)snprintf(engine.arguments, LINE_SIZE, "%s", gap != NULL ? gap + 1 : "");
    (void)snprintf(engine.split, LINE_SIZE, "%s", line);
    engine.word_count = 0;
    for (char *word = strtok(engine.split, " "); word && engine.word_count < MAX_WORDS;
         word = strtok(NULL, " ")) {
        engine.words[engine.word_count++] = word;
    }
}

void engine_open(void)
{
    EXPECT(rig_folder_make(&engine.folder, NULL) == TAI_OK);
    EXPECT(rig_folder_copy(&engine.folder, "mod/game" SO, test_plugin_file(TEAMAI_PROXY), NULL) ==
           TAI_OK);
    EXPECT(rig_folder_copy(&engine.folder, "mod/game.real" SO, TEAMAI_GAME_DOUBLE, NULL) == TAI_OK);
    engine_set("deathmatch", "1");
    engine_set("maxclients", "8");
    engine_set("dmflags", "64");
    const char *const variables[] = {"TEAMAI_GAME", "TEAMAI_ROSTER", "TEAMAI_RECORD",
                                     "TEAMAI_CACHE"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        test_set_variable(variables[i], NULL);
    }
    test_set_variable("TEAMAI_SEED", "1");
}

void engine_unload(void)
{
    if (table != NULL) {
        table->shutdown();
        table = NULL;
        tai_sys_library_close(engine.library);
    }
    memset(engine.connected, 0, sizeof engine.connected);
}

void engine_close(void)
{
    engine_unload();
    rig_folder_remove(&engine.folder);
}

void engine_set(const char *name, const char *value)
{
    cvar_set(name, value);
}

const char *engine_path(const char *name)
{
    static rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%s/mod/%s", engine.folder.path, name);
    return path.text;
}

void engine_write_file(const char *name, const char *text)
{
    const char *inside = engine_path(name) + strlen(engine.folder.path) + 1;
    EXPECT(rig_folder_write(&engine.folder, inside, text, strlen(text), NULL) == TAI_OK);
}

void engine_copy_file(const char *name, const char *source)
{
    const char *inside = engine_path(name) + strlen(engine.folder.path) + 1;
    EXPECT(rig_folder_copy(&engine.folder, inside, source, NULL) == TAI_OK);
}

static void load(void)
{
    q2_engine imports = {.print_all = print_all,
                         .print_console = print_console,
                         .print_client = print_client,
                         .print_centre = print_centre,
                         .configstring = configstring,
                         .error = error,
                         .model_index = model_index,
                         .set_model = set_model,
                         .sound = sound,
                         .link = link_entity,
                         .multicast = multicast,
                         .unicast = unicast,
                         .write_char = write_whole,
                         .write_long = write_whole,
                         .write_float = write_real,
                         .write_angle = write_real,
                         .write_direction = write_position,
                         .write_byte = write_whole,
                         .write_short = write_whole,
                         .write_string = write_string,
                         .write_position = write_position,
                         .cvar = cvar,
                         .cvar_set = cvar_set,
                         .cvar_force = cvar_set,
                         .argc = argc,
                         .argv = argv,
                         .args = args,
                         .queue_command = queue_command};
    room_furnish(&imports);
    engine.library = tai_sys_library_open(engine_path("game" SO), NULL, 0);
    EXPECT(engine.library != NULL);
    q2_entry_point *entry = (q2_entry_point *)tai_sys_library_find(engine.library, "GetGameAPI");
    skew_entry_point(&entry);
    table = entry(&imports);
    EXPECT(table != NULL && table->api_version == Q2_API_VERSION);
    skew_exports(table);
}

bool engine_map(void)
{
    engine_unload();
    load();
    if (setjmp(engine.on_error) != 0) {
        engine.catching = false;
        engine_unload();
        return false;
    }
    engine.catching = true;
    table->init();
    engine.catching = false;
    engine_next_map();
    return true;
}

void engine_next_map(void)
{
    memset(engine.models, 0, sizeof engine.models);
    table->spawn_entities("room", room_entities, "");
    engine_run(2);
}

void engine_run(int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        table->run_frame();
        EXPECT(engine.message[0] == '\0');
    }
}

void engine_console(const char *line)
{
    tokenise(line);
    table->server_command();
}

double_edict *player_in(int slot)
{
    return (double_edict *)q2_edict_at(table, slot + 1);
}

bool engine_connect(int slot, const char *userinfo)
{
    char copy[Q2_USERINFO_SIZE];
    (void)snprintf(copy, sizeof copy, "%s", userinfo);
    engine.connected[slot] = true;
    return engine.connected[slot] = table->client_connect(&player_in(slot)->shared, copy) != 0;
}

void engine_begin(int slot)
{
    table->client_begin(&player_in(slot)->shared);
}

void engine_client_says(int slot, const char *line)
{
    tokenise(line);
    table->client_command(&player_in(slot)->shared);
}

void engine_drop(int slot)
{
    table->client_disconnect(&player_in(slot)->shared);
    engine.connected[slot] = false;
}

int printed(const char *text)
{
    int count = 0;
    for (const char *at = strstr(engine.output, text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}
