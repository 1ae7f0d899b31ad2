/* Debug graphics, as the SVG that the game's GUI lays over the arena. The GUI turns y up itself. */
#ifndef TAI_HOSTS_TANKROYALE_API_DRAWING_H
#define TAI_HOSTS_TANKROYALE_API_DRAWING_H

#include "hosts/tankroyale/api/bot.h"

#include <cJSON.h>

typedef struct trb_drawing trb_drawing;

trb_drawing *trb_drawing_create(void);
void trb_drawing_destroy(trb_drawing *drawing);

bool trb_drawing_is_empty(const trb_drawing *drawing);

/* Moves the shapes into a BotIntent message. False if memory is short. */
bool trb_drawing_take(trb_drawing *drawing, cJSON *message);

#endif
