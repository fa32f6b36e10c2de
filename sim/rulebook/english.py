"""Rules read back in English, from the same data that the engine plays."""

import re
from collections.abc import Sequence
from functools import singledispatch

from sim.board.packed import Aiming, Among, Ban, When, Who
from sim.board.words import Roll
from sim.rulebook import vocabulary as words
from sim.rulebook.rules import Rule, Target
from sim.rulebook.skills import skill_name
from sim.rulebook.values import Shape

_WHO = {
    Who.EVERYONE: "every player",
    Who.OWNER: "each of the owner's players",
    Who.VISITORS: "each visiting player",
    Who.TEAM_MATE: "each team-mate",
    Who.OPPONENT: "each opponent",
    Who.OTHERS: "every other player",
    Who.CASTER: "the caster",
    Who.TARGET: "the target",
    Who.PLAYER: "that player",
    Who.CARRIER: "the ball carrier",
    Who.TEMPLATE: "each standing player under the template, nearest first",
}
_WHEN = {
    When.START_OF_DRIVE: "At the start of each drive",
    When.END_OF_DRIVE: "At the end of each drive",
    When.START_OF_TURN: "At the start of each team's turn",
    When.END_OF_TURN: "At the end of each team's turn",
    When.SQUARE_ENTERED: "When a player moves into a square",
    When.SQUARE_REACHED: "When a player comes into a square, in any way",
    When.GONE_DOWN: "After a player has fallen or been knocked down",
    When.STALLED: "At the end of a turn in which a carrier could have walked in",
    When.BALL_RELEASED: "When a player would pass, hand off or drop the ball",
}
_AMONG = {
    Among.BOTH_TEAMS: "",
    Among.EACH_TEAM: ", from each team",
    Among.ROLL_OFF_LOSER: ", from the team that loses a roll-off, or from both on a tie",
}
_NTH = {Roll.FIRST_RUSH: "first", Roll.SECOND_RUSH: "second", Roll.LATER_RUSH: "later"}
_CAUSES = {"knock-down": "after a knock-down", "foul": "in a foul", "other": "with no armour roll"}


def _listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def _squares(count: object) -> str:
    return f"{count} square{'' if count == 1 else 's'}"


def _whom(group: words.Group | None) -> str:
    assert group is not None
    text = _WHO[group.who]
    if group.within is not None:
        text += f" within {_squares(group.within)}" + (f" of the {group.of}" if group.of else "")
    text += "" if group.higher is None else f" with a higher {group.higher.name}"
    text += "".join(
        f" with {s.name} {least} or more" for s, least in (group.at_least or {}).items()
    )
    text += f" without {skill_name(group.without)}" if group.without else ""
    if not group.picks:
        return text
    how = f"{group.random} at random" if group.random else f"{group.chosen} chosen by the owner"
    return f"{text} who is picked ({how}{_AMONG[group.from_ or Among.BOTH_TEAMS]})"


def _one_of(group: words.Group) -> str:
    text = _whom(group).replace("each of", "one of", 1)
    return text.replace("each ", "one ", 1).replace("every ", "one ", 1)


def _rolls(clause: words.Clause, names: Sequence[str]) -> str:
    text, condition = f"{_listed(names)} rolls", clause.if_ or words.Condition()
    if condition.nth:
        return f"{_listed([_NTH[Roll(roll)] for roll in condition.nth])} {text}"
    if condition.range:
        return f"{text} at {_listed([band.word for band in condition.range])} range"
    return f"{text} {_CAUSES[condition.cause]}" if condition.cause else text


@singledispatch
def _deed(clause: Shape) -> str:
    raise TypeError(clause)


@_deed.register
def _(clause: words.Modify) -> str:
    whose = "against" if set(clause.modify) <= set(words.HARM_ROLLS) else "for"
    return f"{clause.by:+} to {_rolls(clause, clause.modify)}, {whose} {_whom(clause.for_)}"


@_deed.register
def _(clause: words.Redraw) -> str:
    rolls = _rolls(clause, clause.redraw)
    return f"{rolls} are thrown twice and the second stands, for {_whom(clause.for_)}"


@_deed.register
def _(clause: words.Change) -> str:
    floor = f", to no less than {clause.minimum}" if clause.minimum > 1 else ""
    return f"{_whom(clause.for_)} has {clause.by:+} {clause.change.name}{floor}"


@_deed.register
def _(clause: words.Grant) -> str:
    return f"{_whom(clause.for_)} has {clause.grant if clause.grant.skill else 'one more skill'}"


@_deed.register
def _(clause: words.Forbid) -> str:
    bans = [f"the {re.sub('-(?!off)', ' ', ban.word)}" for ban in clause.bans]
    seen = ", so the referee sees each one" if Ban.UNSEEN_FOUL in clause.bans else ""
    return f"{_whom(clause.for_)} is forbidden {_listed(bans)}{seen}"


@_deed.register
def _(clause: words.Extra) -> str:
    if clause.extra == "bounce":
        return "a ball that bounces into an empty square bounces once more"
    extra = "action (straight after his first)" if clause.extra == "action" else "rush"
    return f"{_whom(clause.for_)} may take one more {extra}"


@_deed.register
def _(clause: words.RollFor) -> str:
    bar = f"{clause.needs}+" if clause.over is None else f"more than his {clause.over.name}"
    whom = f"for {_whom(clause.for_)}" if clause.for_ else "once"
    plus = f", adding 1 for {_whom(clause.plus)} on the pitch" if clause.plus else ""
    text = f"roll {clause.roll} {whom}{plus}, needing {bar}"
    text += ", and stop at the first success" if clause.first_only else ""
    for label, branch in (("success", clause.success), ("failure", clause.failure)):
        text += f" (on a {label}, {_chain(branch)})" if branch else ""
    return text


@_deed.register
def _(clause: words.KnockDown) -> str:
    terms = ["his armour broken"] if clause.armour is None else []
    terms += [f"{clause.armour:+} to armour"] if clause.armour else []
    terms += [f"{clause.injury:+} to injury"] if clause.injury else []
    text = f"{_whom(clause.knock_down)} is knocked down"
    text += ", even if he is down already" if clause.even_if_down else ""
    text += f", with {_listed(terms)}" if terms else ""
    spared = clause.ends_turn != "always"
    return text + (", which is a turnover only for the carrier or the caster" if spared else "")


@_deed.register
def _(clause: words.Injure) -> str:
    bonus = f" at {clause.injury:+}" if clause.injury else ""
    return f"{_whom(clause.injure)} takes an injury roll{bonus}"


@_deed.register
def _(clause: words.Throw) -> str:
    return f"{_whom(clause.throw)} is thrown {_squares(clause.distance)} in a random direction"


@_deed.register
def _(clause: words.Remove) -> str:
    return f"{_whom(clause.remove)} goes into the {clause.to}"


@_deed.register
def _(clause: words.OwnTable) -> str:
    rows = [f"{totals} {name.rpartition('/')[2]}" for totals, name in clause.results.items()]
    return f"the {clause.table} is rolled on {clause.dice}: {', '.join(rows)}"


@_deed.register
def _(clause: words.MissNextDrive) -> str:
    return f"{_whom(clause.miss_next_drive)} misses the next drive"


@_deed.register
def _(clause: words.Block) -> str:
    bonus = f", at {clause.strength:+} ST" if clause.strength else ""
    return f"he must stop and block {_one_of(clause.block)}, if there is one{bonus}"


@_deed.register
def _(clause: words.MoveBall) -> str:
    goal = _one_of(clause.towards).replace("one ", "the nearest ", 1)
    return f"a ball on the ground moves {_squares(clause.move_ball)} towards {goal}"


@_deed.register
def _(clause: words.Turnover) -> str:
    return f"it is a turnover, if the team of {_one_of(clause.turnover)} is moving"


@_deed.register
def _(clause: words.Cancel) -> str:
    return "he keeps hold of the ball"


@_deed.register
def _(clause: words.Remap) -> str:
    moves = [f"{old} counts as {new}" for old, new in clause.results.items()]
    return f"on the {clause.remap} table, {_listed(moves or ['nothing changes'])}"


@_deed.register
def _(clause: words.FixWeather) -> str:
    return f"the weather is always {clause.fix_weather.rpartition('/')[2].replace('-', ' ')}"


def describe_clause(clause: Shape) -> str:
    """What an effect does, and for how long, without its moment."""
    text = _deed(clause)
    if isinstance(clause, words.Lasting) and clause.until is not None:
        text += f" until the {clause.until.word.replace('-', ' ').replace(' of ', ' of the ')}"
    condition = clause.if_ if isinstance(clause, words.Clause) else None
    if condition and condition.square:
        text = f"if he is on {' or '.join(f'{x},{y}' for x, y in condition.square)}, {text}"
    if condition and condition.player is not None:
        text = f"if he is {_one_of(words.Group.model_construct(who=condition.player))}, {text}"
    return text


def _chain(clauses: words.Effects) -> str:
    return "; then ".join(map(describe_clause, clauses)) or "nothing happens"


def describe_sentence(clause: Shape) -> str:
    text = describe_clause(clause)
    if isinstance(clause, words.Clause) and clause.when is not None:
        return f"{_WHEN[clause.when]}, {text}."
    return f"{text[0].upper()}{text[1:]}."


def _aim(target: Target | None) -> str:
    if target is None:
        return "with no target"
    if target.template:
        return f"along a template of {_squares(len(target.template.straight))}"
    reach = "anywhere" if target.within is None else f"within {_squares(target.within)}"
    if target.aiming == Aiming.THROW:
        return "and thrown like a pass at a square" + ("" if target.within is None else f" {reach}")
    what = {"opponent": "an opponent", "anyone": "any player"}.get(
        target.who or "", f"a {target.who}"
    )
    return f"on {what} {reach}"


def _caster_lines(rule: Rule) -> list[str]:
    known = [" or ".join(rule.choice)] if rule.choice else []
    known += ["his race's spell"] if rule.racial_spell else []
    casts = f"{rule.level} spell{'s' if rule.level > 1 else ''}"
    return [f"One player casts {casts} in a match. He knows {_listed(known or ['no spell'])}."]


def _spell_lines(rule: Rule) -> list[str]:
    lines = [f"The racial spell of {_listed(rule.race)}."] if rule.race else []
    return [
        *lines,
        f"Cast on {rule.cast}+, at -1 for each tackle zone on the caster, {_aim(rule.target)}.",
        f"If it works, {_chain(rule.success)}.",
        f"If it fails, {_chain(rule.failure)}.",
    ]


def describe(rule: Rule) -> list[str]:
    """A rule, in sentences."""
    if rule.kind == "spell":
        return _spell_lines(rule)
    lines = _caster_lines(rule) if rule.kind == "caster" else []
    lines += [describe_sentence(clause) for clause in rule.effects]
    lines += [f"{weather.title}: {' '.join(describe(weather))}" for weather in rule.weathers]
    return lines or ["It changes nothing."]
