"""Rules read back in English, from the same data that the engine plays."""

from collections.abc import Sequence
from functools import singledispatch

from sim.board.packed import Aiming, When, Who
from sim.rulebook import vocabulary as words
from sim.rulebook.rules import Rule, Target
from sim.rulebook.values import Shape, skill_name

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
    When.BALL_RELEASED: "When a player would pass, hand off or drop the ball",
}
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
    return text if group.higher is None else f"{text} with a higher {group.higher.name}"


def _one_of(group: words.Group) -> str:
    text = _whom(group).replace("each of", "one of", 1)
    return text.replace("each ", "one ", 1).replace("every ", "one ", 1)


def _rolls(clause: words.Clause, names: Sequence[str]) -> str:
    cause = clause.if_.cause if clause.if_ else None
    return f"{_listed(names)} rolls" + (f" {_CAUSES[cause]}" if cause else "")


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
    return f"{_whom(clause.for_)} has {skill_name(clause.grant)}"


@_deed.register
def _(clause: words.Forbid) -> str:
    bans = _listed(
        [f"the {ban.word.replace('-p', ' p').replace('-b', ' b')}" for ban in clause.bans]
    )
    return f"{_whom(clause.for_)} is forbidden {bans}"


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
    text = f"roll {clause.roll} {whom}, needing {bar}"
    text += ", and stop at the first success" if clause.first_only else ""
    for label, branch in (("success", clause.success), ("failure", clause.failure)):
        text += f" (on a {label}, {_chain(branch)})" if branch else ""
    return text


@_deed.register
def _(clause: words.KnockDown) -> str:
    terms = ["his armour broken"] if clause.armour is None else []
    terms += [f"{clause.armour:+} to armour"] if clause.armour else []
    terms += [f"{clause.injury:+} to injury"] if clause.injury else []
    text = f"{_whom(clause.knock_down)} is knocked down" + (
        f", with {_listed(terms)}" if terms else ""
    )
    spared = clause.ends_turn != "always"
    return text + (", which is a turnover only for the carrier or the caster" if spared else "")


@_deed.register
def _(clause: words.Injure) -> str:
    bonus = f" at {clause.injury:+}" if clause.injury else ""
    return f"{_whom(clause.injure)} takes an injury roll{bonus}"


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
    if isinstance(clause, words.Clause) and clause.if_ and clause.if_.player is not None:
        text = f"if he is {_one_of(words.Group.model_construct(who=clause.if_.player))}, {text}"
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
    return lines + [describe_sentence(clause) for clause in rule.effects] or ["It changes nothing."]
