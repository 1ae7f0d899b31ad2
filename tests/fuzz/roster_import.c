/* Unreal Tournament's bot files. What is imported must be a roster that parses. */
#include "cli/import/import.h"
#include "fuzz/support/target.h"

#include <string.h>

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    const import_file file = {"fuzz", (const char *)bytes, size};
    import_result result;
    tai_error error;
    const bool accepted = fuzz_accepted(import_roster(&file, 1, &result, &error), &error);
    for (int i = 0; i < result.notes.count; i++) {
        fuzz_expect_line(result.notes.items[i]);
    }
    if (accepted) {
        tai_roster *roster = NULL;
        MUST(tai_roster_parse(result.roster, strlen(result.roster), "imported", NULL, &roster,
                              &error) == TAI_OK);
        tai_roster_destroy(roster);
    }
    import_result_free(&result);
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text("[UnrealGame.CustomBotConfig]\r\n"
                   "ConfigArray=(CharacterName=\"Vesna\",PlayerName=\"G\xE4te; x\",bJumpy=True,"
                   "CustomOrders=POS_Defense,FavoriteWeapon=\"XWeapons.RocketLauncher\","
                   "Aggressiveness=0.7,Accuracy=-0.25,Tactics=0,5,ReactionTime=9)\r\n"
                   "[XGame.TeamBlueConfigured]\r\nCharacters=vesna\r\n");
    fuzz_seed_text("[Public]\nPlayer=(DefaultName=\"Odo (Mk2), Jr\",Tactics=+4.5,Menu=\"\")\n"
                   ";Player=(DefaultName=Gone)\nPlayer=(DefaultName=Kofi,CombatStyle=-0.5)\n");
    fuzz_seed_text("[Botpack.ChallengeBotInfo]\nDifficulty=3\nBotNames[0]=Odo\nBotNames[1]=Ilse\n"
                   "BotSkills[1]=-1.0\nBotAccuracy[1]=0.9\nAlertness[1]=-0.3\nCamping[1]=1\n"
                   "FavoriteWeapon[1]=Botpack.Minigun2\nBotJumpy[1]=1\nBotTeams[0]=255\n");

    static const char text[] = "[Public]\nPlayer=(DefaultName=Kofi)\n";
    uint8_t wide[2 * sizeof text] = {0xFF, 0xFE};
    for (size_t i = 0; text[i] != '\0'; i++) {
        wide[2 * i + 2] = (uint8_t)text[i];
    }
    fuzz_seed(wide, sizeof wide);
}
