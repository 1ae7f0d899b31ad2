/* teamai order and teamai tankroyale, with desks that the test itself sits at. */
#include "harness/command.h"
#include "hosts/tankroyale/team/control_socket.h"
#include "lab/common/process.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static rig_folder scratch;
static tank_control_socket follower, leader;
static atomic_bool done;

static void open_scratch(void)
{
    cr_assert_eq(rig_folder_make(&scratch, NULL), TAI_OK);
    cr_assert_eq(setenv("TMPDIR", scratch.path, 1), 0);
}

static void close_scratch(void)
{
    rig_folder_remove(&scratch);
}

TestSuite(order, .init = open_scratch, .fini = close_scratch);

static void expect_failure(const command_result *run, int status, const char *words)
{
    cr_expect_eq(run->status, status, "%s", run->err);
    cr_expect(strstr(run->err, words) && strchr(run->err, '\n')[1] == '\0', "%s", run->err);
}

/* Echoes each line, and refuses "no". */
static void *attend(void *unused)
{
    char line[TANK_LINE_SIZE];
    while (!done) {
        if (tank_control_socket_poll(&leader, line)) {
            tank_control_socket_answer(&leader, strcmp(line, "no") == 0 ? TAI_ERR_REFUSED : TAI_OK,
                                       "Vesna", line);
        }
        (void)nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    return unused;
}

Test(order, it_says_when_no_team_is_running_or_several_are)
{
    expect_failure(run_shell("teamai order hold"), 1, "no Tank Royale team");
    pthread_t thread;
    cr_assert_eq(tank_control_socket_open(&leader, "here:1-1", NULL), TAI_OK);
    cr_assert_eq(pthread_create(&thread, NULL, attend, NULL), 0);
    cr_expect_str_eq(run_shell("teamai order all hold")->out, "<Vesna> all hold\n");
    cr_expect_str_eq(run_shell("teamai order \"$(printf '%%%%s\\033[2J\\n.')\"")->out,
                     "<Vesna> %s?[2J?.\n");
    const command_result *refused = run_shell("teamai order --json no");
    cr_expect(refused->status == 2 && strstr(refused->out, "false"), "%s", refused->out);

    cr_assert_eq(tank_control_socket_open(&follower, "here:1-2", NULL), TAI_OK);
    expect_failure(run_shell("teamai order hold"), 2, "2 teams are running");
    expect_failure(run_shell("teamai order --team 3 hold"), 1, "no team called \"3\"");
    cr_expect_str_eq(run_shell("teamai order --team 1 hold")->out, "<Vesna> hold\n");
    expect_failure(run_shell("teamai order $(seq 300)"), 2, "at most 510 bytes");
    done = true;
    cr_assert_eq(pthread_join(thread, NULL), 0);
}

Test(order, one_that_timed_out_is_not_obeyed_later)
{
    tank_answer answer;
    tai_error error;
    char line[TANK_LINE_SIZE];
    cr_assert_eq(tank_control_socket_open(&leader, "team", NULL), TAI_OK);
    cr_expect_eq(tank_send_order(NULL, "all hold", 30, &answer, &error), TAI_ERR_SYSTEM);
    cr_expect_not_null(strstr(error.message, "paused"));
    cr_expect_not(tank_control_socket_poll(&leader, line));
}

Test(order, the_socket_is_for_its_user_alone)
{
    struct stat file;
    tai_error error;
    cr_assert_eq(tank_control_socket_open(&leader, "team", NULL), TAI_OK);
    cr_assert_eq(stat(leader.address.sun_path, &file), 0);
    cr_expect_eq(file.st_mode & 0777, 0600);
    cr_assert_eq(run_shell("chmod 755 \"$TMPDIR\"/teamai-[0-9]*")->status, 0);
    cr_expect_eq(tank_control_socket_open(&follower, "team", &error), TAI_ERR_SYSTEM);
    cr_expect_not_null(strstr(error.message, "only you can enter"));
}

Test(order, a_team_has_the_rosters_size_and_leaves_nothing_behind)
{
    struct sockaddr_in silent = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof silent;
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert(bind(server, (struct sockaddr *)&silent, size) == 0 && listen(server, 16) == 0 &&
              getsockname(server, (struct sockaddr *)&silent, &size) == 0);
    const command_result *run = run_shell(
        "printf '[team]\\nsize = 3' > r.ini\n"
        "desks() { find \"$TMPDIR\" -type s; }\n"
        "teamai tankroyale --server ws://127.0.0.1:%d --roster r.ini &\n"
        "until [ $(desks | wc -l) -ge 3 ]; do sleep 0.05; done; sleep 0.2; desks | wc -l\n"
        "kill $(desks | sed 's/.*-//; s/[.].*//; q'); wait $!; echo $?; desks",
        ntohs(silent.sin_port));
    cr_expect_str_eq(run->out, "3\n0\n", "%s%s", run->out, run->err);
}

Test(order, a_team_that_cannot_start_says_why_once)
{
    rig_port reserved;
    cr_assert_eq(rig_port_reserve(&reserved, NULL), TAI_OK);
    const int port = reserved.number;
    expect_failure(run_shell("teamai tankroyale --server ws://127.0.0.1:%d", port), 1, "127.0.0.1");
    expect_failure(
        run_shell("teamai tankroyale --server ws://127.0.0.1:%d --colour '#1122334'", port), 2,
        "#1122334");
    expect_failure(run_shell("printf '[team]\\nsize = 11' > r.ini; teamai tankroyale --server "
                             "ws://127.0.0.1:%d --roster r.ini",
                             port),
                   2, "1 to 10 tanks");
}
