"""The designer's commands: start a rule, find its fair version, and compare two versions."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from pitchlab.analysis.cli.options import (
    Against,
    Coach,
    Edition,
    Format,
    Jobs,
    League,
    Matches,
    Output,
    Precision,
    RuleFiles,
    Scheduler,
    Seed,
    Team,
)

app = Typer()


@app.command()
def new(
    name: Annotated[
        str, Argument(metavar="WHAT", help="spell, stadium, pitch, table, league, or a rule.")
    ],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="By default, it is named after the rule.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="A change, like cast=3+. Can be repeated."),
    ] = None,
    rules: RuleFiles = None,
    edition: Edition = None,
    output: Output = Format.TABLE,
) -> None:
    """Write a commented starter, or a copy of a rule, to edit."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import workbench_views
    from pitchlab.analysis.commands.common.variants import read_settings
    from pitchlab.analysis.commands.new import new

    values = new(name, out=out, set=read_settings(settings or ()), rules=rules, edition=edition)
    show(values, output, workbench_views.values_view)
    print("", *workbench_views.next_steps(values), sep="\n", file=sys.stderr)


@app.command()
def sweep(
    rule: Annotated[str, Argument(help="An id or a file.")],
    vary: Annotated[
        list[str] | None,
        Option(
            metavar="NAME[=VALUES]",
            help="Like cast, cast=3+,4+ or range=3..7. Repeat it for every combination.",
        ),
    ] = None,
    target: Annotated[
        str | None, Option(metavar="GOLD", help="Find what is fair at this: 50k, or listed.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where to write.")] = Path("reports/sweep"),
    team: Team = None,
    against: Against = None,
    matches: Matches = None,
    precision: Precision = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    output: Output = Format.TABLE,
) -> None:
    """Vary a rule's values and chart its price. With --target, write its fair version."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.sweep.command import PAGE, sweep
    from pitchlab.analysis.commands.workbench_views import sweep_notes, sweep_view

    table = sweep(
        rule,
        vary=vary,
        target=target,
        out=out,
        team=team,
        against=against,
        matches=matches,
        precision=precision,
        rules=rules,
        league=league,
        edition=edition,
        coach=coach,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    show(table, output, sweep_view, sweep_notes(table))
    lines = [*table.attrs["findings"], f"The chart and the tables are in {out / PAGE}"]
    lines += [f"The chosen version is in {table.attrs['file']}"] if table.attrs["file"] else []
    print("", *lines, sep="\n", file=sys.stderr)


@app.command()
def compare(
    a: Annotated[str, Argument(help="An id or a file.")],
    b: Annotated[str, Argument(help="Another version. It may have the same id.")],
    team: Team = None,
    against: Against = None,
    matches: Matches = None,
    precision: Precision = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    output: Output = Format.TABLE,
) -> None:
    """Set two versions of a rule side by side, with an interval on the difference."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.compare import compare
    from pitchlab.analysis.commands.workbench_views import comparison_notes, comparison_view

    table = compare(
        a,
        b,
        team=team,
        against=against,
        matches=matches,
        precision=precision,
        rules=rules,
        league=league,
        edition=edition,
        coach=coach,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    show(table, output, comparison_view, comparison_notes(table))
