#include "common/files.h"
#include "lab/common/folder.h"
#include "system/process.h"
#include "system/program.h"

#include <criterion/criterion.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char NAME[] = "Zo\xC3\xAB \xD0\x98\xD0\xB2\xD0\xB0\xD0\xBD.txt";
static const file_kind NOTE = {"note", "note"};

static rig_folder folder;
static rig_path path;

static void make_folder(void)
{
    cr_assert_eq(rig_folder_make(&folder, NULL), TAI_OK);
    path = rig_folder_path(&folder, NAME);
}

static void remove_folder(void)
{
    rig_folder_remove(&folder);
}

TestSuite(system, .init = make_folder, .fini = remove_folder);

static void put_text(FILE *file, const void *text)
{
    (void)fputs(text, file);
}

static void expect_text(const char *expected)
{
    char *text = NULL;
    size_t length = 0;
    cr_assert_eq(read_file(path.text, TAI_TEXT_SIZE, &text, &length, NULL), TAI_OK);
    cr_expect_str_eq(text, expected);
    free(text);
}

Test(system, a_file_with_any_name_is_replaced_and_keeps_its_bytes)
{
    static const char BYTES[] = "one\ntwo\r\n\x1A three";
    cr_expect(!tai_sys_exists(path.text) && errno == ENOENT);
    cr_assert_eq(write_file(path.text, put_text, "older", NULL), TAI_OK);
    cr_assert_eq(write_file(path.text, put_text, BYTES, NULL), TAI_OK);
    expect_text(BYTES);
    tai_sys_file facts;
    cr_assert(tai_sys_stat(path.text, &facts));
    cr_expect(facts.kind == TAI_SYS_REGULAR && facts.size == strlen(BYTES));
    cr_expect_lt(llabs(facts.changed_s - time(NULL)), 3600);
    cr_expect(tai_sys_fopen(path.text, "wbx") == NULL && errno == EEXIST);
    cr_expect_str_eq(tai_sys_file_name(path.text), NAME);
    cr_expect(tai_sys_is_absolute(path.text) && !tai_sys_is_absolute(NAME));
}

Test(system, a_file_is_known_by_any_path)
{
    cr_assert_eq(rig_folder_write(&folder, "in/a", "", 0, NULL), TAI_OK);
    cr_assert_eq(rig_folder_write(&folder, "in/b", "", 0, NULL), TAI_OK);
    tai_sys_file files[3];
    cr_assert(tai_sys_stat(rig_folder_path(&folder, "in/a").text, &files[0]));
    cr_assert(tai_sys_stat(rig_folder_path(&folder, "in/../in/a").text, &files[1]));
    cr_assert(tai_sys_stat(rig_folder_path(&folder, "in/b").text, &files[2]));
    cr_expect(tai_sys_same_file(&files[0], &files[1]) && !tai_sys_same_file(&files[0], &files[2]));
}

Test(system, a_claim_keeps_out_writers_and_no_readers)
{
    int first = -1;
    int second = -1;
    cr_assert_eq(own_file_claim(path.text, &NOTE, &first, NULL), TAI_OK);
    cr_assert_eq(write(first, "note\n", 5), 5);
    cr_expect_eq(own_file_claim(path.text, &NOTE, &second, NULL), TAI_ERR_REFUSED);
    expect_text("note\n");
    close(first);
    cr_assert_eq(own_file_claim(path.text, &NOTE, &second, NULL), TAI_OK);
    close(second);
}

Test(system, the_work_clock_has_steps_far_below_a_frame)
{
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < 20; i++) {
        const uint64_t start = tai_sys_work_us();
        uint64_t step = 0;
        while (step == 0) {
            step = tai_sys_work_us() - start;
        }
        least = step < least ? step : least;
    }
    cr_expect_lt(least, 100);
}

Test(system, other_encodings_become_utf8)
{
    char text[TAI_TEXT_SIZE];
    cr_expect_eq(tai_sys_to_utf8("WINDOWS-1252", "Zo\xEB\x81", 4, text), TAI_SYS_CONVERTED);
    cr_expect_str_eq(text, "Zo\xC3\xAB ");
    cr_expect_eq(tai_sys_to_utf8("ISO-8859-5", "\xB8", 1, text), TAI_SYS_CONVERTED);
    cr_expect_str_eq(text, "\xD0\x98");
    cr_expect_eq(tai_sys_to_utf8("UTF-16", "\xFE\xFF\x04\x18", 4, text), TAI_SYS_CONVERTED);
    cr_expect_str_eq(text, "\xD0\x98");
    cr_expect_eq(tai_sys_to_utf8("UTF-16", "\xFF\xFE\x18", 3, text), TAI_SYS_DAMAGED);
    cr_expect_eq(tai_sys_to_utf8("UTF-8", "a\0b", 3, text), TAI_SYS_DAMAGED);
    cr_expect_eq(tai_sys_to_utf8("RUNES", "a", 1, text), TAI_SYS_NO_CONVERTER);
}
