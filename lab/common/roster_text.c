#include "lab/common/roster_text.h"

#include <stdio.h>
#include <string.h>

typedef struct writer {
    FILE *out;
    int size;
    char bot[TAI_NAME_SIZE]; /* whose section is open */
} writer;

/* A roster's text never holds both kinds of quote. */
static const char *quote_for(const char *text)
{
    return strchr(text, '"') != NULL ? "'" : "\"";
}

static void write_value(void *user, const tai_roster_value *value)
{
    writer *to = user;
    const bool is_bot = strcmp(value->section, "bot") == 0;
    if (is_bot && strcmp(to->bot, value->subject) != 0) {
        const char *quote = quote_for(value->subject);
        (void)snprintf(to->bot, sizeof to->bot, "%s", value->subject);
        (void)fprintf(to->out, "[bot %s%s%s]\n", quote, value->subject, quote);
    }
    if (strcmp(value->key, "size") == 0 && to->size != TAI_FILL_ROSTER) {
        (void)fprintf(to->out, "size = %d\n", to->size);
    } else if (value->line == 0 || strcmp(value->section, "host") == 0) {
        return;
    } else if (value->type == TAI_ROSTER_NUMBER) {
        (void)fprintf(to->out, "%s = %.9g\n", value->key, value->number);
    } else if (value->text[0] != '\0') {
        const char *quote = value->type == TAI_ROSTER_TEXT ? quote_for(value->text) : "";
        (void)fprintf(to->out, "%s = %s%s%s\n", value->key, quote, value->text, quote);
    }
}

char *rig_roster_text(const tai_roster *roster, const char *mode, const char *map, int size)
{
    char *text = NULL;
    size_t length = 0;
    writer to = {.out = open_memstream(&text, &length), .size = size};
    if (to.out != NULL) {
        (void)fputs("[team]\n", to.out);
        tai_roster_describe(roster, mode, map, write_value, &to);
        (void)fclose(to.out);
    }
    return text;
}
