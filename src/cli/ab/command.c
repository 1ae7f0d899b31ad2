/* teamai ab: compares two rosters over many matches. teamai ab merge: joins its shards. */
#include "cli/commands.h"

#include "cli/ab/report.h"
#include "cli/ab/request.h"

cli_exit cli_ab(cli_call *call)
{
    return ab_request_play(call, AB_COMPARISON, ab_report);
}

cli_exit cli_ab_merge(cli_call *call)
{
    return ab_request_merge(call, AB_COMPARISON, ab_report);
}
