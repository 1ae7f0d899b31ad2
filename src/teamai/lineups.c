#include "teamai/lineups.h"

#include "base/memory.h"
#include "base/sized.h"
#include "teamai/humans.h"
#include "teamai/orders/talk.h"
#include "teamai/roster/sections.h"

#include <string.h>

bool tai_lineups_init(tai_lineups *all, tai_game *game, tai_truth *truth,
                      const tai_catalogue *catalogue, uint32_t join_gap_ms)
{
    *all = (tai_lineups){.game = game,
                         .truth = truth,
                         .catalogue = catalogue,
                         .bot_limit = truth->max_players,
                         .join_gap_ms = join_gap_ms};
    all->recruits =
        tai_allocate(&game->field.allocator, (size_t)truth->max_players, sizeof *all->recruits);
    bool whole = all->recruits != NULL;
    for (int team = 0; team < game->team_count && whole; team++) {
        all->teams[team].fill_size = TAI_FILL_OFF;
        all->teams[team].skill = TAI_SKILL_ROSTER;
        whole =
            tai_team_ai_init(&all->teams[team].ai, game, truth, (tai_team)team, truth->max_players);
    }
    return whole;
}

void tai_lineups_release(tai_lineups *all, const tai_allocator *allocator)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        tai_team_ai_release(&all->teams[team].ai, allocator);
    }
    tai_loners_release(&all->loners, allocator);
    tai_release(allocator, all->recruits);
}

static tai_recruit *recruit_in_slot_of(const tai_lineups *all, const tai_player *player)
{
    return &all->recruits[player - all->truth->players];
}

tai_recruit *tai_lineups_recruit(const tai_lineups *all, tai_player_id player)
{
    const tai_player *found = tai_truth_player(all->truth, player);
    return found && found->is_bot ? recruit_in_slot_of(all, found) : NULL;
}

int tai_lineup_wanted_size(const tai_lineup *lineup)
{
    if (lineup->fill_size == TAI_FILL_OFF) {
        return 0;
    }
    if (lineup->fill_size != TAI_FILL_ROSTER) {
        return lineup->fill_size;
    }
    const bool unused = lineup->ai.game->mode->teamless && lineup->ai.team != TAI_TEAM_RED;
    return unused ? 0 : lineup->ai.settings.size;
}

/* Names and personalities: from the roster, or made up */

/* Every initial differs, so one or two letters address a bot. */
static const char SPARE_NAMES[][8] = {"Anvil", "Bolt",   "Cinder", "Drift", "Ember", "Flint",
                                      "Gale",  "Husk",   "Iron",   "Jolt",  "Kiln",  "Latch",
                                      "Moss",  "Nickel", "Onyx",   "Pike",  "Quill", "Rivet",
                                      "Slate", "Tack",   "Umber",  "Vane"};

enum {
    SPARE_NAME_COUNT = sizeof SPARE_NAMES / sizeof *SPARE_NAMES,
    NUMBER_ROOM = 6,
    ARMY_SIZE = 64
};

static bool name_is_taken(const tai_truth *truth, const tai_player *newcomer, const char *name)
{
    for (int slot = 0; slot < truth->player_slots; slot++) {
        const tai_player *player = &truth->players[slot];
        if (player->present && player != newcomer && tai_text_equal(player->name, name)) {
            return true;
        }
    }
    return false;
}

static bool is_playing(const tai_lineup *lineup, const tai_bot_profile *profile)
{
    for (const tai_recruit *recruit = lineup->ai.recruits; recruit; recruit = recruit->next) {
        if (tai_text_equal(recruit->profile.name, profile->name)) {
            return true;
        }
    }
    return false;
}

static bool is_playing_elsewhere(const tai_lineups *all, const tai_lineup *lineup,
                                 const tai_bot_profile *profile)
{
    for (int team = 0; team < all->game->team_count; team++) {
        const tai_lineup *other = &all->teams[team];
        if (other != lineup && other->roster == lineup->roster && is_playing(other, profile)) {
            return true;
        }
    }
    return false;
}

/* Teams share out a roster that has a name for everyone. A shorter one serves each of them whole,
 * so that neither lacks the bots with special orders. */
static bool has_names_for_all(const tai_lineups *all, const tai_lineup *lineup)
{
    int wanted = 0;
    for (int team = 0; team < all->game->team_count; team++) {
        const tai_lineup *other = &all->teams[team];
        wanted += other->roster == lineup->roster ? tai_lineup_wanted_size(other) : 0;
    }
    return wanted == 0 || tai_roster_bot(lineup->roster, wanted - 1) != NULL;
}

/* The team that the entry is for, or none if it plays for any. */
static tai_team team_of(const tai_lineups *all, const tai_bot_profile *entry)
{
    return all->game->mode->teamless ? TAI_TEAM_NONE : entry->team;
}

/* Entries that name the team come before those that would play for any. */
static const tai_bot_profile *unused_entry(const tai_lineups *all, const tai_lineup *lineup)
{
    const bool share_out = has_names_for_all(all, lineup);
    const tai_bot_profile *found = NULL;
    const tai_bot_profile *twin = NULL; /* of a bot on another team */
    const tai_bot_profile *profile = NULL;
    for (int i = 0; (profile = tai_roster_bot(lineup->roster, i)) != NULL; i++) {
        if (team_of(all, profile) == lineup->ai.team && !is_playing(lineup, profile)) {
            return profile;
        }
        if (found || team_of(all, profile) != TAI_TEAM_NONE || is_playing(lineup, profile)) {
            continue;
        }
        if (!share_out || !is_playing_elsewhere(all, lineup, profile)) {
            found = profile;
        } else if (!twin) {
            twin = profile;
        }
    }
    return found ? found : twin;
}

/* `base`, with a number after it from the second on. */
static void numbered(char name[TAI_NAME_SIZE], const char *base, int number)
{
    tai_text_copy(name, number > 1 ? TAI_NAME_SIZE - NUMBER_ROOM : TAI_NAME_SIZE, base);
    if (number > 1) {
        tai_text_append(name, TAI_NAME_SIZE, "%d", number);
    }
}

static void warn_of_too_few_names(tai_lineups *all, tai_lineup *lineup)
{
    if (lineup->warned_of_names || !tai_roster_bot(lineup->roster, 0)) {
        return;
    }
    /* Teams that share a roster share its one warning. */
    for (int team = 0; team < all->game->team_count; team++) {
        all->teams[team].warned_of_names |= all->teams[team].roster == lineup->roster;
    }
    int names = 0;
    const tai_bot_profile *entry = NULL;
    for (int i = 0; (entry = tai_roster_bot(lineup->roster, i)) != NULL; i++) {
        names +=
            team_of(all, entry) == lineup->ai.team || team_of(all, entry) == TAI_TEAM_NONE ? 1 : 0;
    }
    const int size = tai_lineup_wanted_size(lineup);
    char text[TAI_TEXT_SIZE] = "";
    if (!all->game->mode->teamless) {
        tai_text_append(text, sizeof text, "the %s team's ", tai_team_colour(lineup->ai.team));
    }
    tai_text_append(text, sizeof text, "%sroster names %d of %d bots; the rest get generated names",
                    text[0] == '\0' ? "the " : "", names, size > names ? size : names + 1);
    tai_events_post(&all->game->events, TAI_EVENT_WARNING, lineup->ai.team, (tai_player_id){0},
                    text);
}

/* Gives a new bot the roster's first unused entry, or else a generated name with one warning.
 * Its name differs from every other player's. */
static void choose_identity(tai_lineups *all, tai_lineup *lineup, tai_recruit *recruit)
{
    const tai_truth *truth = all->truth;
    tai_player *body = tai_recruit_body(recruit);
    const tai_bot_profile *entry = unused_entry(all, lineup);
    /* In an army, starting from the bot's slot saves trying every name that is taken. */
    const int slot = (int)(body - truth->players);
    int attempt = !entry && slot >= ARMY_SIZE ? slot : 0;
    do {
        if (entry) {
            numbered(body->name, entry->name, attempt + 1);
        } else {
            numbered(body->name, SPARE_NAMES[attempt % SPARE_NAME_COUNT],
                     attempt / SPARE_NAME_COUNT + 1);
        }
        attempt++;
    } while (name_is_taken(truth, body, body->name));

    memcpy(recruit->profile.name, entry ? entry->name : body->name, TAI_NAME_SIZE);
    if (!entry) {
        warn_of_too_few_names(all, lineup);
    }
}

/* Reads the entry for the bot's name again, and the team's skill, after either may have changed. */
static void refresh_identity(const tai_lineup *lineup, tai_recruit *recruit)
{
    tai_bot_profile *own = &recruit->profile;
    own->team = TAI_TEAM_NONE;
    own->role = TAI_ROLE_ANY;
    own->skill = -1;
    own->personality = TAI_DEFAULT_PERSONALITY;
    const tai_bot_profile *entry = NULL;
    for (int i = 0; (entry = tai_roster_bot(lineup->roster, i)) != NULL; i++) {
        if (tai_text_equal(entry->name, own->name)) {
            *own = *entry;
        }
    }
    recruit->member.bot.self.disabled = lineup->ai.settings.disabled;
    const int in_roster = own->skill >= 0 ? own->skill : lineup->ai.settings.skill;
    const int given = recruit->skill != TAI_SKILL_ROSTER ? recruit->skill : lineup->skill;
    recruit->member.bot.self.traits =
        tai_traits_of(given != TAI_SKILL_ROSTER ? given : in_roster, &own->personality);
}

/* Warnings of what a roster asks for and this game cannot give */

enum { MOST_OF_A_KIND = 8 }; /* a huge roster must not flood the host's console */

static void warn(const tai_lineup *lineup, const char *text)
{
    tai_events_post(&lineup->ai.game->events, TAI_EVENT_WARNING, lineup->ai.team,
                    (tai_player_id){0}, text);
}

static bool has_weapon(const tai_scene *scene, const char *name)
{
    bool found = false;
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        found |= tai_text_equal(name, scene->weapons[weapon].name);
    }
    return found;
}

/* A list too long for one event goes on in the next. */
static void warn_of_weapon(const tai_lineup *lineup, const tai_bot_profile *bot)
{
    const tai_scene *scene = &lineup->ai.game->field.scene;
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(text, sizeof text, "[bot %s] favorite_weapon: this game has no \"%s\", only",
                    bot->name, bot->personality.favorite_weapon);
    const char *gap = " ";
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        const char *name = scene->weapons[weapon].name;
        if (name[0] == '\0') {
            continue;
        }
        if (strlen(text) + strlen(gap) + strlen(name) >= sizeof text) {
            warn(lineup, text);
            tai_text_copy(text, sizeof text, "...");
            gap = " ";
        }
        tai_text_append(text, sizeof text, "%s%s", gap, name);
        gap = ", ";
    }
    warn(lineup, text);
}

static void report_weapons(const tai_lineup *lineup)
{
    const char *told[MOST_OF_A_KIND];
    int count = 0;
    const tai_bot_profile *bot = NULL;
    for (int i = 0; count < MOST_OF_A_KIND && (bot = tai_roster_bot(lineup->roster, i)) != NULL;
         i++) {
        const char *name = bot->personality.favorite_weapon;
        bool settled = name[0] == '\0' || has_weapon(&lineup->ai.game->field.scene, name);
        for (int earlier = 0; earlier < count; earlier++) {
            settled |= tai_text_equal(name, told[earlier]);
        }
        if (!settled) {
            told[count++] = name;
            warn_of_weapon(lineup, bot);
        }
    }
}

/* By name, because a host may have read one file once for each team. */
static bool is_on_its_teams_roster(const tai_lineups *all, const tai_bot_profile *bot, int index)
{
    const tai_bot_profile *twin = tai_roster_bot(all->teams[bot->team].roster, index);
    return twin && tai_text_equal(twin->name, bot->name);
}

static void report_teams(const tai_lineups *all, const tai_lineup *lineup)
{
    int count = 0;
    const tai_bot_profile *bot = NULL;
    for (int i = 0; count < MOST_OF_A_KIND && (bot = tai_roster_bot(lineup->roster, i)) != NULL;
         i++) {
        const bool exists = tai_game_has_team(all->game, bot->team);
        if (team_of(all, bot) == TAI_TEAM_NONE || (exists && is_on_its_teams_roster(all, bot, i))) {
            continue;
        }
        char text[TAI_TEXT_SIZE] = "";
        tai_text_append(text, sizeof text, "[bot %s] will not play: the %s team %s", bot->name,
                        tai_team_colour(bot->team),
                        exists ? "does not use its roster" : "is not in this game");
        warn(lineup, text);
        count++;
    }
}

static void report_techniques(const tai_lineups *all, const tai_lineup *lineup)
{
    for (const tai_word *word = tai_roster_techniques(lineup->roster); word->text; word++) {
        if (tai_techniques_have(lineup->ai.settings.disabled, (tai_technique)word->value) &&
            !tai_catalogue_has_technique(all->catalogue, word->text)) {
            char text[TAI_TEXT_SIZE] = "";
            tai_text_append(text, sizeof text, "disable: this game has no \"%s\"", word->text);
            warn(lineup, text);
        }
    }
}

/* Looks through the team's roster, once for all who share it. It waits until the team has a bot and
 * the game has weapons, because a host sets those up in any order. */
static void review_roster(tai_lineups *all, tai_lineup *lineup)
{
    if (lineup->reviewed || !lineup->ai.recruits || all->game->field.scene.weapon_slots == 0) {
        return;
    }
    report_weapons(lineup);
    report_teams(all, lineup);
    report_techniques(all, lineup);
    for (int team = 0; team < all->game->team_count; team++) {
        if (all->teams[team].roster == lineup->roster) {
            all->teams[team].reviewed = true;
        }
    }
}

/* Maps and objectives */

static void apply_roster(const tai_lineups *all, tai_lineup *lineup)
{
    const tai_team_settings settings =
        tai_roster_team(lineup->roster, all->game->mode->name, all->game->map_name);
    lineup->ai.roster = lineup->roster;
    tai_team_ai_configure(
        &lineup->ai, &settings,
        lineup->strategy ? lineup->strategy
                         : tai_catalogue_find_strategy(all->catalogue, settings.strategy, NULL));
    for (tai_recruit *recruit = lineup->ai.recruits; recruit; recruit = recruit->next) {
        refresh_identity(lineup, recruit);
    }
    tai_team_ai_deal_roles(&lineup->ai);
}

void tai_lineups_set_roster(tai_lineups *all, tai_team team, const tai_roster *roster)
{
    bool reviewed = false;
    for (int each = 0; each < all->game->team_count; each++) {
        reviewed |= all->teams[each].roster == roster && all->teams[each].reviewed;
    }
    all->teams[team].reviewed = reviewed;
    all->teams[team].roster = roster;
    all->teams[team].warned_of_names = false;
    apply_roster(all, &all->teams[team]);
}

void tai_lineups_set_strategy(tai_lineups *all, tai_team team, const tai_strategy *strategy)
{
    all->teams[team].strategy = strategy;
    apply_roster(all, &all->teams[team]);
}

void tai_lineups_set_team_skill(tai_lineups *all, tai_team team, int skill)
{
    all->teams[team].skill = skill;
    for (tai_recruit *recruit = all->teams[team].ai.recruits; recruit; recruit = recruit->next) {
        tai_lineups_set_skill(all, recruit, TAI_SKILL_ROSTER);
    }
}

void tai_lineups_set_skill(tai_lineups *all, tai_recruit *recruit, int skill)
{
    recruit->skill = skill;
    if (!recruit->scripted) {
        refresh_identity(&all->teams[tai_recruit_body(recruit)->team], recruit);
    }
}

/* The agent of the bot or dummy in that slot, or NULL. */
static tai_agent *agent_in(const tai_lineups *all, int slot)
{
    const tai_player *player = &all->truth->players[slot];
    return player->present && player->is_bot ? &all->recruits[slot].member.bot.self : NULL;
}

/* Gives a bot its team's knowledge, or else its own. */
static void brief(tai_lineups *all, tai_agent *bot)
{
    if (all->game->mode->teamless) {
        tai_loners_isolate(&all->loners, (int)(bot->body - all->truth->players), bot);
    } else {
        bot->knowledge = &all->teams[bot->body->team].ai.knowledge;
        bot->beliefs = &all->teams[bot->body->team].ai.beliefs;
    }
}

bool tai_lineups_prepare(tai_lineups *all, const tai_mode *mode)
{
    tai_battlefield *field = &all->game->field;
    return !mode->teamless || tai_loners_prepare(&all->loners, all->truth, &field->scene,
                                                 all->truth->max_players, &field->allocator);
}

void tai_lineups_begin_map(tai_lineups *all)
{
    for (int slot = 0; slot < all->truth->player_slots; slot++) {
        tai_dummy_set_destination(&all->recruits[slot].script, NULL);
        if (agent_in(all, slot)) {
            brief(all, agent_in(all, slot));
        }
    }
    tai_lineups_forget_items(all);
    for (int team = 0; team < all->game->team_count; team++) {
        tai_team_ai_begin_map(&all->teams[team].ai);
        apply_roster(all, &all->teams[team]);
    }
    tai_lineups_reset_bots(all);
}

void tai_lineups_reset_bots(tai_lineups *all)
{
    for (int team = 0; team < all->game->team_count; team++) {
        tai_team_ai_reset_bots(&all->teams[team].ai);
        for (tai_recruit *dummy = all->teams[team].dummies; dummy; dummy = dummy->next) {
            tai_bot_reset(&dummy->member.bot);
        }
    }
}

void tai_lineups_forget_items(tai_lineups *all)
{
    for (int team = 0; team < all->game->team_count; team++) {
        tai_knowledge_forget_items(&all->teams[team].ai.knowledge);
    }
    for (int slot = 0; slot < all->truth->player_slots && all->game->mode->teamless; slot++) {
        tai_knowledge_forget_items(&all->loners.list[slot].knowledge);
    }
}

void tai_lineups_hear_item(const tai_lineups *all, const tai_item *item)
{
    for (int slot = 0; slot < all->truth->player_slots; slot++) {
        const tai_agent *bot = agent_in(all, slot);
        if (bot) {
            tai_knowledge_hear_item(bot->knowledge, bot->body, item);
        }
    }
}

void tai_lineups_spot(tai_lineups *all, tai_team team, tai_player_id player)
{
    tai_team_ai *ai = &all->teams[team].ai;
    tai_knowledge_spot(&ai->knowledge, player);
    for (tai_recruit *each = ai->recruits; each && all->game->mode->teamless; each = each->next) {
        tai_knowledge_spot(each->member.bot.self.knowledge, player);
    }
}

void tai_lineups_note_changes(tai_lineups *all, tai_objective_changes changes)
{
    all->pending.retarget |= changes.retarget;
    all->pending.deal_roles |= changes.deal_roles;
}

void tai_lineups_apply_changes(tai_lineups *all)
{
    const tai_game *game = all->game;
    for (int team = 0; team < game->team_count && game->mode->update; team++) {
        tai_lineups_note_changes(all, game->mode->update(&all->teams[team].ai.side));
    }
    for (int team = 0; team < game->team_count; team++) {
        if (all->pending.deal_roles) {
            tai_team_ai_deal_roles(&all->teams[team].ai);
        } else if (all->pending.retarget) {
            tai_team_ai_retarget(&all->teams[team].ai);
        }
    }
    all->pending = (tai_objective_changes){0};
}

/* Joining and leaving */

/* A human's place is kept open for so long, so that one who is only reconnecting causes no churn.
 */
enum { KEEP_PLACE_MS = 2000 };

/* Gives a bot to its script if it is scripted, and otherwise to the TeamAI. */
static void enlist(tai_lineup *lineup, tai_recruit *recruit)
{
    if (!recruit->scripted) {
        refresh_identity(lineup, recruit);
        tai_team_ai_enlist(&lineup->ai, recruit);
        return;
    }
    recruit->next = lineup->dummies;
    lineup->dummies = recruit;
    lineup->dummy_count++;
    TAI_EXPLAIN(recruit, "%s", "a script steers it");
    tai_dummy_take_charge(&recruit->member.bot);
}

static void discharge(tai_lineup *lineup, tai_recruit *recruit)
{
    if (recruit->scripted) {
        tai_recruit **link = &lineup->dummies;
        while (*link != recruit) {
            link = &(*link)->next;
        }
        *link = recruit->next;
        recruit->next = NULL;
        lineup->dummy_count--;
    } else {
        tai_team_ai_discharge(&lineup->ai, recruit);
    }
    tai_bot_reset(&recruit->member.bot);
}

static bool may_join(const tai_lineups *all, tai_team team, bool is_bot)
{
    return tai_game_has_team(all->game, team) || (team == TAI_TEAM_NONE && !is_bot);
}

static void enter_team(tai_lineups *all, tai_player *player, tai_team team)
{
    player->team = team;
    if (team == TAI_TEAM_NONE) {
        return;
    }
    tai_lineups_apply_changes(all);
    if (player->is_bot) {
        brief(all, &recruit_in_slot_of(all, player)->member.bot.self);
        enlist(&all->teams[team], recruit_in_slot_of(all, player));
    } else {
        tai_team_ai_human_joined(&all->teams[team].ai, player);
    }
}

static void leave_team(tai_lineups *all, tai_player *player)
{
    const tai_team team = player->team;
    player->team = TAI_TEAM_NONE;
    player->alive = false;
    if (team == TAI_TEAM_NONE) {
        return;
    }
    tai_lineup *lineup = &all->teams[team];
    if (player->is_bot) {
        discharge(lineup, recruit_in_slot_of(all, player));
    } else {
        tai_team_ai_human_left(&lineup->ai, player);
        lineup->add_at = all->game->field.scene.now + KEEP_PLACE_MS;
    }
    tai_team_ai_leader_left(&lineup->ai, player);
}

static void make_bot(tai_lineups *all, tai_player *player, const tai_player_def *def, bool as_dummy)
{
    tai_recruit *recruit = recruit_in_slot_of(all, player);
    *recruit = (tai_recruit){.skill = TAI_SKILL_ROSTER, .is_dummy = as_dummy, .scripted = as_dummy};
    tai_bot_init(&recruit->member.bot, &all->game->field.scene, player,
                 tai_random_bits(&all->game->random));
    if (def->name) {
        memcpy(recruit->profile.name, player->name, TAI_NAME_SIZE);
    } else {
        choose_identity(all, &all->teams[def->team], recruit);
    }
}

tai_status tai_lineups_add(tai_lineups *all, const tai_player_def *def, bool as_dummy,
                           tai_player_id *id, tai_error *error)
{
    if (!may_join(all, def->team, def->is_bot)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a %s cannot join team %d: the teams are 0 to %d",
                        def->is_bot ? "bot" : "player", (int)def->team, all->game->team_count - 1);
    }
    if (def->is_bot && def->is_other_bot) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a player cannot have is_bot and is_other_bot");
    }
    tai_player *player = tai_truth_add_player(all->truth, def);
    if (!player) {
        return tai_fail(error, TAI_ERR_FULL, "no room for a player: max_players is %d",
                        all->truth->max_players);
    }
    if (player->is_bot) {
        make_bot(all, player, def, as_dummy);
    }
    enter_team(all, player, def->team);
    TAI_GIVE(id, player->id);
    return TAI_OK;
}

void tai_lineups_remove(tai_lineups *all, tai_player *player)
{
    leave_team(all, player);
    player->present = false;
}

bool tai_lineups_move(tai_lineups *all, tai_player *player, tai_team team)
{
    const bool allowed = may_join(all, team, player->is_bot);
    if (allowed && team != player->team) {
        if (player->team != TAI_TEAM_NONE) {
            tai_team_ai_shelve_orders(&all->teams[player->team].ai, player);
        }
        leave_team(all, player);
        enter_team(all, player, team);
        if (team != TAI_TEAM_NONE) {
            tai_team_ai_resume_orders(&all->teams[team].ai);
        }
    }
    return allowed;
}

void tai_lineups_set_scripted(tai_lineups *all, tai_recruit *dummy, bool scripted)
{
    if (dummy->scripted != scripted) {
        tai_lineup *lineup = &all->teams[tai_recruit_body(dummy)->team];
        tai_lineups_apply_changes(all);
        discharge(lineup, dummy);
        dummy->scripted = scripted;
        enlist(lineup, dummy);
    }
}

/* Team fill */

/* The team's bots that fill may not remove. */
static int count_fixed_bots(const tai_lineup *lineup)
{
    int count = lineup->dummy_count;
    for (const tai_recruit *recruit = lineup->ai.recruits; recruit; recruit = recruit->next) {
        count += recruit->is_dummy || lineup->fill_size == TAI_FILL_OFF;
    }
    return count;
}

/* How many bots each team should have. Over the limit, the largest team gives way first. The
 * result depends only on the settings and the humans, so it cannot oscillate. */
static void share_out(const tai_lineups *all, int quotas[TAI_MAX_TEAMS])
{
    int total = 0;
    int fixed[TAI_MAX_TEAMS] = {0};
    for (int team = 0; team < all->game->team_count; team++) {
        const tai_lineup *lineup = &all->teams[team];
        const int gap = tai_lineup_wanted_size(lineup) - lineup->ai.human_count;
        fixed[team] = count_fixed_bots(lineup);
        quotas[team] = gap > fixed[team] ? gap : fixed[team];
        total += quotas[team];
    }
    for (; total > all->bot_limit; total--) {
        int largest = -1;
        int largest_size = 0;
        for (int team = 0; team < all->game->team_count; team++) {
            const int size = quotas[team] + all->teams[team].ai.human_count;
            if (quotas[team] > fixed[team] && size >= largest_size) {
                largest = team;
                largest_size = size;
            }
        }
        if (largest < 0) {
            return;
        }
        quotas[largest]--;
    }
}

/* The newest bot, unless it carries an objective or has a human's order and another has not. */
static tai_player *most_dispensable(const tai_lineup *lineup)
{
    tai_player *best = NULL;
    int best_claim = INT32_MAX;
    for (const tai_recruit *recruit = lineup->ai.recruits; recruit; recruit = recruit->next) {
        const int claim =
            (tai_recruit_body(recruit)->carrying ? 2 : 0) + (recruit->order.giver ? 1 : 0);
        if (claim <= best_claim && !recruit->is_dummy) {
            best = tai_recruit_body(recruit);
            best_claim = claim;
        }
    }
    return best;
}

bool tai_lineups_have_room_for_dummy(const tai_lineups *all)
{
    int fixed = 0;
    for (int team = 0; team < all->game->team_count; team++) {
        fixed += count_fixed_bots(&all->teams[team]);
    }
    return fixed < all->bot_limit;
}

static void shrink(tai_lineups *all, const tai_lineup *lineup, int quota)
{
    tai_events *events = &all->game->events;
    while (lineup->ai.bot_count + lineup->dummy_count > quota && !tai_events_full(events)) {
        tai_player *bot = most_dispensable(lineup);
        if (!bot) {
            return;
        }
        tai_events_post(events, TAI_EVENT_BOT_REMOVED, bot->team, bot->id, bot->name);
        tai_lineups_remove(all, bot);
    }
}

static bool grow(tai_lineups *all, tai_lineup *lineup, int quota)
{
    tai_events *events = &all->game->events;
    const tai_time now = all->game->field.scene.now;
    /* One more event can come of a new bot: the warning that names have run out. */
    const bool room_to_tell = events->count + 2 <= events->capacity;
    const tai_player_def def = {.size = sizeof def, .team = lineup->ai.team, .is_bot = true};
    tai_player_id id = {0};
    if (lineup->ai.bot_count + lineup->dummy_count >= quota || now < lineup->add_at ||
        !room_to_tell || tai_lineups_add(all, &def, false, &id, NULL) != TAI_OK) {
        return false;
    }
    lineup->add_at = now + all->join_gap_ms;
    tai_events_post(events, TAI_EVENT_BOT_ADDED, def.team, id,
                    tai_truth_player(all->truth, id)->name);
    return true;
}

void tai_lineups_fill(tai_lineups *all)
{
    int quotas[TAI_MAX_TEAMS] = {0};
    share_out(all, quotas);
    for (int team = 0; team < all->game->team_count; team++) {
        shrink(all, &all->teams[team], quotas[team]);
    }
    /* The teams take turns, as servers that balance their sides require. */
    for (bool grew = true; grew;) {
        grew = false;
        for (int team = 0; team < all->game->team_count; team++) {
            grew |= grow(all, &all->teams[team], quotas[team]);
        }
    }
}

/* Playing */

static void step_dummy(tai_lineups *all, tai_recruit *dummy, const tai_world *world)
{
    tai_events *events = &all->game->events;
    const tai_player *body = tai_recruit_body(dummy);
    tai_dummy_step(&dummy->script, &dummy->member.bot,
                   tai_truth_player(all->truth, dummy->script.target), world);
    if (dummy->script.arrival_untold && !tai_events_full(events)) {
        dummy->script.arrival_untold = false;
        tai_events_post_at(events, TAI_EVENT_DUMMY_ARRIVED, body->team, body->id, body->name,
                           dummy->script.destination);
    }
}

void tai_lineups_step_team(tai_lineups *all, tai_team team, tai_time elapsed_ms,
                           const tai_world *world)
{
    tai_lineup *lineup = &all->teams[team];
    review_roster(all, lineup);
    tai_humans_watch(&lineup->ai);
    tai_team_ai_step(&lineup->ai, elapsed_ms);
    for (tai_recruit *dummy = lineup->dummies; dummy; dummy = dummy->next) {
        step_dummy(all, dummy, world);
    }
    tai_talk_step(&lineup->ai);
}
