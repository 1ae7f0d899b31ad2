"""The same as Mate.java, on the official Python API, but with a Batcher for a Sleeper."""

import os
from dataclasses import dataclass

from robocode_tank_royale.bot_api import Bot, team_message_type
from robocode_tank_royale.bot_api.events import TeamMessageEvent
from robocode_tank_royale.bot_api.team_message_batch import TeamMessageBatch


@team_message_type
@dataclass
class Note:
    text: str = "T 1 hello"


BATCH = TeamMessageBatch([Note("first"), Note("second")])


class Mate(Bot):
    heard = 0
    strange = 0

    def run(self) -> None:
        while self.running:
            self.target_speed = 4
            self.turn_rate = 5
            if os.environ["BOT_NAME"].endswith("Talker"):
                self.broadcast_team_message(Note())
            if os.environ["BOT_NAME"].endswith("Batcher"):
                self.broadcast_team_message_batch(BATCH.messages)
            print(f"turn {self.turn_number} heard {self.heard} strange {self.strange} skipped 0")
            self.go()

    def on_team_message(self, event: TeamMessageEvent) -> None:
        if event.message in (Note(), BATCH):
            self.heard += 1
        else:
            self.strange += 1


Mate().start()
