#include "hosts/halflife/objectives.h"

#include <stdio.h>
#include <string.h>

/* One way to play with objectives. */
typedef struct hl_mode_rules {
    const char *mode;                         /* the world's name for it */
    hl_role needs;                            /* a map with one of these plays it */
    hl_role also;                             /* another role that it uses, if any */
    void (*begin)(hl_objectives *objectives); /* may be NULL, as may `interaction` */
    void (*report)(hl_objectives *objectives);
    hl_interaction (*interaction)(hl_objectives *objectives, int slot);
} mode_rules;

static tai_team opponent_of(tai_team team)
{
    return team == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED;
}

/* The one of that role whose entity is nearest to `point`, or NULL. */
static hl_objective *nearest_objective(hl_objectives *objectives, hl_role role, tai_vec3 point)
{
    hl_objective *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *each = &objectives->list[i];
        const float distance = tai_distance(tai_box_nearest(hl_box_of(each->entity), point), point);
        if (each->class->role == role && distance < least) {
            nearest = each;
            least = distance;
        }
    }
    return nearest;
}

/* Capture the flag. A carried flag follows its carrier. */

static const float HOME_SPAN = 8.0F;

static int carrier_of(const hl_host *host, const hl_objective *flag)
{
    const hl_vars *v = &flag->entity->v;
    if (flag->class->owner_carries) {
        return hl_slot_of(host, v->owner);
    }
    return v->move_type == HL_MOVE_FOLLOW ? hl_slot_of(host, v->followed) : TAI_NO_SLOT;
}

static void report_flag(hl_objectives *objectives, hl_objective *flag)
{
    const hl_host *host = objectives->host;
    const int carrier = carrier_of(host, flag);
    const tai_vec3 origin = flag->entity->v.origin;
    tai_shooter_objective facts = {.size = sizeof facts, .owner = flag->owner};
    if (carrier != TAI_NO_SLOT) {
        facts.state = TAI_CARRIED;
        facts.carrier = carrier;
        facts.position = hl_centre_of(hl_player(host, carrier));
    } else if (tai_distance_2d(origin, flag->origin) > HOME_SPAN) {
        facts.state = TAI_DROPPED;
        facts.position = hl_standing_at(&host->server, origin);
    } else if (flag->carrier != TAI_NO_SLOT && objectives->players->slots[flag->carrier].alive &&
               !objectives->has_scores) {
        /* It went home while its carrier lived, so it was captured. */
        objectives->scores[hl_slot_info(host, flag->carrier)->team]++;
    }
    flag->carrier = carrier;
    (void)tai_shooter_report_objective(host->shooter, flag->id, &facts);
}

static void report_flags(hl_objectives *objectives)
{
    for (int i = 0; i < objectives->count; i++) {
        if (objectives->list[i].class->role == HL_ROLE_FLAG) {
            report_flag(objectives, &objectives->list[i]);
        }
    }
}

static const mode_rules FLAG_RULES = {
    .mode = "ctf", .needs = HL_ROLE_FLAG, .also = HL_ROLE_GOAL, .report = report_flags};

/* A bomb round. The bomb is a gun that its carrier owns, and elsewhere an entity of some model. */

enum { LOOK_GAP_MS = 100 };

/* Something that is carried, and is no entity of the map's. */
static void add_neutral_load(const hl_objectives *objectives, const char *name,
                             tai_objective_id *id)
{
    const tai_objective_def def = {.size = sizeof def,
                                   .name = name,
                                   .kind = TAI_OBJECTIVE_CARRY,
                                   .owner = TAI_TEAM_NONE,
                                   .position = objectives->list[0].position};
    (void)tai_shooter_add_objective(objectives->host->shooter, &def, id, NULL);
}

static void begin_bomb_round(hl_objectives *objectives)
{
    add_neutral_load(objectives, "bomb", &objectives->bomb);
}

static const hl_edict *showing(const hl_server *server, const profile_word *model)
{
    hl_edict *entity = NULL;
    do {
        entity = hl_find(server, entity, "model", model->text);
    } while (entity != NULL &&
             ((entity->v.effects & HL_EF_NO_DRAW) || (entity->v.flags & HL_FL_REMOVED)));
    return entity;
}

/* A planter with no other weapon keeps the gun, but empty. */
static bool has_bomb(const hl_objectives *objectives, int slot)
{
    const hl_slot *holder = &objectives->players->slots[slot];
    const int ammo = objectives->arsenal->guns[objectives->arsenal->bomb].ammo[0];
    return holder->alive &&
           (hl_guns_of(objectives->arsenal, slot) >> objectives->arsenal->bomb & 1U) != 0 &&
           (ammo < 0 || objectives->arsenal->inventories[slot].ammo[ammo] > 0);
}

static void report_bomb(hl_objectives *objectives)
{
    const hl_host *host = objectives->host;
    tai_shooter_objective facts = {.size = sizeof facts, .owner = TAI_TEAM_NONE, .disabled = true};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (has_bomb(objectives, slot)) {
            facts.state = TAI_CARRIED;
            facts.carrier = slot;
            facts.position = hl_centre_of(hl_player(host, slot));
        }
    }
    const hl_edict *dropped =
        facts.state != TAI_CARRIED ? showing(&host->server, &host->profile.mod.dropped_bomb) : NULL;
    if (dropped != NULL) {
        facts.state = TAI_DROPPED;
        facts.position = hl_standing_at(&host->server, dropped->v.origin);
    }
    facts.disabled = facts.state == TAI_AT_HOME || objectives->planted != NULL;
    (void)tai_shooter_report_objective(host->shooter, objectives->bomb, &facts);
}

static void report_bomb_round(hl_objectives *objectives)
{
    const hl_host *host = objectives->host;
    if (!hl_every(host, LOOK_GAP_MS) && !objectives->new_round) {
        return;
    }
    const hl_edict *planted = showing(&host->server, &host->profile.mod.planted_bomb);
    const hl_objective *mined =
        planted ? nearest_objective(objectives, HL_ROLE_SITE, planted->v.origin) : NULL;
    objectives->planted_at_ms =
        objectives->planted == NULL ? hl_now_ms(host) : objectives->planted_at_ms;
    objectives->planted = planted;
    report_bomb(objectives);
    for (int i = 0; i < objectives->count; i++) {
        const hl_objective *site = &objectives->list[i];
        tai_shooter_objective facts = {
            .size = sizeof facts, .owner = site->owner, .disabled = mined != NULL && mined != site};
        if (mined == site) {
            facts.owner = opponent_of(site->owner);
            facts.state = TAI_DROPPED;
            facts.position = hl_standing_at(&host->server, planted->v.origin);
            facts.heard_within = host->profile.mod.bomb_range;
        }
        (void)tai_shooter_report_objective(host->shooter, site->id, &facts);
    }
}

static hl_interaction use_bomb_round(hl_objectives *objectives, int slot)
{
    if (!has_bomb(objectives, slot)) {
        return (hl_interaction){objectives->planted, HL_IN_USE};
    }
    const bool drawn = hl_arsenal_draw(objectives->arsenal, slot, objectives->arsenal->bomb,
                                       objectives->host->profile.mod.bomb_weapon.text);
    return (hl_interaction){hl_player(objectives->host, slot), drawn ? HL_IN_ATTACK : 0};
}

static const mode_rules BOMB_RULES = {.mode = "bomb",
                                      .needs = HL_ROLE_SITE,
                                      .begin = begin_bomb_round,
                                      .report = report_bomb_round,
                                      .interaction = use_bomb_round};

/* Hostage rescue. The mod never says whom a hostage follows, so we watch the use key as it does. */

enum {
    DEAF_MS = 1000, /* a hostage heeds one press a second */
    PRESS_GAP_MS = 1200,
    GIVE_UP_MS = 5500
};

/* The SDK's cone for the use key. */
static const float USE_COSINE = 0.7F;

static const float CLOSE_BEHIND = 110.0F;
static const float FOLLOWING_SPEED = 110.0F; /* a shove gives less */
static const float WALKING_SPEED = 15.0F;

static bool is_in_play(const hl_edict *hostage)
{
    return !hostage->free && hostage->v.dead == 0 && !(hostage->v.effects & HL_EF_NO_DRAW);
}

static bool is_in_reach(const hl_objective *hostage, const hl_edict *player)
{
    const tai_vec3 nearest = tai_box_nearest(hl_box_of(hostage->entity), player->v.origin);
    return hostage->class->role == HL_ROLE_HOSTAGE && is_in_play(hostage->entity) &&
           tai_distance(nearest, player->v.origin) < HL_USE_REACH;
}

static void note_press(hl_objectives *objectives, int slot)
{
    const hl_host *host = objectives->host;
    const hl_edict *player = hl_player(host, slot);
    const tai_vec3 view = tai_view_direction((tai_view){player->v.view.pitch, player->v.view.yaw});
    hl_objective *used = NULL;
    float best = USE_COSINE;
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *each = &objectives->list[i];
        const tai_vec3 way = tai_sub(tai_box_centre(hl_box_of(each->entity)),
                                     tai_add(player->v.origin, player->v.eye));
        if (is_in_reach(each, player) && each->owner != hl_slot_info(host, slot)->team &&
            tai_dot(tai_unit(way), view) > best) {
            best = tai_dot(tai_unit(way), view);
            used = each;
        }
    }
    if (used != NULL && hl_now_ms(host) >= used->pressed_at_ms + DEAF_MS) {
        used->carrier = used->carrier == slot ? TAI_NO_SLOT : slot;
        used->pressed_at_ms = hl_now_ms(host);
        used->lagged_ms = 0;
    }
}

/* A hostage has given up once it has long stood still with its leader out of reach. */
static void check_leader(const hl_objectives *objectives, hl_objective *hostage)
{
    const hl_host *host = objectives->host;
    const hl_vars *v = &hostage->entity->v;
    if (tai_length(v->velocity) > FOLLOWING_SPEED) {
        hostage->lagged_ms = 0;
    } else if (!tai_within(v->origin, hl_feet_of(hl_player(host, hostage->carrier)),
                           CLOSE_BEHIND)) {
        hostage->lagged_ms += HL_STEP_MS;
    }
    if (!objectives->players->slots[hostage->carrier].alive || !is_in_play(hostage->entity) ||
        hostage->lagged_ms > GIVE_UP_MS) {
        hostage->carrier = TAI_NO_SLOT;
    }
}

static void report_hostage(hl_objectives *objectives, hl_objective *hostage)
{
    if (hostage->carrier != TAI_NO_SLOT) {
        check_leader(objectives, hostage);
    }
    tai_shooter_objective facts = {.size = sizeof facts,
                                   .owner = hostage->owner,
                                   .disabled = !is_in_play(hostage->entity),
                                   .position =
                                       tai_raised(hostage->entity->v.origin, HL_STANDING_HALF)};
    if (hostage->carrier != TAI_NO_SLOT) {
        facts.state = TAI_CARRIED;
        facts.carrier = hostage->carrier;
    } else if (tai_distance(facts.position, hostage->position) > WALKING_SPEED) {
        facts.state = TAI_DROPPED;
    }
    (void)tai_shooter_report_objective(objectives->host->shooter, hostage->id, &facts);
}

static void report_hostages(hl_objectives *objectives)
{
    const uint32_t before = objectives->using;
    objectives->using = 0;
    for (int slot = 0; slot < objectives->host->slot_count; slot++) {
        if (objectives->players->slots[slot].alive &&
            (hl_player(objectives->host, slot)->v.buttons & HL_IN_USE)) {
            objectives->using |= 1U << slot;
            if ((before >> slot & 1U) == 0) {
                note_press(objectives, slot);
            }
        }
    }
    for (int i = 0; i < objectives->count; i++) {
        if (objectives->list[i].class->role == HL_ROLE_HOSTAGE) {
            report_hostage(objectives, &objectives->list[i]);
        }
    }
}

static hl_interaction use_hostages(hl_objectives *objectives, int slot)
{
    const hl_host *host = objectives->host;
    for (int i = 0; i < objectives->count; i++) {
        const hl_objective *each = &objectives->list[i];
        if (each->carrier == TAI_NO_SLOT && is_in_reach(each, hl_player(host, slot))) {
            const bool heeds = hl_now_ms(host) >= each->pressed_at_ms + PRESS_GAP_MS;
            return (hl_interaction){each->entity,
                                    heeds && hl_every(host, 4 * HL_STEP_MS) ? HL_IN_USE : 0};
        }
    }
    return (hl_interaction){0};
}

static const mode_rules HOSTAGE_RULES = {.mode = "rescue",
                                         .needs = HL_ROLE_HOSTAGE,
                                         .also = HL_ROLE_RESCUE,
                                         .report = report_hostages,
                                         .interaction = use_hostages};

/* Capture points, which one side takes with the use key. A point's skin is its owner's team. */

static void report_points(hl_objectives *objectives)
{
    /* When all have one owner, that side defends. */
    const int first = objectives->list[0].entity->v.skin;
    bool united = first == TAI_TEAM_RED || first == TAI_TEAM_BLUE;
    for (int i = 0; i < objectives->count; i++) {
        united &= objectives->list[i].entity->v.skin == first;
    }
    objectives->new_round |= united && objectives->list[0].owner != first;
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *point = &objectives->list[i];
        point->owner = united ? (tai_team)first : point->owner;
        const tai_shooter_objective facts = {.size = sizeof facts,
                                             .owner = point->owner,
                                             .disabled = point->entity->v.skin != point->owner};
        (void)tai_shooter_report_objective(objectives->host->shooter, point->id, &facts);
    }
}

static hl_interaction use_points(hl_objectives *objectives, int slot)
{
    const hl_objective *point =
        nearest_objective(objectives, HL_ROLE_POINT, hl_player(objectives->host, slot)->v.origin);
    return (hl_interaction){point->entity, HL_IN_USE};
}

static const mode_rules POINT_RULES = {
    .mode = "assault", .needs = HL_ROLE_POINT, .report = report_points, .interaction = use_points};

/* An exit, which a whole side has to reach, or else its VIP. The world takes the VIP for one who
 * carries something, so that the others go first. */

static void begin_exits(hl_objectives *objectives)
{
    add_neutral_load(objectives, "VIP", &objectives->vip);
}

static bool is_vip(const hl_objectives *objectives, int slot)
{
    static const char key[] = "\\model\\";
    const hl_host *host = objectives->host;
    const char *model = objectives->players->slots[slot].alive
                            ? strstr(host->server.engine.info_of(hl_player(host, slot)), key)
                            : NULL;
    return model != NULL && host->profile.mod.vip_model.text[0] != '\0' &&
           strcmp(profile_list_at(model + strlen(key), '\\', 0).text,
                  host->profile.mod.vip_model.text) == 0;
}

static void report_vip(hl_objectives *objectives)
{
    const hl_host *host = objectives->host;
    if (!hl_every(host, LOOK_GAP_MS)) {
        return;
    }
    tai_shooter_objective facts = {.size = sizeof facts, .owner = TAI_TEAM_NONE, .disabled = true};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (is_vip(objectives, slot)) {
            facts.disabled = false;
            facts.state = TAI_CARRIED;
            facts.carrier = slot;
            facts.position = hl_centre_of(hl_player(host, slot));
        }
    }
    (void)tai_shooter_report_objective(host->shooter, objectives->vip, &facts);
}

static const mode_rules EXIT_RULES = {
    .mode = "assault", .needs = HL_ROLE_EXIT, .begin = begin_exits, .report = report_vip};

/* Finding the objectives, and with them the mode */

static const mode_rules *const MODES[] = {&FLAG_RULES, &BOMB_RULES, &HOSTAGE_RULES, &POINT_RULES,
                                          &EXIT_RULES};

static const struct {
    const char *noun;
    tai_objective_kind kind;
    uint8_t priority;
} ROLES[] = {[HL_ROLE_FLAG] = {"flag", TAI_OBJECTIVE_CARRY, 1},
             [HL_ROLE_GOAL] = {"goal", TAI_OBJECTIVE_DELIVER, 0},
             [HL_ROLE_SITE] = {"site", TAI_OBJECTIVE_USE, 1},
             [HL_ROLE_HOSTAGE] = {"hostage", TAI_OBJECTIVE_CARRY, 1},
             [HL_ROLE_RESCUE] = {"rescue zone", TAI_OBJECTIVE_DELIVER, 0},
             [HL_ROLE_POINT] = {"point", TAI_OBJECTIVE_USE, 1},
             [HL_ROLE_EXIT] = {"exit", TAI_OBJECTIVE_HOLD, 1}};

static tai_team team_by_key(const hl_server *server, const hl_edict *entity,
                            const profile_word *key)
{
    const int number = (int)hl_key_number(server, entity, key->text);
    return number >= 1 && number <= TAI_MAX_TEAMS ? (tai_team)(number - 1) : TAI_TEAM_NONE;
}

static tai_team owner_of(const hl_server *server, const hl_objective_class *class,
                         const hl_edict *entity)
{
    if (class->taker_key.text[0] != '\0') {
        const tai_team taker = team_by_key(server, entity, &class->taker_key);
        return taker != TAI_TEAM_NONE ? opponent_of(taker) : TAI_TEAM_NONE;
    }
    if (class->owner_key.text[0] != '\0') {
        return team_by_key(server, entity, &class->owner_key);
    }
    return class->role == HL_ROLE_RESCUE ? TAI_TEAM_NONE : class->guards;
}

/* A zone often has a statue or crates in its middle. This takes the spot nearest to the middle
 * where a player can stand, but one on a much lower floor is better. */
static tai_vec3 spot_in_zone(const hl_server *server, tai_box zone)
{
    enum { SPOTS = 3 }; /* to each side */
    static const float worth_of_depth = 4.0F;
    const tai_vec3 middle = tai_box_centre(zone);
    const tai_vec3 gap = tai_scale(tai_sub(zone.high, middle), 1.0F / (SPOTS + 0.5F));
    tai_vec3 best = hl_standing_at(server, middle);
    float least = INFINITY;
    for (int x = -SPOTS; x <= SPOTS; x++) {
        for (int y = -SPOTS; y <= SPOTS; y++) {
            const tai_vec3 spot = hl_standing_at(
                server, tai_add(middle, tai_vec(gap.x * (float)x, gap.y * (float)y, 0)));
            const tai_vec3 lifted = tai_raised(spot, HL_CROUCHED_HALF);
            const float cost = tai_distance_2d(spot, middle) + worth_of_depth * spot.z;
            hl_trace room;
            server->engine.trace_hull(&lifted, &lifted, HL_IGNORE_BODIES, HL_HULL_STANDING, NULL,
                                      &room);
            if (cost < least && !room.start_solid && spot.z + HL_CROUCHED_HALF > zone.low.z) {
                least = cost;
                best = spot;
            }
        }
    }
    return best;
}

static tai_vec3 position_of(const hl_server *server, const hl_objective_class *class,
                            const hl_edict *entity)
{
    const bool is_zone =
        class->radius == 0 && (class->role == HL_ROLE_SITE || class->role == HL_ROLE_RESCUE ||
                               class->role == HL_ROLE_EXIT);
    return is_zone ? spot_in_zone(server, hl_box_of(entity))
                   : hl_standing_at(server, tai_box_centre(hl_box_of(entity)));
}

static void collect_class(hl_objectives *objectives, const hl_objective_class *class)
{
    const hl_server *server = &objectives->host->server;
    for (hl_edict *entity = hl_find(server, NULL, "classname", class->subject.text);
         entity != NULL && objectives->count < HL_MAX_OBJECTIVES;
         entity = hl_find(server, entity, "classname", class->subject.text)) {
        const tai_team owner = owner_of(server, class, entity);
        if ((owner == TAI_TEAM_NONE && class->role != HL_ROLE_RESCUE) ||
            (class->needs_key.text[0] && !hl_key_text(server, entity, class->needs_key.text))) {
            continue;
        }
        objectives->list[objectives->count++] =
            (hl_objective){.class = class,
                           .entity = entity,
                           .owner = owner,
                           .origin = entity->v.origin,
                           .position = position_of(server, class, entity),
                           .carrier = TAI_NO_SLOT};
        if (class->fallback && class->role != HL_ROLE_SITE) {
            return;
        }
    }
}

/* Returns whether the map has any. */
static bool collect(hl_objectives *objectives, hl_role role)
{
    const int before = objectives->count;
    for (const hl_objective_class *class = objectives->host->profile.objectives;
         class->subject.text[0]; class ++) {
        if (class->role == role && role != HL_ROLE_NOTHING &&
            !(class->fallback && objectives->count > before)) {
            collect_class(objectives, class);
        }
    }
    return objectives->count > before;
}

const char *hl_objectives_find(hl_objectives *objectives)
{
    for (size_t i = 0; i < sizeof MODES / sizeof(const mode_rules *); i++) {
        if (collect(objectives, MODES[i]->needs)) {
            collect(objectives, MODES[i]->also);
            objectives->rules = MODES[i];
            return MODES[i]->mode;
        }
    }
    return "tdm";
}

/* The profile's, or else as far as the brush reaches all round. */
static float radius_of(const hl_objective *objective)
{
    const tai_vec3 size = objective->entity->v.size;
    const tai_vec3 aside =
        tai_sub(objective->position, tai_box_centre(hl_box_of(objective->entity)));
    const float room = fminf(size.x / 2 - fabsf(aside.x), size.y / 2 - fabsf(aside.y));
    return objective->class->radius > 0
               ? objective->class->radius
               : fmaxf(room, 0) + (tai_length(tai_flat(aside)) > 0 ? HL_CROUCHED_HALF / 2 : 0);
}

void hl_objectives_add(hl_objectives *objectives)
{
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
        (void)tai_shooter_add_objective(objectives->host->shooter, &def, &each->id, NULL);
    }
    if (objectives->rules != NULL && objectives->rules->begin != NULL) {
        objectives->rules->begin(objectives);
    }
}

void hl_objectives_report(hl_objectives *objectives)
{
    if (objectives->rules != NULL) {
        objectives->rules->report(objectives);
    }
    if (objectives->new_round) {
        objectives->new_round = false;
        tai_shooter_restart(objectives->host->shooter);
    }
}

void hl_objectives_report_bystanders(const hl_objectives *objectives)
{
    for (const hl_objective *each = objectives->list; each < objectives->list + objectives->count;
         each++) {
        if (each->class->role == HL_ROLE_HOSTAGE && is_in_play(each->entity)) {
            const tai_thing_facts facts = {.size = sizeof facts,
                                           .kind = TAI_THING_BYSTANDER,
                                           .position = tai_box_centre(hl_box_of(each->entity)),
                                           .team = TAI_TEAM_NONE};
            (void)tai_thing_report(tai_shooter_world(objectives->host->shooter), &facts);
        }
    }
}

static const float LONGEST_CLOCK_S = 36000.0F;

static float seconds_until(const hl_host *host, uint64_t time_ms)
{
    return time_ms > hl_now_ms(host) ? (float)(time_ms - hl_now_ms(host)) / 1000.0F : 0.0F;
}

/* Only an objective can be lost on time. */
void hl_objectives_read_clocks(const hl_objectives *objectives, tai_match_facts *facts)
{
    const hl_host *host = objectives->host;
    const hl_mod *mod = &host->profile.mod;
    const bool ticking = objectives->planted != NULL;
    const float fuse_s =
        ticking && mod->fuse_cvar.text[0] != '\0'
            ? fminf(hl_setting(&host->server, mod->fuse_cvar.text, 0), LONGEST_CLOCK_S)
            : 0.0F;
    facts->fuse_remaining_s =
        seconds_until(host, objectives->planted_at_ms + (uint64_t)(1000.0F * fuse_s));
    facts->round_remaining_s =
        objectives->count > 0 && !ticking ? seconds_until(host, objectives->round_ends_ms) : 0.0F;
    facts->blast_radius = mod->blast_radius;
    facts->defuse_s = mod->defuse_s;
    facts->tool_defuse_s = objectives->bomb.bits != 0 ? mod->tool_defuse_s : 0.0F;
}

hl_interaction hl_objectives_interaction(hl_objectives *objectives, int slot)
{
    const mode_rules *rules = objectives->rules;
    return rules != NULL && rules->interaction != NULL ? rules->interaction(objectives, slot)
                                                       : (hl_interaction){0};
}

void hl_objectives_read_message(hl_objectives *objectives, const hl_message *message)
{
    objectives->new_round |= message->means == HL_MEANS_ROUND;
    if (message->means == HL_MEANS_CLOCK && message->numbers[HL_FIELD_AMOUNT] >= 0) {
        objectives->round_ends_ms =
            hl_now_ms(objectives->host) + 1000 * (uint64_t)message->numbers[HL_FIELD_AMOUNT];
    }
    if (message->means != HL_MEANS_SCORE || message->to != TAI_NO_SLOT) {
        return;
    }
    const tai_team team = hl_team_named(objectives->players, message->name.text);
    if (team != TAI_TEAM_NONE) {
        objectives->has_scores = true;
        objectives->scores[team] = message->numbers[HL_FIELD_AMOUNT];
    }
}
