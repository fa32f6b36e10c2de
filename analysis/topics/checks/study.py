"""Can the prices themselves be trusted? Two checks, on rules that are kept for the purpose."""

from dataclasses import dataclass

import pandas as pd

from pitchlab.analysis.pricing.effort import Effort
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.studies.plans import Extra, Plan
from pitchlab.analysis.topics.checks import additivity
from pitchlab.analysis.topics.checks.coverage import study_coverage
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.topic import Study
from pitchlab.sim.rulebook.basics.documents import DATA
from pitchlab.sim.rulebook.files.rules import read_rules
from pitchlab.sim.rulebook.fixtures.league_fixtures import catalogue_of
from pitchlab.sim.rulebook.model.catalogue import Catalogue

TRIAL_RULES = DATA / "trial_rules.yaml"
ADDED_UP = 6  # The first so many of them.
LONG_RUN_SHARE = 4  # Times the pairs that a price usually has.
LONG_RUNS = 3  # Two rules, and the baseline that they share.


@dataclass(frozen=True)
class PriceChecks:
    coverage: pd.DataFrame
    additivity: additivity.Additivity


def _sizes(effort: Effort) -> tuple[int, int]:
    """Pairs in the long run, and for each basket."""
    return LONG_RUN_SHARE * effort.usual_pairs, effort.usual_pairs


def likely_matches(effort: Effort) -> int:
    long_run, basket = _sizes(effort)
    return LONG_RUNS * long_run + additivity.likely_matches(ADDED_UP, basket)


def check_prices(pricer: Pricer, seed: int) -> PriceChecks:
    """The meter must expect `likely_matches`."""
    catalogue, field = Catalogue(catalogue_of(pricer.races[0])), pricer.races
    rules, (long_run, basket) = read_rules(catalogue, TRIAL_RULES), _sizes(pricer.effort)
    usual, rare = (compare(catalogue, rule, field[0], field) for rule in (rules[0], rules[-1]))
    with pricer.runner.meter.stage("Checking the prices", likely_matches(pricer.effort)):
        return PriceChecks(
            study_coverage(pricer, usual, rare, long_run, seed),
            additivity.study_additivity(pricer, catalogue, rules[:ADDED_UP], basket, seed),
        )


def plan_study(scope: Scope) -> Study[PriceChecks] | None:
    """In the first edition that has a price, if the plan has room."""

    def run(_: Runner, report: Report) -> PriceChecks | None:
        pricer = report.pricers[scope.requests[0].edition].pricer
        return check_prices(pricer, scope.seed) if Extra.CHECKS in report.plan.extras else None

    def size(plan: Plan) -> int:
        return likely_matches(plan.effort) if Extra.CHECKS in plan.extras else 0

    return Study(run, size) if scope.requests else None
