"""Running a command. Its code is imported only then, so that `--help` is instant."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pitchlab.analysis.render.result import Result


def run(function: Callable[..., object], /, *arguments: object, **options: Any) -> "Result":
    """Call a command's public function with its options, and print the result."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.common.command import whole_result

    output = options.pop("output")
    result = whole_result(function, *arguments, **options)
    show(result, output)
    return result
