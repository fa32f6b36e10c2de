"""The `pitchlab` command. Each command imports what it needs, so that `--help` is instant."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from pitchlab.analysis.cli import odds, workbench
from pitchlab.analysis.cli.interrupts import stopping_promptly
from pitchlab.analysis.cli.options import (
    Against,
    Away,
    Coach,
    Edition,
    Editions,
    Format,
    Home,
    Jobs,
    League,
    Matches,
    Output,
    Precision,
    RuleFiles,
    Scheduler,
    Seed,
    Team,
    With,
)
from pitchlab.analysis.cli.repeats import OnceEach
from pitchlab.sim.rulebook.basics.errors import InputError

BAD_INPUT = 2
OBJECTS_BETWEEN_COLLECTIONS = 100_000  # Collecting during imports, and at exit, only costs time.

app = Typer(
    cls=OnceEach,
    help="Prices Blood Bowl house rules in gold, from simulated matches.",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)


@app.command()
def report(
    topics: Annotated[
        list[str] | None,
        Argument(help="spells, stadiums, pitches, weather, lores, editions, league."),
    ] = None,
    quality: Annotated[str, Option(help="quick, standard or full.")] = "quick",
    out: Annotated[Path, Option(metavar="DIR", help="Where to write.")] = Path("reports/latest"),
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    output: Output = Format.TABLE,
) -> None:
    """Write a balance report. With no topic, it is on the --rules file, or the --league."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.report import write_report

    printout = write_report(
        *topics or (),
        quality=quality,
        out=out,
        rules=rules,
        league=league,
        edition=edition,
        coach=coach,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    show(printout.table, output, printout.view, printout.notes)
    print(f"\nThe report is in {out / 'index.html'}", file=sys.stderr)


@app.command()
def price(
    names: Annotated[list[str] | None, Argument(metavar="RULE...", help="Ids or files.")] = None,
    team: Team = None,
    against: Against = None,
    matches: Matches = None,
    precision: Precision = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Editions = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    output: Output = Format.TABLE,
) -> None:
    """Price rules in gold."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import edition_tables, price_tables
    from pitchlab.analysis.studies.prices import price

    prices = price(
        *names or (),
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
    if edition_tables.spans_editions(prices):
        show(prices, output, edition_tables.side_by_side, edition_tables.footnotes(prices))
    else:
        show(prices, output, price_tables.full_price_view, price_tables.price_footnotes(prices))


@app.command()
def play(
    home: Home,
    away: Away,
    with_: With = None,
    matches: Annotated[int, Option(help="How many to play.")] = 100,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    output: Output = Format.TABLE,
) -> None:
    """Play matches. A spell comes with a caster who knows it."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import tables
    from pitchlab.analysis.commands.play import play, play_means

    table = (play_means if output == Format.TABLE else play)(
        home,
        away,
        with_=with_,
        matches=matches,
        rules=rules,
        league=league,
        edition=edition,
        coach=coach,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    view = tables.play_summary if output == Format.TABLE else lambda rows: rows
    show(table, output, view, table.attrs["notes"])


@app.command()
def replay(
    home: Home,
    away: Away,
    match: Annotated[int, Option(help="Its number in the table of `play`, from 0.")],
    with_: With = None,
    out: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page to watch.")] = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    coach: Coach = "strong",
    seed: Seed = 0,
    output: Output = Format.TABLE,
) -> None:
    """Tell one of those matches turn by turn, dice included."""
    from pitchlab.analysis.cli.output import show, show_lines
    from pitchlab.analysis.commands import tables
    from pitchlab.analysis.commands.replay import replay

    table = replay(
        home,
        away,
        match=match,
        out=out,
        with_=with_,
        rules=rules,
        league=league,
        edition=edition,
        coach=coach,
        seed=seed,
    )
    if out and output == Format.TABLE:
        show_lines([table["text"].iloc[-1], f"The replay is in {out}"])
    elif output == Format.TABLE:
        show_lines(tables.replay_lines(table))
    else:
        show(table, output, lambda rows: rows.drop(columns="board"))


app.add_typer(odds.app, name="odds", cls=OnceEach)
app.add_typer(workbench.app)


@app.command()
def rules(
    names: Annotated[list[str] | None, Argument(metavar="[ID or FILE]...")] = None,
    rules: RuleFiles = None,
    edition: Edition = None,
    output: Output = Format.TABLE,
) -> None:
    """List the catalogue, or check the given rules and read them back in English."""
    from pitchlab.analysis.cli.output import show, show_lines
    from pitchlab.analysis.commands import tables
    from pitchlab.analysis.studies import catalogue

    table = catalogue.rules(*names or (), rules=rules, edition=edition)
    if names and output == Format.TABLE:
        show_lines(tables.read_back(table))
    else:
        notes = [line.strip() for line in tables.read_back(table) if line] if names else []
        show(table, output, tables.rules_view, notes)


@app.command()
def stadium(
    names: Annotated[list[str] | None, Argument(metavar="FILE or ID...")] = None,
    team: Annotated[str | None, Option(help="Its owner: a race or a team file.")] = None,
    rules: RuleFiles = None,
    edition: Edition = None,
    output: Output = Format.TABLE,
) -> None:
    """Check a stadium and add up its bill. With --team, give both team ratings."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import tables
    from pitchlab.analysis.commands.stadium import stadium

    table = stadium(*names or (), team=team, rules=rules, edition=edition)
    show(table, output, tables.bill_view, table.attrs["notes"])


@app.command()
def teams(
    names: Annotated[list[str] | None, Argument(metavar="[RACE or FILE]...")] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the team here, to edit.")
    ] = None,
    rules: RuleFiles = None,
    edition: Edition = None,
    output: Output = Format.TABLE,
) -> None:
    """List the teams, or check and cost the given ones."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import tables, teams

    table = teams.teams(*names or (), out=out, rules=rules, edition=edition)
    show(table, output, tables.teams_view)


@app.command()
def cache(
    clear: Annotated[bool, Option("--clear", help="Delete them all.")] = False,
    output: Output = Format.TABLE,
) -> None:
    """Show the saved matches and gold rates, or clear them."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands import tables
    from pitchlab.analysis.commands.cache import cache

    table = cache(clear=clear)
    show(table, output, tables.cache_view, tables.cache_notes(table, clear))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected stream on Windows would otherwise refuse a rule's name in another script.
        sys.stdout.reconfigure(encoding="utf-8")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        with stopping_promptly():
            app()
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
