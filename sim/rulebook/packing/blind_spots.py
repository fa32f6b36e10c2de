"""The effects of a rule that the coach does not weigh, so that reports can name them."""

from pitchlab.sim.board.game import MAX_IN_WIDE_ZONE
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Limit, Verb, When
from pitchlab.sim.coach.magic.spell_worth import WEIGHED_VERBS
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.english_effects import describe_clause, describe_sentence
from pitchlab.sim.rulebook.effects.pack_verbs import pack_verb
from pitchlab.sim.rulebook.effects.verbs.branching import Choose, May
from pitchlab.sim.rulebook.effects.verbs.lasting import Extra, SetLimit
from pitchlab.sim.rulebook.effects.vocabulary import with_branches
from pitchlab.sim.rulebook.model.rules import OF_THE_FIELD, Rule
from pitchlab.sim.rulebook.model.stadiums import pieces_of
from pitchlab.sim.rulebook.packing.risks import is_foreseen


def _verb_of(clause: Clause) -> Verb:
    effect = Effect()
    pack_verb(clause, effect)
    return Verb(effect.verb)


def _unweighed(effects: Effects) -> list[Clause]:
    clauses = [clause for clause in with_branches(effects) if isinstance(clause, Clause)]
    return [clause for clause in clauses if _verb_of(clause) not in WEIGHED_VERBS]


def _is_unused(clause: Clause) -> bool:
    """Whether it is a lasting effect that no plan allows for."""
    if isinstance(clause, SetLimit):
        return clause.limit == Limit.WIDE_ZONE and clause.to > MAX_IN_WIDE_ZONE
    return isinstance(clause, Extra) and (clause.is_flight or clause.extra in ("pushes", "recoil"))


def _is_unforeseen(rule: Rule, clause: Clause) -> bool:
    if clause.when is None:
        return _is_unused(clause)
    if any(isinstance(each, May) for each in with_branches((clause,))):
        return True  # It keeps no option back for a better moment.
    choices = [each for each in with_branches((clause,)) if isinstance(each, Choose)]
    if any(_unweighed(option) for choice in choices for option in choice.choose):
        return True
    is_before_play = clause.when <= When.START_OF_DRIVE
    return not (is_before_play or (rule.kind in (*OF_THE_FIELD, "weather") and is_foreseen(clause)))


def blind_spots(rule: Rule) -> list[str]:
    """It sees changed rolls, stats and skills once they apply, but foresees only some triggers."""
    unforeseen = [
        describe_sentence(clause)
        for each in (*pieces_of(rule), *rule.weathers)
        for clause in each.effects
        if isinstance(clause, Clause) and _is_unforeseen(rule, clause)
    ]
    called = rule.success + rule.failure + tuple(e for card in rule.cards for e in card.effects)
    return unforeseen + [f"When cast, {describe_clause(clause)}." for clause in _unweighed(called)]
