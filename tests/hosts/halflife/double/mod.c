/* A mod with one gun. By its folder's name it plays teamplay, Counter-Strike's teams, Team Fortress
 * Classic's flags or Front Line Force's points, as far as the profiles describe them. */
#include "double.h"

#include "teamai/plugin.h"
#include "teamai/shooter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUN = 7, BULLETS = 3, TO_ONE = 1, TO_ALL = 2 };

static const struct rules {
    const char *folder, *gun;
    const char *teams[2];
    const char *last_words; /* of the commands that end the joining; NULL: it needs none */
} RULES[] = {{"valve", "weapon_9mmAR", {NULL, NULL}, NULL},
             {"cstrike", "weapon_ak47", {"TERRORIST", "CT"}, "joinclass"},
             {"tfc", "tf_weapon_shotgun", {"Blue", "Red"}, "soldier medic hwguy scout"},
             {"frontline", "weapon_mp5a2", {"Rebels", "Commandos"}, "_firstspawn"}};

static const struct rules *rules = RULES;
static const hl_engine *engine;
static const hl_globals *globals;
static hl_edict *all;
static int weapon_list, current_weapon, team_info, death;
static char team_of[DOUBLE_CLIENTS + 1][HL_NAME_SIZE];

static bool is_cstrike(void)
{
    return strcmp(rules->folder, "cstrike") == 0;
}

static void make(hl_vars *vars)
{
    vars->edict->object = vars;
    vars->old_origin = vars->origin;
}

#define CLASS(name)                                                                                \
    TAI_PLUGIN_EXPORT hl_class name;                                                               \
    void name(hl_vars *vars)                                                                       \
    {                                                                                              \
        make(vars);                                                                                \
    }

CLASS(player)
CLASS(info_player_deathmatch)
CLASS(info_player_attacker)
CLASS(item_tfgoal)
CLASS(info_tfgoal)
CLASS(capture_point)

static void note(const hl_edict *who, const char *verb, const char *object)
{
    char line[256];
    (void)snprintf(line, sizeof line, "%s<%s> %s %s\n", globals->strings + who->v.net_name,
                   team_of[who - all], verb, object);
    engine->print(line);
}

static void send(int id, hl_edict *to, const char *text, int count, const int *numbers)
{
    engine->message_begin(to != NULL ? TO_ONE : TO_ALL, id, NULL, to);
    if (id == weapon_list) {
        engine->write_string(text);
    }
    for (int i = 0; i < count; i++) {
        engine->write_byte(numbers[i]);
    }
    if (id != weapon_list && text != NULL) {
        engine->write_string(text);
    }
    engine->message_end();
}

static void join(hl_edict *who, const char *team)
{
    (void)snprintf(team_of[who - all], HL_NAME_SIZE, "%s", team);
    /* Where teams have numbers, their names are the map's to choose. */
    send(team_info, NULL, who->v.team != 0 && !is_cstrike() ? "#Team" : team, 1,
         (int[]){(int)(who - all)});
}

static void spawn(hl_edict *who)
{
    hl_vars *v = &who->v;
    const float place = (float)(who - all);
    v->origin = tai_vec(70 * place - 380, (who - all) % 2 ? 300 : -300, HL_STANDING_HALF + 0.03F);
    v->mins = tai_vec(-16, -16, -HL_STANDING_HALF);
    v->maxs = tai_vec(16, 16, HL_STANDING_HALF);
    v->eye.z = HL_EYE_HEIGHT;
    v->health = 100;
    v->dead = 0;
    v->solid = HL_SOLID_SLIDE_BOX;
    v->weapons = 1U << GUN;
    v->fix_angle = 1;
    v->flags = HL_FL_ON_GROUND;
    send(weapon_list, who, rules->gun, 8, (int[]){BULLETS, 250, -1, -1, 0, 0, GUN, 0});
    send(current_weapon, who, NULL, 3, (int[]){1, GUN, 50});
    note(who, "spawns", "");
}

static void join_numbered(hl_edict *who, int team)
{
    who->v.team = team;
    join(who, rules->teams[team - 1]);
}

static int head_count(int team)
{
    int count = 0;
    for (int i = 1; i <= DOUBLE_CLIENTS; i++) {
        count += all[i].v.team == team;
    }
    return count;
}

static void client_enter(hl_edict *who)
{
    team_of[who - all][0] = '\0';
    who->v.team = 0;
    who->v.solid = HL_SOLID_NOT;
    if (rules->last_words == NULL && who->object != NULL) {
        join(who, strrchr(engine->info_of(who), '\\') + 1);
        spawn(who);
    } else if (engine->cvar("mp_auto_join_team")->value != 0) {
        join_numbered(who, head_count(1) > head_count(2) ? 2 : 1);
        spawn(who);
    }
}

static void client_kill(hl_edict *who)
{
    note(who, "commits", "suicide");
    spawn(who);
}

static void ask_for_team(hl_edict *who, int team)
{
    const int limit = (int)engine->cvar("mp_limitteams")->value;
    if (limit > 0 && head_count(team) >= head_count(3 - team) + limit) {
        return;
    }
    if (who->v.solid != HL_SOLID_NOT) {
        client_kill(who);
    }
    join_numbered(who, team);
}

static void client_command(hl_edict *who)
{
    const char *word = engine->argv(0);
    note(who, word, engine->argc() > 1 ? engine->args() : "");
    if (rules->last_words != NULL && strcmp(word, "jointeam") == 0) {
        ask_for_team(who, (int)strtol(engine->argv(1), NULL, 10));
    } else if (rules->last_words != NULL && strcmp(word, "balance") == 0) {
        join_numbered(who, 3 - who->v.team);
    } else if (rules->last_words != NULL && who->v.team != 0 && strstr(rules->last_words, word)) {
        spawn(who);
    }
}

static bool aims_at(const hl_edict *who, tai_vec3 point)
{
    const tai_vec3 way = tai_sub(point, tai_add(who->v.origin, who->v.eye));
    const tai_vec3 view = tai_view_direction((tai_view){who->v.view.pitch, who->v.view.yaw});
    return tai_distance(way, tai_scale(view, tai_length(way))) < 25;
}

static void shoot(hl_edict *who)
{
    for (hl_edict *victim = all + 1; victim <= all + DOUBLE_CLIENTS; victim++) {
        if (victim->v.solid != HL_SOLID_NOT && aims_at(who, victim->v.origin) &&
            strcmp(team_of[who - all], team_of[victim - all]) != 0 && --victim->v.health <= 0) {
            victim->v.dead = 1;
            victim->v.solid = HL_SOLID_NOT;
            send(death, NULL, "gun", 2, (int[]){(int)(who - all), (int)(victim - all)});
            note(who, "kills", "");
        }
    }
}

static bool is_a(const hl_edict *entity, const char *class_name)
{
    return !entity->free && strcmp(globals->strings + entity->v.class_name, class_name) == 0;
}

static void touch(hl_edict *who, hl_edict *thing)
{
    if (is_a(thing, "item_tfgoal") && thing->v.team == who->v.team) {
        thing->v.owner = who;
    } else if (is_a(thing, "capture_point") && (who->v.buttons & HL_IN_USE) &&
               aims_at(who, thing->v.origin) && thing->v.skin != who->v.team - 1) {
        thing->v.skin = who->v.team - 1;
        note(who, "takes", "a point");
    }
    for (hl_edict *flag = all + DOUBLE_CLIENTS + 1; flag < all + DOUBLE_EDICTS; flag++) {
        if (flag->v.owner == who && is_a(thing, "info_tfgoal") && thing->v.team == who->v.team) {
            flag->v.owner = NULL;
            note(who, "captures", "the flag");
        }
    }
}

static void start_frame(void)
{
    for (hl_edict *who = all + 1; who <= all + DOUBLE_CLIENTS; who++) {
        if (who->v.buttons & HL_IN_ATTACK) {
            (who->v.dead ? spawn : shoot)(who);
        }
        for (hl_edict *thing = all + DOUBLE_CLIENTS + 1; thing < all + DOUBLE_EDICTS; thing++) {
            if (!thing->free && who->v.solid && tai_distance(who->v.origin, thing->v.origin) < 60) {
                touch(who, thing);
            }
        }
    }
}

static void key_value(hl_edict *entity, hl_key_value *pair)
{
    if (strcmp(pair->key, "team_no") == 0 || strcmp(pair->key, "skin") == 0) {
        entity->v.team = entity->v.skin = (int)strtol(pair->value, NULL, 10);
    }
}

static void activate(hl_edict *list, int count, int most)
{
    (void)count, (void)most;
    all = list;
}

static void deactivate(void)
{
    all = NULL;
}

static int client_connect(hl_edict *who, const char *name, const char *address, char *rejection)
{
    (void)who, (void)address;
    (void)snprintf(rejection, HL_REJECTION_SIZE, "banned");
    return strstr(name, "Banned") == NULL;
}

/* The rest of the edict stays as it was, fake-client flag and all. */
static void client_disconnect(hl_edict *who)
{
    who->v.solid = HL_SOLID_NOT;
    who->v.buttons = 0;
    who->v.team = 0;
}

static void init(void)
{
    char folder[HL_NAME_SIZE];
    engine->game_folder(folder);
    while (strcmp(rules->folder, folder) != 0) {
        rules++;
    }
    death = engine->register_message("DeathMsg", -1);
    team_info = engine->register_message("TeamInfo", -1);
    current_weapon = engine->register_message("CurWeapon", 3);
    weapon_list = engine->register_message("WeaponList", -1);
}

TAI_PLUGIN_EXPORT hl_give_engine GiveFnptrsToDll;
TAI_PLUGIN_EXPORT hl_get_game GetEntityAPI;

void HL_WINAPI GiveFnptrsToDll(const hl_whole_engine *table, hl_globals *shared)
{
    engine = &table->known;
    globals = shared;
}

/* Like Counter-Strike, it has only the older entry point. */
int GetEntityAPI(hl_game *table, int version)
{
    *table = (hl_game){.init = init,
                       .key_value = key_value,
                       .client_connect = client_connect,
                       .client_disconnect = client_disconnect,
                       .client_kill = client_kill,
                       .client_enter = client_enter,
                       .client_command = client_command,
                       .activate = activate,
                       .deactivate = deactivate,
                       .start_frame = start_frame};
    return version == HL_INTERFACE_VERSION;
}
