#include "teamai/roster.h"
#include "teamai/roster/sections.h"
#include "teamai/world.h"

#include <criterion/criterion.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DESCRIPTION_SIZE = 4096 };

static tai_roster *parse(const char *text)
{
    tai_roster *roster = NULL;
    tai_error error = {0};
    const tai_status status = tai_roster_parse(text, strlen(text), "r.ini", NULL, &roster, &error);
    cr_assert_eq(status, TAI_OK, "%s\nin: %s", error.message, text);
    return roster;
}

static void expect_refusal(const char *text, size_t length, const char *message)
{
    tai_roster *roster = NULL;
    tai_error error = {0};
    cr_assert_eq(tai_roster_parse(text, length, "r.ini", NULL, &roster, &error), TAI_ERR_INPUT,
                 "expected: %s", message);
    cr_assert_null(roster);
    cr_assert(strstr(error.message, message), "got: %s\nexpected: %s", error.message, message);
}

static void append_value(void *user, const tai_roster_value *value)
{
    const size_t used = strlen(user);
    (void)snprintf((char *)user + used, DESCRIPTION_SIZE - used, "%s %s %s=%s/%g\n", value->section,
                   value->subject, value->key, value->text, value->number);
}

static void describe(const char *text, char description[DESCRIPTION_SIZE])
{
    tai_roster *roster = parse(text);
    description[0] = '\0';
    tai_roster_describe(roster, NULL, NULL, append_value, description);
    tai_roster_destroy(roster);
}

Test(roster, no_roster_has_the_defaults)
{
    const tai_team_settings team = tai_roster_team(NULL, "ctf", "ctf1");
    cr_assert_str_eq(team.name, "");
    cr_assert_str_eq(team.strategy, "adaptive");
    cr_assert(team.order_count == 0 && team.reassess_ms == 5000 && team.size == 4);
    cr_assert(team.skill == 4 && team.chat == TAI_CHAT_NORMAL);
    cr_assert_null(tai_roster_bot(NULL, 0));
}

Test(roster, map_overrides_mode_overrides_team_in_any_file_order)
{
    tai_roster *roster = parse("[map CTF5]\nsize=0\n[team ctf]\nsize=6\norders=support\n"
                               "[team]\nsize=5\norders=attack roam\nreassess_seconds=2.5\n");
    cr_assert_eq(tai_roster_team(roster, "ctf", "ctf5").size, 0);
    const tai_team_settings ctf = tai_roster_team(roster, "ctf", "ctf1");
    cr_assert(ctf.size == 6 && ctf.reassess_ms == 2500);
    cr_assert(ctf.order_count == 1 && ctf.orders[0] == TAI_ROLE_FOLLOW);
    const tai_team_settings tdm = tai_roster_team(roster, "tdm", "");
    cr_assert(tdm.size == 5 && tdm.order_count == 2 && tdm.orders[1] == TAI_ROLE_FREELANCE);
    tai_roster_destroy(roster);
}

Test(roster, a_map_can_be_named_by_its_file)
{
    tai_roster *roster = parse("[map maps\\Yard.BSP]\nsize=1\n[map pit.map]\nsize=2\n"
                               "[map pit]\nskill=3\n[map fort.2]\nsize=5\n");
    cr_expect_eq(tai_roster_team(roster, "ctf", "yard").size, 1);
    const tai_team_settings pit = tai_roster_team(roster, "ctf", "pit");
    cr_expect(pit.size == 2 && pit.skill == 3);
    cr_expect_eq(tai_roster_team(roster, "ctf", "fort").size, 4);
    tai_roster_destroy(roster);
}

Test(roster, every_bot_key_reaches_its_field)
{
    tai_roster *roster = parse("[bot A]\norders=defend\nskill=Godlike\nteam=blue\n"
                               "Aggressiveness=1\nCombatStyle=.5\nAccuracy=-1\nStrafingAbility=+2\n"
                               "Tactics=3\nReactionTime=4\nJumpiness=0.25\nFavoriteWeapon=laser\n"
                               "[team]\n[bot B]");
    const tai_bot_profile *a = tai_roster_bot(roster, 0);
    const tai_personality *own = &a->personality;
    cr_assert(a->role == TAI_ROLE_DEFEND && a->skill == 7 && a->team == TAI_TEAM_BLUE);
    cr_assert(own->aggressiveness == 1 && own->combat_style == 0.5F && own->jumpiness == 0.25F);
    cr_assert(own->accuracy == -1 && own->strafing == 2 && own->tactics == 3 && own->reaction == 4);
    cr_assert_str_eq(own->favorite_weapon, "laser");
    const tai_bot_profile *b = tai_roster_bot(roster, 1);
    cr_assert(b->role == TAI_ROLE_ANY && b->skill == -1 && b->team == TAI_TEAM_NONE);
    cr_assert_eq(b->personality.aggressiveness, 0.3F);
    cr_assert_null(tai_roster_bot(roster, 2));
    tai_roster_destroy(roster);
}

Test(roster, names_are_kept_whole)
{
    static const char *const cases[][2] = {
        {"[bot [TAG]Vesna] ; of [TAG]", "[TAG]Vesna"},
        {"[bot #1 Odo]", "#1 Odo"},
        {"[bot Odo [x]]", "Odo [x]"},
        {"[bot Zoë]", "Zoë"},
        {"[bot \">:[ ;\"]", ">:[ ;"},
        {"[bot %s%n]", "%s%n"},
        {"[bot a name that runs well past the forty-nine bytes of inih]",
         "a name that runs well past the forty-nine bytes of inih"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tai_roster *roster = parse(cases[i][0]);
        cr_assert_str_eq(tai_roster_bot(roster, 0)->name, cases[i][1]);
        tai_roster_destroy(roster);
    }
    tai_roster *roster = parse("[team]\nname = Squad #1 # ours\n[map m]\nname = \"a ; b # c\" ; d");
    cr_assert_str_eq(tai_roster_team(roster, "", "").name, "Squad #1");
    cr_assert_str_eq(tai_roster_team(roster, "", "m").name, "a ; b # c");
    tai_roster_destroy(roster);
}

Test(roster, files_as_people_save_them_read_like_the_clean_one)
{
    static const char *const variants[] = {
        "[TEAM]\nNAME=A B\nOrders=ATTACK,Defend\n[Bot C]\nACCURACY=0.25",
        "\xEF\xBB\xBF[team]\r\nname = A B\r\norders = attack defend\r\n[bot C]\r\naccuracy=.25\r\n",
        "[team]\rname = A B\rorders = attack , defend,\r[bot C]\raccuracy = 0,25\r",
        " [ team ]\n\tname\t= A B\n  orders: attack\tdefend\n\n  [bot  C ]\n   accuracy = +0.250",
        "[team];x\nname = A B # x\norders = attack, defend ; x\n[bot C] #x\naccuracy=0.25#3 ; \xE9",
        "[team]\nname='A B'\norders=\"attack\", \"defend\"\n[bot \"C\"]\naccuracy=\"0.25\" ; x",
        "[team]\nname\xC2\xA0= “A B”\n[bot C]\naccuracy = 0.25\n[team]\norders = attack, defend",
    };
    char clean[DESCRIPTION_SIZE];
    char other[DESCRIPTION_SIZE];
    describe("[team]\nname = A B\norders = attack, defend\n[bot C]\naccuracy = 0.25\n", clean);
    cr_assert(strstr(clean, "team  orders=attack, defend/") && strstr(clean, "C accuracy=/0.25\n"));
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        describe(variants[i], other);
        cr_assert_str_eq(other, clean, "variant %zu gave\n%s", i, other);
    }
}

Test(roster, mistakes_give_file_line_key_and_what_is_allowed)
{
    static const char *const cases[][2] = {
        {"[team]\r\n\r\nskil = 4", "r.ini:3: skil: unknown key; [team] takes name, strategy,"},
        {"[team]\nskill = 8", ":2: skill: \"8\" is not allowed; use a whole number from 0 to 7"},
        {"[team]\nsize = 2.5", "size: \"2.5\" is not allowed; use a whole number from 0 to 512"},
        {"[team]\nsize =", "size: \"\" is not allowed"},
        {"[team]\nreassess_seconds = 1,000", "use a number from 0.1 to 3600"},
        {"[team]\nstrategy = cunning",
         "strategy: \"cunning\" is not allowed; use adaptive or classic"},
        {"[team]\nchat = loud", "use normal, quiet or off"},
        {"[team]\norders = attack, any", "use a list of attack, defend, freelance, follow"},
        {"[team]\norders = attack; defend", "separate the list with commas"},
        {"[bot A]\naccuracy = nan", "use a number from -5 to 5"},
        {"[team]\nsize = 1\nSize = 2", ":3: size: already set on line 2"},
        {"[bot A]\n[bot a]", ":2: [bot a]: line 1 already has a bot of that name"},
        {"size = 1", ":1: size: a key needs a heading"},
        {"[taem]", ":1: [taem]: unknown section"},
        {"[team cft]",
         "unknown mode; use ctf, tdm, dom, br, assault, bomb, rescue, elimination or ffa"},
        {"[bot]", "use [bot NAME]"},
        {"[bot [TAG]Odo", "a heading must end with ]"},
        {"[team] size = 1", "only a comment may follow"},
        {"[team]\nsize 4\nbad = 1", ":2: expected key = value"},
        {"[team]\nname = \"A", ":2: the value's closing quote is missing"},
        {"[bot Zo\xEB]", ":1: the line is not UTF-8"},
        {"[bot \xC0\x80]", ":1: the line is not UTF-8"},
        {"[bot \x1B]", ":1: the line holds a control character"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_refusal(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    expect_refusal("\xFF\xFE[\0t\0", 6, "UTF-16");
}

Test(roster, long_comments_pass_and_other_excess_is_refused)
{
    static char text[TAI_MAX_ROSTER_BYTES + 1];
    expect_refusal(text, sizeof text, "larger than the limit");
    expect_refusal(text, (size_t)sprintf(text, "[team] ;%0900d\n;%0900d\nx=1", 0, 0), ":3: x:");
    expect_refusal(text, (size_t)sprintf(text, "[team]\nname=%0300d", 0), "longer than 199");
    expect_refusal(text, (size_t)sprintf(text, "[team]\nname=%064d", 0), "1 to 63 bytes");
    expect_refusal(text, (size_t)sprintf(text, "[bot %064d]", 0), "1 to 63 bytes");
    size_t length = 0;
    for (int i = 0; i <= 4096; i++) {
        length += (size_t)sprintf(text + length, "[bot %d]\n", i);
    }
    expect_refusal(text, length, ":4097: a roster holds at most 4096 sections");
}

typedef struct ration {
    int left;
    int live;
} ration;

static void *rationed_resize(void *user, void *block, size_t size)
{
    ration *blocks = user;
    if (size == 0) {
        blocks->live--;
        free(block);
        return NULL;
    }
    if (blocks->left-- == 0) {
        return NULL;
    }
    blocks->live += !block;
    return realloc(block, size);
}

Test(roster, each_allocation_may_fail)
{
    static const char text[] = "[team]\n[bot a]\n[bot b]\n[bot c]\n[bot d]\n[bot e]\n[bot f]\n"
                               "[bot g]\n[bot h]\n[bot i]\n";
    int failures = 0;
    for (tai_status status = TAI_ERR_MEMORY; status != TAI_OK; failures += status != TAI_OK) {
        ration blocks = {.left = INT_MAX};
        tai_world_def def;
        tai_world_def_init(&def, sizeof def);
        def.allocator = (tai_allocator){rationed_resize, &blocks};
        tai_world *world = NULL;
        cr_assert_eq(tai_world_create(&def, &world, NULL), TAI_OK);
        blocks.left = failures;
        tai_roster *roster = NULL;
        status = tai_roster_parse(text, sizeof text - 1, "r.ini", world, &roster, NULL);
        tai_world_destroy(world);
        cr_assert_eq(status, roster ? TAI_OK : TAI_ERR_MEMORY);
        cr_assert(!roster || strcmp(tai_roster_bot(roster, 8)->name, "i") == 0);
        tai_roster_destroy(roster);
        cr_assert_eq(blocks.live, 0);
    }
    cr_assert_geq(failures, 3);
}

Test(roster, disable_lists_techniques_and_an_empty_override_restores_them)
{
    tai_roster *roster = parse("[team]\ndisable = Fleeing\n[team tdm]\ndisable =\n");
    const tai_techniques disabled = tai_roster_team(roster, "ctf", "").disabled;
    cr_assert(tai_techniques_have(disabled, TAI_TECHNIQUE_FLEEING));
    cr_assert_not(tai_techniques_have(disabled, TAI_TECHNIQUE_LEADING));
    cr_assert_eq(tai_roster_team(roster, "tdm", "").disabled.bits, 0);
    tai_roster_destroy(roster);
}

Test(roster, an_order_list_means_classic_unless_a_strategy_is_named)
{
    tai_roster *roster = parse("[team ctf]\norders = attack\n[map m]\nstrategy = adaptive\n");
    cr_assert_str_eq(tai_roster_team(roster, "tdm", "").strategy, "adaptive");
    cr_assert_str_eq(tai_roster_team(roster, "ctf", "").strategy, "classic");
    cr_assert_str_eq(tai_roster_team(roster, "ctf", "m").strategy, "adaptive");
    tai_roster_destroy(roster);
}
