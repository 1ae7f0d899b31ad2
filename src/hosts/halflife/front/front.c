/* A game library for callers that look entity classes up by name: engines without Xash3D's physics
 * interface, and other proxies.
 *
 * dlsym also searches a library's dependencies, in order. This one depends on teamai.so and then on
 * the mod, so the caller finds our entry points and the mod's classes. */
#include "hosts/halflife/abi.h"
#include "system/posix/old_glibc.h"

#include <string.h>

__attribute__((visibility("default"))) hl_get_physics Server_GetPhysicsInterface;

/* The mod's own, in place of the one by which teamai.so offers the classes. That one is not needed
 * here, and Metamod-FWGS would take it for a mod that keeps its own strings. */
int Server_GetPhysicsInterface(int version, void *engine, hl_physics *table)
{
    void *mod = dlopen("teamai.real.so", RTLD_NOW | RTLD_NOLOAD);
    if (mod == NULL) {
        return 0;
    }
    const void *symbol = dlsym(mod, "Server_GetPhysicsInterface");
    dlclose(mod);
    hl_get_physics *real = NULL;
    memcpy(&real, &symbol, sizeof real);
    return real != NULL && real != Server_GetPhysicsInterface && real(version, engine, table);
}
