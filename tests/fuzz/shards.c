/* The shards of teamai ab and teamai league. A complete league is also rated. */
#include "cli/ab/shards.h"
#include "cli/league/ratings.h"
#include "fuzz/support/target.h"

static bool merge(ab_kind kind)
{
    ab_record record = {0};
    tai_error error;
    const bool accepted = fuzz_accepted(ab_shards_read(&record, kind, "shards", &error), &error) &&
                          fuzz_accepted(ab_shards_check_complete(&record, &error), &error);
    if (accepted) {
        ab_estimate ratings[AB_MAX_CONTENDERS];
        MUST(league_rate(&record, ratings));
        for (int i = 0; i < record.contender_count; i++) {
            MUST(isfinite(ratings[i].mean) && ab_contender_name(&record, i) != NULL);
        }
    }
    ab_record_free(&record);
    return accepted;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    fuzz_write("shards", bytes, size);
    return merge(AB_COMPARISON) || merge(AB_LEAGUE);
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("tests/cli/ab/format1.json");
    fuzz_seed_files("tests/cli/league/format1.json");
}
