"""The rules that can be named: the built-in ones, and those of the user's files."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from pitchlab.sim.rulebook.basics.documents import (
    DATA,
    RULE_FORMAT,
    Document,
    KeyPath,
    looks_like_file,
    read_document,
)
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.lore_files import lore_ids, refuse_lore_file, refuse_lore_id
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import Name, Shape, Text, normal
from pitchlab.sim.rulebook.checks.dormant import dormant_effects
from pitchlab.sim.rulebook.checks.facts import Company
from pitchlab.sim.rulebook.checks.possible import check_can_hold
from pitchlab.sim.rulebook.checks.references import check_references, references_of
from pitchlab.sim.rulebook.checks.settling import settled
from pitchlab.sim.rulebook.files.formats import Written, spelled_out, value_of
from pitchlab.sim.rulebook.model.rules.price_lines import (
    PriceLine,
    check_line,
    relisted,
    rule_listed,
)
from pitchlab.sim.rulebook.model.rules.rule import ALTERNATIVE, PARTS, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import assemble, pieces_of

MAX_RULES_IN_FILE = 200
MAX_NAMED = 3  # Of the rules of a file, in a notice.
INSTEAD = "In place of the usual ruling: "
_NEEDS_FILE = " A rule of your own needs its file, with --rules."
_NEEDS_ORDER = " A rule of your own must stand above this one, or in an earlier --rules file."
_IS_A_LEAGUE = (
    "this is a league file. Give it with --league, as in `pitchlab report --league FILE`."
)
_IDLE = "--rules only lets its rules be named, as with --with."
_NOT_INHERITED = ("id", "name", "alternatives")


class _RuleFile(Shape):
    format: int
    rules: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MAX_RULES_IN_FILE)]


def _key(key: str) -> str:
    """One character is a mark of a map, and its case matters."""
    return key if len(key) == 1 else normal(key)


def _merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    """The child's values over the parent's. Mappings merge, and lists are replaced whole."""
    merged = {_key(key): value for key, value in parent.items()}
    for key, value in child.items():
        inherited = merged.pop(_key(key), None)
        both_mappings = isinstance(value, dict) and isinstance(inherited, dict)
        merged[key] = _merged(inherited, value) if both_mappings else value
    return merged


class _Alternative(BaseModel):
    id: Name
    ruling: Text


def _alternative(
    document: Document, rule: Rule, written: dict[str, Any], path: KeyPath, changes: dict[str, Any]
) -> Rule:
    """It has an id and a ruling, and then the keys in which it differs."""
    changes = _merged(changes, {})
    given = document.parse(_Alternative, changes, path)
    for key in sorted({"kind", "alternatives"} & set(changes)):
        raise document.error(f"an alternative takes no `{key}`.", (*path, key))
    del changes["ruling"]
    variant = _merged(written, changes | {"alternatives": []})
    with document.blaming(path):
        parsed = settled(document.parse(Rule, variant, path))
    renamed = {"id": f"{rule.id}{ALTERNATIVE}{given.id}", "name": f"{rule.title} ({given.id})"}
    return parsed.model_copy(
        update=renamed | {"rulings": (f"{INSTEAD}{given.ruling}", *parsed.rulings)}
    )


def only_playable(rules: list[Rule]) -> list[Rule]:
    """A deck comes into a match only with a rule that draws from it."""
    playable = [rule for rule in rules if rule.kind != "deck"]
    if rules and not playable:
        name = rules[0].id
        raise InputError(f"{name} is a deck. It is played by a rule that has `draw: {name}`.")
    return playable


class Catalogue:
    """A user's rule replaces the built-in one of its kind whose id it has, prefix or not."""

    def __init__(self, base: "Catalogue | None" = None) -> None:
        self._rules: dict[str, Rule] = dict(base._rules) if base else {}
        self._written: dict[str, dict[str, Any]] = dict(base._written) if base else {}
        self._alternatives: dict[str, list[Rule]] = dict(base._alternatives) if base else {}
        self._advice: dict[str, list[str]] = dict(base._advice) if base else {}
        self._replaceable = list(self._rules)
        self._files: dict[Path, list[Rule]] = {}
        self._brought: list[Rule] = list(base._brought) if base else []  # By the user.
        self._used: set[str] = base._used if base else set()  # The ids of those asked for.

    @property
    def rules(self) -> list[Rule]:
        return list(self._rules.values())

    @property
    def own_rules(self) -> list[Rule]:
        """Those read from files into this catalogue, and not into its base."""
        return list({rule.id: rule for rules in self._files.values() for rule in rules}.values())

    @property
    def own_playable(self) -> list[Rule]:
        return self.use(only_playable(self.own_rules))

    def use(self, rules: list[Rule]) -> list[Rule]:
        """Note that these play a part in the answer."""
        self._used.update(rule.original_id for rule in rules)
        return rules

    def name_unused_files(self) -> None:
        for path, rules in self._files.items():
            if self._used.isdisjoint(rule.id for rule in rules):
                names = ", ".join(quoted(rule.id) for rule in rules[:MAX_NAMED])
                more = " and more" if len(rules) > MAX_NAMED else ""
                notify(f"nothing in {quoted(path.name)} plays a part here ({names}{more}). {_IDLE}")

    def find(self, name: str, kind: str | None = None) -> Rule:
        """By id, which may drop its prefix when that, or the kind wanted, leaves no doubt."""
        return self.use([self._look_up(name, kind)])[0]

    def _look_up(self, name: str, kind: str | None) -> Rule:
        key = normal(name)
        if key in self._rules and kind in (None, self._rules[key].kind):
            return self._rules[key]
        if ALTERNATIVE in key:
            return self._find_alternative(*name.split(ALTERNATIVE, 1))
        found = [rule for id_, rule in self._rules.items() if f"/{id_}".endswith(f"/{key}")]
        found = found or [rule for rule in self.rules if normal(rule.title) == key]
        found = [rule for rule in found if rule.kind == kind] or found
        found = [rule for rule in found if normal(rule.id) == key] or found
        if len(found) > 1:
            raise InputError(f"{quoted(name)} could be {' or '.join(rule.id for rule in found)}.")
        if not found:
            refuse_lore_id(name)
            rules = [rule for rule in self.rules if kind in (None, rule.kind)]
            ids = [rule.id if "/" in key else rule.id.rpartition("/")[2] for rule in rules]
            advice = "" if self._files else _NEEDS_FILE
            raise InputError(unknown("rule", name, ids + ([] if kind else lore_ids())) + advice)
        return found[0]

    def alternatives_of(self, rule: Rule) -> list[Rule]:
        """The rule under each of its alternative rulings."""
        return self._alternatives.get(rule.id, [])

    def upgrade_of(self, rule: Rule) -> list[str]:
        """What it would have to say differently, if its file had the newest format."""
        return self._advice.get(rule.original_id, [])

    def as_written(self, rule: Rule) -> dict[str, Any]:
        """Its keys, with those that it inherits. An alternative ruling is written out whole."""
        written = _merged(self._written[normal(rule.original_id)], {})
        if rule.id == rule.original_id:
            return written
        number = [each.id for each in self._alternatives[rule.original_id]].index(rule.id)
        changes = _merged(written.pop("alternatives")[number], {})
        del changes["id"], changes["ruling"]
        return _merged(written, changes | {"name": rule.title, "rulings": list(rule.rulings)})

    def _find_alternative(self, name: str, ruling: str) -> Rule:
        rule = self.find(name)
        known = {
            normal(each.id.partition(ALTERNATIVE)[2]): each for each in self.alternatives_of(rule)
        }
        if not known:
            raise InputError(f"{rule.id} has no alternative rulings.")
        if normal(ruling) not in known:
            raise InputError(unknown(f"alternative ruling of {rule.id}", ruling, known))
        return known[normal(ruling)]

    def referred_to(self, rules: Iterable[Rule]) -> dict[str, Rule]:
        """The decks, weathers and terrain that these rules name, and those that they do."""
        found: dict[str, Rule] = {}
        unread = list(rules)
        for rule in unread:
            for name, kind in references_of(rule):
                if name not in found:
                    found[name] = self.find(name, kind)
                    unread.append(found[name])
        return found

    def select(self, names: Iterable[str | Path], kind: str | None = None) -> list[Rule]:
        """The rules that these ids and files name, each once."""
        names = list(names)
        files = {name: self.read(Path(name)) for name in names if self.is_file(name)}
        rules = [rule for name in names for rule in files.get(name) or [self.find(str(name), kind)]]
        return self.use(list({rule.id: rule for rule in rules}.values()))

    def select_playable(self, names: Iterable[str | Path]) -> list[Rule]:
        names = list(names)
        playable = only_playable(self.select(names))
        drawn = self.referred_to(piece for rule in playable for piece in pieces_of(rule)).values()
        for rule in self.select(name for name in names if not self.is_file(name)):
            if rule not in (*playable, *drawn):
                notify(f"no rule here draws from {quoted(rule.id)}, so that deck plays no part.")
        return playable

    def is_file(self, name: str | Path) -> bool:
        return looks_like_file(name) and (isinstance(name, Path) or normal(name) not in self._rules)

    def read(self, path: Path) -> list[Rule]:
        """Add a file's rules."""
        if path.resolve() not in self._files:
            self._files[path.resolve()] = rules = self._take_in(read_document(path))
            self._used -= {rule.id for rule in rules}  # They may name one another.
        return self._files[path.resolve()]

    def _take_in(self, document: Document) -> list[Rule]:
        if value_of(document.data, "teams"):
            raise document.error(_IS_A_LEAGUE, ["teams"])
        file_format = document.check_format(RULE_FORMAT)
        refuse_lore_file(document)
        return self._add_all(document, document.parse(_RuleFile, document.data).rules, file_format)

    def _add_all(
        self, document: Document, entries: list[Written], file_format: int | None
    ) -> list[Rule]:
        """They have no format if they are spelled out already."""
        taken = {normal(rule.id) for rule in self.own_rules}
        rules: list[Rule] = []
        for index, written in enumerate(entries):
            if index in document.price_lines:
                rules.append(self._relist(document, written, ("rules", index), rules))
                continue
            rule = self._add(document, written, ("rules", index), file_format)
            if normal(rule.id) in taken:
                raise document.error(f"two rules have the id {quoted(rule.id)}.", ("rules", index))
            taken.add(normal(rule.id))
            rules.append(rule)
        self._brought += [each for rule in rules for each in (rule, *self.alternatives_of(rule))]
        company = Company.of(self._brought)
        for index, rule in enumerate(rules):
            self._check(document, rule, company, ("rules", index))
            for number, variant in enumerate(self.alternatives_of(rule)):
                place = ("rules", index, "alternatives", number)
                self._check(document, variant, company, place)
        return rules

    def _check(self, document: Document, rule: Rule, company: Company, path: KeyPath) -> None:
        check_references(document, self.refer, rule, path)
        with document.blaming(path):
            check_can_hold(rule, company, partial(self.find, kind="weather"))
        for below, reason in dormant_effects(rule, company):
            notify(str(document.error(f"this effect does nothing: {reason}.", (*path, *below))))

    def _relist(
        self, document: Document, written: dict[str, Any], path: KeyPath, above: list[Rule]
    ) -> Rule:
        """A line of a price list changes a rule's figures, whichever file the rule came from."""
        line = document.parse(PriceLine, written, path)
        with document.blaming(path):
            old = rule_listed(self.rules, line.rule)
            check_line(old, line)
        if any(rule is old for rule in above):
            raise document.error(f"{old.id} is listed twice. Keep one line.", (*path, "rule"))
        rule = relisted(old, line)
        self._rules = {key: rule if each is old else each for key, each in self._rules.items()}
        self._alternatives[rule.id] = [relisted(each, line) for each in self.alternatives_of(old)]
        figures = {key: written[key] for key in ("price", "rating", "edition") if written.get(key)}
        replaced = {*written, *(["priced-as"] if not rule.priced_as else [])}
        kept = {key: each for key, each in self.as_written(old).items() if key not in replaced}
        self._written[normal(rule.id)] = kept | figures
        return rule

    def _inherited(self, document: Document, written: Written, path: KeyPath) -> Written:
        if not isinstance(name := value_of(written, "extends"), str):
            return {}
        parent = self.refer(document, name, None, (*path, "extends"))
        keys = _merged(self._written[normal(parent.id)], {})
        return {key: value for key, value in keys.items() if key not in _NOT_INHERITED}

    def _place_of(self, document: Document, rule: Rule, path: KeyPath) -> tuple[str, Rule]:
        """Its key, which is that of any rule that it replaces. It gives up another kind's id."""
        key = normal(rule.id)
        rival = self._rules.get(key)
        if rival and rival.kind != rule.kind:
            own = rule.id.rpartition("/")[2]
            if normal(own) in self._rules:
                raise document.error(f"a {rival.kind} rule has the id {quoted(rule.id)}.", path)
            notify(f"{rival.id} is a {rival.kind} rule, so your {rule.kind} is called {own}.")
            return self._place_of(document, rule.model_copy(update={"id": own}), path)
        alike = (id_ for id_ in self._replaceable if self._rules[id_].kind == rule.kind)
        return next((id_ for id_ in alike if id_.endswith(f"/{key}")), key), rule

    def _add(
        self, document: Document, written: Written, path: KeyPath, file_format: int | None
    ) -> Rule:
        inherit = partial(_merged, self._inherited(document, written, path))
        written, advice = (
            spelled_out(written, file_format, inherit) if file_format else (inherit(written), [])
        )
        with document.blaming(path):
            rule = settled(document.parse(Rule, written, path))
        rule = rule.model_copy(update={"not_modelled": (*rule.not_modelled, *rule.blank_shares)})
        if rule.is_whole_stadium:
            with document.blaming(path):
                rule = assemble(
                    rule, lambda name, below: self.refer(document, name, "stadium", (*path, *below))
                )
        if rule.kind in PARTS:
            raise document.error(f"this kind stands under a rule's `{PARTS[rule.kind]}`.", path)
        if ALTERNATIVE in rule.id:
            raise document.error(f"an id cannot hold `{ALTERNATIVE}`.", path)
        key, rule = self._place_of(document, rule, path)
        written = _merged(written, {}) | {"id": rule.id}
        self._alternatives[rule.id] = [
            _alternative(document, rule, written, (*path, "alternatives", number), changes)
            for number, changes in enumerate(rule.alternatives)
        ]
        self._rules[key], self._written[normal(rule.id)] = rule, written
        self._advice[rule.id] = advice
        return rule

    def refer(self, document: Document, name: str, kind: str | None, path: KeyPath) -> Rule:
        try:
            rule = self.find(name, kind)
        except InputError as error:
            raise document.error(str(error).replace(_NEEDS_FILE, _NEEDS_ORDER), path) from None
        if kind not in (None, rule.kind):
            raise document.error(f"{rule.id} is not a {kind} rule.", path)
        return rule


def _reading_order(path: Path) -> tuple[int, Path]:
    first = ("weather", "decks", "card_decks", "traps", "open_spells", "racial_spells")
    return first.index(path.stem) if path.stem in first else len(first), path


@cache
def built_in() -> Catalogue:
    """Shared, so never read a file into it: use `open_catalogue`."""
    catalogue = Catalogue()
    # Other rules name weathers, decks, traps and spells, so those come first.
    for path in sorted((DATA / "rules").glob("*.yaml"), key=_reading_order):
        catalogue.read(path)
    catalogue._brought = []
    return catalogue


def open_catalogue(files: Iterable[str | Path] = ()) -> Catalogue:
    catalogue = Catalogue(built_in())
    catalogue._used = set()
    for file in files:
        catalogue.read(Path(file))
    return catalogue
