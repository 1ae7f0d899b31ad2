#include "hosts/quake2/players.h"

#include "base/geometry.h"

#include "teamai/orders.h"

#include <stdio.h>
#include <string.h>

/* Slots */

/* Engines do not say when a client gives up before it has begun. */
enum { RESERVATION_MS = 60000 };

static bool is_free(const q2_players *players, int slot)
{
    return players->slots[slot].occupant == Q2_NOBODY && !q2_player(players->host, slot)->in_use;
}

int q2_players_free_slots(const q2_players *players)
{
    int count = 0;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        count += is_free(players, slot);
    }
    return count;
}

int q2_players_count(const q2_players *players, q2_occupant occupant)
{
    int count = 0;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        count += players->slots[slot].occupant == occupant;
    }
    return count;
}

const char *q2_skin_of(const q2_slot *slot)
{
    const char *gap = strchr(slot->skin_config, '\\');
    return gap != NULL ? gap + 1 : "";
}

static void set_skin_config(q2_slot *slot, const char *config)
{
    (void)snprintf(slot->skin_config, sizeof slot->skin_config, "%s", config);
    slot->skin_changed = true;
}

void q2_players_note_string(q2_players *players, int index, const char *text)
{
    const int first = players->host->strings.player_skins;
    if (index < first || index >= first + players->host->slot_count) {
        return;
    }
    /* Some games leave out the name. */
    q2_slot *slot = &players->slots[index - first];
    char config[sizeof slot->skin_config];
    (void)snprintf(config, sizeof config, "%.*s\\%s", (int)strcspn(slot->skin_config, "\\"),
                   slot->skin_config, text);
    set_skin_config(slot, text[0] != '\0' && strchr(text, '\\') == NULL ? config : text);
}

void q2_players_forget_skin(q2_players *players, int slot)
{
    q2_slot *own = &players->slots[slot];
    own->skin_config[strcspn(own->skin_config, "\\")] = '\0';
    own->skin_changed = true;
}

static const char *second_string(const char *first)
{
    return first + strlen(first) + 1;
}

static q2_userinfo make_userinfo(const char *first, const char *second)
{
    q2_userinfo made = {""};
    (void)snprintf(made.text, Q2_USERINFO_SIZE, "%s", first);
    (void)snprintf(made.text + strlen(made.text) + 1, Q2_USERINFO_SIZE, "%s", second);
    return made;
}

/* Empty without the key. */
static profile_word value_in(const char *userinfo, const char *key)
{
    profile_word value = {""};
    while (userinfo[0] == '\\') {
        const char *name = userinfo + 1;
        const size_t length = strcspn(name, "\\");
        const char *text = name + length + (name[length] != '\0');
        userinfo = text + strcspn(text, "\\");
        if (length == strlen(key) && strncmp(name, key, length) == 0) {
            (void)snprintf(value.text, sizeof value.text, "%.*s", (int)(userinfo - text), text);
            break;
        }
    }
    return value;
}

/* Some games refuse a key with no value. Hand 2 shoots from the middle. */
static q2_userinfo bot_userinfo(const q2_host *host, int slot, tai_team team, const char *name)
{
    const char *password = q2_cvar_text(host, host->profile.mod.password_cvar.text);
    const profile_word skin = q2_teams_skin_for(host, team, slot);
    char first[Q2_USERINFO_SIZE];
    (void)snprintf(first, sizeof first,
                   "\\name\\%s\\skin\\%s\\hand\\2\\fov\\90\\spectator\\0\\ip\\loopback%s%s", name,
                   skin.text, password[0] != '\0' ? "\\password\\" : "", password);
    return make_userinfo(first, "\\ip\\loopback");
}

/* A game that keeps the dead on their teams as spectators starts each player on none, whatever the
 * skin. */
static void begin(q2_players *players, const q2_game *game, int slot)
{
    if (players->host->has_own_teams && players->host->profile.mod.watchers_keep_team) {
        q2_players_forget_skin(players, slot);
    }
    game->client_begin(q2_player(players->host, slot));
}

/* The skin to ask for depends on whether the map is played in teams. */
static void begin_bot(q2_players *players, int slot, tai_team team, const char *name)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    own->bot = (q2_bot){.begun = true};
    q2_userinfo copy = own->bot_userinfo = bot_userinfo(host, slot, team, name);
    host->game->client_userinfo_changed(q2_player(host, slot), copy.text);
    begin(players, host->game, slot);
    q2_run_commands(host, slot, host->profile.mod.gear);
}

/* The highest free slot, or -1. A slot whose client may still arrive is used only if there is no
 * other. */
static int slot_for_bot(const q2_players *players)
{
    int awaited = -1;
    for (int slot = players->host->slot_count - 1; slot >= 0; slot--) {
        if (is_free(players, slot) && !players->slots[slot].client.awaited) {
            return slot;
        }
        if (is_free(players, slot) && awaited < 0) {
            awaited = slot;
        }
    }
    return awaited;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the library's */
static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    q2_players *players = user;
    q2_host *host = players->host;
    const int slot = slot_for_bot(players);
    if (slot < 0) {
        return TAI_NO_SLOT;
    }
    q2_userinfo userinfo = bot_userinfo(host, slot, team, name);
    q2_slot *taken = &players->slots[slot];
    taken->occupant = Q2_BOT;
    taken->bot.begun = false;
    if (!host->game->client_connect(q2_player(host, slot), userinfo.text)) {
        taken->occupant = Q2_NOBODY;
        return TAI_NO_SLOT;
    }
    taken->client.displaced = taken->client.awaited;
    begin_bot(players, slot, team, name);
    return slot;
}

/* Whoever was in the slot has gone. */
static void release_slot(q2_players *players, int slot)
{
    q2_host *host = players->host;
    players->slots[slot].occupant = Q2_NOBODY;
    players->slots[slot].alive = false;
    players->slots[slot].menu = (q2_menu){0};
    (void)tai_shooter_report_left(host->shooter, slot);
}

static void remove_bot(void *user, int slot)
{
    q2_players *players = user;
    players->host->game->client_disconnect(q2_player(players->host, slot));
    set_skin_config(&players->slots[slot], "");
    release_slot(players, slot);
}

static void say(void *user, int slot, const char *line)
{
    q2_run_command(((q2_players *)user)->host, slot, "say_team %s", line);
}

/* The map's table of what can be seen from where rules out most long lines, at a fraction of a
 * trace's cost. It knows nothing of a point in a wall, so short lines are only traced. */
static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    static const float short_line = 200.0F;
    static const tai_vec3 point = {0};
    const q2_host *host = ((const q2_players *)user)->host;
    if (!tai_within(from, to, short_line) && !host->engine.in_pvs(&from, &to)) {
        return false;
    }
    const q2_trace swept = host->engine.trace(&from, &point, &point, &to, NULL, Q2_MASK_SOLID);
    return swept.fraction >= 1.0F && !swept.start_solid && !swept.all_solid;
}

tai_shooter_def q2_players_def(q2_players *players)
{
    return (tai_shooter_def){.size = sizeof(tai_shooter_def),
                             .user = players,
                             .add_bot = add_bot,
                             .remove_bot = remove_bot,
                             .say = say,
                             .line_clear = line_clear};
}

/* Keeps bots out of the slot for a while, as its client loads the map. */
static void reserve_slot(q2_players *players, int slot)
{
    players->slots[slot].occupant = Q2_LOADING;
    players->slots[slot].reserved_until_ms = q2_now_ms(players->host) + RESERVATION_MS;
    players->slots[slot].client.awaited = true;
}

void q2_players_new_map(q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        players->slots[slot].alive = false;
        players->slots[slot].bot.begun = false;
        set_skin_config(&players->slots[slot], "");
        q2_menu_close(&players->slots[slot].menu);
        if (players->slots[slot].occupant == Q2_HUMAN) {
            players->slots[slot].client.team = q2_slot_info(players->host, slot)->team;
            reserve_slot(players, slot);
        }
    }
}

/* Teams */

/* Games also hide the dead, and everyone at the end of a match. */
static bool is_spectator(const q2_players *players, const q2_edict *player)
{
    const q2_host *host = players->host;
    return (player->flags & Q2_SVF_NOCLIENT) != 0 && !players->frozen &&
           q2_move_state_of(player).type != Q2_PM_DEAD &&
           (player->flags & Q2_SVF_DEADMONSTER) == 0 &&
           !(host->has_own_teams && host->profile.mod.watchers_keep_team);
}

/* The one side that has no bots, from which its skin could have been learned; or none. */
static tai_team side_without_bots(const q2_host *host)
{
    bool manned[Q2_SIDES] = {false};
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_shooter_player *info = q2_slot_info(host, slot);
        manned[info->team == TAI_TEAM_BLUE] |= info->is_bot;
    }
    if (manned[TAI_TEAM_RED] == manned[TAI_TEAM_BLUE]) {
        return TAI_TEAM_NONE;
    }
    return manned[TAI_TEAM_RED] ? TAI_TEAM_BLUE : TAI_TEAM_RED;
}

static tai_team team_in_game(const q2_players *players, int slot)
{
    const q2_slot *own = &players->slots[slot];
    const q2_edict *player = q2_player(players->host, slot);
    if (!player->in_use || player->client == NULL || is_spectator(players, player)) {
        return TAI_TEAM_NONE;
    }
    const tai_team known = q2_slot_info(players->host, slot)->team;
    if (players->frozen && known == TAI_TEAM_NONE) {
        return TAI_TEAM_NONE;
    }
    if (own->skin_team != TAI_TEAM_NONE || own->occupant == Q2_BOT) {
        return own->skin_team;
    }
    return player->solid != Q2_SOLID_NOT ? side_without_bots(players->host) : TAI_TEAM_NONE;
}

bool q2_players_in_play(const q2_players *players, int slot)
{
    const tai_team team = q2_slot_info(players->host, slot)->team;
    return team != TAI_TEAM_NONE && team == team_in_game(players, slot);
}

/* Gives the mod's commands for joining a team, as the player in the slot. */
static void ask_for_team(q2_host *host, int slot, tai_team team)
{
    q2_run_command(host, slot, "putaway"); /* the menu of teams */
    q2_run_commands(host, slot, q2_join_commands(host, team));
}

static void read_skin(q2_players *players, int slot)
{
    q2_slot *own = &players->slots[slot];
    own->skin_team = q2_teams_find(&players->teams, players->host, q2_skin_of(own));
    own->skin_changed = false;
}

/* The game has dressed the bot for its team, in a skin that may be new to us. */
static void learn_skin(q2_players *players, int slot)
{
    const q2_slot *own = &players->slots[slot];
    read_skin(players, slot);
    if (own->skin_team == TAI_TEAM_NONE && q2_skin_of(own)[0] != '\0') {
        q2_teams_learn(&players->teams, q2_skin_of(own), q2_slot_info(players->host, slot)->team);
        for (int other = 0; other < players->host->slot_count; other++) {
            read_skin(players, other);
        }
    }
}

static void request_team(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    /* Until some bot has got in, it is for the diagnosis to say what is wrong. */
    const int refusals = players->bot_has_played ? own->bot.requests : 0;
    own->bot.requests++;
    own->bot.join_at_ms =
        q2_now_ms(host) + tai_shooter_report_refusal(host->shooter, slot, refusals);
    char before[sizeof own->skin_config];
    memcpy(before, own->skin_config, sizeof before);
    ask_for_team(host, slot, q2_slot_info(host, slot)->team);
    memcpy(own->bot.refusal, host->command.reply, sizeof own->bot.refusal);
    if (strcmp(before, own->skin_config) != 0) {
        learn_skin(players, slot);
    }
}

/* A game that starts a bot on the wrong team is asked once. After that its choice stands. */
static void join_team(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_bot *bot = &players->slots[slot].bot;
    const tai_shooter_player *info = q2_slot_info(host, slot);
    const bool has_asked = bot->placed || bot->requests > 0;
    if (has_asked && players->slots[slot].skin_team == TAI_TEAM_NONE &&
        q2_has_body(q2_player(host, slot))) {
        learn_skin(players, slot);
    }
    const tai_team actual = team_in_game(players, slot);
    const bool can_ask = q2_join_commands(host, info->team)[0] != '\0';
    if (actual == info->team) {
        bot->placed = players->bot_has_played = true;
        bot->requests = 0;
    } else if (q2_is_side(actual) && (has_asked || !can_ask)) {
        (void)tai_shooter_report_team(host->shooter, slot, actual);
    } else if (can_ask && q2_now_ms(host) >= bot->join_at_ms) {
        request_team(players, slot);
    }
}

/* Returns whether it put the bot in the map. Only one enters in a frame, since bots that spawn
 * together can land on one another. */
static bool update_bot(q2_players *players, int slot, bool may_begin)
{
    const bool begun = players->slots[slot].bot.begun;
    if (begun != (q2_player(players->host, slot)->in_use != 0)) {
        /* The game has removed it, or given its slot away. */
        (void)tai_shooter_report_kick(players->host->shooter, slot);
        release_slot(players, slot);
    } else if (begun) {
        join_team(players, slot);
    } else if (may_begin) {
        const tai_shooter_player *info = q2_slot_info(players->host, slot);
        begin_bot(players, slot, info->team, info->name);
        return true;
    }
    return false;
}

static void update_other(q2_players *players, int slot, bool skin_changed)
{
    q2_host *host = players->host;
    q2_slot *other = &players->slots[slot];
    const tai_shooter_player *info = q2_slot_info(host, slot);
    const tai_team team = team_in_game(players, slot);
    if (other->occupant == Q2_LOADING) {
        if (q2_now_ms(host) >= other->reserved_until_ms) {
            release_slot(players, slot);
        }
    } else if (!q2_player(host, slot)->in_use) {
        (void)tai_shooter_report_left(host->shooter, slot);
    } else if (skin_changed || info->id.bits == 0 || info->team != team) {
        /* Some games show no name for a spectator. */
        profile_word name = value_in(other->client.userinfo.text, "name");
        if (strcspn(other->skin_config, "\\") > 0 || other->occupant == Q2_NOBODY) {
            (void)snprintf(name.text, sizeof name.text, "%.*s",
                           (int)strcspn(other->skin_config, "\\"), other->skin_config);
        }
        const tai_player_def def = {.size = sizeof def,
                                    .team = team,
                                    .name = name.text,
                                    .is_other_bot = other->occupant == Q2_NOBODY};
        (void)tai_shooter_set_player(host->shooter, slot, &def, NULL);
    }
}

/* A spectator who follows another is frozen too, so it takes all the bots that have played. */
static bool is_frozen(const q2_players *players)
{
    bool frozen = false;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (q2_players_has_bot(players, slot) && players->slots[slot].bot.placed) {
            if (q2_move_state_of(q2_player(players->host, slot)).type != Q2_PM_FREEZE) {
                return false;
            }
            frozen = true;
        }
    }
    return frozen;
}

static const float DROP_DISTANCE = 100.0F;

void q2_players_update(q2_players *players)
{
    q2_host *host = players->host;
    const int dmflags = q2_dmflags(host);
    players->frozen = is_frozen(players);
    bool may_begin = true;
    for (int slot = 0; slot < host->slot_count; slot++) {
        q2_slot *each = &players->slots[slot];
        const bool changed = each->skin_changed || dmflags != players->dmflags;
        if (changed) {
            read_skin(players, slot);
        }
        if (each->occupant == Q2_BOT) {
            may_begin &= !update_bot(players, slot, may_begin);
        } else {
            update_other(players, slot, changed);
        }
    }
    players->dmflags = dmflags;
    /* The CTF mod has a command to drop the flag, but only mocks whoever gives it. */
    const tai_drop_rules drops = {.size = sizeof drops,
                                  .weapons = (dmflags & Q2_DF_WEAPONS_STAY) == 0,
                                  .distance = DROP_DISTANCE};
    (void)tai_world_set_drop_rules(tai_shooter_world(host->shooter), &drops, NULL);
}

void q2_players_leave_room(q2_players *players)
{
    const q2_host *host = players->host;
    const int limit = q2_cvar_whole(host, host->profile.mod.team_limit_cvar.text);
    int room = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        room |= players->slots[slot].occupant == Q2_HUMAN &&
                q2_slot_info(host, slot)->team == TAI_TEAM_NONE;
    }
    for (int side = 0; side < Q2_SIDES && host->has_own_teams && limit > 0; side++) {
        (void)tai_shooter_limit_team(host->shooter, (tai_team)side, limit - room);
    }
}

/* Network clients, from connecting to leaving */

/* The game has just let a client connect over the bot, and given it the client's name. */
static void remove_renamed_bot(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_userinfo own = players->slots[slot].bot_userinfo;
    host->muted = true;
    host->game->client_userinfo_changed(q2_player(host, slot), own.text);
    host->muted = false;
    remove_bot(players, slot);
}

/* The game is asked to accept the client while the bot is still in the slot, as id's engine does
 * when a client reconnects. If it agrees, the bot leaves as any player does, dropping its flag, and
 * the client connects again to the empty slot. */
static bool connect_over_bot(q2_players *players, int slot, char *userinfo, q2_userinfo copy)
{
    q2_host *host = players->host;
    q2_edict *player = q2_player(host, slot);
    if (!host->next->client_connect(player, userinfo)) {
        return false;
    }
    if (!player->in_use) {
        return true; /* the game has removed the bot itself, or it had no body yet */
    }
    remove_renamed_bot(players, slot);
    return host->game->client_connect(player, copy.text) != 0;
}

static bool lacks_password(const q2_host *host, const char *userinfo)
{
    const char *password = q2_cvar_text(host, host->profile.mod.password_cvar.text);
    const profile_word given = value_in(userinfo, "password");
    const profile_word spectator = value_in(userinfo, "spectator");
    return password[0] != '\0' && strcmp(password, "none") != 0 &&
           strncmp(password, given.text, sizeof given.text - 1) != 0 &&
           (spectator.text[0] == '\0' || strcmp(spectator.text, "0") == 0);
}

/* For a game that would wipe the bot's state as it accepts the client, and so forget to take the
 * bot off its team. The bot leaves first, unless the game is sure to refuse. */
static bool connect_after_bot(q2_players *players, int slot, char *userinfo)
{
    q2_host *host = players->host;
    if (lacks_password(host, userinfo)) {
        (void)snprintf(userinfo, Q2_USERINFO_SIZE, "\\rejmsg\\Password required or incorrect.");
        return false;
    }
    remove_bot(players, slot);
    return host->next->client_connect(q2_player(host, slot), userinfo) != 0;
}

static bool ask_game(q2_players *players, int slot, char *userinfo)
{
    q2_host *host = players->host;
    if (players->slots[slot].occupant != Q2_BOT) {
        return host->next->client_connect(q2_player(host, slot), userinfo) != 0;
    }
    return host->profile.mod.reconnects
               ? connect_over_bot(players, slot, userinfo, players->slots[slot].client.userinfo)
               : connect_after_bot(players, slot, userinfo);
}

bool q2_players_connect(q2_players *players, int slot, char *userinfo)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    const bool extra = q2_has_feature(host, Q2_EXTRA_USERINFO);
    own->client = (q2_returning_client){
        .team = TAI_TEAM_NONE,
        .userinfo = make_userinfo(userinfo, extra ? second_string(userinfo) : "")};
    if (own->occupant == Q2_LOADING) {
        release_slot(players, slot); /* that client has given up */
    }
    const bool accepted = ask_game(players, slot, userinfo);
    if (accepted) {
        release_slot(players, slot);
        reserve_slot(players, slot);
    }
    return accepted;
}

void q2_players_note_userinfo(q2_players *players, int slot, const char *userinfo)
{
    q2_userinfo *kept = &players->slots[slot].client.userinfo;
    *kept = make_userinfo(userinfo, second_string(kept->text));
}

/* Returns a lent slot to its client. The client was accepted long ago, so a refusal now, as for a
 * new password, is ignored. */
static void give_back(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    if (own->occupant == Q2_BOT) {
        remove_bot(players, slot);
    }
    reserve_slot(players, slot);
    if (own->client.displaced) {
        q2_userinfo copy = own->client.userinfo;
        (void)host->game->client_connect(q2_player(host, slot), copy.text);
        copy = own->client.userinfo;
        host->game->client_userinfo_changed(q2_player(host, slot), copy.text);
    }
}

bool q2_players_claim_slot(q2_players *players, int slot)
{
    const q2_slot *own = &players->slots[slot];
    if (own->client.awaited && own->occupant != Q2_LOADING) {
        give_back(players, slot);
    }
    return own->occupant != Q2_BOT;
}

/* Puts a client back on its team. In a game where the skin decides, the user info has already done
 * so. */
static void rejoin(q2_host *host, int slot, tai_team team)
{
    if (q2_is_side(team) && q2_join_commands(host, team)[0] != '\0') {
        ask_for_team(host, slot, team);
    }
}

void q2_players_begin(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    if (!q2_players_claim_slot(players, slot)) {
        remove_bot(players, slot);
    }
    begin(players, host->next, slot);
    own->occupant = Q2_HUMAN;
    if (own->client.displaced) {
        rejoin(host, slot, own->client.team);
    }
    own->client.awaited = own->client.displaced = false;
}

void q2_players_disconnect(q2_players *players, int slot)
{
    q2_slot *own = &players->slots[slot];
    own->client.awaited = own->client.displaced = false;
    if (own->occupant != Q2_BOT) {
        players->host->next->client_disconnect(q2_player(players->host, slot));
        set_skin_config(own, "");
        release_slot(players, slot);
    }
}
