#include "hosts/tankroyale/team/crew.h"

#include <string.h>

enum {
    SILENT_TURNS = 2, /* one late message is no reason to take over */
    ORDERS_LAST_TURNS = 8,
    OLDEST_NEWS_TURNS = 4
};

tai_status tank_crew_start_battle(tank_crew *crew, const tank_setup *setup,
                                  const tai_roster *roster, uint64_t seed, tai_error *error)
{
    crew->situation = (tank_situation){.setup = *setup};
    crew->told_edition = 0;
    memset(crew->unread, 0, sizeof crew->unread);
    tank_setup commanded = *setup;
    for (int rank = 0; rank < setup->team_size && crew->teamwork != TANK_COMMANDED; rank++) {
        commanded.foreign[rank] = setup->team[rank] != setup->me;
    }
    const tai_status status = tank_command_open(&crew->command, &commanded, roster, NULL, error);
    if (status == TAI_OK) {
        tank_craft_start_battle(&crew->craft, seed,
                                tank_command_info(&crew->command, setup->me).skill,
                                tank_command_allows(&crew->command, "tricks"));
    }
    return status;
}

void tank_crew_end(tank_crew *crew)
{
    tank_command_close(&crew->command);
}

void tank_crew_receive(tank_crew *crew, int sender, const char *text, size_t length)
{
    const tank_setup *setup = &crew->situation.setup;
    const int rank = tank_rank(setup, sender);
    tank_message message;
    if (crew->teamwork != TANK_ALONE && rank >= 0 && sender != setup->me &&
        tank_message_read(text, length, &message) && message.news.self.id == sender) {
        crew->inbox[rank] = message;
        crew->unread[rank] = true;
    }
}

/* Lists the news. True if a teammate's standing orders are out of date. */
static bool read_inbox(tank_crew *crew, const tank_news *own, const tank_news **heard, int *count)
{
    tank_standing *standing = &crew->situation.standing;
    bool outdated = false;
    for (int rank = crew->situation.setup.team_size - 1; rank >= 0; rank--) {
        const tank_message *message = &crew->inbox[rank];
        const int age = own->turn - message->news.turn;
        if (crew->unread[rank] && message->news.round == own->round && age > 0 &&
            age <= OLDEST_NEWS_TURNS) {
            heard[(*count)++] = &message->news;
            if (message->leads) {
                crew->leader = message->news.self.id;
                crew->orders = message->orders;
                crew->ordered_at = own->turn;
            }
            if (message->tells_standing && message->standing.edition > standing->edition) {
                *standing = message->standing;
            }
            outdated |= message->standing.edition < standing->edition;
        }
        crew->unread[rank] = false;
    }
    return outdated;
}

/* A tank with no energy cannot send. */
static bool should_lead(const tank_crew *crew, const tank_senses *senses)
{
    const tank_tracker *tracker = &crew->craft.tracker;
    for (const int *id = tracker->setup.team; *id != tracker->setup.me; id++) {
        const tank_track *track = &tracker->tracks[*id];
        if (track->killer == 0 &&
            tracker->turn - track->heard_at < SILENT_TURNS + (track->heard_at == 0)) {
            return false;
        }
    }
    return senses->news.self.energy > 0.0F;
}

static void describe(tank_situation *situation, const tank_tracker *tracker)
{
    situation->turn = tracker->turn;
    situation->enemies_left = tracker->enemies_left;
    for (int id = 1; id < TANK_IDS; id++) {
        const tank_track *track = &tracker->tracks[id];
        tank_report *report = &situation->tanks[id];
        *report =
            (tank_report){.present = track->present, .lost = track->lost, .killer = track->killer};
        if (track->present) {
            report->body = tank_latest(tracker, id)->body;
            report->body.at = tank_predict_position(tracker, id, tracker->turn);
            report->energy = tank_latest(tracker, id)->energy;
        }
    }
}

static void exchange_orders(tank_crew *crew, const tank_senses *senses, const tank_orders *own,
                            bool outdated)
{
    tank_message message = {.news = senses->news,
                            .leads = crew->teamwork == TANK_COMMANDED && should_lead(crew, senses),
                            .orders = *own,
                            .standing = crew->situation.standing};
    if (message.leads) {
        crew->leader = senses->news.self.id;
        crew->orders = message.orders;
        crew->ordered_at = senses->news.turn;
    } else if (tank_crew_leads(crew) || senses->news.turn - crew->ordered_at > ORDERS_LAST_TURNS) {
        crew->leader = 0;
        crew->orders = (tank_orders){0};
    }
    message.tells_standing = outdated || crew->told_edition != message.standing.edition;
    crew->told_edition = message.standing.edition;
    tank_message_write(&message, crew->outbox);
}

tank_controls tank_crew_turn(tank_crew *crew, const tank_senses *senses)
{
    const tank_setup *setup = &crew->situation.setup;
    if (senses->news.round != crew->situation.round) {
        crew->situation.round = senses->news.round;
        crew->leader = crew->ordered_at = 0;
        crew->orders = (tank_orders){0};
        tank_craft_start_round(&crew->craft, setup);
    }
    const tank_news *heard[TANK_TEAM_SIZE];
    int count = 0;
    const bool outdated = read_inbox(crew, &senses->news, heard, &count);
    tank_craft_observe(&crew->craft, senses, heard, count);
    tank_orders own;
    describe(&crew->situation, &crew->craft.tracker);
    tank_command_step(&crew->command, &crew->situation, &own);
    if (crew->teamwork != TANK_ALONE) {
        exchange_orders(crew, senses, &own, outdated);
    }
    const int rank = tank_rank(setup, setup->me);
    const tank_duty given = crew->orders.duties[rank];
    const bool stale = given.task == TAI_TASK_NONE ||
                       (given.target != 0 && !tank_is_enemy(&crew->craft.tracker, given.target));
    return tank_craft_act(&crew->craft, senses, stale ? own.duties[rank] : given);
}

tai_status tank_crew_hear(tank_crew *crew, const char *line, char reply[TAI_TEXT_SIZE])
{
    return tank_command_hear(&crew->command, line, &crew->situation.standing, reply);
}
