/* Order lines. The input's first lines name two objectives, two people and four bots. The others
 * are said in turn by each person and by the admin, while the game goes on. */
#include "teamai/orders.h"
#include "fuzz/support/skirmish.h"
#include "fuzz/support/target.h"

enum { PEOPLE = 2, BOTS = 4, MOST_LINES = 24 };

static bool say(tai_world *world, const tai_player_id *people, int turn, const char *line)
{
    char reply[TAI_TEXT_SIZE] = "";
    const int speaker = turn % (PEOPLE + 1);
    tai_player_interpret(world, people[0], line, reply);
    fuzz_expect_line(reply);
    const tai_status status = speaker < PEOPLE ? tai_player_say(world, people[speaker], line)
                                               : tai_team_order(world, TAI_TEAM_RED, line, reply);
    MUST(status == TAI_OK || status == TAI_ERR_NOT_AN_ORDER || status == TAI_ERR_REFUSED);
    fuzz_expect_line(reply);
    return status == TAI_OK;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    char *rest = text;
    const char *first = fuzz_next_line(&rest);
    const char *second = fuzz_next_line(&rest);
    tai_world *world = skirmish_open(NULL, first[0] == 'r' ? "ctf" : "dom", first, second);
    tai_player_id players[PEOPLE + BOTS] = {0};
    for (int i = 0; i < PEOPLE + BOTS; i++) {
        const tai_player_def def = {.size = sizeof def,
                                    .team = TAI_TEAM_RED,
                                    .is_bot = i >= PEOPLE,
                                    .name = fuzz_next_line(&rest)};
        MUST(tai_player_add(world, &def, &players[i], NULL) == TAI_OK || def.name == NULL);
    }
    bool obeyed = false;
    for (int turn = 0; turn < MOST_LINES && rest != NULL; turn++) {
        skirmish_play(world, 1);
        obeyed |= say(world, players, turn, fuzz_next_line(&rest));
    }
    skirmish_play(world, 1);
    tai_world_destroy(world);
    free(text);
    return obeyed;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text("red flag\nblue flag\nAna\nBen\nVesna\nVega\nIron Jo\nAll\n"
                   "follow me\nVesna, hold here!\nall attack blue flag\nves and iron defend\n"
                   "attackers cover me\nstatus\nhelp\ndefenders roam\nall dismiss\nstay");
    fuzz_seed_text(
        "red flag\nblue flag\nAna\nBen\nVesna\nRush\nMid\nOdo\n"
        "2 def rest push mid on my go\ngo!\nefc top\ncall this the mill\npatrol mill\n"
        "Odo dont attack\nwho has the flag?\ni defend\nVesan dance\nyes\nfall back\n"
        "alle au\xC3\x9F"
        "er Odo verteidigen\n2 coming there\nget health\nplant a\ndrop me a gun\nmid clear");
    fuzz_seed_text("Point 1\nthe \"mill\"\n%s%n\n\x1B[2J\n[x] \xC3\x9C"
                   "ber\nhold\n<b>\na;quit\n"
                   "attack 1\ndefend the mill\nhold hold\n<b> freelance\nVe status?\n"
                   "we should not attack yet\neveryone defend our point 1 please");
}
