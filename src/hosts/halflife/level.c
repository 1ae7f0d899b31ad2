#include "hosts/halflife/level.h"

#include "hosts/halflife/slots.h"
#include "hosts/halflife/teams.h"
#include "nav3d/space.h"
#include "shooter/survey.h"

#include <string.h>

enum { JOIN_GAP_MS = 200 };

static const float CHEST_HEIGHT = 10.0F; /* above a standing player's origin */

static hl_trace sight(const hl_host *host, tai_vec3 from, float eye, tai_vec3 to, float mark)
{
    const tai_vec3 start = nav3d_raised(from, eye);
    const tai_vec3 end = nav3d_raised(to, mark);
    hl_trace line;
    host->server.engine.trace_line(&start, &end, HL_IGNORE_BODIES, NULL, &line);
    return line;
}

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    const hl_trace high = sight(user, from, HL_EYE_HEIGHT, to, CHEST_HEIGHT);
    if (!high.start_solid) {
        return high.fraction >= 1.0F;
    }
    /* In a duct, the height of a standing player's eyes is inside the roof. */
    return sight(user, from, -CHEST_HEIGHT, to, -CHEST_HEIGHT).fraction >= 1.0F;
}

static tai_status make_world(hl_host *host, tai_error *error)
{
    const float speed = host->profile.mod.run_speed;
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.team_count = TAI_MAX_TEAMS;
    def.max_players = HL_MAX_CLIENTS;
    def.max_objectives = HL_MAX_OBJECTIVES;
    def.max_items = HL_MAX_ITEMS;
    def.run_speed = fminf(speed, hl_setting(&host->server, "sv_maxspeed", speed));
    def.body_radius = 16.0F;
    def.join_gap_ms = JOIN_GAP_MS;
    def.line_clear = line_clear;
    def.user = host;
    const tai_status status = plugin_start(host->plugin, def, 0, error);
    for (int i = 0; status == TAI_OK && host->profile.weapons[i].subject.text[0] != '\0'; i++) {
        tai_weapon_def weapon = host->profile.weapons[i].def;
        weapon.size = sizeof weapon;
        weapon.name = host->profile.weapons[i].subject.text;
        (void)tai_world_set_weapon(hl_world(host), i, &weapon, NULL);
    }
    return status;
}

void hl_level_load(hl_host *host, hl_edict *edicts, int max_clients)
{
    if (host->metamod.present) {
        host->game = *host->metamod.game->table;
    }
    host->server.edicts = edicts;
    host->slot_count = max_clients < HL_MAX_CLIENTS ? max_clients : HL_MAX_CLIENTS;
    host->level.last_time = host->server.globals->time;
}

static tai_status describe(hl_host *host, const char *map, tai_error *error)
{
    plugin_seed_game(host->plugin);
    const char *mode = hl_objectives_find(host);
    if (plugin_set_map(host->plugin, map, mode, error) != TAI_OK ||
        hl_teams_find(host, error) != TAI_OK) {
        return error->status;
    }
    plugin_set_bot_teams(host->plugin, host->level.team_count);
    hl_objectives_add(host);
    hl_items_find(host);
    return hl_navigation_start(&host->level.navigation, &host->server, &host->profile,
                               plugin_survey_def(host->plugin), error);
}

void hl_level_begin(hl_host *host)
{
    const char *map = hl_text(&host->server, host->server.globals->map_name);
    tai_error *error = &host->trouble;
    *error = (tai_error){0};
    if (hl_world(host) == NULL && make_world(host, error) != TAI_OK) {
        plugin_note(host->plugin, "no bots, because %s", error->message);
        host->playing = false;
        return;
    }
    host->level.begun = describe(host, map, error) == TAI_OK;
    if (!host->level.begun) {
        plugin_note(host->plugin, "no bots on %s: %s", map, error->message);
    }
}

void hl_level_unload(hl_host *host)
{
    if (host->server.edicts == NULL) {
        return;
    }
    hl_slots_end_map(host);
    nav3d_destroy(host->level.navigation.shared);
    memset(&host->level, 0, sizeof host->level);
    hl_entity_keys_clear(&host->server.keys);
    host->server.edicts = NULL;
    host->slot_count = 0;
}
