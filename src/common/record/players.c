/* Who is playing, where they are, and what each bot is doing and why. */
#include "common/record/state.h"

enum { STUCK_RECORD_MS = 1000 };

static const float DEGREES_PER_RADIAN = 57.29578F;

static void follow_slot(recorder *recording, recorded_player *player, tai_player_id id)
{
    if (player->id.bits != 0) {
        line_begin(&recording->out, "leave");
        line_integer(&recording->out, "player", player->id.bits);
        line_end(&recording->out);
    }
    *player = (recorded_player){.id = id};
}

static void write_identity(line_writer *out, recorded_player *player, const tai_player_info *info)
{
    line_begin(out, "player");
    line_integer(out, "player", player->id.bits);
    line_text(out, "name", info->name);
    line_text(out, "team", tai_team_colour(info->team));
    line_flag(out, "bot", info->is_bot);
    line_end_if_news(out, &player->identity);
}

static void watch_bot(recorder *recording, recorded_player *bot, const tai_intent *intent,
                      uint32_t elapsed_ms)
{
    tai_player_facts facts = {.size = sizeof facts};
    (void)tai_player_recall(recording->map.world, bot->id, &facts);
    const bool in_play = facts.alive && !facts.unlocated;
    if (in_play && intent->fire) {
        bot->shot_at = intent->target;
    }
    stuck_meter_update(&bot->stuck, facts.position,
                       in_play && intent->moving && !recording->map.is_open_field,
                       2 * recording->map.def.body_radius, elapsed_ms);
    const bool freed = bot->stuck.spell_ms == 0 && bot->stuck.stuck_ms > 0;
    if (freed || bot->stuck.stuck_ms >= STUCK_RECORD_MS) {
        line_writer *out = &recording->out;
        line_begin(out, "stuck");
        line_integer(out, "player", bot->id.bits);
        line_point(out, "at", bot->stuck_at);
        line_integer(out, "for_ms", (int64_t)bot->stuck.stuck_ms);
        line_end(out);
        bot->stuck.stuck_ms = 0;
    }
    bot->stuck_at = bot->stuck.spot;
}

void record_watch_players(recorder *recording, uint32_t elapsed_ms)
{
    const recorded_map *map = &recording->map;
    tai_match_facts match = {.size = sizeof match};
    (void)tai_match_recall(map->world, &match);
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        const tai_player_id id = tai_player_in_slot(map->world, slot);
        if (id.bits != player->id.bits) {
            follow_slot(recording, player, id);
        }
        tai_intent intent = {.size = sizeof intent};
        if (!match.paused && tai_bot_intent(map->world, id, &intent) == TAI_OK) {
            watch_bot(recording, player, &intent, elapsed_ms);
        }
    }
}

static void write_duties(recorder *recording, recorded_player *bot, const tai_player_info *info)
{
    line_writer *out = &recording->out;
    /* A dummy is in no squad, and is shown as on its own. */
    tai_squad_info squad = {.size = sizeof squad, .order = TAI_SQUAD_FREELANCE};
    (void)tai_squad_get(recording->map.world, info->squad, &squad);
    line_begin(out, "squad");
    line_integer(out, "player", bot->id.bits);
    line_integer(out, "squad", info->squad.bits);
    line_text(out, "order", tai_squad_order_name(squad.order));
    line_text(out, "objective", squad.objective_name);
    line_integer(out, "leader", squad.leader.bits);
    line_text(out, "reason", info->squad_reason);
    line_end_if_news(out, &bot->squad);

    line_begin(out, "task");
    line_integer(out, "player", bot->id.bits);
    line_text(out, "task", tai_task_name(info->task));
    line_text(out, "reason", info->task_reason);
    line_end_if_news(out, &bot->task);
}

static void write_body(recorder *recording, recorded_player *player, const tai_player_facts *facts)
{
    const tai_world_def *def = &recording->map.def;
    const float across = def->space == TAI_SPACE_SIDE_ON ? facts->facing.z : facts->facing.y;
    line_writer *out = &recording->out;
    line_open_list(out, NULL);
    line_integer(out, NULL, player->id.bits);
    line_length(out, NULL, facts->position.x);
    line_length(out, NULL, facts->position.y);
    line_length(out, NULL, facts->position.z);
    line_integer(out, NULL, lroundf(atan2f(across, facts->facing.x) * DEGREES_PER_RADIAN));
    line_integer(out, NULL, lroundf(fminf(100 * facts->health / def->full_health, 1000)));
    line_integer(out, NULL, player->shot_at.bits);
    line_close_list(out);
}

static void write_frame(recorder *recording)
{
    const recorded_map *map = &recording->map;
    line_begin(&recording->out, "frame");
    line_open_list(&recording->out, "bodies");
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        tai_player_facts facts = {.size = sizeof facts};
        if (tai_player_recall(map->world, player->id, &facts) == TAI_OK && facts.alive &&
            !facts.unlocated) {
            write_body(recording, player, &facts);
        }
        player->shot_at = (tai_player_id){0};
    }
    line_close_list(&recording->out);
    line_end(&recording->out);
}

void record_players(recorder *recording)
{
    const recorded_map *map = &recording->map;
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        tai_player_info info = {.size = sizeof info};
        if (tai_player_get(map->world, player->id, &info) != TAI_OK) {
            continue;
        }
        write_identity(&recording->out, player, &info);
        if (info.is_bot) {
            write_duties(recording, player, &info);
            record_route(recording, player);
        }
    }
    write_frame(recording);
}
