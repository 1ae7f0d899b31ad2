#include "hosts/teeworlds/move/atlas.h"

/* A field that reaches far was dear to make, and is kept longer. */
static const float calls_kept_per_unit = 2;

bool tw_atlas_init(tw_atlas *atlas, const tw_map *map, const tw_air *air)
{
    bool made = true;
    for (int i = 0; i < TW_ATLAS_FIELDS && made; i++) {
        made = tw_field_init(&atlas->fields[i], map, air);
    }
    return made;
}

void tw_atlas_free(tw_atlas *atlas)
{
    for (int i = 0; i < TW_ATLAS_FIELDS; i++) {
        tw_field_free(&atlas->fields[i]);
    }
}

static bool serves(const tw_field *field, tw_vec goal, float tolerance)
{
    const float drift = tw_distance(field->goal, goal);
    return drift == 0 || (drift <= tolerance && tw_map_line_clear(field->map, field->goal, goal));
}

/* Any field in present use outranks all that are not. */
static float worth(const tw_atlas *atlas, int index)
{
    const float age = (float)(atlas->clock - atlas->used_at[index]);
    if (atlas->used_at[index] == 0) {
        return -INFINITY;
    }
    return age <= TW_ATLAS_FIELDS ? INFINITY
                                  : calls_kept_per_unit * atlas->fields[index].extent - age;
}

static tw_field *choose(tw_atlas *atlas, tw_vec goal, float tolerance)
{
    tw_field *nearest = NULL;
    int least_worth = 0;
    for (int i = 0; i < TW_ATLAS_FIELDS; i++) {
        tw_field *field = &atlas->fields[i];
        if (atlas->used_at[i] != 0 && serves(field, goal, tolerance)) {
            nearest = field;
            tolerance = tw_distance(field->goal, goal);
        }
        least_worth = worth(atlas, i) < worth(atlas, least_worth) ? i : least_worth;
    }
    if (nearest == NULL) {
        nearest = &atlas->fields[least_worth];
        tw_field_restart(nearest, goal);
    }
    return nearest;
}

tw_field *tw_atlas_find(tw_atlas *atlas, tw_field *last, tw_vec goal, float tolerance)
{
    tw_field *field =
        last != NULL && serves(last, goal, tolerance) ? last : choose(atlas, goal, tolerance);
    atlas->used_at[field - atlas->fields] = ++atlas->clock;
    return field;
}
