/* Reading the clauses that are not orders. Each reader fills in the request, or returns false if
 * the clause is only talk. */
#ifndef TAI_TEAMAI_ORDERS_STATEMENTS_H
#define TAI_TEAMAI_ORDERS_STATEMENTS_H

#include "teamai/orders/request.h"
#include "teamai/orders/targets.h"

/* "who has the flag" */
bool tai_statements_read_question(const tai_context *context, const tai_clause *clause,
                                  tai_request *request);

/* "2 coming mid" */
bool tai_statements_read_sighting(const tai_context *context, const tai_clause *clause,
                                  tai_request *request);

/* "I defend" */
bool tai_statements_read_claim(const tai_context *context, const tai_clause *clause,
                               tai_request *request);

/* "call this the bridge" */
bool tai_statements_read_name(const tai_context *context, const tai_clause *clause,
                              tai_request *request);

#endif
