from tests.conftest import EXAMPLES


def example(name):
    return EXAMPLES / "elsewhere" / f"{name}.yaml"
