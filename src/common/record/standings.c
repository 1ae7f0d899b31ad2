/* The state of play: teams, score, objectives and items. */
#include "common/record/state.h"

static void write_objective(line_writer *out, int index, const tai_objective_def *def,
                            const tai_objective_facts *facts)
{
    static const char *const kinds[] = {[TAI_OBJECTIVE_CARRY] = "carry",
                                        [TAI_OBJECTIVE_HOLD] = "hold",
                                        [TAI_OBJECTIVE_USE] = "use",
                                        [TAI_OBJECTIVE_DELIVER] = "deliver"};
    static const char *const states[] = {
        [TAI_AT_HOME] = "home", [TAI_CARRIED] = "carried", [TAI_DROPPED] = "dropped"};
    line_integer(out, "index", index);
    line_text(out, "name", def->name);
    line_text(out, "kind", def->kind <= TAI_OBJECTIVE_DELIVER ? kinds[def->kind] : "other");
    line_point(out, "home", def->position);
    line_length(out, "radius", def->radius);
    line_text(out, "team", tai_team_colour(facts->owner));
    line_flag(out, "disabled", facts->disabled);
    line_text(out, "state", facts->state <= TAI_DROPPED ? states[facts->state] : "other");
    line_integer(out, "carrier", facts->carrier.bits);
    if (facts->state == TAI_DROPPED && !facts->unlocated) {
        line_point(out, "at", facts->position);
    }
    if (facts->progress > 0) {
        line_integer(out, "progress", lroundf(100 * fminf(facts->progress, 1)));
    }
}

static void record_objectives(recorded_map *map, line_writer *out)
{
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    for (int i = 0; tai_objective_recall(map->world, tai_objective_in_slot(map->world, i), &def,
                                         &facts) == TAI_OK;
         i++) {
        line_begin(out, "objective");
        write_objective(out, i, &def, &facts);
        line_end_if_news(out, &map->objectives[i]);
    }
}

static void record_items(recorded_map *map, line_writer *out)
{
    static const char *const kinds[] = {[TAI_ITEM_HEALTH] = "health",
                                        [TAI_ITEM_ARMOUR] = "armour",
                                        [TAI_ITEM_WEAPON] = "weapon",
                                        [TAI_ITEM_SUPER] = "super"};
    tai_item_def def = {.size = sizeof def};
    bool present = false;
    for (int i = 0;
         tai_item_recall(map->world, tai_item_in_slot(map->world, i), &def, &present) == TAI_OK;
         i++) {
        /* Items are many and nothing else about them changes, so this stands for a digest. */
        const line_digest presence = present ? 1 : 2;
        if (map->items[i] == presence) {
            continue;
        }
        map->items[i] = presence;
        line_begin(out, "item");
        line_integer(out, "index", i);
        line_text(out, "kind", def.kind <= TAI_ITEM_SUPER ? kinds[def.kind] : "other");
        line_point(out, "at", def.position);
        line_flag(out, "present", present);
        line_end(out);
    }
}

void record_standings(recorder *recording)
{
    recorded_map *map = &recording->map;
    line_writer *out = &recording->out;
    tai_match_facts match = {.size = sizeof match};
    (void)tai_match_recall(map->world, &match);
    for (int team = 0; team < map->def.team_count; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(map->world, (tai_team)team, &info);
        line_begin(out, "team");
        line_text(out, "team", tai_team_colour((tai_team)team));
        line_text(out, "name", info.name);
        line_integer(out, "score", match.score[team]);
        line_end_if_news(out, &map->teams[team]);
    }
    record_objectives(map, out);
    record_items(map, out);
}
