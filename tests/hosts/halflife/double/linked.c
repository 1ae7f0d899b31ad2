#include "hosts/halflife/double/linked.h"

#include "harness/must.h"
#include "hosts/halflife/double/double.h"
#include "plugin/plugin.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_MESSAGE = 64, FIRST_ENTITY = DOUBLE_CLIENTS + 2, LONG_FRAME_MS = 250 };

static const char ROSTER[] = "[team]\nsize = 2";

static hl_host *const host = &hl_the_addon.host;
static int entity_count;
static profile_word names[DOUBLE_EDICTS][3];

static void set_origin(hl_edict *entity, const tai_vec3 *origin)
{
    entity->v.origin = *origin;
}

static void put_file(const char *path, const void *bytes, size_t size)
{
    (void)remove(path);
    FILE *file = fopen(path, "wb");
    MUST(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void load_once(void)
{
    const int home = open(".", O_RDONLY);
    MUST(setenv("TEAMAI_SEED", "1", 1) == 0 && engine_start(AS_PROXY, "valve", NULL, NULL));
    MUST(home >= 0 && fchdir(home) == 0 && close(home) == 0);
    engine_stop();
    host->server.engine.set_origin = set_origin;
    (void)mkdir("valve", S_IRWXU);
    (void)mkdir("valve/teamai", S_IRWXU);
    put_file("valve/teamai/roster.ini", ROSTER, strlen(ROSTER));
}

bool halflife_open(const void *profile, size_t size)
{
    static const char *const registered[] = {"DeathMsg", "TeamInfo", "CurWeapon", "WeaponList"};
    if (host->library.handle == NULL) {
        load_once();
    }
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        engine_drop(slot);
    }
    engine_map("");
    hl_addon_destroy(&hl_the_addon);
    memset((char *)&hl_the_addon + offsetof(hl_addon, host.profile), 0,
           sizeof hl_the_addon - offsetof(hl_addon, host.profile));
    put_file("valve/teamai/profile.ini", profile, size);
    if (hl_addon_create(&hl_the_addon)) {
        host->plugin->settings.seed_is_fixed = false; /* or the whole survey is made at once */
    }
    for (int i = 0; i < (int)(sizeof registered / sizeof *registered); i++) {
        hl_messages_name(&hl_the_addon.messages, FIRST_MESSAGE + i, registered[i]);
    }
    engine_map("");
    entity_count = 0;
    return host->playing;
}

static hl_string keep(profile_word *place, profile_word text)
{
    *place = text;
    return (hl_string)((intptr_t)place->text - (intptr_t)host->server.globals->strings);
}

static void apply(hl_vars *v, profile_word *own_names, const char *key, profile_word value)
{
    float *const numbers[] = {&v->origin.x, &v->origin.y, &v->origin.z,         &v->speed,
                              &v->health,   &v->damage,   &v->move_direction.z, &v->size.z};
    const int number = profile_list_find("x y z speed health dmg up height", ' ', key);
    if (number >= 0) {
        *numbers[number] = strtof(value.text, NULL);
    } else if (strcmp(key, "spawnflags") == 0) {
        v->spawn_flags = (int)strtol(value.text, NULL, 10);
    } else if (strcmp(key, "target") == 0) {
        v->target = keep(&own_names[1], value);
    } else if (strcmp(key, "targetname") == 0) {
        v->target_name = keep(&own_names[2], value);
    }
}

void halflife_add_entity(const char *line)
{
    const int index = FIRST_ENTITY + entity_count;
    profile_word class_name;
    if (index == DOUBLE_EDICTS || !profile_list_next(&line, ' ', &class_name)) {
        return;
    }
    entity_count++;
    hl_edict *entity = &edicts[index];
    *entity = (hl_edict){.object = entity, .v = {.edict = entity, .size = {64, 64, 64}}};
    entity->v.class_name = keep(names[index], class_name);
    entity->v.solid = class_name.text[0] == 'f' ? HL_SOLID_BSP : HL_SOLID_TRIGGER;
    for (profile_word pair; profile_list_next(&line, ' ', &pair);) {
        const profile_word key = profile_list_at(pair.text, '=', 0);
        const profile_word value = profile_list_at(pair.text, '=', 1);
        hl_entity_keys_add(&host->server.keys, index,
                           &(hl_key_value){class_name.text, key.text, value.text, 0});
        apply(&entity->v, names[index], key.text, value);
    }
    entity->v.maxs = entity->v.size;
}

int halflife_settle(void)
{
    engine_run(4 * LONG_FRAME_MS, LONG_FRAME_MS);
    const int person = engine_add_human("Anna", "red");
    engine_run(LONG_FRAME_MS, LONG_FRAME_MS);
    return person;
}
