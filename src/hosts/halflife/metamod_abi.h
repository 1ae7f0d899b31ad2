/* Metamod's interface to its plug-ins, version 5:13, as in Metamod-FWGS's meta_api.h, mutil.h and
 * plinfo.h. Metamod-P's is the same. */
#ifndef TAI_HOSTS_HALFLIFE_METAMOD_ABI_H
#define TAI_HOSTS_HALFLIFE_METAMOD_ABI_H

#include "hosts/halflife/abi.h"

#define HL_META_VERSION "5:13"

enum { HL_META_PASS = 1, HL_META_SUPERSEDE = 4 };
enum { HL_META_NEVER, HL_META_AT_STARTUP };

typedef struct hl_meta_info {
    const char *interface_version, *name, *version, *date, *author, *url, *log_tag;
    int32_t loadable, unloadable;
} hl_meta_info;

/* Each hook must set `result`. This is the start of a longer struct, as are the next two. */
typedef struct hl_meta_globals {
    int32_t result;
} hl_meta_globals;

typedef struct hl_meta_game {
    const hl_game *table; /* calls through it skip every plug-in's hooks */
} hl_meta_game;

typedef struct hl_meta_services {
    hl_unused slot0[7];
    int (*run_class)(const hl_meta_info *plugin, const char *class_name, hl_vars *vars);
    hl_unused slot8;
    const char *(*message_name)(const hl_meta_info *plugin, int id, int *size);
} hl_meta_services;

/* Where Metamod asks for a plug-in's hooks. */
typedef struct hl_meta_hooks {
    hl_unused slot0[2];
    hl_get_game2 *before_game;
    hl_unused slot3[3];
    int (*before_engine)(hl_engine *table, int *version);
    hl_unused slot7;
} hl_meta_hooks;

typedef void hl_meta_init(void);
typedef int hl_meta_query(const char *version, const hl_meta_info **info,
                          const hl_meta_services *services);
typedef int hl_meta_attach(int when, hl_meta_hooks *hooks, hl_meta_globals *globals,
                           const hl_meta_game *game);
typedef int hl_meta_detach(int when, int reason);

HL_PIN(sizeof(hl_meta_info), 36, 64);
HL_PIN(sizeof(hl_meta_hooks), 32, 64);

#endif
