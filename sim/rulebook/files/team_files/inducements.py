"""The `inducements` of a team file, by the names that people and their tools give them."""

import re
from collections.abc import Mapping

from pitchlab.sim.rulebook.basics.documents import Document, KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted, unknown
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files import shelf
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.hires import Star
from pitchlab.sim.rulebook.model.rules.rule import Rule

MAX_OF_ONE = 8
_COUNTED = re.compile(r"(?:(\d{1,3}) ?x? +)?(.+?)(?: +x ?(\d{1,3}))?", re.IGNORECASE)
_STAR_PLAYER = re.compile(r"star ?players?:? +", re.IGNORECASE)


def _key(name: str) -> str:
    """`Temp Agency Cheerleader` and `TempAgencyCheerleaders` are the same."""
    return re.sub(r"(?<=ch)es$|s$", "", words(name).replace("-", ""))


def _names_of(rule: Rule) -> list[str]:
    return [rule.id, rule.id.rpartition("/")[2], rule.title, *shelf.other_names().get(rule.id, ())]


def inducement_named(catalogue: Catalogue, name: str, edition: str) -> Rule:
    star = _STAR_PLAYER.match(name)
    name = name[star.end() :] if star else name
    rules = [rule for rule in catalogue.rules if rule.kind == "inducement"]
    rules = [rule for rule in rules if rule.hire] if star else rules
    found = [rule for rule in rules if _key(name) in map(_key, _names_of(rule))]
    ids = [name] if "/" in name else shelf.stars_meant(name)
    if found and not found[0].hire and shelf.is_star(name):
        namesakes = [id_ for id_ in ids if id_ in shelf.written_stars(edition)]
        found += filter(None, map(catalogue.shelved, namesakes))
    found = found or list(filter(None, map(catalogue.shelved, ids)))
    if len(found) > 1:
        raise MistakeError(f"{quoted(name)} could be {' or '.join(rule.id for rule in found)}.")
    if not found:
        known = [rule.id.rpartition("/")[2] for rule in rules] + shelf.shelved_ids(shelf.STAR)
        advice = "One of your own needs its file, with --rules."
        raise MistakeError(f"{unknown('inducement or star', name, known)} {advice}")
    return catalogue.use(found)[0]


def stars_in(rule: Rule) -> int:
    return sum(hire.number for hire in rule.hire if isinstance(hire, Star))


def inducements_of(
    document: Document, entries: Mapping[KeyPath, str], catalogue: Catalogue, edition: str
) -> tuple[Rule, ...]:
    """An entry is like `bribe`, `2 bribes` or `bribe x2`. A star who is named twice comes once."""
    rules: list[Rule] = []
    for path, entry in entries.items():
        with document.errors_at(path):
            parts = _COUNTED.fullmatch(" ".join(entry.split()))
            assert parts is not None
            rule = as_played_in(edition, inducement_named(catalogue, parts[2], edition))
            count = int(parts[1] or parts[3] or 1)
            if stars_in(rule) and count > 1:
                raise MistakeError(f"there is only one {rule.title}.")
            rules += [] if stars_in(rule) and rule in rules else [rule] * count
            if rules.count(rule) > MAX_OF_ONE:
                raise MistakeError(f"a team may have at most {MAX_OF_ONE} of {rule.title}.")
    return tuple(rules)
