/* What lines are taken to mean. */
#include "support/observe.h"
#include "teamai/orders.h"

#include <string.h>

TestSuite(language, .fini = stage_close);

static actor *ana;

static void open_team(const char *mode, const char *roster)
{
    stage_open((stage_def){.mode = mode, .roster = roster});
    if (strcmp(mode, "ctf") == 0) {
        stage_pitch();
    } else {
        stage_objective("point A", TAI_OBJECTIVE_HOLD, TAI_TEAM_NONE, 0, at(500, 1000));
        stage_objective("point B", TAI_OBJECTIVE_HOLD, TAI_TEAM_NONE, 0, at(8500, 1000));
    }
    stage_item(TAI_ITEM_WEAPON, ROCKET, at(3000, 300));
    stage_bot(RED, "Vesna", at(1000, 600));
    stage_bot(RED, "Odo", at(1000, 900));
    stage_bot(RED, "Marit", at(1000, 1200));
    ana = stage_human(RED, "Ana", at(900, 500));
    stage_human(BLUE, "Bob", at(8800, 100));
    stage_step();
}

static void expect_meaning(const char *line, const char *expected)
{
    char meaning[TAI_TEXT_SIZE];
    tai_player_interpret(stage.world, ana->id, line, meaning);
    cr_expect_str_eq(meaning, expected, "\"%s\" means \"%s\", not \"%s\"", line, meaning, expected);
}

#define EXPECT_MEANINGS(cases)                                                                     \
    for (size_t i = 0; i < sizeof(cases) / sizeof *(cases); i++) {                                 \
        expect_meaning((cases)[i][0], (cases)[i][1]);                                              \
    }

Test(language, slang_filler_punctuation_and_typos_do_not_matter)
{
    static const char *const cases[][2] = {{"need def", "defend"},
                                           {"stay on d", "defend"},
                                           {"defned", "defend"},
                                           {"deffff plz", "defend"},
                                           {"go back", "defend"},
                                           {"get back on defense", "defend"},
                                           {"get over here Odo", "Odo: follow"},
                                           {"i got the flag cover me", "follow"},
                                           {"can someone defend?", "1 more: defend"},
                                           {"base is empty, someone def", "1 more: defend"},
                                           {"cap the damn flag", "attack blue flag"},
                                           {"Vesan - hold", "Vesna: hold"},
                                           {"“follow me”", "follow"},
                                           {"Vesna，hold", "Vesna: hold"},
                                           {"¡attack!", "attack"},
                                           {"\xE2\x80\x8C"
                                            "follow me",
                                            "follow"},
                                           {"^1Odo^7 fall bakc", "Odo: fall back"},
                                           {"come with me guys", "all: follow"},
                                           {"efc mid", "hunt their carrier mid"},
                                           {"they have our flag get it back", "hunt their carrier"},
                                           {"protect our fc", "escort our carrier"},
                                           {"kill bob", "hunt Bob"},
                                           {"grab the rl", "get rocket"},
                                           {"mid", "hold mid"},
                                           {"Odo go mid and hold", "Odo: hold mid"},
                                           {"stop following me", "don't follow"},
                                           {"Odo dont attack", "Odo: don't attack"},
                                           {"all push, wait for my go", "all: attack on my go"}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, short_spellings_hold_within_any_phrase)
{
    static const char *const cases[][2] = {{"wat r u doing odo", "Odo: status"},
                                           {"do ur own thing", "freelance"},
                                           {"w8 4 my go", "attack on my go"},
                                           {"4 def", "4: defend"},
                                           {"go on def", "defend"},
                                           {"Vesna sit on our flag k?", "Vesna: defend red flag"}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, an_order_is_found_after_talk_and_refers_back_to_it)
{
    static const char *const cases[][2] = {
        {"Odo youre hurt, get the rl", "Odo: get rocket"},
        {"we have no defense someone go back", "1 more: defend"},
        {"their flag is unguarded take it", "attack blue flag"},
        {"they took our flag, chase him", "hunt their carrier"},
        {"Vesna attack, Odo cover her", "Vesna: attack; Odo: follow Vesna"},
        {"abort abort fall back", "fall back"},
        {"we go mid", "all: hold mid"},
        {"we lost mid", ""},
        {"stop lol", ""}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, a_word_of_stress_may_split_a_phrase_or_end_talk)
{
    static const char *const cases[][2] = {
        {"is anyone actually defending", "defenders: status"},
        {"who even has the flag", "who has it"},
        {"we lead by three caps so just guard the flag", "defend red flag"},
        {"they always just rush mid", ""},
        {"my aim is so off", ""}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases);
}

Test(language, a_name_outlasts_a_correction_and_an_enemy_can_be_placed_by_an_item)
{
    static const char *const cases[][2] = {{"Odo not a, go b", "Odo: attack point B"},
                                           {"bob at the rl", "incoming Bob there"},
                                           {"they have rockets", ""}};
    open_team("dom", NULL);
    EXPECT_MEANINGS(cases);
}

Test(language, an_order_keeps_its_shape_among_asides)
{
    static const char *const cases[][2] = {
        {"wait for my go before you do anything", "attack on my go"},
        {"fall back Vesna ur low", "Vesna: fall back"},
        {"spread out, 2 to mid", "2: hold mid"},
        {"Xaver hold mid, rest follow me", "all: follow (Can't: no such teammate.)"},
        {"ilsa defend", "Ilse: defend"}};
    open_team("ctf", NULL);
    stage_bot(RED, "Ilse", at(1000, 1500));
    EXPECT_MEANINGS(cases);
}

Test(language, a_count_at_a_place_is_a_callout_unless_it_sends_somebody)
{
    static const char *const cases[][2] = {
        {"3 on b", "3: incoming point B"},
        {"2 to b", "2: attack point B"},
        {"theyre all on a", "all: incoming point A"},
        {"1 on each point", "1: attack point A; 1: attack point B"},
        {"hold a and b", "defend point A; 1 more: defend point B"},
        {"not a, b", "attack point B"},
        {"clear a", "patrol point A"},
        {"a clear", "clear point A"},
        {"whos on b", "who is at point B"}};
    open_team("dom", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, a_line_can_hold_counts_and_several_orders)
{
    static const char *const cases[][2] = {
        {"2 def rest attack", "2: defend; all: attack"},
        {"2def", "2: defend"},
        {"need two defenders", "2: defend"},
        {"Vesna def Odo attack", "Vesna: defend; Odo: attack"},
        {"def Vesna, attack Odo", "Vesna: defend; Odo: attack"},
        {"everyone except marit attack", "all except Marit: attack"},
        {"you defend i attack", "defend; I take blue flag"}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, a_point_goes_by_its_letter_and_the_article_is_not_one)
{
    static const char *const cases[][2] = {{"b", "attack point B"},
                                           {"take a", "attack point A"},
                                           {"hold a", "defend point A"},
                                           {"1 a 2 b", "1: attack point A; 2: attack point B"},
                                           {"get a rocket", "get rocket"},
                                           {"2 b", "2: incoming point B"},
                                           {"what a game", ""},
                                           {"hold on a sec", ""}};
    open_team("dom", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, chat_and_questions_are_not_orders)
{
    static const char *const lines[] = {"gg",
                                        "nice def",
                                        "no def?",
                                        "def?",
                                        "attack?",
                                        "wait...",
                                        "come on bots",
                                        "def not",
                                        "stay safe",
                                        "they got the flag",
                                        "why does nobody defend",
                                        "follow me on twitch",
                                        "right",
                                        "that was a nice flag grab",
                                        "push notifications are annoying",
                                        "i have to go soon",
                                        "lets gooo",
                                        "the bots defend well",
                                        "should we attack",
                                        "kill steal",
                                        "top frag baby",
                                        "Odo you rock",
                                        "defence is hard on this map"};
    open_team("ctf", NULL);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        expect_meaning(lines[i], "");
    }
}

Test(language, german_needs_no_setting)
{
    static const char *const cases[][2] = {
        {"alle verteidigen bitte", "all: defend"},
        {"Vesna folge mir", "Vesna: follow"},
        {"holt unsere Flagge zurück!", "hunt their carrier"},
        {"RÜCKZUG", "fall back"},
        {"zwei deffen, der Rest greift an", "2: defend; all: attack"},
        {"das war ein guter Angriff", ""}};
    open_team("ctf", NULL);
    EXPECT_MEANINGS(cases)
}

Test(language, a_roster_adds_words_and_overrides_the_shipped_ones)
{
    open_team(
        "ctf",
        "[Words]\r\nDefend = défendez, mind the shop\nfall-back = leg it\nall = tous\nchat = push");
    expect_meaning("DEFENDEZ tous", "all: defend");
    expect_meaning("Odo mind the shop", "Odo: defend");
    expect_meaning("leg it", "fall back");
    expect_meaning("push", "");
}

Test(language, bad_words_are_refused_with_their_line)
{
    static const char *const cases[][2] = {
        {"[words]\ndefend = x\natack = y",
         "r:3: [words] has no key \"atack\"; did you mean attack?"},
        {"[words]\n\ndefend =", "r:3: defend: a phrase needs a letter or a digit"},
        {"[words]\ndefend = camp\nattack = Camp", "r:3: attack: \"camp\" means defend on line 2"},
        {"[words]\nspelling = u", "r:2: spelling: \"u\" must be two words"},
        {"[words]\nhold = one two three four five six seven eight nine ten eleven", "r:2: hold: "}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tai_roster *roster = NULL;
        tai_error error;
        cr_expect_eq(tai_roster_parse(cases[i][0], strlen(cases[i][0]), "r", NULL, &roster, &error),
                     TAI_ERR_INPUT);
        cr_expect_not_null(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}

Test(language, a_bot_may_be_called_by_a_word_of_an_order)
{
    open_team("ctf", "[bot Rush]\n[bot Patrol]\n[bot Mid]");
    stage_bot(RED, "Rush", at(0, 0));
    stage_bot(RED, "Mid", at(0, 100));
    expect_meaning("Rush defend", "Rush: defend");
    expect_meaning("Mid hold mid", "Mid: hold mid");
    expect_meaning("rush their base", "all: attack blue flag");
    expect_meaning("Odo follow Rush", "Odo: follow Rush");
}

Test(language, a_named_bot_guesses_and_yes_makes_it_an_order)
{
    open_team("ctf", NULL);
    cr_expect_eq(stage_say(ana, "Odo dance"), TAI_ERR_REFUSED);
    cr_expect_eq(count_events(TAI_EVENT_REPLY), 1);
    cr_expect_eq(stage_say(ana, "Vesna defend?"), TAI_ERR_REFUSED);
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), "Do you mean: defend?");
    cr_expect_str_empty(info_of(stage_actor("Vesna")).order);
    stage_order(ana, "yes");
    cr_expect_str_eq(info_of(stage_actor("Vesna")).order, "defend");
    cr_expect_eq(stage_say(ana, "yes"), TAI_ERR_NOT_AN_ORDER);
}
