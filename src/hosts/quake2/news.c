#include "hosts/quake2/news.h"

#include <stdio.h>
#include <string.h>

/* Text */

/* Of the players whose name `matches` the text, the one with the longest; or none. */
static int named(const q2_host *host, const char *text, bool (*matches)(const char *, const char *))
{
    int found = TAI_NO_SLOT;
    size_t longest = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_shooter_player *info = q2_slot_info(host, slot);
        if (strlen(info->name) > longest && matches(text, info->name)) {
            found = slot;
            longest = strlen(info->name);
        }
    }
    return found;
}

/* "Anna cratered", "Anna's ribs don't help". */
static bool starts_with(const char *text, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(text, name, length) == 0 && (text[length] == ' ' || text[length] == '\'');
}

/* "was railed by Anna", "ate Anna's rocket", "was railed by Anna (TEAMKILL)". */
static bool blames(const char *text, const char *name)
{
    for (const char *at = strstr(text + 1, name); at != NULL; at = strstr(at + 1, name)) {
        const char *after = at + strlen(name);
        if (at[-1] == ' ' && (strspn(after, "\n',") > 0 || strncmp(after, " (", 2) == 0)) {
            return true;
        }
    }
    return false;
}

/* It is the first line that starts with the name of one who has just died. */
void q2_news_read_obituary(q2_players *players, const char *text)
{
    const q2_host *host = players->host;
    const int victim = named(host, text, starts_with);
    if (victim == TAI_NO_SLOT || players->slots[victim].mourned ||
        (q2_player(host, victim)->flags & Q2_SVF_DEADMONSTER) == 0) {
        return;
    }
    players->slots[victim].mourned = true;
    const int killer = named(host, text + strlen(q2_slot_info(host, victim)->name), blames);
    if (q2_slot_info(host, victim)->team != TAI_TEAM_NONE) {
        const bool plays = q2_slot_info(host, killer)->team != TAI_TEAM_NONE;
        (void)tai_shooter_report_kill(host->shooter, victim, plays ? killer : TAI_NO_SLOT);
    }
}

void q2_news_read_text(q2_news *news, int to, q2_print_level level, const char *text)
{
    q2_host *host = news->players->host;
    q2_command *command = &host->command;
    q2_text first;
    text += strspn(text, "\n");
    (void)snprintf(first, sizeof first, "%.*s", (int)strcspn(text, "\n"), text);
    if (to != TAI_NO_SLOT && to == command->acting && command->reply[0] == '\0') {
        memcpy(command->reply, first, sizeof first);
    }
    if (command->number == news->last_command && strcmp(first, news->last_line) == 0) {
        return;
    }
    news->last_command = command->number;
    memcpy(news->last_line, first, sizeof first);

    const int slot = named(host, first, starts_with);
    const q2_line line = {.text = first,
                          .named = slot,
                          .rest = first + strlen(q2_slot_info(host, slot)->name),
                          .acting = level != Q2_PRINT_CHAT ? command->acting : TAI_NO_SLOT};
    q2_votes_read_line(news->votes, &line);
    const int leaver = q2_line_subject(&line, host->profile.mod.says_left);
    if (leaver != TAI_NO_SLOT) {
        q2_players_forget_skin(news->players, leaver);
    }
}

/* Messages and sounds */

enum { ITEM_CHANNEL = 3, CHANNEL_MASK = 7, SILENCED = 128 };

static const float SHOT_RANGE = 700.0F;
static const float SOUND_RANGE = 400.0F;

/* The others mark a player or an item that appears or leaves. */
static bool is_shot(int flash)
{
    enum { LOGIN = 9, RESPAWN = 11, ITEM_RESPAWN = 15 };
    return flash >= 0 && flash != ITEM_RESPAWN && (flash < LOGIN || flash > RESPAWN);
}

void q2_news_read_multicast(const q2_news *news, const q2_outbox *message)
{
    const q2_host *host = news->players->host;
    if (!q2_outbox_holds(message, Q2_SVC_MUZZLE_FLASH, 3)) {
        return;
    }
    const int number = message->parts[1].whole;
    const int flash = message->parts[2].whole;
    if (number >= 1 && number <= host->slot_count && news->players->slots[number - 1].alive &&
        is_shot(flash & ~SILENCED)) {
        (void)tai_shooter_report_shot(host->shooter, number - 1, flash & SILENCED ? 0 : SHOT_RANGE);
    }
}

void q2_news_read_unicast(const q2_news *news, int slot, const q2_outbox *message)
{
    const q2_host *host = news->players->host;
    q2_slot *own = &news->players->slots[slot];
    if (q2_outbox_holds(message, Q2_SVC_LAYOUT, 2)) {
        q2_menu_close(&own->menu); /* the game's takes its place */
    }
    if (own->occupant != Q2_BOT) {
        return;
    }
    q2_inventory_read(&own->bot.inventory, host, message);
    /* Some games tell each player of the skins apart, since a human may choose what others wear. */
    if (q2_outbox_holds(message, Q2_SVC_CONFIGSTRING, 3) &&
        message->parts[1].kind == Q2_PART_SHORT && message->parts[2].kind == Q2_PART_STRING) {
        q2_players_note_string(news->players, message->parts[1].whole, message->parts[2].text);
    }
}

void q2_news_note_sound(const q2_news *news, int slot, int channel)
{
    const q2_host *host = news->players->host;
    (void)tai_shooter_report_noise(host->shooter, slot, SOUND_RANGE);
    if ((channel & CHANNEL_MASK) == ITEM_CHANNEL && q2_players_has_bot(news->players, slot)) {
        q2_inventory_note_pickup(&news->players->slots[slot].bot.inventory, host, slot);
    }
}

void q2_news_note_footsteps(const q2_news *news)
{
    const q2_host *host = news->players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const int event = q2_player(host, slot)->state.event;
        if (news->players->slots[slot].alive && event >= Q2_EV_FOOTSTEP) {
            (void)tai_shooter_report_noise(host->shooter, slot, SOUND_RANGE);
        }
    }
}
