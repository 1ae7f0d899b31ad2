#include "teamai/orders/landmarks.h"

#include "squad/names.h"
#include "teamai/roster/sections.h"

#include <string.h>

/* The next name that somebody has given on this map: the players', the roster's, the host's. */
typedef struct given_names {
    int spot;
    const tai_section *section;
    bool roster_done;
    int host;
} given_names;

static const tai_place_name *next_given(const tai_team_ai *ai, given_names *walk)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_place_name *spot =
        tai_spots_next(&ai->game->spots, ai->game->map_name, ai->team, &walk->spot);
    if (spot) {
        return spot;
    }
    if (!walk->roster_done) {
        walk->section = tai_roster_next_place(ai->roster, ai->game->map_name, walk->section);
        if (walk->section) {
            return &walk->section->values.place;
        }
        walk->roster_done = true;
    }
    return walk->host < field->place_name_count ? &field->place_names[walk->host++] : NULL;
}

static void add(tai_landmarks *landmarks, const char *name, tai_vec3 position,
                tai_objective *objective)
{
    bool known = false;
    for (int i = 0; i < landmarks->count && !objective; i++) {
        known |= strcmp(landmarks->list[i].name, name) == 0;
    }
    if (!known && landmarks->count < TAI_MAX_LANDMARKS) {
        tai_landmark *added = &landmarks->list[landmarks->count++];
        *added = (tai_landmark){.position = position, .objective = objective};
        tai_text_copy(added->name, sizeof added->name, name);
    }
}

/* Regions that share a name are one landmark, which lies in the most central of them. */
static void add_regions(const tai_team_ai *ai, tai_landmarks *landmarks)
{
    const tai_regions *regions = ai->game->field.scene.regions;
    char names[TAI_MAX_REGIONS][TAI_NAME_SIZE];
    for (int i = 0; i < regions->count; i++) {
        tai_names_region((tai_viewer){&ai->game->field, ai->team}, (tai_region_index)i, names[i]);
    }
    float spreads[TAI_MAX_REGIONS] = {0};
    for (int i = 0; i < regions->count; i++) {
        for (int other = 0; other < regions->count; other++) {
            if (strcmp(names[i], names[other]) == 0) {
                spreads[i] +=
                    tai_distance_squared(tai_region_position(regions, (tai_region_index)i),
                                         tai_region_position(regions, (tai_region_index)other));
            }
        }
    }
    for (int i = 0; i < regions->count; i++) {
        int best = i;
        for (int other = i; other < regions->count; other++) {
            best = spreads[other] < spreads[best] && strcmp(names[i], names[other]) == 0 ? other
                                                                                         : best;
        }
        add(landmarks, names[i], tai_region_position(regions, (tai_region_index)best), NULL);
    }
}

void tai_landmarks_gather(const tai_team_ai *ai, tai_landmarks *landmarks)
{
    const tai_battlefield *field = &ai->game->field;
    landmarks->count = 0;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->player.bits == 0) {
            add(landmarks, objective->name, objective->home.position, objective);
        }
    }
    given_names walk = {0};
    for (const tai_place_name *given; (given = next_given(ai, &walk)) != NULL;) {
        add(landmarks, given->text, given->position, NULL);
    }
    if (field->scene.regions) {
        add_regions(ai, landmarks);
    }
}

bool tai_landmarks_name_at(const tai_team_ai *ai, tai_vec3 position, char name[TAI_NAME_SIZE])
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_region_index region = tai_scene_region_at(scene, position);
    name[0] = '\0';
    if (region == TAI_REGIONLESS) {
        return false;
    }
    given_names walk = {0};
    for (const tai_place_name *given; (given = next_given(ai, &walk)) != NULL;) {
        if (tai_scene_region_at(scene, given->position) == region) {
            tai_text_copy(name, TAI_NAME_SIZE, given->text);
            return true;
        }
    }
    tai_names_region((tai_viewer){&ai->game->field, ai->team}, region, name);
    return true;
}

bool tai_landmarks_aimed_at(const tai_scene *scene, const tai_player *player, tai_vec3 *spot)
{
    enum { HALVINGS = 12 };
    const tai_vec3 way = tai_unit(player->facing);
    const tai_vec3 eye = tai_player_eye(player);
    if (!tai_player_in_play(player) || tai_dot(way, way) == 0.0F) {
        return false;
    }
    float clear = 0.0F;
    float blocked = scene->sight_range;
    for (int i = 0; i < HALVINGS; i++) {
        const float middle = (clear + blocked) / 2.0F;
        *(tai_sight_clear(&scene->sight, eye, tai_add(eye, tai_scale(way, middle))) ? &clear
                                                                                    : &blocked) =
            middle;
    }
    const float distance = tai_max(clear - 2.0F * scene->body_radius, 0.0F);
    const tai_place end = tai_scene_place(scene, tai_add(eye, tai_scale(way, distance)));
    *spot = end.node != TAI_NO_NODE
                ? tai_graph_position(scene->graph, end.node)
                : tai_scene_walk(scene, tai_scene_place(scene, player->position), way, distance)
                      .position;
    return true;
}
