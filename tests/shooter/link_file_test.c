#include "shooter/link_file.h"
#include "shooter/yard.h"

#include <string.h>

TestSuite(link_file, .fini = yard_close);

static tai_link_file file;
static tai_error error;

static tai_status read_text(const char *text)
{
    return tai_link_file_read(&file, text, strlen(text), &error);
}

Test(link_file, a_line_means_the_same_however_it_is_typed)
{
    static const char *const texts[] = {
        "jump = 1 2.5 -3 to 40 50 60", "\xEF\xBB\xBF[Links]\r\n\r\nJUMP: 1 2.5 -3 TO 40 50 60\r\n",
        "  jump=(1, 2.5, -3) to (40, 50, 60) ; the gap", "jump = \"1\t2.5\t-3\t40\t50\t60\"\r",
        "jump = 1\302\2402.5 -3 to 40 50 60"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_assert_eq(read_text(texts[i]), TAI_OK, "%zu: %s", i, error.message);
        cr_assert_eq(file.count, 1);
        cr_expect(file.list[0].kind == TAI_NAV3D_LINK && file.list[0].needs_jump);
        cr_expect_eq(tai_distance(file.list[0].from, tai_vec(1, 2.5F, -3)), 0);
        cr_expect_eq(tai_distance(file.list[0].to, tai_vec(40, 50, 60)), 0);
    }
}

Test(link_file, a_mistake_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"forbid = 1 2 3\nhop = 1 2 3", "line 2: unknown key \"hop\""},
        {"walk = 1 2 3", "line 1: walk takes \"X Y Z to X Y Z\""},
        {"forbid = 1 2 nan", "line 1: forbid takes"},
        {"forbid = 1,5 2,5 3,5", "line 1: forbid takes"},
        {"forbid = 1 2 3 to", "line 1: forbid takes"},
        {"[team]", "line 1: unknown section"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_expect_eq(read_text(cases[i][0]), TAI_ERR_INPUT, "%s", cases[i][0]);
        cr_expect_not_null(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}

static size_t load_links(void *user, const char *name, void *bytes, size_t capacity)
{
    static const char text[] = "\r\nleap = 0 0 0\rforbid = 0 300 0";
    (void)user;
    (void)name;
    if (capacity >= sizeof text - 1) {
        memcpy(bytes, text, sizeof text - 1);
    }
    return sizeof text - 1;
}

Test(link_file, the_admin_hears_of_a_bad_line_and_of_one_that_fits_nothing)
{
    yard_prepare();
    yard.def.game_surveys = false;
    yard.def.repeatable = true;
    yard.def.load_links = load_links;
    yard_open("tdm");
    yard_step();
    cr_expect_not_null(strstr(yard.output, "line 2: unknown key \"leap\""), "%s", yard.output);
    cr_expect_not_null(strstr(yard.output, "1 of 2 corrections read"), "%s", yard.output);
    cr_expect_not_null(strstr(yard.output, "at 0 300 0 does nothing"), "%s", yard.output);
}
