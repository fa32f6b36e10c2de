"""Packs a fixture into a match record that is ready to play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sim.board.geometry import SQUARES
from sim.board.match import Match, Player
from sim.board.packed import MOST_TOTAL, Rules, Table
from sim.board.words import (
    AWAY,
    HOME,
    NOBODY,
    SLOTS_IN_TEAM,
    Casualty,
    Injury,
    KickOff,
    Range,
    Roll,
)
from sim.rulebook.editions import DiceTable, Edition
from sim.rulebook.fixtures import Fixture
from sim.rulebook.pack_effects import EffectPacker
from sim.rulebook.playbook import pack_playbook
from sim.rulebook.rules import Rule
from sim.rulebook.teams import Member, Team
from sim.rulebook.values import words_of
from sim.rulebook.vocabulary import Clause

_RULER_MARKS = "QSLB."  # In the order of Range.


class Packed(NamedTuple):
    match: Match
    origins: Mapping[int, tuple[Rule, Clause]]  # What each effect was packed from.


def _pack_table(
    table: Table, standard: DiceTable, results: Mapping[int, str], names: Sequence[str]
) -> None:
    table.dice.count, table.dice.sides = standard.dice
    totals, unchanged = standard.dice.totals, standard.by_total
    for total in range(MOST_TOTAL + 1):
        table.results[total] = names.index(results[min(max(total, totals[0]), totals[-1])])
        if total > 0 and table.results[total] != table.results[total - 1]:
            table.cuts |= 1 << total
    table.rewritten = sum(1 << total for total in totals if results[total] != unchanged[total])


def _pack_tables(rules: Rules, fixture: Fixture) -> None:
    edition, weathers = fixture.edition, [weather.id for weather in fixture.weathers]
    rules.calm_weather = weathers.index(edition.calm_weather)
    _pack_table(rules.weather, edition.weather, fixture.table("weather"), weathers)
    _pack_table(rules.kick_off, edition.kick_off, fixture.table("kick-off"), [*words_of(KickOff)])
    _pack_table(rules.injury, edition.injury, edition.injury.by_total, [*words_of(Injury)])
    _pack_table(rules.casualty, edition.casualty, edition.casualty.by_total, [*words_of(Casualty)])


def _pack_edition(rules: Rules, edition: Edition) -> None:
    for word, bonus in edition.modifiers.items():
        rules.bonus[words_of(Roll)[word]] = bonus
    for word, bonus in edition.ranges.items():
        rules.range_bonus[words_of(Range)[word]] = bonus
    rules.accurate_catch, rules.rerolls_in_turn = edition.accurate_catch, edition.rerolls_in_turn
    rules.ruler = [_RULER_MARKS.index(mark) for mark in "".join(edition.ruler.split())]


def _pack_player(player: Player, team: Team, member: Member) -> None:
    position, sheet = team.position_of(member), player.sheet
    sheet.ma, sheet.st, sheet.ag, sheet.av = position.ma, position.st, position.ag, position.av
    sheet.cost = team.cost_of(member)
    for skill in team.skills_of(member):
        sheet.skills[skill] = 1


def _pack_team(match: Match, side: int, team: Team, patience: float) -> None:
    packed = match.teams[side]
    packed.first = side * SLOTS_IN_TEAM
    packed.end = packed.first + len(team.members)
    packed.rerolls_bought, packed.fan_factor = team.rerolls, team.fan_factor
    packed.apothecaries, packed.caster = int(team.apothecary), NOBODY
    pack_playbook(packed.playbook, team.coach, patience)
    for number, member in enumerate(team.members, start=packed.first):
        player = match.players[number]
        player.number, player.side = number, side
        _pack_player(player, team, member)


def _appoint_caster(match: Match, team: Team, caster: Rule) -> None:
    """The first lineman, or the first player of a team that has none."""
    positions = [member.position for member in team.members]
    packed = match.teams[HOME]
    lineman = team.roster.lineman
    packed.caster = packed.first + (positions.index(lineman) if lineman in positions else 0)
    packed.casts = caster.level if match.rules.spell_count else 0


def pack(fixture: Fixture) -> Packed:
    match = Match()
    match.occupant = [NOBODY] * SQUARES
    match.ball.carrier = match.casting.caster = match.casting.target = NOBODY
    _pack_team(match, HOME, fixture.home, fixture.patience)
    _pack_team(match, AWAY, fixture.away, fixture.patience)
    _pack_edition(match.rules, fixture.edition)
    _pack_tables(match.rules, fixture)
    packer = EffectPacker(match.rules)
    for index, weather in enumerate(fixture.weathers):
        packer.add_rule(weather, weather.id in fixture.watched, index)
    for rule in fixture.rules:
        packer.add_rule(rule, rule.id in fixture.watched)
    for rule in fixture.rules:
        if rule.kind == "caster":
            _appoint_caster(match, fixture.home, rule)
    return Packed(match, packer.origins)
