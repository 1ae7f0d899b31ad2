#include "api/draws.h"
#include "api/host.h"
#include "base/hash.h"
#include "harness/must.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#ifdef _WIN32
#include "system/windows/wide.h"
#endif

enum { REMEMBERED = 64 };

typedef enum id_kind { PLAYER, SQUAD, OBJECTIVE, ITEM, ID_KINDS } id_kind;

typedef struct seen_id {
    uint32_t bits;
    bool stale;
} seen_id;

static seen_id seen[ID_KINDS][REMEMBERED];

void checks_begin(void)
{
    memset(seen, 0, sizeof seen);
}

uint32_t any_id_seen(void)
{
    return seen[below(ID_KINDS)][below(REMEMBERED)].bits;
}

static void remember(id_kind kind, uint32_t bits)
{
    for (int i = 0; i < REMEMBERED; i++) {
        if (seen[kind][i].bits == bits) {
            return;
        }
    }
    seen[kind][below(REMEMBERED)] = (seen_id){.bits = bits};
}

/* The system is the judge: Windows, or the C library in the locale that the test has set. */
void check_text(const char *text, size_t size)
{
    wchar_t wide[TAI_MESSAGE_SIZE];
    MUST(memchr(text, '\0', size) != NULL);
#ifdef _WIN32
    const size_t length =
        (size_t)MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, COUNT(wide)) - 1;
#else
    const size_t length = mbstowcs(wide, text, COUNT(wide));
#endif
    MUST(length != (size_t)-1);
    host.digest = tai_hash_add(host.digest, text, strlen(text));
    for (size_t i = 0; i < length; i++) {
        const long code = wide[i];
        MUST(code >= ' ' && (code < 0x7F || code > 0x9F) && code <= 0x10FFFF);
    }
}

static bool is_finite(tai_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

void check_event(const tai_event *event)
{
    check_text(event->text, sizeof event->text);
    MUST(is_finite(event->point));
}

static tai_status look_up(id_kind kind, uint32_t bits)
{
    const tai_world *world = host.world;
    switch (kind) {
    case PLAYER:
        return tai_player_recall(world, (tai_player_id){bits},
                                 &(tai_player_facts){.size = sizeof(tai_player_facts)});
    case SQUAD:
        return tai_squad_get(world, (tai_squad_id){bits},
                             &(tai_squad_info){.size = sizeof(tai_squad_info)});
    case OBJECTIVE:
        return tai_objective_recall(world, (tai_objective_id){bits},
                                    &(tai_objective_def){.size = sizeof(tai_objective_def)},
                                    &(tai_objective_facts){.size = sizeof(tai_objective_facts)});
    default:
        return tai_item_recall(world, (tai_item_id){bits},
                               &(tai_item_def){.size = sizeof(tai_item_def)}, &(bool){false});
    }
}

static void check_that_stale_ids_stay_stale(void)
{
    for (id_kind kind = PLAYER; kind < ID_KINDS; kind++) {
        for (seen_id *id = seen[kind] + below(4); id < seen[kind] + REMEMBERED; id += 4) {
            const tai_status status = look_up(kind, id->bits);
            MUST(status == TAI_ERR_STALE_ID || (status == TAI_OK && !id->stale));
            id->stale = status == TAI_ERR_STALE_ID;
        }
    }
}

static void check_bot(tai_player_id id, const tai_player_info *info)
{
    tai_intent intent = {.size = sizeof intent};
    tai_vec3 route[8];
    MUST(tai_bot_intent(host.world, id, &intent) == TAI_OK);
    MUST(is_finite(intent.waypoint) && is_finite(intent.goal) && isfinite(intent.goal_radius));
    MUST(intent.speed >= 0 && intent.speed <= 1 && tai_length(intent.aim) < 1.01F);
    MUST(intent.weapon >= 0 && intent.weapon < TAI_MAX_WEAPONS);
    MUST((unsigned)intent.link <= TAI_LINK_JUMP_PAD);
    for (int i = tai_bot_route(host.world, id, route, COUNT(route)); i-- > 0;) {
        MUST(is_finite(route[i]));
    }
    MUST(is_finite(info->task_position) && (unsigned)info->task <= TAI_TASK_ROAM);
    check_text(info->task_reason, sizeof info->task_reason);
    check_text(info->squad_reason, sizeof info->squad_reason);
    check_text(info->order, sizeof info->order);
    const tai_vec3 decided[] = {intent.waypoint, intent.aim, info->task_position,
                                tai_vec(intent.fire, intent.use, (float)intent.weapon)};
    host.digest = tai_hash_add(host.digest, decided, sizeof decided);
    host.moves += intent.moving;
}

/* Adds each player to the count of its team's bots in squads, or else of its other players. */
static void check_players(int in_squads[TAI_MAX_TEAMS], int others[TAI_MAX_TEAMS])
{
    for (int slot = 0; slot < host.def.max_players; slot++) {
        const tai_player_id id = tai_player_in_slot(host.world, slot);
        tai_player_info info = {.size = sizeof info};
        if (id.bits == 0) {
            continue;
        }
        MUST(tai_player_get(host.world, id, &info) == TAI_OK);
        remember(PLAYER, id.bits);
        check_text(info.name, sizeof info.name);
        if (info.is_bot) {
            check_bot(id, &info);
        }
        if (info.team != TAI_TEAM_NONE) {
            (info.squad.bits != 0 ? in_squads : others)[info.team]++;
        }
    }
}

static void check_squad(tai_team team, tai_squad_id id, const tai_squad_info *squad)
{
    int count = 0;
    tai_player_info member = {.size = sizeof member, .next_member = squad->first_member};
    while (member.next_member.bits != 0) {
        MUST(tai_player_get(host.world, member.next_member, &member) == TAI_OK);
        MUST(++count <= squad->member_count && member.team == team && member.squad.bits == id.bits);
    }
    MUST(count > 0 && count == squad->member_count);
    MUST(squad->leader.bits == 0 || look_up(PLAYER, squad->leader.bits) == TAI_OK);
    MUST(squad->objective.bits == 0 || look_up(OBJECTIVE, squad->objective.bits) == TAI_OK);
    check_text(squad->objective_name, sizeof squad->objective_name);
    remember(SQUAD, id.bits);
    remember(OBJECTIVE, squad->objective.bits);
}

static void check_teams(void)
{
    int in_squads[TAI_MAX_TEAMS] = {0};
    int others[TAI_MAX_TEAMS] = {0};
    check_players(in_squads, others);
    for (int team = 0; team < host.def.team_count; team++) {
        tai_team_info info = {.size = sizeof info};
        MUST(tai_team_get(host.world, (tai_team)team, &info) == TAI_OK);
        MUST(info.bot_count + info.human_count == in_squads[team] + others[team]);
        tai_squad_info squad = {.size = sizeof squad};
        for (tai_squad_id id = info.first_squad; id.bits != 0; id = squad.next) {
            MUST(tai_squad_get(host.world, id, &squad) == TAI_OK);
            check_squad((tai_team)team, id, &squad);
            in_squads[team] -= squad.member_count;
            MUST(in_squads[team] >= 0);
        }
        MUST(in_squads[team] == 0);
    }
}

void check_world(void)
{
    check_teams();
    remember(OBJECTIVE, tai_objective_in_slot(host.world, below(MOST_OBJECTIVES)).bits);
    remember(ITEM, tai_item_in_slot(host.world, below(MOST_ITEMS)).bits);
    check_that_stale_ids_stay_stale();
}
