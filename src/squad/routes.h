/* Alternate routes to an objective, derived from the graph in place of a mapper's waypoints. */
#ifndef TAI_SQUAD_ROUTES_H
#define TAI_SQUAD_ROUTES_H

#include "bot/scene.h"

struct tai_objective;

enum { TAI_MAX_ROUTES = 4, TAI_ROUTE_STAGES = 3 };

/* Routes fork wherever they share a stage's node. */
typedef struct tai_route {
    tai_node_index stages[TAI_ROUTE_STAGES]; /* the waypoints */
    float weight;
} tai_route;

typedef struct tai_routes {
    tai_route list[TAI_MAX_ROUTES]; /* the quickest first */
    int count;
} tai_routes;

/* Attempt 0 finds the quickest way from `origin`. Each later one may add another that keeps clear
 * of those already found and is not much slower. False once there is no more to try. `slowdown`
 * is scratch, one per area, that lasts through the attempts. */
bool tai_routes_seek(tai_routes *routes, int attempt, const tai_scene *scene,
                     const struct tai_objective *objective, tai_node_index origin, float *slowdown);

/* Draws a route by weight, from those that agree with route `current` at `stage`, or from all if
 * `stage` is negative. There is at least one route. */
int tai_routes_draw(const tai_routes *routes, int current, int stage, tai_random *random);

#endif
