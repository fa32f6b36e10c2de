"""The `pitchlab` command. Nothing slow is imported until a command runs, so `--help` is instant."""

import atexit
import gc
import io
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

import pitchlab
from pitchlab.analysis.cli import odds, versions
from pitchlab.analysis.cli.interrupts import stopping_promptly
from pitchlab.analysis.cli.options import PLAYING, PRICING, SETTING, Format, With, command
from pitchlab.analysis.cli.repeats import OnceEach
from pitchlab.analysis.cli.running import run, run_for_rows
from pitchlab.analysis.runs import OBJECTS_BETWEEN_COLLECTIONS
from pitchlab.analysis.topics import TOPICS
from pitchlab.sim.rulebook.basics.errors import InputError

BAD_INPUT = 2

Home = Annotated[str, Argument(help="A race, such as wood-elf, or a team file. It owns the rules.")]
Away = Annotated[str, Argument(help="A race or a team file.")]
Matches = Annotated[int, Option(help="How many to play.")]

app = Typer(
    cls=OnceEach,
    help="Prices Blood Bowl house rules in gold, from simulated matches.",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)


@command(app, *SETTING, *PLAYING, "chart")
def report(
    topics: Annotated[list[str] | None, Argument(help=f"{', '.join(TOPICS)}.")] = None,
    quality: Annotated[str, Option(help="quick, standard or full.")] = "quick",
    out: Annotated[Path, Option(metavar="DIR", help="Where to write.")] = Path("reports/latest"),
    **options: Any,
) -> None:
    """Write a balance report. With no topic, it is on the --rules file, or the --league."""
    run(pitchlab.report, *topics or (), quality=quality, out=out, **options)
    print(f"\nThe report is in {out / 'index.html'}", file=sys.stderr)


@command(app, *PRICING, "rules", "league", "editions", *PLAYING, "chart")
def price(
    names: Annotated[list[str] | None, Argument(metavar="RULE...", help="Ids or files.")] = None,
    with_: With = None,
    together: Annotated[bool, Option("--together", help="One price for them all.")] = False,
    position: Annotated[str | None, Option(help="Who gets a skill. By default, the best.")] = None,
    **options: Any,
) -> None:
    """Price rules in gold."""
    options |= {"edition": options.pop("editions"), "position": position}
    run(pitchlab.price, *names or (), with_=with_, together=together, **options)


@command(app, *SETTING, *PLAYING, "chart")
def rate(
    names: Annotated[list[str] | None, Argument(metavar="TEAM...", help="Races or files.")] = None,
    against: Annotated[
        list[str] | None, Option(metavar="TEAM", help="The field, if not the six. Can be repeated.")
    ] = None,
    by: Annotated[str, Option(help="What a row is: a team, or a roster's position.")] = "team",
    budget: Annotated[
        str | None, Option(help="Rate the best build for this, such as 1100k.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the team here.")] = None,
    matches: Annotated[int | None, Option(help="For each score. By default, to 2 points.")] = None,
    **options: Any,
) -> None:
    """Rate teams, or find a roster's best build and price its positions."""
    options |= {"against": against, "by": by, "budget": budget, "out": out, "matches": matches}
    run(pitchlab.rate, *names or (), **options)


@command(app, *SETTING, *PLAYING, "chart")
def season(
    with_: With = None,
    rounds: Annotated[int, Option(help="In a season.")] = 12,
    seasons: Annotated[int | None, Option(help="By default, until values are good to 10k.")] = None,
    by: Annotated[str, Option(help="What a row is: a team, or a team after a round.")] = "team",
    buy: Annotated[str | None, Option(metavar="RULE", help="What --team saves up for.")] = None,
    team: Annotated[str | None, Option(help="The buyer.")] = None,
    **options: Any,
) -> None:
    """Play whole seasons of a league, with a rule and without."""
    options |= {"rounds": rounds, "seasons": seasons, "by": by, "buy": buy, "team": team}
    run(pitchlab.season, with_=with_, **options)


@command(app, "out", *SETTING, *PLAYING, "chart")
def play(
    home: Home,
    away: Away,
    with_: With = None,
    matches: Matches = 100,
    by: Annotated[str, Option(help="What a row is: a match, or a player in one.")] = "match",
    **options: Any,
) -> None:
    """Play matches. A spell comes with a caster who knows it."""
    from pitchlab.analysis.commands.data.play import play_means

    if options["output"] in (Format.TABLE, Format.DISCORD) and by == "match" and not options["out"]:
        del options["out"]
        run(play_means, home, away, with_=with_, matches=matches, **options)
    else:
        run_for_rows(pitchlab.play, home, away, with_=with_, matches=matches, by=by, **options)


@command(app, "out", *SETTING, "coach", "seed", "jobs", "chart")
def events(
    home: Home,
    away: Away,
    with_: With = None,
    matches: Matches = 100,
    kind: Annotated[
        list[str] | None, Option(help="Only this kind, such as dodge. Can be repeated.")
    ] = None,
    **options: Any,
) -> None:
    """List every roll and happening in those matches."""
    run_for_rows(pitchlab.events, home, away, with_=with_, matches=matches, kind=kind, **options)


@command(app, *SETTING, "coach", "seed")
def replay(
    home: Home,
    away: Away,
    match: Annotated[int, Option(help="Its number in the table of `play`, from 0.")],
    with_: With = None,
    out: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page to watch.")] = None,
    **options: Any,
) -> None:
    """Tell one of those matches turn by turn, dice included."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.common.command import whole_result

    output = options.pop("output")
    result = whole_result(pitchlab.replay, home, away, match=match, with_=with_, out=out, **options)
    if out:
        result = replace(result, text=[result.table["text"].iloc[-1], f"The replay is in {out}"])
    show(result, output)


app.add_typer(odds.app, name="odds", cls=OnceEach)
app.add_typer(odds.outcomes_app, name="outcomes", cls=OnceEach)
app.add_typer(versions.app)


@command(app, "rules", "edition")
def rules(
    names: Annotated[list[str] | None, Argument(metavar="[ID or FILE]...")] = None, **options: Any
) -> None:
    """List the catalogue, or check the given rules and read them back in English."""
    run(pitchlab.rules, *names or (), **options)


@command(app, "rules", "edition", "chart")
def stadium(
    names: Annotated[list[str] | None, Argument(metavar="FILE or ID...")] = None,
    team: Annotated[str | None, Option(help="Its owner: a race or a team file.")] = None,
    **options: Any,
) -> None:
    """Check a stadium and add up its bill. With --team, give both team ratings."""
    run(pitchlab.stadium, *names or (), team=team, **options)


@command(app, "rules", "edition", "chart")
def teams(
    names: Annotated[list[str] | None, Argument(metavar="[RACE or FILE]...")] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the team here, to edit.")
    ] = None,
    **options: Any,
) -> None:
    """List the teams, or check and cost the given ones."""
    run(pitchlab.teams, *names or (), out=out, **options)


@command(app)
def cache(
    clear: Annotated[bool, Option("--clear", help="Delete them all.")] = False, **options: Any
) -> None:
    """Show the saved matches and gold rates, or clear them."""
    run(pitchlab.cache, clear=clear, **options)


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
