"""What else a user's rules and teams can be called, if no font has the letters of a name."""

from collections.abc import Iterator

from pitchlab.analysis.studies.setting import Setting
from pitchlab.sim.rulebook.variants.drafts import is_built_in


def aliases_in(setting: Setting, edition: str) -> Iterator[tuple[str, ...]]:
    """The last resort is a number: the place among the user's own rules or teams."""
    own = [rule for rule in setting.catalogue.rules if not is_built_in(rule)]
    for place, rule in enumerate(own, start=1):
        yield rule.title, rule.id, f"Rule {place}"
        for number, weather in enumerate(rule.weathers, start=1):
            yield weather.title, weather.id, f"Weather {number} of rule {place}"
    if setting.league:
        yield setting.league.name, "Your league"
        for place, team in enumerate(setting.field(edition), start=1):
            yield team.name, f"Team {place} ({team.roster.name})", f"Team {place}"
