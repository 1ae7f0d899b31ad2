#include "lab/common/warnings.h"

#include <string.h>

static const char BEFORE_BOT_NAME[] = " from where ";

bool rig_warning_is_of_map(const char *text)
{
    return strstr(text, BEFORE_BOT_NAME) != NULL;
}

const char *rig_warnings_add(rig_warnings *warnings, const char *text)
{
    const char *varying = strstr(text, BEFORE_BOT_NAME);
    const size_t compared =
        varying ? (size_t)(varying - text) + strlen(BEFORE_BOT_NAME) : TAI_MESSAGE_SIZE - 1;
    for (int i = 0; i < warnings->count; i++) {
        if (strncmp(warnings->texts[i], text, compared) == 0) {
            return NULL;
        }
    }
    if (warnings->count == RIG_MAX_WARNINGS) {
        return NULL;
    }
    char *kept = warnings->texts[warnings->count++];
    (void)snprintf(kept, TAI_MESSAGE_SIZE, "%s",
                   warnings->count < RIG_MAX_WARNINGS ? text : "further warnings are left out");
    return kept;
}

void rig_read_warnings(FILE *lines, rig_listener listener)
{
    static const char OWN[] = "warning: ";
    static const char PLUGINS[] = "teamai: warning: ";
    if (lines == NULL) {
        return;
    }
    for (char line[RIG_LINE_SIZE]; fgets(line, sizeof line, lines) != NULL;) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *in_log = strstr(line, PLUGINS);
        if (in_log != NULL) {
            listener.warn(listener.user, in_log + strlen(PLUGINS));
        } else if (strncmp(line, OWN, strlen(OWN)) == 0) {
            listener.warn(listener.user, line + strlen(OWN));
        }
    }
    (void)fclose(lines);
}

static void print_if_new(void *told, const char *text)
{
    const char *kept = rig_warnings_add(told, text);
    if (kept != NULL) {
        (void)fprintf(stderr, "warning: %s\n", kept);
    }
}

rig_listener rig_warning_printer(rig_warnings *told)
{
    return (rig_listener){print_if_new, told};
}
