"""Running a command. Its code is imported only then, so that `--help` is instant."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pitchlab
from pitchlab.analysis.cli.options import Format
from pitchlab.analysis.render.formats import CHART_ENDINGS
from pitchlab.analysis.runs.files import from_home

if TYPE_CHECKING:
    from pitchlab.analysis.render.result import Result


def run(function: Callable[..., object], /, *arguments: object, **options: Any) -> "Result":
    """Call a command's public function with its options, and print the result."""
    from pitchlab.analysis.cli.output import show
    from pitchlab.analysis.commands.common.command import whole_result
    from pitchlab.analysis.render.own_files import check_file

    output, file = options.pop("output"), options.pop("chart", None)
    if file:
        check_file(Path(from_home(str(file))), CHART_ENDINGS)
    result = whole_result(function, *arguments, **options)
    if file:  # First, since whoever reads the output may stop early.
        pitchlab.chart(result.table, out=file)
    show(result, output)
    if file:
        print(f"\nThe chart is in {file}", file=sys.stderr)
    return result


def run_for_rows(function: Callable[..., object], /, *arguments: object, **options: Any) -> None:
    """People are shown a summary, so they are told where its rows are."""
    is_summary = options["output"] not in (Format.CSV, Format.JSON) or options.get("out")
    result = run(function, *arguments, **options)
    if is_summary and result.remarks:
        print("", *result.remarks, sep="\n", file=sys.stderr)
