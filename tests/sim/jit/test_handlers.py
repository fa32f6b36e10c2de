"""Functions that plain and compiled code call by number."""

import numba
import pytest

from pitchlab.sim.jit.handlers import Handlers


def double(value):
    return 2 * value


def negate(value):
    return -value


def test_numbers_do_not_depend_on_the_order_of_definition():
    first, second = Handlers(0), Handlers(0)
    forwards = [first(double), first(negate)]
    assert [second(negate), second(double)] == forwards[::-1]


def test_plain_and_compiled_code_call_the_same_function():
    handlers = Handlers(0)
    numbers = [handlers(double).number, handlers(negate).number]
    dispatch = handlers.dispatcher()
    compiled = numba.njit(lambda number, value: dispatch(number, value))
    assert [dispatch(number, 3) for number in numbers] == [6, -3]
    assert [compiled(number, 3) for number in numbers] == [6, -3]


def test_two_handlers_cannot_share_a_name():
    handlers = Handlers(0)
    handlers(double)
    with pytest.raises(ValueError, match="Rename it"):
        handlers(double)


def test_a_handler_that_the_dispatcher_would_lack_is_refused():
    handlers = Handlers(0)
    handlers(double)
    handlers.dispatcher()
    with pytest.raises(ValueError, match="too late"):
        handlers(negate)
