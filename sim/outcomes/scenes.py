"""Small set pieces whose odds are asked for: a fall, a cast on a lone target, a weather roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pitchlab.sim.board.effects.selection import template_square
from pitchlab.sim.board.game import (
    AWAY,
    HOME,
    NOBODY,
    SLOTS_IN_TEAM,
    Action,
    Cause,
    Injury,
    Skill,
    Status,
)
from pitchlab.sim.board.news import Item, News, listen
from pitchlab.sim.board.pitch.geometry import CENTRE_ROW, HALF_LENGTH, STRIDE, distance, square_at
from pitchlab.sim.board.pitch.placing import place, remove
from pitchlab.sim.board.queries import squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import ANY_DISTANCE, Effect
from pitchlab.sim.board.vocabulary import IN_DUGOUT, Aiming, At, State, When, Who
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.outcomes.exact import Trial
from pitchlab.sim.referee.actions.casting import cast
from pitchlab.sim.referee.effects import on_match, on_player, on_team
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.effects.moments import announce
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.match.weather import call_for_weather
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange, with_magic
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.casters import needs_rival_caster
from pitchlab.sim.rulebook.model.teams.team import Member
from pitchlab.sim.rulebook.packing.match import pack

HARMS = ("armour-holds", *(injury.word for injury in Injury))
_FATES = ("knocked-down", *HARMS, "affected")
CAST_OUTCOMES = (
    "cast",
    *(f"target-{fate}" for fate in _FATES),
    *(f"caster-{fate}" for fate in _FATES),
    "caster-turnover",
)

_MIDDLE = square_at(HALF_LENGTH, CENTRE_ROW)
_QUICK_PASS_SQUARES = 3
_PLAIN_RACE = "human"  # Its linemen have no skills.
_SQUAD = 12
_USUAL_AG = 3
_DUGOUT = {
    State.IN_RESERVE: Status.RESERVE,
    State.KNOCKED_OUT: Status.KNOCKED_OUT,
    State.SENT_OFF: Status.SENT_OFF,
}
_OPENING = (When.START_OF_MATCH, When.START_OF_HALF, When.BEFORE_SET_UP, When.START_OF_DRIVE)
# The effects that have an outcome of their own, or none for him. Any other leaves him `affected`.
_REPORTED = (
    on_player.knock_down,
    on_player.injure,
    on_player.stun,
    on_match.turnover,
    on_team.draw,
    on_team.change_rerolls,
)


@dataclass(frozen=True)
class Profile:
    ag: int
    av: int


@dataclass(frozen=True)
class Scene:
    start: Match
    trial: Trial
    outcomes: tuple[str, ...]
    victim: int = NOBODY


def plain_fixture(catalogue: Catalogue, edition: str, rules: Sequence[Rule] = ()) -> Fixture:
    """Two teams with nobody to soften a roll."""
    team = standard_team(_PLAIN_RACE, edition)
    linemen = (Member(team.roster.lineman),) * _SQUAD
    roster = team.roster.model_copy(update={"special_rules": ()})
    team = replace(team, roster=roster, members=linemen, rerolls=0, apothecary=False)
    has_rival = any(map(needs_rival_caster, rules))
    rookie = [catalogue.find(load_edition(edition).caster)]
    return arrange(
        catalogue, team, with_magic(catalogue, team, rookie) if has_rival else team, rules
    )


def empty_pitch(fixture: Fixture) -> Match:
    """The home team's first turn in calm weather, before anybody is on the pitch."""
    match = pack(fixture).match
    match.teams[HOME].facing, match.teams[AWAY].facing = 1, -1
    match.half = match.drive = match.clock = match.teams[HOME].turn = 1
    match.moving, match.in_turn, match.teams[HOME].activations = HOME, True, SLOTS_IN_TEAM
    fixed = fixture.fixed_weather
    match.weather = fixture.weathers.index(fixed) if fixed else match.rules.calm_weather
    refold(match)
    return match


def _enter(match: Match, number: int, square: int, profile: Profile) -> Player:
    """The profile is what his sheet says, before any rule changes it."""
    player = match.players[number]
    player.sheet = player.sheet.twin(ag=profile.ag, av=profile.av, skills=[*player.sheet.skills])
    place(match, player, square, Status.STANDING)
    refold(match)
    return player


def _enter_caster(match: Match, profile: Profile) -> Player:
    """The profile is what he has after standing effects, such as a caster's -1 AV."""
    caster = _enter(match, match.teams[HOME].caster, _MIDDLE, profile)
    sheet = Profile(2 * profile.ag - caster.ag, 2 * profile.av - caster.av)
    return _enter(match, caster.number, _MIDDLE, sheet)


def _outcomes_for(match: Match, news: list[Item], player: int) -> Iterator[str]:
    own = [item for item in news if item.player == player]
    injuries = [Injury(item.detail) for item in own if item.news == News.INJURY]
    if any(item.news == News.KNOCKED_DOWN for item in own):
        yield "knocked-down"
        yield from [] if injuries else ["armour-holds"]
    if injuries:
        yield max(injuries).word
    effects = match.rules.effects[: match.rules.effect_count]
    held = [
        hold.players
        for each, hold in zip(effects, match.holds, strict=False)
        if each.when == When.CALLED
    ]
    handlers = {effects[item.detail].handler for item in own if item.news == News.EFFECT}
    handlers -= {handler.number for handler in _REPORTED}
    if handlers or any(has_bit(players, player) for players in held):
        yield "affected"


def _open_match(match: Match, squares: dict[int, int]) -> None:
    """Play out what the rules do before the kick. The players then stand on these squares."""
    for when in _OPENING:
        if not has_bit(match.awaited, when):
            continue
        for number in squares if when.has(At.OFF_PITCH) else ():
            remove(match, match.players[number], Status.RESERVE)
        announce(match, when, NOBODY)
        play_out(match)
        for number in squares:
            remove(match, match.players[number], Status.RESERVE)
        for number, square in squares.items():
            place(match, match.players[number], square, Status.STANDING)
        refold(match)


def fall_scene(fixture: Fixture, av: int, armour: int, injury: int) -> Scene:
    """Each team has one player, so a rule that picks a player picks the blocker or victim."""
    start = empty_pitch(fixture)
    blocker, victim = (start.teams[side].first + _SQUAD - 1 for side in (HOME, AWAY))
    for player in (*squad(start, HOME), *squad(start, AWAY)):
        if player.status == Status.RESERVE:
            player.status = Status.SENT_OFF
    squares = {blocker: _MIDDLE - 1, victim: _MIDDLE}
    place(start, start.players[blocker], squares[blocker], Status.STANDING)
    _enter(start, victim, _MIDDLE, Profile(_USUAL_AG, av))
    start.attacker, start.defender, start.players[blocker].action = blocker, victim, Action.BLOCK
    spare = start.rules.effect_count  # The effect after the last one carries the two bonuses.
    blow = start.rules.effects[spare] = Effect()
    blow.armour, blow.injury = armour, injury

    def fall(match: Match) -> Iterator[str]:
        _open_match(match, squares)
        news: list[Item] = []
        listen(match, news.append)
        push(match, Step.KNOCK_DOWN, victim, blocker, effect=spare, cause=Cause.BLOCK)
        play_out(match)
        return _outcomes_for(match, news, victim)

    return Scene(start, fall, HARMS, victim)


def _target_square(match: Match) -> int:
    """The target stands three squares away, or as near to that as the spell reaches."""
    casting, spell = match.plan.casting, match.rules.spells[0]
    if spell.aiming == Aiming.NOTHING:
        radii = [effect.whom.within for effect in match.rules.effects[: match.rules.effect_count]]
        return _MIDDLE + min(_QUICK_PASS_SQUARES, *filter(None, radii), ANY_DISTANCE)
    if spell.aiming != Aiming.TEMPLATE:
        return _MIDDLE + max(1, min(spell.target.within, _QUICK_PASS_SQUARES))
    template = spell.templates[0]
    squares = [template_square(match, casting, template, index) for index in range(template.size)]
    return min(squares, key=lambda square: abs(distance(_MIDDLE, square) - _QUICK_PASS_SQUARES))


def _enter_target(match: Match, square: int, profile: Profile) -> Player:
    """He is whatever the spell asks for: a team-mate, their caster, or somebody in the dugout."""
    wanted, rivals = match.rules.spells[0].target, match.teams[AWAY]
    number = match.teams[HOME if wanted.who == Who.TEAM_MATE else AWAY].first + _SQUAD - 1
    victim = _enter(match, number if rivals.caster == NOBODY else rivals.caster, square, profile)
    if (skill := wanted.having[0]) != Skill.NONE:
        victim.sheet.skills[skill] = victim.skills[skill] = 1
    state = lowest_bit(wanted.states or 1)
    if state in (State.DOWN, State.PRONE, State.STUNNED):
        place(match, victim, square, Status.STUNNED if state == State.STUNNED else Status.PRONE)
    elif has_bit(IN_DUGOUT, state):
        remove(match, victim, _DUGOUT.get(State(state), Status.CASUALTY))
        victim.casualty = max(0, state - State.BADLY_HURT)
    return victim


def cast_scene(fixture: Fixture, zones: int, target: Profile, caster: Profile) -> Scene:
    """The opponents who mark the caster are not on the pitch, so that the target is alone."""
    start = empty_pitch(fixture)
    wizard = _enter_caster(start, caster)
    casting, spell = start.plan.casting, start.rules.spells[0]
    casting.caster, casting.origin = wizard.number, _MIDDLE
    casting.square = _target_square(start)
    victim = _enter_target(start, casting.square + STRIDE * spell.needs_empty_square, target)
    casting.target = victim.number if spell.aiming == Aiming.PLAYER else NOBODY
    start.teams[AWAY].zones[_MIDDLE] = max(zones, start.teams[AWAY].zones[_MIDDLE])

    def cast_once(match: Match) -> Iterator[str]:
        news: list[Item] = []
        listen(match, news.append)
        cast(match, match.players[wizard.number])
        play_out(match)
        if next(item for item in news if item.news == News.TEST).value > 0:
            yield "cast"
        yield from (f"target-{fate}" for fate in _outcomes_for(match, news, victim.number))
        yield from (f"caster-{fate}" for fate in _outcomes_for(match, news, wizard.number))
        if match.turnover:
            yield "caster-turnover"

    return Scene(start, cast_once, CAST_OUTCOMES, victim.number)


def weather_scene(fixture: Fixture) -> Scene:
    """The roll before the match."""
    names = tuple(weather.id.removeprefix("weather/") for weather in fixture.weathers)

    def roll(match: Match) -> list[str]:
        call_for_weather(match)
        play_out(match)
        return [names[match.weather]]

    start = empty_pitch(fixture)
    start.half, start.drive, start.in_turn = 0, 0, False
    return Scene(start, roll, names)
