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
