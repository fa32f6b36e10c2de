"""Checking the rules of a file, and adding them to a catalogue."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Annotated, cast

from pydantic import BaseModel, Field

from pitchlab.sim.board.game import FIRST_OWN_SKILL, MAX_OWN_SKILLS, SKILL_COUNT
from pitchlab.sim.rulebook.basics.documents import DATA, RULE_FORMAT, Document, KeyPath, read_yaml
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.lore_files import refuse_lore_file
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import FileModel, Name, Text, normalise
from pitchlab.sim.rulebook.checks.dormant import dormant_effects
from pitchlab.sim.rulebook.checks.facts import Company
from pitchlab.sim.rulebook.checks.possible import check_can_hold
from pitchlab.sim.rulebook.checks.references import check_references
from pitchlab.sim.rulebook.checks.settling import settled
from pitchlab.sim.rulebook.files import shelf
from pitchlab.sim.rulebook.files.formats import spelled_out, value_of
from pitchlab.sim.rulebook.game.rosters import FAVOURITE_SKILLS
from pitchlab.sim.rulebook.game.skills import OwnSkill, gain_in, is_built_in, knowing
from pitchlab.sim.rulebook.model.catalogue import Catalogue, Source, Written, merged_keys
from pitchlab.sim.rulebook.model.rules import price_lines
from pitchlab.sim.rulebook.model.rules.own_skills import Heading
from pitchlab.sim.rulebook.model.rules.price_lines import PriceLine
from pitchlab.sim.rulebook.model.rules.rule import ALTERNATIVE, PARTS, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import assemble

MAX_RULES_IN_FILE = 200
INSTEAD = "In place of the usual ruling: "
_IS_A_LEAGUE = (
    "this is a league file. Give it with --league, as in `pitchlab report --league FILE`."
)
_NOT_INHERITED = ("id", "name", "alternatives")


class _RuleFile(FileModel):
    format: int
    rules: Annotated[list[Written], Field(min_length=1, max_length=MAX_RULES_IN_FILE)]


class _Alternative(BaseModel):
    id: Name
    ruling: Text


def _alternative(
    document: Document, rule: Rule, written: Written, path: KeyPath, changes: Written
) -> Rule:
    """The rule under another ruling, which gives an id, its text and the keys that differ."""
    changes = merged_keys(changes, {})
    given = document.parse(_Alternative, changes, path)
    for key in sorted({"kind", "alternatives"} & set(changes)):
        raise document.error(f"an alternative takes no `{key}`.", (*path, key))
    del changes["ruling"]
    variant = merged_keys(written, changes | {"alternatives": []})
    with document.errors_at(path):
        parsed = settled(document.parse(Rule, variant, path))
    renamed = {"id": f"{rule.id}{ALTERNATIVE}{given.id}", "name": f"{rule.title} ({given.id})"}
    return parsed.model_copy(
        update=renamed | {"rulings": (f"{INSTEAD}{given.ruling}", *parsed.rulings)}
    )


def _entries(written: Written, key: str) -> list[Written]:
    given = value_of(written, key)
    return given if isinstance(given, list) else []


@dataclass
class RuleLoader:
    catalogue: Catalogue
    document: Document
    file_format: int | None = None  # None if the rules are spelled out already.
    checks: bool = True  # That each name is known, and that each effect can happen.
    named: list[Rule] = field(default_factory=list)  # The other rules that these refer to.

    def add_all(self, entries: list[Written]) -> list[Rule]:
        declared: set[str] = set()
        for index, written in enumerate(entries):
            if normalise(value_of(written, "kind") or self._kind_extended(written)) == "skill":
                self._declare_skill(written, ("rules", index), declared)
        with knowing(self.catalogue.skills.values()):
            return self._add_each(entries)

    def _kind_extended(self, written: Written) -> str:
        ids = {
            normalise(part) for id_ in self.catalogue.skills for part in (id_, id_.split("/")[-1])
        }
        return "skill" if normalise(value_of(written, "extends") or "") in ids else ""

    def _declare_skill(self, written: Written, path: KeyPath, declared: set[str]) -> None:
        """One that has the id or the name of an earlier file's takes its place."""
        given = self.document.parse(Heading, merged_keys(written, {}), path)
        skills, name, id_ = self.catalogue.skills, given.skill_name, normalise(given.id)
        if is_built_in(name) or normalise(name) in declared:
            message = f"there is a skill called {name} already. Give yours another `name`."
            raise self.document.error(message, path)
        if any(mark in name for mark in "(),;") or gain_in(name):
            raise self.document.error(f"{quoted(name)} is no name for a list of skills.", path)
        declared.add(normalise(name))
        same = [
            key
            for key, old in skills.items()
            if key == id_ or normalise(old.name) == normalise(name)
        ]
        free = sorted({*range(FIRST_OWN_SKILL, SKILL_COUNT)} - {*map(int, skills.values())})
        places = [int(skills.pop(key)) for key in same] + free
        if not places:
            raise self.document.error(f"at most {MAX_OWN_SKILLS} skills can be your own.", path)
        skills[id_] = OwnSkill.at(places[0], given.id, name, given.group, given.price)

    def _add_each(self, entries: list[Written]) -> list[Rule]:
        catalogue = self.catalogue
        taken = {normalise(rule.id) for rule in catalogue.own_rules}
        rules: list[Rule] = []
        for index, written in enumerate(entries):
            path = ("rules", index)
            if index in self.document.price_lines:
                rules.append(self._reprice(written, path, rules))
                continue
            rule = self._add(written, path)
            if normalise(rule.id) in taken:
                raise self.document.error(f"two rules have the id {quoted(rule.id)}.", path)
            taken.add(normalise(rule.id))
            rules.append(rule)
        versions: dict[KeyPath, Rule] = {}
        for index, rule in enumerate(rules):
            versions["rules", index] = rule
            for number, alternative in enumerate(catalogue.alternatives_of(rule)):
                versions["rules", index, "alternatives", number] = alternative
        catalogue.users_rules += versions.values()
        if self.checks:
            company = Company.of(catalogue.users_rules)
            for place, rule in versions.items():
                self._check(rule, company, place)
        return rules

    def _refer(self, document: Document, name: str, kind: str | None, path: KeyPath) -> Rule:
        self.named.append(self.catalogue.refer(document, name, kind, path))
        return self.named[-1]

    def _check(self, rule: Rule, company: Company, path: KeyPath) -> None:
        document = self.document
        check_references(document, self._refer, rule, path)
        with document.errors_at(path):
            check_can_hold(rule, company, partial(self.catalogue.find, kind="weather"))
        for below, reason in dormant_effects(rule, company):
            notify(str(document.error(f"this effect does nothing: {reason}.", (*path, *below))))

    def _reprice(self, written: Written, path: KeyPath, above: list[Rule]) -> Rule:
        """A line of a price list changes a rule's figures, whichever file the rule came from."""
        catalogue, document = self.catalogue, self.document
        line = document.parse(PriceLine, written, path)
        with document.errors_at(path):
            old = price_lines.rule_listed(catalogue.rules, line.rule, catalogue.shelved)
            price_lines.check_line(old, line)
        if any(rule is old for rule in above):
            raise document.error(f"{old.id} is listed twice. Keep one line.", (*path, "rule"))
        rule = price_lines.repriced(old, line)
        alternatives = [price_lines.repriced(each, line) for each in catalogue.alternatives_of(old)]
        figures = {key: written[key] for key in ("price", "rating", "edition") if written.get(key)}
        replaced = {*written, *(["priced-as"] if not rule.priced_as else [])}
        kept = {key: each for key, each in catalogue.as_written(old).items() if key not in replaced}
        catalogue.replace(
            old, rule, Source(kept | figures, alternatives, catalogue.upgrade_of(old))
        )
        return rule

    def _inherited(self, written: Written, path: KeyPath) -> Written:
        if not isinstance(name := value_of(written, "extends"), str):
            return {}
        parent = self._refer(self.document, name, None, (*path, "extends"))
        keys = self.catalogue.as_written(parent)
        return {key: value for key, value in keys.items() if key not in _NOT_INHERITED}

    def _with_free_id(self, rule: Rule, path: KeyPath) -> Rule:
        """If a rule of another kind has the same id, this one drops its prefix."""
        rival = self.catalogue.get(rule.id)
        if rival is None or rival.kind == rule.kind:
            return rule
        short_id = rule.id.rpartition("/")[2]
        if self.catalogue.get(short_id):
            raise self.document.error(f"a {rival.kind} rule has the id {quoted(rule.id)}.", path)
        notify(f"{rival.id} is a {rival.kind} rule, so your {rule.kind} is called {short_id}.")
        return rule.model_copy(update={"id": short_id})

    def _with_events_named(self, written: Written) -> Written:
        """An event that is a rule of its own joins each rule whose kick-off table names it."""
        tables = [e for e in _entries(written, "effects") if value_of(e, "table") == "kick-off"]
        rows = [value_of(table, "results") for table in tables]
        named = {normalise(n) for each in rows if isinstance(each, dict) for n in each.values()}
        named -= {normalise(value_of(event, "id")) for event in _entries(written, "events")}
        events = [r for r in self.catalogue.rules if r.kind == "event" and normalise(r.id) in named]
        if not events:
            return written
        borrowed = map(self.catalogue.as_written, self.catalogue.use(events))
        return merged_keys(written, {"events": [*_entries(written, "events"), *borrowed]})

    def _add(self, written: Written, path: KeyPath) -> Rule:
        document, file_format = self.document, self.file_format
        inherit = partial(merged_keys, self._inherited(written, path))
        written, advice = (
            spelled_out(written, file_format, inherit) if file_format else (inherit(written), [])
        )
        with document.errors_at(path):
            written = self._with_events_named(written)
            rule = settled(document.parse(Rule, written, path))
            if rule.is_whole_stadium:
                rule = assemble(
                    rule, lambda name, key: self._refer(document, name, "stadium", (*path, *key))
                )
        if rule.kind in PARTS:
            raise document.error(f"this kind stands under a rule's `{PARTS[rule.kind]}`.", path)
        if ALTERNATIVE in rule.id:
            raise document.error(f"an id cannot hold `{ALTERNATIVE}`.", path)
        rule = self._with_free_id(rule, path)
        written = merged_keys(written, {}) | {"id": rule.id}
        alternatives = [
            _alternative(document, rule, written, (*path, "alternatives", number), changes)
            for number, changes in enumerate(rule.alternatives)
        ]
        self.catalogue.add(rule, Source(written, alternatives, advice))
        return rule


def load_rules(
    catalogue: Catalogue, path: Path, read: Callable[[Path], Document], *, checks: bool = True
) -> list[Rule]:
    """Add a file's rules to the catalogue, unless it has them already."""
    if path.resolve() not in catalogue.files:
        document = read(path)
        if value_of(document.data, "teams"):
            raise document.error(_IS_A_LEAGUE, ["teams"])
        loader = RuleLoader(catalogue, document, document.check_format(RULE_FORMAT), checks)
        refuse_lore_file(document)
        rules = loader.add_all(document.parse(_RuleFile, document.data).rules)
        catalogue.files[path.resolve()] = rules
        catalogue.used_ids -= {rule.id for rule in rules}  # Naming one another is no use of them.
    return catalogue.files[path.resolve()]


def _reading_order(path: Path) -> tuple[int, Path]:
    first = ("weather", "decks", "card_decks", "traps", "open_spells", "racial_spells")
    return first.index(path.stem) if path.stem in first else len(first), path


@cache
def shelved_rule(id_: str, edition: str | None = None) -> tuple[Rule, Source] | None:
    if (written := shelf.as_shelved(id_, edition)) is None:
        return None
    (rule,) = RuleLoader(Catalogue(), Document(id_)).add_all([written])
    return rule, Source(written, [], [])


class _Shelf:
    def take(self, name: str) -> tuple[Rule, Source] | None:
        id_ = shelf.shelved_id(name)
        return shelved_rule(id_) if id_ else None

    def ids_like(self, name: str) -> list[str]:
        return shelf.shelved_ids(f"{normalise(name).partition('/')[0]}/")


def read_built_in(*, checks: bool) -> Catalogue:
    catalogue = Catalogue()
    # Other rules name weathers, decks, traps and spells, so those come first.
    for path in sorted((DATA / "rules").glob("*.yaml"), key=_reading_order):
        load_rules(catalogue, path, read_yaml, checks=checks)
    for skill in FAVOURITE_SKILLS:
        catalogue.add(*cast(tuple[Rule, Source], shelved_rule(shelf.skill_id(skill))))
    catalogue.users_rules, catalogue.shelf = [], _Shelf()
    return catalogue


@cache
def built_in() -> Catalogue:
    """This catalogue is shared, so never read a file into it: use `open_catalogue`.

    Every command waits for it, so its checks are left to a test.
    """
    return read_built_in(checks=False)
