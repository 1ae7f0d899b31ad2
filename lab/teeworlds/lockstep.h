/* What the rig and the library preloaded into the server say to each other.
 *
 * They share a stream socket. The server writes a byte whenever it is idle, and the rig answers
 * with a byte to grant one more tick. The server exits when the rig's end closes. */
#ifndef TAI_LAB_TEEWORLDS_LOCKSTEP_H
#define TAI_LAB_TEEWORLDS_LOCKSTEP_H

enum { TW_LOCKSTEP_FD = 3 }; /* the server's end */

/* Holds a number that sets the server's clock, from which it seeds its random numbers. */
#define TW_LOCKSTEP_SEED "TEAMAI_LOCKSTEP_SEED"

#endif
