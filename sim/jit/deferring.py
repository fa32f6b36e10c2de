"""A compiler that only types and lowers a function. Import it by way of `linking.py`."""

from typing import Any
from unittest.mock import patch

from numba.core import codegen, compiler, types
from numba.cpython import slicing

_FIX_INDEX = slicing.fix_index.__name__  # If numba lacks it, this fails and not a compile.

# These passes are for what the engine's functions never have, such as closures and array sums.
_IDLE_PASSES = (
    *("with_lifting", "inline_closure_likes", "make_function_op_code_to_jit_function"),
    *("inline_inlinables", "inline_overloads", "find_literally", "literal_unroll"),
    *("rewrite_semantic_constants", "dead_branch_prune", "Rewrite dynamic raises"),
    *("LiteralPropagation", "nopython_rewrites", "nopython_supported_feature_validation"),
    "dump_parfor_diagnostics",
)


class _CodegenWithoutEnvironments:
    """Inner functions have no machine code, so there is no address to bind an environment to."""

    def __init__(self, real: object) -> None:
        self._real = real

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)

    def set_env(self, name: str, environment: object) -> None:
        """Bind nothing."""


class _DeferredLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    @property
    def codegen(self) -> _CodegenWithoutEnvironments:
        return _CodegenWithoutEnvironments(self._codegen)

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    def _get_module_for_linking(self) -> object:
        """What it calls is made internal, so that LLVM may reshape or inline every such call."""
        own_module = codegen.JITCodeLibrary._get_module_for_linking
        callees_first: dict[Any, None] = {}
        _visit(self, callees_first)
        module = own_module(self).clone()
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in reversed(list(callees_first)[:-1]):
            module.link_in(own_module(library), preserve=True)
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"
        return module


def _visit(library: object, callees_first: dict[Any, None]) -> None:
    if library in callees_first:
        return
    if isinstance(library, _DeferredLibrary):
        for callee in library._linking_libraries:
            _visit(callee, callees_first)
    callees_first[library] = None


class DeferredCompiler(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, typing: object, target: Any, _library: object, *rest: object) -> None:  # noqa: ANN401
        super().__init__(typing, target, _DeferredLibrary(target.codegen(), "inner"), *rest)

    def define_pipelines(self) -> list[Any]:
        pipelines: list[Any] = super().define_pipelines()
        for pipeline in pipelines:
            pipeline.passes = [p for p in pipeline.passes if p[0].name() not in _IDLE_PASSES]
            pipeline.finalize()
        return pipelines

    def compile_extra(self, function: object) -> object:
        """No index counts from the end, as `records.guard` checks, so none is tested for that.

        Each pass also describes its records for a log, which for a whole match is slow. Numba
        holds its compiler's lock all the while, so nobody else's code can be affected.
        """
        with (
            patch.object(slicing, _FIX_INDEX, lambda _builder, index, _size: index),
            patch.object(types.Record, "__repr__", lambda _record: "Record"),
        ):
            return super().compile_extra(function)
