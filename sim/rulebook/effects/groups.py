"""How a rule file names players and their traits, with the English and the packing of each."""

import functools
import operator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from pitchlab.sim.board.game import Stat
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDTH
from pitchlab.sim.board.record.packed import ANY_DISTANCE, MAX_READING, MAX_SKILLS_ASKED, Selector
from pitchlab.sim.board.vocabulary import (
    ANY_CASUALTY,
    IN_DUGOUT,
    Among,
    Line,
    Of,
    Pick,
    State,
    Who,
    Zone,
)
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.basics.amounts import Amount, Rolled
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    BUILT_AT_ONCE,
    FileModel,
    Name,
    OneOrMore,
    StatField,
    StatFigure,
    as_written,
    in_old_style,
    one_of,
    words_of,
)
from pitchlab.sim.rulebook.effects.english_terms import (
    either,
    is_target_number,
    skill_term,
    squares,
    stat_bound,
)
from pitchlab.sim.rulebook.effects.pack_values import pack_amount
from pitchlab.sim.rulebook.game.skills import SkillField

_who = one_of(
    "player or team",
    words_of(Who),
    opponents="opponent",
    visitor="visitors",
    home="owner",
    away="visitors",
    team_mates="team-mate",
    teammate="team-mate",
)
WhoWord = Annotated[Who, _who]
CoachWord = Annotated[
    Who, one_of("team", words_of(who for who in Who.having(Of.TEAM) if who != Who.EVERYONE))
]
Squares = Annotated[int, Field(ge=0, le=LENGTH)]


class _Shorthand(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:  # noqa: ANN401
        whole = handler(core)
        return {"anyOf": [handler.resolve_ref_schema(whole)["properties"]["who"], whole]}


Shorthand = _Shorthand(lambda value: {"who": value} if isinstance(value, str) else value)


_Skills = Annotated[tuple[SkillField, ...], Field(max_length=MAX_SKILLS_ASKED), OneOrMore]
_Stats = Annotated[dict[StatField, StatFigure], Field(min_length=1), BeforeValidator(in_old_style)]


ON_PITCH = mask_of((State.STANDING, State.DOWN))
STATES = {state.word: 1 << state for state in State} | {
    "on-pitch": ON_PITCH,
    "casualty": ANY_CASUALTY,
}


_PICKS = {
    Pick.RANDOM: "{number} at random",
    Pick.CHOSEN: "{number} chosen by the owner",
    Pick.CHEAPEST: "the {number} cheapest",
    Pick.NEAREST: "the {number} nearest to the {centre}",
}


class Kinds(FileModel):
    race: Annotated[tuple[Name, ...], OneOrMore] = ()
    position: Annotated[tuple[Name, ...], OneOrMore] = ()


class Traits(Kinds):
    """What a player must be or have."""

    at_least: _Stats | None = None
    at_most: _Stats | None = None
    with_: _Skills = ()
    without: _Skills = ()
    except_: Kinds | None = None
    has_ball: bool | None = None
    tallied: bool | None = None
    in_: Annotated[tuple[Annotated[Zone, one_of("zone", words_of(Zone))], ...], OneOrMore] = ()
    is_: Annotated[tuple[Annotated[str, one_of("state", as_written(*STATES))], ...], OneOrMore] = ()
    sideline: Annotated[int, Field(ge=1, le=WIDTH)] | None = None
    edge: Annotated[int, Field(ge=1, le=LENGTH)] | None = None
    end_zone: Annotated[int, Field(ge=1, le=LENGTH)] | None = None
    on_terrain: bool | None = None

    @property
    def states(self) -> int:
        """The states that it asks for, as a mask."""
        return functools.reduce(operator.or_, (STATES[word] for word in self.is_), 0)

    @property
    def narrows(self) -> bool:
        return bool(self.model_fields_set & set(Traits.model_fields))

    @property
    def changes_with_play(self) -> bool:
        """Whether it asks for something that changes from one step to the next."""
        places = (self.is_, self.sideline, self.in_, self.edge, self.end_zone)
        is_placed = any(places) or self.on_terrain is not None
        return is_placed or self.has_ball is not None or self.tallied is not None

    @property
    def reaches_dugout(self) -> bool:
        return self.states & IN_DUGOUT != 0

    @property
    def is_only_in_dugout(self) -> bool:
        return self.reaches_dugout and self.states & ~IN_DUGOUT == 0

    def describe_traits(self) -> str:
        """To follow the words for a player."""
        least, most = (self.at_least or {}).items(), (self.at_most or {}).items()
        text = "".join(f" with {stat_bound(*bound, is_least=True)}" for bound in least)
        text += "".join(f" with {stat_bound(*bound, is_least=False)}" for bound in most)
        lists = {
            "of the race": self.race,
            "of the position": self.position,
            "not of the race": self.except_.race if self.except_ else (),
            "not of the position": self.except_.position if self.except_ else (),
            "with": [skill_term(skill) for skill in self.with_],
            "without": [skill_term(skill) for skill in self.without],
            "in the": [either([zone]) for zone in self.in_],
        }
        text += "".join(f" {lead} {' or '.join(words)}" for lead, words in lists.items() if words)
        text += {True: " with the ball", False: " without the ball", None: ""}[self.has_ball]
        text += {True: " with a tally", False: " with no tally", None: ""}[self.tallied]
        text += f" within {squares(self.sideline)} of a sideline" if self.sideline else ""
        text += f" within {squares(self.edge)} of the edge that is pointed to" if self.edge else ""
        text += f" within {squares(self.end_zone)} of an end zone" if self.end_zone else ""
        text += {True: " on terrain", False: " on bare ground", None: ""}[self.on_terrain]
        states = [word.replace("-", " ").replace("casualty", "a casualty") for word in self.is_]
        return text + (f" who is {' or '.join(states)}" if states else "")

    def pack_traits(self, selector: Selector, excluded: int) -> None:
        """`excluded` is a mask of the players of other races and positions."""
        selector.narrows, selector.excluded = self.narrows, excluded
        selector.without[: len(self.without)] = self.without
        selector.having[: len(self.with_)] = self.with_
        selector.at_least = [(self.at_least or {}).get(stat, 0) for stat in Stat]
        selector.at_most = [(self.at_most or {}).get(stat, MAX_READING) for stat in Stat]
        selector.states, selector.sideline = self.states, self.sideline or 0
        selector.zones, selector.edge = mask_of(self.in_), self.edge or 0
        selector.end_zone = self.end_zone or 0
        selector.on_terrain = 0 if self.on_terrain is None else 1 << self.on_terrain
        selector.holding = 0 if self.has_ball is None else 1 << self.has_ball
        selector.tallied = 0 if self.tallied is None else 1 << self.tallied


class Group(Traits):
    """Some players. A bare word such as `owner` is short for `{who: owner}`."""

    model_config = BUILT_AT_ONCE

    who: WhoWord
    within: Squares | None = None
    of: (
        Annotated[str, one_of("centre", as_written("target", "caster", "player", "ball"))] | None
    ) = None
    line: Annotated[Line, one_of("line", words_of(each for each in Line if each))] | None = None
    higher: StatField | None = None
    random: Amount | None = None
    chosen: Amount | None = None
    cheapest: Amount | None = None
    nearest: Amount | None = None
    from_: Annotated[Among, one_of("team", words_of(Among))] | None = None

    @model_validator(mode="after")
    def _picks_one_way(self) -> Self:
        ways = [way.word for way in _PICKS if getattr(self, way.word) is not None]
        if len(ways) > 1:
            raise MistakeError(f"players are either `{ways[0]}` or `{ways[1]}`.", ways[1])
        if ways and getattr(self, ways[0]) == 0:
            raise MistakeError(f"`{ways[0]}` must pick at least one player.", ways[0])
        if self.from_ is not None and not self.random:
            raise MistakeError("`from` goes with `random`.", "from")
        return self

    @property
    def is_whole_team(self) -> bool:
        """Whether it names teams, and not some of their players."""
        keys = self.model_fields_set - {"who", "race"}
        return not keys and self.who.has(Of.SIDE)

    @property
    def picks(self) -> bool:
        return self.pick != Pick.ALL

    @property
    def pick(self) -> Pick:
        return next((way for way in _PICKS if getattr(self, way.word)), Pick.ALL)

    @property
    def number_picked(self) -> Rolled | int:
        return self.random or self.chosen or self.cheapest or self.nearest or 0

    @property
    def changes_with_play(self) -> bool:
        return super().changes_with_play or self.within is not None or self.line is not None

    def pack(self, selector: Selector, excluded: int) -> None:
        self.pack_traits(selector, excluded)
        selector.who, selector.line = self.who, self.line or Line.NONE
        selector.within = ANY_DISTANCE if self.within is None else self.within
        selector.around_target, selector.around_ball = self.of == "target", self.of == "ball"
        selector.compares, selector.higher = self.higher is not None, self.higher or 0
        selector.pick = self.pick
        selector.among = self.from_ or Among.BOTH_TEAMS
        selector.number = pack_amount(selector.dice, self.number_picked)


Whom = Annotated[Group, Shorthand]


_AMONG = {
    Among.BOTH_TEAMS: "",
    Among.EACH_TEAM: ", from each team",
    Among.ROLL_OFF_LOSER: ", from the team that loses a roll-off, or from both on a tie",
}


def bare(who: Who) -> Group:
    return Group.model_construct(who=who)


def whom(group: Group | None, centre: str = "") -> str:
    assert group is not None
    text = group.who.english
    if group.within is not None:
        text += f" within {squares(group.within)}" + (f" of the {group.of}" if group.of else centre)
    if group.line:
        text += f" on the line {group.line.word} the pitch through the {group.of or 'player'}"
    if group.higher is not None:
        higher = "better" if is_target_number(group.higher) else "higher"
        text += f" with a {higher} {group.higher.name}"
    text += group.describe_traits()
    if not group.picks:
        return text
    how = _PICKS[group.pick].format(number=group.number_picked, centre=group.of or "player")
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
    if group.who.has(Of.TEAM) and not group.narrows:
        return group.who.english.removeprefix("each player of ")
    if group.who == Who.EVERYONE and not group.picks:
        return f"each team that has {one_player_of(group).replace('one ', 'a ', 1)}"
    return f"the team of {one_player_of(group)}"
