#include "hosts/quake2/frame.h"

#include "hosts/quake2/controller.h"
#include "hosts/quake2/facts.h"
#include "hosts/quake2/news.h"
#include "hosts/quake2/path_beams.h"
#include "hosts/quake2/slots.h"
#include "shooter/survey.h"

enum {
    /* The engine runs these as it loads a map, and items drop to the floor in them. */
    SETTLING_FRAMES = 2,
    TOP_SPEED = 10000
};

static void play_bots(q2_host *host)
{
    if (host->level.frames == SETTLING_FRAMES) {
        q2_items_find(host);
        q2_flags_find(host);
    }
    plugin_survey(host->plugin, q2_navigation_shared(host->level.navigation), Q2_SURVEY_EFFORT);
    q2_slots_update(host);
    q2_facts_report(host);
    plugin_step(host->plugin, Q2_FRAME_MS, q2_slots_free(host));
    q2_controller_play(host);
    if (host->cvars.paths->value != 0.0F) {
        q2_path_beams_draw(host);
    }
}

/* A run with an end is an experiment, and reports what happened. */
static void play_measured(q2_host *host)
{
    const uint64_t start_us = tally_clock_us();
    play_bots(host);
    tally_frame(&host->tally, tally_clock_us() - start_us);
    if ((double)q2_now_ms(host) >= 1000.0 * (double)host->cvars.quit->value) {
        tally_print(&host->tally, host->plugin);
        host->engine.queue_command("quit\n");
        host->level.ending = true;
    }
}

static void run_once(q2_host *host)
{
    if (host->level.frames >= SETTLING_FRAMES && host->level.navigation != NULL) {
        (host->cvars.quit->value > 0.0F ? play_measured : play_bots)(host);
    }
    host->next->run_frame();
    host->level.frames++;
    q2_news_footsteps(host);
}

/* As the engine does between frames. */
static void clear_events(const q2_host *host)
{
    for (int number = 0; number < host->game->edict_count; number++) {
        q2_edict_at(host->game, number)->state.event = 0;
    }
}

/* A network client could not follow extra frames. */
static int frames_to_run(const q2_host *host)
{
    const float speed = host->cvars.speed->value;
    const bool watched = q2_slots_count(host, Q2_HUMAN) + q2_slots_count(host, Q2_LOADING) > 0;
    if (!(speed > 1.0F) || watched || host->level.frames < SETTLING_FRAMES) {
        return 1;
    }
    return (int)fminf(speed, TOP_SPEED);
}

void q2_frame_run(q2_host *host)
{
    const int count = frames_to_run(host);
    host->level.ending = false;
    run_once(host);
    for (int frame = 1; frame < count && !host->level.ending; frame++) {
        clear_events(host);
        run_once(host);
    }
}
