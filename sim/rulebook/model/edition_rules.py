"""The rules that come with an edition: its own wording of some built-in ones, and its prayers."""

from functools import cache
from typing import Annotated

from pydantic import Field, RootModel

from pitchlab.sim.board.record.packed import MAX_PRAYERS
from pitchlab.sim.board.vocabulary import Until
from pitchlab.sim.rulebook.basics.documents import DATA, read_document
from pitchlab.sim.rulebook.basics.values import Shape, one_of, words_of
from pitchlab.sim.rulebook.checks.settling import settled
from pitchlab.sim.rulebook.effects.verbs.built_in import OwnTable
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.model.catalogue import built_in
from pitchlab.sim.rulebook.model.listings import Relisted, relisted
from pitchlab.sim.rulebook.model.rules import Rule


class Prayer(Rule):
    """Its `effects` hold while it lasts, and those of its `success` happen as it is answered."""

    kind: str = "prayer"
    lasts: Annotated[Until, one_of("duration", words_of(Until))]


class _EditionRules(Shape):
    reworded: tuple[Rule, ...]
    prayers: Annotated[tuple[Prayer, ...], Field(max_length=MAX_PRAYERS)] = ()


@cache
def written_events() -> tuple[Rule, ...]:
    """The kick-off events that any table can name, and that are written as effects."""
    document = read_document(DATA / "editions" / "events.yaml")
    return tuple(map(settled, document.parse(RootModel[list[Rule]], document.data).root))


@cache
def _rules_of(edition: str) -> _EditionRules:
    document = read_document(DATA / "editions" / edition / "rules.yaml")
    return document.parse(_EditionRules, document.data)


@cache
def prayers_of(edition: str) -> tuple[Prayer, ...]:
    """In the order of the table."""
    return tuple(map(settled, _rules_of(edition).prayers))


@cache
def _reworded(edition: str) -> dict[str, Rule]:
    return {rule.id: settled(rule) for rule in _rules_of(edition).reworded}


def is_reworded(edition: str, rule: Rule) -> bool:
    """Whether it is a built-in rule that the edition has its own wording of."""
    original = rule.original if isinstance(rule, Relisted) else rule
    return rule.id in _reworded(edition) and original == built_in().find(rule.id)


def as_played_in(edition: str, rule: Rule) -> Rule:
    """A built-in rule in the edition's wording, and a table with the edition's printed events."""
    if is_reworded(edition, rule):
        played = _reworded(edition)[rule.id]
        return relisted(played, rule.line) if isinstance(rule, Relisted) else played
    if not any(isinstance(each, OwnTable) and each.as_printed for each in rule.effects):
        return rule
    effects = [
        each.printed_in(load_edition(edition)) if isinstance(each, OwnTable) else each
        for each in rule.effects
    ]
    return rule.model_copy(update={"effects": tuple(effects)})
