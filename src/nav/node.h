/* A node's place in the array that the host gave. */
#ifndef TAI_NAV_NODE_H
#define TAI_NAV_NODE_H

#include <stdint.h>

typedef uint32_t tai_node_index;

#define TAI_NO_NODE UINT32_MAX

#endif
