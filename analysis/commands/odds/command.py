"""What are the odds of some dice, a test, a block, a foul, a fall, a cast or a weather roll?"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.odds.flags import Flag, pieces_of
from pitchlab.analysis.commands.odds.grids import answer
from pitchlab.analysis.commands.odds.kinds.contact import set_block, set_foul
from pitchlab.analysis.commands.odds.kinds.dice import dice_odds, roll_off_odds
from pitchlab.analysis.commands.odds.kinds.injuries import set_cast, set_fall
from pitchlab.analysis.commands.odds.kinds.lores import lore_odds
from pitchlab.analysis.commands.odds.kinds.tests import TESTS, set_test
from pitchlab.analysis.commands.odds.kinds.weather import weather_odds
from pitchlab.analysis.commands.odds.question import Answer, Question, SetPiece
from pitchlab.analysis.commands.odds.views import WITHOUT, is_wide, odds_view
from pitchlab.analysis.render.captions import EXACT, set_caption, source_line
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.options import Names, checked_seed, listed, whole_number
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normalise

Found = TypeVar("Found")

MAX_SAMPLES = 10_000_000_000
_KINDS: dict[str, Callable[..., Answer | SetPiece]] = {
    "dice": dice_odds,
    **{test: partial(set_test, test) for test in TESTS},
    "block": set_block,
    "foul": set_foul,
    "injury": set_fall,
    "spell": set_cast,
    "weather": weather_odds,
    "lore": lore_odds,
    "home-field": roll_off_odds,
}
_ONLY_DICE = ("dice", "home-field")


def ask(
    what: str,
    kinds: Mapping[str, Callable[..., Found]],
    topic: str,
    asked: Question,
    *names: str | Path,
    **options: object,
) -> Found:
    """Call one of the kinds of a command, `what`, once its arguments are seen to fit."""
    kind = normalise(topic).replace("pickup", "pick-up")
    if kind not in kinds:
        raise InputError(unknown(f"kind of {what}", topic, kinds))
    try:
        inspect.signature(kinds[kind]).bind(None, *names, **options)
    except TypeError as error:
        raise InputError(f"{what} {kind}: {error}.") from None
    return kinds[kind](asked, *names, **options)


def describe_flags(table: pd.DataFrame, flags: Iterable[Flag]) -> None:
    """For each flag that varies: the label of each value, and under "" its heading."""
    table.attrs["flags"] = {
        flag.name: {"": flag.heading} | {str(value): flag.label(value) for value in flag.values}
        for flag in flags
        if flag.heading
    }


def _only(table: pd.DataFrame, outcomes: Names) -> pd.DataFrame:
    known = table["outcome"].map(normalise)
    wanted = [normalise(each) for each in pieces_of(list(map(str, listed(outcomes))))]
    if strays := [each for each in wanted if each not in set(known)]:
        raise InputError(unknown("outcome", strays[0], known.unique()))
    return table[known.isin(wanted)].reset_index(drop=True) if wanted else table


def _name_spared(table: pd.DataFrame) -> None:
    cells = table["outcome"].value_counts().max()
    if (spared := round(1 - table["probability"].sum() / cells, 4)) > 0:
        notify(f"{spared:.1%} of the time, these rules save him from any armour or injury roll.")


def _result(found: Answer, table: pd.DataFrame, seed: int) -> Result:
    is_sampled = table["low"].notna().any()
    is_played = "share_low" in table and table["share_low"].notna().any()
    if seed and not (is_sampled or is_played):
        notify("--seed plays no part here, since these odds are exact. It goes with --samples.")
    source = source_line(
        found.edition,
        setting=found.setting,
        basis=("simulated odds" if is_sampled else EXACT)
        + ", and simulated turns" * bool(is_played),
        seed=seed if is_sampled or is_played else None,
    )
    set_caption(table, found.title, found.conditions, source)
    describe_flags(table, found.flags)
    table.attrs |= {"notes": list(found.notes), "added": found.added}
    key = f"{'In brackets' if is_wide(table) else WITHOUT}: the odds without {found.added}."
    lines = [f"{found.title}. {found.conditions}", *[key] * ("plain" in table), *found.notes]
    return Result(table, odds_view, [*lines, source])


@command
def odds(
    topic: str,
    *names: str | Path,
    outcome: Names = None,
    side: str | None = None,
    samples: int | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    seed: int = 0,
    **options: int | bool | Names | Iterable[int | str],
) -> Result:
    """Exact odds, with a row for each outcome. With `samples`, simulated ones beside them.

    odds("dice", "3D6 keep 2")
    odds("dodge", ag=3, zones=1, skill="dodge", their_skill="tackle", reroll=True)
    odds("rush", with_="mud"), and likewise "leap", "pick-up" and "catch"
    odds("pass", pa=3, range="long", edition="bb2025")
    odds("block", dice=-2, skill="block", their_skill="dodge", av=8)
    odds("foul", av=9, assists=2)
    odds("injury", av=8, armour=0, injury=0, with_="astrogranite")
    odds("spell", "fireball", zones=0, ag=3, av=8, caster_ag=3, caster_av=7)
    odds("weather", with_="climate-hot", matches=1200)
    odds("home-field")
    odds("lore", value=7, with_="aetherstave", against="dispeller")

    A number may be a list or a range, like `av=[7, 8]` or `av="7-10"`, and then has a column. With
    `with_`, the column `plain` has the odds without those rules. `outcome` keeps only some rows.
    AG and AV are in the edition's notation, so in bb2020 that armour is `av=9` or `av="9+"`.
    Weather also has `share_of_turns`, from so many `matches`. Unless that is set, they are played
    only if the engine is compiled already.
    """
    kind = normalise(topic)
    if league is not None and kind in (*_ONLY_DICE, "lore"):
        raise InputError(f"odds {kind} is the same in every league, and takes none.")
    if side is not None and kind in (*_ONLY_DICE, "lore"):
        raise InputError(f"odds {kind} has no pitch, and takes no side.")
    if samples is not None and kind in _ONLY_DICE:
        raise InputError(f"odds {kind} is exact, and takes no samples.")
    if samples is not None:
        samples = whole_number("samples", samples, 1, MAX_SAMPLES)
    asked = Question(
        samples, rules, league, edition, 0 if kind in _ONLY_DICE else checked_seed(seed), side
    )
    found = ask("odds", _KINDS, topic, asked, *names, **options)
    found = answer(found, asked) if isinstance(found, SetPiece) else found
    if kind == "injury":
        _name_spared(found.table)
    if kind in TESTS and not found.table.query("outcome == 'success'")["probability"].any():
        notify("he cannot do this at all, under these conditions.")
    return _result(found, _only(found.table, outcome), asked.seed)
