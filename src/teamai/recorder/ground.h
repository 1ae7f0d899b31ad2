/* The records that let the page draw a map: tiles, a field, or a floor made from the graph. */
#ifndef TAI_TEAMAI_RECORDER_GROUND_H
#define TAI_TEAMAI_RECORDER_GROUND_H

#include "nav/graph.h"
#include "teamai/recorder.h"
#include "teamai/recorder/json.h"

/* What is wrong with the map's ground, in words that go on from "the recorded map"; or NULL. */
const char *tai_ground_flaw(const tai_recorded_map *map);

/* Writes the tiles or the field, if the map has either. */
void tai_ground_write(tai_json_writer *out, const tai_recorded_map *map);

void tai_ground_write_floor(tai_json_writer *out, const tai_graph *graph, float body_radius);

#endif
