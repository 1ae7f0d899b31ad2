// The calls that docs/teeworlds.md tells a server to make. It is compiled and never run.
#include <teamai/teeworlds_server.hpp>

const char *make_every_call(IConsole *console, CGameContext *game, CPacker *packer)
{
    CTeamAI &bots = CTeamAI::Get();
    bots.OnConsoleInit(console);
    bots.OnInit(game);
    bots.OnTick();
    bots.OnChat(0, CHAT_TEAM, "follow me");
    bots.PackCounts(packer, 1, 8, 1, 8, true);
    const bool has_events = bots.Glue() && bots.World() && !bots.Events().empty();
    return has_events ? bots.Name(0) : nullptr;
}
