#include "bot/index.h"

#include <criterion/criterion.h>

enum { COUNT = 200 };

static tai_vec3 random_point(tai_random *random)
{
    /* Whole numbers, so that many points share an x or lie exactly at the reach. */
    const float x = (float)tai_random_below(random, 40);
    const float y = (float)tai_random_below(random, 40);
    return tai_vec(x, y, (float)tai_random_below(random, 4));
}

Test(index, finds_what_a_look_at_every_point_would)
{
    tai_random random = {1};
    tai_vec3 points[COUNT];
    tai_index_entry entries[COUNT];
    for (int count = 1; count <= COUNT; count++) {
        points[count - 1] = random_point(&random);
        entries[count - 1] = (tai_index_entry){points[count - 1], .slot = count - 1};
        tai_index_insert(entries, count - 1);

        const tai_index all = {entries, entries + count};
        const tai_vec3 centre = random_point(&random);
        const float reach = (float)(count % 12);
        bool found[COUNT] = {false};
        tai_nearby nearby = tai_index_near(all, centre, reach);
        for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
            found[slot] = true;
        }
        const int nearest = tai_index_nearest(all, centre, 0);
        cr_assert(count == 1 ? nearest == -1 : nearest > 0);
        for (int slot = 0; slot < count; slot++) {
            cr_assert_eq(found[slot], tai_within(points[slot], centre, reach));
            cr_assert(slot == 0 ||
                      tai_distance(points[nearest], centre) <= tai_distance(points[slot], centre));
        }
    }
}
