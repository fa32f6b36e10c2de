"""Who would buy a rule, and what their matches are compared with."""

from collections.abc import Sequence
from dataclasses import replace

from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.studies.bundles import members_of
from pitchlab.sim.board.vocabulary import At, When, Who
from pitchlab.sim.rulebook.basics.values import FileModel
from pitchlab.sim.rulebook.effects.base import Effect, groups_of
from pitchlab.sim.rulebook.effects.verbs.branching import May
from pitchlab.sim.rulebook.effects.walking import with_branches
from pitchlab.sim.rulebook.files.teams import all_teams, find_team
from pitchlab.sim.rulebook.fixtures.arranging import with_magic
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import (
    as_guest,
    baseline,
    hosted,
    making_room,
    rivals_of,
)
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.playbook import COACHES
from pitchlab.sim.rulebook.game.rosters import find_race
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import Stadium, assumed_by, component_rules
from pitchlab.sim.rulebook.model.teams.casters import needs_rival_caster, races_of
from pitchlab.sim.rulebook.model.teams.team import Team

_SIDES = (Who.OWNER, Who.VISITORS)
_RELATIVE_SIDES = (Who.TEAM_MATE, Who.OPPONENT)  # To the player concerned, or else the owner.


def _takes_sides(effect: FileModel) -> bool:
    if not isinstance(effect, Effect):
        return False
    if any(isinstance(each, May) and each.coach in _SIDES for each in with_branches((effect,))):
        return True
    named = [group.who for group in groups_of(effect).values()]
    if effect.if_ and effect.if_.player in (*_SIDES, *_RELATIVE_SIDES):
        return True
    sides = _SIDES if effect.when in When.having(At.PLAYER) else _SIDES + _RELATIVE_SIDES
    return any(who in sides for who in named)


def _binds(piece: Rule) -> bool:
    """Whether it acts on both teams. An extra with no effects does: it changes the field."""
    return not all(map(_takes_sides, piece.effects)) if piece.effects else not piece.is_base


def binds_both_teams(rule: Rule) -> bool:
    """Such a rule is worth nothing on average, so it is priced for the best buyer."""
    of_field = [each for each in members_of(rule) if each.kind in ("stadium", *OWNERLESS)]
    pieces = [piece for each in of_field for piece in component_rules(each)]
    return rule.kind not in OWNERLESS and any(map(_binds, pieces))


def takes_no_side(rule: Rule) -> bool:
    """Whether its matches are the same whichever team owns it."""
    pieces = component_rules(rule)
    has_ground = any(piece.grounds or piece.assumes for piece in pieces)
    return not has_ground and not any(_takes_sides(e) for each in pieces for e in each.all_effects)


def own_teams(rule: Rule, field: Sequence[Team]) -> list[Team]:
    """The teams of the races that a rule is for or named for. Any outside the field is a guest."""
    host, teams = field[0], list[Team]()
    for race in (race for race in races_of(rule) if find_race(race, host.edition)):
        members = [team for team in field if team.race == race]
        teams += members or [as_guest(find_team(race, host.edition, host.coach), host)]
    return teams


def every_race(field: Sequence[Team]) -> list[Team]:
    """The field's own come first. In a league there are no others."""
    others = [] if field[0].league_rules else all_teams(field[0].edition, field[0].coach)
    return [*field, *(team for team in others if team.id not in {each.id for each in field})]


def default_buyers(rule: Rule, field: Sequence[Team]) -> list[Team]:
    """A racial spell is for its own race alone. A pitch's own race joins the field."""
    own = own_teams(rule, field)
    if rule.kind in OWNERLESS:
        return [*field, *(team for team in own if team not in field)]
    return own or (every_race(field) if binds_both_teams(rule) else list(field))


def with_rookies(catalogue: Catalogue, field: Sequence[Team]) -> list[Team]:
    """The same opponents, each with a caster."""
    rookie = catalogue.find(load_edition(field[0].edition).caster)
    return [team if team.caster else with_magic(catalogue, team, [rookie]) for team in field]


def default_field(catalogue: Catalogue, rule: Rule, field: Sequence[Team]) -> list[Team]:
    """A spell against casters is priced where there are some."""
    needs_casters = any(map(needs_rival_caster, members_of(rule)))
    return with_rookies(catalogue, field) if needs_casters else list(field)


def with_other_coach(field: Sequence[Team]) -> list[Team]:
    other = next(coach for coach in COACHES if coach != field[0].coach)
    return [replace(team, coach=other) for team in field]


def without_spells(team: Team, rules: Sequence[Rule]) -> Team:
    """The team, with a caster who knows no version of these rules."""
    if team.caster is None:
        return team
    ids = {rule.original_id for rule in rules if rule.kind == "spell"}
    spells = tuple(spell for spell in team.caster.spells if spell.original_id not in ids)
    return replace(team, caster=replace(team.caster, spells=spells))


def compare_all(
    catalogue: Catalogue,
    rules: Sequence[Rule],
    buyer: Team,
    field: Sequence[Team],
    beside: Sequence[Rule] = (),
) -> Comparison:
    """A spell is set against the same caster without it, and any other rule against nothing.

    The buyer has the rules that are `beside` these in both matches.
    """
    rivals = rivals_of(buyer, field)
    bought = tuple(hosted(catalogue, buyer, rival, rules, beside) for rival in rivals)
    plain = replace(without_spells(bought[0].home, rules), members=buyer.members)
    plain = replace(plain, caster=None) if any(rule.kind == "caster" for rule in rules) else plain
    return Comparison(bought, tuple(baseline(catalogue, plain, r, rules, beside) for r in rivals))


def compare(
    catalogue: Catalogue,
    rule: Rule,
    buyer: Team,
    field: Sequence[Team],
    beside: Sequence[Rule] = (),
) -> Comparison:
    return compare_all(catalogue, members_of(rule), buyer, field, beside)


def _assuming(fixture: Fixture, assumed: Sequence[Rule]) -> Fixture:
    ids = {rule.id for rule in assumed}
    return replace(fixture, rules=(*assumed, *(r for r in fixture.rules if r.id not in ids)))


def compare_parts(
    catalogue: Catalogue,
    rule: Rule,
    buyer: Team,
    field: Sequence[Team],
    beside: Sequence[Rule] = (),
) -> list[Comparison]:
    """Each part of a whole stadium alone, against the same matches as the whole is."""
    if not isinstance(rule, Stadium):
        return []
    assumed, base = assumed_by(rule), [rule.foundation] if rule.foundation.effects else []
    plain = compare(catalogue, rule, buyer, field, beside).plain
    buyer = making_room(catalogue, buyer, plain[0].away, [rule])
    alone = (compare(catalogue, part, buyer, field, beside).bought for part in (*base, *rule.parts))
    return [Comparison(tuple(_assuming(f, assumed) for f in bought), plain) for bought in alone]


def compare_elsewhere(
    catalogue: Catalogue, rule: Rule, buyer: Team, field: Sequence[Team], beside: Sequence[Rule]
) -> list[Comparison]:
    """What of a bundle with a stadium also works away from home, if anything does."""
    rest = [each for each in members_of(rule) if each.kind != "stadium"]
    if rule.kind != "stadium" or not rest:
        return []
    beside = [each for each in beside if each.kind != "stadium"]
    return [compare_all(catalogue, rest, buyer, field, beside)]
