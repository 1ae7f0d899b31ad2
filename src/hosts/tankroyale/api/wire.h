/* Reads the protocol's JSON. Names are those of the game's `schema/schemas`. A field that is
 * absent, of another type or out of all range reads as zero, so what comes out is always safe to
 * use. */
#ifndef TAI_HOSTS_TANKROYALE_API_WIRE_H
#define TAI_HOSTS_TANKROYALE_API_WIRE_H

#include "hosts/tankroyale/api/text.h"

#include <tankroyale/bot.h>

#include <cJSON.h>
#include <math.h>

/* The protocol has doubles, where tai_clamp takes floats. */
static inline double trb_clamp(double value, double least, double most)
{
    return fmax(least, fmin(most, value));
}

/* An object with a `type`, which the caller deletes and must not change; or NULL with
 * TRB_ERR_PROTOCOL or TRB_ERR_MEMORY. */
cJSON *trb_wire_parse(const char *bytes, size_t length, trb_error *error);

/* An object to send, with only its `type`. NULL if memory is short. */
cJSON *trb_wire_begin(const char *type);

/* Adds a field and returns `object`; or if memory is short, deletes it and returns NULL. */
cJSON *trb_wire_with(cJSON *object, const char *key, const char *text);

/* Adds `text` as a field unless it is empty, and empties it. False if memory is short. */
bool trb_wire_take_text(cJSON *object, const char *key, trb_text *text);

bool trb_wire_is(const cJSON *message, const char *type);

const cJSON *trb_wire_item(const cJSON *object, const char *key);
const cJSON *trb_wire_first(const cJSON *object, const char *key); /* of a list */
const char *trb_wire_text(const cJSON *object, const char *key);   /* "" for zero */
double trb_wire_number(const cJSON *object, const char *key);
int trb_wire_int(const cJSON *object, const char *key);
bool trb_wire_flag(const cJSON *object, const char *key);
trb_color trb_wire_color(const cJSON *object, const char *key);

enum { TRB_PAINTS = TRB_PAINT_GUN + 1 };

/* The key of that colour, in a state and in an intent. */
const char *trb_wire_paint(trb_paint paint);

/* All but the round, the turn and the bullet count. */
trb_state trb_wire_state(const cJSON *object);
trb_bullet trb_wire_bullet(const cJSON *object);
trb_results trb_wire_results(const cJSON *object);

#endif
