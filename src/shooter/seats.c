/* Which player is in which of the game's slots. */
#include "shooter/safe_text.h"
#include "shooter/state.h"

#include <stdio.h>
#include <string.h>

const plugin_seat *plugin_seat_at(const plugin *self, int seat)
{
    return &self->seats[seat];
}

int plugin_seat_of(const plugin *self, tai_player_id id)
{
    for (int seat = 0; seat < self->seat_count && id.bits != 0; seat++) {
        if (self->seats[seat].id.bits == id.bits) {
            return seat;
        }
    }
    return -1;
}

void plugin_seat_player(plugin *self, int seat, const char *name, tai_team team)
{
    plugin_seat *taken = &self->seats[seat];
    if (taken->id.bits == 0) {
        char safe[TAI_NAME_SIZE];
        safe_text_copy(safe, sizeof safe, name);
        const tai_player_def def = {.size = sizeof def, .team = team, .name = safe};
        (void)tai_player_add(self->world, &def, &taken->id, NULL);
    } else {
        plugin_balance_note_move(self, taken, team);
        (void)tai_player_set_team(self->world, taken->id, team);
    }
    taken->team = team;
    if (name != taken->name) {
        (void)snprintf(taken->name, sizeof taken->name, "%s", name);
    }
}

void plugin_vacate(plugin *self, int seat)
{
    (void)tai_player_remove(self->world, self->seats[seat].id);
    self->seats[seat] = (plugin_seat){.team = TAI_TEAM_NONE};
}

static bool is_shown(const plugin *self, const char *name)
{
    for (int seat = 0; seat < self->seat_count; seat++) {
        if (strcmp(self->seats[seat].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Names that differ only past the game's limit end in a digit instead. None ends in a space, which
 * nobody could type. */
static void tell_apart(const plugin *self, char *name)
{
    char *last = name + strlen(name) - 1;
    while (*last == ' ') {
        *last-- = '\0';
    }
    for (char digit = '2'; digit <= '9' && is_shown(self, name); digit++) {
        *last = digit;
    }
}

bool plugin_embody(plugin *self, tai_player_id id)
{
    const tai_player_info bot = plugin_player(self, id);
    const size_t tag = strlen(PLUGIN_BOT_TAG);
    plugin_seat made = {.id = id, .is_bot = true, .team = bot.team, .name = PLUGIN_BOT_TAG};
    safe_text_copy(made.name + tag, self->game.name_size - tag, bot.name);
    tell_apart(self, made.name);

    const int seat = self->game.add_bot(self->game.user, bot.team, made.name);
    if (seat >= 0) {
        plugin_vacate(self, seat);
        self->seats[seat] = made;
        self->free_seats--;
        return true;
    }
    plugin_balance_note_refusal(self, made.name);
    (void)tai_player_remove(self->world, id);
    return false;
}

void plugin_dismiss(plugin *self, int seat)
{
    self->game.remove_bot(self->game.user, seat);
    plugin_vacate(self, seat);
    self->free_seats++;
}
