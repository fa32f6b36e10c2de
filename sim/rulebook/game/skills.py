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
    Skill.KICK_TEAM_MATE: "Kick Team-mate",
    Skill.ON_THE_BALL: "On the Ball",
    Skill.PICK_ME_UP: "Pick-me-up",
    Skill.TIMMM_BER: "Timmm-ber!",
    Skill.NERVES_OF_STEEL: "Nerves of Steel",
    Skill.NURGLES_ROT: "Nurgle's Rot",
    Skill.THROW_TEAM_MATE: "Throw Team-mate",
}
_NOT_MODELLED = (
    *("Fan Favourite", "Kick-Off Return", "Monstrous Mouth", "Multiple Block", "Pass Block"),
    *("Pile Driver", "Piling On", "Running Pass", "Stakes", "Trickster"),
)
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
    "bonehead": "bone-head",
    "bloodlust": "blood-lust",
    "timmm-ber": "timmm-ber!",
    "unchanneled-fury": "unchannelled-fury",
}
_NAMES = {normalise(name) for name in (*_SKILLS, *_SYNONYMS, *_NOT_MODELLED)}
_STAT_CHANGE = re.compile(r"[+-]\s*1?\s*(MA|ST|AG|PA|AV)", re.IGNORECASE)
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


def is_skill_name(text: str) -> bool:
    """Whether the text names a skill, modelled or not, or a stat increase such as `+ST`."""
    name = text.partition("(")[0] if text.endswith(")") and text.count("(") == 1 else text
    return normalise(name) in _NAMES or (
        text.startswith("+") and bool(_STAT_CHANGE.fullmatch(text))
    )


def _refuse_unmodelled(text: object) -> None:
    if normalise(text) in map(normalise, _NOT_MODELLED):
        raise MistakeError(f"the skill {quoted(text)} is not modelled. Leave it out.")
    if _STAT_CHANGE.fullmatch(str(text).strip()):
        advice = "In a team file, give him a position of his own under `roster`"
        raise MistakeError(f"{quoted(text)} is a change to a stat, and not a skill. {advice}.")


def read_talent(text: object) -> Talent:
    _refuse_unmodelled(text)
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
