"""Effects read back in English, from the same data that the engine plays."""

from collections.abc import Sequence
from functools import singledispatch

from pitchlab.sim.board.game import Stat
from pitchlab.sim.board.vocabulary import Forecast, Gauge, Heading, Until, When
from pitchlab.sim.rulebook.basics.values import Shape
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.english_deeds import describe_deed
from pitchlab.sim.rulebook.effects.english_groups import (
    describe_condition,
    in_series,
    is_around_player,
    one_player_of,
    short_name,
    squares,
    team_of,
    whom,
)
from pitchlab.sim.rulebook.effects.english_lasting import describe_lasting
from pitchlab.sim.rulebook.effects.english_terms import (
    roll_over,
    roll_to_test,
    roll_under,
    stat_as_number,
    stat_line,
)
from pitchlab.sim.rulebook.effects.scope import bare
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player

_WHEN = {
    When.START_OF_MATCH: "At the start of the match",
    When.START_OF_HALF: "At the start of each half",
    When.HALF_TIME: "At half-time",
    When.WEATHER_ROLL: "When the weather would be rolled",
    When.WEATHER_STARTS: "When a weather has just come",
    When.KICK_OFF: "When the kick-off table has been rolled on",
    When.CARD_PLAYED: "When a team plays a card",
    When.ACTION_ENDED: "When a player has ended his action",
    When.TURNED_FACE_UP: "When a player who was stunned has turned face up",
    When.TOUCHDOWN: "When a player has scored",
    When.SPELL_CAST: "When a player starts to cast a spell",
    When.ROLL_MADE: "When a player has made a roll and any re-roll",
    When.BLOCK_ROLLED: "When a player has been blocked, and the die is picked",
    When.INJURY_ROLLED: "When a player has had an injury roll, before it takes effect",
    When.PICKING_UP: "When a player tries to pick the ball up",
    When.BALL_CAUGHT: "When a player has caught the ball",
    When.BALL_GAINED: "When a player has come by the ball, in any way",
    When.BALL_LANDS: "When the ball has bounced to rest on the ground",
    When.BALL_OUT: "When the ball has gone out, before it is thrown in",
    When.TOUCHBACK: "When a player has been handed a touchback",
    When.SENT_OFF: "When a player has been sent off",
    When.BALL_THROWN: "When a player would throw the ball",
    When.PASS_ARRIVED: "When a player has tried to catch a pass",
    When.BALL_HITS: "When a player is hit by a ball thrown at him",
    When.BEFORE_SET_UP: "Before each set-up",
    When.ACTION_DECLARED: "When a player has declared an action",
    When.BLOCKING: "When a player is about to throw a block",
    When.FOULING: "When a player is about to foul",
    When.REROLL_SPENT: "When a player has used a team re-roll",
    When.GOING_DOWN: "When a player is about to fall or be knocked down",
    When.KNOCKED_DOWN: "When a player is knocked down, before his armour roll",
    When.START_OF_DRIVE: "At the start of each drive",
    When.END_OF_DRIVE: "At the end of each drive",
    When.START_OF_TURN: "At the start of each team's turn",
    When.END_OF_TURN: "At the end of each team's turn",
    When.SQUARE_ENTERED: "When a player moves into a square",
    When.SQUARE_REACHED: "When a player comes into a square, in any way",
    When.GONE_DOWN: "After a player has fallen or been knocked down",
    When.STALLED: "At the end of a turn in which a carrier could have walked in",
    When.BALL_RELEASED: "When a player would pass, hand off, punt or drop the ball",
}
_FORECASTS = {
    Forecast.NEXT_ON_TABLE.word: "the owner's choice of those next to it on the table",
    Forecast.ANY.word: "the owner's choice of any on the table",
    Forecast.ROLLED.word: "that of a fresh roll",
    Forecast.LOWER_ROW.word: "that of the next lower row of the table",
    Forecast.HIGHER_ROW.word: "that of the next higher row of the table",
}
_HEADINGS = {
    Heading.RANDOM: "in a random direction",
    Heading.NEAREST_EDGE: "towards the nearest edge",
    Heading.KICKERS_END_ZONE: "towards the kicking team's end zone",
    Heading.RECEIVERS_END_ZONE: "towards the receiving team's end zone",
    Heading.OWN_END_ZONE: "towards its own team's end zone",
    Heading.OPPOSING_END_ZONE: "towards the opposing end zone",
    Heading.DOWNWIND: "with the wind",
    Heading.ONWARD: "further on his way",
    Heading.BACK: "back the way he came",
    Heading.TOWARDS_BALL: "towards the ball",
    Heading.AWAY_FROM_BALL: "away from the ball",
    Heading.TOWARDS_CASTER: "towards the caster",
    Heading.AWAY_FROM_CASTER: "away from the caster",
}


def _outcomes(clause: branching.RollFor | branching.Recast) -> str:
    branches = (("success", clause.success), ("failure", clause.failure))
    return "".join(f" (on a {label}, {describe_chain(each)})" for label, each in branches if each)


def _how_often(clause: branching.Branching) -> str:
    if clause.for_team:
        return f"for {team_of(clause.for_team)}"
    return f"for {whom(clause.for_)}" if clause.for_ else "once"


def _added(gauges: Sequence[Gauge]) -> str:
    words = [
        stat_as_number(Stat[gauge.name]) if gauge >= Gauge.MA else gauge.word for gauge in gauges
    ]
    return f", adding the {in_series(words)}" if gauges else ""


def describe_table_roll(clause: branching.RollOn) -> str:
    return f"roll {clause.roll} {_how_often(clause)}"


@singledispatch
def _deed(clause: Shape) -> str:
    """Those with effects below them are registered here."""
    return (
        describe_lasting(clause) if isinstance(clause, lasting.Lasting) else describe_deed(clause)
    )


@_deed.register
def _(clause: on_player.Summon) -> str:
    comers = f"{clause.number} {stat_line(clause.summon)}"
    text = f"{team_of(clause.for_)} is joined by {comers}, for the drive"
    return text + (f" (for each, {describe_chain(clause.effects)})" if clause.effects else "")


@_deed.register
def _(clause: lasting.Watch) -> str:
    moment = _WHEN[clause.each].lower().replace("a player", "he")
    return f"for {whom(clause.for_)}, {moment}, ({describe_chain(clause.effects)})"


@_deed.register
def _(clause: branching.Do) -> str:
    chain = describe_chain(clause.do)
    return f"{_how_often(clause)}, ({chain})" if clause.for_ or clause.for_team else chain


@_deed.register
def _(clause: branching.May) -> str:
    assert clause.coach is not None
    each = f"{_how_often(clause)}, " if clause.for_ or clause.for_team else ""
    times = {1: "once", 2: "twice"}.get(clause.uses, f"{clause.uses} times")
    option = f"may choose that ({describe_chain(clause.may)})"
    return f"{each}the coach of {team_of(bare(clause.coach))}, {times} in a match, {option}"


@_deed.register
def _(clause: branching.RollFor) -> str:
    bar = f"{clause.needs}+" if clause.over is None else roll_over(clause.over)
    bar = bar if clause.under is None else roll_under(clause.under)
    bar = bar if clause.test is None else roll_to_test(clause.test)
    bar += ", helped and hindered by the tackle zones on him" if clause.assists else ""
    bar += f", though {clause.at_most}+ is always enough" if clause.at_most else ""
    near = " of the player rolled for" if clause.plus and is_around_player(clause.plus) else ""
    plus = f", adding 1 for {whom(clause.plus, near)}" if clause.plus else ""
    text = f"roll {clause.roll} {_how_often(clause)}{plus}{_added(clause.adding)}, needing {bar}"
    text += ", which can be re-rolled" if clause.reroll else ""
    text += ", and stop at the first success" if clause.first_only else ""
    return text + _outcomes(clause)


@_deed.register
def _(clause: branching.RollOn) -> str:
    rows = [f"(on {row}, {describe_chain(each)})" for row, each in clause.results.items()]
    return f"{describe_table_roll(clause)} {' '.join(rows)}"


@_deed.register
def _(clause: branching.RollAgain) -> str:
    return "roll on this table again"


@_deed.register
def _(clause: branching.Recast) -> str:
    return f"make the casting roll again{_outcomes(clause)}"


@_deed.register
def _(clause: branching.RollOff) -> str:
    ties = {"both-win": ", and both win a tie", "both-lose": ", and both lose a tie"}
    branches = (("winner", clause.winner), ("loser", clause.loser))
    outcomes = "".join(
        f" (for the {who}, {describe_chain(each)})" for who, each in branches if each
    )
    terms = _added(clause.adding) + ties.get(clause.ties, "")
    rollers = f"both he and {one_player_of(clause.against)} roll" if clause.against else ""
    return f"{rollers or 'each coach rolls'} {clause.roll_off}{terms}{outcomes}"


@_deed.register
def _(clause: branching.Choose) -> str:
    options = " or ".join(f"({describe_chain(option)})" for option in clause.choose)
    coach = f" of {team_of(clause.for_team)}" if clause.for_team else ""
    coach = f" of {whom(clause.for_)}" if clause.for_ else coach
    return f"the coach{coach} chooses {options}"


@_deed.register
def _(clause: on_player.Move) -> str:
    branches = (("he has moved", clause.success), ("something stops him at once", clause.failure))
    outcomes = "".join(f" (if {case}, {describe_chain(each)})" for case, each in branches if each)
    way = f"{squares(clause.distance)} {_HEADINGS[clause.heading]}"
    return f"{whom(clause.move)} moves {way}{outcomes}"


@_deed.register
def _(clause: on_player.MoveBall) -> str:
    nearest = (
        one_player_of(clause.towards).replace("one ", "towards the nearest ", 1)
        if clause.towards
        else ""
    )
    way = _HEADINGS[clause.heading] if clause.heading else nearest
    kick = ", or a kick in the air," if clause.heading else ""
    text = f"a ball on the ground{kick} moves {squares(clause.move_ball)} {way}"
    met = f" (it stops before a player in its way, and {describe_chain(clause.effects)})"
    return text + (met if clause.effects else "")


@_deed.register
def _(clause: on_player.Scatter) -> str:
    on_a_hit = f"if a player is there, {describe_chain(clause.success)}"
    return f"the spell scatters {squares(clause.scatter)} ({on_a_hit})"


@_deed.register
def _(clause: on_player.ChangeWeather) -> str:
    name = short_name(clause.change_weather)
    text = f"the weather changes to {_FORECASTS.get(clause.forecast.word, name)}"
    text += f" (which the owner may move by up to {clause.adjust})" if clause.adjust else ""
    text += "" if clause.until is None else _until(clause.until)
    return text + (f" (if it can, {describe_chain(clause.success)})" if clause.success else "")


def _until(until: Until) -> str:
    if until == Until.END_OF_NEXT_ACTIVATION:
        return " until the end of his next action"
    if until == Until.NEXT_ACTIVATION:
        return " until he next acts"
    return f" until the {until.word.replace('-', ' ').replace(' of ', ' of the ')}"


def _duration(clause: Shape) -> str:
    return (
        _until(clause.until)
        if isinstance(clause, lasting.Lasting) and clause.until is not None
        else ""
    )


def describe_clause(clause: Shape) -> str:
    """What an effect does, and for how long, without its moment."""
    text = _deed(clause) + _duration(clause)
    if not isinstance(clause, Clause) or clause.if_ is None:
        return text
    tests = describe_condition(clause, clause.if_)
    otherwise = f" (and if not, {describe_chain(clause.otherwise)})" if clause.otherwise else ""
    return f"if {tests}, {text}{otherwise}" if tests else text


def describe_chain(clauses: Effects) -> str:
    return "; then ".join(map(describe_clause, clauses)) or "nothing happens"


def describe_moment(when: When) -> str:
    return _WHEN[when]


def describe_sentence(clause: Shape) -> str:
    text = describe_clause(clause)
    if isinstance(clause, Clause) and clause.when is not None:
        return f"{describe_moment(clause.when)}, {text}."
    return f"{text[0].upper()}{text[1:]}."
