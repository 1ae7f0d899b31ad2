/* The settings of --set and --both (in a league, --all), and whether each makes any difference to
 * the matches. */
#ifndef TAI_CLI_AB_SETTINGS_H
#define TAI_CLI_AB_SETTINGS_H

#include "cli/ab/experiment.h"

/* Applies each "KEY=VALUE" of `for_all` to every roster, and then each of `for_a` to A's. The
 * record gets a warning, with the reason, for each that changes nothing on its maps. Fails with
 * TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status ab_settings_apply(const ab_experiment *experiment, const cli_list *for_all,
                             const cli_list *for_a, ab_record *record, tai_error *error);

/* Has the record such a warning? */
bool ab_settings_were_idle(const ab_record *record);

#endif
