"""Skills as people write them, with the number or the name that some carry in brackets."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, TypeAdapter

from pitchlab.sim.board.game import Skill
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import normalise, one_of

_SKILL_NAMES = {
    Skill.BALL_AND_CHAIN: "Ball & Chain",
    Skill.BONE_HEAD: "Bone-head",
    Skill.DUMP_OFF: "Dump-Off",
    Skill.HIT_AND_RUN: "Hit and Run",
    Skill.GIVE_AND_GO: "Give and Go",
    Skill.PUT_THE_BOOT_IN: "Put the Boot In",
    Skill.SAFE_PAIR_OF_HANDS: "Safe Pair of Hands",
    Skill.KICK_OFF_RETURN: "Kick-Off Return",
    Skill.KICK_TEAM_MATE: "Kick Team-mate",
    Skill.ON_THE_BALL: "On the Ball",
    Skill.PICK_ME_UP: "Pick-me-up",
    Skill.TIMMM_BER: "Timmm-ber!",
    Skill.NERVES_OF_STEEL: "Nerves of Steel",
    Skill.NURGLES_ROT: "Nurgle's Rot",
    Skill.THROW_TEAM_MATE: "Throw Team-mate",
}
_USUAL_LEVELS = {Skill.LONER: 4, Skill.BLOOD_LUST: 2}
_NEEDS = (Skill.LONER, Skill.BLOOD_LUST)
NAMING_SKILLS = (Skill.ANIMOSITY, Skill.HATRED)
_BONUSES = (Skill.MIGHTY_BLOW, Skill.DIRTY_PLAYER)
EVERYONE = "all"  # In the brackets of Animosity.


def skill_name(skill: int) -> str:
    return _SKILL_NAMES.get(Skill(skill), Skill(skill).name.replace("_", " ").title())


_SKILLS = {skill_name(skill): skill for skill in Skill if skill != Skill.NONE}
_SYNONYMS = {
    "claws": "claw",
    "no-ball": "no-hands",
    "pogo": "pogo-stick",
    "fumblerooskie": "fumblerooski",
    "sidestep": "side-step",
    "ball-and-chain": "ball-&-chain",
    "fan-favorite": "fan-favourite",
    "kickoff-return": "kick-off-return",
    "piledriver": "pile-driver",
    "throw-teammate": "throw-team-mate",
    "timm-ber!": "timmm-ber!",
    "bonehead": "bone-head",
    "bloodlust": "blood-lust",
    "timmm-ber": "timmm-ber!",
    "unchanneled-fury": "unchannelled-fury",
}
_NAMES = {normalise(name) for name in (*_SKILLS, *_SYNONYMS)}
_GAIN = re.compile(r"\+\s*1?\s*(MA|ST|AG|PA|AV)|(MA|ST|AG|PA|AV)\s*\+\s*1?", re.IGNORECASE)
_skill = one_of("skill", _SKILLS, **_SYNONYMS)
SkillField = Annotated[Skill, _skill]
_SKILL = TypeAdapter(SkillField)


class Talent(NamedTuple):
    """A skill, with what stands in its brackets."""

    skill: Skill
    brackets: str = ""

    def __str__(self) -> str:
        return skill_name(self.skill) + (f" ({self.brackets})" if self.brackets else "")

    @property
    def level(self) -> int:
        """The number in the brackets, or else the skill's usual one."""
        if self.brackets and self.skill not in NAMING_SKILLS:
            return int(self.brackets.strip("+"))
        return _USUAL_LEVELS.get(self.skill, 1)


def gain_in(text: object) -> str | None:
    """The stat that a gain such as `+ST` or `+1 MA` improves."""
    found = _GAIN.fullmatch(str(text).strip())
    return (found[1] or found[2]).upper() if found else None


def is_skill_name(text: str) -> bool:
    """Whether the text names a skill, or a gain."""
    name = text.partition("(")[0] if text.endswith(")") and text.count("(") == 1 else text
    return normalise(name) in _NAMES or gain_in(text) is not None


def read_talent(text: object) -> Talent:
    if gain_in(text):
        raise MistakeError(
            f"{quoted(text)} is a gain in a stat, which only a team's player can have."
        )
    parts = re.fullmatch(r"(.*?)\s*\(\s*(.+?)\s*\)\s*", text) if isinstance(text, str) else None
    if not parts:
        return Talent(_SKILL.validate_python(text))
    skill, brackets = _SKILL.validate_python(parts[1]), parts[2]
    if skill in _NEEDS and not re.fullmatch(r"[2-6]\+", brackets):
        raise MistakeError(f"{skill_name(skill)} takes a roll from (2+) to (6+).")
    if skill in _BONUSES and not re.fullmatch(r"\+[1-3]", brackets):
        raise MistakeError(f"{skill_name(skill)} takes a bonus from (+1) to (+3).")
    if skill not in (*_NEEDS, *_BONUSES, *NAMING_SKILLS):
        raise MistakeError(f"{skill_name(skill)} takes nothing in brackets.")
    return Talent(skill, brackets)


TalentField = Annotated[Talent, PlainValidator(read_talent)]
