/* The tokens of an OpenArena map's entities, one on each line. They are read and described, and
 * bots begin to survey a bare floor that holds them. */
#include "fuzz/support/target.h"
#include "hosts/openarena/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BRUSHES = 6, POINTS = 16, STEPS = 6, FLOOR_REACH = 200 };

static oa_entity entities[OA_MAX_SLOTS + BRUSHES + POINTS];

/* The floor is at height 0, and ends in a void. */
static intptr_t serve(intptr_t service, ...)
{
    va_list arguments;
    va_start(arguments, service);
    if (service == OA_TRACE) {
        oa_trace *result = va_arg(arguments, oa_trace *);
        const tai_vec3 from = *va_arg(arguments, const tai_vec3 *);
        (void)va_arg(arguments, const tai_vec3 *);
        (void)va_arg(arguments, const tai_vec3 *);
        const tai_vec3 to = *va_arg(arguments, const tai_vec3 *);
        MUST(isfinite(tai_length(from)) && isfinite(tai_length(to)));
        const bool lands = from.z >= 0 && to.z < 0 && fmaxf(fabsf(to.x), fabsf(to.y)) < FLOOR_REACH;
        *result = (oa_trace){.fraction = lands ? fmaxf(from.z - 0.1F, 0) / (from.z - to.z) : 1,
                             .normal = {0, 0, 1},
                             .entity = OA_NO_ENTITY};
    } else if (service == OA_LINK) {
        MUST(isfinite(tai_length(va_arg(arguments, const oa_entity *)->origin)));
    }
    va_end(arguments);
    return 0;
}

/* The models "*1" to "*6" stand in a row, and the other entities follow them. */
static void spawn(void)
{
    for (int i = 0; i < BRUSHES + POINTS; i++) {
        const tai_vec3 low = {70.0F * (float)i - 200, -32, 0};
        entities[OA_MAX_SLOTS + i] =
            (oa_entity){.model = i + 1,
                        .is_brush = i < BRUSHES,
                        .linked = true,
                        .travel = {.duration_ms = 4000, .change = {0, 0, 64}},
                        .push = {100, 0, 400},
                        .box = {low, tai_add(low, tai_vec(64, 64, i % 2 == 0 ? 8.0F : 60.0F))}};
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is a callback */
static int refuse_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    (void)user, (void)team, (void)name;
    return TAI_NO_SLOT;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    static oa_host host;
    memset(&host, 0, sizeof host);
    host.engine = (oa_engine){.call = serve,
                              .entities = (char *)entities,
                              .entity_count = sizeof entities / sizeof *entities,
                              .entity_size = sizeof *entities};
    host.type = OA_CTF;
    spawn();
    char *text = fuzz_text(bytes, size);
    char *rest = text;
    for (const char *token; (token = fuzz_next_line(&rest)) != NULL;) {
        oa_level_read(&host.level, token);
    }
    free(text);
    MUST(strlen(oa_level_point_name(&host.level, tai_vec(0, 0, 0))) < TAI_NAME_SIZE);

    MUST(tai_nav3d_physics_init(&host.physics, sizeof host.physics, TAI_NAV3D_QUAKE3) == TAI_OK);
    const tai_nav3d_game collision = oa_collision(&host.engine);
    const tai_shooter_def def = {.size = sizeof def,
                                 .physics = &host.physics,
                                 .game = &collision,
                                 .add_bot = refuse_bot,
                                 .remove_bot = oa_remove_bot};
    MUST(tai_shooter_create(&def, &host.shooter, NULL) == TAI_OK);
    MUST(tai_shooter_set_map(host.shooter, "floor", "tdm", NULL, NULL) == TAI_OK);
    for (int i = 0; i < host.level.count && i < POINTS; i++) {
        entities[OA_MAX_SLOTS + BRUSHES + i].placed = host.level.listings[i].origin;
    }
    const bool has_spawns = oa_level_describe(&host);
    for (int step = 0; step < STEPS; step++) {
        tai_shooter_step(host.shooter, 100);
    }
    tai_shooter_destroy(host.shooter);
    return has_spawns;
}

/* A space stands for the end of a token, and a comma for a space within one. */
static void seed(const char *listings)
{
    char text[OA_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "{ classname team_CTF_redspawn origin 0,64,24 } %s",
                   listings);
    for (char *at = text; *at != '\0'; at++) {
        if (*at == ' ' || *at == ',') {
            *at = *at == ' ' ? '\n' : ' ';
        }
    }
    fuzz_seed_text(text);
}

void fuzz_make_seeds(void)
{
    seed("{ classname func_door model *1 angle -1 lip 4 targetname d team t spawnflags 1 } "
         "{ classname func_button model *3 target r health 1 } "
         "{ classname target_relay targetname r target d } "
         "{ classname func_plat model *2 height 40 speed 150 } "
         "{ classname domination_point origin 9,9,9 message Alpha }");
    seed("{ classname func_train model *2 target a speed 90 } "
         "{ classname path_corner targetname a target b origin -99,0,0 } "
         "{ classname path_corner targetname b target a origin 99,0,8 } "
         "{ classname func_bobbing model *3 } { classname func_rotating model *4 }");
    seed("{ classname trigger_push model *1 } { classname trigger_hurt model *2 } "
         "{ classname trigger_teleport model *3 target x } "
         "{ classname misc_teleporter_dest targetname x origin -99,90,24 angles 0,90,0 } "
         "{ classname trigger_multiple model *5 target t } { classname target_push targetname t } "
         "{ classname target_teleporter targetname t target x } "
         "{ classname target_kill targetname t }");
}
