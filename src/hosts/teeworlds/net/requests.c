#include "hosts/teeworlds/net/requests.h"

enum {
    HELLO = TW_ENGINE_ID(1),
    READY = TW_ENGINE_ID(18),
    ENTER = TW_ENGINE_ID(19),
    INPUT = TW_ENGINE_ID(20),
    CONSOLE_COMMAND = TW_ENGINE_ID(21),
    CONSOLE_LOGIN = TW_ENGINE_ID(22),
    MAP_BATCH = TW_ENGINE_ID(23),
    SAY = TW_GAME_ID(24),
    SET_TEAM = TW_GAME_ID(25),
    PROFILE = TW_GAME_ID(27)
};

enum { CLIENT_VERSION = 0x0705, NO_COUNTRY = -1, CHAT_TO_TEAM = 2 };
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

tw_writer tw_request_team(tw_team team)
{
    tw_writer writer = start(SET_TEAM);
    tw_write_int(&writer, team);
    return writer;
}

tw_writer tw_request_console_login(const char *password)
{
    return start_with_text(CONSOLE_LOGIN, password);
}

tw_writer tw_request_console_command(const char *command)
{
    return start_with_text(CONSOLE_COMMAND, command);
}
