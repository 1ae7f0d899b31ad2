/* A Tank Royale bot's JSON profile. The same text is also tried as a server's URL and a colour. */
#include "fuzz/support/target.h"
#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/text.h"

static bool accepted(trb_status status, const trb_error *error)
{
    if (status != TRB_OK) {
        MUST(error->status == status && trb_utf8_length(error->message) > 0);
        fuzz_expect_line(error->message);
    }
    return status == TRB_OK;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    trb_error error;
    cJSON *handshake = NULL;
    const bool is_profile = accepted(
        trb_profile_parse(&(trb_def){0}, (const char *)bytes, size, &handshake, &error), &error);
    char *sent = cJSON_PrintUnformatted(handshake);
    MUST(is_profile ? trb_utf8_length(sent) > 0 : handshake == NULL);
    cJSON_free(sent);
    cJSON_Delete(handshake);

    char *text = fuzz_text(bytes, size);
    trb_address address;
    trb_color color;
    const bool is_url = accepted(trb_address_parse(text, &address, &error), &error);
    const bool is_color = accepted(trb_color_parse(text, &color, &error), &error);
    free(text);
    return is_profile || is_url || is_color;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("examples/tankroyale/*.json");
    fuzz_seed_text(
        "\xEF\xBB\xBF{\"name\": \"Andr\\u00e9\", \"version\": \"1\", \"authors\": \"a, b\","
        "\r\n\"countryCodes\": [\"dk\"], \"gameTypes\": [\"1v1\"], \"homepage\": null,"
        "\"initialPosition\": \"50.5, ,90\"}");
    fuzz_seed_text("ws://[::1]:7654/arena");
    fuzz_seed_text("ws://localhost");
    fuzz_seed_text("#f80");
    fuzz_seed_text(" Orange\n");
}
