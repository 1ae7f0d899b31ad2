/* The match reports as text. */
#ifndef TAI_CLI_REPLAY_SUMMARY_H
#define TAI_CLI_REPLAY_SUMMARY_H

#include "teamai/teamai.h"

/* Prints on stdout. Fails as replay_read does. */
tai_status replay_print_summary(const char *recording, tai_error *error);

#endif
