#include "hosts/quake2/chain.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The install script leaves the wrapped library as STEM.teamai.real.so. That name holds when
 * another proxy's steps rename us from STEM.so to STEM.real.so. */
static tai_status open_next(q2_host *host, const char *own_path, tai_error *error)
{
    const char *slash = strrchr(own_path, '/');
    const char *name = slash != NULL ? slash + 1 : own_path;
    const int stem = (int)(name + strcspn(name, ".") - own_path);
    char path[PLUGIN_PATH_SIZE];
    (void)snprintf(path, sizeof path, "%.*s.teamai.real.so", stem, own_path);
    const bool installed = access(path, F_OK) == 0;
    (void)snprintf(path, sizeof path, "%.*s.teamai.so", stem, own_path);
    return plugin_library_open(&host->library, host->plugin, installed ? path : own_path, error);
}

static q2_entry_point *entry_of(void *handle)
{
    const plugin_library library = {.handle = handle};
    return (q2_entry_point *)plugin_library_find(&library, "GetGameAPI");
}

/* NULL for an address that is in no library. */
static const void *library_at(const void *address)
{
    Dl_info info;
    return dladdr(address, &info) != 0 ? info.dli_fbase : NULL;
}

/* A proxy in front of us has put functions of its own among the engine's. */
static bool is_in_front(const q2_host *host)
{
    const void *library = library_at(dlsym(host->library.handle, "GetGameAPI"));
    const void *functions[sizeof host->engine / sizeof(void *)];
    memcpy(functions, &host->engine, sizeof functions);
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        if (library_at(functions[i]) == library) {
            return true;
        }
    }
    return false;
}

/* The entry point of the one game library that was loaded after `proxy`, or NULL. */
static q2_entry_point *entry_behind(void *proxy)
{
    const struct link_map *loaded = NULL;
    if (dlinfo(proxy, RTLD_DI_LINKMAP, &loaded) != 0) {
        return NULL;
    }
    q2_entry_point *found = NULL;
    int count = 0;
    while ((loaded = loaded->l_next) != NULL) {
        void *handle = dlopen(loaded->l_name, RTLD_LAZY | RTLD_NOLOAD);
        q2_entry_point *entry = entry_of(handle);
        if (entry != NULL) {
            found = entry;
            count++;
        }
        if (handle != NULL) {
            dlclose(handle);
        }
    }
    return count == 1 ? found : NULL;
}

/* A proxy such as q2admin questions every client's program, and kicks those that have none. So bots
 * join the game behind it, as they do when it is in front of us. It has hooked our imports in place
 * and passed them on: asking the game again with the same ones changes nothing. */
static q2_game *game_behind_proxy(q2_host *host)
{
    q2_entry_point *entry = entry_behind(host->library.handle);
    const q2_game proxy = *host->next;
    q2_game *game = entry != NULL ? entry(&host->imports) : NULL;
    *host->next = proxy; /* in case it is the game's own table, patched */
    return game != NULL && game->api_version == Q2_API_VERSION ? game : host->next;
}

static tai_status fail_for_loop(const q2_host *host, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s is teamai itself, or a proxy that loads teamai; the last proxy must load "
                    "the real game library",
                    host->library.path);
}

tai_status q2_chain_load(q2_host *host, const char *own_path, tai_error *error)
{
    if (open_next(host, own_path, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    const char *path = host->library.path;
    q2_entry_point *entry = entry_of(host->library.handle);
    if (entry != NULL && is_in_front(host)) {
        return fail_for_loop(host, error);
    }
    const q2_engine offered = host->imports;
    host->game = host->next = entry != NULL ? entry(&host->imports) : NULL;
    if (host->entered_again) {
        return fail_for_loop(host, error);
    }
    if (host->next == NULL) {
        return tai_fail(error, TAI_ERR_INPUT, "%s is not a Quake II game library", path);
    }
    if (host->next->api_version != Q2_API_VERSION) {
        return tai_fail(error, TAI_ERR_INPUT, "%s has game API %d, but teamai needs %d", path,
                        (int)host->next->api_version, Q2_API_VERSION);
    }
    if (memcmp(&offered, &host->imports, sizeof offered) != 0) {
        host->game = game_behind_proxy(host);
    }
    return TAI_OK;
}
