"""Packs a fixture into a match record that is ready to play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pitchlab.sim.board import game
from pitchlab.sim.board.game import Range, Roll, Skill, SkillEdition, Stat, Status
from pitchlab.sim.board.pitch.geometry import SQUARES
from pitchlab.sim.board.queries import other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import Rules
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.basics.values import normalise, words_of
from pitchlab.sim.rulebook.effects.base import Effect
from pitchlab.sim.rulebook.effects.verbs.built_in import CountFans, Edges
from pitchlab.sim.rulebook.files.edition_rules import prayers_of
from pitchlab.sim.rulebook.fixtures.fixture import Fixture, effects_among
from pitchlab.sim.rulebook.game.editions import Edition, load_edition
from pitchlab.sim.rulebook.game.playbook import pack_playbook, style_of
from pitchlab.sim.rulebook.game.rosters import Roster
from pitchlab.sim.rulebook.game.skills import Talent
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.team import Member, Team
from pitchlab.sim.rulebook.packing.approaches import pack_approaches
from pitchlab.sim.rulebook.packing.effects import EffectPacker
from pitchlab.sim.rulebook.packing.foresight import pack_foresight
from pitchlab.sim.rulebook.packing.tables import pack_tables

_THRALL = "thrall"
_RULER_MARKS = "QSLB."  # In the order of Range.


class Packed(NamedTuple):
    match: Match
    origins: Mapping[int, tuple[Rule, Effect]]  # What each effect was packed from,
    spells: Sequence[Rule]  # and each spell or card.
    terrains: Sequence[str]  # The name of each kind.


def _pack_built_ins(rules: Rules, fixture: Fixture) -> None:
    rules.is_walled = bool(effects_among(fixture.rules, Edges))
    ways = [way for _, way in effects_among(fixture.rules, CountFans)]
    rules.counts_all_fans = bool(ways)
    rules.has_old_events = any(way.brings_old_events for way in ways)
    for lot, (_, weight) in enumerate(fixture.random_rules, start=1):
        rules.lot_weights[lot] = weight


def _pack_edition(rules: Rules, edition: Edition) -> None:
    rules.switches, rules.gust = mask_of(edition.switches), edition.gust
    rules.turns_in_half = game.TURNS_IN_HALF
    for skill in edition.skills_as_in_bb2020:
        rules.skill_editions[skill] = SkillEdition.BB2020
    for skill in edition.skills_as_in_bb2025:
        rules.skill_editions[skill] = SkillEdition.BB2025
    for word, bonus in edition.modifiers.items():
        rules.bonus[words_of(Roll)[word]] = bonus
    for word, bonus in edition.ranges.items():
        rules.range_bonus[words_of(Range)[word]] = bonus
    rules.accurate_catch, rules.rerolls_in_turn = edition.accurate_catch, edition.rerolls_in_turn
    rules.ruler = [_RULER_MARKS.index(mark) for mark in "".join(edition.ruler.split())]


def _thralls(roster: Roster) -> list[str]:
    """The positions that a vampire can bite. Where none is a Thrall, the linemen stand in."""
    named = [
        name
        for name, position in roster.positions.items()
        if _THRALL in normalise(name) or position.has_keyword(_THRALL)
    ]
    return named or [roster.lineman]


def _pack_player(player: Player, team: Team, member: Member) -> None:
    position, sheet, edition = team.position_of(member), player.sheet, load_edition(team.edition)
    sheet.ma, sheet.st, sheet.pa = position.ma, position.st, position.pa or 0
    sheet.ag = edition.old_style(Stat.AG, position.ag.number)
    sheet.av = edition.old_style(Stat.AV, position.av.number)
    sheet.cost, sheet.next_skill = team.cost_of(member), team.next_skill(member)
    sheet.is_big_guy = position.is_big_guy
    sheet.is_thrall = member.position in _thralls(team.roster)
    for talent in team.talents_of(member):
        sheet.skills[talent.skill] = talent.level
    # If a rule gives him Animosity, it is for everyone.
    animosity = next((t for t in position.skills if t.skill == Skill.ANIMOSITY), Talent(Skill.NONE))
    disliked = team.roster.disliked(animosity)
    mates = enumerate(team.members, start=player.side * game.SLOTS_IN_TEAM)
    sheet.dislikes = mask_of(number for number, mate in mates if mate.position in disliked)


def _pack_team(match: Match, side: int, team: Team, summoned: int) -> None:
    packed = match.teams[side]
    packed.first = side * game.SLOTS_IN_TEAM
    packed.end = packed.first + len(team.members) + summoned
    packed.rerolls_bought, packed.fan_factor = team.rerolls, team.fan_factor
    packed.apothecaries, packed.caster = int(team.apothecary), game.NOBODY
    packed.recruits, packed.special_rules = len(team.recruits), mask_of(team.roster.special_rules)
    slots = [*team.members, *[None] * summoned, *team.recruits]
    for number, member in enumerate(slots, start=packed.first):
        player = match.players[number]
        player.number, player.side = number, side
        if member is None:
            player.status, player.sheet.summoned = Status.ABSENT, True
        else:
            _pack_player(player, team, member)
    packed.captain = game.NOBODY if team.captain is None else packed.first + team.captain
    if team.captain is not None:
        match.players[packed.captain].sheet.skills[Skill.PRO] = 1
    sheets = [player.sheet for player in squad(match, side)[: len(team.members)]]
    pack_playbook(packed.playbook, team.coach, team.edition, style_of(sheets))
    if team.coach == "expert":
        pack_approaches(packed.playbook)


def _pack_hatreds(match: Match, side: int, team: Team, rivals: Team) -> None:
    """If a rule gives him Hatred, it is for everyone."""
    first = match.teams[other(side)].first
    for player, member in zip(squad(match, side), team.members, strict=False):
        named = [t.brackets for t in team.talents_of(member) if t.skill == Skill.HATRED]
        player.sheet.hates = mask_of(
            number
            for number, rival in enumerate(rivals.members, start=first)
            if not named or rivals.position_of(rival).has_keyword(named[0])
        )


def _pack_casters(match: Match, packer: EffectPacker, fixture: Fixture) -> None:
    spells = fixture.spells
    places = [packer.add_spell(spell) for spell in spells]
    for side, caster in ((game.HOME, fixture.home.caster), (game.AWAY, fixture.away.caster)):
        if caster is None:
            continue
        team = match.teams[side]
        team.caster, team.level, team.casts = team.first + caster.member, caster.level, caster.level
        team.spells = mask_of(places[spells.index(spell)] for spell in caster.spells)
        packer.add_rule(caster.rule, owner=side)
    for spell, place in zip(spells, places, strict=True):
        match.rules.spells[place].watched = (spell.id in fixture.watched) << game.HOME


def _pack_sides(match: Match, packer: EffectPacker, fixture: Fixture) -> None:
    """Each rule that has sides starts on its first. The flips that are counted are the first's."""
    for rule in reversed(fixture.rules):
        if rule.sides:
            match.states |= packer.state_mask(rule, rule.sides[:1])
            match.rules.reverse_side = packer.state_mask(rule, rule.sides[1:])


def pack(fixture: Fixture) -> Packed:
    match = Match()
    match.occupant = [game.NOBODY] * SQUARES
    match.ball.carrier = match.casting.caster = match.casting.target = game.NOBODY
    match.attacker = match.defender = match.nominated = game.NOBODY
    for side, team in ((game.HOME, fixture.home), (game.AWAY, fixture.away)):
        _pack_team(match, side, team, fixture.summoned(team))
    _pack_hatreds(match, game.HOME, fixture.home, fixture.away)
    _pack_hatreds(match, game.AWAY, fixture.away, fixture.home)
    pack_foresight(match.rules, fixture)
    match.teams[game.HOME].playbook.blind = fixture.blind
    _pack_edition(match.rules, fixture.edition)
    _pack_built_ins(match.rules, fixture)
    pack_tables(match.rules, fixture)
    match.weather = min(match.rules.calm_weather, len(fixture.weathers) - 1)
    packer = EffectPacker(match.rules, fixture)
    _pack_casters(match, packer, fixture)
    for index, weather in enumerate(fixture.weathers):
        packer.add_rule(weather, weather=index)
    packer.add_prayers(prayers_of(fixture.home.edition))
    for event in fixture.standard_events:
        packer.add_event(event)
    for rule in fixture.rules:
        packer.add_rule(rule)
        match.teams[game.HOME].hand |= packer.add_hand(rule)
    _pack_sides(match, packer, fixture)
    return Packed(match, packer.origins, packer.spells, packer.terrains)
