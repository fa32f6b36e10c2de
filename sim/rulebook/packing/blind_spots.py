"""The effects of a rule that the coach does not plan for, so that reports can name them."""

from pitchlab.sim.board.vocabulary import At
from pitchlab.sim.rulebook.effects.base import Effect
from pitchlab.sim.rulebook.effects.english_effects import describe_sentence
from pitchlab.sim.rulebook.effects.verbs.branching import Choose, May
from pitchlab.sim.rulebook.effects.verbs.lasting import Lasting
from pitchlab.sim.rulebook.model.rules.rule import OF_THE_FIELD, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import component_rules
from pitchlab.sim.rulebook.packing.risks import is_foreseen


def _is_unforeseen(rule: Rule, effect: Effect) -> bool:
    if effect.when is None:
        return isinstance(effect, Lasting) and not effect.is_planned_for
    if isinstance(effect, May | Choose):
        return False  # Looking ahead decides.
    is_before_play = effect.when.has(At.BEFORE_KICK)
    return not (is_before_play or (rule.kind in (*OF_THE_FIELD, "weather") and is_foreseen(effect)))


def blind_spots(rule: Rule) -> list[str]:
    """It sees changed rolls, stats and skills once they apply, but foresees only some triggers."""
    return [
        describe_sentence(effect)
        for each in (*component_rules(rule), *rule.weathers)
        for effect in each.effects
        if isinstance(effect, Effect) and _is_unforeseen(rule, effect)
    ]
