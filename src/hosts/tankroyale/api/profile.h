/* Who a bot is, from its def, its JSON file and the booter's variables, in that order. */
#ifndef TAI_HOSTS_TANKROYALE_API_PROFILE_H
#define TAI_HOSTS_TANKROYALE_API_PROFILE_H

#include <tankroyale/bot.h>

#include <cJSON.h>

/* Gives the BotHandshake message without its session id; the caller deletes it. Fails with
 * TRB_ERR_PROFILE or TRB_ERR_MEMORY. */
trb_status trb_profile_read(const trb_def *def, cJSON **handshake, trb_error *error);

/* The same, for a profile that is in memory. `def->profile` only names it in errors. */
trb_status trb_profile_parse(const trb_def *def, const char *bytes, size_t length,
                             cJSON **handshake, trb_error *error);

/* The whole message, with what came in server 1.4 only if that `has_batches`. The caller deletes
 * it. NULL if memory is short. */
cJSON *trb_profile_greet(const cJSON *handshake, const char *session_id, bool has_batches);

#endif
