#include "hosts/quake2/level.h"

#include "hosts/quake2/slots.h"
#include "hosts/quake2/view.h"
#include "shooter/survey.h"

#include <stdlib.h>
#include <string.h>

/* Bits of q2pro's `g_features`. */
enum { VARIABLE_FRAME_RATE = 1 << 11, PROTOCOL_EXTENSIONS = 1 << 15 };

static const float CRAWLWAY_SIGHT = 128.0F;

bool q2_line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    const q2_engine *engine = &((const q2_host *)user)->engine;
    const tai_vec3 lift = tai_vec(0, 0, Q2_MUZZLE_HEIGHT);
    const tai_vec3 start = tai_add(from, lift);
    const tai_vec3 end = tai_add(to, lift);
    const q2_trace high = engine->trace(&start, NULL, NULL, &end, NULL, Q2_MASK_SOLID);
    if (high.fraction == 1.0F && !high.start_solid) {
        return true;
    }
    /* In a crawlway, the height of a muzzle is inside the roof. */
    const bool cramped = high.start_solid || (tai_distance(from, to) < CRAWLWAY_SIGHT &&
                                              (engine->point_contents(&end) & Q2_MASK_SOLID) != 0);
    return cramped && engine->trace(&from, NULL, NULL, &to, NULL, Q2_MASK_SOLID).fraction == 1.0F;
}

static int whole_cvar(const q2_host *host, const char *name, const char *fallback)
{
    return (int)strtol(host->engine.cvar(name, fallback, 0)->string, NULL, 10);
}

static const char *objection(const q2_host *host)
{
    const int features = whole_cvar(host, "g_features", "0");
    if (whole_cvar(host, "deathmatch", "0") == 0) {
        return "this is not a deathmatch; set deathmatch 1";
    }
    if ((features & PROTOCOL_EXTENSIONS) != 0) {
        return "the game uses q2pro's protocol extensions; turn them off";
    }
    if ((features & VARIABLE_FRAME_RATE) != 0 && whole_cvar(host, "sv_fps", "10") != 10) {
        return "the game does not run at 10 frames a second; set sv_fps 10";
    }
    return NULL;
}

static tai_world_def world_def(q2_host *host)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.team_count = q2_mod_has_own_teams(host->mod) ? Q2_SIDES : Q2_SIDES + 1;
    def.max_players = host->slot_count;
    def.max_items = Q2_MAX_MAP_ITEMS;
    def.run_speed = 300.0F;
    def.body_radius = 16.0F;
    def.join_gap_ms = 2 * Q2_FRAME_MS;
    def.widest_view_degrees = 120.0F;
    def.hop_chance = 0.3F;
    def.shift_distance = 48.0F;
    def.line_clear = q2_line_clear;
    def.user = host;
    return def;
}

void q2_start(q2_host *host)
{
    const q2_engine *engine = &host->engine;
    if (host->mod == NULL || whole_cvar(host, host->mod->cvar, "0") == 0) {
        host->mod = &q2_base_game;
    }
    host->cvars = (q2_cvars){.dmflags = engine->cvar("dmflags", "0", 0),
                             .time_limit = engine->cvar("timelimit", "0", 0),
                             .speed = engine->cvar("teamai_speed", "1", 0),
                             .quit = engine->cvar("teamai_quit", "0", 0),
                             .paths = engine->cvar("teamai_paths", "0", 0)};
    const int clients = whole_cvar(host, "maxclients", "1");
    host->slot_count = clients < Q2_MAX_CLIENTS ? clients : Q2_MAX_CLIENTS;

    tai_error error;
    const char *problem = objection(host);
    if (problem != NULL ||
        plugin_start(host->plugin, world_def(host), Q2_SIDES, &error) != TAI_OK) {
        plugin_note(host->plugin, "no bots, because %s", problem != NULL ? problem : error.message);
        return;
    }
    host->playing = true;
    q2_weapons_describe(q2_world(host));
    plugin_restore_sizes(host->plugin, engine->cvar("teamai_sizes", "", 0)->string);
    if (!q2_mod_has_own_teams(host->mod) &&
        (whole_cvar(host, "dmflags", "0") & (Q2_DF_SKIN_TEAMS | Q2_DF_MODEL_TEAMS)) == 0) {
        plugin_note(host->plugin,
                    "the bots play in teams, but the game does not; add 64 to dmflags");
    }
}

void q2_level_load(q2_host *host, const char *map, const char *entities, const char *spawn_point)
{
    q2_level *level = &host->level;
    plugin_seed_game(host->plugin);
    q2_navigation_destroy(level->navigation);
    memset(level, 0, sizeof *level);
    q2_slots_new_map(host);
    host->next->spawn_entities(map, entities, spawn_point);

    level->has_flags = q2_flags_expected(host, entities);
    const q2_navigation_def def = {.engine = &host->engine,
                                   .game = host->game,
                                   .entities = entities,
                                   .shared = plugin_survey_def(host->plugin)};
    tai_error error;
    if (plugin_set_map(host->plugin, map, level->has_flags ? "ctf" : "tdm", &error) != TAI_OK ||
        q2_navigation_create(&def, &level->navigation, &error) != TAI_OK) {
        plugin_note(host->plugin, "no bots on %s: %s", map, error.message);
    }
}
