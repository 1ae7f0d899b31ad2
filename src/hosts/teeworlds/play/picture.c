#include "hosts/teeworlds/play/picture.h"

void tw_sighting_update(tw_sighting *sighting, const tw_character *item, int32_t tick,
                        const tw_physics *physics)
{
    sighting->fired =
        sighting->seen && item != NULL && item->attack_tick > sighting->track.item.attack_tick;
    sighting->seen = item != NULL;
    if (item != NULL) {
        sighting->dead_until = 0;
        tw_track_update(&sighting->track, item, tick, physics);
        sighting->soon = sighting->track.body;
    }
}

int tw_picture_find(const tw_picture *picture, tai_player_id player)
{
    for (int client = 0; client < TW_MAX_CLIENTS && player.bits != 0; client++) {
        if (picture->players[client].seen && picture->players[client].player.bits == player.bits) {
            return client;
        }
    }
    return TW_NOBODY;
}

tw_scene tw_picture_scene(const tw_picture *picture, int client, tw_body others[TW_MAX_CLIENTS])
{
    tw_scene scene = {
        .tick = picture->tick, .self = picture->players[client].track.body, .others = others};
    for (int other = 0; other < TW_MAX_CLIENTS; other++) {
        if (other != client && picture->players[other].seen) {
            others[scene.other_count++] = picture->players[other].track.body;
        }
    }
    return scene;
}
