/* Keeping a path to the journey's goal, at an even cost per step.
 *
 * A short search ends at once. A longer one waits its turn at the scene's one slow search, which
 * gets a fixed amount of work in each step; meanwhile the bot walks the likeliest way. */
#ifndef TAI_BOT_WAYFINDING_H
#define TAI_BOT_WAYFINDING_H

#include "bot/scene.h"

struct tai_bot;

/* At each thought of a bot under way: searches again if the path no longer serves. What `tolls`
 * points to must last until the bot is reset. */
void tai_wayfinding_review(struct tai_bot *bot, const tai_tolls *tolls);

/* In each step of a bot under way: goes on with a search that it is waiting for. */
void tai_wayfinding_continue(struct tai_bot *bot);

/* The time to `goal` by a short search, which is a guess from below if the way is long. */
float tai_wayfinding_seconds_to(const struct tai_bot *bot, tai_place goal);

#endif
