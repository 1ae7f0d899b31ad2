/* A key's value, from text and back. Nothing here depends on the process's locale. */
#ifndef TAI_TEAMAI_ROSTER_VALUES_H
#define TAI_TEAMAI_ROSTER_VALUES_H

#include "teamai/roster/keys.h"

/* False if the key does not allow `text`. */
bool tai_value_read(const tai_key *key, const char *text, tai_section_values *values);

/* Adds what the key allows to `buffer`, such as "a number from 0 to 1". */
void tai_value_append_allowed(const tai_key *key, char *buffer, size_t size);

void tai_value_copy(const tai_key *key, const tai_section_values *from, tai_section_values *to);

/* Sets the key, type, text and number of `shown`. Its text may point into `buffer`. */
void tai_value_show(const tai_key *key, const tai_section_values *values, tai_roster_value *shown,
                    char buffer[TAI_MESSAGE_SIZE]);

#endif
