/* What a plug-in asks about the process that it is in. */
#ifndef TAI_SYSTEM_PROCESS_H
#define TAI_SYSTEM_PROCESS_H

#include "system/files.h"

/* Returns the environment variable, which may be kept in `room`; or NULL if it is unset or empty.
 */
const char *tai_sys_variable(const char *name, char room[TAI_SYS_PATH_SIZE]);

/* A clock in microseconds, for timing a stretch of this thread's work. It is the thread's CPU time;
 * but Windows counts that in steps of 16 ms, so there it is real time, which is never less. */
uint64_t tai_sys_work_us(void);

#endif
