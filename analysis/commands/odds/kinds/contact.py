"""The odds of a block or a foul."""

from dataclasses import replace
from functools import partial

from pitchlab.analysis.commands.odds.flags import (
    Cell,
    Flag,
    Numbers,
    number_flag,
    stat_flag,
    switch_flag,
)
from pitchlab.analysis.commands.odds.kinds.players import (
    USUAL,
    actors_in,
    ball_flag,
    player_flags,
    strength_flag,
)
from pitchlab.analysis.commands.odds.question import Question, SetPiece
from pitchlab.analysis.render.wording import number_of
from pitchlab.analysis.studies.options import Names
from pitchlab.sim.board.game import Switch
from pitchlab.sim.outcomes.scenes.blocks import Ending, block_scene
from pitchlab.sim.outcomes.scenes.fouls import MAX_ASSISTS, foul_scene
from pitchlab.sim.outcomes.scenes.harms import HARMS
from pitchlab.sim.outcomes.scenes.staging import Scene
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.effects.verbs.on_team import Rerolls
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

USUAL_DICE = 2
MAX_BRIBES = 3
_STRENGTHS = {-3: (2, 5), -2: (3, 4), 1: (3, 3), 2: (4, 3), 3: (5, 2)}  # By the dice they give.
_GREEDY, _SAFE = Ending.DEFENDER_DOWN.word, "no-turnover"
_AIMS = {
    _GREEDY: "the re-roll is spent on anything short of a knock-down",
    _SAFE: "the re-roll is spent only on a turnover",
}
_EITHER_WAY = (
    "For defender-down and the harms, {}. For the other rows, {}. So they overlap: with --want "
    "defender-down or --want no-turnover, one way holds for all."
).format(*_AIMS.values())


def _dice_label(dice: int) -> str:
    return "1 die" if dice == 1 else f"{abs(dice)} dice{' against' * (dice < 0)}"


def _dice_words(dice: int) -> str:
    return "{} (ST {} against {})".format(_dice_label(dice), *_STRENGTHS[dice])


def _strength_flags(dice: Numbers, st: Numbers, their_st: Numbers, assists: Numbers) -> list[Flag]:
    """A rule that changes a player's ST can change the dice."""
    if st is None and their_st is None and assists is None:
        flag = number_flag(
            "dice", dice, list(_STRENGTHS), USUAL_DICE, "Block dice", _dice_words, _dice_label
        )
        return [flag]
    if dice is not None:
        raise InputError("give either dice, or the st, their-st and assists that decide them.")
    words = partial(number_of, thing="assist")
    return [
        strength_flag("st", st, "ST"),
        strength_flag("their_st", their_st, "Their ST"),
        number_flag("assists", assists, range(MAX_ASSISTS + 1), 0, "Assists", words),
    ]


def _gives_rerolls(fixture: Fixture) -> bool:
    return any(isinstance(each, Rerolls) for rule in fixture.rules for each in rule.all_effects)


def _stage_block(fixture: Fixture, cell: Cell) -> list[Scene]:
    if "dice" in cell:
        cell = cell | dict(zip(("st", "their_st"), _STRENGTHS[cell["dice"]], strict=True))
    actors = actors_in(fixture.edition, cell)
    scene = partial(block_scene, fixture, actors, cell.get("assists", 0), is_blitz=cell["blitz"])
    scene = partial(scene, on_carrier=cell["their_ball"])
    if cell["want"] or not (actors.rerolls or _gives_rerolls(fixture)):
        return [scene(is_greedy=cell["want"] == _GREEDY)]
    return [scene(is_greedy=False), replace(scene(is_greedy=True), outcomes=(_GREEDY, *HARMS))]


def set_block(
    asked: Question,
    *,
    dice: Numbers = None,
    st: Numbers = None,
    their_st: Numbers = None,
    assists: Numbers = None,
    av: Numbers = None,
    blitz: bool = False,
    ball: bool = False,
    their_ball: bool = False,
    want: str | None = None,
    skill: Names = None,
    their_skill: Names = None,
    reroll: int = 0,
    visitor: bool = False,
    with_: Names = None,
) -> SetPiece:
    if want is not None and normalise(want) not in _AIMS:
        raise InputError(unknown("want", want, _AIMS))
    if ball and their_ball:
        raise InputError("give either ball or their-ball: only one of them can hold it.")
    ground = asked.ground(with_)
    may_reroll = reroll or _gives_rerolls(ground.fixture)
    if want is not None and not may_reroll:
        notify("--want plays no part here, since there is no re-roll to spend.")
    flags = [
        *_strength_flags(dice, st, their_st, assists),
        stat_flag(ground.fixture.edition, "av", av, USUAL.av, "their"),
        switch_flag("blitz", blitz, "in a blitz"),
        ball_flag("ball", ball, "he"),
        ball_flag("their_ball", their_ball, "the defender"),
        *player_flags(skill, their_skill, reroll, visitor),
        Flag(
            "want",
            [normalise(want) if want and may_reroll else ""],
            words=lambda w: _AIMS.get(w, ""),
        ),
    ]
    situation = "A player blocks, and follows up only if he must. The harms are the defender's."
    notes = [_EITHER_WAY] if may_reroll and not want else []
    return SetPiece("Block", ground, flags, _stage_block, situation, notes=notes)


def _stage_foul(fixture: Fixture, cell: Cell) -> list[Scene]:
    actors, assists = actors_in(fixture.edition, cell), cell["assists"]
    return [foul_scene(fixture, actors, assists, bribes=cell["bribes"], argues=cell["argue"])]


def _assists_words(assists: int) -> str:
    return number_of(abs(assists), "assist") + " against" * (assists < 0)


def set_foul(
    asked: Question,
    *,
    av: Numbers = None,
    assists: Numbers = None,
    bribes: Numbers = None,
    argue: bool = False,
    skill: Names = None,
    their_skill: Names = None,
    reroll: int = 0,
    visitor: bool = False,
    with_: Names = None,
) -> SetPiece:
    ground = asked.ground(with_)
    edition, most = ground.fixture.edition, MAX_ASSISTS
    unargued = "the call is not argued" * (Switch.ARGUING in edition.switches)
    flags = [
        stat_flag(edition, "av", av, USUAL.av, "their"),
        number_flag("assists", assists, range(-most, most + 1), 0, "Assists", _assists_words),
        *player_flags(skill, their_skill, reroll, visitor),
        number_flag(
            "bribes", bribes, range(MAX_BRIBES + 1), 0, "Bribes", partial(number_of, thing="bribe")
        ),
        switch_flag("argue", argue, "the call is argued", unargued),
    ]
    situation = "A player fouls a prone opponent. The harms are the victim's."
    return SetPiece("Foul", ground, flags, _stage_foul, situation)
