"""The verbs of a rule file. An effect is a mapping whose first word is one of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError, unknown
from pitchlab.sim.rulebook.basics.values import (
    Shape,
    normal,
)
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.groups import Group, Traits
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player
from pitchlab.sim.rulebook.effects.verbs.built_in import (
    CountFans,
    Edges,
    FixWeather,
    OwnTable,
    Remap,
)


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
    "summon": on_player.Summon,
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
    "knock-down": on_player.KnockDown,
    "injure": on_player.Injure,
    "hurt": on_player.Hurt,
    "stun": on_player.Stun,
    "strike": on_player.Strike,
    "throw": on_player.Throw,
    "teleport": on_player.Teleport,
    "swap": on_player.Swap,
    "move": on_player.Move,
    "send-off": on_player.SendOff,
    "stand-up": on_player.StandUp,
    "bring-on": on_player.BringOn,
    "give-ball": on_player.GiveBall,
    "end-action": on_player.EndAction,
    "distract": on_player.Distract,
    "heal": on_player.Heal,
    "free": on_player.Free,
    "drop-ball": on_player.DropBall,
    "remove": on_player.Remove,
    "miss-next-drive": on_player.MissNextDrive,
    "block": on_player.Block,
    "move-ball": on_player.MoveBall,
    "teleport-ball": on_player.TeleportBall,
    "scatter-ball": on_player.ScatterBall,
    "restart": on_player.Restart,
    "switch": on_player.SwitchState,
    "counter": on_player.AddToCounter,
    "set-counter": on_player.SetCounter,
    "clock": on_player.Clock,
    "count-as": on_player.CountAs,
    "stop": on_player.Stop,
    "turn-into": on_player.TurnInto,
    "warp": on_player.Warp,
    "tally": on_player.Count,
    "turnover": on_player.Turnover,
    "cancel": on_player.Cancel,
    "scatter": on_player.Scatter,
    "tunnel": on_player.OpenTunnel,
    "change-weather": on_player.ChangeWeather,
    "rerolls": on_player.Rerolls,
    "fans": on_player.Fans,
    "bribes": on_player.Bribes,
    "apothecaries": on_player.Apothecaries,
    "touchdowns": on_player.Touchdowns,
    "draw": on_player.Draw,
    "learn": on_player.Learn,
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
