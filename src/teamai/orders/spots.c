#include "teamai/orders/spots.h"

#include "base/hash.h"
#include "base/ini.h"
#include "base/text.h"
#include "teamai/orders/words.h"
#include "teamai/roster/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t key_of(const char *map)
{
    return tai_hash_add(TAI_HASH_START, map, strlen(map));
}

static bool share_a_name(const tai_spot *a, const tai_spot *b)
{
    return a->map == b->map && strcmp(a->place.text, b->place.text) == 0;
}

static void remove_at(tai_spots *spots, int index)
{
    spots->count--;
    memmove(spots->list + index, spots->list + index + 1,
            (size_t)(spots->count - index) * sizeof *spots->list);
}

void tai_spots_name(tai_spots *spots, const char *map, tai_team team, const tai_place_name *place)
{
    const tai_spot spot = {key_of(map), team, *place};
    for (int i = spots->count - 1; i >= 0; i--) {
        if (share_a_name(&spots->list[i], &spot) && spots->list[i].team == team) {
            remove_at(spots, i);
        }
    }
    spots->count += spots->count < TAI_MAX_SPOTS;
    memmove(spots->list + 1, spots->list, (size_t)(spots->count - 1) * sizeof spot);
    spots->list[0] = spot;
}

const tai_place_name *tai_spots_next(const tai_spots *spots, const char *map, tai_team team,
                                     int *cursor)
{
    while (*cursor < 2 * spots->count) {
        const bool own_turn = *cursor < spots->count;
        const tai_spot *spot = &spots->list[(*cursor)++ % spots->count];
        if ((spot->team == team) == own_turn && spot->map == key_of(map)) {
            return &spot->place;
        }
    }
    return NULL;
}

/* Writing */

enum { LONGEST_LINE = sizeof "place  =\n" + TAI_NAME_SIZE + 3 * sizeof " -1000000000.00" };

_Static_assert((TAI_MAX_SPOTS + 1) * LONGEST_LINE < TAI_SPOTS_TEXT_SIZE, "every spot fits");

/* By hand, since printf's decimal point is the host's locale's. */
static void append_coordinate(char line[LONGEST_LINE], float value)
{
    const long long hundredths = llround(100.0 * (double)tai_clamp(value, -1e9F, 1e9F));
    tai_text_append(line, LONGEST_LINE, " %s%lld", hundredths < 0 ? "-" : "",
                    llabs(hundredths) / 100);
    if (hundredths % 100 != 0) {
        tai_text_append(line, LONGEST_LINE, ".%02lld", llabs(hundredths) % 100);
    }
}

static bool is_superseded(const tai_spots *spots, const tai_spot *spot)
{
    bool found = false;
    for (const tai_spot *newer = spots->list; newer < spot; newer++) {
        found |= share_a_name(newer, spot);
    }
    return found;
}

/* The oldest comes first, as it would in a file that is added to. */
size_t tai_spots_write(const tai_spots *spots, const char *map, char text[TAI_SPOTS_TEXT_SIZE])
{
    size_t length = 0;
    text[0] = '\0';
    for (int i = spots->count - 1; i >= 0; i--) {
        const tai_spot *spot = &spots->list[i];
        char line[LONGEST_LINE] = "";
        if (spot->map != key_of(map) || is_superseded(spots, spot)) {
            continue;
        }
        tai_text_append(line, sizeof line, "place %s =", spot->place.text);
        append_coordinate(line, spot->place.position.x);
        append_coordinate(line, spot->place.position.y);
        append_coordinate(line, spot->place.position.z);
        length += (size_t)snprintf(text + length, TAI_SPOTS_TEXT_SIZE - length, "%s\n", line);
    }
    return length;
}

/* Reading */

typedef struct reader {
    tai_ini ini;
    tai_spots *spots;
    const char *map;
} reader;

static void skip_heading(void *user, const char *heading)
{
    (void)user;
    (void)heading;
}

/* The name is spelt as if it had been said, so it holds nothing that a file or a console minds. */
static void read_setting(void *user, const char *key, const char *value)
{
    reader *read = user;
    tai_words words;
    tai_place_name place = {0};
    if (tai_words_split(&words, key) && words.count > 1 &&
        strcmp(words.list[0].text, "place") == 0 && tai_position_read(value, &place.position)) {
        tai_words_join(&words, 1, place.text, sizeof place.text);
        tai_spots_name(read->spots, read->map, TAI_TEAM_NONE, &place);
    } else {
        tai_fail(&read->ini.problem, TAI_ERR_INPUT, "use place NAME = X Y Z");
    }
}

/* Each line is read by itself, so that one mistake costs no other name. */
tai_status tai_spots_read(tai_spots *spots, const char *map, const char *text, size_t length,
                          tai_error *error)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        if (spots->list[i].map == key_of(map)) {
            remove_at(spots, i);
        }
    }
    tai_status status = TAI_OK;
    for (size_t start = 0, line = 1; start < length; line++) {
        size_t end = start;
        while (end < length && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        reader read = {
            {.on_heading = skip_heading, .on_setting = read_setting, .user = &read}, spots, map};
        if (tai_ini_read(&read.ini, text + start, end - start) != TAI_OK && status == TAI_OK) {
            status = tai_fail(error, TAI_ERR_INPUT, "line %zu is left out: %s", line,
                              read.ini.problem.message);
        }
        start = end + 1 + (end + 1 < length && text[end] == '\r' && text[end + 1] == '\n');
    }
    return status;
}
