"""The effects of a rule: the verbs, their conditions, and the words for players."""

import importlib
import pkgutil

from pitchlab.sim.rulebook.effects import verbs

# A verb joins the vocabulary as its class is defined, so every family is imported from the start.
for _family in pkgutil.iter_modules(verbs.__path__, f"{verbs.__name__}."):
    importlib.import_module(_family.name)
