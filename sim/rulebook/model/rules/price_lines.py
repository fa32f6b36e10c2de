"""A rule at the figures that a league's price list gives it."""

from collections.abc import Callable, Sequence

from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted, unknown
from pitchlab.sim.rulebook.basics.values import FileModel, Gold, Name, words
from pitchlab.sim.rulebook.game.editions import EditionId
from pitchlab.sim.rulebook.model.rules.extras import Rating
from pitchlab.sim.rulebook.model.rules.rule import BROUGHT_IN, OWNERLESS, Rule

_UNPRICED = (*OWNERLESS, *BROUGHT_IN)


class PriceLine(FileModel):
    """A figure that the line leaves out stays the rule's own. One that is None is unlisted."""

    rule: Name
    price: Gold | None = None
    rating: Rating | None = None
    edition: EditionId | None = None


class Repriced(Rule):
    original: Rule
    line: PriceLine


def repriced(rule: Rule, line: PriceLine) -> Rule:
    """The same rule at the line's figures. One that was priced as a re-roll gets a flat price."""
    original = rule.original if isinstance(rule, Repriced) else rule
    changes = line.model_dump(exclude={"rule"}, exclude_unset=True)
    if line.price is not None or line.rating is not None:
        changes |= {"priced_as": 0, "price_for": None}
    line = line.model_copy(update={"rule": rule.id})
    values = dict(rule) | changes | {"original": original, "line": line}
    return Repriced.model_construct(rule.model_fields_set, **values)


def check_line(rule: Rule, line: PriceLine) -> None:
    if rule.is_whole_stadium:
        raise MistakeError(f"{rule.id} costs what its extras do. List those instead.", "rule")
    if line.price is not None and rule.kind in _UNPRICED:
        raise MistakeError(f"a {rule.kind} rule takes no `price`.", "price")
    if line.rating is not None and rule.kind != "stadium":
        raise MistakeError(f"a {rule.kind} rule takes no `rating`.", "rating")


def rule_listed(rules: Sequence[Rule], name: str, shelved: Callable[[str], Rule | None]) -> Rule:
    """Find a rule by its id, with or without the prefix, or by its name."""
    said = words(name)
    found = [rule for rule in rules if said == words(rule.id)]
    found = found or [r for r in rules if said in (words(r.id.rpartition("/")[2]), words(r.title))]
    found = found or list(filter(None, [shelved(name)]))
    found = [rule for rule in found if rule.kind not in _UNPRICED] or found
    if len(found) > 1:
        ids = " or ".join(rule.id for rule in found)
        raise MistakeError(f"{quoted(name)} could be {ids}.", "rule")
    if not found:
        known = [rule.id if "/" in name else rule.title for rule in rules]
        advice = "A rule of your own needs its file first, with --rules."
        raise MistakeError(f"{unknown('rule', name, known)} {advice}", "rule")
    return found[0]
