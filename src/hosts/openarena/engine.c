#include "host.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 32 };

oa_entity *oa_entity_at(const oa_engine *engine, int index)
{
    return (void *)(engine->entities + (ptrdiff_t)index * engine->entity_size);
}

const oa_player *oa_player_at(const oa_engine *engine, int slot)
{
    return (const void *)(engine->players + (ptrdiff_t)slot * engine->player_size);
}

oa_text oa_variable(const oa_engine *engine, const char *name)
{
    oa_text value;
    engine->call(OA_VARIABLE_TEXT, name, value.text, sizeof value.text);
    return value;
}

float oa_variable_number(const oa_engine *engine, const char *name)
{
    char text[NUMBER_SIZE];
    engine->call(OA_VARIABLE_TEXT, name, text, sizeof text);
    const float number = strtof(text, NULL);
    return fabsf(number) < (float)INT32_MAX ? number : 0;
}

int oa_shared_number(const oa_engine *engine, int index)
{
    char text[NUMBER_SIZE];
    engine->call(OA_SHARED_TEXT, (intptr_t)index, text, sizeof text);
    return (int)strtol(text, NULL, 10);
}

oa_text oa_words(const oa_engine *engine, int first, int end)
{
    oa_text line = {""};
    const intptr_t count = engine->call(OA_WORD_COUNT);
    size_t length = 0;
    for (intptr_t i = first; i < end && i < count && length + 2 < sizeof line.text; i++) {
        if (i > first) {
            line.text[length++] = ' ';
        }
        engine->call(OA_WORD, i, line.text + length, sizeof line.text - length);
        length += strlen(line.text + length);
    }
    return line;
}

/* Collision */

static const tai_box HULLS[] = {[TAI_NAV3D_POINT] = {{0, 0, 0}, {0, 0, 0}},
                                [TAI_NAV3D_STANDING] = {{-15, -15, 0}, {15, 15, 56}},
                                [TAI_NAV3D_CROUCHED] = {{-15, -15, 0}, {15, 15, 40}}};

static intptr_t index_of(const oa_engine *engine, const void *handle)
{
    return handle != NULL ? (const char *)handle - engine->handles : OA_NO_ENTITY;
}

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    const oa_engine *engine = user;
    const intptr_t bodies = self != NULL && hull != TAI_NAV3D_POINT ? OA_BODY : 0;
    oa_trace result;
    engine->call(OA_TRACE, &result, &from, &HULLS[hull].low, &HULLS[hull].high, &to,
                 index_of(engine, self), OA_SOLID | OA_PLAYER_CLIP | OA_BOT_CLIP | bodies);
    hit->fraction = result.fraction;
    hit->normal = result.normal;
    hit->stuck = result.starts_solid || result.all_solid;
    hit->handle = result.entity < engine->entity_count ? &engine->handles[result.entity] : NULL;
}

static tai_nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    const oa_engine *engine = user;
    const intptr_t contents = engine->call(OA_CONTENTS_AT, &point, (intptr_t)OA_NO_ENTITY);
    if (contents & (OA_LAVA | OA_SLIME)) {
        return contents & OA_LAVA ? TAI_NAV3D_LAVA : TAI_NAV3D_SLIME;
    }
    return contents & OA_WATER ? TAI_NAV3D_WATER : TAI_NAV3D_DRY;
}

static bool touches(void *user, const void *handle, tai_box box)
{
    const oa_engine *engine = user;
    return engine->call(OA_TOUCHES, &box.low, &box.high,
                        oa_entity_at(engine, (int)index_of(engine, handle)));
}

static bool locate_mover(void *user, const void *handle, tai_nav3d_pose *pose)
{
    const oa_entity *mover = oa_entity_at(user, (int)index_of(user, handle));
    pose->origin = mover->origin;
    pose->angles = mover->angles;
    pose->solid = mover->linked;
    return mover->is_brush;
}

static void place_mover(void *user, void *handle, const tai_nav3d_pose *pose)
{
    const oa_engine *engine = user;
    oa_entity *mover = oa_entity_at(engine, (int)index_of(engine, handle));
    mover->origin = pose->origin;
    mover->angles = pose->angles;
    engine->call(pose->solid ? OA_LINK : OA_UNLINK, mover);
}

tai_nav3d_game oa_collision(oa_engine *engine)
{
    return (tai_nav3d_game){.size = sizeof(tai_nav3d_game),
                            .user = engine,
                            .trace = trace,
                            .liquid_at = liquid_at,
                            .locate_mover = locate_mover,
                            .place_mover = place_mover,
                            .touches = touches};
}
