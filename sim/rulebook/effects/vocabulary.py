"""The verbs of a rule file. An effect is a mapping whose first word is one of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError, unknown
from pitchlab.sim.rulebook.basics.values import (
    Shape,
    normal,
)
from pitchlab.sim.rulebook.effects import branching, happening, lasting
from pitchlab.sim.rulebook.effects.built_in import CountFans, Edges, FixWeather, OwnTable, Remap
from pitchlab.sim.rulebook.effects.clauses import Clause, Effects
from pitchlab.sim.rulebook.effects.groups import Group, Traits


def _shape_of(data: dict[str, Any], verb: str) -> type[Shape]:
    """There are four kinds of `roll`."""
    if normal(verb) != "roll":
        return VERBS[normal(verb)]
    usual = branching.RollOn if "results" in map(normal, data) else branching.RollFor
    special: dict[str, type[Shape]] = {"again": branching.RollAgain, "casting": branching.Recast}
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
    "summon": happening.Summon,
    "ignore": lasting.Ignore,
    "each": lasting.Watch,
    "forbid": lasting.Forbid,
    "extra": lasting.Extra,
    "require": lasting.Require,
    "limit": lasting.SetLimit,
    "do": branching.Do,
    "may": branching.May,
    "roll": branching.RollFor,
    "roll-off": branching.RollOff,
    "choose": branching.Choose,
    "knock-down": happening.KnockDown,
    "injure": happening.Injure,
    "hurt": happening.Hurt,
    "stun": happening.Stun,
    "strike": happening.Strike,
    "throw": happening.Throw,
    "teleport": happening.Teleport,
    "swap": happening.Swap,
    "move": happening.Move,
    "send-off": happening.SendOff,
    "stand-up": happening.StandUp,
    "bring-on": happening.BringOn,
    "give-ball": happening.GiveBall,
    "end-action": happening.EndAction,
    "distract": happening.Distract,
    "heal": happening.Heal,
    "free": happening.Free,
    "drop-ball": happening.DropBall,
    "remove": happening.Remove,
    "miss-next-drive": happening.MissNextDrive,
    "block": happening.Block,
    "move-ball": happening.MoveBall,
    "teleport-ball": happening.TeleportBall,
    "scatter-ball": happening.ScatterBall,
    "restart": happening.Restart,
    "switch": happening.SwitchState,
    "counter": happening.AddToCounter,
    "set-counter": happening.SetCounter,
    "clock": happening.Clock,
    "count-as": happening.CountAs,
    "stop": happening.Stop,
    "turn-into": happening.TurnInto,
    "warp": happening.Warp,
    "tally": happening.Count,
    "turnover": happening.Turnover,
    "cancel": happening.Cancel,
    "scatter": happening.Scatter,
    "tunnel": happening.OpenTunnel,
    "change-weather": happening.ChangeWeather,
    "rerolls": happening.Rerolls,
    "fans": happening.Fans,
    "bribes": happening.Bribes,
    "apothecaries": happening.Apothecaries,
    "touchdowns": happening.Touchdowns,
    "draw": happening.Draw,
    "learn": happening.Learn,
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
    rows = (branching.RollOn, branching.Choose)
    return sum(len(effect.branches()) if isinstance(effect, rows) else 1 for effect in effects)
