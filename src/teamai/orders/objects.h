/* What a clause's verb asks of its object. Each reader fills in the request, or returns false if
 * the two make no sense together. */
#ifndef TAI_TEAMAI_ORDERS_OBJECTS_H
#define TAI_TEAMAI_ORDERS_OBJECTS_H

#include "teamai/orders/request.h"
#include "teamai/orders/targets.h"

bool tai_objects_read(const tai_context *context, const tai_clause *clause, tai_request *request);

/* Takes the verb by itself, whatever nouns the clause has. */
bool tai_objects_read_none(const tai_context *context, const tai_clause *clause,
                           tai_request *request);

/* For a clause that is about somebody's carrier. */
bool tai_objects_read_carrier(const tai_context *context, const tai_clause *clause,
                              tai_request *request);

/* Sets the request's spot, if the clause says where somebody is. */
void tai_objects_note_place(const tai_context *context, const tai_clause *clause,
                            tai_request *request);

#endif
