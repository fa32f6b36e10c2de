"""Fixtures between teams that may be of a league, whose standing rules are then in play too."""

from collections.abc import Sequence
from dataclasses import replace

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.model.casters import races_of
from pitchlab.sim.rulebook.model.catalogue import Catalogue, built_in
from pitchlab.sim.rulebook.model.fixtures import (
    Fixture,
    WeatherTable,
    arrange,
    standard_weather,
    with_magic,
)
from pitchlab.sim.rulebook.model.rules import Rule
from pitchlab.sim.rulebook.model.stadiums import assumed_by, pieces_of
from pitchlab.sim.rulebook.model.standing import Standing
from pitchlab.sim.rulebook.model.teams import Team


def _caster_for(team: Team, standing: Standing) -> list[Rule]:
    """The one in its file comes first, then one that the league gives it alone."""
    own = [rule for rule in standing.own if rule.kind == "caster"]
    if team.caster is None:
        return own or [rule for rule in standing.shared if rule.kind == "caster"]
    for rule in own:
        notify(f"{quoted(team.name)} keeps the caster in its file, and gets no {quoted(rule.id)}.")
    return []


def enrol(team: Team, standing: Standing) -> Team:
    """Of the league's racial spells, it gets only those of its race."""
    barred = [rule for rule in standing.shared if team.race not in (races_of(rule) or [team.race])]
    spells = [rule for rule in standing.rules if rule.kind == "spell"]
    spells = [rule for rule in spells if rule in standing.own or rule not in barred]
    magic = [*_caster_for(team, standing), *spells]
    return replace(with_magic(standing.catalogue, team, magic), standing=standing)


def name_replaced_caster(catalogue: Catalogue, team: Team, rules: Sequence[Rule]) -> None:
    """A caster rule that is asked for by name takes the place of the team's own."""
    for rule in rules if team.caster else ():
        if rule.kind == "caster" and with_magic(catalogue, team, [rule]).caster != team.caster:
            notify(f"{quoted(rule.id)} takes the place of the caster of {quoted(team.name)}.")


def as_guest(team: Team, host: Team) -> Team:
    """Under the rules that all in the host's league share."""
    if host.standing is None:
        return team
    return enrol(team, replace(host.standing, own=(), twins_before=0))


def rivals_of(team: Team, field: Sequence[Team]) -> list[Team]:
    """A race can meet itself, but a league's team does so only if it is given no other rival."""
    others = [rival for rival in field if not (rival.standing and rival.id == team.id)]
    return others or list(field)


def catalogue_of(team: Team) -> Catalogue:
    return team.standing.catalogue if team.standing else built_in()


def _has_same_place(standing: Rule, rule: Rule) -> bool:
    """A match has one pitch, one base and one extra of a sort."""
    return (
        standing.original_id == rule.original_id
        or standing.kind == rule.kind == "pitch"
        or (standing.is_base and rule.is_base)
        or (standing.slot is not None and standing.slot == rule.slot)
    )


def _go_together(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule]) -> bool:
    try:
        arrange(catalogue, home, away, rules)
    except InputError:
        return False
    return True


def standing_beside(
    catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule]
) -> list[Rule]:
    """The host's standing rules, less those that cannot be played together with these."""
    pieces = [piece for rule in rules for piece in pieces_of(rule)]
    held = home.standing.at_home if home.standing else []
    held = [each for each in held if not any(_has_same_place(each, piece) for piece in pieces)]
    if not held or not rules or _go_together(catalogue, home, away, [*held, *rules]):
        return held
    kept: list[Rule] = []
    for each in held:
        kept += [each] if _go_together(catalogue, home, away, [*kept, each, *rules]) else []
    return kept


def making_room(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule]) -> Team:
    """The host, without the standing rules that would give way to these."""
    if home.standing is None:
        return home
    kept = tuple(standing_beside(catalogue, home, away, rules))
    return replace(home, standing=replace(home.standing, shared=kept, own=()))


def hosted(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule]) -> Fixture:
    """The home team owns these rules, and only they count towards `fired`."""
    alone = arrange(catalogue, home, away, rules)
    if held := standing_beside(catalogue, home, away, rules):
        return replace(arrange(catalogue, home, away, [*held, *rules]), watched=alone.watched)
    return alone


def _weather_without(fixture: Fixture, rules: Sequence[Rule]) -> WeatherTable:
    """Where one of these rules replaces a weather of the usual table, the built-in one is back."""
    standard, ids = standard_weather(fixture.home.edition), {rule.original_id for rule in rules}
    pairs = zip(standard.results, (fixture.usual_table or standard).results, strict=True)
    return standard._replace(results=tuple(old if new.id in ids else new for old, new in pairs))


def baseline(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule]) -> Fixture:
    """What the `hosted` match is compared with: all is the same, but for these rules."""
    held = standing_beside(catalogue, home, away, rules)
    fixture = arrange(catalogue, home, away, held)
    assumed = [each for rule in rules for each in assumed_by(rule)]
    usual = _weather_without(fixture, rules)
    return replace(
        fixture, rules=(*assumed, *fixture.rules), watched=frozenset(), usual_table=usual
    )


def usual(home: Team, away: Team) -> Fixture:
    """With nothing on trial."""
    return baseline(catalogue_of(home), home, away, ())
