#include "hosts/teeworlds/net/messages.h"

#include <string.h>

/* From the server */

enum {
    MAP_CHANGE = TW_ENGINE_ID(2),
    MAP_DATA = TW_ENGINE_ID(3),
    SERVER_INFO = TW_ENGINE_ID(4),
    CONNECTION_READY = TW_ENGINE_ID(5),
    SPLIT_SNAPSHOT = TW_ENGINE_ID(6),
    UNCHANGED_SNAPSHOT = TW_ENGINE_ID(7),
    WHOLE_SNAPSHOT = TW_ENGINE_ID(8),
    INPUT_TIMING = TW_ENGINE_ID(10),
    CHAT = TW_GAME_ID(3),
    TEAM = TW_GAME_ID(4),
    KILL = TW_GAME_ID(5),
    TUNING = TW_GAME_ID(6),
    READY_TO_ENTER = TW_GAME_ID(8),
    WEAPON_PICKUP = TW_GAME_ID(9),
    VOTE_SET = TW_GAME_ID(15),
    VOTE_STATUS = TW_GAME_ID(16),
    SERVER_SETTINGS = TW_GAME_ID(17),
    CLIENT_INFO = TW_GAME_ID(18),
    GAME_INFO = TW_GAME_ID(19),
    CLIENT_DROP = TW_GAME_ID(20),
    ANNOUNCEMENT = TW_GAME_ID(21)
};

enum { CHAT_TO_ALL = 1, CHAT_TO_TEAM = 2, CHAT_WHISPER = 3, ANNOUNCES_TEAM_SWAP = 0 };
enum { HAS_TEAMS = 1, IS_RACE = 8 }; /* a game's flags */
/* Servers reload the map before their tick passes 0x6FFFFFFF, so sums of ticks have room. */
enum { LAST_TICK = 0x70000000 };

static int read_client(tw_reader *reader)
{
    return tw_read_range(reader, 0, TW_MAX_CLIENTS - 1);
}

static tw_team read_team(tw_reader *reader)
{
    return (tw_team)tw_read_range(reader, TW_SPECTATORS, TW_BLUE);
}

static void skip_ints(tw_reader *reader, int count)
{
    for (int i = 0; i < count; i++) {
        (void)tw_read_int(reader);
    }
}

static void read_offer(tw_reader *reader, tw_message *message)
{
    tw_map_offer *offer = &message->offer;
    tw_read_text(reader, offer->name, sizeof offer->name);
    skip_ints(reader, 1); /* a CRC-32 */
    offer->size = (size_t)tw_read_range(reader, 0, INT32_MAX);
    offer->pieces_per_request = tw_read_range(reader, 1, INT32_MAX);
    skip_ints(reader, 1); /* the size of a piece */
    const uint8_t *hash = tw_read_bytes(reader, TW_SHA256_SIZE);
    if (hash != NULL) {
        memcpy(offer->sha256, hash, TW_SHA256_SIZE);
    }
}

static void read_map_piece(tw_reader *reader, tw_message *message)
{
    message->map_piece = *reader;
}

void tw_read_server_info(tw_reader *reader, tw_server_info *info)
{
    /* DDNet's servers give their version as 0.7, a two-way arrow, and their own. */
    static const char ddnet[] = "0.7\xE2\x86\x94";
    char version[TW_GAME_TYPE_SIZE];
    tw_read_text(reader, version, sizeof version);
    info->is_ddnet = strncmp(version, ddnet, sizeof ddnet - 1) == 0;
    for (int i = 0; i < 3; i++) {
        tw_skip_text(reader); /* name, host name, map */
    }
    tw_read_text(reader, info->game_type, sizeof info->game_type);
    skip_ints(reader, 4); /* flags, skill level, players, player slots */
    info->clients = tw_read_range(reader, 0, INT32_MAX);
    info->max_clients = tw_read_range(reader, 1, INT32_MAX);
}

static void read_server_info(tw_reader *reader, tw_message *message)
{
    tw_read_server_info(reader, &message->server_info);
}

static void read_unchanged_snapshot(tw_reader *reader, tw_message *message)
{
    tw_snapshot_part *part = &message->part;
    *part = (tw_snapshot_part){.count = 1};
    part->tick = tw_read_range(reader, 0, LAST_TICK);
    part->base_tick = part->tick - tw_read_range(reader, 1, INT32_MAX);
}

static void read_delta(tw_reader *reader, tw_snapshot_part *part)
{
    part->checksum = (uint32_t)tw_read_int(reader);
    part->size = (size_t)tw_read_range(reader, 1, TW_PART_SIZE);
    part->bytes = tw_read_bytes(reader, part->size);
}

static void read_whole_snapshot(tw_reader *reader, tw_message *message)
{
    read_unchanged_snapshot(reader, message);
    read_delta(reader, &message->part);
}

static void read_split_snapshot(tw_reader *reader, tw_message *message)
{
    read_unchanged_snapshot(reader, message);
    message->part.count = tw_read_range(reader, 1, TW_MAX_PARTS);
    message->part.index = tw_read_range(reader, 0, message->part.count - 1);
    read_delta(reader, &message->part);
}

static void read_timing(tw_reader *reader, tw_message *message)
{
    message->timing.tick = tw_read_int(reader);
    message->timing.margin_ms = tw_read_int(reader);
}

static void read_settings(tw_reader *reader, tw_message *message)
{
    skip_ints(reader, 3); /* about votes */
    message->settings.teams_locked = tw_read_int(reader) != 0;
    message->settings.balances_teams = tw_read_int(reader) != 0;
    message->settings.player_slots = tw_read_range(reader, 0, TW_MAX_CLIENTS);
}

static void read_rules(tw_reader *reader, tw_message *message)
{
    const int32_t flags = tw_read_int(reader);
    message->rules.teamless = (flags & HAS_TEAMS) == 0;
    message->rules.race = (flags & IS_RACE) != 0;
    skip_ints(reader, 1); /* the score limit */
    message->rules.time_limit_minutes = tw_read_range(reader, 0, INT32_MAX);
}

static void read_vote(tw_reader *reader, tw_message *message)
{
    skip_ints(reader, 2); /* who called it, and its kind */
    message->vote_seconds = tw_read_range(reader, 0, INT32_MAX);
}

static void read_tally(tw_reader *reader, tw_message *message)
{
    message->tally.yes = tw_read_range(reader, 0, TW_MAX_CLIENTS);
    message->tally.no = tw_read_range(reader, 0, TW_MAX_CLIENTS);
    skip_ints(reader, 1); /* the rest */
    message->tally.total = tw_read_range(reader, 0, TW_MAX_CLIENTS);
}

static void read_tuning(tw_reader *reader, tw_message *message)
{
    for (int i = 0; i < TW_TUNING_VALUES; i++) {
        message->tuning[i] = tw_read_int(reader);
    }
}

static void read_joined(tw_reader *reader, tw_message *message)
{
    tw_participant *participant = &message->participant;
    message->client = read_client(reader);
    message->is_own = tw_read_int(reader) != 0;
    *participant = (tw_participant){.present = true, .team = read_team(reader)};
    tw_read_text(reader, participant->name, sizeof participant->name);
    tw_read_text(reader, participant->clan, sizeof participant->clan);
}

static void read_left(tw_reader *reader, tw_message *message)
{
    message->client = read_client(reader);
}

static void read_changed_team(tw_reader *reader, tw_message *message)
{
    message->client = read_client(reader);
    message->participant = (tw_participant){.team = read_team(reader)};
    skip_ints(reader, 1); /* whether to announce it */
    message->participant.team_fixed_until = tw_read_int(reader);
}

static void read_teams_swapped(tw_reader *reader, tw_message *message)
{
    (void)message;
    (void)tw_read_range(reader, ANNOUNCES_TEAM_SWAP, ANNOUNCES_TEAM_SWAP);
}

static void read_chat(tw_reader *reader, tw_message *message)
{
    if (tw_read_range(reader, CHAT_TO_ALL, CHAT_WHISPER) != CHAT_TO_TEAM) {
        message->kind = TW_MESSAGE_OTHER_CHAT;
    }
    message->client = read_client(reader);
    skip_ints(reader, 1); /* whom a whisper is for */
    tw_read_text(reader, message->text, sizeof message->text);
}

static void read_kill(tw_reader *reader, tw_message *message)
{
    const int killer = tw_read_range(reader, INT32_MIN, TW_MAX_CLIENTS - 1);
    message->client = read_client(reader);
    message->killer = killer < 0 || killer == message->client ? TW_NOBODY : killer;
}

static void read_weapon(tw_reader *reader, tw_message *message)
{
    message->weapon = (tw_weapon)tw_read_range(reader, 0, TW_WEAPON_COUNT - 1);
}

static const struct {
    int32_t id;
    tw_message_kind kind;
    void (*read)(tw_reader *reader, tw_message *message); /* NULL if it has no content */
} layouts[] = {
    {WHOLE_SNAPSHOT, TW_MESSAGE_SNAPSHOT, read_whole_snapshot},
    {SPLIT_SNAPSHOT, TW_MESSAGE_SNAPSHOT, read_split_snapshot},
    {UNCHANGED_SNAPSHOT, TW_MESSAGE_SNAPSHOT, read_unchanged_snapshot},
    {INPUT_TIMING, TW_MESSAGE_INPUT_TIMING, read_timing},
    {MAP_CHANGE, TW_MESSAGE_MAP_OFFER, read_offer},
    {MAP_DATA, TW_MESSAGE_MAP_PIECE, read_map_piece},
    {SERVER_INFO, TW_MESSAGE_SERVER_INFO, read_server_info},
    {CONNECTION_READY, TW_MESSAGE_WANTS_PROFILE, NULL},
    {READY_TO_ENTER, TW_MESSAGE_MAY_ENTER, NULL},
    {SERVER_SETTINGS, TW_MESSAGE_SETTINGS, read_settings},
    {GAME_INFO, TW_MESSAGE_RULES, read_rules},
    {VOTE_SET, TW_MESSAGE_VOTE, read_vote},
    {VOTE_STATUS, TW_MESSAGE_TALLY, read_tally},
    {TUNING, TW_MESSAGE_TUNING, read_tuning},
    {CLIENT_INFO, TW_MESSAGE_JOINED, read_joined},
    {CLIENT_DROP, TW_MESSAGE_LEFT, read_left},
    {TEAM, TW_MESSAGE_CHANGED_TEAM, read_changed_team},
    {ANNOUNCEMENT, TW_MESSAGE_TEAMS_SWAPPED, read_teams_swapped},
    {CHAT, TW_MESSAGE_TEAM_CHAT, read_chat},
    {KILL, TW_MESSAGE_KILL, read_kill},
    {WEAPON_PICKUP, TW_MESSAGE_GOT_WEAPON, read_weapon},
};

bool tw_message_parse(tw_reader bytes, tw_message *message)
{
    const int32_t id = tw_read_int(&bytes);
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (layouts[i].id == id) {
            *message = (tw_message){.kind = layouts[i].kind};
            if (layouts[i].read != NULL) {
                layouts[i].read(&bytes, message);
            }
            return !bytes.failed;
        }
    }
    return false;
}

/* To the server */

enum {
    HELLO = TW_ENGINE_ID(1),
    READY = TW_ENGINE_ID(18),
    ENTER = TW_ENGINE_ID(19),
    INPUT = TW_ENGINE_ID(20),
    MAP_BATCH = TW_ENGINE_ID(23),
    SAY = TW_GAME_ID(24),
    SET_TEAM = TW_GAME_ID(25),
    PROFILE = TW_GAME_ID(27),
    READY_CHANGE = TW_GAME_ID(29),
    VOTE = TW_GAME_ID(31)
};

enum { CLIENT_VERSION = 0x0705, NO_COUNTRY = -1 };
static const char protocol_version[] = "0.7 802f1be60a05665f";

static tw_writer start(int32_t id)
{
    tw_writer writer = {0};
    tw_write_int(&writer, id);
    return writer;
}

static tw_writer start_with_text(int32_t id, const char *text)
{
    tw_writer writer = start(id);
    tw_write_text(&writer, text);
    return writer;
}

tw_writer tw_request_hello(const char *password)
{
    tw_writer writer = start_with_text(HELLO, protocol_version);
    tw_write_text(&writer, password);
    tw_write_int(&writer, CLIENT_VERSION);
    return writer;
}

tw_writer tw_request_map_batch(void)
{
    return start(MAP_BATCH);
}

tw_writer tw_request_ready(void)
{
    return start(READY);
}

/* One of the stock bodies, by the name, so that players can tell the bots apart. */
static const char *body_for(const char *name)
{
    static const char *const bodies[] = {"standard", "kitty",  "bear",  "fox",    "koala",  "dog",
                                         "spiky",    "monkey", "mouse", "piglet", "raccoon"};
    size_t sum = 0;
    for (; *name != '\0'; name++) {
        sum += (unsigned char)*name;
    }
    return bodies[sum % (sizeof bodies / sizeof *bodies)];
}

tw_writer tw_request_profile(const char *name, const char *clan)
{
    /* Body, marking, decoration, hands, feet and eyes. */
    const char *const skin[] = {body_for(name), "", "", "standard", "standard", "standard"};
    const size_t part_count = sizeof skin / sizeof *skin;

    tw_writer writer = start_with_text(PROFILE, name);
    tw_write_text(&writer, clan);
    tw_write_int(&writer, NO_COUNTRY);
    for (size_t part = 0; part < part_count; part++) {
        tw_write_text(&writer, skin[part]);
    }
    for (size_t i = 0; i < 2 * part_count; i++) {
        tw_write_int(&writer, 0); /* no part has a colour of its own */
    }
    return writer;
}

tw_writer tw_request_enter(void)
{
    return start(ENTER);
}

tw_writer tw_request_input(int32_t seen_tick, int32_t tick, const tw_input *input)
{
    int32_t fields[TW_INPUT_FIELDS];
    tw_input_to_fields(input, fields);
    tw_writer writer = start(INPUT);
    tw_write_int(&writer, seen_tick);
    tw_write_int(&writer, tick);
    tw_write_int(&writer, (int32_t)sizeof fields);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        tw_write_int(&writer, fields[i]);
    }
    tw_write_int(&writer, 0); /* ping correction */
    return writer;
}

tw_writer tw_request_team_chat(const char *text)
{
    tw_writer writer = start(SAY);
    tw_write_int(&writer, CHAT_TO_TEAM);
    tw_write_int(&writer, TW_NOBODY);
    tw_write_text(&writer, text);
    return writer;
}

tw_writer tw_request_whisper(int client, const char *text)
{
    tw_writer writer = start(SAY);
    tw_write_int(&writer, CHAT_WHISPER);
    tw_write_int(&writer, client);
    tw_write_text(&writer, text);
    return writer;
}

tw_writer tw_request_vote(tw_answer answer)
{
    tw_writer writer = start(VOTE);
    tw_write_int(&writer, answer);
    return writer;
}

tw_writer tw_request_ready_change(void)
{
    return start(READY_CHANGE);
}

tw_writer tw_request_team(tw_team team)
{
    tw_writer writer = start(SET_TEAM);
    tw_write_int(&writer, team);
    return writer;
}
