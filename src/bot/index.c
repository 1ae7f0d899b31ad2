#include "bot/index.h"

static bool goes_before(const tai_index_entry *a, const tai_index_entry *b)
{
    return a->group != b->group ? a->group < b->group : a->position.x < b->position.x;
}

void tai_index_insert(tai_index_entry *entries, int count)
{
    const tai_index_entry entry = entries[count];
    for (; count > 0 && goes_before(&entry, &entries[count - 1]); count--) {
        entries[count] = entries[count - 1];
    }
    entries[count] = entry;
}

static const tai_index_entry *first_from(tai_index group, float x)
{
    while (group.first < group.end) {
        const tai_index_entry *middle = group.first + (group.end - group.first) / 2;
        if (middle->position.x < x) {
            group.first = middle + 1;
        } else {
            group.end = middle;
        }
    }
    return group.first;
}

tai_nearby tai_index_near(tai_index group, tai_vec3 centre, float reach)
{
    return (tai_nearby){{first_from(group, centre.x - reach), group.end}, centre, reach};
}

typedef struct contest {
    tai_vec3 centre;
    int except, winner;
    float best_squared;
} contest;

/* False once no entry farther along can win. */
static bool enter(contest *so_far, const tai_index_entry *entry)
{
    const float along = entry->position.x - so_far->centre.x;
    const float squared = tai_distance_squared(entry->position, so_far->centre);
    if (squared < so_far->best_squared && entry->slot != so_far->except) {
        so_far->best_squared = squared;
        so_far->winner = entry->slot;
    }
    return along * along < so_far->best_squared;
}

int tai_index_nearest(tai_index group, tai_vec3 centre, int except)
{
    contest so_far = {centre, except, -1, INFINITY};
    const tai_index_entry *right = first_from(group, centre.x);
    const tai_index_entry *left = right;
    while (left > group.first || right < group.end) {
        if (right < group.end) {
            right = enter(&so_far, right) ? right + 1 : group.end;
        }
        if (left > group.first) {
            left = enter(&so_far, left - 1) ? left - 1 : group.first;
        }
    }
    return so_far.winner;
}
