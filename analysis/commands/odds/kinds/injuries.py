"""The odds of a fall, or of a cast."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pitchlab.analysis.commands.odds.flags import (
    Cell,
    Flag,
    Numbers,
    number_flag,
    skills_flag,
    stat_flag,
)
from pitchlab.analysis.commands.odds.question import Question, SetPiece
from pitchlab.analysis.render.wording import number_of
from pitchlab.analysis.studies.odds import LONE_CASTER, LONE_TARGET, no_kernel
from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.setting import Setting
from pitchlab.sim.board.game import Stat
from pitchlab.sim.outcomes.sampling import sample_casts, sample_falls
from pitchlab.sim.outcomes.scenes.casts import cast_scene
from pitchlab.sim.outcomes.scenes.falls import fall_scene
from pitchlab.sim.outcomes.scenes.staging import Profile, Scene
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import select_rules
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import Rule

MAX_BONUS = 12
MAX_ZONES = 8
_A_FALL = "The owner's lineman knocks a visitor down in a block."


def _bonus_flag(name: str, given: Numbers) -> Flag:
    def words(bonus: int) -> str:
        return f"{bonus:+} to the {name} roll" * (bonus != 0)

    allowed, heading = range(-MAX_BONUS, MAX_BONUS + 1), f"Added to {name}"
    return number_flag(name, given, allowed, 0, heading, words, "{:+}".format)


def _stage_fall(fixture: Fixture, cell: Cell) -> list[Scene]:
    victim = Profile(av=fixture.edition.old_style(Stat.AV, cell["av"]), skills=cell["their_skill"])
    return [fall_scene(fixture, victim, cell["armour"], cell["injury"], cell["skill"])]


def set_fall(
    asked: Question,
    *,
    av: Numbers = None,
    armour: Numbers = None,
    injury: Numbers = None,
    skill: Names = None,
    their_skill: Names = None,
    with_: Names = None,
) -> SetPiece:
    ground = asked.ground(with_)
    flags = [
        stat_flag(ground.fixture.edition, "av", av, LONE_TARGET.av),
        _bonus_flag("armour", armour),
        _bonus_flag("injury", injury),
        skills_flag("their_skill", their_skill, "he has"),
        skills_flag("skill", skill, "the blocker has"),
    ]
    kernel = no_kernel if ground.fixture.in_play or skill or their_skill else sample_falls
    return SetPiece("Armour and injury", ground, flags, _stage_fall, _A_FALL, kernel)


def _stage_cast(fixture: Fixture, cell: Cell) -> list[Scene]:
    old_style = fixture.edition.old_style
    target, caster = (
        Profile(old_style(Stat.AG, cell[f"{whose}ag"]), old_style(Stat.AV, cell[f"{whose}av"]))
        for whose in ("", "caster_")
    )
    return [cast_scene(fixture, cell["zones"], target, caster)]


def _one_spell(setting: Setting, name: str | Path) -> Rule:
    spells = [r for r in select_rules(setting.catalogue, [name], "spell") if r.kind == "spell"]
    if not spells:
        raise InputError(f"{name} is no spell, so it has no casting odds. Try `price` or `rules`.")
    if len(spells) > 1:
        found = " and ".join(rule.id for rule in spells)
        raise InputError(f"{name} must name one spell, and it names {found}.")
    return spells[0]


def _zones_words(zones: int) -> str:
    return f"{number_of(zones, 'tackle zone')} on the caster"


def set_cast(
    asked: Question,
    spell: str | Path,
    *,
    zones: Numbers = None,
    ag: Numbers = None,
    av: Numbers = None,
    caster_ag: Numbers = None,
    caster_av: Numbers = None,
    with_: Names = None,
) -> SetPiece:
    ground = asked.ground(with_)
    if others := [rule.id for rule in ground.chosen if rule.kind == "spell"]:
        raise InputError(f"{others[0]} is a spell too, and these are the odds of one cast.")
    ground = replace(ground, subjects=[_one_spell(ground.setting, spell)])
    fixture = ground.fixture
    stat = partial(stat_flag, fixture.edition)
    flags = [
        stat("ag", ag, LONE_TARGET.ag, "the target's"),
        stat("av", av, LONE_TARGET.av, "the target's"),
        stat("caster_ag", caster_ag, LONE_CASTER.ag, "the caster's"),
        stat("caster_av", caster_av, LONE_CASTER.av, "the caster's"),
        number_flag("zones", zones, range(MAX_ZONES + 1), 0, "Tackle zones", _zones_words),
    ]
    kernel = no_kernel if fixture.rules or fixture.fixed_weather else sample_casts
    situation = "One cast on a lone target, three squares away or as far as it reaches."
    return SetPiece(ground.subjects[0].title, ground, flags, _stage_cast, situation, kernel)
