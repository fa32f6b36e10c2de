"""The effects of a rule that the coach does not weigh, so that reports can name them."""

from collections.abc import Iterator

from sim.board.packed import Effect, Verb
from sim.coach.spell_worth import WEIGHED_VERBS
from sim.rulebook.english import describe_clause, describe_sentence
from sim.rulebook.pack_effects import pack_verb
from sim.rulebook.rules import Rule
from sim.rulebook.vocabulary import Clause, Effects, Extra, RollFor


def _verb_of(clause: Clause) -> Verb:
    effect = Effect()
    pack_verb(clause, effect)
    return Verb(effect.verb)


def _unweighed(clauses: Effects, under_roll: bool) -> Iterator[Clause]:
    for clause in clauses:
        assert isinstance(clause, Clause)
        is_roll = isinstance(clause, RollFor)
        has_condition = clause.if_ is not None and (
            clause.if_.player is not None or clause.if_.square
        )
        if _verb_of(clause) not in WEIGHED_VERBS or has_condition or (is_roll and under_roll):
            yield clause
        elif isinstance(clause, RollFor):
            yield from _unweighed(clause.success + clause.failure, True)


def blind_spots(rule: Rule) -> list[str]:
    """It sees changed rolls, stats and skills once they apply, but foresees no trigger."""
    unforeseen = [
        describe_sentence(clause)
        for each in (rule, *rule.weathers)
        for clause in each.effects
        if isinstance(clause, Clause)
        and (clause.when is not None or (isinstance(clause, Extra) and clause.extra == "bounce"))
    ]
    in_spell = _unweighed(rule.success + rule.failure, False)
    return unforeseen + [f"When cast, {describe_clause(clause)}." for clause in in_spell]
