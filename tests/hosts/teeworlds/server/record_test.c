#include "fixture.h"
#include "harness/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

TestSuite(recording, .fini = close_rig);

Test(recording, spans_a_map_change_and_agrees_with_the_servers_log)
{
    open_rig("ctf1", NULL);
    char path[] = "/tmp/teamai-recording-XXXXXX";
    cr_assert_eq(close(mkstemp(path)), 0);
    tw_host_def def = {.seed = 1, .sides = {{.fill = 3}, {.fill = 2}}};
    cr_assert_eq(record_file_open(&(record_file_def){.path = path, .host = "Teeworlds"},
                                  &def.recording, &rig.error),
                 TAI_OK);
    tw_puppet *human = add_puppet("<b>Ana", TW_RED);
    cr_assert(tw_rig_add_host(&rig, &def) != NULL && tw_rig_settle(&rig));
    play_seconds(5);
    cr_assert_geq(tw_trial_order(&rig, human, "status"), 0);
    tw_puppet_command(human, "sv_gametype lts; sv_map dm1");
    play_seconds(10);
    cr_assert(play_until_logged("kill killer.*weapon=[0-5]", 60));
    play_seconds(1);
    cr_assert(record_file_close(def.recording));
    const int kills = logged("kill killer.*weapon=[0-5]");

    const command_result *result =
        run_shell("mv %s a && teamai replay a && jq -sc 'def of(t): map(select(.type == t)); ["
                  "(of(\"map\") | map(.name, .mode)), (of(\"tiles\") | length), "
                  "(of(\"chat\") | any(.text == \"status\")), "
                  "(of(\"player\") | any(.name == \"<b>Ana\" and (.bot | not))), "
                  "(of(\"kill\") | map(select(.killer != .player and .killer != 0)) | length"
                  " | . > 0 and . <= %d)]' a",
                  path, kills);
    cr_expect_str_eq(result->err, "teamai: wrote a.html: open it in a browser\n");
    cr_expect_str_eq(result->out, "[[\"ctf1\",\"ctf\",\"dm1\",\"lts\"],2,true,true,true]\n");
}
