"""How a rule file names players."""

import functools
import operator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDTH
from pitchlab.sim.board.record.packed import MAX_SKILLS_ASKED
from pitchlab.sim.board.vocabulary import Among, Line, State, Who, Zone
from pitchlab.sim.rulebook.basics.amounts import Amount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    Name,
    OneOrMore,
    Shape,
    StatField,
    StatFigure,
    as_written,
    in_old_style,
    one_of,
    words_of,
)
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
Squares = Annotated[int, Field(ge=0, le=LENGTH)]


class _Shorthand(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:  # noqa: ANN401
        whole = handler(core)
        return {"anyOf": [handler.resolve_ref_schema(whole)["properties"]["who"], whole]}


Shorthand = _Shorthand(lambda value: {"who": value} if isinstance(value, str) else value)


_Skills = Annotated[tuple[SkillField, ...], Field(max_length=MAX_SKILLS_ASKED), OneOrMore]
_Stats = Annotated[
    dict[StatField, StatFigure],
    Field(min_length=1),
    BeforeValidator(in_old_style),
]


def _states(*states: State) -> int:
    return sum(1 << state for state in states)


ON_PITCH = _states(State.STANDING, State.DOWN)
STATES = {state.word: _states(state) for state in State} | {
    "on-pitch": ON_PITCH,
    "casualty": _states(State.BADLY_HURT, State.SERIOUSLY_INJURED, State.DEAD),
}


class Kinds(Shape):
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

    @property
    def states(self) -> int:
        """A mask."""
        return functools.reduce(operator.or_, (STATES[word] for word in self.is_), 0)

    @property
    def narrows(self) -> bool:
        return bool(self.model_fields_set & set(Traits.model_fields))

    @property
    def hangs_on_play(self) -> bool:
        """Whether it asks for something that changes from one step to the next."""
        is_placed = bool(self.is_ or self.sideline or self.in_)
        return is_placed or self.has_ball is not None or self.tallied is not None

    @property
    def reaches_dugout(self) -> bool:
        return self.states >= 1 << State.IN_RESERVE

    @property
    def is_only_in_dugout(self) -> bool:
        return self.reaches_dugout and self.states % (1 << State.IN_RESERVE) == 0


class Group(Traits):
    """Some players. A bare word such as `owner` is short for `{who: owner}`."""

    who: WhoWord
    within: Squares | None = None
    of: (
        Annotated[str, one_of("centre", as_written("target", "caster", "player", "ball"))] | None
    ) = None
    line: Annotated[Line, one_of("line", words_of(each for each in Line if each))] | None = None
    higher: StatField | None = None
    random: Amount | None = None
    chosen: Annotated[int, Field(ge=1, le=MAX_ON_PITCH)] | None = None
    from_: Annotated[Among, one_of("team", words_of(Among))] | None = None

    @model_validator(mode="after")
    def _picks_one_way(self) -> Self:
        if self.random == 0:
            raise MistakeError("`random` must pick at least one player.", "random")
        if self.random and self.chosen:
            raise MistakeError("players are either `random` or `chosen`.", "chosen")
        if self.from_ is not None and not self.random:
            raise MistakeError("`from` goes with `random`.", "from")
        return self

    @property
    def is_whole_team(self) -> bool:
        """Whether it names teams, and not some of their players."""
        keys = self.model_fields_set - {"who", "race"}
        return not keys and not Who.OTHERS <= self.who <= Who.DEFENDER

    @property
    def picks(self) -> bool:
        return bool(self.random or self.chosen)


Whom = Annotated[Group, Shorthand]
