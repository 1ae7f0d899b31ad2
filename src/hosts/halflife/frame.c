#include "hosts/halflife/frame.h"

#include "hosts/halflife/controller.h"
#include "hosts/halflife/facts.h"
#include "hosts/halflife/level.h"
#include "hosts/halflife/slots.h"
#include "hosts/halflife/teams.h"
#include "shooter/survey.h"

enum {
    SETTLING_STEPS = 500 / HL_STEP_MS, /* items drop to the floor, and settings are read */
    SURVEY_EFFORT = 300                /* what a frame can spare */
};

static const float STEP_S = HL_STEP_MS / 1000.0F;
static const float LONGEST_FRAME_S = 0.25F;

static void step(hl_host *host)
{
    if (++host->level.steps == SETTLING_STEPS) {
        hl_level_begin(host);
    }
    if (host->level.begun) {
        hl_slots_update(host);
        hl_teams_keep_room(host);
        hl_facts_report(host);
        plugin_step(host->plugin, HL_STEP_MS, hl_slots_free(host));
        hl_controller_play(host);
    }
}

/* The time left over is carried, so bots run as fast at any frame rate. */
static void play(hl_host *host)
{
    hl_level *level = &host->level;
    hl_globals *globals = host->server.globals;
    const float time = globals->time;
    const float frame_time = globals->frame_time;
    const float elapsed_s = fminf(fmaxf(time - level->last_time, 0.0F), LONGEST_FRAME_S);
    level->last_time = time;
    level->due_s += elapsed_s;
    const int count = (int)(level->due_s / STEP_S);
    level->due_s -= (float)count * STEP_S;
    hl_slots_notice_clients(host);
    /* The next client may be a frame behind, so room is made without waiting for a step. */
    if (count == 0 && hl_slots_bot_must_go(host)) {
        plugin_step(host->plugin, 0, hl_slots_free(host));
    }
    /* The survey keeps to the frames between steps, if there are enough of those. */
    if (level->begun && (count == 0 || elapsed_s > STEP_S / 2)) {
        plugin_survey(host->plugin, level->navigation.shared, SURVEY_EFFORT);
    }
    for (int i = 0; i < count && host->playing; i++) {
        step(host);
    }
    /* A player's move sets the clock to that player's own. */
    globals->time = time;
    globals->frame_time = frame_time;
}

/* A run with an end is an experiment, and reports what happened. */
static void play_measured(hl_host *host)
{
    const bool busy =
        host->level.due_s + host->server.globals->time - host->level.last_time >= STEP_S ||
        (host->level.begun && !nav3d_progress_of(host->level.navigation.shared).complete);
    const uint64_t start_us = busy ? tally_clock_us() : 0;
    play(host);
    tally_frame(&host->tally, busy ? tally_clock_us() - start_us : 0);
    if ((double)hl_now_ms(host) >= 1000.0 * (double)host->quit->value) {
        tally_print(&host->tally, host->plugin);
        host->server.engine.queue_command("quit\n");
        host->playing = false;
    }
}

void hl_frame_run(hl_host *host)
{
    host->radio.caller = 0;
    if (host->playing && host->server.edicts != NULL) {
        (hl_is_measuring(host) ? play_measured : play)(host);
    }
}
