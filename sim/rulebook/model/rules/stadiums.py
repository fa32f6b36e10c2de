"""Whole stadiums: a base and its extras, checked against the base's limits, and their bill."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.effects.base import Effect
from pitchlab.sim.rulebook.model.rules.extras import Purchase, Slot
from pitchlab.sim.rulebook.model.rules.rule import Rule

USUAL_BASE = "stadium/basic"
GOLD_FOR_RATING = 10_000
SIMILAR = 0.8  # A word that is this similar to a known one is taken to be misspelt.

Finder = Callable[[str, KeyPath], Rule]  # Finds a stadium rule, given its name and its path.


class RandomField(Rule):
    """An extra that is one of several rules, drawn afresh for each match."""

    random_rules: tuple[tuple[Rule, int], ...] = ()  # With their weights.


class Stadium(Rule):
    foundation: Rule
    parts: tuple[Rule, ...] = ()  # Its extras, each at its level.


class Line(NamedTuple):
    """A line of a stadium's bill. A figure is None if unlisted, or if it depends on the buyer."""

    id: str
    name: str
    level: int
    gold: int | None
    rating: int | None


def at_level(rule: Rule, level: int) -> Rule:
    """The rule as it is when bought `level` times."""
    if level == 1:
        return rule
    listed = {key: getattr(rule, key) for key in ("price", "rating")}
    changes = {key: value * level for key, value in listed.items() if value is not None}
    repeated = {"effects": rule.effects * level, "name": f"{rule.title} x{level}", "level": level}
    if rule.terrain:
        more = {"number": rule.terrain.number * level, "name": rule.terrain.name or rule.title}
        changes["terrain"] = rule.terrain.model_copy(update=more)
    return rule.model_copy(update=changes | repeated)


def component_rules(rule: Rule) -> list[Rule]:
    """Every plain rule that it could bring into a match."""
    if isinstance(rule, Stadium):
        return [piece for part in (rule.foundation, *rule.parts) for piece in component_rules(part)]
    return [option for option, _ in rule.random_rules] if isinstance(rule, RandomField) else [rule]


def in_one_stadium(rules: Sequence[Rule]) -> list[Rule]:
    """Refuse two whole stadiums, and drop the rules that the stadium has bought as extras."""
    whole = [rule for rule in rules if isinstance(rule, Stadium)]
    if len(whole) > 1:
        names = " and ".join(rule.id for rule in whole)
        raise InputError(f"{names} are two stadiums. Give the file with --rules, and name one.")
    bought = {piece.id for rule in whole for piece in component_rules(rule)}
    return [rule for rule in rules if rule.id not in bought]


def _extra(find: Finder, name: str, path: KeyPath) -> Rule:
    rule = find(name, path)
    if rule.is_base or rule.is_whole_stadium:
        raise MistakeError(f"{rule.id} is a stadium, and no extra. Only one is built.", *path)
    return rule


def _random_field(find: Finder, weights: dict[str, int], path: KeyPath) -> RandomField:
    random_rules = [(_extra(find, name, (*path, name)), weight) for name, weight in weights.items()]
    for (option, _), name in zip(random_rules, weights, strict=True):
        if option.slot != random_rules[0][0].slot:
            raise MistakeError(
                f"{option.id} is not of a sort with {random_rules[0][0].id}.", *path, name
            )
        is_built_in = not all(isinstance(effect, Effect) for effect in option.effects)
        if is_built_in or option.assumes or option.dungeon:
            raise MistakeError(f"{option.id} is built in, so it cannot be drawn.", *path, name)
    name = "Random: " + ", ".join(f"{option.title} ({weight})" for option, weight in random_rules)
    return RandomField.model_construct(
        id="random",
        name=name,
        kind="stadium",
        slot=random_rules[0][0].slot,
        random_rules=tuple(random_rules),
    )


def _part(find: Finder, purchase: Purchase, path: KeyPath) -> Rule:
    if purchase.item is None:
        return _random_field(find, purchase.random or {}, (*path, "random"))
    rule = _extra(find, purchase.item, path)
    if purchase.level > rule.most:
        times = "only once" if rule.most == 1 else f"at most {rule.most} times"
        raise MistakeError(f"{rule.id} can be bought {times}.", *path)
    return at_level(rule, purchase.level)


def _slot_of(base: Rule, part: Rule) -> Slot | None:
    slots = {normalise(name): slot for name, slot in (base.slots or {}).items()}
    return slots.get(normalise(part.slot)) if part.slot else None


def _check_limits(base: Rule, parts: Sequence[Rule]) -> None:
    seen, filled = set[str](), Counter[str]()
    for index, part in enumerate(parts):
        for piece in component_rules(part):
            if piece.id in seen:
                advice = f" Give it a level, like `{piece.id}: 2`." if piece.most > 1 else ""
                raise MistakeError(f"{piece.id} is listed twice.{advice}", "extras", index)
            seen.add(piece.id)
        if isinstance(part, RandomField) and any(each.id == part.id for each in parts[:index]):
            raise MistakeError("a stadium has one `random` at most.", "extras", index)
        filled[normalise(part.slot)] += 1
        slot = _slot_of(base, part)
        is_unknown = part.slot and not slot
        if is_unknown and get_close_matches(normalise(part.slot), base.slots or {}, cutoff=SIMILAR):
            message = f"{part.id} has an {unknown('slot', part.slot, base.slots or {})}"
            raise MistakeError(message, "extras", index)
        if slot and filled[normalise(part.slot)] > slot.most:
            rivals = [each.title for each in parts[: index + 1] if each.slot == part.slot]
            message = f"a stadium has at most {slot.most} of the sort `{part.slot}`."
            message += f" This has {' and '.join(rivals)}."
            raise MistakeError(message, "extras", index)


def assemble(rule: Rule, find: Finder) -> Stadium:
    """Build a stadium from its base and its extras, if the base allows them."""
    base = find(rule.base or USUAL_BASE, ("base",))
    if not base.is_base:
        raise MistakeError(f"{base.id} is an extra, and no base.", "base")
    parts = [_part(find, each, ("extras", index)) for index, each in enumerate(rule.extras)]
    _check_limits(base, parts)
    stadium = Stadium.model_construct(
        rule.model_fields_set, **dict(rule), foundation=base, parts=tuple(parts)
    )
    gold, rating = listed_cost(stadium)
    pieces = component_rules(stadium)
    said = {
        key: getattr(rule, key)
        + tuple(f"{each.title}: {text}" for each in pieces for text in getattr(each, key))
        for key in ("rulings", "not_modelled", "outside_match")
    }
    return stadium.model_copy(update={"price": gold, "rating": rating, **said})


def _line(rule: Rule, reroll: int | None) -> Line:
    return Line(rule.id, rule.title, rule.level, *listed_cost(rule, reroll))


def _surcharges(base: Rule, parts: Sequence[Rule]) -> Iterator[Line]:
    filled = Counter[str]()
    for part in parts:
        filled[normalise(part.slot)] += 1
        slot = _slot_of(base, part)
        if slot and filled[normalise(part.slot)] > 1 and (slot.price or slot.rating):
            yield Line("combined", f"Combining one more {part.slot}", 1, slot.price, slot.rating)


def cost_of_combining(rules: Sequence[Rule], usual_base: Rule) -> list[Line]:
    """What one stadium pays to have all these rules, beyond their own prices. It may refuse."""
    bases = [each.foundation if isinstance(each, Stadium) else each for each in rules]
    base = next((each for each in bases if each.is_base), usual_base)
    built = [part for each in rules if isinstance(each, Stadium) for part in each.parts]
    parts = [*built, *(each for each in bases if not each.is_base and each not in built)]
    try:
        _check_limits(base, parts)
    except MistakeError as error:
        raise InputError(str(error)) from None
    return list(_surcharges(base, parts))[len(list(_surcharges(base, built))) :]


def bill(rule: Rule, reroll: int | None = None) -> list[Line]:
    """The lines of the rule's cost, for a buyer whose team re-roll costs `reroll`."""
    if not isinstance(rule, Stadium):
        return [_line(rule, reroll)]
    lines = [_line(each, reroll) for each in (rule.foundation, *rule.parts)]
    return [*lines, *_surcharges(rule.foundation, rule.parts)]


def _weighted(lines: Sequence[Line], weights: Sequence[float]) -> tuple[int | None, int | None]:
    """The total gold and rating. There is no total if any line lacks a price."""
    if any(line.gold is None for line in lines):
        return None, None
    pairs = list(zip(lines, weights, strict=True))
    gold = sum((line.gold or 0) * weight for line, weight in pairs)
    return round(gold), round(sum((line.rating or 0) * weight for line, weight in pairs))


def listed_cost(rule: Rule, reroll: int | None = None) -> tuple[int | None, int | None]:
    """The rule's listed gold and rating, for a buyer whose team re-roll costs `reroll`."""
    if isinstance(rule, Stadium):
        lines = bill(rule, reroll)
        return _weighted(lines, [1] * len(lines))
    if isinstance(rule, RandomField):
        total = sum(weight for _, weight in rule.random_rules)
        lines = [_line(option, reroll) for option, _ in rule.random_rules]
        gold, rating = _weighted(lines, [weight / total for _, weight in rule.random_rules])
        return None if gold is None else round(gold, -3), rating
    if rule.priced_as and reroll is not None:
        return reroll * rule.level, rule.priced_as * round(reroll * rule.level / GOLD_FOR_RATING)
    return rule.price, rule.rating


def assumed_by(rule: Rule) -> tuple[Rule, ...]:
    """What is in force even in the matches that the rule is compared with."""
    return tuple(
        Rule.model_construct(id=f"{each.id}, assumed", kind="stadium", effects=each.assumes)
        for each in component_rules(rule)
        if each.assumes
    )
