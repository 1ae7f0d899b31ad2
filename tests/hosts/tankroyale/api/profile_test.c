#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/wire.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

#define REQUIRED "\"name\": \"Ada\", \"version\": \"1\", \"authors\": [\"Lovelace, A.\"]"

static cJSON *handshake;
static trb_error error;

static void clean(void)
{
    cJSON_Delete(handshake);
}

TestSuite(profile, .fini = clean);

static trb_status parse(trb_def def, const char *text)
{
    clean();
    def.profile = "Ada.json";
    return trb_profile_parse(&def, text, strlen(text), &handshake, &error);
}

Test(profile, the_def_goes_before_the_file_and_the_file_before_the_booter)
{
    setenv("BOT_VERSION", "booter's", 1);
    setenv("BOT_GAME_TYPES", "classic, 1v1", 1);
    setenv("BOT_INITIAL_POS", "50.5, ,90", 1);
    setenv("TEAM_ID", "7", 1);
    setenv("TEAM_NAME", "Pack", 1);
    setenv("SERVER_SECRET", "s3", 1);
    cr_assert_eq(
        parse((trb_def){.name = "Mine", .droid = true}, "\xEF\xBB\xBF{\r\n" REQUIRED "\r\n}\r\n"),
        TRB_OK, "%s", error.message);
    char *text = cJSON_PrintUnformatted(handshake);
    cr_expect_str_eq(
        text,
        "{\"type\":\"BotHandshake\",\"name\":\"Mine\",\"version\":\"1\",\"authors\":[\"Lovelace, "
        "A.\"],\"countryCodes\":[],\"gameTypes\":[\"classic\",\"1v1\"],\"platform\":\"Native\","
        "\"programmingLang\":\"C\",\"teamName\":\"Pack\",\"initialPosition\":{\"x\":50.5,"
        "\"direction\":90},\"teamId\":7,\"secret\":\"s3\","
        "\"isDroid\":true}");
    cJSON_free(text);
}

Test(profile, each_mistake_is_named)
{
    static const char *const CASES[][2] = {
        {"", "Ada.json:1: this is not a JSON object"},
        {"{\n\"name\": \"Ada\"\n\"version\": \"1\"}", "Ada.json:3:"},
        {"{\"name\": \" \"}", "Ada.json lacks \"name\""},
        {"{\"name\": \"Ada\", \"version\": 1.0}", "\"version\" must be text in quotes"},
        {"{\"name\": \"Andr\xE9\"}", "\"name\" is not UTF-8"},
        {"{" REQUIRED ", \"countryCodes\": [\"usa\"]}", "may have 2 characters"},
        {"{" REQUIRED ", \"gameTypes\": \"a,b,c,d,e,f,g,h,i,j,k\"}", "may have 10 items"},
        {"{" REQUIRED ", \"initialPosition\": [1, 2]}", "must be text in quotes"},
        {"{" REQUIRED ", \"initialPosition\": \"left\"}", "is not like \"50, 70, 90\""}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        cr_expect_eq(parse((trb_def){0}, CASES[i][0]), TRB_ERR_PROFILE, "%s", CASES[i][0]);
        cr_expect(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
    }
    cr_expect_eq(trb_profile_parse(&(trb_def){0}, "\xFF\xFE{\0}", 6, &handshake, &error),
                 TRB_ERR_PROFILE);
    cr_expect(strstr(error.message, "UTF-16") != NULL, "%s", error.message);
}

Test(profile, a_missing_file_or_a_def_that_was_not_set_up_is_refused)
{
    trb_def def = {.profile = TEAMAI_SOURCE_DIR "/absent.json"};
    trb_bot *bot = NULL;
    cr_expect_eq(trb_create(&def, &bot, &error), TRB_ERR_ARGUMENT);
    def.size = sizeof def;
    cr_expect_eq(trb_create(&def, &bot, &error), TRB_ERR_PROFILE);
    cr_expect(strstr(error.message, "absent.json: No such file") != NULL, "%s", error.message);
    cr_expect_null(bot);
}

Test(profile, urls_are_read_as_people_type_them)
{
    trb_address address;
    cr_assert_eq(trb_address_parse(" WS://[::1]:7654/arena\r\n", &address, &error), TRB_OK);
    cr_expect_str_eq(address.host, "::1");
    cr_expect_str_eq(address.port, "7654");
    cr_expect_str_eq(address.path, "/arena");
    static const char *const BAD[] = {"localhost:7654",
                                      "wsx://localhost",
                                      "ws://",
                                      "ws://[::1",
                                      "ws://localhost:",
                                      "ws://localhost:65536",
                                      "ws://localhost:12x",
                                      "ws://localhost/a\r\nHeader: b"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        cr_expect_eq(trb_address_parse(BAD[i], &address, &error), TRB_ERR_PROFILE, "%s", BAD[i]);
    }
}
