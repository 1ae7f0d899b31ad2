/* Whatever the quick reader takes, cJSON reads as the same. */
#include "fuzz/support/target.h"
#include "hosts/tankroyale/api/skim.h"

#include <math.h>
#include <string.h>

static bool same_text(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): the quick reader bounds the depth */
static void compare(const cJSON *ours, const cJSON *theirs)
{
    for (; ours != NULL && theirs != NULL; ours = ours->next, theirs = theirs->next) {
        MUST((ours->type & ~cJSON_IsReference) == theirs->type);
        MUST(same_text(ours->string, theirs->string));
        MUST(same_text(ours->valuestring, theirs->valuestring));
        MUST(fabs(ours->valuedouble - theirs->valuedouble) <= 3e-16 * fabs(theirs->valuedouble));
        compare(ours->child, theirs->child);
    }
    MUST(ours == NULL && theirs == NULL);
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    cJSON *ours = trb_skim((const char *)bytes, size);
    if (ours == NULL) {
        return false;
    }
    cJSON *theirs = cJSON_ParseWithLength((const char *)bytes, size);
    compare(ours, theirs);
    cJSON_Delete(theirs);
    cJSON_Delete(ours);
    return true;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text(
        "{\"type\":\"Tick\",\"botState\":{\"x\":-123.45678901234567,\"isDroid\":false},"
        "\"events\":[{\"message\":\"{\\\"a\\\"}\\n\",\"color\":null,\"rammed\":true},[]]}");
}
