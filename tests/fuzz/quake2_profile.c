/* Mod profiles. With one that is accepted, bots and one person play, and the game prints of votes.
 */
#include "fuzz/support/target.h"
#include "hosts/quake2/double/engine.h"
#include "hosts/quake2/proxy.h"

#include <string.h>

static const char *const LINES[] = {"Anna is ready!\n", "Anna started a vote: map x\n",
                                    "You have voted on map \"x\"\n", "Anna left team Red\n"};

static void play(const char *profile)
{
    engine_open();
    engine_set("double_ctf", "1");
    engine_write_file("teamai/roster.ini", "[team]\nsize = 2");
    engine_write_file("teamai/profile.ini", profile);
    MUST(engine_map());
    if (engine_connect(0, "\\name\\Anna\\skin\\male/ctf_r")) {
        engine_begin(0);
        engine_client_says(0, "team red");
        engine_run(6);
        q2_host *host = &q2_the_proxy->host;
        for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
            host->command.acting = 0;
            host->imports.print_console("%s", LINES[i]);
            host->command.acting = TAI_NO_SLOT;
            engine_run(2);
        }
    }
    engine_close();
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    /* Most inputs are refused, and this finds that out quickly. */
    static q2_profile profile;
    memset(&profile, 0, sizeof profile);
    char *text = fuzz_text(bytes, size);
    tai_error error;
    const bool accepted =
        fuzz_accepted(q2_profile_parse(&profile, text, size, "fuzz", &error), &error);
    if (accepted) {
        play(text);
    }
    free(text);
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("src/hosts/quake2/profiles/[!s]*.ini");
}
