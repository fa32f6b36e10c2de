"""A flag that takes one value is given once. The parser would keep the last without a word."""

from collections import Counter
from typing import Any

from typer.core import TyperGroup, TyperOption

from pitchlab.sim.rulebook.basics.errors import InputError

_FOR_TEAMS = ("--team", "--against")


class OnceEach(TyperGroup):
    """Refuses a repeated flag. The types here are private to typer, and vary with its version."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, words = super().resolve_command(ctx, args)
        assert command is not None, "An unknown command has been refused."
        parser = command.make_parser(command.context_class(command, ctx, name))
        _, _, given = parser.parse_args(list(words))
        for option, count in Counter(given).items():
            if (
                count > 1
                and isinstance(option, TyperOption)
                and not (option.multiple or option.is_flag or option.count)
            ):
                flag = option.opts[0]
                advice = " For several teams, write a league file." * (flag in _FOR_TEAMS)
                raise InputError(f"{flag} can be given once.{advice}")
        return name, command, words
