/* Ports on 127.0.0.1 that no other rig will use, in this process or any other. */
#ifndef TAI_LAB_COMMON_PORT_H
#define TAI_LAB_COMMON_PORT_H

#include "teamai/teamai.h"

typedef struct rig_port {
    int number;
    int lock; /* a descriptor: the port is ours until it is closed, or the process ends */
} rig_port;

/* Fails with TAI_ERR_SYSTEM, leaving `lock` at -1. */
tai_status rig_port_reserve(rig_port *port, tai_error *error);

#endif
