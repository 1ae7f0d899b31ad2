#include "squad/names.h"

#include "base/text.h"

#include <string.h>

/* As shares of the way from one base to the other. */
static const float BASE_DEPTH = 0.12F;
static const float SIDE_DEPTH = 0.39F;

static const float MIDDLE_SHARE = 0.33F; /* of the way from the map's middle to its edge */
static const float STOREY = 8.0F;        /* body radii */

/* The map's long way: from the viewer's base to the other, or else along x. */
typedef struct axis {
    const tai_objective *near, *far; /* both or neither are NULL */
    tai_vec3 along, across;          /* unit vectors */
} axis;

static axis axis_of(tai_viewer viewer)
{
    const tai_battlefield *field = viewer.field;
    const tai_team own = viewer.team == TAI_TEAM_BLUE ? TAI_TEAM_BLUE : TAI_TEAM_RED;
    axis line = {tai_battlefield_base(field, own),
                 tai_battlefield_base(field, own == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED),
                 tai_vec(1, 0, 0), tai_vec(0, 0, 0)};
    if (field->tactics->baseless || !line.near || !line.far) {
        line.near = line.far = NULL;
    } else if (field->scene.space != TAI_SPACE_SIDE_ON) {
        const tai_vec3 way = tai_sub(line.far->home.position, line.near->home.position);
        line.along = tai_unit(tai_vec(way.x, way.y, 0));
    }
    line.across = tai_scene_side(&field->scene, line.along);
    return line;
}

/* -1, 0 or 1: which third of the map `position` is in, along `way`. */
static int third_of(const tai_scene *scene, tai_vec3 position, tai_vec3 way, float least_extent)
{
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < scene->regions->count; i++) {
        const float at = tai_dot(tai_region_position(scene->regions, (tai_region_index)i), way);
        low = tai_min(low, at);
        high = tai_max(high, at);
    }
    const float offset = tai_dot(position, way) - (low + high) / 2.0F;
    const float margin = tai_max(MIDDLE_SHARE * (high - low) / 2.0F, least_extent);
    return (offset > margin ? 1 : 0) - (offset < -margin ? 1 : 0);
}

/* The word for going in `way`. Seen from above, y grows down the screen. */
static const char *direction_word(const tai_scene *scene, tai_vec3 way)
{
    const bool flat = scene->space != TAI_SPACE_3D;
    if (fabsf(way.x) > fabsf(way.y) + fabsf(way.z)) {
        if (flat) {
            return way.x > 0.0F ? "right" : "left";
        }
        return way.x > 0.0F ? "east" : "west";
    }
    if (flat) {
        return way.z - way.y > 0.0F ? "top" : "bottom";
    }
    return way.y > 0.0F ? "north" : "south";
}

/* The word for a `side` of the axis, which is -1 or 1. */
static const char *flank_word(const tai_scene *scene, const axis *line, int side)
{
    if (scene->space == TAI_SPACE_3D && line->near) {
        return side > 0 ? "left" : "right";
    }
    return direction_word(scene, tai_scale(line->across, (float)side));
}

/* To which side of the axis `position` is; "" for the middle. */
static const char *side_word(const tai_scene *scene, const axis *line, tai_vec3 position)
{
    const float storey = STOREY * scene->body_radius;
    const int side = third_of(scene, position, line->across, storey);
    if (side != 0) {
        return flank_word(scene, line, side);
    }
    const bool aloft =
        scene->space == TAI_SPACE_3D && third_of(scene, position, tai_vec(0, 0, 1), storey) > 0;
    return aloft ? "upper" : "";
}

static void write_words(char name[TAI_NAME_SIZE], const char *first, const char *second)
{
    name[0] = '\0';
    tai_text_append(name, TAI_NAME_SIZE, "%s%s%s", first,
                    first[0] != '\0' && second[0] != '\0' ? " " : "", second);
}

static const char *owner_word(tai_viewer viewer, const tai_objective *base)
{
    if (viewer.team != TAI_TEAM_RED && viewer.team != TAI_TEAM_BLUE) {
        return tai_team_colour(base->owner);
    }
    return base->owner == viewer.team ? "our" : "their";
}

static void name_between_bases(tai_viewer viewer, const axis *line, tai_region_index region,
                               char name[TAI_NAME_SIZE])
{
    const tai_scene *scene = &viewer.field->scene;
    const tai_place centre = tai_scene_node_place(scene, scene->regions->list[region].centre);
    const float near_s = tai_objective_seconds_from(line->near, scene, centre);
    const float far_s = tai_objective_seconds_from(line->far, scene, centre);
    const tai_objective *base = near_s <= far_s ? line->near : line->far;
    const float depth_s = tai_min(near_s, far_s);
    const char *side = side_word(scene, line, centre.position);
    if (depth_s < BASE_DEPTH * (near_s + far_s) ||
        tai_region_of(scene->regions, base->home.node) == region) {
        write_words(name, owner_word(viewer, base), "base");
    } else if (depth_s < SIDE_DEPTH * (near_s + far_s)) {
        write_words(name, owner_word(viewer, base), side[0] != '\0' ? side : "side");
    } else {
        write_words(name, side, "mid");
    }
}

/* "B" for "site B". */
static const char *short_name(const tai_objective *objective)
{
    const char *space = strrchr(objective->name, ' ');
    return space && strlen(space + 1) == 1 && space[1] > '9' ? space + 1 : objective->name;
}

/* The objective's own region has its name. The farthest and nearest that lead into that one are
 * "B long" and "B short". False for any other region. */
static bool name_after(const tai_regions *regions, const tai_objective *objective,
                       tai_region_index region, bool as_approach, char name[TAI_NAME_SIZE])
{
    const tai_region_index own = tai_region_of(regions, objective->home.node);
    if (objective->kind == TAI_OBJECTIVE_CARRY || own == TAI_REGIONLESS) {
        return false;
    }
    if (!as_approach) {
        write_words(name, objective->name, "");
        return own == region;
    }
    tai_region_index farthest = TAI_REGIONLESS;
    tai_region_index nearest = TAI_REGIONLESS;
    float most_s = 0.0F;
    float least_s = INFINITY;
    for (int other = 0; other < regions->count; other++) {
        if ((regions->list[other].exits & tai_region_bit(own)) != 0) {
            const float seconds = regions->portals[other][own].seconds;
            farthest = seconds > most_s ? (tai_region_index)other : farthest;
            nearest = seconds < least_s ? (tai_region_index)other : nearest;
            most_s = tai_max(most_s, seconds);
            least_s = tai_min(least_s, seconds);
        }
    }
    write_words(name, short_name(objective), region == nearest ? "short" : "long");
    return region == nearest || region == farthest;
}

const char *tai_names_given(const tai_scene *scene, const tai_place_name *names, int count,
                            tai_region_index region)
{
    while (count-- > 0) {
        if (tai_scene_region_at(scene, names[count].position) == region) {
            return names[count].text;
        }
    }
    return NULL;
}

void tai_names_region(tai_viewer viewer, tai_region_index region, char name[TAI_NAME_SIZE])
{
    const tai_battlefield *field = viewer.field;
    const tai_scene *scene = &field->scene;
    const char *given = tai_names_given(scene, field->place_names, field->place_name_count, region);
    const axis line = axis_of(viewer);
    if (given) {
        write_words(name, given, "");
        return;
    }
    if (line.near) {
        name_between_bases(viewer, &line, region, name);
        return;
    }
    for (int i = 0; i < 2 * field->objective_count; i++) {
        if (name_after(scene->regions, &field->objectives[i % field->objective_count], region,
                       i >= field->objective_count, name)) {
            return;
        }
    }
    const tai_vec3 centre = tai_region_position(scene->regions, region);
    const int end = third_of(scene, centre, line.along, 0.0F);
    write_words(name, side_word(scene, &line, centre),
                end == 0 ? "mid" : direction_word(scene, tai_scale(line.along, (float)end)));
}

static tai_vec3 middle_of(const tai_regions *regions, const tai_route *route)
{
    tai_vec3 sum = {0};
    for (int i = 0; i < TAI_ROUTE_WAYPOINTS; i++) {
        sum = tai_add(sum, tai_graph_position(regions->graph, route->waypoints[i]));
    }
    return tai_scale(sum, 1.0F / TAI_ROUTE_WAYPOINTS);
}

/* A route is named for where it lies among the others. */
static const char *route_word(tai_viewer viewer, const tai_routes *routes, int index)
{
    const tai_scene *scene = &viewer.field->scene;
    const tai_route *route = &routes->list[index];
    const tai_vec3 way =
        tai_sub(tai_region_position(scene->regions, route->regions[route->region_count - 1]),
                tai_region_position(scene->regions, route->regions[0]));
    axis line = axis_of(viewer);
    line.across = line.near ? line.across : tai_scene_side(scene, way);
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < routes->count; i++) {
        const float at = tai_dot(middle_of(scene->regions, &routes->list[i]), line.across);
        low = tai_min(low, at);
        high = tai_max(high, at);
    }
    const tai_vec3 middle = middle_of(scene->regions, route);
    const float offset = tai_dot(middle, line.across) - (low + high) / 2.0F;
    const char *side = side_word(scene, &line, middle);
    if (high - low > STOREY * scene->body_radius) {
        const bool flank = fabsf(offset) > (high - low) / 4.0F;
        side = flank ? flank_word(scene, &line, offset > 0.0F ? 1 : -1) : "";
    }
    return side[0] != '\0' ? side : "middle";
}

void tai_names_route(tai_viewer viewer, const tai_routes *routes, int index,
                     char name[TAI_NAME_SIZE])
{
    static const char *const ordinals[TAI_MAX_ROUTES] = {"", "second ", "third ", "fourth "};
    const char *word = route_word(viewer, routes, index);
    int namesakes = 0;
    for (int i = 0; i < index; i++) {
        namesakes += strcmp(word, route_word(viewer, routes, i)) == 0;
    }
    name[0] = '\0';
    tai_text_append(name, TAI_NAME_SIZE, "the %s%s route", ordinals[namesakes], word);
}
