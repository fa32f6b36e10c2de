"""The verbs of a rule file. An effect is a mapping whose first word is one of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from pitchlab.sim.rulebook import deeds, forks, lasting
from pitchlab.sim.rulebook.clauses import Clause, Effects
from pitchlab.sim.rulebook.documents import KeyPath
from pitchlab.sim.rulebook.errors import MistakeError, unknown
from pitchlab.sim.rulebook.fittings import CountFans, Edges, FixWeather, OwnTable, Remap
from pitchlab.sim.rulebook.groups import Group, Traits
from pitchlab.sim.rulebook.values import (
    Shape,
    normal,
)


def _shape_of(data: dict[str, Any], verb: str) -> type[Shape]:
    """There are four kinds of `roll`."""
    if normal(verb) != "roll":
        return VERBS[normal(verb)]
    usual = forks.RollOn if "results" in map(normal, data) else forks.RollFor
    special: dict[str, type[Shape]] = {"again": forks.RollAgain, "casting": forks.Recast}
    return special.get(normal(data[verb]), usual)


def read_effect(data: object) -> Any:  # noqa: ANN401
    if not isinstance(data, dict) or not data:
        raise MistakeError(
            "an effect must be lines of the form `key: value`, like `modify: dodge`."
        )
    verbs = [key for key in data if normal(key) in VERBS]
    if len(verbs) > 1:
        message = f"`{verbs[0]}` and `{verbs[1]}` are two effects. Put a dash before each."
        raise MistakeError(message, verbs[1])
    if verbs:
        return _shape_of(data, verbs[0]).model_validate(data)
    options = {key for shape in VERBS.values() for key in shape.spelled_keys()}
    for key in data:
        if normal(key) not in options:
            raise MistakeError(unknown("effect", key, VERBS), key)
    raise MistakeError(f"this effect does nothing. It needs one of: {', '.join(VERBS)}.")


VERBS: dict[str, type[Shape]] = {
    "modify": lasting.Modify,
    "redraw": lasting.Redraw,
    "succeed": lasting.Succeed,
    "fail": lasting.Fail,
    "change": lasting.Change,
    "halve": lasting.Halve,
    "grant": lasting.Grant,
    "suppress": lasting.Suppress,
    "become": lasting.Become,
    "summon": deeds.Summon,
    "ignore": lasting.Ignore,
    "each": lasting.Watch,
    "forbid": lasting.Forbid,
    "extra": lasting.Extra,
    "require": lasting.Require,
    "limit": lasting.SetLimit,
    "do": forks.Do,
    "may": forks.May,
    "roll": forks.RollFor,
    "roll-off": forks.RollOff,
    "choose": forks.Choose,
    "knock-down": deeds.KnockDown,
    "injure": deeds.Injure,
    "hurt": deeds.Hurt,
    "stun": deeds.Stun,
    "strike": deeds.Strike,
    "throw": deeds.Throw,
    "teleport": deeds.Teleport,
    "swap": deeds.Swap,
    "move": deeds.Move,
    "send-off": deeds.SendOff,
    "stand-up": deeds.StandUp,
    "bring-on": deeds.BringOn,
    "give-ball": deeds.GiveBall,
    "end-action": deeds.EndAction,
    "distract": deeds.Distract,
    "heal": deeds.Heal,
    "free": deeds.Free,
    "drop-ball": deeds.DropBall,
    "remove": deeds.Remove,
    "miss-next-drive": deeds.MissNextDrive,
    "block": deeds.Block,
    "move-ball": deeds.MoveBall,
    "teleport-ball": deeds.TeleportBall,
    "scatter-ball": deeds.ScatterBall,
    "restart": deeds.Restart,
    "switch": deeds.SwitchState,
    "counter": deeds.AddToCounter,
    "set-counter": deeds.SetCounter,
    "clock": deeds.Clock,
    "count-as": deeds.CountAs,
    "stop": deeds.Stop,
    "turn-into": deeds.TurnInto,
    "warp": deeds.Warp,
    "tally": deeds.Count,
    "turnover": deeds.Turnover,
    "cancel": deeds.Cancel,
    "scatter": deeds.Scatter,
    "tunnel": deeds.OpenTunnel,
    "change-weather": deeds.ChangeWeather,
    "rerolls": deeds.Rerolls,
    "fans": deeds.Fans,
    "bribes": deeds.Bribes,
    "apothecaries": deeds.Apothecaries,
    "touchdowns": deeds.Touchdowns,
    "draw": deeds.Draw,
    "learn": deeds.Learn,
    "remap": Remap,
    "table": OwnTable,
    "fix-weather": FixWeather,
    "edges": Edges,
    "count-fans": CountFans,
}


def groups_of(effect: Shape) -> dict[str, Group]:
    """The players whom an effect names, by the key that names them."""
    fields, values = type(effect).model_fields, vars(effect).items()
    return {str(fields[name].alias): value for name, value in values if isinstance(value, Group)}


def traits_in(effect: Shape) -> dict[KeyPath, Traits]:
    """Everywhere that it says what players must be, its condition included."""
    found: dict[KeyPath, Traits] = {(key,): group for key, group in groups_of(effect).items()}
    if isinstance(effect, Clause) and effect.if_:
        found["if",] = effect.if_
        found |= {("if", "players"): effect.if_.players} if effect.if_.players else {}
    return found


def placed(effects: Effects, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Shape]]:
    """These effects and all that follow from them, each with where it stands."""
    for index, effect in enumerate(effects):
        yield (*path, index), effect
        for below, branch in effect.branches().items() if isinstance(effect, Clause) else ():
            yield from placed(branch, (*path, index, *below))


def with_branches(effects: Effects) -> list[Shape]:
    return [effect for _, effect in placed(effects)]


def packed_size(effects: Iterable[Shape]) -> int:
    """Each row of a table, and each option, takes the room of an effect."""
    rows = (forks.RollOn, forks.Choose)
    return sum(len(effect.branches()) if isinstance(effect, rows) else 1 for effect in effects)
