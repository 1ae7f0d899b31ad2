/* What a fuzz target defines, and what it may use. docs/laboratory.md says how to run one. */
#ifndef TAI_TESTS_FUZZ_SUPPORT_TARGET_H
#define TAI_TESTS_FUZZ_SUPPORT_TARGET_H

#include "harness/must.h"
#include "teamai/teamai.h"

/* Parses the bytes and uses the result. Returns whether the parser accepted them. */
bool fuzz_one(const uint8_t *bytes, size_t size);

/* Calls fuzz_seed for each first input. */
void fuzz_make_seeds(void);

/* Aborts unless fuzz_one accepts the seed, so that no target goes shallow when a format changes. */
void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_text(const char *text);

/* Seeds with each file that matches `pattern`, from the project's root. There must be one. */
void fuzz_seed_files(const char *pattern);

/* A copy with a NUL after it and no room to spare. The caller frees it. */
char *fuzz_text(const uint8_t *bytes, size_t size);

/* Returns the line at `*rest` without its newline, and moves on. NULL after the last. */
char *fuzz_next_line(char **rest);

/* Writes the file `name` in the working folder. */
void fuzz_write(const char *name, const void *bytes, size_t size);

/* Aborts unless the text is one line with no control character. */
void fuzz_expect_line(const char *text);

/* Aborts unless a failure has a message. Returns whether `status` is TAI_OK. */
bool fuzz_accepted(tai_status status, const tai_error *error);

#endif
