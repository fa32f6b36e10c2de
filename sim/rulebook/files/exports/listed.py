"""A team as an export lists it. Its names are not yet checked against any edition."""

from collections import Counter
from dataclasses import dataclass, field

from pitchlab.sim.board.game import MAX_ON_PITCH, Skill
from pitchlab.sim.rulebook.basics.documents import Document
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import LONGEST_NAME
from pitchlab.sim.rulebook.files.sheets.cells import SheetDocument
from pitchlab.sim.rulebook.files.sheets.teams.skill_lists import talent_named
from pitchlab.sim.rulebook.game.rosters import Roster, earlier_rosters, find_race, load_rosters
from pitchlab.sim.rulebook.model.teams.members import JOURNEYMAN, MERCENARY


@dataclass
class ListedPlayer:
    place: str
    position: str
    count: str = "1"
    skills: list[str] = field(default_factory=list)
    injuries: list[str] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)  # The keys of a team file's player that are true.

    def as_hire(self, roster: Roster | None) -> dict[str, object]:
        """Skills that he started with may be listed too. Loner marks a journeyman."""
        name = roster.position_meant(self.position) if roster else None
        own = roster.positions[name].skills if roster and name else ()
        had = [(talent.skill, talent.level) for talent in own]
        new = {each: talent_named(each) for each in self.skills if talent_named(each) not in had}
        loners = [each for each, talent in new.items() if talent and talent[0] == Skill.LONER]
        flags = self.flags | ({JOURNEYMAN} if loners and MERCENARY not in self.flags else set())
        firsts = {talent: each for each, talent in reversed(new.items())}
        skills = [each for each in self.skills if each in new and each not in loners]
        skills = [each for each in skills if new[each] is None or firsts[new[each]] == each]
        hire = {"position": self.position, "count": self.count, "skills": skills}
        return hire | {"injuries": self.injuries} | dict.fromkeys(flags, "true")


@dataclass
class ListedTeam:
    place: str
    id: str
    name: str
    facts: dict[str, str] = field(default_factory=dict)  # By the keys of a team file.
    players: list[ListedPlayer] = field(default_factory=list)
    inducements: list[tuple[str, str]] = field(default_factory=list)  # Each with its place.
    takes_journeymen: bool = False  # It may list fewer than eleven.
    problem: str | None = None  # The first thing that could not be read.

    def _names_known(self, roster: Roster) -> int:
        """How many of its positions are written just as the roster has them."""
        return sum(player.position in roster.positions for player in self.players)

    def _fits(self, roster: Roster) -> bool:
        names = [roster.position_meant(player.position) for player in self.players]
        hired = Counter(n for n, p in zip(names, self.players, strict=True) if not p.flags)
        return all(name and count <= roster.positions[name].most for name, count in hired.items())

    def _race_given(self, edition: str) -> str:
        """A tournament's copy of a roster has more after its name: `Norse Eurobowl 2022`."""
        said = self.facts["race"].split()
        for length in range(len(said), 0, -1):
            if race := find_race(" ".join(said[:length]), edition):
                if length == len(said) or not self._fits(self._roster_of(race, edition)):
                    break
                return race
        return self.facts["race"]

    def race_in(self, edition: str) -> str:
        """As it is given, or else the one that has all its positions."""
        if "race" in self.facts:
            return self._race_given(edition)
        fitting = {
            race: self._names_known(roster)
            for race, roster in load_rosters(edition).items()
            if all(roster.position_meant(player.position) for player in self.players)
        }
        best = [race for race, known in fitting.items() if known == max(fitting.values())]
        if len(best) != 1:
            cause = f"it could be {' or '.join(best)}" if best else f"none in {edition} fits"
            raise InputError(f"{self.place}: the team's race is not given, and {cause}.")
        return best[0]

    def _roster_of(self, race: str, edition: str) -> Roster:
        """The present one, unless the players suit an earlier one better."""
        earlier = earlier_rosters(edition).get(race, ())[:1]
        rosters = [load_rosters(edition)[race], *filter(self._fits, earlier)]
        return max(rosters, key=lambda each: (self._fits(each), self._names_known(each)))

    def _roster_in(self, edition: str) -> Roster | None:
        race = find_race(self.race_in(edition), edition)
        return self._roster_of(race, edition) if race else None

    def likeness_to(self, edition: str) -> int:
        roster = self._roster_in(edition)
        return self._names_known(roster) if roster else 0

    def notify_guesses(self, edition: str) -> None:
        given, race = self.facts.get("race"), find_race(self.race_in(edition), edition)
        if race and given and not find_race(given, edition):
            notify(f"The race {quoted(given)} is taken to be {race}.")
        if race and self._roster_in(edition) is not load_rosters(edition)[race]:
            notify(f"Some {race} teams fit the roster that {edition} began with, and play with it.")

    def document(self, edition: str) -> Document:
        """The team file that it stands for."""
        if self.problem:
            raise InputError(self.problem)
        roster = self._roster_in(edition)
        players = [player.as_hire(roster) for player in self.players]
        if roster and self.takes_journeymen and 0 < len(players) < MAX_ON_PITCH:
            short = str(MAX_ON_PITCH - len(players))
            players.append({"position": roster.lineman, "count": short, JOURNEYMAN: "true"})
        content = self.facts | {"name": self.name[:LONGEST_NAME], "race": self.race_in(edition)}
        lists = {"players": players, "inducements": [name for _, name in self.inducements]}
        race = find_race(content["race"], edition)
        own: dict[str, object] = {}
        if race and roster is not load_rosters(edition)[race]:
            own["roster"] = earlier_rosters(edition)[race][1]
        document = SheetDocument.of(self.place, {**content, **lists, **own})
        places = {("players", n): player.place for n, player in enumerate(self.players)}
        places |= {("inducements", n): place for n, (place, _) in enumerate(self.inducements)}
        document.lines |= dict.fromkeys([("players",), ("inducements",), *places], 0)
        document.places |= places.items()
        return document
