"""The `odds` commands."""

from typing import Annotated, Any

from typer import Argument, Option, Typer

from pitchlab.analysis.cli.options import (
    Edition,
    Format,
    League,
    Output,
    RuleFiles,
    Samples,
    Seed,
    With,
)

app = Typer(
    help="Exact odds of a fall, a cast, a weather roll, home field or a lore spell.",
    no_args_is_help=True,
)


def _show(output: Format, *arguments: str, **options: Any) -> None:  # noqa: ANN401
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.tables import odds_view
    from pitchlab.analysis.studies.odds import odds

    table = odds(*arguments, **options)
    show(table, output, odds_view, table.attrs.get("notes", ()))


@app.command()
def injury(
    av: Annotated[str, Option(help="His armour value, as the edition writes it.")],
    armour: Annotated[int, Option("--armour", "--armor", help="Added to the armour roll.")] = 0,
    injury: Annotated[int, Option(help="Added to the injury roll.")] = 0,
    with_: With = None,
    samples: Samples = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    seed: Seed = 0,
    output: Output = Format.TABLE,
) -> None:
    """Odds for a player who is knocked down."""
    shared = {
        "samples": samples,
        "rules": rules,
        "league": league,
        "edition": edition,
        "seed": seed,
    }
    _show(output, "injury", av=av, armour=armour, injury=injury, with_=with_, **shared)


@app.command()
def spell(
    spell: Annotated[str, Argument(metavar="ID", help="The spell, by id or as a file.")],
    zones: Annotated[int, Option(help="Tackle zones on the caster.")] = 0,
    ag: Annotated[str | None, Option(help="The target's agility. 3, or 3+, unless set.")] = None,
    av: Annotated[str | None, Option(help="The target's armour. 8, or 9+, unless set.")] = None,
    caster_ag: Annotated[str | None, Option(help="The caster's agility. 3, or 3+.")] = None,
    caster_av: Annotated[str | None, Option(help="His armour after the -1. 7, or 8+.")] = None,
    samples: Samples = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    seed: Seed = 0,
    output: Output = Format.TABLE,
) -> None:
    """Odds of one cast on a lone target, at quick-pass range in nice weather, backfire included."""
    shared = {
        "samples": samples,
        "rules": rules,
        "league": league,
        "edition": edition,
        "seed": seed,
    }
    stats = {"ag": ag, "av": av, "caster_ag": caster_ag, "caster_av": caster_av}
    _show(output, "spell", spell, zones=zones, **stats, **shared)


@app.command()
def weather(
    with_: With = None,
    matches: Annotated[
        int | None,
        Option(help="For the share of turns: 1,200 if the engine is compiled. 0 plays none."),
    ] = None,
    samples: Samples = None,
    rules: RuleFiles = None,
    league: League = None,
    edition: Edition = None,
    seed: Seed = 0,
    output: Output = Format.TABLE,
) -> None:
    """Odds of a weather roll, and the share of turns that is played in each weather."""
    shared = {
        "samples": samples,
        "rules": rules,
        "league": league,
        "edition": edition,
        "seed": seed,
    }
    _show(output, "weather", with_=with_, matches=matches, **shared)


@app.command()
def home_field(output: Output = Format.TABLE) -> None:
    """Odds of the roll-off that decides whose stadium a match is played in."""
    _show(output, "home-field")


@app.command()
def lore(
    name: Annotated[
        str | None, Argument(metavar="[SPELL or LORE]", help="From the file given with --rules.")
    ] = None,
    value: Annotated[str | None, Option(help="The casting value to reach, like 7 or 7+.")] = None,
    with_: Annotated[
        list[str] | None,
        Option("--with", metavar="ID", help="An item that helps the caster. Can be repeated."),
    ] = None,
    against: Annotated[
        list[str] | None, Option(metavar="ID", help="An item of the enemy's. Can be repeated.")
    ] = None,
    samples: Samples = None,
    rules: RuleFiles = None,
    seed: Seed = 0,
    output: Output = Format.TABLE,
) -> None:
    """Odds of a casting roll in the 2D6 lore system, which is a game of its own."""
    shared = {"samples": samples, "rules": rules, "seed": seed}
    names = [] if name is None else [name]
    _show(output, "lore", *names, value=value, with_=with_, against=against, **shared)
