"""The legal teams that a roster and a budget allow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS, Position
from pitchlab.sim.rulebook.model.teams.members import Member
from pitchlab.sim.rulebook.model.teams.team import MAX_REROLLS, Team

MOST_FANS_BOUGHT = 6
KEENNESS = 3  # The higher, the more a random build keeps to a few favourite purchases.


class Build(NamedTuple):
    counts: tuple[int, ...]  # In the order of the roster's positions.
    rerolls: int = 0
    apothecary: bool = False

    def changed(self, place: int, by: int) -> "Build":
        counts = (*self.counts[:place], self.counts[place] + by, *self.counts[place + 1 :])
        return self._replace(counts=counts)


@dataclass(frozen=True)
class Shop:
    """What can be bought for a team's roster."""

    team: Team
    budget: int

    @cached_property
    def positions(self) -> list[Position]:
        return list(self.team.roster.positions.values())

    def cost(self, build: Build) -> int:
        players = sum(n * each.cost for n, each in zip(build.counts, self.positions, strict=True))
        apothecary = build.apothecary * load_edition(self.team.edition).prices.apothecary
        return players + build.rerolls * self.team.roster.reroll + apothecary

    def _has_room(self, build: Build) -> bool:
        roster, hired = self.team.roster, list(zip(build.counts, self.positions, strict=True))
        if any(not 0 <= count <= each.most for count, each in hired):
            return False
        big_guys = sum(count for count, each in hired if each.big_guy)
        is_allowed = build.rerolls <= MAX_REROLLS and (roster.apothecary or not build.apothecary)
        return is_allowed and big_guys <= roster.big_guys and sum(build.counts) <= MAX_PLAYERS

    def allows(self, build: Build) -> bool:
        is_whole = sum(build.counts) >= MAX_ON_PITCH
        return is_whole and self.cost(build) <= self.budget and self._has_room(build)

    @cached_property
    def cheapest(self) -> Build:
        build = Build((0,) * len(self.positions))
        for place in sorted(range(len(self.positions)), key=lambda p: self.positions[p].cost):
            while sum(build.counts) < MAX_ON_PITCH and self._has_room(build.changed(place, 1)):
                build = build.changed(place, 1)
        return build

    def check_budget(self) -> None:
        if not self.allows(self.cheapest):
            name = self.team.roster.name
            raise InputError(f"{self.budget // 1000:,}k does not buy eleven {name} players.")

    def _purchases(self, build: Build) -> Iterator[tuple[int, Build]]:
        """Each step up, with a number for its kind. A player may replace the cheapest."""
        places = range(len(self.positions))
        lowest = min((p for p in places if build.counts[p]), key=lambda p: self.positions[p].cost)
        for place in places:
            yield place, build.changed(place, 1).changed(lowest, -1)
            yield len(places) + place, build.changed(place, 1)
        yield -1, build._replace(rerolls=build.rerolls + 1)
        yield -2, build._replace(apothecary=True)

    def random_build(self, chance: Random) -> Build:
        """It has a random taste for each purchase, and buys until nothing more fits."""
        tastes = [chance.random() ** KEENNESS for _ in range(2 * len(self.positions) + 2)]
        tastes[-1] = chance.uniform(0.1, 1.0)  # For re-rolls, which nearly every team wants.
        build, seen = self.cheapest, {self.cheapest}
        while steps := [
            s for s in self._purchases(build) if s[1] not in seen and self.allows(s[1])
        ]:
            _, build = chance.choices(steps, [tastes[kind] for kind, _ in steps])[0]
            seen.add(build)
        return build

    def neighbours(self, build: Build) -> Iterator[Build]:
        """The legal builds that sell up to one thing, and buy up to one."""
        fewer = [build.changed(place, -1) for place, count in enumerate(build.counts) if count]
        fewer += [
            build._replace(rerolls=max(0, build.rerolls - 1)),
            build._replace(apothecary=False),
        ]
        for less in (build, *fewer):
            yield from filter(self.allows, (less, *(more for _, more in self._purchases(less))))

    def build_of(self, team: Team) -> Build:
        names = [member.position for member in team.own_members]
        return Build(tuple(map(names.count, team.roster.positions)), team.rerolls, team.apothecary)

    def team_of(self, build: Build) -> Team:
        """The dearest players come first. Gold that is left over goes on fans."""
        hired = zip(self.team.roster.positions, build.counts, strict=True)
        members = [Member(name) for name, count in hired for _ in range(count)]
        members.sort(key=self.team.cost_of, reverse=True)
        fans = (self.budget - self.cost(build)) // load_edition(self.team.edition).prices.fan_factor
        bare = Team(
            *(self.team.id, self.team.name, self.team.edition, self.team.race, self.team.roster),
            *(tuple(members), build.rerolls, build.apothecary, min(fans, MOST_FANS_BOUGHT)),
        )
        return replace(bare, coach=self.team.coach, league_rules=self.team.league_rules)
