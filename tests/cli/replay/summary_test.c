/* teamai replay --summary, and so the report that the page lays out. */
#include "cli/replay/maps.h"
#include "harness/command.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <string.h>

#define FIXTURE "'" TEAMAI_SOURCE_DIR "/tests/cli/replay/version1.jsonl'"

static void expect_text(const char *text, const char *part)
{
    cr_expect_not_null(strstr(text, part), "no \"%s\" in:\n%s", part, text);
}

Test(summary, has_a_report_for_each_map_and_writes_no_page)
{
    const command_result *result = run_shell("cp " FIXTURE " a; teamai replay a --summary; ls");
    expect_text(result->out, "yard, ctf: Iron Guard beat Blue 1–0.\n\n"
                             "  kills  deaths  captures  returns  Iron Guard\n"
                             "      1       0         1        0  Vesna\n");
    expect_text(result->out, "Why Blue lost:\n  Blue had 1 player against 2. (0:10)\n");
    expect_text(result->out, "by 0 kills to 1. (0:04)\n");
    expect_text(result->out, "\ntower, assault: Iron Guard and Blue drew 0–0.\n");
    cr_expect_null(strstr(result->out, "html"));
}

Test(summary, does_not_call_a_lead_a_win_if_the_recording_is_cut_short)
{
    expect_text(run_shell("head -n 32 " FIXTURE " >a; teamai replay a --summary")->out,
                "Iron Guard led Blue 1–0 when the recording was cut short.");
}

Test(summary, refuses_a_recording_without_play)
{
    const command_result *result = run_shell("head -n 3 " FIXTURE " >a; teamai replay a --summary");
    cr_expect_eq(result->status, 2);
    expect_text(result->err, "ends before any play");
}

/* Stories that are made by hand. Ann and Abe are red, and Bob is blue. */

enum { TOLD_BYTES = 1 << 13 };

static bool tell(void *user, const story *tale, const cJSON *reports)
{
    char *told = user;
    for (int i = 0; i < tale->deeds.count; i++) {
        const deed *each = &tale->deeds.items[i];
        const char *team = each->team != TAI_TEAM_NONE ? tai_team_colour(each->team) : "-";
        (void)snprintf(told + strlen(told), TOLD_BYTES - strlen(told), "%s %s\n",
                       each->player != NOBODY ? chronicle_name(tale->past, each->player) : team,
                       each->text);
    }
    char *text = cJSON_PrintUnformatted(reports);
    (void)snprintf(told + strlen(told), TOLD_BYTES - strlen(told), "%s", text);
    cJSON_free(text);
    return true;
}

#define RECORD(type, ms, fields) "{'type':'" type "','ms':" #ms fields "}\n"
#define PLAYER(ms, id, name, team)                                                                 \
    RECORD("player", ms, ",'player':" #id ",'name':'" name "','team':'" team "'")
#define SCORE(ms, team, score) RECORD("team", ms, ",'team':'" team "','name':'','score':" #score)
#define KILL(ms, victim, killer) RECORD("kill", ms, ",'player':" #victim ",'killer':" #killer)
#define BODY(id, x) "[" #id "," #x ",0,0,0,100,0]"
#define FRAME(ms, bodies) RECORD("frame", ms, ",'bodies':[" bodies "]")
#define THING(ms, index, name, kind, team, rest)                                                   \
    RECORD("objective", ms,                                                                        \
           ",'index':" #index ",'name':'" name "','kind':'" kind "','team':'" team                 \
           "','home':[100,0,0],'radius':1," rest)
#define HOME "'state':'home'"
#define HELD(carrier) "'state':'carried','carrier':" #carrier
#define LYING(x) "'state':'dropped','at':[" #x ",0,0]"
#define FLAG(ms, state) THING(ms, 0, "blue flag", "carry", "blue", state)
#define BALL(ms, state) THING(ms, 0, "ball", "carry", "none", state)

/* Its deeds, a line each, and then its reports as JSON. */
static const char *story_in(const char *mode, const char *records)
{
    static char told[TOLD_BYTES];
    char whole[TOLD_BYTES];
    (void)snprintf(whole, sizeof whole,
                   RECORD("teamai-recording", 0, ",'host':'arena'")
                       RECORD("map", 0, ",'mode':'%s','body_radius':1") PLAYER(0, 1, "Ann", "red")
                           PLAYER(0, 2, "Abe", "red") PLAYER(0, 3, "Bob", "blue") SCORE(0, "red", 0)
                               SCORE(0, "blue", 0) "%s" RECORD("end", 0, ""),
                   mode, records);
    for (char *quote = whole; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    told[0] = '\0';
    cr_assert_eq(replay_walk_maps(whole, &(replay_listener){.map = tell, .user = told}, NULL),
                 TAI_OK);
    return told;
}

/* clang-format off */

Test(story, killing_a_teammate_is_no_kill_and_being_moved_is_no_death)
{
    const char *told = story_in("tdm",
        KILL(1000, 2, 1) KILL(2000, 3, 1) KILL(3000, 1, 1) KILL(4000, 2, 0) PLAYER(4040, 2, "Abe", "blue"));
    expect_text(told, "Ann killed Abe, a teammate\nAnn killed Bob\nAnn died\n[");
    expect_text(told, "\"Ann\",\"team\":\"red\",\"figures\":[1,1]");
    expect_text(told, "\"Abe\",\"team\":\"blue\",\"figures\":[0,1]");
}

Test(story, of_a_flag)
{
    const char *told = story_in("ctf",
        FLAG(0, HOME) FRAME(900, BODY(1, 100) "," BODY(3, 0)) FLAG(1000, HELD(1))
        KILL(2000, 1, 3) FLAG(2000, LYING(50))
        FRAME(3000, BODY(3, 51)) FLAG(3000, HOME)
        FRAME(4000, BODY(3, 90)) FLAG(4000, HELD(2)) FLAG(5000, LYING(20)) FLAG(30000, HOME)
        FLAG(31000, HELD(2)) FLAG(32000, LYING(20)) FLAG(33000, HELD(1))
        FLAG(40000, HOME) SCORE(40100, "red", 1));
    expect_text(told,
        "Ann took the blue flag\nBob killed Ann\nAnn was killed carrying the blue flag\n"
        "Bob returned the blue flag\nAbe took the blue flag\nAbe dropped the blue flag\n"
        "- the blue flag is back\nAbe took the blue flag\nAbe passed the blue flag to Ann\n"
        "Ann picked up the blue flag\nAnn captured the blue flag\n[");
    expect_text(told, "{\"text\":\"blue lost its flag 3 times, 1 of them with nobody near.\",\"moments\":[1000]}");
    expect_text(told, "\"Bob\",\"team\":\"blue\",\"figures\":[1,0,0,1]");
}

Test(story, of_attackers_who_arrive_alone_and_together)
{
    const char *told = story_in("ctf",
        FLAG(0, HOME) FRAME(0, BODY(1, 0) "," BODY(2, 0)) FRAME(6000, BODY(1, 80) "," BODY(2, 0))
        KILL(7000, 1, 3) FRAME(9000, BODY(1, 0) "," BODY(2, 0))
        FRAME(20000, BODY(1, 80) "," BODY(2, 75)) SCORE(30000, "blue", 1));
    expect_text(told, "one at a time: 1 of 3 came alone, and 1 of those soon died.\",\"moments\":[6000]");
}

Test(story, a_flag_whose_guard_has_just_been_killed_was_not_unguarded)
{
    const char *told = story_in("ctf",
        FLAG(0, HOME) FRAME(900, BODY(3, 95)) KILL(1000, 3, 1) FRAME(1000, BODY(1, 100))
        FLAG(3000, HELD(1)) FLAG(8000, HOME) SCORE(8000, "red", 1) FLAG(9000, HELD(1))
        FLAG(10000, HOME) FRAME(11000, BODY(3, 0)) KILL(11100, 3, 2) FLAG(12000, HELD(1)));
    expect_text(told, "3 times, 2 of them with nobody near.\",\"moments\":[9000,12000]");
    expect_text(told, "1 of them after losing the fight beside it. That cost it 1 capture.\",\"moments\":[3000]");
}

Test(story, does_not_blame_lone_attacks_if_the_winner_made_as_many)
{
    const char *told = story_in("ctf",
        PLAYER(0, 4, "Bea", "blue") FLAG(0, HOME)
        RECORD("objective", 0, ",'index':1,'name':'red flag','kind':'carry','team':'red','home':[-100,0,0],'radius':1," HOME)
        FRAME(0, BODY(1, 0) "," BODY(3, 0)) FRAME(6000, BODY(1, 80) "," BODY(3, -80))
        KILL(7000, 1, 4) SCORE(30000, "blue", 1));
    expect_text(told, "Why red lost");
    cr_expect_null(strstr(told, "one at a time"));
}

Test(story, of_a_ball)
{
    expect_text(story_in("br",
        BALL(0, HOME) THING(0, 1, "blue goal", "deliver", "blue", HOME)
        BALL(1000, HELD(1)) BALL(2000, LYING(10)) BALL(2500, HELD(3))
        BALL(3000, LYING(10)) BALL(9000, HELD(2)) BALL(10000, LYING(95)) BALL(15000, HELD(1))
        BALL(16000, LYING(99)) RECORD("round", 16100, "") SCORE(16100, "red", 3) BALL(16100, HOME)),
        "Ann threw the ball\nBob picked up the ball\nBob threw the ball\nAbe picked up the ball\n"
        "Abe shot the ball at the goal, and did not score\nAnn picked up the ball\n"
        "Ann shot the ball into the goal\n- Round 2 begins\n");
}

#define TARGET(ms, index, team, rest) THING(ms, index, "target " #index, "use", team, HOME rest)

Test(story, of_an_assault_whose_tie_break_an_older_recording_does_not_name)
{
    const char *told = story_in("assault",
        TARGET(0, 1, "blue", "") TARGET(0, 2, "blue", ",'disabled':true") FRAME(900, BODY(1, 100))
        SCORE(1000, "red", 1) TARGET(1000, 1, "blue", ",'disabled':true,'progress':100") TARGET(1000, 2, "blue", "")
        TARGET(4960, 2, "blue", ",'progress':99")
        SCORE(5000, "red", 2) TARGET(5000, 1, "blue", "") TARGET(5000, 2, "blue", ",'disabled':true")
        TARGET(9000, 1, "red", "") TARGET(9000, 2, "red", ",'disabled':true")
        SCORE(12000, "blue", 2) SCORE(18000, "red", 3));
    expect_text(told,
        "Ann destroyed target 1\n- target 2 is open\nAnn destroyed target 2\n- The targets are rebuilt\n"
        "- Half-time: the targets are rebuilt, and the attack goes to blue\nblue scored, and has 2\nred won the tie-break\n[");
    expect_text(told, "red beat blue on a tie-break, after 2–2\"");
}

Test(story, an_assault_tie_break_gives_both_times)
{
    expect_text(story_in("assault",
        TARGET(40, 1, "blue", "") SCORE(5000, "red", 1) TARGET(9000, 1, "red", "") SCORE(16500, "blue", 1)
        SCORE(18000, "red", 2) RECORD("tie-break", 18000, ",'team':'red','text':'less time'")),
        "after 1–1: less time, 5.0 s against 7.5 s\"");
}

#define SITE(ms, team, state) THING(ms, 0, "site A", "use", team, state)
#define CLOCKS(ms, round, fuse) RECORD("clocks", ms, ",'round_s':" #round ",'fuse_s':" #fuse)

Test(story, of_bomb_rounds)
{
    expect_text(story_in("bomb",
        SITE(0, "blue", HOME) CLOCKS(0, 60, 0) FRAME(0, BODY(1, 100) "," BODY(3, 100))
        SITE(5000, "red", LYING(100)) CLOCKS(5000, 0, 30) SCORE(9000, "blue", 1)
        SITE(12000, "blue", HOME) CLOCKS(12000, 60, 0)
        SITE(15000, "red", LYING(100)) CLOCKS(43000, 0, 1) SCORE(45000, "red", 1)
        SITE(48000, "blue", HOME) CLOCKS(48000, 60, 0) CLOCKS(106000, 1, 0) SCORE(108000, "blue", 2)),
        "Ann planted the bomb at site A\nBob defused the bomb\nblue won the round: the bomb was defused\n"
        "- Round 2 begins\nAnn planted the bomb at site A\nred won the round: the bomb exploded\n"
        "- Round 3 begins\nblue won the round: time ran out\n");
}

Test(story, of_a_change_of_sides_after_a_round_with_a_plant)
{
    expect_text(story_in("bomb",
        SITE(0, "blue", HOME) SITE(5000, "red", LYING(100)) SCORE(9000, "red", 1)
        RECORD("round", 12000, "") SITE(12000, "red", HOME)),
        "- Round 2 begins\n- Half-time: the teams change sides, and the attack goes to blue\n[");
}

Test(story, a_wiped_score_ends_a_match)
{
    const char *told = story_in("ctf", SCORE(1000, "red", 1) SCORE(9000, "red", 0) SCORE(12000, "blue", 1));
    expect_text(told, "\"ms\":8999,\"result\":\"red beat blue 1–0\"");
    expect_text(told, "\"ms\":12000,\"result\":\"blue beat red 1–0\"");
}

Test(story, elimination_is_counted_in_rounds)
{
    expect_text(story_in("elimination",
        SCORE(100, "red", 9) SCORE(100, "blue", 9) SCORE(5000, "blue", 0)
        RECORD("round", 6000, "") SCORE(6000, "blue", 9) SCORE(9000, "blue", 2)),
        "red beat blue 2–0 in rounds");
}
/* clang-format on */
