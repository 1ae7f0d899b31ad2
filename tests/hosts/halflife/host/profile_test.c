#include "hosts/halflife/profile.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static hl_profile profile;
static tai_error error;

static tai_status parse(const char *text)
{
    profile = (hl_profile){0};
    return hl_profile_parse(&profile, text, strlen(text), "p.ini", &error);
}

Test(profile, every_shipped_one_is_sound)
{
    int count = 0;
    for (const embedded_file *file = hl_profiles; file->name != NULL; file++, count++) {
        cr_assert(parse(file->text) == TAI_OK, "%s: %s", file->name, error.message);
    }
    cr_assert(count >= 6);
}

Test(profile, is_chosen_by_the_mods_folder)
{
    cr_assert(hl_profile_load(&profile, "/nowhere/cstrike", &error) == TAI_OK);
    cr_assert_str_eq(profile.sides[TAI_TEAM_BLUE].name.text, "CT");
    profile = (hl_profile){0};
    cr_assert(hl_profile_load(&profile, "unheard_of", &error) == TAI_OK);
    cr_assert_str_eq(profile.mod.team_key.text, "model");
}

Test(profile, one_life_follows_from_a_bomb_or_hostages_unless_it_is_given)
{
    static const struct {
        const char *text;
        bool one_life;
    } cases[] = {{"[mod]\nbase = cstrike", true},
                 {"[mod]\nbase = sdk\n[objective func_bomb_target]\nrole = site", true},
                 {"[mod]\nbase = sdk\n[objective hostage_entity]\nrole = hostage", true},
                 {"[mod]\nbase = sdk\nbomb_weapon = weapon_c4", true},
                 {"[mod]\nbase = valve\none_life = yes", true},
                 {"[mod]\nbase = cstrike\none_life = no", false},
                 {"[mod]\nbase = gearbox", false},
                 {"[mod]\nbase = frontline", false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert(parse(cases[i].text) == TAI_OK, "%s", error.message);
        cr_expect_eq(hl_profile_has_one_life(&profile), cases[i].one_life, "%s", cases[i].text);
    }
}

Test(profile, amends_its_base_however_it_was_saved)
{
    const char *const texts[] = {
        "[mod]\nbase = valve\n[weapon crowbar]\nrating = 0.9\nsniping = yes",
        ("\xEF\xBB\xBF[Mod]\r\n\r\n  Base=VALVE ; a note\r\n\t[ Weapon  Crowbar ]\r\n Rating: 0.9 "
         "# "
         "more\r\n sniping = True\r\n"),
        "[mod]\rbase = valve\r[weapon crowbar]\rrating = 0.9\rsniping = 1\rBestRange = "
        "9\rmax-range = 50",
        "[mod] stray\nbase = valve#1\n[unused]\n[weapon crowbar];caf\xE9\nrating = 9e-1\nsniping = "
        "on",
        "[mod]\nbase = valve\nrefusal = \"caf\xE9\n[weapon crowbar]\nrating = 0,9\nsniping = on"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_assert(parse(texts[i]) == TAI_OK, "%s", error.message);
        cr_assert(profile.weapons[0].def.rating == 0.9F && profile.weapons[0].def.sniping);
        cr_assert_str_eq(profile.weapons[0].class_name.text, "weapon_crowbar");
    }
}

Test(profile, mistakes_give_line_and_what_is_allowed)
{
    const char *const cases[][2] = {
        {"", "needs a base"},
        {"[mod]\nbase = quake", "p.ini:2: base is \"quake\", not one of: cstrike,"},
        {"[mod]\nrun_speed = 3\nbase = sdk", "p.ini:3: base must be the first key"},
        {"[mod]\nrun_speed = 1,500", "not a number"},
        {"[mod]\nrun_speed = nan", "not a number"},
        {"[mods]\nbase = sdk", "not one of: mod, team"},
        {"[weapon]\nrating = 1", "[weapon] needs a name"},
        {"[team pink]\nname = x", "not one of: red, blue"},
        {"[message X]\nfields = name, nmae", "a field is \"nmae\""},
        {"[item X]\ncharger = perhaps", "not one of: no, yes"},
        {"[mod]\nbase\nnonsense = 1", "p.ini:2: expected key = value"},
        {"[mod]\nbase = sdk\n[ware gun]\nprice = 9",
         "[ware gun] needs gives, or the name of a [weapon]"},
        {"[mod]\nbase = cstrike\n[ware ak47]\nsold_to = T", "sold_to \"T\", not one of: red, blue"},
        {"[mod]\nbase = cstrike\n[weapon flashbang]\nfuse_seconds = 60", "fuse_seconds above 10"},
        {"[mod]\nbase = sdk\n[weapon x]\nrating = 1", "[weapon x] needs a class"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert(parse(cases[i][0]) == TAI_ERR_INPUT, "%s", cases[i][0]);
        cr_assert(strstr(error.message, cases[i][1]), "%s", error.message);
    }
    cr_assert(hl_profile_parse(&profile, "[\0m\0", 4, "p.ini", &error) == TAI_ERR_INPUT);
    cr_assert(strstr(error.message, "UTF-16"));
}

Test(profile, limits_are_refused)
{
    char text[4096];
    (void)snprintf(text, sizeof text, "[mod]\nspawns = %0300d", 0);
    cr_assert(parse(text) == TAI_ERR_INPUT && strstr(error.message, "p.ini:2: the line is longer"));
    for (int i = 0, used = 0; i <= TAI_MAX_WEAPONS; i++) {
        used += snprintf(text + used, sizeof text - (size_t)used, "[weapon w%d]\nrating = 1\n", i);
    }
    cr_assert(parse(text) == TAI_ERR_INPUT && strstr(error.message, "more than 32 of [weapon]"));
}

/* The base had 25 weapons in release 1.0.0. */
Test(profile, seven_guns_more_than_counter_strikes_still_fit)
{
    char text[4096] = "[mod]\nbase = cstrike\n";
    for (int i = 0; i < 7; i++) {
        (void)snprintf(text + strlen(text), 100, "[weapon w%d]\nclass = weapon_%d\nmax_range = 9\n",
                       i, i);
    }
    cr_assert(parse(text) == TAI_OK, "%s", error.message);
    int own = 0;
    for (const hl_weapon *each = profile.weapons; each->subject.text[0] != '\0'; each++) {
        own += !each->inherited;
    }
    cr_expect_eq(own, 7);
    for (const hl_ware *ware = profile.wares; ware->subject.text[0] != '\0'; ware++) {
        cr_expect((ware->price == 0) == (strstr("hegren flash sgren", ware->subject.text) != NULL));
    }
}
