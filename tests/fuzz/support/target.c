#include "fuzz/support/target.h"

#include "common/files.h"

#include <glob.h>
#include <limits.h>
#include <string.h>

enum { LARGEST_SEED = 1 << 20 };

int LLVMFuzzerInitialize(const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* With the one argument --seeds, it writes the seeds to ./corpus and ends. */
int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    if (*argc == 2 && strcmp((*argv)[1], "--seeds") == 0) {
        fuzz_make_seeds();
        exit(0);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    (void)fuzz_one(bytes, size);
    return 0;
}

void fuzz_seed(const void *bytes, size_t size)
{
    static int count;
    char name[TAI_NAME_SIZE];
    (void)snprintf(name, sizeof name, "corpus/seed%d", ++count);
    fuzz_write(name, bytes, size);
    MUST(fuzz_one(bytes, size));
}

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

void fuzz_seed_files(const char *pattern)
{
    char whole[PATH_MAX];
    (void)snprintf(whole, sizeof whole, "%s/%s", TEAMAI_SOURCE_DIR, pattern);
    glob_t found;
    MUST(glob(whole, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *text = NULL;
        size_t length = 0;
        MUST(read_file(found.gl_pathv[i], LARGEST_SEED, &text, &length, NULL) == TAI_OK);
        fuzz_seed(text, length);
        free(text);
    }
    globfree(&found);
}

char *fuzz_text(const uint8_t *bytes, size_t size)
{
    char *text = malloc(size + 1);
    MUST(text != NULL);
    memcpy(text, bytes, size);
    text[size] = '\0';
    return text;
}

char *fuzz_next_line(char **rest)
{
    char *line = *rest;
    *rest = line != NULL ? strchr(line, '\n') : NULL;
    if (*rest != NULL) {
        *(*rest)++ = '\0';
    }
    return line;
}

void fuzz_write(const char *name, const void *bytes, size_t size)
{
    (void)remove(name); /* some file systems flush a file that is emptied and written again */
    FILE *file = fopen(name, "wb");
    MUST(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void fuzz_expect_line(const char *text)
{
    for (; *text != '\0'; text++) {
        MUST((unsigned char)*text >= ' ' && *text != '\x7F');
    }
}

bool fuzz_accepted(tai_status status, const tai_error *error)
{
    if (status != TAI_OK) {
        MUST(error->status == status && error->message[0] != '\0');
        fuzz_expect_line(error->message);
    }
    return status == TAI_OK;
}
