#include "cli/import/import.h"

#include "cli/import/ut2003.h"
#include "cli/import/ut99.h"
#include "cli/import/writer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A section that lists bots under one key, which repeats. */
typedef struct section {
    const char *heading, *key;
    import_origin origin;
    tai_team team;
} section;

static const section SECTIONS[] = {
    {"UnrealGame.CustomBotConfig", "ConfigArray", IMPORT_CUSTOM_CONFIG, TAI_TEAM_NONE},
    {"Public", "Player", IMPORT_PLAYER_LIST, TAI_TEAM_NONE},
    {"XGame.DMRosterConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_NONE},
    {"XGame.TeamRedConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_RED},
    {"XGame.TeamBlueConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_BLUE},
    {"Botpack.ChallengeBotInfo", "BotNames", IMPORT_UT99_LIST, TAI_TEAM_NONE},
    {NULL, NULL, IMPORT_NAME_ONLY, TAI_TEAM_NONE},
};

/* A key may have an index, as in "Characters[0]". */
static bool is_key_of(const section *list, const char *key)
{
    const size_t length = strcspn(key, "[( ");
    return strlen(list->key) == length && strncasecmp(list->key, key, length) == 0;
}

static const section *enter(import_cast *cast, const char *heading)
{
    for (const section *each = SECTIONS; each->heading != NULL; each++) {
        if (strcasecmp(each->heading, heading) == 0) {
            return each;
        }
    }
    cast->skipped_sections++;
    return NULL;
}

static void note_stray(import_cast *cast, const char *key)
{
    for (const section *each = SECTIONS; each->heading != NULL; each++) {
        if (is_key_of(each, key)) {
            import_note(cast, "skipped %.40s: it is not under a heading such as [%s]", key,
                        each->heading);
            return;
        }
    }
}

static void read_setting(import_cast *cast, const section *in, ut99_list *ut99, char *line)
{
    const import_setting setting = import_split(line);
    if (in == NULL) {
        note_stray(cast, setting.key);
    } else if (setting.value == NULL) {
        import_note(cast, "skipped \"%.40s\": not Key=Value", setting.key);
    } else if (in->origin == IMPORT_UT99_LIST) {
        ut99_read(cast, ut99, setting);
    } else if (!is_key_of(in, setting.key)) {
        import_skip_key(cast, setting.key);
    } else if (in->origin == IMPORT_NAME_ONLY) {
        ut2003_read_pick(cast, in->team, setting.value);
    } else {
        ut2003_read_record(cast, in->origin, setting.value);
    }
}

static void read_text(import_cast *cast, char *rest)
{
    ut99_list ut99 = {0};
    const section *in = NULL;
    char *line = NULL;
    for (cast->line = 1; cast->error.status == TAI_OK && (line = import_take_line(&rest)) != NULL;
         cast->line++) {
        const char *heading = import_heading(line);
        if (heading != NULL) {
            in = enter(cast, heading);
        } else if (strchr(";#", line[0]) == NULL && strncmp(line, "//", 2) != 0) {
            read_setting(cast, in, &ut99, line);
        }
    }
    ut99_finish(cast, &ut99);
}

static void read_files(import_cast *cast, const import_file *files, int count)
{
    for (int i = 0; i < count && cast->error.status == TAI_OK; i++) {
        char *text = NULL;
        cast->source = files[i].source;
        if (import_decode(&files[i], &text, &cast->error) == TAI_OK) {
            read_text(cast, text);
        }
        free(text);
    }
    if (cast->error.status == TAI_OK && cast->count == 0) {
        tai_fail(&cast->error, TAI_ERR_INPUT,
                 "no bots in %s. UT2003 and UT2004 keep them in .upl files, and in the game's .ini "
                 "once they are customised or picked for a team; UT99 keeps them in User.ini",
                 count == 1 ? files[0].source : "these files");
    }
}

tai_status import_roster(const import_file *files, int count, import_result *result,
                         tai_error *error)
{
    *result = (import_result){0};
    import_cast *cast = calloc(1, sizeof *cast);
    if (cast == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the import");
    }
    cast->notes = &result->notes;
    read_files(cast, files, count);
    if (cast->error.status == TAI_OK) {
        result->bot_count = cast->count;
        result->roster = import_write(cast);
        if (result->roster == NULL) {
            tai_fail(&cast->error, TAI_ERR_MEMORY, "out of memory for the roster");
        }
    }
    const tai_error outcome = cast->error;
    free(cast);
    return outcome.status == TAI_OK ? TAI_OK
                                    : tai_fail(error, outcome.status, "%s", outcome.message);
}

void import_result_free(import_result *result)
{
    free(result->roster);
    cli_list_free(&result->notes);
    *result = (import_result){0};
}
