/* What our clients together know of the game on a server: its level, the other people there, who
 * are called guests, and one frame merged from all the clients' views. It also paces their team
 * chat. */
#ifndef TAI_HOSTS_TEEWORLDS_SESSION_H
#define TAI_HOSTS_TEEWORLDS_SESSION_H

#include "common/record_file.h"
#include "hosts/teeworlds/slots.h"
#include "shooter/chat_pacer.h"
#include "shooter/spot_store.h"

#include <stddef.h>
#include <stdint.h>

enum { TW_NOTES_REMEMBERED = 64 };

typedef struct tw_admin_notes {
    void (*write)(void *user, const char *line); /* NULL: say nothing */
    void *user;
    uint64_t said[TW_NOTES_REMEMBERED]; /* checksums of the latest lines that come once */
    size_t said_count;
} tw_admin_notes;

TAI_PRINTF(2, 3) void tw_note(tw_admin_notes *notes, const char *format, ...);

/* Says nothing if it has said the same before. */
TAI_PRINTF(2, 3) void tw_note_once(tw_admin_notes *notes, const char *format, ...);

typedef struct tw_guest {
    tai_player_id player; /* none: no guest has this client id */
    tw_team team;
    bool is_bot; /* of another teamai */
    bool hinted; /* that orders go in team chat */
    char name[TW_NAME_SIZE];
    uint64_t awaited_until_ms; /* it may be missing until then, while it loads a new map */
} tw_guest;

/* By client id. A zeroed lobby is empty. */
typedef struct tw_lobby {
    tw_guest guests[TW_MAX_CLIENTS];
    bool ours[TW_MAX_CLIENTS]; /* stays set until the server says that our client has gone */
} tw_lobby;

typedef struct tw_head_count {
    int clients; /* spectators too */
    int players[TW_TEAM_COUNT];
    int bots[TW_TEAM_COUNT]; /* among the players */
    int loading;             /* more clients, who are not in the game yet: see fill.h */
} tw_head_count;

/* Adds, moves and removes players to match the primary client's list of them. */
void tw_lobby_sync(tw_lobby *lobby, const tw_slots *slots, tai_world *world, uint64_t game_ms);

/* We are away for a while, and cannot tell who stays. */
void tw_lobby_forget(tw_lobby *lobby, tai_world *world);

/* The guest or playing bot with that client id, or none. TW_NOBODY is allowed. */
tai_player_id tw_lobby_player(const tw_lobby *lobby, const tw_slots *slots, int client);

tw_head_count tw_lobby_count(const tw_lobby *lobby);

typedef struct tw_session {
    tw_game game;
    tw_map_offer offer;     /* of the level's map */
    record_file *recording; /* borrowed, or NULL */
    tai_spot_store spots;
    /* The game's clock. Snapshots drive it, so it runs as fast as the server does, and it carries
     * on across maps. */
    uint64_t time_ms;
    tw_slots slots;
    tw_lobby lobby;
    chat_pacer chat;
} tw_session;

/* Redraws the frame for `tick`, the newest in any view. One of our clients must be in the game. */
void tw_frame_update(tw_frame *frame, const tw_slots *slots, const tw_lobby *lobby, int32_t tick,
                     const tw_level *level);

void tw_frame_note_kill(tw_frame *frame, int victim);

/* The slot's own character, or NULL while it has none in the frame. */
const tw_track *tw_frame_own(const tw_frame *frame, const tw_slot *slot);

/* `elapsed_ticks` have passed since the last report. One of our clients must be in the game. */
void tw_report_facts(tw_session *session, int elapsed_ticks);

/* Takes a reply or a remark. A remark is said only if a teammate could still answer any order. */
void tw_chat_take(tw_session *session, const tai_event *event);

/* Takes a line that a client has said to all, or whispered. If it is that player's first order
 * there, a bot of hers that may speak whispers where orders go. */
void tw_chat_overhear(tw_session *session, int client, const char *line);

/* Says as much of the waiting replies as the server will accept. */
void tw_chat_speak(tw_session *session);

/* Replaces the map with a finished download. Fails with TAI_ERR_SYSTEM, naming the map. */
tai_status tw_level_load(tw_level *level, const tw_download *download, tai_error *error);

/* Takes the next step towards a playable level: a download, or a slice of the survey. Fails for a
 * map or a game type that cannot be played, or with TAI_ERR_MEMORY. */
tai_status tw_level_sync(tw_session *session, const tw_address *address, tw_admin_notes *notes,
                         tai_error *error);

#endif
