/* Types that every other header uses: ids, errors, allocation and limits. */
#ifndef TEAMAI_TYPES_H
#define TEAMAI_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks what the library exports. On Windows the build lists the marked names for the DLL, so one
 * set of headers serves both the shared and the static library. */
#if defined(__GNUC__) && !defined(_WIN32)
#define TAI_API __attribute__((visibility("default")))
#else
#define TAI_API
#endif

/* Has the compiler check a function's arguments against its format. */
#if defined(__clang__)
#define TAI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#elif defined(__GNUC__)
#define TAI_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define TAI_PRINTF(format_at, first_at)
#endif

/* Of these headers. */
#define TAI_VERSION_MAJOR 1
#define TAI_VERSION_MINOR 1
#define TAI_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* Of the library that is running, such as "1.1.0". Static. */
TAI_API const char *tai_version(void);

enum {
    TAI_NAME_SIZE = 64,     /* bytes in a name, its NUL included */
    TAI_TEXT_SIZE = 128,    /* bytes in a chat line, its NUL included */
    TAI_MESSAGE_SIZE = 512, /* bytes in an error message, its NUL included */
    TAI_MAX_TEAMS = 4,
    TAI_MAX_TEAM_SIZE = 512,
    TAI_MAX_WEAPONS = 32,
    TAI_MAX_SKILL = 7
};

#define TAI_STATUS_LIST(X)                                                                         \
    X(TAI_OK, "success")                                                                           \
    X(TAI_ERR_ARGUMENT, "invalid argument")                                                        \
    X(TAI_ERR_MEMORY, "out of memory")                                                             \
    X(TAI_ERR_STALE_ID, "the id's owner is gone")                                                  \
    X(TAI_ERR_FULL, "a limit was reached")                                                         \
    X(TAI_ERR_INPUT, "malformed input")                                                            \
    X(TAI_ERR_NOT_AN_ORDER, "the line is not an order")                                            \
    X(TAI_ERR_REFUSED, "the order was refused")                                                    \
    X(TAI_ERR_SYSTEM, "the system reported a failure")

#define TAI_STATUS_ENUMERATOR(name, text) name,
typedef enum tai_status { TAI_STATUS_LIST(TAI_STATUS_ENUMERATOR) } tai_status;
#undef TAI_STATUS_ENUMERATOR

/* Why a call failed, in one line for the person who can fix it. */
typedef struct tai_error {
    tai_status status;
    char message[TAI_MESSAGE_SIZE];
} tai_error;

/* Fills `error` as printf would and returns `status`, so a host can fail in the same way. */
TAI_API tai_status tai_fail(tai_error *error, tai_status status, const char *format, ...)
    TAI_PRINTF(3, 4);

/* A static description of `status`. */
TAI_API const char *tai_status_text(tai_status status);

/* Zero is "none". An id is not reused when its slot is: a world has billions of each kind. */
typedef struct tai_player_id {
    uint32_t bits;
} tai_player_id;

typedef struct tai_squad_id {
    uint32_t bits;
} tai_squad_id;

typedef struct tai_objective_id {
    uint32_t bits;
} tai_objective_id;

typedef struct tai_item_id {
    uint32_t bits;
} tai_item_id;

typedef enum tai_team {
    TAI_TEAM_NONE = -1, /* a spectator, or a neutral objective */
    TAI_TEAM_RED,
    TAI_TEAM_BLUE,
    TAI_TEAM_GREEN,
    TAI_TEAM_YELLOW
} tai_team;

/* "red", "blue", "green", "yellow" or "none". Static. */
TAI_API const char *tai_team_colour(tai_team team);

/* `resize` behaves as realloc, and frees when `size` is 0. Leave it NULL for the C library. */
typedef struct tai_allocator {
    void *(*resize)(void *user, void *block, size_t size);
    void *user;
} tai_allocator;

typedef struct tai_world tai_world;
typedef struct tai_roster tai_roster;

#ifdef __cplusplus
}
#endif

#endif
