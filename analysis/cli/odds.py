"""The `odds` commands."""

from typing import Annotated, Any

from typer import Argument, Option, Typer

import pitchlab
from pitchlab.analysis.cli.options import SETTING, With, command
from pitchlab.analysis.cli.running import run

app = Typer(
    help="Exact odds of a fall, a cast, a weather roll, home field or a lore spell.",
    no_args_is_help=True,
)


@command(app, "samples", *SETTING, "seed")
def injury(
    av: Annotated[str, Option(help="His armour value, as the edition writes it.")],
    armour: Annotated[int, Option("--armour", "--armor", help="Added to the armour roll.")] = 0,
    injury: Annotated[int, Option(help="Added to the injury roll.")] = 0,
    with_: With = None,
    **options: Any,
) -> None:
    """Odds for a player who is knocked down."""
    run(pitchlab.odds, "injury", av=av, armour=armour, injury=injury, with_=with_, **options)


@command(app, "samples", *SETTING, "seed")
def spell(
    spell: Annotated[str, Argument(metavar="ID", help="The spell, by id or as a file.")],
    zones: Annotated[int, Option(help="Tackle zones on the caster.")] = 0,
    ag: Annotated[str | None, Option(help="The target's agility. 3, or 3+, unless set.")] = None,
    av: Annotated[str | None, Option(help="The target's armour. 8, or 9+, unless set.")] = None,
    caster_ag: Annotated[str | None, Option(help="The caster's agility. 3, or 3+.")] = None,
    caster_av: Annotated[str | None, Option(help="His armour after the -1. 7, or 8+.")] = None,
    **options: Any,
) -> None:
    """Odds of one cast on a lone target, at quick-pass range in nice weather, backfire included."""
    stats = {"ag": ag, "av": av, "caster_ag": caster_ag, "caster_av": caster_av}
    run(pitchlab.odds, "spell", spell, zones=zones, **stats, **options)


@command(app, "samples", *SETTING, "seed")
def weather(
    with_: With = None,
    matches: Annotated[
        int | None,
        Option(help="For the share of turns: 1,200 if the engine is compiled. 0 plays none."),
    ] = None,
    **options: Any,
) -> None:
    """Odds of a weather roll, and the share of turns that is played in each weather."""
    run(pitchlab.odds, "weather", with_=with_, matches=matches, **options)


@command(app)
def home_field(**options: Any) -> None:
    """Odds of the roll-off that decides whose stadium a match is played in."""
    run(pitchlab.odds, "home-field", **options)


@command(app, "samples", "rules", "seed")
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
    **options: Any,
) -> None:
    """Odds of a casting roll in the 2D6 lore system, which is a game of its own."""
    names = [] if name is None else [name]
    run(pitchlab.odds, "lore", *names, value=value, with_=with_, against=against, **options)
