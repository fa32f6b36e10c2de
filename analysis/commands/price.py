"""What is a rule worth, in gold?"""

import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.edition_tables import footnotes, side_by_side, spans_editions
from pitchlab.analysis.commands.price_tables import full_price_view, price_footnotes
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.wording import sentence, series
from pitchlab.analysis.studies.bundles import bundle_of
from pitchlab.analysis.studies.holders import for_best_positions, for_named_position
from pitchlab.analysis.studies.options import Names, checked_seed, listed, open_runner
from pitchlab.analysis.studies.prices import effort_asked, price_table, start_pricer
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import select_playable
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import component_rules
from pitchlab.sim.rulebook.model.teams.casters import each_choice


def _editions_asked(editions: str | Iterable[str] | None) -> list[str | None]:
    """Each edition once. None stands for each rule's own edition."""
    if editions is None:
        return [None]
    names = [editions] if isinstance(editions, str) else editions
    return list(dict.fromkeys(load_edition(name).id for name in names)) or [None]


def _refuse_repeats(chosen: Sequence[Rule], beside: Sequence[Rule]) -> None:
    held = {piece.original_id for rule in beside for piece in component_rules(rule)}
    for piece in (piece for rule in chosen for piece in component_rules(rule)):
        if piece.original_id in held and not piece.is_base:
            raise InputError(f"{piece.id} is being priced, so it cannot also be in both matches.")


@command
def price(
    *names: Names,
    with_: Names = None,
    together: bool = False,
    team: str | Path | None = None,
    position: str | None = None,
    against: str | Path | None = None,
    matches: int | None = None,
    precision: str | int | None = None,
    method: str = "auto",
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | Iterable[str] | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Price rules, given by id or as files, and return a row for each rule and team.

    Each rule's first row is its headline: pooled over six races, or for the best buyer of all,
    unless a `team` is named. The rules of `with_` are in force in both matches. `together` gives
    one price for all that are named. `matches` is the number of pairs for each buyer, and
    `precision` the widest half-width in gold, such as "10k". The `method` "pairs" uses whole
    matches alone. A whole stadium's rows also have `beyond_parts`: its worth less that of its
    parts. With several editions, each rule has those rows for each. In a `league`, its teams are
    the buyers, and its own rules are priced if no other is named. A skill goes to the `position`
    that is named, or else to the one that it suits best. A caster is priced with each spell of his
    `choice`.
    """
    setting = open_setting(rules, league, coach)
    chosen = select_playable(setting.catalogue, listed(names)) or setting.catalogue.own_playable
    chosen = chosen or (setting.league.rules if setting.league else [])
    if not chosen:
        raise InputError("name a rule to price, by its id or its file.")
    effort, seed = effort_asked(matches, precision, method), checked_seed(seed)
    beside = select_playable(setting.catalogue, listed(with_))
    _refuse_repeats(chosen, beside)
    chosen = [bundle_of(setting.catalogue, chosen, chosen[0].edition)] if together else chosen
    if not any(rule.kind == "spell" for rule in beside):  # Such a spell may settle the choice.
        chosen = [version for rule in chosen for version in each_choice(rule)]
    requests: dict[str, list[PriceRequest]] = {}
    editions = _editions_asked(edition)
    for rule, asked in itertools.product(chosen, editions):
        played_in = setting.edition_for(asked, [rule], [team, against])
        request = setting.request(rule, played_in, team, against, beside)
        request = request if position is None else for_named_position(request, position)
        requests.setdefault(played_in, []).append(request)
    setting.catalogue.name_unused_files()
    with open_runner(jobs, scheduler) as runner:
        tables = []
        for name, each in requests.items():
            pricer = start_pricer(runner, setting.field(name), effort, each)
            tables.append(
                price_table(pricer, [for_best_positions(pricer, r, seed) for r in each], seed)
            )
    table = pd.concat(tables, ignore_index=True)
    if len(editions) > 1:
        places = {rule.id: place for place, rule in enumerate(chosen)}
        table = table.sort_values(
            "rule", key=lambda ids: ids.map(places), kind="stable", ignore_index=True
        )
    conditions = [f"against {setting.team(against, next(iter(requests))).name}"] if against else []
    conditions += [f"with {series(rule.title for rule in beside)} in play"] if beside else []
    conditions += [f"in {setting.league.name}"] if setting.league else []
    table.attrs = {"names": {rule.id: rule.title for rule in chosen}, "seed": seed}
    table.attrs["conditions"] = sentence(conditions)
    table.attrs |= {"title": f"What {chosen[0].title} is worth"} if len(chosen) == 1 else {}
    if spans_editions(table):
        return Result(table, side_by_side, footnotes(table))
    return Result(table, full_price_view, price_footnotes(table))
