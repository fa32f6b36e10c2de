"""The rules that come with an edition: its own wording of some built-in ones, and its prayers."""

from functools import cache
from typing import Annotated

from pydantic import Field, RootModel

from pitchlab.sim.board.record.packed import MAX_PRAYERS
from pitchlab.sim.board.vocabulary import Until
from pitchlab.sim.rulebook.basics.documents import read_data
from pitchlab.sim.rulebook.basics.values import FileModel, one_of, words_of
from pitchlab.sim.rulebook.checks.settling import settled
from pitchlab.sim.rulebook.effects.verbs.built_in import OwnTable
from pitchlab.sim.rulebook.files.rule_loader import built_in, shelved_rule
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.model.rules.price_lines import Repriced, repriced
from pitchlab.sim.rulebook.model.rules.rule import Rule


class Prayer(Rule):
    """Its `effects` hold while it lasts, and those of its `success` happen as it is answered."""

    kind: str = "prayer"
    lasts: Annotated[Until, one_of("duration", words_of(Until))]


class _EditionRules(FileModel):
    reworded: tuple[Rule, ...]
    prayers: Annotated[tuple[Prayer, ...], Field(max_length=MAX_PRAYERS)] = ()


@cache
def written_events() -> tuple[Rule, ...]:
    """The kick-off events that any table can name, and that are written as effects."""
    return tuple(map(settled, read_data(RootModel[list[Rule]], "editions/events.yaml").root))


@cache
def _rules_of(edition: str) -> _EditionRules:
    return read_data(_EditionRules, f"editions/{edition}/rules.yaml")


@cache
def prayers_of(edition: str) -> tuple[Prayer, ...]:
    """The edition's prayers, in the order of its table."""
    return tuple(map(settled, _rules_of(edition).prayers))


@cache
def _reworded(edition: str) -> dict[str, Rule]:
    return {rule.id: settled(rule) for rule in _rules_of(edition).reworded}


def _wording_in(edition: str, rule: Rule) -> Rule | None:
    """The edition's own wording of it, if it is a built-in rule and the edition has one."""
    shelved = shelved_rule(rule.id, edition)
    wording = shelved[0] if shelved else _reworded(edition).get(rule.id)
    original = rule.original if isinstance(rule, Repriced) else rule
    return wording if wording and original == built_in().find(rule.id) else None


def is_reworded(edition: str, rule: Rule) -> bool:
    return _wording_in(edition, rule) is not None


def as_played_in(edition: str, rule: Rule) -> Rule:
    """A built-in rule in the edition's wording, and a table with the edition's printed events."""
    if played := _wording_in(edition, rule):
        return repriced(played, rule.line) if isinstance(rule, Repriced) else played
    if not any(isinstance(each, OwnTable) and each.as_printed for each in rule.effects):
        return rule
    effects = [
        each.printed_in(load_edition(edition)) if isinstance(each, OwnTable) else each
        for each in rule.effects
    ]
    return rule.model_copy(update={"effects": tuple(effects)})
