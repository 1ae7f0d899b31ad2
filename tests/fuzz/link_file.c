/* An admin's corrections to a map's links. */
#include "shooter/link_file.h"

#include "fuzz/support/target.h"

#include <math.h>

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    static tai_link_file file;
    tai_error error = {0};
    const bool accepted = fuzz_accepted(
        tai_link_file_read(&file, size > 0 ? (const char *)bytes : "", size, &error), &error);
    MUST(file.count >= 0 && file.count <= TAI_MOST_CORRECTIONS);
    for (int i = 0; i < file.count; i++) {
        MUST(isfinite(tai_distance(file.list[i].from, file.list[i].to)));
    }
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text("forbid = 10 -20 24\nforbid = 0 0 0 to 90 0 0\nwalk = 1 2 3 to 4 5 6\n");
    fuzz_seed_text("\xEF\xBB\xBF[Links]\r\nJUMP: \"(1.5, 2, 3) TO (1e2, 0, -4)\" ; the gap\r");
}
