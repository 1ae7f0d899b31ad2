#include "level.h"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>

namespace
{

constexpr float CELL = 0.25F;
constexpr float CELL_HEIGHT = 0.1F;
constexpr float STEP_HEIGHT = 0.5F;
constexpr float STEEPEST_DEGREES = 45;
constexpr int TILE_CELLS = 48;
constexpr int BORDER_CELLS = 5;
constexpr int MOST_TILE_POLYGONS = 1 << 10;

struct triangles {
    std::vector<float> vertices;
    std::vector<int> indices;
    std::vector<unsigned char> areas;
};

triangles triangles_of(const std::vector<box> &boxes)
{
    /* A corner's bits say whether it is high in x, y and z. */
    constexpr int FACES[] = {2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4, 0, 2, 3, 0, 3, 1,
                             4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    triangles soup;
    for (const box &each : boxes) {
        for (const int corner : FACES) {
            soup.indices.push_back(static_cast<int>(soup.vertices.size() / 3) + corner);
        }
        for (size_t corner = 0; corner < 8; corner++) {
            for (size_t axis = 0; axis < 3; axis++) {
                soup.vertices.push_back((corner >> axis & 1) != 0 ? each.high[axis]
                                                                  : each.low[axis]);
            }
        }
        soup.areas.resize(soup.indices.size() / 3, each.area);
    }
    return soup;
}

/* Recast's pipeline for one tile, whose bounds include its border. */
bool build_polygons(triangles soup, const point &low, const point &high, rcPolyMesh &polygons,
                    rcPolyMeshDetail &detail)
{
    constexpr int side = TILE_CELLS + 2 * BORDER_CELLS;
    const int height = static_cast<int>(std::ceil(AGENT_HEIGHT / CELL_HEIGHT));
    const int climb = static_cast<int>(STEP_HEIGHT / CELL_HEIGHT);
    const int vertex_count = static_cast<int>(soup.vertices.size() / 3);
    const int count = static_cast<int>(soup.areas.size());
    rcContext context;
    rcHeightfield solid;
    rcCompactHeightfield open;
    rcContourSet contours;
    rcClearUnwalkableTriangles(&context, STEEPEST_DEGREES, soup.vertices.data(), vertex_count,
                               soup.indices.data(), count, soup.areas.data());
    if (!rcCreateHeightfield(&context, solid, side, side, low.data(), high.data(), CELL,
                             CELL_HEIGHT) ||
        !rcRasterizeTriangles(&context, soup.vertices.data(), vertex_count, soup.indices.data(),
                              soup.areas.data(), count, solid, climb)) {
        return false;
    }
    rcFilterLedgeSpans(&context, height, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, height, solid);
    return rcBuildCompactHeightfield(&context, height, climb, solid, open) &&
           rcErodeWalkableArea(&context, static_cast<int>(AGENT_RADIUS / CELL), open) &&
           rcBuildDistanceField(&context, open) &&
           rcBuildRegions(&context, open, BORDER_CELLS, 8, 400) &&
           rcBuildContours(&context, open, 1.3F, TILE_CELLS, contours) &&
           rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons) &&
           rcBuildPolyMeshDetail(&context, polygons, open, 6 * CELL, CELL_HEIGHT, detail);
}

/* Detour keeps those of the level's connections that start in this tile. */
bool add_tile(dtNavMesh &mesh, int x, int z, rcPolyMesh &polygons, const rcPolyMeshDetail &detail,
              const std::vector<connection> &connections)
{
    for (int i = 0; i < polygons.npolys; i++) {
        polygons.flags[i] = static_cast<unsigned short>(1U << polygons.areas[i]);
    }
    std::vector<float> ends;
    std::vector<unsigned char> directions;
    std::vector<unsigned> ids;
    for (const connection &each : connections) {
        ends.insert(ends.end(), each.start.begin(), each.start.end());
        ends.insert(ends.end(), each.end.begin(), each.end.end());
        directions.push_back(each.both_ways ? DT_OFFMESH_CON_BIDIR : 0);
        ids.push_back(static_cast<unsigned>(ids.size()));
    }
    const std::vector<float> radii(ids.size(), AGENT_RADIUS);
    const std::vector<unsigned short> flags(ids.size(), 1);
    const std::vector<unsigned char> areas(ids.size(), 0);

    dtNavMeshCreateParams tile = {};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = polygons.flags;
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.offMeshConVerts = ends.data();
    tile.offMeshConRad = radii.data();
    tile.offMeshConFlags = flags.data();
    tile.offMeshConAreas = areas.data();
    tile.offMeshConDir = directions.data();
    tile.offMeshConUserID = ids.data();
    tile.offMeshConCount = static_cast<int>(ids.size());
    tile.tileX = x;
    tile.tileY = z;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    tile.walkableHeight = AGENT_HEIGHT;
    tile.walkableRadius = AGENT_RADIUS;
    tile.walkableClimb = STEP_HEIGHT;
    tile.cs = CELL;
    tile.ch = CELL_HEIGHT;
    tile.buildBvTree = true;

    unsigned char *data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&tile, &data, &size) ||
        dtStatusFailed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
        dtFree(data);
        return false;
    }
    return true;
}

} // namespace

std::unique_ptr<dtNavMesh> build_mesh(const level &shape)
{
    constexpr float size = TILE_CELLS * CELL;
    constexpr float border = BORDER_CELLS * CELL;
    const triangles soup = triangles_of(shape.boxes);
    point low;
    point high;
    rcCalcBounds(soup.vertices.data(), static_cast<int>(soup.vertices.size() / 3), low.data(),
                 high.data());
    const int columns = static_cast<int>(std::ceil((high[0] - low[0]) / size));
    const int rows = static_cast<int>(std::ceil((high[2] - low[2]) / size));
    const dtNavMeshParams layout = {
        {low[0], low[1], low[2]}, size, size, columns * rows, MOST_TILE_POLYGONS};
    auto mesh = std::make_unique<dtNavMesh>();
    bool built = dtStatusSucceed(mesh->init(&layout));
    for (int i = 0; built && i < columns * rows; i++) {
        const int column = i % columns;
        const int row = i / columns;
        const float x = low[0] + size * static_cast<float>(column);
        const float z = low[2] + size * static_cast<float>(row);
        rcPolyMesh polygons;
        const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail *)> detail(
            rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        built = detail &&
                build_polygons(soup, {x - border, low[1], z - border},
                               {x + size + border, high[1] + AGENT_HEIGHT, z + size + border},
                               polygons, *detail) &&
                (polygons.npolys == 0 ||
                 add_tile(*mesh, column, row, polygons, *detail, shape.connections));
    }
    return built ? std::move(mesh) : nullptr;
}

/* The line misses a box unless it is between the box's faces on all three axes at once. */
bool line_clear(const level &shape, const point &from, const point &to)
{
    return std::none_of(shape.boxes.begin(), shape.boxes.end(), [&](const box &each) {
        float enter = 0;
        float leave = 1;
        for (size_t axis = 0; axis < 3; axis++) {
            const float run = to[axis] != from[axis] ? to[axis] - from[axis] : 1e-9F;
            const float at_low = (each.low[axis] - from[axis]) / run;
            const float at_high = (each.high[axis] - from[axis]) / run;
            enter = std::max(enter, std::min(at_low, at_high));
            leave = std::min(leave, std::max(at_low, at_high));
        }
        return enter < leave;
    });
}
