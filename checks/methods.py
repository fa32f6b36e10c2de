"""Cases on which forks are set against whole matches: a rule, its buyer and the edition."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.studies.setting import Setting

ELSEWHERE = sorted((Path(__file__).parent.parent / "examples" / "elsewhere").glob("*.yaml"))


class Case(NamedTuple):
    rule: str
    buyer: str
    edition: str

    def comparison(self, setting: Setting) -> Comparison:
        request = setting.request(setting.catalogue.find(self.rule), self.edition, self.buyer)
        return request.comparisons[self.buyer]


def cases_of(rules_by_buyer: Mapping[tuple[str, str], Sequence[str]]) -> Iterator[Case]:
    for (buyer, edition), rules in rules_by_buyer.items():
        yield from (Case(rule, buyer, edition) for rule in rules)
