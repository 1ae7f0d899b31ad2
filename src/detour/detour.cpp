/* How a mesh becomes a graph.
 *
 * Polygons are convex, so a straight line between two points of one polygon stays on the mesh.
 * Every link across the ground is such a line.
 *   - A portal, the edge that two polygons share, has nodes that belong to both.
 *   - A polygon has nodes on a square lattice, or one at its centre if it is too small for that.
 *   - Within a polygon, each node is linked both ways to its nearest in each of eight directions.
 *     That is a Yao graph: it is always connected, and its paths are nearly straight.
 *   - An off-mesh connection joins the nearest nodes of the polygons at its ends.
 *
 * It needs nothing of the C++ library, and throws nothing. */
#include "teamai/detour.h"

#include "base/geometry.h"
#include "base/sized.h"
#include "teamai/recall.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <math.h>
#include <stdlib.h>

namespace
{

constexpr uint32_t MOST_ITEMS = 1U << 24; /* of nodes, and likewise of links */
constexpr float MOST_NODES_ACROSS = 32;   /* a polygon: a larger one gets sparser nodes */
constexpr float SPACING_RADII = 4;
constexpr float EDGE_MARGIN = 0.25F; /* of the spacing: the lattice keeps this far from edges */
constexpr float LEAST_SECONDS = 0.001F;
constexpr uint32_t NO_NODE = UINT32_MAX;

/* An array of plain structs that grows through the world's allocator. */
template <typename T> class list
{
  public:
    explicit list(tai_allocator from) : allocator(from)
    {
    }
    list(const list &) = delete;
    list &operator=(const list &) = delete;
    ~list()
    {
        if (items != nullptr) {
            allocator.resize(allocator.user, items, 0);
        }
    }

    /* Fails with TAI_ERR_FULL or TAI_ERR_MEMORY. */
    tai_status add(const T &item)
    {
        if (count == MOST_ITEMS) {
            return TAI_ERR_FULL;
        }
        if (count == capacity) {
            const uint32_t larger = capacity > 0 ? 2 * capacity : 64;
            void *block = allocator.resize(allocator.user, items, larger * sizeof(T));
            if (block == nullptr) {
                return TAI_ERR_MEMORY;
            }
            items = static_cast<T *>(block);
            capacity = larger;
        }
        items[count++] = item;
        return TAI_OK;
    }

    /* The caller must free the items. */
    T *release()
    {
        T *released = items;
        items = nullptr;
        return released;
    }

    T *items = nullptr;
    uint32_t count = 0;

  private:
    tai_allocator allocator;
    uint32_t capacity = 0;
};

struct polygon {
    dtPolyRef ref;
    const dtMeshTile *tile;
    const dtPoly *poly;

    bool is_connection() const
    {
        return poly->getType() == DT_POLYTYPE_OFFMESH_CONNECTION;
    }

    tai_vec3 corner(int index) const
    {
        return tai_from_detour(&tile->verts[size_t{3} * poly->verts[index % poly->vertCount]]);
    }

    const dtLink *link(unsigned index) const
    {
        return index != DT_NULL_LINK ? &tile->links[index] : nullptr;
    }
};

/* A node lies in, or on an edge of, a polygon. */
struct membership {
    dtPolyRef polygon;
    uint32_t node;
};

int by_polygon(const void *left, const void *right)
{
    const auto *a = static_cast<const membership *>(left);
    const auto *b = static_cast<const membership *>(right);
    if (a->polygon != b->polygon) {
        return a->polygon < b->polygon ? -1 : 1;
    }
    return a->node < b->node ? -1 : a->node > b->node;
}

/* The memberships of one polygon. */
struct members {
    const membership *first;
    uint32_t count;
};

/* Eight directions, and one more for a node at the very same spot. */
constexpr int SECTORS = 9;

int sector_of(tai_vec3 way)
{
    if (way.x == 0 && way.y == 0) {
        return SECTORS - 1;
    }
    /* Turned by a sixteenth of a circle, so that the lattice's lines run through their middles. */
    const float x = 0.92388F * way.x - 0.38268F * way.y;
    const float y = 0.38268F * way.x + 0.92388F * way.y;
    return (x < 0 ? 4 : 0) + (y < 0 ? 2 : 0) + (fabsf(x) < fabsf(y) ? 1 : 0);
}

/* For each sector, the nearest among a polygon's members. */
struct neighbours {
    uint32_t nearest[SECTORS];

    bool include(uint32_t member) const
    {
        bool found = false;
        for (const uint32_t each : nearest) {
            found = found || each == member;
        }
        return found;
    }
};

tai_vec3 between(tai_vec3 from, tai_vec3 to, float share)
{
    return tai_advance(from, tai_sub(to, from), share);
}

bool is_well_inside(const polygon &area, tai_vec3 point, float margin)
{
    int left = 0;
    int right = 0;
    for (int i = 0; i < area.poly->vertCount; i++) {
        const tai_vec3 edge = tai_sub(area.corner(i + 1), area.corner(i));
        const tai_vec3 offset = tai_sub(point, area.corner(i));
        const float across = edge.x * offset.y - edge.y * offset.x;
        const float least = margin * tai_length(tai_vec(edge.x, edge.y, 0));
        left += across >= least ? 1 : 0;
        right += across <= -least ? 1 : 0;
    }
    return left == area.poly->vertCount || right == area.poly->vertCount;
}

/* One conversion. After the first failure, which `error` then describes, it adds nothing more. */
class converter
{
  public:
    converter(const tai_detour_def &given, float speed, tai_allocator allocator, tai_error *report)
        : nodes(allocator), links(allocator), ends(allocator), def(given), mesh(*given.mesh),
          filter(given.filter != nullptr ? *given.filter : default_filter), run_speed(speed),
          memberships(allocator), scratch(allocator), error(report)
    {
    }

    tai_status convert();

    list<tai_node> nodes;
    list<tai_link> links;
    list<tai_link_ends> ends;

  private:
    template <typename T> void add(list<T> &to, const T &item);
    void for_each_polygon(void (converter::*visit)(const polygon &));
    polygon polygon_of(dtPolyRef ref) const;
    bool passes(const polygon &area) const;
    float cost_of(const polygon &area);
    tai_vec3 raised(const polygon &area, tai_vec3 on_mesh) const;

    void add_node(const polygon &area, tai_vec3 near);
    void add_portal_nodes(const polygon &area, const dtLink &link);
    void add_inner_nodes(const polygon &area);
    void place_nodes(const polygon &area);

    members members_of(dtPolyRef ref) const;
    tai_vec3 position_of(members of, uint32_t index) const;
    neighbours neighbours_of(members of, uint32_t index) const;
    void link_ground(const polygon &area);
    uint32_t nearest_node(dtPolyRef ref, tai_vec3 point) const;
    void link_connection(const polygon &connection, int start, const dtPolyRef (&floors)[2]);
    void link_nodes(const polygon &area);

    const tai_detour_def &def;
    const dtNavMesh &mesh;
    const dtQueryFilter default_filter;
    const dtQueryFilter &filter;
    const float run_speed;
    dtNavMeshQuery query;
    list<membership> memberships; /* sorted by polygon once all nodes are placed */
    list<neighbours> scratch;
    tai_status status = TAI_OK;
    tai_error *error;
};

template <typename T> void converter::add(list<T> &to, const T &item)
{
    const tai_status added = status == TAI_OK ? to.add(item) : TAI_OK;
    if (added == TAI_ERR_FULL) {
        status = tai_fail(error, added, "the mesh needs over %u nodes or links at a spacing of %g",
                          MOST_ITEMS, static_cast<double>(def.spacing));
    } else if (added != TAI_OK) {
        status = tai_fail(error, added, "out of memory for the mesh's graph");
    }
}

void converter::for_each_polygon(void (converter::*visit)(const polygon &))
{
    for (int slot = 0; slot < mesh.getMaxTiles(); slot++) {
        const dtMeshTile *tile = mesh.getTile(slot);
        for (int i = 0; tile->header != nullptr && i < tile->header->polyCount; i++) {
            const polygon area = {mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(i), tile,
                                  &tile->polys[i]};
            if (status == TAI_OK && passes(area)) {
                (this->*visit)(area);
            }
        }
    }
}

polygon converter::polygon_of(dtPolyRef ref) const
{
    polygon area = {ref, nullptr, nullptr};
    mesh.getTileAndPolyByRefUnsafe(ref, &area.tile, &area.poly);
    return area;
}

/* Detour exports passFilter only where it is virtual. */
bool converter::passes(const polygon &area) const
{
#ifdef DT_VIRTUAL_QUERYFILTER
    return filter.passFilter(area.ref, area.tile, area.poly);
#else
    return (area.poly->flags & filter.getIncludeFlags()) != 0 &&
           (area.poly->flags & filter.getExcludeFlags()) == 0;
#endif
}

float converter::cost_of(const polygon &area)
{
    const float cost = filter.getAreaCost(area.poly->getArea());
    if (!(cost > 0 && isfinite(cost))) {
        status = tai_fail(error, TAI_ERR_ARGUMENT,
                          "the filter's cost of area %d is %g; it must be finite and above 0",
                          area.poly->getArea(), static_cast<double>(cost));
    }
    return cost;
}

tai_vec3 converter::raised(const polygon &area, tai_vec3 on_mesh) const
{
    on_mesh.z += def.centre_height > 0 ? def.centre_height : area.tile->header->walkableHeight / 2;
    return on_mesh;
}

/* Nodes */

void converter::add_node(const polygon &area, tai_vec3 near)
{
    float point[3];
    float on_mesh[3];
    tai_to_detour(near, point);
    query.closestPointOnPoly(area.ref, point, on_mesh, nullptr);
    near.z = on_mesh[1];
    add(memberships, membership{area.ref, nodes.count});
    add(nodes, tai_node{raised(area, near), 0});
}

/* At a tile's border, a link covers only a part of the edge, given in 255ths. */
void converter::add_portal_nodes(const polygon &area, const dtLink &link)
{
    const bool is_partial = link.side != 0xff;
    const tai_vec3 start = area.corner(link.edge);
    const tai_vec3 end = area.corner(link.edge + 1);
    const tai_vec3 from =
        is_partial ? between(start, end, static_cast<float>(link.bmin) / 255) : start;
    const tai_vec3 to = is_partial ? between(start, end, static_cast<float>(link.bmax) / 255) : end;
    const float count =
        tai_clamp(roundf(tai_distance(from, to) / def.spacing), 1, MOST_NODES_ACROSS);
    for (int i = 0; i < static_cast<int>(count); i++) {
        add(memberships, membership{link.ref, nodes.count});
        add_node(area, between(from, to, (static_cast<float>(i) + 0.5F) / count));
    }
}

void converter::add_inner_nodes(const polygon &area)
{
    tai_vec3 low = area.corner(0);
    tai_vec3 high = low;
    tai_vec3 centre = {};
    for (int i = 0; i < area.poly->vertCount; i++) {
        const tai_vec3 corner = area.corner(i);
        low = tai_vec(tai_min(low.x, corner.x), tai_min(low.y, corner.y), 0);
        high = tai_vec(tai_max(high.x, corner.x), tai_max(high.y, corner.y), 0);
        centre = tai_advance(centre, corner, 1 / static_cast<float>(area.poly->vertCount));
    }
    const tai_vec3 size = tai_sub(high, low);
    const float gap = tai_max(def.spacing, tai_max(size.x, size.y) / MOST_NODES_ACROSS);
    const tai_vec3 first = tai_vec(ceilf(low.x / gap) * gap, ceilf(low.y / gap) * gap, centre.z);
    const uint32_t before = nodes.count;
    for (int row = 0; row <= static_cast<int>(size.y / gap); row++) {
        for (int column = 0; column <= static_cast<int>(size.x / gap); column++) {
            const tai_vec3 steps = tai_vec(static_cast<float>(column), static_cast<float>(row), 0);
            const tai_vec3 point = tai_advance(first, steps, gap);
            if (is_well_inside(area, point, EDGE_MARGIN * gap)) {
                add_node(area, point);
            }
        }
    }
    if (nodes.count == before) {
        add_node(area, centre);
    }
}

void converter::place_nodes(const polygon &area)
{
    if (area.is_connection()) {
        return;
    }
    add_inner_nodes(area);
    for (const dtLink *link = area.link(area.poly->firstLink); link; link = area.link(link->next)) {
        const polygon other = polygon_of(link->ref);
        /* Each portal has a link from either side. */
        if (area.ref < other.ref && !other.is_connection() && passes(other)) {
            add_portal_nodes(area, *link);
        }
    }
}

/* Links */

members converter::members_of(dtPolyRef ref) const
{
    uint32_t first = 0;
    for (uint32_t end = memberships.count; first < end;) {
        const uint32_t middle = first + (end - first) / 2;
        if (memberships.items[middle].polygon < ref) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    members found = {memberships.items + first, 0};
    while (first + found.count < memberships.count && found.first[found.count].polygon == ref) {
        found.count++;
    }
    return found;
}

tai_vec3 converter::position_of(members of, uint32_t index) const
{
    return nodes.items[of.first[index].node].position;
}

neighbours converter::neighbours_of(members of, uint32_t index) const
{
    neighbours found;
    float least[SECTORS];
    for (int sector = 0; sector < SECTORS; sector++) {
        found.nearest[sector] = NO_NODE;
        least[sector] = INFINITY;
    }
    for (uint32_t other = 0; other < of.count; other++) {
        const tai_vec3 way = tai_sub(position_of(of, other), position_of(of, index));
        const float squared = way.x * way.x + way.y * way.y;
        const int sector = sector_of(way);
        if (other != index && squared < least[sector]) {
            least[sector] = squared;
            found.nearest[sector] = other;
        }
    }
    return found;
}

void converter::link_ground(const polygon &area)
{
    tai_detour_polygon described = {area.poly->getArea(), area.poly->flags, 0, TAI_LINK_WALK};
    if (def.describe_polygon != nullptr) {
        def.describe_polygon(def.user, &described);
    }
    const float pace = cost_of(area) / run_speed;
    const members of = members_of(area.ref);
    scratch.count = 0;
    for (uint32_t i = 0; i < of.count; i++) {
        nodes.items[of.first[i].node].flags |= described.node_flags;
        add(scratch, neighbours_of(of, i));
    }
    for (uint32_t i = 0; i < scratch.count && status == TAI_OK; i++) {
        for (const uint32_t other : scratch.items[i].nearest) {
            if (other == NO_NODE) {
                continue;
            }
            const uint32_t from = of.first[i].node;
            const uint32_t to = of.first[other].node;
            const float seconds = tai_max(
                pace * tai_distance(position_of(of, i), position_of(of, other)), LEAST_SECONDS);
            add(links, tai_link{from, to, seconds, described.kind});
            if (!scratch.items[other].include(i)) {
                add(links, tai_link{to, from, seconds, described.kind});
            }
        }
    }
}

/* NO_NODE if the polygon is missing or filtered out. */
uint32_t converter::nearest_node(dtPolyRef ref, tai_vec3 point) const
{
    const members of = members_of(ref);
    uint32_t nearest = NO_NODE;
    float least = INFINITY;
    for (uint32_t i = 0; i < of.count; i++) {
        const float squared = tai_distance_squared(position_of(of, i), point);
        if (squared < least) {
            least = squared;
            nearest = of.first[i].node;
        }
    }
    return nearest;
}

/* `floors` are the polygons at its two ends, and it is taken from end number `start`. */
void converter::link_connection(const polygon &connection, int start, const dtPolyRef (&floors)[2])
{
    tai_detour_connection way = {};
    way.user_id = mesh.getOffMeshConnectionByRef(connection.ref)->userId;
    way.area = connection.poly->getArea();
    way.flags = connection.poly->flags;
    way.take_off = raised(connection, connection.corner(start));
    way.landing = raised(connection, connection.corner(1 - start));
    way.from = nearest_node(floors[start], way.take_off);
    way.to = nearest_node(floors[1 - start], way.landing);
    if (way.from == NO_NODE || way.to == NO_NODE || way.from == way.to) {
        return;
    }
    const bool falls = way.take_off.z - way.landing.z > connection.tile->header->walkableClimb;
    way.kind = falls ? TAI_LINK_DROP : TAI_LINK_JUMP;
    way.seconds = tai_distance(way.take_off, way.landing) / run_speed;
    tai_detour_connection described = way;
    if (def.describe_connection != nullptr) {
        def.describe_connection(def.user, &described);
    }
    if (!(described.seconds >= 0 && isfinite(described.seconds))) {
        status = tai_fail(error, TAI_ERR_ARGUMENT,
                          "describe_connection gave off-mesh connection %u a time of %g s",
                          way.user_id, static_cast<double>(described.seconds));
    }
    const float walk = tai_distance(nodes.items[way.from].position, way.take_off) +
                       tai_distance(way.landing, nodes.items[way.to].position);
    const float seconds = walk / run_speed + cost_of(connection) * described.seconds;
    add(ends, tai_link_ends{links.count, way.take_off, way.landing});
    add(links, tai_link{way.from, way.to, tai_max(seconds, LEAST_SECONDS), described.kind});
}

/* A connection's links lead to the polygons at those of its ends that Detour found on the mesh. */
void converter::link_nodes(const polygon &area)
{
    if (!area.is_connection()) {
        link_ground(area);
        return;
    }
    dtPolyRef floors[2] = {};
    for (const dtLink *link = area.link(area.poly->firstLink); link; link = area.link(link->next)) {
        floors[link->edge != 0] = link->ref;
    }
    link_connection(area, 0, floors);
    if ((mesh.getOffMeshConnectionByRef(area.ref)->flags & DT_OFFMESH_CON_BIDIR) != 0) {
        link_connection(area, 1, floors);
    }
}

tai_status converter::convert()
{
    constexpr int SEARCH_NODES = 16; /* it is asked only for heights */
    if (dtStatusFailed(query.init(&mesh, SEARCH_NODES))) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for a Detour query");
    }
    for_each_polygon(&converter::place_nodes);
    if (status != TAI_OK) {
        return status;
    }
    if (nodes.count == 0) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "the mesh has no polygon that passes the filter: it needs a tile, and "
                        "polygons need a flag that is included");
    }
    qsort(memberships.items, memberships.count, sizeof(membership), by_polygon);
    for_each_polygon(&converter::link_nodes);
    return status;
}

const char *flaw_of(const tai_detour_def &def)
{
    if (def.mesh == nullptr) {
        return "has no mesh";
    }
    const bool sound = def.spacing >= 0 && def.centre_height >= 0 &&
                       tai_is_finite(tai_vec(def.spacing, def.centre_height, 0));
    return sound ? nullptr : "has a spacing or a centre_height that is negative or not finite";
}

} // namespace

struct tai_detour_graph {
    tai_allocator allocator;
    tai_graph_def def;
    void *blocks[3]; /* what the def points to */
};

tai_status tai_detour_graph_create(const tai_world *world, const tai_detour_def *def,
                                   tai_detour_graph **graph, tai_error *error)
{
    *graph = nullptr;
    tai_detour_def given = {};
    given.size = sizeof given;
    const char *flaw = tai_sized_copy_with_pointers(&given, def) ? flaw_of(given) : TAI_NO_SIZE;
    if (flaw != nullptr) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the Detour def %s", flaw);
    }
    tai_world_def measures = {};
    measures.size = sizeof measures;
    (void)tai_world_recall(world, &measures);
    given.spacing = given.spacing > 0 ? given.spacing : SPACING_RADII * measures.body_radius;

    const tai_allocator allocator = tai_world_allocator(world);
    converter work(given, measures.run_speed, allocator, error);
    const tai_status status = work.convert();
    if (status != TAI_OK) {
        return status;
    }
    *graph =
        static_cast<tai_detour_graph *>(allocator.resize(allocator.user, nullptr, sizeof **graph));
    if (*graph == nullptr) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the mesh's graph");
    }
    tai_graph_def made = {};
    made.size = sizeof made;
    made.nodes = work.nodes.items;
    made.node_count = work.nodes.count;
    made.links = work.links.items;
    made.link_count = work.links.count;
    made.link_ends = work.ends.items;
    made.link_ends_count = work.ends.count;
    **graph = {allocator, made, {work.nodes.release(), work.links.release(), work.ends.release()}};
    return TAI_OK;
}

const tai_graph_def *tai_detour_graph_def(const tai_detour_graph *graph)
{
    return graph != nullptr ? &graph->def : nullptr;
}

void tai_detour_graph_destroy(tai_detour_graph *graph)
{
    if (graph == nullptr) {
        return;
    }
    const tai_allocator allocator = graph->allocator;
    for (void *block : graph->blocks) {
        if (block != nullptr) {
            allocator.resize(allocator.user, block, 0);
        }
    }
    allocator.resize(allocator.user, graph, 0);
}
