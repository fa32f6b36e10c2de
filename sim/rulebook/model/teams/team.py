"""A team and its players."""

from dataclasses import dataclass

from pitchlab.sim.board.game import Skill, TeamRule
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH
from pitchlab.sim.rulebook.game.rosters import FAVOURITE_SKILLS, Position, Roster
from pitchlab.sim.rulebook.game.skills import Talent
from pitchlab.sim.rulebook.model.teams.casters import Caster
from pitchlab.sim.rulebook.model.teams.leagues import LeagueRules


@dataclass(frozen=True)
class Member:
    position: str
    learned: tuple[Skill, ...] = ()


@dataclass(frozen=True)
class Team:
    id: str
    name: str
    edition: str
    race: str
    roster: Roster
    members: tuple[Member, ...]
    rerolls: int
    apothecary: bool
    fan_factor: int
    coach: str = DEFAULT_COACH
    caster: Caster | None = None
    league_rules: LeagueRules | None = None  # If it is of a league.

    @property
    def tag(self) -> str:
        """The race, numbered if the league has it twice, so that the two teams share no dice."""
        twins = self.league_rules.twins_before if self.league_rules else 0
        return f"{self.race}-{twins + 1}" if twins else self.race

    def first_of(self, position: str) -> int | None:
        positions = [member.position for member in self.members]
        return positions.index(position) if position in positions else None

    @property
    def usual_caster(self) -> int:
        """The place of its caster, or else of its first lineman, or else of its first player."""
        return self.caster.member if self.caster else self.first_of(self.roster.lineman) or 0

    def position_of(self, member: Member) -> Position:
        return self.roster.positions[member.position]

    def skills_of(self, member: Member) -> tuple[Skill, ...]:
        return tuple(talent.skill for talent in self.talents_of(member))

    def talents_of(self, member: Member) -> tuple[Talent, ...]:
        return self.position_of(member).skills + tuple(map(Talent, member.learned))

    def next_skill(self, member: Member) -> Skill:
        """The first of the favourite skills that the player can learn, or NONE."""
        edition, position = load_edition(self.edition), self.position_of(member)
        new = (skill for skill in FAVOURITE_SKILLS if skill not in self.skills_of(member))
        return next((skill for skill in new if position.learns_easily(edition, skill)), Skill.NONE)

    @property
    def recruits(self) -> tuple[Member, ...]:
        """The players whom Plague Ridden, or raising the dead, can bring in during a match."""
        is_plagued = any(Skill.PLAGUE_RIDDEN in self.skills_of(member) for member in self.members)
        raises_dead = TeamRule.MASTERS_OF_UNDEATH in self.roster.special_rules
        return (Member(self.roster.lineman),) if is_plagued or raises_dead else ()

    @property
    def captain(self) -> int | None:
        """The place of the captain, if the team has one: its first player who is no Big Guy."""
        if TeamRule.TEAM_CAPTAIN not in self.roster.special_rules:
            return None
        fit = (not self.position_of(member).is_big_guy for member in self.members)
        return next((place for place, is_fit in enumerate(fit) if is_fit), None)

    def cost_of(self, member: Member) -> int:
        edition, position = load_edition(self.edition), self.position_of(member)
        prices = edition.prices
        elite = prices.elite_skill * sum(skill in edition.elite_skills for skill in member.learned)
        easy = sum(position.learns_easily(edition, skill) for skill in member.learned)
        unusual = len(member.learned) - easy
        return position.cost + elite + easy * prices.skill + unusual * prices.unusual_skill

    @property
    def value(self) -> int:
        prices = load_edition(self.edition).prices
        staff = self.apothecary * prices.apothecary + self.fan_factor * prices.fan_factor
        staff += (self.caster.rule.price or 0) if self.caster else 0
        return sum(map(self.cost_of, self.members)) + self.rerolls * self.roster.reroll + staff
