/* A mod's liblist.gam, which names its game library for each system. */
#ifndef TAI_HOSTS_HALFLIFE_LIBLIST_H
#define TAI_HOSTS_HALFLIFE_LIBLIST_H

#include "teamai/plugin.h"

/* Copies the value of the last line with that key, with / for \. False if there is none. */
bool hl_liblist_value(const char *text, const char *key, char *value, size_t size);

/* The library that the engine would load for the mod. False if it is not there. */
bool hl_liblist_find_library(const char *mod_folder, char path[TAI_PLUGIN_PATH_SIZE]);

#endif
