/* The least of a server plug-in, in C and in C++. */
#include <stdio.h>
#include <string.h>
#include <teamai/plugin.h>

static void print(void *user, const char *line)
{
    (void)user;
    puts(line);
}

int main(void)
{
    tai_plugin_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.name_size = TAI_NAME_SIZE;
    def.game = "Game";
    def.command = "teamai";
    def.folder = ".";
    def.print = print;
    tai_plugin *plugin = NULL;
    if (tai_plugin_create(&def, &plugin, NULL) != TAI_OK) {
        return 1;
    }
    tai_plugin_command(plugin, "status");
    tai_plugin_destroy(plugin);
    return 0;
}
