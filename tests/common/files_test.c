#include "common/files.h"
#include "lab/common/process.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static rig_folder folder;

static void put_text(FILE *file, const void *text)
{
    (void)fputs(text, file);
}

static void set_up(void)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK && chdir(folder.path) == 0);
    cr_assert_eq(write_file("file", put_text, "old", NULL), TAI_OK);
}

static void tear_down(void)
{
    rig_folder_remove(&folder);
}

TestSuite(write_file, .init = set_up, .fini = tear_down);

static bool file_holds(const char *expected)
{
    char *text = NULL;
    size_t length = 0;
    cr_assert_eq(read_file("file", 100, &text, &length, NULL), TAI_OK);
    const bool same = strcmp(text, expected) == 0;
    free(text);
    return same;
}

static void put_and_die(FILE *file, const void *text)
{
    put_text(file, text);
    (void)fflush(file);
    (void)raise(SIGKILL);
}

Test(write_file, a_kill_half_way_leaves_the_old_file_and_does_not_hinder_the_next_writer)
{
    const pid_t writer = fork();
    if (writer == 0) {
        write_file("file", put_and_die, "half", NULL);
    }
    int status = 0;
    cr_assert(waitpid(writer, &status, 0) == writer && WIFSIGNALED(status));
    cr_expect(file_holds("old"));
    cr_expect(write_file("file", put_text, "new", NULL) == TAI_OK && file_holds("new"));
}

static void put_while_another_writes(FILE *file, const void *text)
{
    put_text(file, text);
    (void)fflush(file);
    cr_expect(write_file("file", put_text, "the other's", NULL) == TAI_OK);
    cr_expect(file_holds("the other's"));
    put_text(file, text);
}

Test(write_file, two_writers_with_one_process_id_do_not_mix)
{
    cr_expect_eq(write_file("file", put_while_another_writes, "own", NULL), TAI_OK);
    cr_expect(file_holds("ownown"));
}

Test(write_file, follows_a_link_and_keeps_permissions)
{
    cr_assert(chmod("file", 0640) == 0 && symlink("file", "link") == 0);
    cr_expect(write_file("link", put_text, "new", NULL) == TAI_OK && file_holds("new"));
    struct stat facts;
    cr_expect(stat("file", &facts) == 0 && (facts.st_mode & 0777) == 0640);
}

Test(write_file, a_check_names_the_cause_and_changes_nothing)
{
    tai_error error;
    cr_expect_eq(write_file_check("absent/file", &error), TAI_ERR_INPUT);
    cr_expect_str_eq(error.message, "cannot write absent/file: No such file or directory");
    cr_expect(write_file_check("file", NULL) == TAI_OK && file_holds("old"));
    cr_expect(write_file_check("other", NULL) == TAI_OK && remove("file") == 0);
    cr_expect_eq(rmdir(folder.path), 0, "something was left");
}

Test(write_file, an_old_draft_is_removed_and_a_fresh_one_is_left_to_its_writer)
{
    cr_assert_eq(write_file("file.teamai-draft1", put_text, "fresh", NULL), TAI_OK);
    cr_assert_eq(write_file("file.teamai-draft2", put_text, "old", NULL), TAI_OK);
    cr_assert_eq(utime("file.teamai-draft2", &(struct utimbuf){0}), 0);
    cr_expect(write_file("file", put_text, "new", NULL) == TAI_OK && file_holds("new"));
    cr_expect(access("file.teamai-draft1", F_OK) == 0 && access("file.teamai-draft2", F_OK) != 0);
}
