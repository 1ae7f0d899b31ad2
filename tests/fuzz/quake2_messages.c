/* What a Quake II game and its clients tell the plug-in: obituaries, config strings, network
 * messages, user info and commands, with frames between. Bots and one person play CTF. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/quake2/double/engine.h"
#include "hosts/quake2/proxy.h"

#include <string.h>

enum { OBITUARY, CONFIG, TO_ALL, TO_ONE, USERINFO, COMMAND, FRAME, KINDS };
enum { MOST_PIECES = 40, SETTLING_FRAMES = 8, CONFIG_STRINGS = 2080 };

Q2_PRINTF(2) static void print_all(q2_print_level level, const char *format, ...)
{
    (void)level;
    MUST(strcmp(format, "%s") == 0);
}

static void multicast(const tai_vec3 *origin, q2_audience audience)
{
    (void)origin, (void)audience;
}

static void ignore_number(int value)
{
    (void)value;
}

static void start(void)
{
    engine_open();
    engine_set("double_ctf", "1");
    engine_write_file("teamai/roster.ini", "[team]\nsize = 2");
    MUST(engine_map());
    q2_engine *engine = &q2_the_proxy->host.engine;
    engine->print_all = print_all;
    engine->multicast = multicast;
    engine->write_byte = engine->write_short = ignore_number;
    MUST(engine_connect(0, "\\name\\Anna\\skin\\male/ctf_r"));
    engine_begin(0);
    engine_client_says(0, "team red");
    engine_run(SETTLING_FRAMES);
}

/* A type, and then signed bytes as shorts. */
static void write_message(const q2_engine *imports, fuzz_piece piece)
{
    for (size_t i = 0; i < piece.size; i++) {
        (i == 0 ? imports->write_byte : imports->write_short)((int8_t)piece.bytes[i]);
    }
}

static void take(fuzz_piece piece, char *text)
{
    const q2_engine *imports = &q2_the_proxy->host.imports;
    char *rest = NULL;
    char userinfo[Q2_USERINFO_SIZE];
    switch (piece.kind % KINDS) {
    case OBITUARY:
        player_in(0)->shared.flags ^= Q2_SVF_DEADMONSTER;
        imports->print_all(Q2_PRINT_MEDIUM, "%s", text);
        break;
    case CONFIG: {
        const int index = (int)(strtoul(text, &rest, 10) % CONFIG_STRINGS);
        imports->configstring(index, rest);
        break;
    }
    case TO_ALL:
        write_message(imports, piece);
        imports->multicast(&(tai_vec3){0}, 0);
        break;
    case TO_ONE:
        write_message(imports, piece);
        imports->unicast(&player_in(DOUBLE_CLIENTS - 1)->shared, true);
        break;
    case USERINFO:
        (void)snprintf(userinfo, sizeof userinfo, "%s", text);
        table->client_userinfo_changed(&player_in(0)->shared, userinfo);
        break;
    case COMMAND:
        engine_client_says(0, text);
        break;
    default:
        engine_run(1);
    }
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    start();
    fuzz_piece rest = {0, bytes, size};
    fuzz_piece piece;
    for (int count = 0; count < MOST_PIECES && fuzz_next_piece(&rest, &piece); count++) {
        char *text = fuzz_text(piece.bytes, piece.size);
        take(piece, text);
        free(text);
    }
    engine_run(2);
    const bool playing = q2_the_proxy->players.slots[DOUBLE_CLIENTS - 1].alive;
    engine_close();
    return playing;
}

static void add(int kind, const char *text)
{
    fuzz_add_piece(kind, text, strlen(text));
}

void fuzz_make_seeds(void)
{
    add(OBITUARY, "Anna was railed by Anna\n");
    add(OBITUARY, "Anna blew herself up.\n");
    add(OBITUARY, "Anna has requested warping to level x.\n");
    add(OBITUARY, "Anna is ready.\n");
    add(COMMAND, "no");
    add(TO_ALL, "\1\1\6");
    add(COMMAND, "say_team \"all hold\"");
    add(FRAME, "");
    add(COMMAND, "order status");
    fuzz_seed_pieces();

    uint8_t inventory[1 + Q2_MAX_ITEMS] = {Q2_SVC_INVENTORY, [8] = 1, [17] = 1, [23] = 9, [31] = 1};
    add(CONFIG, "1086Quad Damage");
    fuzz_add_piece(TO_ONE, inventory, sizeof inventory);
    add(FRAME, "");
    add(CONFIG, "1312Anna\\female/ctf_b");
    add(USERINFO, "\\name\\%s\";quit\n\\skin\\male/grunt");
    add(FRAME, "");
    add(COMMAND, "order follow me");
    fuzz_seed_pieces();
}
