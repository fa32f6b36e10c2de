"""Packs a fixture into a match record that is ready to play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sim.board.geometry import SQUARES
from sim.board.match import Match, Player
from sim.board.packed import MOST_TOTAL, Rules, Table
from sim.board.queries import squad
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
    Skill,
    Stat,
)
from sim.rulebook.edition_rules import prayers_of
from sim.rulebook.editions import DiceTable, Edition, load_edition
from sim.rulebook.fixtures import Fixture
from sim.rulebook.pack_effects import EffectPacker
from sim.rulebook.playbook import pack_playbook, style_of
from sim.rulebook.rules import Rule
from sim.rulebook.skills import Talent
from sim.rulebook.teams import Member, Team
from sim.rulebook.values import DiceCode, words_of
from sim.rulebook.vocabulary import Clause

_RULER_MARKS = "QSLB."  # In the order of Range.


class Packed(NamedTuple):
    match: Match
    origins: Mapping[int, tuple[Rule, Clause]]  # What each effect was packed from.


def _pack_table(
    table: Table, dice: DiceCode, results: Mapping[int, str], names: Sequence[str]
) -> None:
    table.dice.count, table.dice.sides = dice
    for total in range(MOST_TOTAL + 1):
        table.results[total] = names.index(
            results[min(max(total, dice.totals[0]), dice.totals[-1])]
        )
        if total > 0 and table.results[total] != table.results[total - 1]:
            table.cuts |= 1 << total


def _rewritten(results: Mapping[int, str], standard: DiceTable) -> int:
    unchanged = standard.by_total
    return sum(1 << total for total, result in results.items() if result != unchanged.get(total))


def _pack_tables(rules: Rules, fixture: Fixture) -> None:
    edition, weathers = fixture.edition, [weather.id for weather in fixture.weathers]
    calm = edition.calm_weather
    rules.calm_weather = weathers.index(calm) if calm in weathers else len(weathers)
    weather, kick_off = fixture.table("weather"), fixture.table("kick-off")
    _pack_table(rules.weather, fixture.weather_table.dice, weather, weathers)
    _pack_table(rules.kick_off, edition.kick_off.dice, kick_off, [*words_of(KickOff)])
    rules.weather.rewritten = _rewritten(weather, edition.weather)
    rules.kick_off.rewritten = _rewritten(kick_off, edition.kick_off)
    injury, casualty = edition.injury, edition.casualty
    _pack_table(rules.injury, injury.dice, injury.by_total, [*words_of(Injury)])
    _pack_table(rules.casualty, casualty.dice, casualty.by_total, [*words_of(Casualty)])


def _pack_edition(rules: Rules, edition: Edition) -> None:
    rules.switches, rules.gust = sum(1 << switch for switch in edition.switches), edition.gust
    for skill in edition.revised_skills:
        rules.revised[skill] = 1
    for word, bonus in edition.modifiers.items():
        rules.bonus[words_of(Roll)[word]] = bonus
    for word, bonus in edition.ranges.items():
        rules.range_bonus[words_of(Range)[word]] = bonus
    rules.accurate_catch, rules.rerolls_in_turn = edition.accurate_catch, edition.rerolls_in_turn
    rules.ruler = [_RULER_MARKS.index(mark) for mark in "".join(edition.ruler.split())]


def _pack_player(player: Player, team: Team, member: Member) -> None:
    position, sheet, edition = team.position_of(member), player.sheet, load_edition(team.edition)
    sheet.ma, sheet.st, sheet.pa = position.ma, position.st, position.pa or 0
    sheet.ag = edition.old_style(Stat.AG, position.ag.number)
    sheet.av = edition.old_style(Stat.AV, position.av.number)
    sheet.cost, sheet.next_skill = team.cost_of(member), team.next_skill(member)
    for talent in team.talents_of(member):
        sheet.skills[talent.skill] = talent.level
    # If a rule gives him Animosity, it is for everyone.
    animosity = next((t for t in position.skills if t.skill == Skill.ANIMOSITY), Talent(Skill.NONE))
    disliked = team.roster.disliked(animosity)
    mates = enumerate(team.members, start=player.side * SLOTS_IN_TEAM)
    sheet.dislikes = sum(1 << number for number, mate in mates if mate.position in disliked)


def _pack_team(match: Match, side: int, team: Team, patience: float) -> None:
    packed = match.teams[side]
    packed.first = side * SLOTS_IN_TEAM
    packed.end = packed.first + len(team.members)
    packed.rerolls_bought, packed.fan_factor = team.rerolls, team.fan_factor
    packed.apothecaries, packed.caster = int(team.apothecary), NOBODY
    packed.recruits = len(team.recruits)
    for number, member in enumerate(team.members + team.recruits, start=packed.first):
        player = match.players[number]
        player.number, player.side = number, side
        _pack_player(player, team, member)
    style = style_of([player.sheet for player in squad(match, side)])
    pack_playbook(packed.playbook, team.coach, style, patience)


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
    packer.add_prayers(prayers_of(fixture.home.edition))
    for rule in fixture.rules:
        packer.add_rule(rule, rule.id in fixture.watched)
    for rule in fixture.rules:
        if rule.kind == "caster":
            _appoint_caster(match, fixture.home, rule)
    return Packed(match, packer.origins)
