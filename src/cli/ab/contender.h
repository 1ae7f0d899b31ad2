/* A roster as an experiment uses it: with some settings changed, and a name that says which. */
#ifndef TAI_CLI_AB_CONTENDER_H
#define TAI_CLI_AB_CONTENDER_H

#include "cli/options.h"

typedef struct ab_contender {
    tai_roster *roster; /* the caller destroys it, whatever fails */
    char label[TAI_MESSAGE_SIZE];
} ab_contender;

/* Loads a shipped roster or a file. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status ab_contender_load(ab_contender *contender, const char *name, tai_error *error);

/* Applies each "KEY=VALUE" in turn. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status ab_contender_change(ab_contender *contender, const cli_list *settings, tai_error *error);

/* Covers every value in the roster, so that shards notice a file edited between them. */
uint32_t ab_contender_checksum(const ab_contender *contender);

#endif
