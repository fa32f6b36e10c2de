"""A team's caster, and the spells that he knows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pitchlab.sim.board.vocabulary import When, Who
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.effects.base import Effect, groups_of
from pitchlab.sim.rulebook.game.rosters import find_race
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import ALTERNATIVE, Rule

MAX_KNOWN = 8


@dataclass(frozen=True)
class Caster:
    member: int  # His place in the team.
    rule: Rule  # It says what he costs, and what being a caster does to him.
    level: int
    spells: tuple[Rule, ...]
    referred_to: Mapping[str, Rule]  # The decks and weathers that those name.


def races_of(rule: Rule) -> list[str]:
    """The races that a spell belongs to. An open spell has none, nor has one for every race."""
    names = [] if rule.is_for_every_race else rule.race
    return [str(find_race(name, rule.edition)) for name in names]


def needs_rival_caster(rule: Rule) -> bool:
    """Whether it is aimed at the opposing caster, and so does nothing without one."""
    named = [group.who for effect in rule.all_effects for group in groups_of(effect).values()]
    moments = [each.when for each in rule.effects if isinstance(each, Effect)]
    named += [rule.target.players] if rule.target else []
    return When.SPELL_CAST in moments or Who.OPPOSING_CASTER in named


def racial_spells(catalogue: Catalogue, race: str) -> list[Rule]:
    """The race's first spell, or else the first that is for every race."""
    spells = [rule for rule in catalogue.rules if rule.kind == "spell"]
    own = [rule for rule in spells if race in races_of(rule)]
    return catalogue.use((own or [rule for rule in spells if rule.is_for_every_race])[:1])


def starting_spells(
    catalogue: Catalogue, rule: Rule, race: str, given: Sequence[Rule]
) -> list[Rule]:
    """The spells that come with a caster rule, without any that a given spell replaces."""
    ids = {spell.original_id for spell in given}
    options = [catalogue.find(name, "spell") for name in rule.choice]
    known = [] if any(option.original_id in ids for option in options) else options[:1]
    known += [catalogue.find(name, "spell") for name in rule.knows]
    if rule.racial_spell and not any(spell.is_for_every_race for spell in given):
        known += racial_spells(catalogue, race)
    return [spell for spell in known if spell.original_id not in ids]


def each_choice(rule: Rule) -> list[Rule]:
    """A caster as he is with each spell that he may choose. With the first, he keeps his id."""
    if len(rule.choice) < 2:
        return [rule]
    versions: list[Rule] = []
    for name in rule.choice:
        short = name.rpartition("/")[2]
        id_ = f"{rule.id}{ALTERNATIVE}{normalise(short)}" if versions else rule.id
        title = f"{rule.title}, with {short.replace('-', ' ').title()}"
        changes = {"id": id_, "name": title, "choice": (name,)}
        versions.append(rule.model_copy(update=changes))
    return versions


def appoint(
    catalogue: Catalogue, member: int, rule: Rule, spells: Sequence[Rule], level: int | None = None
) -> Caster:
    known = tuple({spell.id: spell for spell in spells}.values())
    if len(known) > MAX_KNOWN:
        raise InputError(f"a caster knows at most {MAX_KNOWN} spells.")
    return Caster(member, rule, level or rule.level, known, catalogue.referred_to([rule, *known]))
