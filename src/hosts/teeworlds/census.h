/* Counts the strangers who are still connecting or loading the map. They hold slots, yet a server
 * tells its clients nothing of them, so the census keeps asking as the server browser does. */
#ifndef TAI_HOSTS_TEEWORLDS_CENSUS_H
#define TAI_HOSTS_TEEWORLDS_CENSUS_H

#include "hosts/teeworlds/crew.h"
#include "hosts/teeworlds/net/enquiry.h"

typedef struct tw_census_answer {
    int strangers; /* clients that are not ours */
    int loading;   /* those of them that are not guests yet */
    bool full;
} tw_census_answer;

/* Zero it to start. */
typedef struct tw_census {
    bool urgent; /* the owner sets it while one more stranger would cost a bot its slot */

    tw_enquiry *enquiry; /* owned, or NULL */
    bool asking;
    uint64_t asked_ms;
    int crew_size;
    bool answered;
    tw_census_answer latest, earlier;
} tw_census;

/* Leaves it zeroed. */
void tw_census_clear(tw_census *census);

/* `guests` is how many strangers the lobby knows. Fails as tw_enquiry_create does. */
tai_status tw_census_update(tw_census *census, const tw_address *address, const tw_crew *crew,
                            int guests, uint64_t now_ms, tai_error *error);

/* Both go by two answers, so that a client whom the server turns away at once does not count. */
int tw_census_loading(const tw_census *census, int guests);
bool tw_census_is_full(const tw_census *census);

#endif
