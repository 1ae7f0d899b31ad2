/* The install steps, as the manual prints them. The game's double stands in for a mod. */
#include "harness/command.h"

#include <criterion/criterion.h>
#include <string.h>

/* `step N` runs the Nth command of the manual that calls the script. `same` compares the mod's
 * folder with what it was at `keep`. */
static const char PRELUDE[] =
    "set -e; built=" TEAMAI_BUILT_FOLDER "; mod=" TEAMAI_GAME_DOUBLE "; proxy=" TEAMAI_OTHER_PROXY
    "\n"
    "step() {\n"
    "    line=$(grep -o '`teamai/install [^`]*' " TEAMAI_SOURCE_DIR "/docs/quake2.md |"
    "           sed -n \"$1s,^.teamai,$built,p\")\n"
    "    [ -n \"$line\" ] && eval \"$line\"\n"
    "}\n"
    "yquake2() { step 1; }; q2pro() { step 2; }; remove() { step 3; }\n"
    "keep() { cp -a ctf kept; }; same() { diff -r --no-dereference ctf kept; }\n"
    "mkdir ctf\n";

static void passes(const char *script)
{
    const command_result *result = run_shell("%s%s", PRELUDE, script);
    cr_assert_eq(result->status, 0, "%s%s", result->out, result->err);
}

static void refuses(const char *setup, const char *command, const char *cause)
{
    const command_result *result =
        run_shell("%s%s; keep; if %s; then exit 1; fi; same", PRELUDE, setup, command);
    cr_expect(result->status == 0 && strstr(result->err, cause) != NULL, "%s: %s%s", cause,
              result->out, result->err);
}

Test(quake2_install, each_step_may_run_twice_and_removal_leaves_what_was_there)
{
    passes("cp $mod ctf/game.so; keep; yquake2; yquake2\n"
           "cmp $built/game.so ctf/game.so; cmp $mod ctf/game.teamai.real.so; [ -x ctf/game.so ]\n"
           "remove; same; remove; same");
}

Test(quake2_install, q2admin_and_its_game_are_kept)
{
    passes("cp $proxy ctf/gamex86_64.so; cp $mod ctf/gamex86_64.real.so; keep; q2pro; q2pro\n"
           "cmp $proxy ctf/gamex86_64.teamai.real.so; cmp $mod ctf/gamex86_64.real.so\n"
           "$built/install --remove ctf/gamex86_64.so; same");
}

Test(quake2_install, it_is_found_behind_a_proxy_that_came_later)
{
    passes("cp $mod ctf/gamex86_64.so; q2pro\n"
           "mv ctf/gamex86_64.so ctf/gamex86_64.real.so; cp $proxy ctf/gamex86_64.so\n"
           "keep; q2pro; same; $built/install --remove ctf/gamex86_64.so\n"
           "cmp $proxy ctf/gamex86_64.so; cmp $mod ctf/gamex86_64.real.so; [ $(ls -A ctf | wc -l) "
           "= 2 ]");
}

Test(quake2_install, one_made_by_hand_is_upgraded_beside_the_running_library_and_removed)
{
    passes("cp $mod ctf/game.real.so; cp $built/game.so ctf/; echo old >>ctf/game.so\n"
           "ln ctf/game.so running; yquake2; cmp $built/game.so ctf/game.so\n"
           "tail -c 4 running | grep -qx old\n"
           "remove; cmp $mod ctf/game.so; [ $(ls -A ctf) = game.so ]");
}

Test(quake2_install, a_backup_of_it_is_not_the_installation)
{
    passes("cp $mod ctf/game.so; yquake2\n"
           "for copy in game-backup.so game.old.so; do cat ctf/game.so $proxy >ctf/$copy; done\n"
           "remove; keep; yquake2; cmp $built/game.so ctf/game.so; remove; same");
}

Test(quake2_install, a_link_is_moved_and_not_written_through)
{
    passes("cp $mod shared.so; ln -s ../shared.so ctf/game.so; keep; yquake2; yquake2\n"
           "cmp $mod shared.so; cmp $mod ctf/game.teamai.real.so; remove; same");
}

Test(quake2_install, a_refusal_names_its_cause_and_changes_nothing)
{
    refuses("cp $mod ctf/game.so", "q2pro", "ctf/gamex86_64.so is not a file");
    refuses("printf '\\177ELF\\3' >ctf/game.so", "yquake2", "word size");
    refuses("cp $mod ctf/game.so; yquake2; cp $proxy ctf/game.so", "yquake2", "is in the way");
    refuses("cp $built/game.so ctf/", "remove", "no library is there");
    refuses(":", "$built/install --purge", "Usage");
}
