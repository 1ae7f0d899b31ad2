#include "cli/ab/provenance.h"

#include "base/hash.h"

#include <stdio.h>
#include <sys/stat.h>

/* What cannot be read adds nothing: the first match that needs it says why. A pipe is left alone,
 * since it can be read only once. */
static uint64_t add_file(uint64_t hash, const char *path)
{
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (file) {
        char block[BUFSIZ];
        for (size_t count = 0; (count = fread(block, 1, sizeof block, file)) > 0;) {
            hash = tai_hash_add(hash, block, count);
        }
        (void)fclose(file);
    }
    return tai_hash_add(hash, "", 1);
}

uint64_t ab_checksum_of_maps(const ab_record *record)
{
    uint64_t hash = TAI_HASH_START;
    for (int map = 0; map < ab_count_played_maps(record); map++) {
        hash = add_file(hash, record->maps.items[map]);
    }
    return hash;
}

uint64_t ab_checksum_of_build(const ab_host *host, const char *mode)
{
    rig_path programs[AB_MAX_PROGRAMS] = {0};
    if (host->find_programs) {
        host->find_programs(mode, programs);
    }
    uint64_t hash = add_file(TAI_HASH_START, "/proc/self/exe");
    for (int i = 0; i < AB_MAX_PROGRAMS; i++) {
        hash = add_file(hash, programs[i].text);
    }
    return hash;
}
