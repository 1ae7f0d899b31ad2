#include "hosts/halflife/objectives/objectives.h"

#include "hosts/halflife/host.h"
#include "nav3d/game.h"
#include "nav3d/space.h"

#include <stdio.h>

static const hl_contest *const CONTESTS[] = {&hl_contest_flags, &hl_contest_bomb,
                                             &hl_contest_hostages, &hl_contest_points};

static const struct {
    const char *noun;
    tai_objective_kind kind;
    uint8_t priority;
} ROLES[] = {[HL_ROLE_FLAG] = {"flag", TAI_OBJECTIVE_CARRY, 1},
             [HL_ROLE_GOAL] = {"goal", TAI_OBJECTIVE_DELIVER, 0},
             [HL_ROLE_SITE] = {"site", TAI_OBJECTIVE_USE, 1},
             [HL_ROLE_HOSTAGE] = {"hostage", TAI_OBJECTIVE_CARRY, 1},
             [HL_ROLE_RESCUE] = {"rescue zone", TAI_OBJECTIVE_DELIVER, 0},
             [HL_ROLE_POINT] = {"point", TAI_OBJECTIVE_USE, 1}};

static tai_team team_by_key(const hl_server *server, const hl_edict *entity, const hl_word *key)
{
    const int number = (int)hl_key_number(server, entity, key->text);
    return number >= 1 && number <= TAI_MAX_TEAMS ? (tai_team)(number - 1) : TAI_TEAM_NONE;
}

static tai_team owner_of(const hl_server *server, const hl_objective_class *class,
                         const hl_edict *entity)
{
    if (class->taker_key.text[0] != '\0') {
        const tai_team taker = team_by_key(server, entity, &class->taker_key);
        return taker != TAI_TEAM_NONE ? hl_opponent_of(taker) : TAI_TEAM_NONE;
    }
    if (class->owner_key.text[0] != '\0') {
        return team_by_key(server, entity, &class->owner_key);
    }
    return class->role == HL_ROLE_RESCUE ? TAI_TEAM_NONE : class->guards;
}

static void collect_class(hl_host *host, const hl_objective_class *class)
{
    const hl_server *server = &host->server;
    hl_objectives *found = &host->level.objectives;
    for (hl_edict *entity = hl_find(server, NULL, "classname", class->subject.text);
         entity != NULL && found->count < HL_MAX_OBJECTIVES;
         entity = hl_find(server, entity, "classname", class->subject.text)) {
        const tai_team owner = owner_of(server, class, entity);
        if ((owner == TAI_TEAM_NONE && class->role != HL_ROLE_RESCUE) ||
            (class->needs_key.text[0] && !hl_key_text(server, entity, class->needs_key.text))) {
            continue;
        }
        found->list[found->count++] =
            (hl_objective){.class = class,
                           .entity = entity,
                           .owner = owner,
                           .origin = entity->v.origin,
                           .position = hl_standing_at(server, nav3d_box_centre(hl_box_of(entity))),
                           .carrier = HL_NO_SLOT};
        if (class->fallback) {
            return;
        }
    }
}

/* Returns whether the map has any. */
static bool collect(hl_host *host, hl_role role)
{
    const int before = host->level.objectives.count;
    for (const hl_objective_class *class = host->profile.objectives; class->subject.text[0];
         class ++) {
        if (class->role == role && role != HL_ROLE_NOTHING &&
            !(class->fallback && host->level.objectives.count > before)) {
            collect_class(host, class);
        }
    }
    return host->level.objectives.count > before;
}

const char *hl_objectives_find(hl_host *host)
{
    for (size_t i = 0; i < sizeof CONTESTS / sizeof(const hl_contest *); i++) {
        if (collect(host, CONTESTS[i]->needs)) {
            collect(host, CONTESTS[i]->also);
            host->level.objectives.contest = CONTESTS[i];
            return CONTESTS[i]->mode;
        }
    }
    return "tdm";
}

/* A brush's own size, or else the profile's. */
static float radius_of(const hl_objective *objective)
{
    const tai_vec3 size = objective->entity->v.size;
    return objective->class->radius > 0 ? objective->class->radius : fminf(size.x, size.y) / 2;
}

void hl_objectives_add(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    int counts[sizeof ROLES / sizeof *ROLES] = {0};
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *each = &objectives->list[i];
        const hl_role role = each->class->role;
        char name[TAI_NAME_SIZE];
        if (role == HL_ROLE_FLAG || role == HL_ROLE_GOAL) {
            (void)snprintf(name, sizeof name, "%s %s", tai_team_colour(each->owner),
                           ROLES[role].noun);
        } else {
            (void)snprintf(name, sizeof name, "%s %c", ROLES[role].noun, 'A' + counts[role]++);
        }
        const tai_objective_def def = {.size = sizeof def,
                                       .name = name,
                                       .kind = ROLES[role].kind,
                                       .owner = each->owner,
                                       .position = each->position,
                                       .radius = radius_of(each),
                                       .priority = ROLES[role].priority};
        (void)tai_objective_add(hl_world(host), &def, &each->id, NULL);
        nav3d_add_objective(&host->level.navigation.fixtures.level,
                            nav3d_raised(each->position, -HL_STANDING_HALF));
    }
    if (objectives->contest != NULL && objectives->contest->begin != NULL) {
        objectives->contest->begin(host);
    }
}

void hl_objectives_report(hl_host *host)
{
    if (host->level.objectives.contest != NULL) {
        host->level.objectives.contest->report(host);
    }
}

hl_task hl_objectives_task(hl_host *host, int slot)
{
    const hl_contest *contest = host->level.objectives.contest;
    return contest != NULL && contest->task != NULL ? contest->task(host, slot) : (hl_task){0};
}

hl_objective *hl_objective_nearest(hl_objectives *objectives, hl_role role, tai_vec3 point)
{
    hl_objective *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *each = &objectives->list[i];
        const float distance =
            tai_distance(nav3d_box_nearest(hl_box_of(each->entity), point), point);
        if (each->class->role == role && distance < least) {
            nearest = each;
            least = distance;
        }
    }
    return nearest;
}
