#include "base/chance.h"
#include "base/geometry.h"
#include "base/id.h"
#include "base/memory.h"
#include "base/text.h"
#include "teamai/types.h"

#include <criterion/criterion.h>

Test(geometry, sine_and_cosine_agree_with_libm)
{
    for (int degrees = -180; degrees <= 180; degrees++) {
        const float angle = (float)degrees * TAI_DEGREE;
        cr_assert_float_eq(tai_sine(angle), sinf(angle), 0.001, "%d degrees", degrees);
        cr_assert_float_eq(tai_cosine(angle), cosf(angle), 0.001, "%d degrees", degrees);
    }
}

Test(geometry, a_turn_is_limited_and_never_overshoots)
{
    const tai_vec3 east = tai_vec(1, 0, 0);
    const tai_vec3 north = tai_vec(0, 1, 0);
    const tai_vec3 up = tai_vec(0, 0, 1);
    cr_expect_float_eq(tai_turn_toward(east, north, up, 30 * TAI_DEGREE).y, 0.5, 0.001);
    cr_expect_eq(tai_turn_toward(east, north, up, 100 * TAI_DEGREE).y, 1);
    cr_expect_float_eq(tai_turn_toward(east, tai_vec(-1, 0, 0), up, 30 * TAI_DEGREE).z, 0.5, 0.001);
}

Test(geometry, degenerate_vectors_stay_numbers)
{
    cr_expect_eq(tai_length(tai_direction(tai_vec(1, 2, 3), tai_vec(1, 2, 3))), 0);
    cr_expect(tai_is_finite(tai_vec(1e9F, -1e9F, 0)));
    cr_expect_not(tai_is_finite(tai_vec(0, NAN, 0)));
    cr_expect_not(tai_is_finite(tai_vec(0, 0, 1e30F)));
}

Test(random, is_splitmix64)
{
    tai_random random = {0};
    cr_expect_eq(tai_random_bits(&random), UINT64_C(0xE220A8397B1DCDAF));
    cr_expect_eq(tai_random_bits(&random), UINT64_C(0x6E789E6AA1B965F4));
}

Test(random, a_weighted_pick_follows_its_weights)
{
    tai_random random = {1};
    int picks[4] = {0};
    for (int round = 0; round < 6000; round++) {
        float total = 0;
        int pick = 0;
        for (int weight = 0; weight < 4; weight++) {
            pick = tai_random_displaces(&random, (float)weight, &total) ? weight : pick;
        }
        picks[pick]++;
    }
    for (int weight = 0; weight < 4; weight++) {
        cr_expect_float_eq(picks[weight], 1000 * weight, weight > 0 ? 150 : 0);
    }
}

Test(id, keeps_its_slot_and_differs_from_all_before_it_until_the_slot_runs_out)
{
    const tai_id_mask mask = tai_id_mask_for(TAI_MAX_SLOTS);
    cr_expect_eq(tai_id_slot(mask, 0), -1);
    uint32_t id = 0;
    int count = 0;
    for (bool sound = true; sound && !tai_id_is_last(mask, id); count++) {
        const uint32_t next = tai_id_after(mask, id, TAI_MAX_SLOTS - 1);
        sound = next > id && tai_id_slot(mask, next) == TAI_MAX_SLOTS - 1;
        id = next;
    }
    cr_expect_eq(count, 1 << 16);
    cr_expect_eq(tai_id_mask_for(63).bits, 63);
    cr_expect_eq(tai_id_mask_for(64).bits, 127);
}

Test(text, bytes_that_are_not_utf8_are_replaced)
{
    char text[12];
    tai_text_copy(text, sizeof text, "Jos\xE9 \xC2\x9B!");
    cr_expect_str_eq(text, "Jos\uFFFD  !");
    tai_text_copy(text, sizeof text, "\xED\xA0\x80\xC0");
    cr_expect_str_eq(text, "\uFFFD\uFFFD\uFFFD");
}

Test(text, is_cut_between_characters_and_loses_control_codes)
{
    char text[5];
    tai_text_copy(text, sizeof text, "ab€");
    cr_expect_str_eq(text, "ab");
    tai_text_copy(text, sizeof text, "a\n\x7F");
    cr_expect_str_eq(text, "a  ");
    tai_text_append(text, sizeof text, "%s", "é");
    cr_expect_str_eq(text, "a  ");
    tai_text_append(text, sizeof text, "%d", 42);
    cr_expect_str_eq(text, "a  4");
}

Test(text, case_is_folded_in_latin_greek_and_cyrillic)
{
    cr_expect(tai_text_equal("ÉLODIE Łuk ΩΜ ЁЖ", "élodie łUK ωμ ёж"));
    cr_expect(tai_text_starts_with("Élodie", "éL"));
    cr_expect_not(tai_text_starts_with("Élodie", "el"));
    cr_expect_not(tai_text_starts_with("Od", "Odo"));
    cr_expect_not(tai_text_equal("Odo", "Od"));
}

Test(error, carries_its_status_and_may_be_null)
{
    tai_error error;
    cr_expect_eq(tai_fail(&error, TAI_ERR_FULL, "%d seats", 3), TAI_ERR_FULL);
    cr_expect_eq(error.status, TAI_ERR_FULL);
    cr_expect_str_eq(error.message, "3 seats");
    cr_expect_eq(tai_fail(NULL, TAI_ERR_INPUT, "unheard"), TAI_ERR_INPUT);
    cr_expect_str_eq(tai_status_text((tai_status)99), "unknown status");
}

Test(error, input_that_it_quotes_cannot_break_the_line_or_steer_a_terminal)
{
    tai_error error;
    tai_fail(&error, TAI_ERR_INPUT, "no key \"%s\"", "é\n\x1B[2J\x7F");
    cr_expect_str_eq(error.message, "no key \"é??[2J?\"");
}

static void *note_size(void *user, void *block, size_t size)
{
    (void)block;
    *(size_t *)user = size;
    return NULL;
}

Test(memory, a_size_that_would_overflow_never_reaches_the_hosts_allocator)
{
    size_t asked = 0;
    const tai_allocator allocator = {.resize = note_size, .user = &asked};
    cr_expect_null(tai_allocate(&allocator, SIZE_MAX / 8 + 2, 8));
    cr_expect_eq(asked, 0);
    cr_expect_null(tai_allocate(&allocator, 3, 8));
    cr_expect_eq(asked, 24);
}
