"""The results that the topics share: the rules' prices, and what the ownerless rules do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, starmap
from typing import TypeVar

import pandas as pd

from pitchlab.analysis.commands.charts.prices import team_title
from pitchlab.analysis.pricing.gold.rate import GoldRate, gold_rate
from pitchlab.analysis.pricing.pairs import Comparison, all_with_forks
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.render.wording import edition_name
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.catalogue import in_edition, rule_table
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Extra, Plan
from pitchlab.analysis.studies.price_rows import GOLDS
from pitchlab.analysis.topics.shared import inducements
from pitchlab.analysis.topics.shared.ownerless import study
from pitchlab.analysis.topics.shared.ownerless.rules import PAGES, OwnerlessRule
from pitchlab.analysis.topics.shared.ownerless.study import OwnerlessEffects, Played
from pitchlab.analysis.topics.shared.rule_prices import priced_rows, worded_frame
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.side_prices import SidePricer
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.teams.casters import races_of

Found = TypeVar("Found")
_ID = re.compile(r"[\w/-]+")


def likely_rule_matches(scope: Scope, plan: Plan) -> int:
    """For `Report.play_rules`, beyond the prices themselves."""
    ownerless = study.likely_ownerless_matches(scope.ownerless_in(plan), plan)
    return ownerless + inducements.likely_inducement_matches(scope.requests, plan)


def _with_names(rule: Rule, lines: Sequence[str], names: Mapping[str, str]) -> list[str]:
    known = {**names, **{race: team_title(race) for race in races_of(rule)}}
    return [_ID.sub(lambda word: known.get(word[0], word[0]), line) for line in lines]


class Report:
    """It is filled by `measure_gold`, then by `play_rules`, and then by each topic's study."""

    def __init__(self, scope: Scope, plan: Plan) -> None:
        self.scope, self.plan = scope, plan
        self.pricers: dict[str, SidePricer] = {}  # For each edition in which a rule is priced.
        self.played: list[Played] = []  # The rules that have no owner.
        self.prices = pd.DataFrame()  # With each rule's `name`, and each `buyer` in words.
        self.inducements = pd.DataFrame()
        self.results: dict[str, object] = {}  # By topic.
        self.matches = 0

    def first_fixtures(self) -> Iterator[Fixture]:
        """Those that `play_rules` starts with, for each rule."""
        groups = [list(request.comparisons.values()) for request in self.scope.requests]
        for comparisons in chain(groups, map(self._meetings, self.scope.ownerless_in(self.plan))):
            for each in all_with_forks(comparisons) or comparisons:
                yield from (*each.bought, *each.plain)

    def _meetings(self, ownerless: OwnerlessRule) -> list[Comparison]:
        pairings = ownerless.round_robin(self.plan.every_race).pairings
        return [Comparison(*zip(*starmap(ownerless.versions, pairings), strict=True))]

    def measure_gold(self, runner: Runner) -> None:
        scope = self.scope
        for edition in dict.fromkeys(each.edition for each in scope.requests):
            teams = scope.teams[edition]
            pricer = Pricer(runner, teams, gold_rate(runner, teams), self.plan.effort)
            self.pricers[edition] = SidePricer(pricer, scope.setting.catalogue, scope.seed)

    def play_rules(self, runner: Runner) -> None:
        plan, seed, requests = self.plan, self.scope.seed, self.scope.requests
        ownerless = self.scope.ownerless_in(plan)
        size = study.likely_ownerless_matches(ownerless, plan)
        with runner.meter.stage("Playing the rules that have no owner", size):
            self.played = [study.play_ownerless(runner, each, plan, seed) for each in ownerless]
        studied = self.scope.requests_of("caster")[:1] if Extra.FEES in plan.extras else []
        rows: list[Row] = []
        for request in requests:
            pricer, has_fees = self.pricers[request.edition].pricer, request in studied
            rows += priced_rows(pricer, request, seed, each_in_full=has_fees)
        rows += [row for each in self.played for row in study.price_rows(each)]
        self.prices = worded_frame(rows)
        self.inducements = inducements.study_inducements(self.pricers, requests, plan, self.priced)

    def result(self, kind: type[Found]) -> Found | None:
        """Another topic's result, if that topic is in the report."""
        return next((each for each in self.results.values() if isinstance(each, kind)), None)

    @cached_property
    def rules(self) -> pd.DataFrame:
        """In their English, another rule or a race goes by its name."""
        catalogue = self.scope.setting.catalogue
        played = [in_edition(edition, rule) for rule, edition in self.scope.played_rules]
        names = {rule.id: rule.title for rule in catalogue.rules if "/" in rule.id}
        table = rule_table(played, (), catalogue)
        texts = zip(played, table["english"], strict=True)
        return table.assign(english=pd.Series([_with_names(r, e, names) for r, e in texts]))

    def prices_of(self, rule: Rule) -> pd.DataFrame:
        return self.prices[self.prices["rule"] == rule.id]

    def keenest_buyer(self, rule: Rule) -> str:
        """The best buyer, if one was sought, or else the team whose row gains most."""
        rows = self.prices_of(rule).query("team != 'all'")
        best = rows[rows["basis"] == "best-buyer"]
        return str((best if len(best) else rows.nlargest(1, "score_change"))["team"].iloc[0])

    @property
    def headlines(self) -> pd.DataFrame:
        """The first row of each rule's prices. Every page takes its price from here."""
        return self.prices.drop_duplicates("rule")

    @property
    def priced(self) -> pd.DataFrame:
        """The headlines of the rules that have an owner to pay for them."""
        rows = self.headlines
        return rows[~rows["kind"].isin(OWNERLESS)].astype(dict.fromkeys(GOLDS, "int64"))

    @property
    def yardsticks(self) -> pd.DataFrame:
        """The best-known inducements. If they are of several editions, their names say which."""
        is_yardstick = self.inducements["rule"].isin(inducements.YARDSTICKS)
        rows = self.inducements[is_yardstick].reset_index(drop=True)
        if rows["edition"].nunique() > 1:
            return rows.assign(name=rows["name"] + " (" + rows["edition"].map(edition_name) + ")")
        return rows

    @property
    def rates(self) -> dict[str, GoldRate]:
        return {edition: each.pricer.rate for edition, each in self.pricers.items()}

    @cached_property
    def ownerless(self) -> dict[str, OwnerlessEffects]:
        """By the page that shows them. A pitch that has a weather table is on two."""
        pages = {p: [e for e in self.played if p in e.ownerless.pages] for p in PAGES.values()}
        return {page: study.tabulate(played) for page, played in pages.items() if played}
