/* What happens between steps: the mod's messages, shots, sounds and wounds. */
#ifndef TAI_HOSTS_HALFLIFE_NEWS_H
#define TAI_HOSTS_HALFLIFE_NEWS_H

#include "hosts/halflife/host.h"

void hl_news_message(hl_host *host, const hl_message *message);

/* Either may be given HL_NO_SLOT. */
void hl_news_shot(hl_host *host, int slot);
void hl_news_sound(hl_host *host, int slot);

/* Notes who made it, since a missile forgets its owner as it explodes. */
void hl_news_new_entity(hl_host *host, const hl_edict *entity);

/* Reports whoever has been hurt since the last call, and by whom. */
void hl_news_wounds(hl_host *host);

#endif
