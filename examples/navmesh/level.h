/* A level made of boxes, and its tiled navigation mesh. It knows nothing of teamai. Lengths are in
 * metres, and y is up. */
#ifndef NAVMESH_LEVEL_H
#define NAVMESH_LEVEL_H

#include <DetourNavMesh.h>

#include <array>
#include <memory>
#include <vector>

using point = std::array<float, 3>;

constexpr float AGENT_RADIUS = 0.5F;
constexpr float AGENT_HEIGHT = 1.8F;

struct box {
    point low, high;
    unsigned char area = 1; /* of its top, from 1 to 15. Polygons get the flag 1 << area */
};

/* Its user id is its index, and it has the area 0 and the flag 1. */
struct connection {
    point start, end;
    bool both_ways;
};

struct level {
    std::vector<box> boxes;
    std::vector<connection> connections;
};

/* Null if Recast or Detour fails. */
std::unique_ptr<dtNavMesh> build_mesh(const level &shape);

bool line_clear(const level &shape, const point &from, const point &to);

#endif
