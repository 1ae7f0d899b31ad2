/* teamai league: plays every roster against every other, and prints the standings.
 * teamai league merge: joins its shards. */
#include "cli/commands.h"

#include "cli/ab/report.h"
#include "cli/ab/request.h"
#include "cli/league/ratings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IN_CROSS_TABLE = 12 };

typedef struct standing {
    int contender;
    const char *name;
    ab_estimate rating;
    double share;                          /* over all its matches */
    double game_score, game_score_against; /* in a mean match; 0 if the game keeps none */
    int worst;                             /* the contender against which its share is least */
} standing;

typedef struct standings {
    const ab_record *record;
    int count;
    standing rows[AB_MAX_CONTENDERS]; /* the best first */
} standings;

static ab_tally tally_of(const ab_record *record, ab_pairing pairing)
{
    const ab_match *matches = ab_matches_of(record, pairing);
    ab_tally tally = {0};
    for (int match = 0; match < record->pairing_matches; match += 2) {
        ab_tally_add(&tally, &matches[match]);
    }
    return tally;
}

static ab_estimate share_against(const ab_record *record, int contender, int opponent)
{
    const bool is_a = contender < opponent;
    const ab_tally tally = tally_of(record, is_a ? (ab_pairing){{contender, opponent}}
                                                 : (ab_pairing){{opponent, contender}});
    const ab_estimate a = ab_tally_share(&tally);
    return is_a ? a : (ab_estimate){1 - a.mean, 1 - a.high, 1 - a.low};
}

static void add_game_score(const ab_record *record, int opponent, standing *row)
{
    const bool is_a = row->contender < opponent;
    const ab_tally tally = tally_of(record, is_a ? (ab_pairing){{row->contender, opponent}}
                                                 : (ab_pairing){{opponent, row->contender}});
    const double matches = record->pairing_matches * (record->contender_count - 1);
    row->game_score += tally.totals[is_a ? AB_A : AB_B].game_score / matches;
    row->game_score_against += tally.totals[is_a ? AB_B : AB_A].game_score / matches;
}

static bool has_game_score(const standing *row)
{
    return row->game_score + row->game_score_against > 0;
}

static standing standing_of(const ab_record *record, int contender, ab_estimate rating)
{
    standing row = {
        .contender = contender, .name = ab_contender_name(record, contender), .rating = rating};
    double least = HUGE_VAL;
    for (int opponent = 0; opponent < record->contender_count; opponent++) {
        if (opponent != contender) {
            const double share = share_against(record, contender, opponent).mean;
            row.share += share / (record->contender_count - 1);
            row.worst = share < least ? opponent : row.worst;
            least = fmin(least, share);
            add_game_score(record, opponent, &row);
        }
    }
    return row;
}

static int by_rating(const void *left, const void *right)
{
    const standing *a = left;
    const standing *b = right;
    const int order = (a->rating.mean < b->rating.mean) - (a->rating.mean > b->rating.mean);
    return order != 0 ? order : a->contender - b->contender;
}

/* JSON */

static void add_standing(cJSON *list, const ab_record *record, const standing *row)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "roster", row->name);
    ab_estimate_add_to_json(json, "rating", "rating_interval", row->rating);
    cJSON_AddNumberToObject(json, "share", row->share);
    if (has_game_score(row)) {
        cJSON_AddNumberToObject(json, "game_score", row->game_score);
    }
    cJSON *worst = cJSON_AddObjectToObject(json, "worst");
    cJSON_AddStringToObject(worst, "opponent", ab_contender_name(record, row->worst));
    ab_estimate_add_to_json(worst, "share", "share_interval",
                            share_against(record, row->contender, row->worst));
    cJSON_AddItemToArray(list, json);
}

static void add_pairing(cJSON *list, const ab_record *record, ab_pairing pairing)
{
    const char *const names[AB_SIDES] = {ab_contender_name(record, pairing.contenders[AB_A]),
                                         ab_contender_name(record, pairing.contenders[AB_B])};
    const ab_tally tally = tally_of(record, pairing);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "rosters", cJSON_CreateStringArray(names, AB_SIDES));
    cJSON_AddBoolToObject(json, "alike", ab_played_alike(record, pairing));
    ab_tally_add_to_json(json, &tally);
    cJSON_AddItemToArray(list, json);
}

static cJSON *to_json(const standings *table)
{
    const ab_record *record = table->record;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "setup", cJSON_Duplicate(record->setup, true));
    cJSON *rows = cJSON_AddArrayToObject(json, "standings");
    for (int i = 0; i < table->count; i++) {
        add_standing(rows, record, &table->rows[i]);
    }
    cJSON *pairings = cJSON_AddArrayToObject(json, "pairings");
    for (int match = 0; match < record->match_count; match += record->pairing_matches) {
        add_pairing(pairings, record, ab_pairing_of(record, match));
    }
    return json;
}

/* The tables */

static void print_standing(const ab_record *record, const standing *row, int rank, int width)
{
    const ab_estimate worst = share_against(record, row->contender, row->worst);
    cli_print("%2d %-*s", rank, width, row->name);
    printf(" %+6ld", lround(row->rating.mean));
    if (isfinite(row->rating.low)) {
        printf(" %+5ld to %+5ld", lround(row->rating.low), lround(row->rating.high));
    } else {
        printf(" %14s", "unknown");
    }
    printf(" %6.1f%%  %5.1f%% (%4.1f to %5.1f) against ", 100 * row->share, 100 * worst.mean,
           100 * worst.low, 100 * worst.high);
    cli_print("%s", ab_contender_name(record, row->worst));
    putchar('\n');
}

static void print_cross_table(const standings *table, int width)
{
    printf("\nEach row's share against each column:\n%*s", 3 + width, "");
    for (int column = 0; column < table->count; column++) {
        printf(" %4d", column + 1);
    }
    putchar('\n');
    for (int row = 0; row < table->count; row++) {
        cli_print("%2d %-*s", row + 1, width, table->rows[row].name);
        for (int column = 0; column < table->count; column++) {
            if (column == row) {
                printf(" %4s", "-");
            } else {
                const ab_estimate share = share_against(table->record, table->rows[row].contender,
                                                        table->rows[column].contender);
                printf(" %3.0f%%", 100 * share.mean);
            }
        }
        putchar('\n');
    }
}

static void print_game_scores(const standings *table, int width)
{
    puts("\nThe game's own score in a match, for and against:");
    for (const standing *row = table->rows; row < table->rows + table->count; row++) {
        cli_print("%2d %-*s", (int)(row - table->rows) + 1, width, row->name);
        printf(" %8.0f %8.0f\n", row->game_score, row->game_score_against);
    }
}

static void print_account(const standings *table)
{
    const ab_record *record = table->record;
    int width = (int)strlen("roster");
    for (int i = 0; i < table->count; i++) {
        const int length = (int)strlen(table->rows[i].name);
        width = length > width ? length : width;
    }
    cli_print("%d rosters, %d matches of %s (%s) between each two; a draw counts half",
              table->count, record->pairing_matches, ab_setup_text(record, "mode"),
              ab_setup_text(record, "host"));
    if (ab_setup_text(record, "all")[0] != '\0') {
        putchar('\n');
        cli_print("All have %s", ab_setup_text(record, "all"));
    }
    printf("\n\n   %-*s %6s %14s %7s  %s\n", width, "roster", "rating", "95% interval", "share",
           "worst share (95% interval)");
    for (int i = 0; i < table->count; i++) {
        print_standing(record, &table->rows[i], i + 1, width);
    }
    if (has_game_score(&table->rows[0])) {
        print_game_scores(table, width);
    }
    if (table->count <= MOST_IN_CROSS_TABLE) {
        print_cross_table(table, width);
    } else {
        puts("(--json has the result between each two.)");
    }
    if (!isfinite(table->rows[0].rating.low)) {
        printf("A rating's interval needs at least %d matches.\n", 2 * LEAGUE_LEAST_PAIRS);
    }
}

/* Once for each roster that repeats an earlier one. */
static void warn_of_twins(const ab_record *record)
{
    for (int b = 1; b < record->contender_count; b++) {
        int a = 0;
        while (a < b && !ab_played_alike(record, (ab_pairing){{a, b}})) {
            a++;
        }
        if (a < b) {
            cli_note(
                "warning: %s and %s played exactly alike, so the ratings count one style twice",
                ab_contender_name(record, a), ab_contender_name(record, b));
        }
    }
}

static cli_exit report(const ab_record *record, bool as_json)
{
    ab_estimate ratings[AB_MAX_CONTENDERS];
    if (!league_rate(record, ratings)) {
        cli_note("out of memory for the ratings");
        return CLI_FAILED;
    }
    standings table = {.record = record, .count = record->contender_count};
    for (int i = 0; i < table.count; i++) {
        table.rows[i] = standing_of(record, i, ratings[i]);
    }
    qsort(table.rows, (size_t)table.count, sizeof *table.rows, by_rating);
    warn_of_twins(record);
    if (as_json) {
        return cli_print_json(to_json(&table));
    }
    print_account(&table);
    return CLI_OK;
}

cli_exit cli_league(cli_call *call)
{
    return ab_request_play(call, AB_LEAGUE, report);
}

cli_exit cli_league_merge(cli_call *call)
{
    return ab_request_merge(call, AB_LEAGUE, report);
}
