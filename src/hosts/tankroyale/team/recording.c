#include "hosts/tankroyale/team/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct lock_path {
    char text[sizeof(struct sockaddr_un) + sizeof ".lock"];
} lock_path;

typedef struct tank_score {
    int id, points;
} tank_score;

static lock_path lock_path_of(const tank_recording_link *recording_link)
{
    lock_path path;
    (void)snprintf(path.text, sizeof path.text, "%s.lock", recording_link->address.sun_path);
    return path;
}

tai_status tank_recording_link_open(tank_recording_link *recording_link, const char *team,
                                    tai_error *error)
{
    *recording_link =
        (tank_recording_link){.socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0), .lock = -1};
    return recording_link->socket < 0
               ? tai_fail(error, TAI_ERR_SYSTEM, "no socket: %s", strerror(errno))
               : tank_control_socket_address(team, "record", &recording_link->address, error);
}

void tank_recording_link_close(tank_recording_link *recording_link)
{
    if (recording_link->lock >= 0) {
        (void)unlink(recording_link->address.sun_path);
        (void)unlink(lock_path_of(recording_link).text);
        (void)close(recording_link->lock);
    }
    (void)close(recording_link->socket);
    tank_command_close(&recording_link->command);
}

void tank_recording_link_send(const tank_recording_link *recording_link,
                              const tank_situation *situation)
{
    (void)sendto(recording_link->socket, situation, sizeof *situation, 0,
                 (const struct sockaddr *)&recording_link->address, sizeof recording_link->address);
}

void tank_recording_link_send_score(const tank_recording_link *recording_link, int id, int points)
{
    const tank_score score = {id, points};
    (void)sendto(recording_link->socket, &score, sizeof score, 0,
                 (const struct sockaddr *)&recording_link->address, sizeof recording_link->address);
}

bool tank_recording_link_claim(tank_recording_link *recording_link)
{
    const int lock = open(lock_path_of(recording_link).text, O_CREAT | O_RDWR, 0600);
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        (void)close(lock);
        return false;
    }
    recording_link->lock = lock;
    (void)unlink(recording_link->address.sun_path);
    return bind(recording_link->socket, (const struct sockaddr *)&recording_link->address,
                sizeof recording_link->address) == 0;
}

static void record_score(const tank_recording_link *recording_link)
{
    int total = 0;
    for (int id = 1; id < TANK_IDS; id++) {
        total += recording_link->points[id];
    }
    tank_command_record_score(&recording_link->command, total);
}

/* Each battle is a map of the recording. */
static void record_turn(tank_recording_link *recording_link, const tank_situation *situation,
                        const tai_roster *roster, record_file *recording)
{
    tank_command *command = &recording_link->command;
    const bool fresh =
        !command->world || situation->round < command->round ||
        (situation->round == command->round && situation->turn < command->turn - TANK_HISTORY) ||
        memcmp(situation->setup.foreign, command->setup.foreign, sizeof command->setup.foreign) !=
            0;
    if (fresh && tank_command_open(command, &situation->setup, roster, recording, NULL) != TAI_OK) {
        return;
    }
    if (fresh && situation->round == 1) {
        memset(recording_link->points, 0, sizeof recording_link->points);
    }
    if (fresh) {
        record_score(recording_link);
    }
    tank_orders orders;
    tank_command_step(command, situation, &orders);
}

bool tank_recording_link_record(tank_recording_link *recording_link, const tai_roster *roster,
                                record_file *recording, int wait_ms)
{
    union {
        tank_situation situation;
        tank_score score;
    } news;
    if (poll(&(struct pollfd){.fd = recording_link->socket, .events = POLLIN}, 1, wait_ms) <= 0) {
        return false;
    }
    const ssize_t size = recv(recording_link->socket, &news, sizeof news, 0);
    if (size == (ssize_t)sizeof news.situation) {
        record_turn(recording_link, &news.situation, roster, recording);
    } else if (size == (ssize_t)sizeof news.score && (unsigned)news.score.id < TANK_IDS) {
        recording_link->points[news.score.id] = news.score.points;
        record_score(recording_link);
    }
    return size > 0;
}
