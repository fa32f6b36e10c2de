"""The variants of a rule that a sweep tries, from the names and values given for `vary`."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pitchlab.analysis.commands.common.versions import Values, settings_in_words
from pitchlab.analysis.studies.options import listed
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.variants.drafts import Draft
from pitchlab.sim.rulebook.variants.parameters import Parameter, find_params, usual_param
from pitchlab.sim.rulebook.variants.steps import tidied

MAX_VARIANTS = 60
THROUGH = ".."

# Like "cast", "cast=3+,4+" or "range=3..7". Or a mapping of names to text, lists or None.
Vary: TypeAlias = str | Iterable[str] | Mapping[str, object] | None


@dataclass(frozen=True)
class Variant:
    values: Values
    draft: Draft

    @property
    def label(self) -> str:
        return settings_in_words(self.values)

    @property
    def changes(self) -> int:
        """How many of its values are not the rule's own."""
        return sum(value != param.present for param, value in self.values.items())


@dataclass(frozen=True)
class Axis:
    param: Parameter
    values: Sequence[str]
    typed: Sequence[str] = ()  # The values given one by one. Each must suit some variant.


def _asked(vary: Vary) -> list[tuple[str, list[str]]]:
    """Each name, with whatever was typed for it."""
    if isinstance(vary, Mapping):
        return [(name, _pieces(given)) for name, given in vary.items()]
    pairs = (str(text).partition("=") for text in listed(vary))
    return [(name, _pieces(given)) for name, _, given in pairs]


def _pieces(given: object) -> list[str]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(map(tidied, itertools.islice(given, MAX_VARIANTS + 1)))
    return [] if given is None else list(filter(None, map(tidied, str(given).split(","))))


def _span(param: Parameter, piece: str) -> Sequence[str]:
    first, _, last = map(str.strip, piece.partition(THROUGH))
    if steps := param.scale.between(first, last):
        return steps
    example = f"{param.scale.suggested[0]}{THROUGH}{param.scale.suggested[-1]}"
    raise InputError(f"{param.name} cannot run through {quoted(piece)}. Write it like {example}.")


def _axis(draft: Draft, param: Parameter, pieces: Sequence[str]) -> Axis:
    if not pieces:
        return Axis(param, draft.choices(param))
    runs = [
        _span(param, each) if THROUGH in each else [param.scale.spelled(each)] for each in pieces
    ]
    typed = [run[0] for run in runs if len(run) == 1]
    return Axis(param, list(dict.fromkeys(itertools.chain(*runs))), typed)


def axes_of(draft: Draft, vary: Vary) -> list[Axis]:
    if asked := _asked(vary):
        params = find_params(draft.params, [name for name, _ in asked])
        return [
            _axis(draft, param, pieces) for param, (_, pieces) in zip(params, asked, strict=True)
        ]
    if not draft.free_params:
        advice = "Edit a copy from `pitchlab new`, and set the two side by side with `compare`"
        raise InputError(f"{draft.rule.id} has no number, dice or duration to vary. {advice}.")
    return [_axis(draft, usual_param(draft.free_params), [])]


def grid_of(axes: Sequence[Axis]) -> list[Values]:
    """Every combination."""
    if (count := math.prod(len(axis.values) for axis in axes)) > MAX_VARIANTS:
        advice = f"Give fewer values, like --vary {axes[0].param.name}={axes[0].param.present}"
        raise InputError(f"that is {count:,} variants, and the most is {MAX_VARIANTS}. {advice}.")
    params = [axis.param for axis in axes]
    combinations = itertools.product(*(axis.values for axis in axes))
    return [dict(zip(params, values, strict=True)) for values in combinations]


def refuse_useless(
    axes: Sequence[Axis], sound: Sequence[Variant], faults: Sequence[tuple[Values, str]]
) -> None:
    """Refuse a typed value that is in no valid variant, and a grid that has no valid variant."""
    for values, fault in faults:
        for axis in axes:
            value = values[axis.param]
            if value in axis.typed and all(each.values[axis.param] != value for each in sound):
                raise InputError(f"{settings_in_words(values)}: {fault}")
    if not sound:
        raise InputError(f"{settings_in_words(faults[0][0])}: {faults[0][1]}")
