"""A rule's one price, as `price` would put it first, for studies that set versions side by side."""

from collections.abc import Sequence

import pandas as pd

from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.price_rows import BEYOND_PARTS, Finding, price_frame, price_row
from pitchlab.analysis.studies.prices import rows_of, with_best_patience
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.analysis.studies.setting import Setting


def tuned(pricer: Pricer, request: PriceRequest, seed: int) -> PriceRequest:
    """With the threshold for casting that suits it."""
    tries = request.tries_thresholds(pricer.effort)
    return with_best_patience(pricer, request, seed) if tries else request


def basis_of(teams: Sequence[str]) -> str:
    return "pooled" if len(teams) > 1 else "team"


def headline(pricer: Pricer, request: PriceRequest, seed: int, label: str) -> Row:
    """The meter must expect its `most_matches`."""
    if request.by_best_buyer:
        return rows_of(pricer, request, seed)[0]
    with pricer.runner.meter.stage(label, request.most_matches(pricer.effort)):
        request = tuned(pricer, request, seed)
        teams, dice = request.pooled_teams, stream(seed, "price")
        price = pricer.price(request.question(*teams), dice)
        return price_row(pricer.runner, request, Finding(teams, basis_of(teams), price, dice))


def headline_frame(rows: Sequence[Row], setting: Setting) -> pd.DataFrame:
    table = price_frame(rows).drop(columns=list(BEYOND_PARTS), errors="ignore")
    if setting.league:
        table.attrs["home_share"] = setting.league.home_share
    return table
