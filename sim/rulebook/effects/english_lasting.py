"""The effects that last, read back in English."""

from collections.abc import Sequence
from functools import singledispatch

from pitchlab.sim.board.game import HIGHEST_STAT, Roll, Stat
from pitchlab.sim.board.vocabulary import Ban, Hurdle, Immunity, Limit
from pitchlab.sim.rulebook.basics.values import Shape
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.conditions import Condition
from pitchlab.sim.rulebook.effects.english_groups import (
    but_no_fall,
    either,
    in_series,
    one_player_of,
    signed,
    squares,
    team_of,
    whom,
)
from pitchlab.sim.rulebook.effects.english_terms import (
    is_target_number,
    skill_term,
    stat_as_number,
    stat_line,
    stat_value,
    talent_term,
)
from pitchlab.sim.rulebook.effects.groups import Group
from pitchlab.sim.rulebook.effects.verbs import lasting
from pitchlab.sim.rulebook.effects.verbs.lasting import HARM_ROLLS

_NTH = {Roll.FIRST_RUSH: "first", Roll.SECOND_RUSH: "second", Roll.LATER_RUSH: "later"}
_BANS = {
    Ban.QUICK_PASS: "throw a quick pass",
    Ban.SHORT_PASS: "throw a short pass",
    Ban.LONG_PASS: "throw a long pass",
    Ban.LONG_BOMB: "throw a long bomb",
    Ban.HAND_OFF: "hand off",
    Ban.BLITZ: "blitz",
    Ban.FOUL: "foul",
    Ban.RUSH: "rush",
    Ban.UNSEEN_FOUL: "foul unseen by the referee",
    Ban.BLOCK: "take the Block action",
    Ban.CAST: "cast",
    Ban.ACTION: "take any action",
    Ban.MOVEMENT: "move or follow up",
    Ban.TACKLE_ZONE: "exert a tackle zone or assist",
    Ban.RECEPTION: "receive a pass or a hand-off",
    Ban.BEING_BLOCKED: "be blocked",
    Ban.BEING_FOULED: "be fouled",
    Ban.BEING_ASSISTED: "be assisted in a block",
    Ban.SET_UP: "set up",
    Ban.APOTHECARY: "use the apothecary",
    Ban.LEAP: "leap",
    Ban.STAND_UP: "stand up",
    Ban.BEING_PUSHED: "be pushed",
    Ban.THROW_TEAM_MATE: "throw or kick a team-mate",
    Ban.FOLLOW_UP: "follow up",
    Ban.INTERCEPTION: "intercept",
    Ban.SKILL_REROLLS: "re-roll with any skill but Pro",
    Ban.SENDING_OFF: "be sent off for a foul",
}
_IMMUNITIES = {
    Immunity.TACKLE_ZONES: "tackle zones as he moves",
    Immunity.ARMOUR_MODIFIERS: "all modifiers to his armour rolls",
    Immunity.INJURY_MODIFIERS: "all modifiers to his injury rolls",
    Immunity.WEATHER: "the weather that then holds",
}
_EXTRAS = {
    "action": "may take one more action (straight after his first)",
    "rush": "may take {by} {more} rush{es}",
    "squares": "may move {squares} {further}",
    "block-strength": "has {signed} ST when he blocks",
    "blitz-strength": "has {signed} ST when he blitzes",
    "line-shift": "may have the line of scrimmage moved {squares} either way, if his team kicks",
    "stand-up-cost": "pays {squares} {more} to stand up",
    "pushes": "is pushed a square for each block die that shows a push",
    "recoil": "is pushed himself by a push, in a block of his where the defender picks the die",
    "missile": "may throw the ball at an opponent{ranges}",
    "tackle-zone": "acts as if in one more opposing tackle zone, wherever he is",
    "defender-down": "may turn one die of each of his blocks to Defender Down",
}
_FLIGHTS = {
    "bounce": "a ball that meets nobody bounces {times} {more}",
    "bounce-squares": "each bounce goes {squares} {further}",
    "kick-squares": "a kick goes {squares} {further} astray",
    "scatter": "an inaccurate pass scatters {times} {more}",
    "throw-in-squares": "a throw-in goes {squares} {further}",
    "wind": "the wind takes a kick or a stray pass {squares} one way, before it scatters",
}
_LIMITS = {
    Limit.PLAYERS: "sets up at most {} players",
    Limit.WIDE_ZONE: "sets up at most {} in each wide zone",
    Limit.REROLLS: "uses at most {} of its re-rolls in a turn",
}
_CAUSES = {
    "knock-down": "after a knock-down",
    "foul": "in a foul",
    "other": "with no armour roll",
    "block": "in a block",
    "fall": "after a fall (such as a failed dodge, rush, leap or landing)",
    "dodge": "after a failed dodge",
    "rush": "after a failed rush",
    "leap": "after a failed leap",
    "crowd": "in the crowd",
}


def _rolls(clause: Clause, names: Sequence[str]) -> str:
    text, condition = f"{in_series(names)} rolls", clause.if_ or Condition()
    if condition.nth:
        return f"{in_series([_NTH[Roll(roll)] for roll in condition.nth])} {text}"
    if condition.range:
        return f"{text} at {in_series([band.word for band in condition.range])} range"
    causes = " or ".join(_CAUSES[cause] for cause in condition.cause)
    return f"{text} {causes}{but_no_fall(condition)}" if causes else text


def _fate(group: Group | None, rolls: Sequence[Roll], once: bool, verb: str) -> str:
    names = [roll.word for roll in rolls]
    if once:
        return f"one {' or '.join(names)} roll {verb}s with no dice, for {one_player_of(group)}"
    return f"{in_series(names)} rolls {verb} with no dice, for {whom(group)}"


@singledispatch
def describe_lasting(clause: Shape) -> str:
    raise TypeError(clause)


@describe_lasting.register
def _(clause: lasting.Modify) -> str:
    once = ", once a turn" if clause.once_a_turn else ""
    once += ", and as much again for each further rush of an action" if clause.mounting else ""
    if clause.capped_by is not None:
        agility, cap = stat_as_number(Stat.AG), stat_as_number(clause.capped_by)
        once += f", with that and his {agility} coming to no more than his {cap}"
    whose = "against" if set(clause.modify) <= set(HARM_ROLLS) else "for"
    return f"{clause.by:+} to {_rolls(clause, clause.modify)}, {whose} {whom(clause.for_)}{once}"


@describe_lasting.register
def _(clause: lasting.Redraw) -> str:
    rolls = _rolls(clause, clause.redraw)
    return f"{rolls} are thrown twice and the second stands, for {whom(clause.for_)}"


@describe_lasting.register
def _(clause: lasting.Succeed) -> str:
    return _fate(clause.for_, clause.succeed, clause.once, "succeed").replace(
        "injury roll succeeds with no dice", "injury is cancelled"
    )


@describe_lasting.register
def _(clause: lasting.Fail) -> str:
    return _fate(clause.for_, clause.fail, clause.once, "fail")


@describe_lasting.register
def _(clause: lasting.Change) -> str:
    stat, is_target = clause.change, is_target_number(clause.change)
    less, more = ("worse", "better") if is_target else ("less", "more")
    least, most = stat_value(stat, clause.minimum), stat_value(stat, clause.maximum)
    floor = f", to no {less} than {least}" if clause.minimum > 1 else ""
    ceiling = f", to no {more} than {most}" if clause.maximum < HIGHEST_STAT else ""
    by = signed(clause.by)
    if clause.to is not None:
        change = f"{stat.name} {stat_value(stat, clause.to)}"
    elif is_target:
        change = f"his {stat.name} {'improved' if by[0] == '+' else 'worsened'} by {by[1:]}"
    else:
        change = f"{by} {stat.name}"
    return f"{whom(clause.for_)} has {change}{floor}{ceiling}"


@describe_lasting.register
def _(clause: lasting.Halve) -> str:
    return f"{whom(clause.for_)} has half his {stat_as_number(clause.halve)}, rounded down"


@describe_lasting.register
def _(clause: lasting.Grant) -> str:
    gifts = [talent_term(talent) if talent.skill else "one more skill" for talent in clause.grant]
    return f"{whom(clause.for_)} has {in_series(gifts)}"


@describe_lasting.register
def _(clause: lasting.Suppress) -> str:
    skills = [
        skill_term(skill) if skill else "every skill but his traits" for skill in clause.suppress
    ]
    return f"{whom(clause.for_)} is without {in_series(skills)}"


@describe_lasting.register
def _(clause: lasting.Become) -> str:
    return f"{whom(clause.for_)} is a {stat_line(clause.become)}"


@describe_lasting.register
def _(clause: lasting.Ignore) -> str:
    return f"{whom(clause.for_)} ignores {in_series([_IMMUNITIES[each] for each in clause.ignore])}"


@describe_lasting.register
def _(clause: lasting.Forbid) -> str:
    return f"{whom(clause.for_)} may not {', nor '.join(_BANS[ban] for ban in clause.bans)}"


@describe_lasting.register
def _(clause: lasting.Extra) -> str:
    bands, amount = clause.if_.range if clause.if_ else (), clause.amount
    is_less = isinstance(amount, int) and amount < 0
    by = abs(amount) if isinstance(amount, int) else amount
    text = (_EXTRAS | _FLIGHTS)[clause.extra].format(
        by=by,
        signed=signed(amount),
        es="es" * (by != 1),
        times="once" if by == 1 else f"{by} times",
        squares=squares(by),
        more="fewer" if is_less else "more",
        further="less far" if is_less else "further",
        ranges=f", in a {either(bands)}" if bands else "",
    )
    return text if clause.is_flight else f"{whom(clause.for_)} {text}"


@describe_lasting.register
def _(clause: lasting.Require) -> str:
    what = "a team re-roll" if clause.require == Hurdle.TEAM_REROLL else "the apothecary"
    return f"it takes {clause.needs}+ on a D6 to use {what}, for {whom(clause.for_)}"


@describe_lasting.register
def _(clause: lasting.SetLimit) -> str:
    if clause.limit == Limit.SQUARES:
        return f"{whom(clause.for_)} moves at most {squares(clause.to)} before he rushes"
    return f"{team_of(clause.for_)} {_LIMITS[clause.limit].format(clause.to)}"
