#include "course.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

enum { TICKS_PER_SNAPSHOT = 2, STOCK_MAP_BYTES = 1 << 20 };

tw_map map_from_stock(const char *name)
{
    char path[128];
    (void)snprintf(path, sizeof path, "/usr/share/games/teeworlds/data/maps/%s.map", name);
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        cr_skip_test("%s is not installed (package teeworlds-data)", path);
    }
    static uint8_t bytes[STOCK_MAP_BYTES];
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    tw_map map;
    tai_error error;
    cr_assert_eq(tw_map_parse(&map, bytes, size, &error), TAI_OK, "%s: %s", name, error.message);
    return map;
}

static tw_vec first_entity(const tw_map *map, tw_entity_kind lowest, tw_entity_kind highest)
{
    for (int i = 0; i < map->entity_count; i++) {
        if (map->entities[i].kind >= lowest && map->entities[i].kind <= highest) {
            return map->entities[i].position;
        }
    }
    return (tw_vec){0, 0};
}

void course_open(course *run, tw_map map, tw_tuning tuning)
{
    *run = (course){.map = map, .physics = {&run->map, tuning}};
    run->terrain = tw_terrain_create(&run->physics);
    cr_assert_not_null(run->terrain);
    while (!tw_terrain_survey(run->terrain)) {
    }
    run->pilot = tw_pilot_create(run->terrain, 1);
    cr_assert_not_null(run->pilot);
    run->body.position = first_entity(&map, TW_ENTITY_SPAWN, TW_ENTITY_SPAWN_BLUE);
}

void course_sketch(course *run, const char *const *rows)
{
    course_open(run, map_from_sketch(rows), tw_tuning_default());
}

void course_close(course *run)
{
    tw_pilot_destroy(run->pilot);
    tw_terrain_destroy(run->terrain);
    tw_map_free(&run->map);
}

tw_goal course_goal(const course *run, bool stay)
{
    return (tw_goal){.moving = true,
                     .position = first_entity(&run->map, TW_ENTITY_HEALTH, TW_ENTITY_HEALTH),
                     .radius = TW_TILE_SIZE / 2.0F,
                     .stay = stay,
                     .speed = 1};
}

void course_tick(course *run, const tw_goal *goal)
{
    const int others = run->bystander != NULL ? 1 : 0;
    if (run->tick % TICKS_PER_SNAPSHOT == 0) {
        const tw_scene scene = {.tick = run->tick,
                                .self = run->body,
                                .others = run->bystander,
                                .other_count = others,
                                .hook_target = run->hunts ? run->bystander : NULL,
                                .grenades = run->grenade,
                                .grenade_count = run->grenade != NULL};
        const int first = run->tick + 1 + run->lead;
        tw_step steps[TICKS_PER_SNAPSHOT];
        tw_pilot_steer(run->pilot, &scene, goal, first, steps, TICKS_PER_SNAPSHOT);
        for (int i = 0; i < TICKS_PER_SNAPSHOT; i++) {
            run->queue[(first + i) % COURSE_QUEUE_TICKS] = steps[i];
        }
    }
    tw_step step = run->queue[++run->tick % COURSE_QUEUE_TICKS];
    if (!step.needs_aim) { /* as a bot does that is aiming at an enemy */
        step.controls.aim_x = 0;
        step.controls.aim_y = 1;
    }
    if (run->grenade != NULL) {
        run->grenade->age++;
    }
    run->jumps += step.controls.jump ? 1 : 0;
    run->throws += step.needs_aim ? 1 : 0;
    const tw_crowd crowd = {others > 0 ? &run->bystander->position : NULL, others};
    tw_body_step(&run->body, &run->physics, step.controls, crowd);
    run->players_hooked += run->body.hooks_player ? 1 : 0;
    tai_stuck_meter_update(&run->meter, tw_to_core(run->body.position), goal->moving, TW_BODY_SIZE,
                           1000 / TW_TICKS_PER_SECOND);
    const tw_vec at = run->body.position;
    cr_assert(!run->body.dead && at.y < (float)(run->map.height * TW_TILE_SIZE), "died at (%g, %g)",
              at.x, at.y);
}

void course_wait(course *run, const tw_goal *goal, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        course_tick(run, goal);
    }
}

int course_reach(course *run, const tw_goal *goal, int seconds)
{
    const tw_body *body = &run->body;
    int ticks = 0;
    while (tw_distance(body->position, goal->position) > goal->radius ||
           (goal->stay && (tw_length(body->velocity) >= 1 || !tw_body_grounded(body, &run->map)))) {
        cr_assert_lt(ticks++, seconds * TW_TICKS_PER_SECOND, "at (%g, %g), short of (%g, %g)",
                     body->position.x, body->position.y, goal->position.x, goal->position.y);
        course_tick(run, goal);
    }
    return ticks;
}
