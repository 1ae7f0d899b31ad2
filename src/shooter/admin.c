#include "shooter/admin.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void tai_admin_tell(const tai_admin *admin, const char *format, ...)
{
    char line[2 * TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (admin->print != NULL) {
        admin->print(admin->user, line);
    }
}

bool tai_admin_is_news(tai_admin *admin, const char *topic)
{
    const uint64_t hash = tai_hash_add(TAI_HASH_START, topic, strlen(topic));
    for (int i = 0; i < admin->topic_count; i++) {
        if (admin->topics[i] == hash) {
            return false;
        }
    }
    if (admin->topic_count == TAI_ADMIN_TOPICS) {
        return false;
    }
    admin->topics[admin->topic_count++] = hash;
    return true;
}

void tai_admin_new_map(tai_admin *admin)
{
    admin->topic_count = 0;
}
