"""Compares the C API with the makers' Python package: compare.py CHECK PENPAL.

A stand-in for a 1.4 server writes and reads every message by way of that package's schema classes,
and carries team messages between the C bot PENPAL and a bot on the package's own API.
"""

import asyncio
import inspect
import json
import os
import re
import ssl
import subprocess
import sys
from pathlib import Path
from typing import Any

from robocode_tank_royale import schema
from robocode_tank_royale.bot_api import Bot, constants
from robocode_tank_royale.bot_api.graphics import Color, GraphicsABC
from robocode_tank_royale.bot_api.internal.json_util import from_json
from websockets.asyncio.server import ServerConnection, serve

HERE = Path(__file__).parent
ROOT = HERE.parents[3]
TURNS = 12
Json = dict[str, Any]


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name)


def fields(kind: type) -> list[str]:
    return [camel(name) for name in inspect.signature(kind).parameters]


def filled(kind: type, blank: object = 0, **given: object) -> Json:
    """An object with every field that the schema requires, and none that it lacks."""
    assert set(given) <= set(fields(kind)), given
    parameters = inspect.signature(kind).parameters.values()
    return {camel(p.name): blank for p in parameters if p.default is p.empty} | given


def read(text: str | bytes, kind: type) -> Json:
    message: Json = json.loads(text)
    assert isinstance(from_json(message), kind)
    return message


class Server:
    """Bot 1 is the C one, and bot 2 the Python one."""

    def __init__(self) -> None:
        self.links: dict[int, ServerConnection] = {}
        self.handshakes: dict[int, Json] = {}
        self.full = asyncio.Event()

    async def welcome(self, link: ServerConnection) -> None:
        hello = {"type": "ServerHandshake", "version": "1.4.0", "gameTypes": ["classic"]}
        await link.send(json.dumps(filled(schema.ServerHandshake, "text", **hello)))
        handshake = read(await link.recv(), schema.BotHandshake)
        bot = 1 if handshake["name"] == "Penpal" else 2
        self.links[bot], self.handshakes[bot] = link, handshake
        if len(self.links) == 2:
            self.full.set()
        await link.wait_closed()

    async def tell(self, bot: int, kind: type, **given: object) -> None:
        await self.links[bot].send(json.dumps(filled(kind, type=kind.__name__, **given)))

    async def start(self) -> None:
        await self.full.wait()
        setup = filled(schema.GameSetup, gameType="classic", readyTimeout=777, turnTimeout=10**7)
        names = [filled(schema.BotName, botId=bot, name=f"Pal 1 ({bot})") for bot in (1, 2)]
        for bot, link in self.links.items():
            given = {"myId": bot, "teammateIds": [3 - bot], "botNames": names, "startX": 55}
            await self.tell(bot, schema.GameStartedEventForBot, gameSetup=setup, **given)
            read(await link.recv(), schema.BotReady)
            await self.tell(bot, schema.RoundStartedEvent, roundNumber=1)

    async def play(self, turn: int, last: dict[int, Json]) -> dict[int, Json]:
        state = filled(schema.BotState, energy=100, tracksColor="#123456")
        bullet = filled(schema.BulletState, power=1, color="#ABCDEF")
        for bot in self.links:
            heading = {"type": "TeamMessageEvent", "turnNumber": turn, "senderId": 3 - bot}
            mail = last.get(3 - bot, {}).get("teamMessages") or []
            events = [
                heading | {"message": each["message"], "messageType": each["messageType"]}
                for each in mail
            ]
            given = {"botState": state, "bulletStates": [bullet], "events": events}
            await self.tell(bot, schema.TickEventForBot, roundNumber=1, turnNumber=turn, **given)
        return {bot: read(await link.recv(), schema.BotIntent) for bot, link in self.links.items()}


async def start_bot(name: str, url: str, *command: str, **more: str) -> asyncio.subprocess.Process:
    settings = {"BOT_NAME": name, "BOT_VERSION": "1", "BOT_AUTHORS": "a", "SERVER_URL": url}
    return await asyncio.create_subprocess_exec(
        *command,
        env=os.environ | settings | more,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )


async def battle(server: Server, url: str, penpal: str, **more: str) -> None:
    mate = str(HERE.parent / "team_server/bots/mate.py")
    bots = [
        await start_bot("Penpal", url, penpal, **more),
        await start_bot("Batcher", url, sys.executable, mate, **more),
    ]
    try:
        await asyncio.wait_for(server.start(), 30)
        turns: list[dict[int, Json]] = [{}]
        for turn in range(1, TURNS + 1):
            turns.append(await asyncio.wait_for(server.play(turn, turns[-1]), 30))
    finally:
        for bot in bots:
            if bot.returncode is None:
                bot.kill()
            await bot.wait()
    assert set(server.handshakes[1]) <= set(fields(schema.BotHandshake))
    assert all(set(turn[1]) <= set(fields(schema.BotIntent)) for turn in turns[1:])
    assert server.handshakes[1]["teamMessageBatchVersion"] == 1
    assert server.handshakes[1]["teamMemberName"] == "pals.Penpal"
    said = [("".join(turn[bot].get("stdOut") or "" for turn in turns[1:])) for bot in (1, 2)]
    assert "with Pal 1 (2), ready in 777, from 55, tracks #123456, bullet #ABCDEF" in said[0], said
    assert all(f"heard {TURNS - 3} strange 0" in each for each in said), said
    ours, theirs = (turns[-1][bot]["teamMessages"][0] for bot in (1, 2))
    assert ours == {key: value for key, value in theirs.items() if value}, (ours, theirs)


async def messages(penpal: str) -> None:
    server = Server()
    async with serve(server.welcome, "127.0.0.1", 0) as listener:
        await battle(server, f"ws://127.0.0.1:{listener.sockets[0].getsockname()[1]}", penpal)


async def tls(penpal: str) -> None:
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{make} {files}".split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    trust = {"SSL_CERT_FILE": "cert.pem"}
    server = Server()
    async with serve(server.welcome, "127.0.0.1", 0, ssl=context) as listener:
        port = listener.sockets[0].getsockname()[1]
        for host, more, why in ("127.0.0.1", {}, b"self"), ("localhost", trust, b"mismatch"):
            refuser = await start_bot("Penpal", f"wss://{host}:{port}", penpal, **more)
            said = (await asyncio.wait_for(refuser.communicate(), 30))[1]
            assert refuser.returncode == 1 and why in said, said
        await battle(server, f"wss://127.0.0.1:{port}", penpal, **trust)


async def colours(penpal: str) -> None:
    named = {name: each for name, each in vars(Color).items() if isinstance(each, Color)}
    assert len(named) > 140
    named |= {text: Color.from_hex(text[1:]) for text in ("#09c", "#0099CC", "#0099CC80")}
    lines = subprocess.check_output([penpal, *named], text=True).splitlines()
    assert lines == [f"{c.red} {c.green} {c.blue} {c.alpha}" for c in named.values()]


async def table(penpal: str) -> None:
    """The manual's table has every public name of theirs, and each name of ours in it exists."""
    page = (ROOT / "docs/tankroyale-api.md").read_text()
    headers = "".join(p.read_text() for p in (ROOT / "src/hosts/tankroyale/include").rglob("*.h"))
    theirs = {name for kind in (Bot, GraphicsABC) for name in dir(kind) if name[0] != "_"}
    theirs |= {name for name in dir(constants) if name.isupper()}
    missing = theirs - set(re.findall(r"`(\w+)`", page))
    assert not missing, sorted(missing)
    unknown = set(re.findall(r"(?i)\btrb_\w+", page)) - set(re.findall(r"\w+", headers))
    assert not unknown, sorted(unknown)


CHECKS = {check.__name__: check for check in (messages, tls, colours, table)}
asyncio.run(CHECKS[sys.argv[1]](sys.argv[2]))
