#include "hosts/halflife/liblist.h"

#include <criterion/criterion.h>

Test(liblist, a_library_is_read_however_the_file_was_saved)
{
    static const char *const texts[] = {
        "game \"Half-Life\"\ngamedll \"dlls\\my hl.dll\"\ngamedll_linux \"dlls/hl.so\"\n",
        "\xEF\xBB\xBFGameDLL\t\"dlls/my hl.dll\"\r\n//gamedll \"old.dll\"\r\n",
        "gamedll old.dll // first\r\r  \"gamedll\" \"dlls/my hl.dll\" // then"};
    char value[TAI_NAME_SIZE];
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_expect(hl_liblist_value(texts[i], "gamedll", value, sizeof value));
        cr_expect_str_eq(value, "dlls/my hl.dll");
    }
    cr_expect_not(hl_liblist_value("gamedll_linux a.so\ngamedll", "gamedll", value, sizeof value));
}
