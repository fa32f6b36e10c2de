"""Players and conditions read back in English."""

import re
from collections.abc import Iterator, Sequence

from pitchlab.sim.board.vocabulary import Among, Gauge, Who
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.conditions import CAUSES, Condition
from pitchlab.sim.rulebook.effects.english_terms import is_target_number, skill_term, stat_bound
from pitchlab.sim.rulebook.effects.groups import Group, Traits
from pitchlab.sim.rulebook.effects.scope import bare
from pitchlab.sim.rulebook.effects.verbs import lasting

_WHO = {
    Who.EVERYONE: "every player",
    Who.OWNER: "each of the owner's players",
    Who.VISITORS: "each player of the other team",
    Who.TEAM_MATE: "each team-mate",
    Who.OPPONENT: "each opponent",
    Who.OTHERS: "every other player",
    Who.CASTER: "the caster",
    Who.OPPOSING_CASTER: "the opposing caster",
    Who.TARGET: "the target",
    Who.PLAYER: "that player",
    Who.CARRIER: "the ball carrier",
    Who.TEMPLATE: "each standing player under the template, nearest first",
    Who.KICKERS: "each player of the kicking team",
    Who.RECEIVERS: "each player of the receiving team",
    Who.ATTACKER: "the attacker",
    Who.DEFENDER: "the defender",
    Who.THAT_TEAM: "each player of that team",
    Who.OTHER_TEAM: "each player of the opposing team",
    Who.ACTIVE_TEAM: "each player of the active team",
    Who.INACTIVE_TEAM: "each player of the team that is waiting",
    Who.LEADING_TEAM: "each player of the team that is ahead",
    Who.TRAILING_TEAM: "each player of the team that is behind",
}
_OF_A_TEAM = "each player of "
_AMONG = {
    Among.BOTH_TEAMS: "",
    Among.EACH_TEAM: ", from each team",
    Among.ROLL_OFF_LOSER: ", from the team that loses a roll-off, or from both on a tie",
}
_CAUSES = {
    "knock-down": "a knock-down",
    "fall": "a fall (such as a failed dodge, rush, leap or landing)",
}
_GAUGES = {
    Gauge.HALF: "the half is {span}",
    Gauge.TURN: "the turn is {span}",
    Gauge.DRIVE: "the drive of the half is {span}",
    Gauge.COUNTER: "its counter is {span}",
    Gauge.PLAYERS: "a count of {players} comes to {span}",
    Gauge.TOUCHDOWNS: "the touchdowns scored by {team} are {span}",
    Gauge.CASUALTIES: "the casualties suffered by {team} are {span}",
    Gauge.LEAD: "the lead of {team} is {span}",
    Gauge.REROLLS: "the re-rolls of {team} are {span}",
    Gauge.SPARE_REROLLS: "{team} has more re-rolls than turns left",
    Gauge.FANS: "what the fans add for {team} is {span}",
    Gauge.MOVED: "he has moved {span} squares",
    Gauge.TALLY: "his tally is {span}",
}


def in_series(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def squares(count: object) -> str:
    return f"{count} square{'' if count == 1 else 's'}"


def signed(amount: object) -> str:
    """A number, or dice."""
    return f"{amount:+}" if isinstance(amount, int) else f"+{amount}".replace("+-", "-")


def either(codes: Sequence[Code]) -> str:
    return " or ".join(re.sub("-(?!up)", " ", code.word) for code in codes)


def short_name(name: str) -> str:
    """Of a rule, from its id."""
    return name.rpartition("/")[2].replace("-", " ")


def describe_traits(traits: Traits) -> str:
    """To follow the words for a player."""
    least = (traits.at_least or {}).items()
    text = "".join(f" with {stat_bound(*bound, is_least=True)}" for bound in least)
    text += "".join(
        f" with {stat_bound(*bound, is_least=False)}" for bound in (traits.at_most or {}).items()
    )
    lists = {
        "of the race": traits.race,
        "of the position": traits.position,
        "not of the race": traits.except_.race if traits.except_ else (),
        "not of the position": traits.except_.position if traits.except_ else (),
        "with": [skill_term(skill) for skill in traits.with_],
        "without": [skill_term(skill) for skill in traits.without],
        "in the": [either([zone]) for zone in traits.in_],
    }
    text += "".join(f" {lead} {' or '.join(words)}" for lead, words in lists.items() if words)
    text += {True: " with the ball", False: " without the ball", None: ""}[traits.has_ball]
    text += {True: " with a tally", False: " with no tally", None: ""}[traits.tallied]
    text += f" within {squares(traits.sideline)} of a sideline" if traits.sideline else ""
    states = [word.replace("-", " ").replace("casualty", "a casualty") for word in traits.is_]
    return text + (f" who is {' or '.join(states)}" if states else "")


def is_around_player(group: Group) -> bool:
    return group.within is not None and group.of is None


def whom(group: Group | None, centre: str = "") -> str:
    assert group is not None
    text = _WHO[group.who]
    if group.within is not None:
        text += f" within {squares(group.within)}" + (f" of the {group.of}" if group.of else centre)
    if group.line:
        text += f" on the line {group.line.word} the pitch through the {group.of or 'player'}"
    if group.higher is not None:
        higher = "better" if is_target_number(group.higher) else "higher"
        text += f" with a {higher} {group.higher.name}"
    text += describe_traits(group)
    if not group.picks:
        return text
    how = f"{group.random} at random" if group.random else f"{group.chosen} chosen by the owner"
    joint = "and" if group.is_ else "who"
    return f"{text} {joint} is picked ({how}{_AMONG[group.from_ or Among.BOTH_TEAMS]})"


def one_player_of(group: Group | None) -> str:
    text = whom(group).replace("each of", "one of", 1)
    return text.replace("each ", "one ", 1).replace("every ", "one ", 1)


def team_of(group: Group | None) -> str:
    assert group is not None
    sides = {Who.OWNER: "the owner", Who.EVERYONE: "each team", Who.PLAYER: "that player's team"}
    if group.who in sides and not group.narrows:
        return sides[group.who]
    is_whole = _WHO[group.who].startswith(_OF_A_TEAM) and not group.narrows
    return (
        _WHO[group.who].removeprefix(_OF_A_TEAM)
        if is_whole
        else f"the team of {one_player_of(group)}"
    )


def _tests_of_moment(clause: Clause, condition: Condition) -> Iterator[str]:
    if condition.state:
        yield f"its state is {' or '.join(f'`{name}`' for name in condition.state)}"
    if condition.turn_of is not None:
        yield f"it is the turn of {team_of(bare(condition.turn_of))}"
    if condition.ball:
        yield f"the ball is {either(condition.ball)}"
    if condition.during:
        yield f"the kick-off is {'not yet over' if condition.is_early else 'over'}"
    if condition.came_by:
        yield f"he came by a {either(condition.came_by)}"
    if condition.weather:
        yield f"the weather is {' or '.join(map(short_name, condition.weather))}"
    if condition.kicking is not None:
        yield f"{team_of(bare(condition.kicking))} kicked off"
    if condition.range and not isinstance(clause, lasting.Modify | lasting.Extra):
        yield f"it is a {either(condition.range)}"


def _tests(condition: Condition) -> Iterator[str]:
    if condition.player is not None or condition.narrows:
        one = "a player" if condition.player is None else one_player_of(bare(condition.player))
        one = one.replace("one player", "a player")
        yield f"he is {one}{describe_traits(condition)}"
    if condition.square:
        where = f"within {squares(condition.within)} of" if condition.within else "on"
        yield f"he is {where} {' or '.join(f'{x},{y}' for x, y in condition.square)}"
    if condition.casting_roll:
        yield f"the casting die showed {' or '.join(map(str, condition.casting_roll))}"
    if condition.action:
        yield f"his action is a {either(condition.action)}"
    team = team_of(bare(condition.whose)) if condition.whose else "both teams"
    players = whom(condition.players) if condition.players else ""
    for gauge, span in condition.gauges.items():
        is_early = gauge == Gauge.HALF and span.high == 0
        yield (
            "the match has yet to start"
            if is_early
            else _GAUGES[gauge].format(span=span, team=team, players=players)
        )


def but_no_fall(condition: Condition) -> str:
    """Where it names knock-downs alone, which a reader might take to include falls."""
    is_alone = "knock-down" in condition.cause and condition.causes.isdisjoint(CAUSES["fall"])
    return " (not a fall)" if is_alone else ""


def _tests_of_roll(clause: Clause, condition: Condition) -> Iterator[str]:
    if condition.roll:
        rolls = either(condition.roll)
        yield f"the roll is for {'an' if rolls[0] in 'aeiou' else 'a'} {rolls}"
    if condition.result:
        yield f"the result is {' or '.join(map(short_name, condition.result))}"
    if condition.natural:
        yield f"the dice showed {condition.natural}"
    if condition.cause and not isinstance(clause, lasting.Modify | lasting.Redraw):
        causes = " or ".join(_CAUSES.get(cause, cause) for cause in condition.cause)
        yield f"the cause is {causes}{but_no_fall(condition)}"


def describe_condition(clause: Clause, condition: Condition) -> str:
    return " and ".join(
        [
            *_tests(condition),
            *_tests_of_moment(clause, condition),
            *_tests_of_roll(clause, condition),
        ]
    )
