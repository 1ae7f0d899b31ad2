/* The entry points of metered.so: the OpenArena host, with a scripted human, and with a tally of
 * any run that has `teamai_quit` set. It adds two results to those of tally.h:
 *
 *   - "cpu" is the time taken by our part of each frame, by the game's own bots, and by the rest of
 *     the game. It leaves out the first frames, in which a seeded run surveys the map.
 *   - With `teamai_reflexes` set, the results of reflexes.h. `teamai_fire_delay` then slows our
 *     bots by that many milliseconds, which is the one way in which the meter changes play. */
#include "lab/openarena/human.h"
#include "lab/openarena/reflexes.h"
#include "lab/shooter/tally.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

void oa_host_attach(oa_engine_call *engine);
intptr_t oa_host_serve(int request, int first, int second, int third);

enum { UNTIMED_MS = 5000 };

static struct {
    oa_game_call *game; /* the real one */
    oa_human human;
    tally counts;
    oa_reflexes reflexes;
    int deaths[OA_MAX_SLOTS];
    int played_ms, elapsed_ms;
    bool playing; /* in this frame */
    uint64_t since_ns, our_ns, stock_ns, game_ns;
} meter;

static void lap(uint64_t *total_ns)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    const uint64_t now_ns = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    if (total_ns != NULL && meter.played_ms > UNTIMED_MS) {
        *total_ns += now_ns - meter.since_ns;
    }
    meter.since_ns = now_ns;
}

/* Deaths */

/* The entity that announces a death, and where it holds the victim, the killer and the cause. */
enum { OBITUARY = 73, VICTIM = 6, KILLER = 7, CAUSE = 4 };

/* The causes from the first to the last are the map's doing, or the `kill` command of a player who
 * is trapped. The exception is a teleporter's, if someone came out of it. */
enum { FIRST_HAZARD = 14, TELEFRAG = 18, LAST_HAZARD = 22 };

static void count_death(const oa_host *host, int slot, const oa_entity *obituary)
{
    const tai_team team = tai_shooter_player_in(host->shooter, slot)->team;
    const int killer = obituary->unused_2[KILLER];
    const int cause = obituary->unused_3[CAUSE];
    const tai_team killers = tai_shooter_player_in(host->shooter, killer)->team;
    team_tally *victims = &meter.counts.teams[team];
    victims->deaths++;
    if (killer != slot && killers != TAI_TEAM_NONE) {
        meter.counts.teams[killers].kills[team]++;
    }
    if (cause >= FIRST_HAZARD && cause <= LAST_HAZARD &&
        (cause != TELEFRAG || killers == TAI_TEAM_NONE)) {
        victims->hazard_deaths++;
    } else if (killer == slot) {
        victims->suicides++;
    }
}

static void count_player(const oa_host *host, int slot, tai_team team)
{
    const oa_player *player = oa_player_at(&host->engine, slot);
    meter.counts.teams[team].player_ms += (uint64_t)meter.elapsed_ms;
    if (host->slots[slot].is_ours && player->stats[OA_HEALTH] > 0) {
        tally_bot(&meter.counts, host->shooter, slot, (uint32_t)meter.elapsed_ms);
    }
    const bool died = player->records[OA_DEATHS] == meter.deaths[slot] + 1;
    meter.deaths[slot] = player->records[OA_DEATHS];
    for (int i = 0; i < host->engine.entity_count && died; i++) {
        const oa_entity *entity = oa_entity_at(&host->engine, i);
        if (entity->kind == OBITUARY && entity->unused_2[VICTIM] == slot) {
            count_death(host, slot, entity);
        }
    }
}

/* Frames */

/* Stands where the host expects the real game. */
static intptr_t serve_game(int request, int first, int second, int third, ...)
{
    const oa_host *host = &oa_the_host;
    if (request != OA_FRAME || !meter.playing) {
        return meter.game(request, first, second, third);
    }
    lap(&meter.our_ns);
    tally_end_frame(&meter.counts);
    const int delay_ms = (int)oa_variable_number(&host->engine, "teamai_fire_delay");
    if (delay_ms > 0) {
        oa_reflexes_slow(&meter.reflexes, host, delay_ms);
    }
    lap(NULL);
    meter.game(request, first, second, third);
    lap(&meter.game_ns);
    return 0;
}

static void print_results(const oa_host *host)
{
    tally_print(&meter.counts, host->plugin, host->shooter);
    oa_reflexes_print(&meter.reflexes, host);
    tai_plugin_print(host->plugin,
                     "result cpu timed_ms=%d our_us=%" PRIu64 " stock_us=%" PRIu64
                     " game_us=%" PRIu64,
                     meter.played_ms - UNTIMED_MS, meter.our_ns / 1000, meter.stock_ns / 1000,
                     meter.game_ns / 1000);
}

static void run_frame(int time_ms)
{
    const oa_host *host = &oa_the_host;
    meter.playing = host->frames_to_load == 0 && host->is_playable;
    meter.elapsed_ms = time_ms - host->time_ms;
    if (host->frames_to_load == 0) {
        oa_human_frame(&meter.human, &host->engine, time_ms);
    }
    if (!meter.playing) {
        oa_host_serve(OA_FRAME, time_ms, 0, 0);
        return;
    }
    meter.played_ms += meter.elapsed_ms;
    tally_begin_frame(&meter.counts);
    lap(NULL);
    oa_host_serve(OA_FRAME, time_ms, 0, 0);
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = tai_shooter_player_in(host->shooter, slot)->team;
        if (team != TAI_TEAM_NONE) {
            count_player(host, slot, team);
        }
    }
    if (oa_variable_number(&host->engine, "teamai_reflexes") != 0) {
        oa_reflexes_measure(&meter.reflexes, host, meter.elapsed_ms);
    }
    if (!host->is_playable) { /* the run has ended */
        print_results(host);
    }
}

void dllEntry(oa_engine_call *engine)
{
    oa_host_attach(engine);
}

intptr_t vmMain(int request, int first, int second, int third)
{
    oa_host *host = &oa_the_host;
    const bool is_human = meter.human.present && first == meter.human.slot;
    switch (request) {
    case OA_START:
        oa_host_serve(request, first, second, third);
        meter.game = host->game;
        host->game = serve_game;
        tally_new_map(&meter.counts);
        return 0;
    case OA_CONNECT: /* the engine takes the human for a bot */
        return oa_host_serve(request, first, second, third && !is_human);
    case OA_DISCONNECT:
        meter.human.present &= !is_human;
        break;
    case OA_FRAME:
        run_frame(first);
        return 0;
    case OA_STOCK_BOTS_FRAME:
        lap(NULL);
        oa_host_serve(request, first, second, third);
        lap(&meter.stock_ns);
        return 0;
    case OA_CONSOLE_COMMAND:
        if (strcmp(oa_words(&host->engine, 0, 1).text, "human") == 0) {
            oa_human_command(&meter.human, &host->engine);
            return true;
        }
        break;
    default:
        break;
    }
    return oa_host_serve(request, first, second, third);
}
