"""One cast, on a lone target."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pitchlab.sim.board.effects.selection import template_square
from pitchlab.sim.board.game import (
    AWAY,
    HOME,
    NOBODY,
    Skill,
    Stat,
    Status,
)
from pitchlab.sim.board.news import Item, listen
from pitchlab.sim.board.overrides import override, usual
from pitchlab.sim.board.pitch.geometry import STRIDE, distance
from pitchlab.sim.board.pitch.placing import place, remove
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import ANY_DISTANCE
from pitchlab.sim.board.vocabulary import IN_DUGOUT, Aiming, State, Who
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.outcomes.scenes.harms import FATES, fates_of
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    SQUAD,
    Profile,
    Scene,
    dismiss_reserves,
    empty_stage,
    enter,
    open_match,
)
from pitchlab.sim.referee.actions.casting import cast, roll_to_cast
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.rulebook.effects.verbs.lasting import Change
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.teams.casters import Caster

CAST_OUTCOMES = (
    "cast",
    *(f"target-{fate}" for fate in FATES),
    *(f"caster-{fate}" for fate in FATES),
    "caster-turnover",
)

_QUICK_PASS_SQUARES = 3
_DUGOUT = {
    State.IN_RESERVE: Status.RESERVE,
    State.KNOCKED_OUT: Status.KNOCKED_OUT,
    State.SENT_OFF: Status.SENT_OFF,
}


def _before_magic(profile: Profile, caster: Caster | None) -> Profile:
    """A profile is given after what being a caster does to it, such as -1 AV."""
    changes = Counter[Stat]()
    for effect in caster.rule.effects if caster else ():
        if not isinstance(effect, Change) or effect.when is not None:
            continue
        if effect.for_ and effect.for_.who == Who.CASTER and isinstance(effect.by, int):
            changes[effect.change] += effect.by
    return replace(profile, ag=profile.ag - changes[Stat.AG], av=profile.av - changes[Stat.AV])


def _enter(match: Match, number: int, square: int, profile: Profile) -> Player:
    player = enter(match, number, square, replace(profile, pa=match.players[number].sheet.pa))
    refold(match)
    return player


def _target_square(match: Match) -> int:
    """The target stands three squares away, or as near to that as the spell reaches."""
    casting, spell = match.plan.casting, match.rules.spells[0]
    if spell.aiming == Aiming.NOTHING:
        radii = [effect.whom.within for effect in match.rules.effects[: match.rules.effect_count]]
        return MIDDLE + min(_QUICK_PASS_SQUARES, *filter(None, radii), ANY_DISTANCE)
    if spell.aiming != Aiming.TEMPLATE:
        return MIDDLE + max(1, min(spell.target.within, _QUICK_PASS_SQUARES))
    template = spell.templates[0]
    squares = [template_square(match, casting, template, index) for index in range(template.size)]
    return min(squares, key=lambda square: abs(distance(MIDDLE, square) - _QUICK_PASS_SQUARES))


def _enter_target(match: Match, square: int, profile: Profile, rival: Caster | None) -> Player:
    """He is whatever the spell asks for: a team-mate, their caster, or somebody in the dugout."""
    wanted = match.rules.spells[0].target
    side = HOME if wanted.who == Who.TEAM_MATE else AWAY
    number = match.teams[side].first + SQUAD - 1
    if rival and side == AWAY:
        number, profile = match.teams[AWAY].caster, _before_magic(profile, rival)
    victim = _enter(match, number, square, profile)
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
    start = empty_stage(fixture)
    if fixture.rules:  # Only a house rule can pick a player before the cast.
        dismiss_reserves(start)
    sheet = _before_magic(caster, fixture.home.caster)
    wizard = _enter(start, start.teams[HOME].caster, MIDDLE, sheet)
    casting, spell = start.plan.casting, start.rules.spells[0]
    casting.caster, casting.origin = wizard.number, MIDDLE
    casting.square = _target_square(start)
    square = casting.square + STRIDE * spell.needs_empty_square
    victim = _enter_target(start, square, target, fixture.away.caster)
    casting.target = victim.number if spell.aiming == Aiming.PLAYER else NOBODY
    start.teams[AWAY].zones[MIDDLE] = max(zones, start.teams[AWAY].zones[MIDDLE])

    def cast_once(match: Match) -> Iterator[str]:
        open_match(match)
        news: list[Item] = []
        attempts: list[bool] = []  # A rule may stop him before the first, or have him cast again.

        def attempt(match: Match, caster: Player) -> bool:
            attempts.append(usual(roll_to_cast)(match, caster))
            return attempts[-1]

        listen(match, news.append)
        override(match, {roll_to_cast: attempt})
        cast(match, match.players[wizard.number])
        play_out(match)
        if attempts and attempts[0]:
            yield "cast"
        yield from (f"target-{fate}" for fate in fates_of(match, news, victim.number))
        yield from (f"caster-{fate}" for fate in fates_of(match, news, wizard.number))
        if match.turnover:
            yield "caster-turnover"

    return Scene(start, cast_once, CAST_OUTCOMES, victim.number)
