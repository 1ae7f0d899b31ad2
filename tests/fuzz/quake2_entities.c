/* A Quake II map's entity string. Its features are read, the start of a survey is made in a bare
 * room, and the graph goes to a world in which a bot plays. */
#include "fuzz/support/target.h"
#include "hosts/quake2/double/engine.h"
#include "hosts/quake2/double/room.h"
#include "hosts/quake2/navigation.h"

#include <string.h>

enum { BRUSHES = 6, SLICES = 6, SLICE_EFFORT = 6000, FRAMES = 3 };

static q2_edict edicts[1 + BRUSHES];
static q2_game game = {.edicts = edicts, .edict_size = sizeof *edicts, .edict_count = 1 + BRUSHES};
q2_game *table = &game;

static q2_cvar *cvar(const char *name, const char *fallback, int flags)
{
    static q2_cvar values[2];
    (void)flags;
    q2_cvar *value = &values[strcmp(name, "sv_gravity") == 0];
    value->value = strtof(fallback, NULL);
    return value;
}

static void link_edict(q2_edict *edict)
{
    MUST(isfinite(tai_length(edict->state.origin)));
}

/* The models "*1" to "*6" stand in a row. The first four are solid. */
static void spawn_brushes(void)
{
    for (int i = 1; i <= BRUSHES; i++) {
        const tai_vec3 low = {70.0F * (float)i - 300, -32, 0};
        const tai_vec3 size = {64, 64, i % 2 == 0 ? 8.0F : 60.0F};
        edicts[i] = (q2_edict){.state.models[0] = i + 1,
                               .in_use = true,
                               .solid = i <= 4 ? Q2_SOLID_BSP : Q2_SOLID_TRIGGER,
                               .mins = low,
                               .maxs = tai_add(low, size),
                               .size = size};
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the library's */
static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    (void)user, (void)team, (void)name;
    return 0;
}

static void remove_bot(void *user, int slot)
{
    (void)user, (void)slot;
}

static void play(tai_shooter *shooter)
{
    const tai_shooter_body body = {
        .size = sizeof body, .alive = true, .feet = {0, 64, 0}, .grounded = true};
    for (int frame = 0; frame < FRAMES; frame++) {
        tai_shooter_input input = {.size = sizeof input};
        tai_shooter_step(shooter, Q2_FRAME_MS);
        MUST(tai_shooter_drive(shooter, 0, &input) == TAI_OK && isfinite(tai_length(input.wish)));
        MUST(tai_shooter_report_body(shooter, 0, &body) == TAI_OK);
    }
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    static q2_navigation navigation;
    q2_engine engine = {.cvar = cvar, .link = link_edict};
    room_furnish(&engine);
    spawn_brushes();
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.max_players = 1;
    const tai_nav3d_game callbacks = q2_navigation_start(&navigation, &engine, &game);
    const tai_nav3d_physics physics = q2_navigation_physics(&navigation);
    const tai_shooter_def def = {.size = sizeof def,
                                 .world = &world,
                                 .physics = &physics,
                                 .game = &callbacks,
                                 .add_bot = add_bot,
                                 .remove_bot = remove_bot,
                                 .game_surveys = true};
    tai_shooter *shooter = NULL;
    MUST(tai_shooter_create(&def, &shooter, NULL) == TAI_OK);
    MUST(tai_shooter_set_map(shooter, "room", "tdm", NULL, NULL) == TAI_OK);
    char *text = fuzz_text(bytes, size);
    q2_navigation_describe(&navigation, shooter, text);
    free(text);
    for (int slice = 0; slice < SLICES; slice++) {
        tai_shooter_survey(shooter, SLICE_EFFORT);
    }
    play(shooter);
    tai_shooter_info info = {.size = sizeof info};
    MUST(tai_shooter_get(shooter, &info) == TAI_OK);
    tai_shooter_destroy(shooter);
    return info.node_count > 0;
}

/* Single quotes stand for double ones. */
static void seed(const char *entities)
{
    char text[2048];
    (void)snprintf(text, sizeof text, "{ 'classname' 'info_player_start' 'origin' '0 64 24' }\n%s",
                   entities);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    fuzz_seed_text(text);
}

void fuzz_make_seeds(void)
{
    seed(room_entities);
    seed("{ 'classname' 'func_door' 'model' '*1' 'angle' '-1' 'lip' '4' 'targetname' 'd' }\n"
         "{ 'classname' 'func_button' 'model' '*3' 'target' 'r' 'health' '1' } // a comment\n"
         "{ 'classname' 'trigger_relay' 'targetname' 'r' 'target' 'd' }\n"
         "{ classname func_plat model *2 height 40 speed 150 origin '0 0 0' }\n"
         "{ 'classname' 'item_health' 'origin' '90 60 16' 'spawnflags' '1' }");
    seed("{ 'classname' 'func_train' 'model' '*2' 'target' 'a' 'speed' '90' 'team' 't' }\n"
         "{ 'classname' 'path_corner' 'targetname' 'a' 'target' 'b' 'origin' '-99 0 0' }\n"
         "{ 'classname' 'path_corner' 'targetname' 'b' 'target' 'a' 'origin' '99 0 8' }\n"
         "{ 'classname' 'func_door_rotating' 'model' '*1' 'team' 't' }");
    seed("{ 'classname' 'trigger_push' 'model' '*5' 'angles' '-60 90 0' 'speed' '50' }\n"
         "{ 'classname' 'trigger_hurt' 'model' '*6' }\n"
         "{ 'classname' 'misc_teleporter' 'origin' '40 60 0' 'target' 'x' }\n"
         "{ 'classname' 'misc_teleporter_dest' 'targetname' 'x' 'origin' '-200 0 24' }\n"
         "{ 'classname' 'target_laser' 'origin' '9 9 99' 'target' 'x' 'spawnflags' '1' }");
}
