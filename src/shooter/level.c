#include "shooter/level.h"

#include "base/memory.h"
#include "base/sized.h"
#include "base/space.h"
#include "shooter/link_file.h"
#include "shooter/map_file.h"

static const char *map_name(const tai_level *level)
{
    const char *name = NULL;
    const char *mode = NULL;
    tai_world_recall_map(level->world, &name, &mode);
    return name;
}

void tai_level_close(tai_level *level)
{
    tai_nav3d_destroy(level->nav);
    level->nav = NULL;
    level->survey = TAI_SURVEY_NOT_BEGUN;
    level->allowance = (tai_allowance){0};
    level->has_spawn = false;
    level->charger_count = 0;
}

static tai_status read_corrections(const tai_level *level, const char *name, tai_link_file *file,
                                   tai_error *error)
{
    const tai_shooter_def *game = level->game;
    const size_t size = game->load_links ? game->load_links(game->user, name, NULL, 0) : 0;
    if (size == 0 || size > TAI_LARGEST_LINK_FILE) {
        return size == 0 ? TAI_OK
                         : tai_fail(error, TAI_ERR_INPUT, "it is over the limit of %d bytes",
                                    TAI_LARGEST_LINK_FILE);
    }
    const tai_allocator allocator = tai_world_allocator(level->world);
    char *text = tai_allocate(&allocator, size, 1);
    const tai_status status = text && game->load_links(game->user, name, text, size) == size
                                  ? tai_link_file_read(file, text, size, error)
                                  : tai_fail(error, TAI_ERR_SYSTEM, "it cannot be read");
    tai_release(&allocator, text);
    return status;
}

static void add_corrections(tai_level *level)
{
    const tai_map_file name = tai_map_file_of(level->world);
    tai_link_file file = {.count = 0};
    tai_error problem;
    if (read_corrections(level, name.text, &file, &problem) != TAI_OK) {
        tai_admin_tell(level->admin, "links/%s: %s", name.text, problem.message);
    }
    if (file.count + file.mistakes > 0) {
        tai_admin_tell(level->admin, "links/%s: %d of %d corrections read", name.text, file.count,
                       file.count + file.mistakes);
    }
    for (const tai_correction *each = file.list; each < file.list + file.count; each++) {
        const tai_nav3d_entity entity = {.size = sizeof entity,
                                         .kind = each->kind,
                                         .point = each->from,
                                         .end = each->to,
                                         .needs_jump = each->needs_jump};
        (void)tai_level_add_entity(level, &entity, NULL);
    }
}

tai_status tai_level_open(tai_level *level, const tai_nav3d_physics *physics, tai_error *error)
{
    const tai_shooter_def *game = level->game;
    const tai_nav3d_def def = {.size = sizeof def,
                               .repeatable = game->repeatable,
                               .world = level->world,
                               .physics = physics,
                               .game = game->game,
                               .user = game->user,
                               .load_cache = game->load_cache,
                               .save_cache = game->save_cache};
    tai_level_close(level);
    const tai_status status = tai_nav3d_create(&def, &level->nav, error);
    if (status == TAI_OK) {
        level->physics = (tai_nav3d_physics){.size = sizeof level->physics};
        (void)tai_sized_copy(&level->physics, physics);
        add_corrections(level);
    }
    return status;
}

/* Traces */

static tai_nav3d_hit trace(const tai_level *level, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to)
{
    const tai_nav3d_game *game = level->game->game;
    tai_nav3d_hit hit = {.size = sizeof hit, .fraction = 1.0F};
    game->trace(game->user, hull, tai_level_from_world(level, from),
                tai_level_from_world(level, to), NULL, &hit);
    return hit;
}

bool tai_level_sees(const tai_level *level, tai_vec3 from, tai_vec3 to)
{
    const tai_shooter_def *game = level->game;
    if (game->line_clear != NULL) {
        return game->line_clear(game->user, tai_level_from_world(level, from),
                                tai_level_from_world(level, to));
    }
    const tai_nav3d_hit hit = trace(level, TAI_NAV3D_POINT, from, to);
    return !hit.stuck && hit.fraction >= 1.0F;
}

/* Adding things */

/* Passes on the outcome of adding something. The admin hears of the first failure. */
static tai_status conclude(const tai_level *level, const tai_error *outcome, tai_error *error)
{
    if (outcome->status != TAI_OK) {
        TAI_GIVE(error, *outcome);
        if (tai_admin_is_news(level->admin, tai_status_text(outcome->status))) {
            tai_admin_tell(level->admin, "bots ignore some things on %s: %s",
                           level->nav != NULL ? map_name(level) : "the map", outcome->message);
        }
    }
    return outcome->status;
}

static bool has_map(const tai_level *level, tai_error *outcome)
{
    if (level->nav == NULL) {
        tai_fail(outcome, TAI_ERR_ARGUMENT, "there is no map: call tai_shooter_set_map first");
    }
    return level->nav != NULL;
}

tai_status tai_level_add_entity(tai_level *level, const tai_nav3d_entity *entity, tai_error *error)
{
    tai_error outcome = {0};
    if (has_map(level, &outcome)) {
        outcome.status = tai_nav3d_add(level->nav, entity, &outcome);
        level->has_spawn |= outcome.status == TAI_OK && entity->kind == TAI_NAV3D_SPAWN;
    }
    return conclude(level, &outcome, error);
}

/* The world has the thing whether or not the survey can reach for it. */
static void reach_for(tai_level *level, tai_nav3d_entity_kind kind, tai_vec3 position)
{
    const tai_nav3d_entity place = {
        .size = sizeof place, .kind = kind, .point = tai_level_from_world(level, position)};
    if (level->survey == TAI_SURVEY_NOT_BEGUN) {
        (void)tai_level_add_entity(level, &place, NULL);
    }
}

tai_status tai_level_add_objective(tai_level *level, const tai_objective_def *def,
                                   tai_objective_id *id, tai_error *error)
{
    tai_error outcome = {0};
    tai_objective_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_objective_id){0});
    if (!tai_sized_copy_with_pointers(&given, def)) {
        tai_fail(&outcome, TAI_ERR_ARGUMENT, "an objective's def " TAI_NO_SIZE);
    } else if (has_map(level, &outcome)) {
        given.position = tai_level_to_world(level, given.position);
        outcome.status = tai_objective_add(level->world, &given, id, &outcome);
    }
    if (outcome.status == TAI_OK) {
        reach_for(level, TAI_NAV3D_OBJECTIVE, given.position);
    }
    return conclude(level, &outcome, error);
}

/* False after a failure. */
static bool read_item(const tai_level *level, const tai_item_def *def, tai_item_def *given,
                      tai_error *outcome)
{
    *given = (tai_item_def){.size = sizeof *given};
    if (!tai_sized_copy(given, def)) {
        tai_fail(outcome, TAI_ERR_ARGUMENT, "an item's def " TAI_NO_SIZE);
        return false;
    }
    given->position = tai_level_to_world(level, given->position);
    return has_map(level, outcome);
}

static void place_item(tai_level *level, const tai_item_def *def, tai_item_id *id,
                       tai_error *outcome)
{
    outcome->status = tai_item_add(level->world, def, id, outcome);
    if (outcome->status == TAI_OK) {
        reach_for(level, TAI_NAV3D_ITEM, def->position);
    }
}

tai_status tai_level_add_item(tai_level *level, const tai_item_def *def, tai_item_id *id,
                              tai_error *error)
{
    tai_error outcome = {0};
    tai_item_def given;
    TAI_GIVE(id, (tai_item_id){0});
    if (read_item(level, def, &given, &outcome)) {
        place_item(level, &given, id, &outcome);
    }
    return conclude(level, &outcome, error);
}

/* Chargers */

/* In body radii. */
static const float CHARGER_GAP = 1.25F;
static const float CHARGER_REACH = 3.5F;
static const float DEEPEST_FLOOR = 16.0F;
static const float CLEARANCE = 1.0F / 16.0F;

static tai_box box_in_world(const tai_level *level, tai_box box)
{
    const tai_vec3 a = tai_level_to_world(level, box.low);
    const tai_vec3 b = tai_level_to_world(level, box.high);
    return tai_box_around((tai_box){a, a}, (tai_box){b, b});
}

/* The centre of a body that stands at the charger. One that hangs on a wall has room for a body on
 * some of its sides only. */
static tai_vec3 spot_before(const tai_level *level, tai_box box)
{
    const float radius = level->physics.radius;
    const tai_vec3 middle = tai_box_centre(box);
    const float span = tai_distance(box.low, box.high);
    tai_vec3 best = middle;
    float least = INFINITY;
    for (int side = 0; side < TAI_COMPASS_POINTS; side += TAI_COMPASS_POINTS / 4) {
        const tai_vec3 rim = tai_box_nearest(box, tai_advance(middle, tai_compass(side), span));
        const tai_vec3 beside = tai_advance(rim, tai_compass(side), CHARGER_GAP * radius);
        const tai_nav3d_hit ground =
            trace(level, TAI_NAV3D_POINT, beside, tai_raised(beside, -DEEPEST_FLOOR * radius));
        const tai_vec3 feet =
            tai_raised(beside, (CLEARANCE - DEEPEST_FLOOR * ground.fraction) * radius);
        const tai_vec3 spot = tai_raised(feet, level->physics.centre_height);
        if (!ground.stuck && ground.fraction < 1.0F && tai_distance(spot, middle) < least &&
            !trace(level, TAI_NAV3D_STANDING, feet, feet).stuck) {
            best = spot;
            least = tai_distance(spot, middle);
        }
    }
    return best;
}

static bool is_sound_charger(const tai_level *level, const tai_item_def *def, const tai_box *box,
                             tai_error *outcome)
{
    if (def->kind != TAI_ITEM_HEALTH && def->kind != TAI_ITEM_ARMOUR) {
        tai_fail(outcome, TAI_ERR_ARGUMENT, "a charger must give health or armour");
    } else if (box == NULL || !tai_is_finite(box->low) || !tai_is_finite(box->high) ||
               box->low.x > box->high.x || box->low.y > box->high.y || box->low.z > box->high.z) {
        tai_fail(outcome, TAI_ERR_ARGUMENT,
                 "a charger needs a finite box whose `low` is nowhere above its `high`");
    } else if (level->charger_count == TAI_MAX_CHARGERS) {
        tai_fail(outcome, TAI_ERR_FULL, "a map holds at most %d chargers", TAI_MAX_CHARGERS);
    }
    return outcome->status == TAI_OK;
}

tai_status tai_level_add_charger(tai_level *level, const tai_item_def *def, const tai_box *box,
                                 tai_item_id *id, tai_error *error)
{
    tai_error outcome = {0};
    tai_item_def given;
    tai_charger charger = {0};
    if (read_item(level, def, &given, &outcome) && is_sound_charger(level, &given, box, &outcome)) {
        charger.box = box_in_world(level, *box);
        given.position = spot_before(level, charger.box);
        place_item(level, &given, &charger.id, &outcome);
    }
    if (outcome.status == TAI_OK) {
        level->chargers[level->charger_count++] = charger;
    }
    TAI_GIVE(id, charger.id);
    return conclude(level, &outcome, error);
}

static bool has_more_for(const tai_level *level, tai_item_id id, const tai_player_facts *player)
{
    tai_item_def item = {.size = sizeof item};
    tai_world_def world = {.size = sizeof world};
    bool present = false;
    (void)tai_item_recall(level->world, id, &item, &present);
    (void)tai_world_recall(level->world, &world);
    const float has = item.kind == TAI_ITEM_HEALTH ? player->health : player->armour;
    return present && has < (item.limit > 0.0F ? item.limit : world.full_health);
}

const tai_charger *tai_level_charger_for(const tai_level *level, const tai_player_facts *player)
{
    for (int i = 0; i < level->charger_count; i++) {
        const tai_charger *charger = &level->chargers[i];
        if (tai_within(tai_box_nearest(charger->box, player->position), player->position,
                       CHARGER_REACH * level->physics.radius) &&
            has_more_for(level, charger->id, player)) {
            return charger;
        }
    }
    return NULL;
}

/* The survey */

enum { EFFORT_PER_MS = 15, LONGEST_FRAME_MS = 100, EFFORT_PER_SLICE = 200 };
enum { MOST_SLICES = 1000 }; /* lest a clock that stands still hold the game up */

static tai_nav3d_progress progress_of(const tai_level *level)
{
    tai_nav3d_progress progress = {.size = sizeof progress, .idle = true};
    if (level->nav != NULL) {
        (void)tai_nav3d_get_progress(level->nav, &progress);
    }
    return progress;
}

static void announce(tai_level *level, tai_nav3d_progress progress)
{
    if (progress.complete) {
        if (level->survey == TAI_SURVEY_ANNOUNCED) {
            tai_admin_tell(level->admin, "the survey of %s is done", map_name(level));
        }
        level->survey = TAI_SURVEY_COMPLETE;
    } else if (level->survey != TAI_SURVEY_ANNOUNCED) {
        level->survey = progress.surveying ? TAI_SURVEY_ANNOUNCED : TAI_SURVEY_QUIET;
        if (progress.surveying) {
            tai_admin_tell(level->admin, "%s %s%s; until that is done, bots know only some ways",
                           progress.from_cache ? "going on with the survey of" : "surveying",
                           map_name(level),
                           level->game->save_cache != NULL && !progress.from_cache ? ", once" : "");
        }
    }
}

void tai_level_survey(tai_level *level, uint32_t effort)
{
    /* A match that is to repeat must not depend on whether its map was in the cache. */
    const bool at_once = level->game->repeatable;
    for (tai_nav3d_progress progress = progress_of(level); !progress.idle;) {
        tai_error error;
        if (tai_nav3d_work(level->nav, at_once ? UINT32_MAX : effort, &error) != TAI_OK) {
            tai_admin_tell(level->admin, "%s", error.message);
        }
        progress = progress_of(level);
        if (!at_once || progress.idle) {
            announce(level, progress);
            return;
        }
    }
}

/* It stops once another slice like the last would overrun. */
void tai_level_survey_in_frame(tai_level *level, uint32_t frame_us)
{
    const tai_shooter_def *game = level->game;
    frame_us = frame_us < 1000 * LONGEST_FRAME_MS ? frame_us : 1000 * LONGEST_FRAME_MS;
    if (game->cpu_us == NULL || game->repeatable) {
        tai_level_survey(level, EFFORT_PER_MS * frame_us / 1000);
        return;
    }
    if (progress_of(level).idle) {
        level->allowance.left_at = 0;
        return;
    }
    uint64_t now = game->cpu_us(game->user);
    const uint64_t end =
        now + tai_allowance_for(&level->allowance, frame_us, now, !progress_of(level).routed);
    uint64_t slice = 0;
    int slices = 0;
    do {
        tai_level_survey(level, EFFORT_PER_SLICE);
        slice = game->cpu_us(game->user) - now;
        now += slice;
    } while (now + slice <= end && ++slices < MOST_SLICES && !progress_of(level).idle);
    level->allowance.left_at = now;
}
