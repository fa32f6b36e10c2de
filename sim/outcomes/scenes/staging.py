"""What every scene starts from: plain teams, an empty pitch, and a few players put on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.sim.board.effects.selection import whole_team
from pitchlab.sim.board.game import (
    AWAY,
    HOME,
    NOBODY,
    SLOTS_IN_TEAM,
    Status,
)
from pitchlab.sim.board.pitch.geometry import CENTRE_ROW, HALF_LENGTH, square_at
from pitchlab.sim.board.pitch.placing import place, remove
from pitchlab.sim.board.queries import is_playing, other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import ANY_CASUALTY, At, When
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.outcomes.exact import Trial
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.effects.moments import announce
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange, with_magic
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.skills import Talent
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.casters import needs_rival_caster
from pitchlab.sim.rulebook.model.teams.members import Member
from pitchlab.sim.rulebook.packing.match import pack

MIDDLE = square_at(HALF_LENGTH, CENTRE_ROW)
SQUAD = 12
_PLAIN_RACE = "human"  # Its linemen have no skills.
_OPENING = (When.START_OF_MATCH, When.START_OF_HALF, When.BEFORE_SET_UP, When.START_OF_DRIVE)


@dataclass(frozen=True)
class Profile:
    """A player, as his sheet has him. AG and AV are old-style."""

    ag: int = 3
    av: int = 8
    st: int = 3
    pa: int = 4
    skills: tuple[Talent, ...] = ()


@dataclass(frozen=True)
class Scene:
    start: Match
    trial: Trial
    outcomes: tuple[str, ...]
    victim: int = NOBODY


def plain_fixture(catalogue: Catalogue, edition: str, rules: Sequence[Rule] = ()) -> Fixture:
    """Two teams with nobody to soften a roll."""
    team = standard_team(_PLAIN_RACE, edition)
    linemen = (Member(team.roster.lineman),) * SQUAD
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


def _tells_casualties_apart(match: Match) -> bool:
    effects = match.rules.effects[: match.rules.effect_count]
    groups = (group for e in effects for group in (e.whom, e.only_if, e.counted, e.plus))
    return any(group.states & ANY_CASUALTY not in (0, ANY_CASUALTY) for group in groups)


def empty_stage(fixture: Fixture) -> Match:
    """An empty pitch. Unless a rule can tell, one casualty is like another, to spare branches."""
    match = empty_pitch(fixture)
    if not _tells_casualties_apart(match):
        match.rules.casualty = match.rules.casualty.twin(cuts=0)
    return match


def dismiss_reserves(match: Match) -> None:
    """So that a rule that picks a player picks one of those in the scene."""
    for player in (*squad(match, HOME), *squad(match, AWAY)):
        if player.status == Status.RESERVE:
            player.status = Status.SENT_OFF


def enter(
    match: Match, number: int, square: int, profile: Profile, status: int = Status.STANDING
) -> Player:
    """Put a player on the pitch. Once all are there, `refold`."""
    player = match.players[number]
    skills = [*player.sheet.skills]
    for talent in profile.skills:
        skills[talent.skill] = talent.level
    stats = {"ag": profile.ag, "av": profile.av, "st": profile.st, "pa": profile.pa}
    player.sheet = player.sheet.twin(
        **stats, skills=skills, hates=whole_team(match, other(player.side))
    )
    place(match, player, square, status)
    return player


def open_match(match: Match, *later: When) -> None:
    """Play out what the rules do before the kick, and then at these moments.

    Whatever that is, the players are then where they were.
    """
    for when in (*_OPENING, *later):
        if not has_bit(match.awaited, when):
            continue
        places = [(each, each.square, each.status) for each in match.players if is_playing(each)]
        for player, _, _ in places if when.has(At.OFF_PITCH) else ():
            remove(match, player, Status.RESERVE)
        announce(match, when, NOBODY)
        play_out(match)
        for player, _, _ in places:
            remove(match, player, Status.RESERVE)
        for player, square, status in places:
            place(match, player, square, status)
        match.turnover = False
        refold(match)
