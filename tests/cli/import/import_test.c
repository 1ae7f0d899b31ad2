#include "cli/import/import.h"
#include "harness/command.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CONFIG "[UnrealGame.CustomBotConfig]\n"

/* Every value that the roster sets, as "Name.key=value" lines, and then the notes. */
static char outcome[1 << 17];

static void append(const char *a, const char *b)
{
    (void)snprintf(outcome + strlen(outcome), sizeof outcome - strlen(outcome), "%s%s\n", a, b);
}

static void list_value(void *user, const tai_roster_value *value)
{
    (void)user;
    char key[TAI_TEXT_SIZE];
    char number[TAI_NAME_SIZE];
    (void)snprintf(key, sizeof key, "%s.%s=", value->subject, value->key);
    (void)snprintf(number, sizeof number, "%g", value->number);
    if (value->line > 0 || strcmp(value->key, "team") == 0) {
        append(key, value->type == TAI_ROSTER_NUMBER ? number : value->text);
    }
}

static tai_status import_files(const import_file *files, int count)
{
    import_result result;
    tai_error error;
    outcome[0] = '\0';
    const tai_status status = import_roster(files, count, &result, &error);
    if (status == TAI_OK) {
        tai_roster *roster = NULL;
        cr_assert_eq(
            tai_roster_parse(result.roster, strlen(result.roster), "out", NULL, &roster, &error),
            TAI_OK, "%s\n%s", error.message, result.roster);
        tai_roster_describe(roster, NULL, NULL, list_value, NULL);
        tai_roster_destroy(roster);
    } else {
        append("error: ", error.message);
    }
    for (int i = 0; i < result.notes.count; i++) {
        append("note: ", result.notes.items[i]);
    }
    import_result_free(&result);
    return status;
}

static tai_status import_text(const char *text)
{
    return import_files(&(import_file){"f", text, strlen(text)}, 1);
}

static void expect(const char *lines)
{
    cr_assert(strstr(outcome, lines), "no \"%s\" in:\n%s", lines, outcome);
}

Test(import, custom_configurations_keep_name_personality_and_orders)
{
    import_text(CONFIG
                "ConfigArray=(CharacterName=\"Vesna\",PlayerName=\"Gate\",CustomVoice=\"v\","
                "CustomOrders=POS_Defense,FavoriteWeapon=\"XWeapons.RocketLauncher\","
                "Aggressiveness=0.700000,Accuracy=-0.25,CombatStyle=1,StrafingAbility=+2,"
                "Tactics=0,5,ReactionTime=9,Jumpiness=0.5,bJumpy=True)\n"
                "configarray = ( charactername=Odo, PlayerName=, FavoriteWeapon=, bJumpy=True,"
                " CustomOrders=pos_supporting )\n[Engine.Player]\nName=x\n");
    cr_assert_str_eq(outcome, "Gate.orders=defend\nGate.team=any\nGate.aggressiveness=0.7\n"
                              "Gate.combat_style=1\nGate.accuracy=-0.25\nGate.strafing_ability=2\n"
                              "Gate.tactics=0.5\nGate.reaction_time=5\nGate.jumpiness=0.5\n"
                              "Gate.favorite_weapon=rocket\n"
                              "Odo.orders=follow\nOdo.team=any\nOdo.jumpiness=1\n"
                              "note: f:2: Vesna: ReactionTime comes to 9, clamped to 5\n"
                              "note: skipped keys that a roster has no use for: CustomVoice\n"
                              "note: skipped 1 section with no bot settings\n");
}

Test(import, a_player_list_has_offsets_and_tighter_limits)
{
    import_text("[Public]\nPlayer=(DefaultName=\"Odo (Mk2), Jr\",species=xGame.SPECIES_Merc,"
                "Tactics=+4.5,Menu=\"\",CombatStyle=-0.5,Aggressiveness=+0.2,BotUse=1)\n"
                ";Player=(DefaultName=Gone)\nPlayer=(DefaultName=Kofi,Species=a)\n");
    expect("Odo (Mk2), Jr.aggressiveness=0.6\nOdo (Mk2), Jr.combat_style=0\n");
    expect("Odo (Mk2), Jr.tactics=4\nKofi.team=any\nKofi.aggressiveness=0.4\n");
    expect("CombatStyle comes to -0.3, clamped to 0");
    expect("no use for: species, BotUse\n");
}

Test(import, a_configuration_overrides_a_list_in_either_order_and_picked_bots_come_first)
{
    static const char list[] = "[Public]\nPlayer=(DefaultName=Kofi)\n"
                               "Player=(DefaultName=Vesna,Tactics=2)\n";
    static const char game[] =
        CONFIG "ConfigArray=(CharacterName=Vesna,Accuracy=1)\nConfigArray=(CharacterName=VESNA)\n"
               "[XGame.TeamBlueConfigured]\nCharacters=vesna\nCharacters=Both\n"
               "[xgame.teamredconfigured]\nCharacters=\"Ilse\"\nCharacters=Both\n";
    const import_file files[] = {{"upl", list, sizeof list - 1},
                                 {"ini", game, sizeof game - 1},
                                 {"upl", list, sizeof list - 1}};
    for (int first = 0; first < 2; first++) {
        import_files(files + first, 2);
        expect("Vesna.team=blue\nVesna.accuracy=1\nBoth.team=any\nIlse.team=red\nKofi.team=any\n");
        expect("ini:3: skipped a second record for Vesna");
    }
}

Test(import, ut99_arrays_come_together_by_index)
{
    import_text(
        "[Botpack.ChallengeBotInfo]\nBotSkills[1]=-1.0\nBotSkills[0]=9\nCombatStyle[1]=0.5\n"
        "BotAccuracy[0]=0.000000\nBotAccuracy[1]=0.9\nAlertness[1]=-0.3\nCamping[1]=1\n"
        "FavoriteWeapon[0]=None\nFavoriteWeapon[1]=Botpack.Minigun2\nBotJumpy[1]=1\n"
        "Difficulty=3\nBotNames[1]=Ilse\nBotNames[0]=Odo\nBotNames[2]=\nBotNames[32]=Far\n"
        "BotTeams[0]=255\nBotTeams[1]=1\n");
    expect(".skill=3\nOdo.skill=7\nOdo.team=any\nIlse.skill=2\nIlse.team=blue\n"
           "Ilse.combat_style=0.55\nIlse.accuracy=0.9\nIlse.reaction_time=-0.3\n"
           "Ilse.jumpiness=1\nIlse.favorite_weapon=Minigun2\nnote: f:16: skipped BotNames[32]");
    expect("Odo: the skill comes to 12, clamped to 7");
    expect("no use for: Camping\n");
}

Test(import, a_weapon_may_be_written_as_a_class_reference)
{
    import_text(CONFIG "ConfigArray=(CharacterName=Odo,FavoriteWeapon=Class'XWeapons.ShockRifle')");
    expect("Odo.favorite_weapon=rifle\n");
}

Test(import, awkward_names_are_kept_or_renamed_with_a_note)
{
    import_text(
        "[XGame.DMRosterConfigured]\nCharacters=[TAG]Odo\nCharacters=]-[unter\n"
        "Characters=\"a ; b #c\"\nCharacters=\"say \\\"hi\\\" %s\"\nCharacters=All\n"
        "Characters=\x1B\x01\x7F\x01Tint\x07"
        "ed\nCharacters=Émile\nCharacters=émile\n"
        "Characters=ééééééééééééééééééééééééééééééééé\n" CONFIG
        "ConfigArray=(CharacterName=x,PlayerName=\"[tag]odo\",Accuracy=nan,Tactics=1e-9)\n");
    expect("[TAG]Odo.team=any\n]-[unter.team=any\na ; b #c.team=any\nsay \"hi\" %s.team=any\n"
           "All 5.team=any\nTint ed.team=any\nÉmile.team=any\némile 8.team=any\n"
           "ééééééééééééééééééééééééééééééé.team=any\n[tag]odo 10.team=any\n");
    expect("f:6: renamed All to All 5");
    expect("the name was cut to 63 bytes");
    expect("skipped Accuracy=nan: not a number");
}

Test(import, no_prefix_of_a_file_gives_a_bad_roster)
{
    static const char text[] = CONFIG
        "ConfigArray=(CharacterName=\"é\\\"];'\",FavoriteWeapon=a.#,X=(1,\")\"),Tactics=-1)\n"
        "[Botpack.ChallengeBotInfo]\nBotNames[3]=\"x\nBotTeams[3]=7\nBotSkills[3]=1e99";
    for (size_t length = 0; length < sizeof text; length++) {
        char *exact = malloc(length + 1);
        memcpy(exact + 1, text, length);
        cr_assert_neq(import_files(&(import_file){"\x1B\n", exact + 1, length}, 1), TAI_ERR_MEMORY);
        free(exact);
    }
    expect(".tactics=-1\nx.skill=7\n");
}

Test(import, too_many_bots_are_refused)
{
    static char text[IMPORT_MAX_BOTS * 40] = "[Public]\n";
    for (int i = 0; i <= IMPORT_MAX_BOTS; i++) {
        cr_assert(i < IMPORT_MAX_BOTS || import_text(text) == TAI_OK);
        (void)sprintf(text + strlen(text), "Player=(DefaultName=b%d,Tactics=9)\n", i);
    }
    cr_assert_eq(import_text(text), TAI_ERR_INPUT);
    expect("more than the limit of 1024 bots");
}

Test(roster_import, every_encoding_gives_one_roster_that_plays)
{
    const command_result *result = run_shell(
        "for e in UTF-8 UTF-16 ISO-8859-1 WINDOWS-1252; do\n"
        "  printf '[Public]\\r\\nPlayer=(DefaultName=\"Zoë\",Accuracy=1)\\r\\n' | iconv -f UTF-8 "
        "-t $e >f\n"
        "  teamai roster import f >$e && cmp $e UTF-8 || exit\n"
        "done\n"
        "teamai roster check ./UTF-16 >/dev/null && teamai match --red ./UTF-16 --seconds 1");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert(strstr(result->out, "Zoë") && strstr(result->err, "imported 1 bot\n"));
}

Test(roster_import, names_come_out_whole_and_the_encoding_is_named)
{
    static const char *const cases[][2] = {
        {"UTF-8", "Zoë"},
        {"UTF-8", "😀"},
        {"UTF-16", "Иван"},
        {"WINDOWS-1252", "José"},
        {"WINDOWS-1252", "Nuño João"},
        {"WINDOWS-1252", "Šárka D’Arc"},
        {"WINDOWS-1252", "Œil €uro"},
        {"WINDOWS-1252", "ÆØÅ"},
        {"WINDOWS-1252", "ééé"},
        {"WINDOWS-1252", "Xèñàr"},
        {"WINDOWS-1251", "Иван"},
        {"WINDOWS-1251", "Снайпер"},
        {"WINDOWS-1251", "ВОЛК"},
        {"WINDOWS-1251", "Злой Медведь"},
        {"WINDOWS-1251",
         "Пётр Мария Алексей Ольга Борис Наташа Дмитрий Охотник Призрак Сергей Елена Игорь Катя"},
        {"ISO-8859-7",
         "Νίκος Ελένη Γιώργος Μαρία Κώστας Δημήτρης Σοφία Γιάννης Κατερίνα Πέτρος Χρήστος"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const command_result *result = run_shell(
            "{ echo '[Public]'; printf 'Player=(DefaultName=\"%%s\")\\r\\n' %s; } >f\n"
            "teamai roster import f >wanted 2>/dev/null && iconv -f UTF-8 -t %s f >saved &&\n"
            "mv saved f && teamai roster import f | diff wanted -",
            cases[i][1], cases[i][0]);
        char note[TAI_TEXT_SIZE];
        (void)snprintf(note, sizeof note, "f: read as %s\n", cases[i][0]);
        cr_expect_eq(result->status, 0, "%s%s", result->out, result->err);
        cr_expect(strstr(result->err, note), "%s: %s", cases[i][1], result->err);
    }
}

Test(import, a_colour_code_is_no_sign_of_an_encoding_and_may_hold_any_byte)
{
    import_text("[Public]\nPlayer=(DefaultName=\"\x1B\xFF\xC8\xE0Zo\xEB\x1B\x81\x90\xC0!\")\n");
    expect("Zoë!.team=any\n");
}

Test(roster_import, a_file_without_bots_says_so)
{
    static const char *const cases[][2] = {
        {": >f", "no bots in f."},
        {"printf '[Botpack.ChallengeBotInfo]\\nDifficulty=1' >f", "no bots in f."},
        {"printf 'Player=(DefaultName=Odo)' >f", "not under a heading such as [Public]"},
        {"printf '[\\0P\\0' >f", "save it as UTF-8"},
        {":", "f: No such file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const command_result *result = run_shell("%s; teamai roster import f", cases[i][0]);
        cr_assert_eq(result->status, 2);
        cr_assert_str_empty(result->out);
        cr_assert(strstr(result->err, cases[i][1]), "%s", result->err);
    }
}
