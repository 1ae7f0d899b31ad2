/* Orders by a mod's radio, and the answers to them. */
#ifndef TAI_HOSTS_HALFLIFE_RADIO_H
#define TAI_HOSTS_HALFLIFE_RADIO_H

#include "hosts/halflife/profile.h"

struct hl_host;

/* The last call on each team. */
typedef struct hl_radio {
    int caller; /* the number of the edict whose command the mod is running, or 0 */
    struct hl_heard {
        const hl_call *call;
        int speaker;
        uint64_t at_ms;
        bool unanswered, refused;
    } teams[TAI_MAX_TEAMS];
} hl_radio;

/* A teammate of `speaker` has been sent the sentence of that name. */
void hl_radio_hear(struct hl_host *host, int speaker, const char *sentence);

/* Has the bot answer, if a call waits for that. True if no line of chat need go with it. */
bool hl_radio_answer(struct hl_host *host, int slot);

#endif
