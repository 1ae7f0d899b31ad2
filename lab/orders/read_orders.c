/* Prints what the bots make of lines of team chat. Usage: read_orders < LINES
 *
 * An input line is MODE, a tab and the chat line. A further tab and any text, such as what was
 * meant, is passed through. Lines that start with # are skipped. MODE is a mode of the arena, or
 * "bomb, defusing" for the side that guards the sites.
 *
 * Each line is said by Ana, in a fresh match on the map "lanes". Her bots are Ilse, who follows
 * her, and Vesna, Odo and Marit. Bob and Bruno are enemies. The output repeats the input, and adds
 * these columns: "order", "heard" for a question or a callout, or "talk"; the meaning; the reply;
 * and the orders that the bots are then under. */
#include "base/embedded.h"
#include "hosts/arena/match.h"
#include "teamai/orders.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 2048, SETTLING_TICKS = 40, TEAM_SIZE = 5 };

static const char ROSTER[] = "[bot Ilse]\norders = follow\n[bot Vesna]\n[bot Odo]\n[bot Marit]\n";

/* NULL if there is none of that name. */
static const arena_mode *mode_of(const char *text)
{
    for (size_t i = 0; i < arena_mode_count; i++) {
        if (tai_text_starts_with(text, arena_modes[i]->name)) {
            return arena_modes[i];
        }
    }
    return NULL;
}

static void print_orders(const tai_world *world, tai_player_id ana)
{
    tai_player_info info = {.size = sizeof info};
    tai_team_info team = {.size = sizeof team};
    tai_player_get(world, ana, &info);
    tai_team_get(world, info.team, &team);
    tai_squad_info squad = {.size = sizeof squad, .next = team.first_squad};
    while (tai_squad_get(world, squad.next, &squad) == TAI_OK) {
        info.next_member = squad.first_member;
        while (tai_player_get(world, info.next_member, &info) == TAI_OK) {
            if (info.order[0] != '\0') {
                printf("[%s %s]", info.name, info.order);
            }
        }
    }
}

static void print_outcome(arena_match *match, tai_player_id ana, const char *line)
{
    tai_world *world = match->bridge.world;
    char meaning[TAI_TEXT_SIZE];
    const bool order = tai_player_interpret(world, ana, line, meaning) == TAI_OK;
    const char *other = meaning[0] != '\0' ? "heard" : "talk";
    printf("\t%s\t%s\t", order ? "order" : other, meaning);
    tai_player_say(world, ana, line);
    for (tai_event event = {.size = sizeof event}; tai_world_next_event(world, &event);) {
        printf("%s", event.kind == TAI_EVENT_REPLY ? event.text : "");
    }
    printf("\t");
    print_orders(world, ana);
    printf("\n");
}

static tai_status try_line(const arena_map *map, const tai_roster *roster, char *row,
                           tai_error *error)
{
    char *line = strchr(row, '\t');
    arena_match_def def = {.map = map, .mode = mode_of(row), .guests = 3, .seconds = 60, .seed = 1};
    if (!line || !def.mode) {
        return tai_fail(error, TAI_ERR_INPUT, "expected a mode, a tab and a line: %s", row);
    }
    printf("%s", row);
    *line++ = '\0';
    line[strcspn(line, "\t")] = '\0';
    const tai_team team = strstr(row, "defus") ? TAI_TEAM_BLUE : TAI_TEAM_RED;
    def.sides[team] = (arena_side){roster, TEAM_SIZE};
    def.sides[arena_opponent(team)] = (arena_side){NULL, 1};
    arena_match *match = NULL;
    const tai_status status = arena_match_create(&def, &match, error);
    if (status == TAI_OK) {
        const int ana = arena_bridge_add_human(&match->bridge, "Ana", team);
        arena_bridge_add_human(&match->bridge, "Bob", arena_opponent(team));
        arena_bridge_add_human(&match->bridge, "Bruno", arena_opponent(team));
        for (int tick = 0; tick < SETTLING_TICKS; tick++) {
            arena_match_tick(match);
        }
        print_outcome(match, match->bridge.players[ana].id, line);
    }
    arena_match_destroy(match);
    return status;
}

int main(void)
{
    const embedded_file *file = embedded_find(arena_builtin_maps, "lanes");
    arena_map map = {0};
    tai_roster *roster = NULL;
    tai_error error = {0};
    tai_status status =
        arena_map_parse(&map, &(arena_text){file->name, file->text, file->length}, &error);
    if (status == TAI_OK) {
        status = tai_roster_parse(ROSTER, strlen(ROSTER), "roster", NULL, &roster, &error);
    }
    for (char row[LINE_SIZE]; status == TAI_OK && fgets(row, sizeof row, stdin);) {
        row[strcspn(row, "\r\n")] = '\0';
        if (row[0] != '#' && row[0] != '\0') {
            status = try_line(&map, roster, row, &error);
        }
    }
    if (status != TAI_OK) {
        (void)fprintf(stderr, "read_orders: %s\n", error.message);
    }
    tai_roster_destroy(roster);
    arena_map_free(&map);
    return status != TAI_OK;
}
