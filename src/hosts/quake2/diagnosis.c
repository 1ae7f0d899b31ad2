#include "hosts/quake2/diagnosis.h"

enum { WATCH_MS = 20000, REPORT_SIZE = 900 };

typedef struct report {
    char text[REPORT_SIZE];
} report;

#define ADD(to, ...) tai_text_append((to)->text, sizeof(to)->text, __VA_ARGS__)

/* The view model of a weapon that bots hold, if the profile knows none of those; or NULL. */
static const char *strange_weapon(const q2_players *players)
{
    const q2_host *host = players->host;
    int model = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_players_has_bot(players, slot) && players->slots[slot].alive) {
            if (players->slots[slot].weapon != host->other_weapon || q2_holds_grapple(host, slot)) {
                return NULL;
            }
            model = q2_sight_of(q2_player(host, slot)).gun_model;
        }
    }
    return model != 0 ? q2_catalogue_model_name(&host->level.catalogue, model) : NULL;
}

static void describe_waiting(const q2_players *players, int slot, report *out)
{
    const q2_host *host = players->host;
    const q2_slot *bot = &players->slots[slot];
    const tai_shooter_player *info = q2_slot_info(host, slot);
    const char *join = q2_join_commands(host, info->team);
    ADD(out, "Bots connect but never enter play: after %d s, %s is %s, in the skin \"%s\". ",
        WATCH_MS / 1000, info->name,
        q2_player(host, slot)->solid == Q2_SOLID_NOT ? "a spectator" : "on no known team",
        q2_skin_of(bot));
    if (join[0] == '\0') {
        ADD(out, "It has typed nothing. ");
    } else {
        ADD(out, "It typed \"%s\", and the game answered %s%s%s. ", join,
            bot->bot.refusal[0] != '\0' ? "\"" : "nothing", bot->bot.refusal,
            bot->bot.refusal[0] != '\0' ? "\"" : "");
    }
    ADD(out, "Write what a player types to join as `join = COMMAND`, under [team red] and [team "
             "blue], or under [mod] if there are no teams. ");
}

static void describe_pickups(const q2_host *host, report *out)
{
    const char *example = NULL;
    int count = 0;
    for (int number = host->slot_count + 1; number < host->game->edict_count; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        const char *model =
            q2_catalogue_model_name(&host->level.catalogue, entity->state.models[0]);
        if (entity->in_use && entity->solid == Q2_SOLID_TRIGGER && model[0] != '\0' &&
            model[0] != '*' &&
            q2_catalogue_entity(&host->level.catalogue, entity).kind == Q2_MEANS_NOTHING) {
            example = model;
            count++;
        }
    }
    if (count > 0) {
        ADD(out,
            "Bots ignore %d pick-up%s, such as %s: write an [item NAME] or [weapon NAME] "
            "with that `model`. ",
            count, count == 1 ? "" : "s", example);
    }
}

static void tell(const q2_players *players, int waiting, const char *weapon)
{
    const q2_host *host = players->host;
    const q2_profile *profile = &host->profile;
    report out = {""};
    ADD(&out, "the mod \"%s\" %s %s. ", host->identity.name.text,
        profile->is_fallback ? "has no profile, so it is played as" : "is played by the profile",
        profile->source.text);
    if (!players->bot_has_played) {
        describe_waiting(players, waiting, &out);
    } else if (weapon != NULL) {
        ADD(&out,
            "Bots cannot fire the weapon that they hold: write a [weapon NAME] with "
            "`view_model = %s`. ",
            weapon);
    } else {
        ADD(&out, "Bots are in play. ");
    }
    describe_pickups(host, &out);
    if (tai_text_equal(profile->source.text, PROFILE_OWN_FILE)) {
        ADD(&out, "See quake2-mods.md");
    } else {
        ADD(&out,
            "A profile goes in " PROFILE_OWN_FILE ", and starts with [mod] and `base = %s`: "
            "see quake2-mods.md",
            profile->source.text);
    }
    tai_plugin_print(host->plugin, "%s", out.text);
}

void q2_diagnosis_step(q2_diagnosis *diagnosis, const q2_players *players)
{
    int bot = diagnosis->watched_ms < WATCH_MS ? players->host->slot_count - 1 : -1;
    while (bot >= 0 && !q2_players_has_bot(players, bot)) {
        bot--;
    }
    diagnosis->watched_ms += bot >= 0 ? Q2_FRAME_MS : 0;
    if (bot < 0 || diagnosis->watched_ms < WATCH_MS) {
        return;
    }
    const char *weapon = strange_weapon(players);
    if (players->host->profile.is_fallback || !players->bot_has_played || weapon != NULL) {
        tell(players, bot, weapon);
    }
}
