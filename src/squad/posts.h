/* Defence posts round an objective, derived from the graph in place of a mapper's. */
#ifndef TAI_SQUAD_POSTS_H
#define TAI_SQUAD_POSTS_H

#include "bot/scene.h"

struct tai_member;
struct tai_objective;

enum { TAI_MAX_POSTS = 8 };

typedef enum tai_post_kind {
    TAI_POST_FIXED,
    TAI_POST_SNIPING, /* far back with a long view; its holder stays through a chase */
    TAI_POST_ROAMING  /* its holder walks about nearby */
} tai_post_kind;

typedef struct tai_post {
    tai_place place;
    tai_vec3 watch;
    tai_post_kind kind;
    int priority;                    /* higher is taken first */
    const struct tai_member *holder; /* the last to take it, who may have left since; or NULL */
} tai_post;

typedef struct tai_posts {
    tai_post list[TAI_MAX_POSTS];
    int count;
} tai_posts;

/* Rates some of the nodes from `node` on, and returns the next. A post must see the objective, and
 * is better if it also sees the ways in. The objective has its travel times and routes already. */
tai_node_index tai_posts_rate(const tai_scene *scene, const struct tai_objective *objective,
                              tai_node_index node, float *ratings);

/* Picks the best that stand apart, once every node is rated. */
tai_posts tai_posts_choose(const tai_scene *scene, const struct tai_objective *objective,
                           const float *ratings);

#endif
