"""Optimise compiled code once, at the entry point.

Stock numba optimises and generates machine code for every inner function, and then again for
each caller that links it. Here an inner function is only typed and lowered. This leans on numba's
internals, so other versions than those tested get the stock pipeline: the same results, but slower
to compile and to run.
"""

from contextlib import suppress

import numba

TESTED_VERSIONS = ("0.59.", "0.68.")


def linking_options() -> dict[str, type]:
    """The options that give an inner function its compiler."""
    if numba.__version__.startswith(TESTED_VERSIONS):
        with suppress(ImportError, AttributeError):
            from pitchlab.sim.jit.deferring import DeferredCompiler

            return {"pipeline_class": DeferredCompiler}
    return {}
