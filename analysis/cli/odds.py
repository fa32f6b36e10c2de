"""The `odds` and `outcomes` commands."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Argument, Option, Typer

import pitchlab
from pitchlab.analysis.cli.options import SETTING, With, command
from pitchlab.analysis.cli.running import run, run_for_rows

app = Typer(
    help="Exact odds of dice, tests, blocks, fouls, falls, casts and weather. Any number can be a "
    "range or a list, like --av 7-10 or --zones 0,1,2.",
    no_args_is_help=True,
)
outcomes_app = Typer(
    help="Simulated falls, casts or weather rolls, one to a row, with their dice.",
    no_args_is_help=True,
)

Number = str | None  # Or a range, or a list.
Several = list[str] | None


def _number(text: str, *names: str) -> Any:
    return Option(*names, metavar="N", help=text)


def _several(text: str, *names: str) -> Any:
    return Option(*names, metavar="NAME", help=f"{text} Can be repeated.")


def _flags(
    *,
    spell: Annotated[str, Argument(metavar="ID", help="The spell, by id or as a file.")],
    ag: Annotated[Number, _number("The player's agility, or a target's: 3, or 3+.")] = None,
    pa: Annotated[Number, _number("His Passing Ability: 4+ unless set.")] = None,
    st: Annotated[Number, _number("His Strength: 3 unless set.")] = None,
    their_st: Annotated[Number, _number("The defender's Strength: 3 unless set.")] = None,
    av: Annotated[Number, _number("The victim's armour: 8, or 9+, unless set.")] = None,
    caster_ag: Annotated[Number, _number("The caster's agility: 3, or 3+.")] = None,
    caster_av: Annotated[Number, _number("His armour after the -1: 7, or 8+.")] = None,
    zones: Annotated[Number, _number("The tackle zones that modify the roll.")] = None,
    range: Annotated[
        str | None, Option(help="Of a pass: quick, short, long or bomb. Short unless set.")
    ] = None,
    times: Annotated[Number, _number("So many in a row, which must all succeed.")] = None,
    ball: Annotated[bool, Option("--ball", help="He holds the ball.")] = False,
    their_ball: Annotated[bool, Option("--their-ball", help="The defender holds it.")] = False,
    bouncing: Annotated[bool, Option("--bouncing", help="The ball is no accurate pass.")] = False,
    catcher_ag: Annotated[Number, _number("Go on to the catch, for the row `completed`.")] = None,
    catcher_skill: Annotated[Several, _several("A skill of that catcher's.")] = None,
    dice: Annotated[Number, _number("Block dice: 2 unless set. -2 is two against.")] = None,
    assists: Annotated[Number, _number("His assists. In a foul, less those against.")] = None,
    blitz: Annotated[bool, Option("--blitz", help="The block is part of a blitz.")] = False,
    want: Annotated[
        str | None, Option(help="What the re-roll is for: defender-down or no-turnover.")
    ] = None,
    bribes: Annotated[Number, _number("His team's bribes.")] = None,
    argue: Annotated[bool, Option("--argue", help="His coach argues the call.")] = False,
    armour: Annotated[Number, _number("Added to the armour roll.", "--armour", "--armor")] = None,
    injury: Annotated[Number, _number("Added to the injury roll.")] = None,
    skill: Annotated[Several, _several("A skill of the player who acts.")] = None,
    their_skill: Annotated[Several, _several("A skill of his opponent's.")] = None,
    reroll: Annotated[
        int, Option("--reroll", count=True, metavar="", help="A team re-roll. Can be repeated.")
    ] = 0,
    visitor: Annotated[
        bool, Option("--visitor", help="His team is the visitor, and not the rules' owner.")
    ] = False,
    with_: With = None,
    side: Annotated[
        str | None, Option(metavar="NAME", help="The side of a pitch that starts up.")
    ] = None,
    outcome: Annotated[Several, _several("Give only this outcome.")] = None,
    matches: Annotated[
        int | None,
        Option(help="For the share of turns: 1,200 if the engine is compiled. 0 plays none."),
    ] = None,
    samples: Annotated[int, Option(help="How many rows, for each cell of a grid.")] = 10_000,
) -> None:
    """It is never called: `_add` copies parameters from its signature."""


_ACTING = ("skill", "their_skill", "reroll", "visitor")
_TEST = ("ag", "pa", "st", "zones", "range")
_KINDS = {
    "dodge": ("a dodge", *_TEST, "times", "ball", *_ACTING),
    "rush": ("a rush, or Going For It", *_TEST, "times", "ball", *_ACTING),
    "leap": ("a leap or a jump", *_TEST, "ball", *_ACTING),
    "pick-up": ("a pick-up", *_TEST, *_ACTING),
    "catch": ("a catch", *_TEST, "bouncing", *_ACTING),
    "pass": ("a pass", *_TEST, *_ACTING, "catcher_ag", "catcher_skill"),
    "block": (
        "a block",
        "dice",
        "st",
        "their_st",
        "assists",
        "av",
        "blitz",
        "ball",
        "their_ball",
        *_ACTING,
        "want",
    ),
    "foul": ("a foul", "av", "assists", *_ACTING, "bribes", "argue"),
    "injury": ("a knock-down", "av", "armour", "injury", "skill", "their_skill"),
    "spell": ("one cast on a lone target", "spell", "zones", "ag", "av", "caster_ag", "caster_av"),
    "weather": ("the weather roll",),
}


def _add(
    to: Typer,
    kind: str,
    call: Callable[..., object],
    text: str,
    *names: str,
    shared: tuple[str, ...],
) -> None:
    def ask(**options: Any) -> None:
        call(kind, *[options.pop("spell")] if kind == "spell" else [], **options)

    declared = inspect.signature(_flags).parameters
    rest = inspect.Parameter("options", inspect.Parameter.VAR_KEYWORD)
    vars(ask)["__signature__"] = inspect.Signature([*(declared[name] for name in names), rest])
    ask.__name__, ask.__doc__ = kind, text
    command(to, *shared, *SETTING, "seed", "chart")(ask)


def _odds(*arguments: str, **options: Any) -> None:
    run(pitchlab.odds, *arguments, **options)


def _outcomes(*arguments: str, **options: Any) -> None:
    run_for_rows(pitchlab.outcomes, *arguments, **options)


@command(app, "chart")
def dice(
    words: Annotated[list[str], Argument(metavar="EXPR", help='Like 2D6+1, D66 or "3D6 keep 2".')],
    **options: Any,
) -> None:
    """Odds of each total of some dice, and of at least that total."""
    _odds("dice", *words, **options)


for _kind, (_what, *_own) in _KINDS.items():
    _more = ("with_", "side", "outcome", *["matches"] * (_kind == "weather"))
    _add(app, _kind, _odds, f"Odds of {_what}.", *_own, *_more, shared=("samples",))
    if _kind in ("injury", "spell", "weather"):
        _add(
            outcomes_app,
            _kind,
            _outcomes,
            f"Rows of {_what}.",
            *_own,
            "with_",
            "side",
            "samples",
            shared=("out",),
        )


@command(app, "chart")
def home_field(**options: Any) -> None:
    """Odds of the roll-off that decides whose stadium a match is played in."""
    _odds("home-field", **options)


@command(app, "samples", "rules", "seed", "chart")
def lore(
    name: Annotated[
        str | None, Argument(metavar="[SPELL or LORE]", help="From the file given with --rules.")
    ] = None,
    value: Annotated[Number, _number("The casting value to reach, like 7 or 7+.")] = None,
    with_: Annotated[
        Several,
        Option("--with", metavar="ID", help="An item that helps the caster. Can be repeated."),
    ] = None,
    against: Annotated[
        Several, Option(metavar="ID", help="An item of the enemy's. Can be repeated.")
    ] = None,
    outcome: Annotated[Several, _several("Give only this outcome.")] = None,
    **options: Any,
) -> None:
    """Odds of a casting roll in the 2D6 lore system, which is a game of its own."""
    names = [] if name is None else [name]
    _odds("lore", *names, value=value, with_=with_, against=against, outcome=outcome, **options)
