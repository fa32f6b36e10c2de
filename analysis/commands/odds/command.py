"""What are the odds of a fall, a cast, a weather roll, home field or a lore spell?"""

import inspect
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.odds.lores import lore_odds
from pitchlab.analysis.commands.odds.question import Answer, Question
from pitchlab.analysis.commands.odds.scenes import injury_odds, spell_odds, weather_odds
from pitchlab.analysis.pricing.seasons.home_field import home_field_odds
from pitchlab.analysis.render.formatting import percent, plain
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.odds import tabulate
from pitchlab.analysis.studies.options import Names, checked_seed, edition_for, whole_number
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normalise

MAX_SAMPLES = 10_000_000_000


def _home_field_odds(asked: Question) -> Answer:
    setting = asked.open_setting()
    edition_for(asked.edition, [])  # It makes no difference, but an unknown one is refused.
    setting.catalogue.name_unused_files()
    exact = home_field_odds()
    return Answer(tabulate(exact, exact, {}, 0))


_KINDS: dict[str, Callable[..., Answer]] = {
    "injury": injury_odds,
    "spell": spell_odds,
    "weather": weather_odds,
    "lore": lore_odds,
    "home-field": _home_field_odds,
}


def _view(odds: pd.DataFrame) -> pd.DataFrame:
    view = pd.DataFrame(
        {
            "Outcome": odds["outcome"],
            "Probability": odds["probability"].map(percent),
            "Exact": odds["exact"].map(plain),
        }
    )
    if odds["low"].notna().any():
        spans = zip(odds["low"], odds["high"], strict=True)
        view["95% interval"] = ["" if pd.isna(a) else f"{a:.2%} to {b:.2%}" for a, b in spans]
    if "share_of_turns" in odds and odds["share_of_turns"].notna().any():
        shares = odds[["share_of_turns", "share_low", "share_high"]].to_numpy()
        view["Share of turns"] = [f"{a:.1%} ({low:.1%} to {high:.1%})" for a, low, high in shares]
    return view


@command
def odds(
    topic: str,
    *spell: str | Path,
    samples: int | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    seed: int = 0,
    **options: int | Names,
) -> Result:
    """Exact odds, with a row for each outcome. With `samples`, simulated ones beside them.

    odds("injury", av=8, armour=0, injury=0, with_="astrogranite")
    odds("spell", "fireball", zones=0, ag=3, av=8, caster_ag=3, caster_av=7)
    odds("weather", with_="climate-hot", matches=1200)
    odds("home-field")
    odds("lore", value=7, with_="aetherstave", against="dispeller")

    AG and AV are in the edition's notation, so in bb2020 that armour is `av=9` or `av="9+"`.
    Weather also has `share_of_turns`, from so many `matches`. Unless that is set, they are played
    only if the engine is compiled already.
    """
    kind = normalise(topic)
    if kind not in _KINDS:
        raise InputError(unknown("kind of odds", topic, _KINDS))
    try:
        inspect.signature(_KINDS[kind]).bind(None, *spell, **options)
    except TypeError as error:
        raise InputError(f"odds {kind}: {error}.") from None
    if league is not None and kind in ("home-field", "lore"):
        raise InputError(f"odds {kind} is the same in every league, and takes none.")
    if samples is not None and kind == "home-field":
        raise InputError("odds home-field is exact, and takes no samples.")
    if samples is not None:
        samples = whole_number("samples", samples, 1, MAX_SAMPLES)
    seed = 0 if kind == "home-field" else checked_seed(seed)
    table, notes = _KINDS[kind](Question(samples, rules, league, edition, seed), *spell, **options)
    if seed and table.filter(["low", "share_low"]).isna().all(axis=None):
        notify("--seed plays no part here, since these odds are exact. It goes with --samples.")
    if notes is not None:
        table.attrs["notes"] = notes
    return Result(table, _view, notes or ())
