#include "hosts/halflife/players.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Teams, and how a bot joins one */

enum { JOIN_GAP_MS = 300, JOIN_AGAIN_MS = 3000, LEAST_TEAMS = 2 };

/* What the SDK's teams are called when the admin lists none: two of its stock models. */
static const char UNLISTED_TEAMS[] = "hgrunt;scientist";

static const profile_word PLAYING = {"players"}; /* the one team of a game without teams */

static bool is_teamplay_off(const hl_host *host)
{
    const char *name = host->profile.mod.teamplay_cvar.text;
    return name[0] != '\0' && hl_setting(&host->server, name, 0) == 0;
}

static bool are_teams_listed(const hl_profile *profile, bool has_objectives)
{
    return profile->sides[0].name.text[0] == '\0' ||
           (profile->mod.team_list_cvar.text[0] != '\0' && !has_objectives);
}

bool hl_players_have_no_teams(const hl_players *players, bool has_objectives)
{
    return !has_objectives && are_teams_listed(&players->host->profile, false) &&
           is_teamplay_off(players->host);
}

static tai_status read_list(hl_players *players, tai_error *error)
{
    hl_host *host = players->host;
    const hl_mod *mod = &host->profile.mod;
    const hl_cvar *cvar = host->server.engine.cvar(mod->team_list_cvar.text);
    const char *list = cvar != NULL ? cvar->string : "";
    const int listed = profile_list_count(list, ';');
    if (listed == 1) {
        tai_plugin_print(host->plugin, "%s has only one team. A list needs quotes: \"%s\"",
                         mod->team_list_cvar.text, UNLISTED_TEAMS);
    } else if (listed > TAI_MAX_TEAMS) {
        tai_plugin_print(host->plugin, "%s has %d teams. Bots join only the first %d",
                         mod->team_list_cvar.text, listed, TAI_MAX_TEAMS);
    }
    list = listed >= LEAST_TEAMS ? list : UNLISTED_TEAMS;
    while (players->teams.count < TAI_MAX_TEAMS &&
           profile_list_next(&list, ';', &players->teams.names[players->teams.count])) {
        players->teams.count++;
    }
    if (is_teamplay_off(host)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "they play only in teams; set %s 1 and change the map",
                        mod->teamplay_cvar.text);
    }
    return TAI_OK;
}

static int count_of(const hl_server *server, const profile_word *class_name)
{
    int count = 0;
    for (hl_edict *each = NULL;
         class_name->text[0] != '\0' &&
         (each = hl_find(server, each, "classname", class_name->text)) != NULL;) {
        count++;
    }
    return count;
}

tai_status hl_players_find_teams(hl_players *players, bool has_objectives, tai_error *error)
{
    hl_host *host = players->host;
    const hl_side *sides = host->profile.sides;
    if (hl_players_have_no_teams(players, has_objectives)) {
        players->teams = (hl_teams){.listed = true, .none = true, .count = 1, .names = {PLAYING}};
        return TAI_OK;
    }
    players->teams.listed = are_teams_listed(&host->profile, has_objectives);
    if (players->teams.listed) {
        return read_list(players, error);
    }
    for (; players->teams.count < TAI_MAX_TEAMS && sides[players->teams.count].name.text[0] != '\0';
         players->teams.count++) {
        players->teams.names[players->teams.count] = sides[players->teams.count].name;
        players->teams.places[players->teams.count] =
            count_of(&host->server, &sides[players->teams.count].spawn);
    }
    return TAI_OK;
}

tai_team hl_team_named(const hl_players *players, const char *name)
{
    for (int team = 0; team < players->teams.count; team++) {
        if (strcasecmp(players->teams.names[team].text, name) == 0) {
            return (tai_team)team;
        }
    }
    /* Without a list, any model is a team. All such players count as one more enemy team. */
    const bool stranger = players->teams.listed && name[0] != '\0';
    return stranger && players->teams.count < TAI_MAX_TEAMS ? (tai_team)players->teams.count
                                                            : TAI_TEAM_NONE;
}

void hl_players_keep_room(hl_players *players)
{
    bool choosing = false;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const hl_slot *each = &players->slots[slot];
        choosing |= each->human && hl_team_named(players, each->team_name.text) == TAI_TEAM_NONE;
    }
    for (int team = 0; team < players->teams.count; team++) {
        if (players->teams.places[team] > 0) {
            (void)tai_shooter_limit_team(players->host->shooter, (tai_team)team,
                                         players->teams.places[team] - choosing);
        }
    }
}

/* Empty unless there is such a team. */
static profile_word team_name_at(const hl_players *players, int team)
{
    return team >= 0 && team < players->teams.count ? players->teams.names[team]
                                                    : (profile_word){""};
}

static void join(hl_players *players, int slot, const hl_side *side)
{
    hl_host *host = players->host;
    hl_bot *bot = &players->slots[slot].bot;
    const bool has_team =
        hl_team_named(players, players->slots[slot].team_name.text) != TAI_TEAM_NONE;
    /* A mod may spawn a bot unasked, and kills a living player who asks for a team or a class. */
    const bool too_late =
        hl_is_alive(hl_player(host, slot)) && (has_team || hl_profile_has_one_life(&host->profile));
    const char *commands = too_late || players->teams.listed ? "" : side->join;
    const profile_word choices = profile_list_at(commands, ',', bot->join_step++);
    const int count = profile_list_count(choices.text, '|');
    if (count > 0) {
        /* Teams fill the slots in turn, so this varies the choice within each team. */
        const int turn = slot / players->teams.count;
        bot->join_at_ms = hl_now_ms(host) + JOIN_GAP_MS;
        hl_run_command(host, slot, profile_list_at(choices.text, '|', turn % count).text);
        return;
    }
    bot->joined = has_team;
    bot->join_step = 0;
    bot->refusals = has_team ? 0 : bot->refusals + 1;
    bot->join_at_ms =
        hl_now_ms(host) +
        (has_team ? JOIN_AGAIN_MS : tai_shooter_report_refusal(host->shooter, slot, bot->refusals));
}

void hl_players_join(hl_players *players, int slot)
{
    const hl_host *host = players->host;
    const hl_bot *bot = &players->slots[slot].bot;
    if (!bot->joined && hl_now_ms(host) >= bot->join_at_ms) {
        join(players, slot, &host->profile.sides[hl_slot_info(host, slot)->team]);
    }
}

/* Slots */

enum {
    FIRST_COMMAND_MS = 200,
    CHOOSING_MS = 20000, /* for a human to pick a team from the mod's menu */
    /* The engine refuses a client before we hear of it, so a slot must always be free. With a
     * second, no bot need go until the game has accepted whoever took the first. */
    SPARE_SLOTS = 2
};

static void clear(hl_players *players, int slot)
{
    if (players->host->level.begun) {
        (void)tai_shooter_report_left(players->host->shooter, slot);
    }
    players->slots[slot] = (hl_slot){0};
    players->shop->customers[slot] = (hl_customer){0};
    hl_arsenal_forget(players->arsenal, slot);
}

void hl_players_asked(hl_players *players, int slot)
{
    /* If the game refuses, the engine empties the slot before we look again. */
    if (slot != TAI_NO_SLOT && players->slots[slot].occupant <= HL_CONNECTING) {
        players->slots[slot].occupant = HL_LOADING;
    }
}

void hl_players_entered(hl_players *players, int slot)
{
    if (slot == TAI_NO_SLOT) {
        return;
    }
    const hl_slot before = players->slots[slot];
    /* Another plug-in may announce its bots too. */
    const bool human = !(hl_player(players->host, slot)->v.flags & HL_FL_FAKE_CLIENT);
    clear(players, slot);
    players->slots[slot] = (hl_slot){.occupant = HL_OTHER,
                                     .human = human,
                                     .place_kept = before.place_kept,
                                     .kept_team = before.kept_team,
                                     .kept_until_ms = hl_now_ms(players->host) + CHOOSING_MS,
                                     .team_changed = true};
}

void hl_players_left(hl_players *players, int slot)
{
    if (slot == TAI_NO_SLOT) {
        return;
    }
    if (players->slots[slot].occupant == HL_BOT) {
        (void)tai_shooter_report_kick(players->host->shooter, slot);
    }
    clear(players, slot);
}

void hl_players_end_map(hl_players *players)
{
    hl_host *host = players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const hl_slot before = players->slots[slot];
        const tai_team team = host->level.begun ? hl_slot_info(host, slot)->team : TAI_TEAM_NONE;
        clear(players, slot);
        if (before.human || before.occupant == HL_LOADING) {
            players->slots[slot] = (hl_slot){.occupant = HL_LOADING,
                                             .place_kept = team != TAI_TEAM_NONE,
                                             .kept_team = team,
                                             .team_changed = true};
        }
    }
    players->teams = (hl_teams){0};
    memset(players->thrower, 0, sizeof players->thrower);
}

static void set_team_name(hl_slot *slot, profile_word name)
{
    slot->team_changed |= strcmp(slot->team_name.text, name.text) != 0;
    slot->team_name = name;
}

/* The engine keeps a client's user info from its first packet until it is dropped. The mod is told
 * of neither end, unless the client has entered the map. NULL if the slot is empty. */
static const char *client_name(const hl_host *host, int slot)
{
    static const char key[] = "\\name\\";
    hl_edict *player = hl_player(host, slot);
    const char *name = player->free ? NULL : strstr(host->server.engine.info_of(player), key);
    return name != NULL ? name + strlen(key) : NULL;
}

void hl_players_notice_clients(hl_players *players)
{
    hl_host *host = players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        hl_slot *each = &players->slots[slot];
        if (each->occupant == HL_BOT || each->occupant == HL_OTHER) {
            continue;
        }
        if (client_name(host, slot) == NULL) {
            /* Xash3D leaves the flag on, and would take the slot's next human for a bot. */
            hl_player(host, slot)->v.flags &= ~HL_FL_FAKE_CLIENT;
            if (each->occupant != HL_NOBODY) {
                clear(players, slot);
            }
        } else if (each->occupant == HL_NOBODY) {
            each->occupant = HL_CONNECTING;
        }
    }
}

static bool is_arriving(const hl_slot *slot)
{
    return slot->occupant == HL_CONNECTING || slot->occupant == HL_LOADING;
}

/* Under Metamod, other plug-ins' bots join without a word to us. */
static bool is_a_stranger(const hl_edict *player)
{
    return player->object != NULL && (player->v.flags & HL_FL_FAKE_CLIENT);
}

static void set_other(hl_players *players, int slot, tai_team team)
{
    hl_host *host = players->host;
    hl_slot *each = &players->slots[slot];
    /* The edict has no name until its client has entered. */
    const profile_word asked = profile_list_at(client_name(host, slot), '\\', 0);
    const char *name = each->occupant == HL_OTHER
                           ? hl_text(&host->server, hl_player(host, slot)->v.net_name)
                           : asked.text;
    each->place_kept &= team == TAI_TEAM_NONE && (int)each->kept_team < players->teams.count;
    if (each->occupant == HL_OTHER || each->place_kept) {
        const tai_player_def def = {.size = sizeof def,
                                    .team = each->place_kept ? each->kept_team : team,
                                    .name = name,
                                    .is_other_bot = each->occupant == HL_OTHER && !each->human};
        (void)tai_shooter_set_player(host->shooter, slot, &def, NULL);
    }
}

static void follow_team(hl_players *players, int slot)
{
    hl_slot *each = &players->slots[slot];
    const tai_team team = hl_team_named(players, each->team_name.text);
    if (each->occupant == HL_OTHER) {
        set_other(players, slot, team);
    } else if (each->occupant == HL_LOADING) {
        set_other(players, slot, TAI_TEAM_NONE);
    } else if (each->occupant == HL_BOT && team == TAI_TEAM_NONE) {
        each->bot.joined = false;
    } else if (each->occupant == HL_BOT) {
        (void)tai_shooter_report_team(players->host->shooter, slot, team);
    }
}

void hl_players_update(hl_players *players)
{
    hl_host *host = players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        hl_slot *each = &players->slots[slot];
        const hl_edict *player = hl_player(host, slot);
        /* The engine can drop a client without a word. */
        if (each->occupant != HL_NOBODY && client_name(host, slot) == NULL) {
            hl_players_left(players, slot);
        }
        if (is_arriving(each) && is_a_stranger(player)) {
            *each =
                (hl_slot){.occupant = HL_OTHER, .team_name = each->team_name, .team_changed = true};
            hl_arsenal_forget(players->arsenal, slot);
        }
        if (each->occupant >= HL_OTHER && players->teams.none) {
            set_team_name(each, player->v.observer_mode == 0 ? PLAYING : (profile_word){""});
        } else if (each->occupant >= HL_OTHER && host->profile.mod.team_in_edict) {
            set_team_name(each, team_name_at(players, player->v.team - 1));
        }
        if (each->occupant == HL_OTHER && each->place_kept &&
            hl_now_ms(host) >= each->kept_until_ms) {
            each->place_kept = false;
            each->team_changed = true;
        }
        if (each->team_changed) {
            each->team_changed = false;
            follow_team(players, slot);
        }
    }
}

int hl_players_free_slots(const hl_players *players)
{
    int vacant = 0;
    bool connecting = false;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const hl_occupant occupant = players->slots[slot].occupant;
        vacant += occupant == HL_NOBODY || occupant == HL_LEAVING;
        connecting |= occupant == HL_CONNECTING;
    }
    return vacant + connecting - SPARE_SLOTS;
}

bool hl_players_bot_must_go(const hl_players *players)
{
    bool found = false;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        found |= players->slots[slot].occupant == HL_BOT;
    }
    return found && hl_players_free_slots(players) < 0;
}

bool hl_players_have_humans(const hl_players *players)
{
    bool found = false;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        found |= players->slots[slot].human;
    }
    return found;
}

static void make_player(const hl_host *host, hl_edict *player)
{
    if (host->metamod.present) {
        host->metamod.services->run_class(host->metamod.info, "player", &player->v);
        return;
    }
    hl_class *class = (hl_class *)tai_plugin_find_function(host->library.handle, "player");
    if (class != NULL) {
        class(&player->v);
    }
}

int hl_players_add_bot(hl_players *players, tai_team team, const char *name)
{
    hl_host *host = players->host;
    const hl_engine *engine = &host->server.engine;
    hl_edict *player = engine->create_fake_client(name);
    const int slot = hl_slot_of(host, player);
    if (slot == TAI_NO_SLOT) {
        return TAI_NO_SLOT;
    }
    clear(players, slot);
    players->slots[slot].occupant = HL_BOT;
    players->slots[slot].bot.join_at_ms = hl_now_ms(host) + FIRST_COMMAND_MS;

    /* The edict may still hold the object of whoever had the slot before. */
    engine->free_object(player);
    player->v.frags = 0;
    make_player(host, player);
    if (players->teams.listed) {
        /* Without teams, the key only chooses a model. */
        const profile_word value = players->teams.none
                                       ? profile_list_at(UNLISTED_TEAMS, ';', slot % LEAST_TEAMS)
                                       : players->teams.names[team];
        engine->set_info(slot + 1, engine->info_of(player), host->profile.mod.team_key.text,
                         value.text);
    }
    char rejection[HL_REJECTION_SIZE] = "";
    if (!host->game.client_connect(player, name, "127.0.0.1", rejection)) {
        hl_players_remove_bot(players, slot);
        return TAI_NO_SLOT;
    }
    host->game.client_enter(player);
    player->v.flags |= HL_FL_FAKE_CLIENT;
    return slot;
}

void hl_players_remove_bot(hl_players *players, int slot)
{
    hl_host *host = players->host;
    char line[TAI_NAME_SIZE];
    (void)snprintf(line, sizeof line, "kick #%d\n",
                   host->server.engine.user_id(hl_player(host, slot)));
    host->server.engine.queue_command(line);
    players->slots[slot].occupant = HL_LEAVING;
    players->slots[slot].alive = false;
}

/* Deaths, shots, sounds and wounds */

enum { OPAQUE = 255, DAZZLING = 200 }; /* of a fade */

static const float FADE_UNITS_PER_S = 4096.0F;
static const float BLIND_SHARE = 0.33F; /* of the time that an opaque fade takes to clear */

/* Unless the profile has its own. */
static const float SHOT_RANGE = 1000.0F;
static const float STEP_RANGE = 400.0F;
static const float QUIET_SPEED = 200.0F;

static float or_else(float given, float usual)
{
    return given > 0 ? given : usual;
}

void hl_players_note_shot(hl_players *players, int slot)
{
    if (hl_is_on_a_team(players->host, slot)) {
        (void)tai_shooter_report_shot(players->host->shooter, slot,
                                      or_else(players->host->profile.mod.shot_range, SHOT_RANGE));
    }
}

void hl_players_note_sound(hl_players *players, int slot)
{
    if (hl_is_on_a_team(players->host, slot)) {
        (void)tai_shooter_report_noise(players->host->shooter, slot,
                                       or_else(players->host->profile.mod.step_range, STEP_RANGE));
    }
}

void hl_players_note_entity(hl_players *players, const hl_edict *entity)
{
    const ptrdiff_t number =
        players->host->server.edicts != NULL ? entity - players->host->server.edicts : 0;
    if (number > 0 && number < HL_MAX_EDICTS) {
        players->thrower[number] = (uint8_t)(players->moving_slot + 1);
    }
}

static int attacker_of(const hl_players *players, const hl_edict *victim)
{
    const hl_host *host = players->host;
    const hl_edict *inflictor = victim->v.inflictor;
    if (inflictor == NULL || hl_slot_of(host, inflictor) != TAI_NO_SLOT) {
        return hl_slot_of(host, inflictor);
    }
    const ptrdiff_t number = inflictor - host->server.edicts;
    const int thrower =
        hl_slot_numbered(host, number < HL_MAX_EDICTS ? players->thrower[number] : 0);
    return thrower != TAI_NO_SLOT ? thrower : hl_slot_of(host, inflictor->v.owner);
}

void hl_players_report_wounds(hl_players *players)
{
    hl_host *host = players->host;
    for (int victim = 0; victim < host->slot_count; victim++) {
        hl_slot *slot = &players->slots[victim];
        if (!slot->alive) {
            slot->health_and_armour = 0.0F;
            continue;
        }
        const hl_edict *player = hl_player(host, victim);
        const float health_and_armour = hl_health_and_armour(player);
        const int attacker = health_and_armour < slot->health_and_armour
                                 ? attacker_of(players, player)
                                 : TAI_NO_SLOT;
        if (attacker != victim && hl_is_on_a_team(host, attacker) &&
            hl_is_on_a_team(host, victim)) {
            (void)tai_shooter_report_damage(host->shooter, victim, attacker);
        }
        slot->health_and_armour = health_and_armour;
    }
}

static void blind(const hl_host *host, const hl_message *fade)
{
    const int alpha = fade->numbers[HL_FIELD_ALPHA];
    const float hold = (float)(uint16_t)fade->numbers[HL_FIELD_HOLD];
    const float clearing =
        alpha >= OPAQUE ? BLIND_SHARE * (float)(uint16_t)fade->numbers[HL_FIELD_AMOUNT] : 0.0F;
    if (alpha >= DAZZLING) {
        (void)tai_player_report_blinded(tai_shooter_world(host->shooter),
                                        hl_slot_info(host, fade->to)->id,
                                        (hold + clearing) / FADE_UNITS_PER_S);
    }
}

void hl_players_read_message(hl_players *players, const hl_message *message)
{
    hl_host *host = players->host;
    const int player = hl_slot_numbered(host, message->numbers[HL_FIELD_PLAYER]);
    if (message->means == HL_MEANS_DEATH && hl_is_on_a_team(host, player)) {
        const int killer = hl_slot_numbered(host, message->numbers[HL_FIELD_KILLER]);
        players->slots[player].mourned = true;
        (void)tai_shooter_report_kill(host->shooter, player, killer);
    } else if (message->means == HL_MEANS_TEAM && player != TAI_NO_SLOT) {
        set_team_name(&players->slots[player], message->name);
    } else if (message->means == HL_MEANS_SPAWN && message->to != TAI_NO_SLOT) {
        players->slots[message->to].respawned = true;
    } else if (message->means == HL_MEANS_FADE && hl_is_on_a_team(host, message->to)) {
        blind(host, message);
    }
}

/* Facts and moves */

enum { FOOTSTEP_MS = 300 };

/* What is left of the last shots' kick when the next is fired, after this step's move. */
static tai_view recoil_of(const hl_edict *player)
{
    const tai_vec3 punch = tai_vec(player->v.punch.pitch, player->v.punch.yaw, 0);
    const float degrees = tai_length(punch);
    const float left = degrees - (10.0F + degrees / 2.0F) * HL_STEP_MS / 1000.0F;
    const tai_vec3 recoil = tai_scale(tai_unit(punch), fmaxf(left, 0.0F));
    return (tai_view){recoil.x, recoil.y};
}

static bool is_alive(const hl_players *players, int slot)
{
    const hl_slot *each = &players->slots[slot];
    return hl_slot_info(players->host, slot)->team != TAI_TEAM_NONE && each->team_name.text[0] &&
           !each->place_kept && hl_is_alive(hl_player(players->host, slot));
}

static void report_player(hl_players *players, int slot)
{
    hl_host *host = players->host;
    hl_slot *each = &players->slots[slot];
    const hl_edict *player = hl_player(host, slot);
    tai_shooter_body body = {.size = sizeof body};
    /* A player who survives a round starts the next afresh, so is reported dead for one step. */
    if (is_alive(players, slot) && !each->respawned) {
        const float yaw = each->alive ? player->v.view.yaw : player->v.angles.yaw;
        body = hl_body_of(&host->server, player);
        body.facing = tai_view_direction((tai_view){player->v.view.pitch, yaw});
        body.recoil = recoil_of(player);
        body.health = player->v.health;
        body.armour = player->v.armour;
        body.weapon = hl_weapon_in_hand(players->arsenal, slot);
        hl_arsenal_describe(players->arsenal, slot, &body);
        hl_shop_describe(players->shop, slot, &body);
    }
    /* Counter-Strike sends no message for those whom the bomb kills. */
    if (each->alive && !each->mourned && player->v.health <= 0 && hl_is_on_a_team(host, slot)) {
        (void)tai_shooter_report_kill(host->shooter, slot, TAI_NO_SLOT);
    }
    each->alive = body.alive;
    each->mourned = false;
    each->respawned = false;
    (void)tai_shooter_report_body(host->shooter, slot, &body);
    if (hl_every(host, FOOTSTEP_MS) && body.grounded &&
        tai_length(body.velocity) > or_else(host->profile.mod.quiet_speed, QUIET_SPEED)) {
        hl_players_note_sound(players, slot);
    }
}

void hl_players_report(hl_players *players)
{
    hl_players_report_wounds(players);
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (hl_slot_info(players->host, slot)->id.bits != 0) {
            report_player(players, slot);
        }
    }
}

static void run_move(hl_players *players, int slot, const hl_controls *controls, int elapsed_ms)
{
    hl_edict *player = hl_player(players->host, slot);
    /* A spawn sets fix_angle, which only a network client clears, and wipes the flag. */
    player->v.fix_angle = 0;
    player->v.flags |= HL_FL_FAKE_CLIENT;
    players->moving_slot = slot;
    players->host->server.engine.run_player_move(
        player, &controls->view, controls->forward, controls->side, controls->up,
        (uint16_t)controls->buttons, 0, (uint8_t)elapsed_ms);
    players->moving_slot = TAI_NO_SLOT;
    player->v.flags |= HL_FL_FAKE_CLIENT;
    if (controls->buttons & HL_FIRE_BUTTONS) {
        hl_players_report_wounds(players);
    }
}

enum { LONGEST_REST_MS = 100 };

/* Would the move change nothing that anyone could see? */
static bool is_at_rest(const hl_slot *bot, const hl_edict *player, const hl_controls *controls)
{
    const hl_angles view = player->v.view;
    const bool still =
        (player->v.flags & HL_FL_ON_GROUND) && tai_length(player->v.velocity) == 0 &&
        tai_length(tai_vec(controls->forward, controls->side, controls->up)) == 0 &&
        fabsf(controls->view.yaw - view.yaw) + fabsf(controls->view.pitch - view.pitch) < 0.05F;
    return controls->buttons == 0 && bot->bot.last_buttons == 0 && (still || !bot->alive);
}

/* A move costs the server more than the thought behind it, so those at rest are run several as one.
 */
void hl_players_move(hl_players *players, int slot, const hl_controls *controls)
{
    hl_bot *bot = &players->slots[slot].bot;
    hl_edict *player = hl_player(players->host, slot);
    const bool rests = is_at_rest(&players->slots[slot], player, controls);
    bot->rested_ms += rests ? HL_STEP_MS : 0;
    if (bot->rested_ms >= (rests ? LONGEST_REST_MS : HL_STEP_MS)) {
        run_move(players, slot, &(hl_controls){.view = rests ? controls->view : player->v.view},
                 bot->rested_ms);
        bot->rested_ms = 0;
    }
    if (!rests) {
        run_move(players, slot, controls, HL_STEP_MS);
    }
    bot->last_buttons = controls->buttons;
}
