#include "hosts/halflife/host.h"

#include "hosts/halflife/slots.h"

#include <limits.h>
#include <stdio.h>
#include <strings.h>

enum { CHAT_GAP_MS = 1100 }; /* the SDK drops a player's second line within a second */

hl_host hl_the_host;

static void print(void *user, const char *line)
{
    const hl_engine *engine = &((const hl_host *)user)->server.engine;
    char text[2 * TAI_MESSAGE_SIZE + 1];
    (void)snprintf(text, sizeof text, "%s\n", line);
    engine->print(text);
}

static int add_bot(void *user, tai_team team, const char *name)
{
    return hl_slots_add_bot(user, team, name);
}

static void remove_bot(void *user, int seat)
{
    hl_slots_remove_bot(user, seat);
}

static void say(void *user, int seat, const char *line)
{
    if (!hl_radio_answer(user, seat)) {
        hl_command_say(user, seat, line);
    }
}

bool hl_host_create(hl_host *host)
{
    char folder[PATH_MAX] = "";
    host->server.engine.game_folder(folder);
    const plugin_game game = {.name = "Half-Life",
                              .user = host,
                              .print = print,
                              .add_bot = add_bot,
                              .remove_bot = remove_bot,
                              .say = say,
                              .name_size = HL_NAME_SIZE,
                              .command = "teamai",
                              .chat_gap_ms = CHAT_GAP_MS};
    host->moving_slot = HL_NO_SLOT;
    host->plugin = plugin_create(&game, folder);
    if (host->plugin == NULL) {
        print(host, "teamai: out of memory");
        return false;
    }
    host->playing = hl_profile_load(&host->profile, folder, &host->trouble) == TAI_OK;
    if (!host->playing) {
        plugin_note(host->plugin, "%s; no bots until it is fixed and the server restarted",
                    host->trouble.message);
    }
    return true;
}

static void report_profile(const hl_host *host)
{
    plugin_note(host->plugin, "the profile is %s", host->profile.source.text);
    for (tai_team team = TAI_TEAM_RED; (int)team < host->level.team_count; team++) {
        plugin_note(host->plugin, "  %s is the game's \"%s\"", tai_team_colour(team),
                    host->level.team_names[team].text);
    }
}

static void run_command(void)
{
    hl_host *host = &hl_the_host;
    if (!host->level.begun) {
        plugin_note(host->plugin, "bots are not playing on any map%s%s",
                    host->trouble.status != TAI_OK ? ": " : "", host->trouble.message);
        return;
    }
    const char *line = host->server.engine.args();
    plugin_command(host->plugin, line != NULL ? line : "");
    if (strcasecmp(host->server.engine.argv(1), "status") == 0) {
        report_profile(host);
    }
}

/* Metamod registers a copy. */
static const hl_cvar *add_cvar(const hl_engine *engine, hl_cvar *variable)
{
    engine->cvar_register(variable);
    return engine->cvar(variable->name);
}

void hl_host_register(hl_host *host)
{
    static hl_cvar quit = {.name = "teamai_quit", .string = "0"};
    static hl_cvar trace = {.name = "teamai_trace", .string = "0"};
    host->quit = add_cvar(&host->server.engine, &quit);
    host->trace = add_cvar(&host->server.engine, &trace);
    host->server.engine.add_command("teamai", run_command);
}

void hl_host_destroy(hl_host *host)
{
    nav3d_destroy(host->level.navigation.shared);
    plugin_destroy(host->plugin);
    host->level.navigation.shared = NULL;
    host->plugin = NULL;
    host->playing = host->level.begun = false;
}
