"""The team that plays for a roster which comes without one."""

from collections import Counter
from typing import Any

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.basics.documents import DATA, read_yaml
from pitchlab.sim.rulebook.game.rosters import Roster, load_rosters

BUDGET = 1_000_000
REROLLS = 3


def _standard(roster: Roster, race: str, edition: str) -> dict[str, Any] | None:
    """The race's standard team, if the roster allows it."""
    team = read_yaml(DATA / "teams" / edition / f"{race}.yaml").data
    for hire in team["players"]:
        name = roster.find_position(hire["position"])
        if name is None or int(hire.get("count", 1)) > roster.positions[name].most:
            return None
    kept = ("players", "rerolls", "fan-factor", *["apothecary"] * roster.apothecary)
    return {key: value for key, value in team.items() if key in kept}


def _drafted(roster: Roster) -> dict[str, Any]:
    """The cheapest eleven, of whom one after another gives way to the dearest that fits."""
    costs = {name: position.cost for name, position in roster.positions.items()}
    by_cost = sorted(costs, key=lambda name: (name != roster.lineman, costs[name]))
    places = [name for name in by_cost for _ in range(roster.positions[name].most)]
    team, others = places[:MAX_ON_PITCH], places[MAX_ON_PITCH:]
    for name in sorted(others, key=costs.__getitem__, reverse=True):
        cheapest, *kept = sorted(team, key=costs.__getitem__)
        value = sum(map(costs.__getitem__, [name, *kept])) + REROLLS * roster.reroll
        big_guys = sum(roster.positions[each].big_guy for each in (name, *kept))
        if costs[name] > costs[cheapest] and value <= BUDGET and big_guys <= roster.big_guys:
            team = [name, *kept]
    counts = Counter(sorted(team, key=costs.__getitem__, reverse=True))
    players = [{"position": name, "count": count} for name, count in counts.items()]
    return {"players": players, "rerolls": REROLLS}


def draft(roster: Roster, race: str, edition: str) -> dict[str, Any]:
    """The keys of a team file. `race` may be a built-in one, which the roster then changes."""
    is_known = race in load_rosters(edition)
    return (_standard(roster, race, edition) if is_known else None) or _drafted(roster)
