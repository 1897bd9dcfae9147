"""Each campaign's fight, as a line of steps. A step names the rosters' own steps that belong to it."""

import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct

from app.core.errors import Refused
from app.core.journal import JournalEntry, Kind
from app.core.record import Amount, Count, Name, Record
from app.storage.database import Damaged, Database
from app.storage.history import History
from app.storage.models import FightLink, FightStep, RosterRow

# What every edit at the table runs is plain SQL, as in `history`.
_STEP = "SELECT id, campaign_id, name, state != '', rosters FROM fight_step"
_LAST_DONE = "WHERE campaign_id = :campaign AND NOT undone AND name != '' ORDER BY id DESC LIMIT 1"
_TO_UNDO = f"{_STEP} {_LAST_DONE}"
_TO_REDO = f"""{_STEP} WHERE campaign_id = :campaign AND undone
AND id > coalesce((SELECT id FROM fight_step {_LAST_DONE}), 0) ORDER BY id LIMIT 1"""
_STEP_OF = f"""{_STEP}
WHERE id IN (SELECT fight_step_id FROM fight_link WHERE roster_id = :roster AND step = :step)"""
_JOURNAL = """SELECT "when", text, kind FROM fight_step WHERE campaign_id = ? AND NOT undone AND text != ''
ORDER BY id DESC LIMIT ?"""
_FORGET_UNDONE = "DELETE FROM fight_step WHERE campaign_id = ? AND undone AND rosters = 0"
_INSERT_STEP = """INSERT INTO fight_step (campaign_id, name, text, kind, "when", state, rosters, undone)
VALUES (?, ?, ?, ?, ?, ?, ?, 0)"""
_INSERT_LINK = "INSERT INTO fight_link (fight_step_id, roster_id, step) VALUES (?, ?, ?)"


class Side(Record, frozen=True):
    """A roster in a fight or, with a `name`, someone who is tracked elsewhere."""

    id: Name  # a roster's own
    name: Name = ""
    initiative: Amount | None = None
    is_foe: bool = False
    has_acted: bool = False


class Fight(Record, frozen=True):
    game: str = ""  # empty until a roster is added
    sides: tuple[Side, ...] = ()
    round: Count = 0  # 0 until it begins
    turn: Name = ""  # the id of the side that is acting


class Step(Struct, frozen=True):
    id: int
    campaign: int
    name: str
    changes_the_fight: int  # SQLite's true or false
    rosters: int  # how many it changed


class Fights:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _with_state(self, campaign: int) -> Any:
        return (
            self._database.select(FightStep)
            .where(FightStep.campaign == campaign, ~FightStep.undone, FightStep.state != "")
            .order_by(FightStep.id.desc())
        )

    def fight(self, campaign: int) -> Fight:
        with self._database.transaction():
            latest = self._with_state(campaign).first()
        try:
            return msgspec.json.decode(latest.state, type=Fight) if latest else Fight()
        except (msgspec.DecodeError, TypeError) as error:
            raise Damaged(self._database.path) from error

    def running_for(self, roster_id: str) -> int | None:
        """The campaign whose fight has begun with this roster in it, if there is one."""
        with self._database.transaction():
            campaign = (
                self._database.select(RosterRow, RosterRow.campaign).where(RosterRow.id == roster_id).scalar()
            )
            fight = self.fight(campaign)
        return int(campaign) if fight.round and any(each.id == roster_id for each in fight.sides) else None

    def record(
        self,
        campaign: int,
        name: str,
        sentence: str,
        kind: Kind,
        rosters: Mapping[str, int],
        fight: Fight | None = None,
    ) -> None:
        """`rosters` gives the step that each has just made. A note has no `name`, and is never undone."""
        with self._database.transaction(writing=True):
            connection = self._database.connection
            if name:
                connection.execute(_FORGET_UNDONE, (campaign,))
            state = "" if fight is None else msgspec.json.encode(fight).decode()
            values = (campaign, name, sentence, kind, time.time(), state, len(rosters))
            step_id = connection.execute(_INSERT_STEP, values).lastrowid
            connection.executemany(_INSERT_LINK, ((step_id, *each) for each in rosters.items()))

    def _step(self, query: str, **values: object) -> Step | None:
        with self._database.transaction():
            rows = self._database.connection.execute(query, values).fetchall()
        return Step(*rows[0]) if rows else None

    def step_of(self, roster_id: str, step: int) -> Step | None:
        """The fight's step to which one of a roster's belongs."""
        return self._step(_STEP_OF, roster=roster_id, step=step)

    def to_undo(self, campaign: int) -> Step | None:
        return self._step(_TO_UNDO, campaign=campaign)

    def to_redo(self, campaign: int) -> Step | None:
        return self._step(_TO_REDO, campaign=campaign)

    def move(self, step: Step, forward: bool) -> None:
        """Redo or undo a step in every roster that it changed, or else in none."""
        refusal = f"{step.name} cannot be {'redone' if forward else 'undone'}"
        with self._database.transaction(writing=True):
            links = list(self._database.select(FightLink).where(FightLink.fight_step == step.id))
            if len(links) < step.rosters:
                raise Refused(f"{refusal}, since another roster that it changed has gone another way.")
            if (
                step.changes_the_fight
                and self._with_state(step.campaign).where(FightStep.id > step.id).exists()
            ):
                raise Refused(f"{refusal} until the fight’s later steps are undone, in its campaign’s Play.")
            for link in links:
                history = History(self._database, link.roster_id)
                cursor = history.cursor()
                if cursor.step != link.step - forward or not (cursor.redo if forward else cursor.undo):
                    title = history.state().title
                    raise Refused(f"{refusal}, since it changed {title} too, whose own steps are in the way.")
                goal = link.step if forward else link.step - 1
                history.go_to(goal, history.state(goal))
            self._database.update(FightStep, undone=not forward).where(FightStep.id == step.id).execute()

    def journal(self, campaign: int, most: int | None = None) -> list[JournalEntry]:
        """The entries in force, newest first."""
        with self._database.transaction():
            rows = self._database.connection.execute(_JOURNAL, (campaign, -1 if most is None else most))
            return [JournalEntry(datetime.fromtimestamp(when, UTC), text, kind) for when, text, kind in rows]
