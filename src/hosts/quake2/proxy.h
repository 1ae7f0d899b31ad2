/* The proxy takes the engine's calls to the game and the game's calls to the engine. It listens to
 * some, keeps those about bots from the engine, and passes on the rest. */
#ifndef TAI_HOSTS_QUAKE2_PROXY_H
#define TAI_HOSTS_QUAKE2_PROXY_H

#include "hosts/quake2/diagnosis.h"
#include "hosts/quake2/items.h"
#include "hosts/quake2/news.h"

typedef struct q2_proxy {
    q2_host host;
    q2_players players;
    q2_items items;
    q2_votes votes;
    q2_news news;
    q2_diagnosis diagnosis;
    q2_outbox outbox;
    q2_engine_extras engine_extras, imported_extras;
    struct q2_last_trace {
        tai_vec3 start, end;
        int repeats;
    } last_trace;
} q2_proxy;

/* Neither API has a user pointer, so their calls reach the proxy through this. */
extern q2_proxy *q2_the_proxy;

/* The table for the engine. It is our own and lasts as long as we are loaded, since other proxies
 * patch and copy tables as they please. */
q2_game *q2_proxy_exports(void (*shutdown)(void));

/* `engine`, with our functions in place of those. */
q2_engine q2_proxy_imports(const q2_engine *engine);

/* The same for q2pro's second table. The result lasts as long as the proxy. */
const q2_engine_extras *q2_proxy_extra_imports(const q2_engine_extras *engine);

#endif
