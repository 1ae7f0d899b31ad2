/* What a Half-Life mod and its map tell the plug-in. The input's first piece chooses a profile.
 * Entities come next, and then messages, a person's commands and frames. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/halflife/double/double.h"
#include "hosts/halflife/double/linked.h"

#include <string.h>

enum { ENTITY, MESSAGE, CLIENT_COMMAND, FRAME, KINDS };
enum { FIRST_FREE_ID = 100, MOST_PIECES = 40 };

static const char *const PROFILES[] = {"[mod]\nbase = valve", HALFLIFE_PROFILE_LIKE("tfc"),
                                       HALFLIFE_PROFILE_LIKE("cstrike"),
                                       HALFLIFE_PROFILE_LIKE("frontline")};

/* `line` is "Name to field ...", where a field is a whole number, a real one or text. */
static void send_message(const char *line, int id)
{
    hl_messages *messages = &hl_the_addon.messages;
    profile_word word;
    profile_list_next(&line, ' ', &word);
    hl_messages_name(messages, id, word.text);
    profile_list_next(&line, ' ', &word);
    const unsigned long to = strtoul(word.text, NULL, 10) % DOUBLE_EDICTS;
    hl_messages_begin(messages, id, to > 0 ? &edicts[to] : NULL);
    while (profile_list_next(&line, ' ', &word)) {
        char *end = NULL;
        const long whole = strtol(word.text, &end, 10);
        if (*end == '\0') {
            hl_messages_add_whole(messages, (int)whole);
        } else if (*end == '.') {
            hl_messages_add_real(messages, strtof(word.text, NULL));
        } else {
            hl_messages_add_text(messages, word.text);
        }
    }
    hl_addon_end_message(&hl_the_addon);
}

static void take(int kind, const char *line, int index, int person)
{
    if (kind == MESSAGE) {
        send_message(line, FIRST_FREE_ID + index);
    } else if (kind == CLIENT_COMMAND && person >= 0) {
        engine_client_command(person, profile_list_at(line, ' ', 0).text, strchr(line, ' '));
    } else if (kind == FRAME) {
        engine_run(HL_STEP_MS, HL_STEP_MS);
    }
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    fuzz_piece rest = {0, bytes, size};
    fuzz_piece piece = {0};
    fuzz_next_piece(&rest, &piece);
    const char *profile = PROFILES[piece.kind % (sizeof PROFILES / sizeof *PROFILES)];
    MUST(halflife_open(profile, strlen(profile)));
    bool settled = false;
    int person = -1;
    for (int index = 0; index < MOST_PIECES && fuzz_next_piece(&rest, &piece); index++) {
        char *line = fuzz_text(piece.bytes, piece.size);
        if (!settled && piece.kind % KINDS == ENTITY) {
            halflife_add_entity(line);
        } else if (!settled) {
            person = halflife_settle();
            settled = true;
        }
        take(piece.kind % KINDS, line, index, person);
        free(line);
    }
    engine_run(2 * HL_STEP_MS, HL_STEP_MS);
    return hl_the_addon.host.level.begun && hl_the_addon.players.slots[0].alive;
}

static void add_all(int kind, const char *lines)
{
    for (profile_word line; profile_list_next(&lines, ';', &line);) {
        fuzz_add_piece(kind, line.text, strlen(line.text));
    }
}

static void seed(int profile, const char *entities, const char *messages, const char *commands)
{
    fuzz_add_piece(profile, "", 0);
    add_all(ENTITY, entities);
    add_all(MESSAGE, messages);
    add_all(FRAME, "1");
    add_all(CLIENT_COMMAND, commands);
    fuzz_seed_pieces();
}

void fuzz_make_seeds(void)
{
    seed(0,
         "func_door targetname=d up=1 lip=4 speed=100; func_button x=90 target=d health=1;"
         "func_plat x=-200 height=90 speed=300; trigger_push y=200 speed=900 up=1;"
         "item_battery y=-99; func_ladder y=300; trigger_hurt x=300 dmg=9; weapon_shotgun x=50",
         "WeaponList 1 weapon_9mmAR 3 250 4 10 0 0 7 0; CurWeapon 1 1 7 50; AmmoX 1 3 99;"
         "DeathMsg 0 1 2 gun; TeamScore 0 red 5 1; ResetHUD 2 0",
         "say_team all hold; order status");
    seed(1,
         "item_tfgoal x=300 team_no=1; item_tfgoal x=-300 team_no=2;"
         "info_tfgoal team_no=1 items_allowed=2; trigger_teleport x=99 target=a;"
         "func_train target=a; path_corner targetname=a target=b z=1;"
         "path_corner targetname=b target=a x=200",
         "TeamInfo 0 2 blue; TeamScore 0 blue 10 1.5", "order all attack");
    seed(2, "func_bomb_target x=200; grenade x=200; func_breakable y=99 health=5 material=1",
         "WeaponList 1 weapon_c4 14 1 -1 -1 4 3 6 24; HLTV 0 0 0; Money 1 9000; RoundTime 1 90;"
         "StatusIcon 1 1 buyzone; ScreenFade 1 9000 900 0 255 255 255 255; SendAudio 1 5 "
         "%!MRAD_FOLLOWME",
         "say_team defend site A");
    seed(2, "hostage_entity x=200 health=100; info_hostage_rescue x=-200",
         "SendAudio 1 5 %!MRAD_GO; ResetHUD 1", "order help");
    seed(3, "capture_point x=300 skin=1", "DeathMsg 0 0 1 world", "order roam");
}
