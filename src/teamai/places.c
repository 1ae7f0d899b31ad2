/* The API that tells what has been worked out about the map. */
#include "base/sized.h"
#include "squad/names.h"
#include "teamai/roster/sections.h"
#include "teamai/world_state.h"

static bool has_region(const tai_world *world, int region)
{
    const tai_regions *regions = world->game.field.scene.regions;
    return regions && region >= 0 && region < regions->count;
}

static bool may_view(const tai_world *world, tai_team viewer)
{
    return viewer == TAI_TEAM_NONE || tai_game_has_team(&world->game, viewer);
}

static tai_status deliver(void *to, const void *from)
{
    return tai_sized_copy(to, from) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* A spectator has the names of the red team's roster. */
static const char *name_in_roster(const tai_world *world, tai_team viewer, tai_region_index region)
{
    const tai_roster *roster =
        world->lineups.teams[viewer == TAI_TEAM_NONE ? TAI_TEAM_RED : viewer].roster;
    const char *name = NULL;
    for (const tai_section *section = NULL;
         (section = tai_roster_next_place(roster, world->game.map_name, section)) != NULL;) {
        const char *given =
            tai_names_given(&world->game.field.scene, &section->values.place, 1, region);
        name = given ? given : name;
    }
    return name;
}

tai_status tai_region_get(const tai_world *world, int region, tai_team viewer,
                          tai_region_info *info)
{
    if (!has_region(world, region) || !may_view(world, viewer)) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_regions *regions = world->game.field.scene.regions;
    const tai_region_index index = (tai_region_index)region;
    tai_region_info own = {.size = sizeof own,
                           .centre = tai_region_position(regions, index),
                           .node_count = regions->list[index].node_count};
    own.unsensed_enemies =
        viewer == TAI_TEAM_NONE ? 0.0F : world->lineups.teams[viewer].ai.beliefs.unsensed[index];
    const char *given = name_in_roster(world, viewer, index);
    if (given) {
        tai_text_copy(own.name, sizeof own.name, given);
    } else {
        tai_names_region((tai_viewer){&world->game.field, viewer}, index, own.name);
    }
    return deliver(info, &own);
}

int tai_region_at(const tai_world *world, tai_vec3 point)
{
    const tai_region_index region = tai_is_finite(point)
                                        ? tai_scene_region_at(&world->game.field.scene, point)
                                        : TAI_REGIONLESS;
    return region == TAI_REGIONLESS ? TAI_NO_REGION : region;
}

bool tai_region_sees(const tai_world *world, int region, int other)
{
    return has_region(world, region) && has_region(world, other) &&
           (world->game.field.scene.regions->list[region].sees &
            tai_region_bit((tai_region_index)other)) != 0;
}

tai_status tai_place_add(tai_world *world, const char *name, tai_vec3 position, tai_error *error)
{
    tai_battlefield *field = &world->game.field;
    if (!name || name[0] == '\0' || !tai_is_finite(position)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a place needs a name and a finite position");
    }
    if (field->place_name_count == TAI_MAX_PLACE_NAMES) {
        return tai_fail(error, TAI_ERR_FULL, "no room for the place \"%s\": the limit is %d", name,
                        TAI_MAX_PLACE_NAMES);
    }
    tai_place_name *added = &field->place_names[field->place_name_count++];
    tai_text_copy(added->text, sizeof added->text, name);
    added->position = position;
    return TAI_OK;
}

/* One that can be passed both ways counts once. */
static bool is_listed_chokepoint(const tai_regions *regions, tai_region_index from,
                                 tai_region_index to)
{
    return tai_regions_choke(regions, from, to) &&
           (from < to || (regions->list[to].exits & tai_region_bit(from)) == 0);
}

tai_status tai_chokepoint_get(const tai_world *world, int index, tai_chokepoint_info *info)
{
    const tai_regions *regions = world->game.field.scene.regions;
    for (int from = 0; has_region(world, from) && index >= 0; from++) {
        for (tai_region_set exits = regions->list[from].exits; exits != 0;) {
            const tai_region_index to = tai_region_take(&exits);
            if (is_listed_chokepoint(regions, (tai_region_index)from, to) && index-- == 0) {
                const tai_chokepoint_info own = {
                    sizeof own,
                    tai_graph_position(regions->graph, regions->portals[from][to].node),
                    {from, to}};
                return deliver(info, &own);
            }
        }
    }
    return TAI_ERR_ARGUMENT;
}

tai_status tai_route_get(const tai_world *world, int from, int to, int index, tai_team viewer,
                         tai_route_info *info)
{
    if (!has_region(world, from) || !has_region(world, to) || !may_view(world, viewer)) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_regions *regions = world->game.field.scene.regions;
    const tai_routes routes =
        tai_routes_find(regions, (tai_region_index)from, (tai_region_index)to);
    if (index < 0 || index >= routes.count) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_route *route = &routes.list[index];
    tai_route_info own = {
        .size = sizeof own, .length = route->length, .point_count = route->region_count - 1};
    for (int i = 0; i < own.point_count; i++) {
        own.points[i] = tai_graph_position(
            regions->graph, regions->portals[route->regions[i]][route->regions[i + 1]].node);
    }
    tai_names_route((tai_viewer){&world->game.field, viewer}, &routes, index, own.name);
    return deliver(info, &own);
}

tai_status tai_post_get(const tai_world *world, tai_objective_id objective, int index,
                        tai_post_info *info)
{
    const tai_objective *found = tai_battlefield_objective(&world->game.field, objective);
    if (!found) {
        return TAI_ERR_STALE_ID;
    }
    if (index < 0 || index >= found->posts.count) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_post *post = &found->posts.list[index];
    return deliver(info,
                   &(tai_post_info){sizeof(tai_post_info), post->place.position, post->watch});
}
