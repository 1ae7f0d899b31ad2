#include "lab/common/log.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

rig_matches rig_log_search(const char *path, const char *pattern, FILE *echo)
{
    regex_t expression;
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB | REG_NEWLINE) != 0) {
        return (rig_matches){.count = -1};
    }
    rig_matches matches = {0};
    FILE *log = fopen(path, "r");
    char line[RIG_LINE_SIZE];
    while (log != NULL && fgets(line, sizeof line, log) != NULL) {
        if (regexec(&expression, line, 0, NULL, 0) != 0) {
            continue;
        }
        matches.count++;
        memcpy(matches.last, line, strlen(line) + 1);
        if (echo != NULL) {
            (void)fputs(line, echo);
        }
    }
    if (log != NULL) {
        (void)fclose(log);
    }
    regfree(&expression);
    return matches;
}

double rig_log_result(const char *path, const char *subject, const char *key)
{
    char text[RIG_LINE_SIZE];
    (void)snprintf(text, sizeof text, "teamai: result %s ", subject);
    const rig_matches matches = rig_log_search(path, text, NULL);
    (void)snprintf(text, sizeof text, " %s=", key);
    const char *found = strstr(matches.last, text);
    return found != NULL ? strtod(found + strlen(text), NULL) : 0.0;
}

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
