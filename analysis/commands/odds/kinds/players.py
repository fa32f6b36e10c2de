"""The flags that describe the player who acts, and his opponent."""

from pitchlab.analysis.commands.odds.flags import (
    Cell,
    Flag,
    Numbers,
    number_flag,
    skills_flag,
    switch_flag,
)
from pitchlab.analysis.studies.options import Names, whole_number
from pitchlab.sim.board.game import AWAY, HIGHEST_STAT, HOME, Stat
from pitchlab.sim.outcomes.scenes.actors import Actors
from pitchlab.sim.outcomes.scenes.staging import Profile
from pitchlab.sim.rulebook.game.editions import Edition

MAX_REROLLS = 8
USUAL = Profile()


def player_flags(skill: Names, their_skill: Names, reroll: int, visitor: bool) -> list[Flag]:
    """Every test, block and foul has these."""
    count = whole_number("reroll", reroll, 0, MAX_REROLLS)
    rerolls = {0: "no team re-roll", 1: "a team re-roll"}
    return [
        skills_flag("skill", skill, "with", "no skills"),
        skills_flag("their_skill", their_skill, "against"),
        Flag("reroll", [count], 0, lambda n: rerolls.get(n, f"{n} team re-rolls")),
        switch_flag("visitor", visitor, "for the visitors"),
    ]


def ball_flag(name: str, has_ball: bool, whose: str) -> Flag:
    return switch_flag(
        name, has_ball, f"{whose} has the ball", "without the ball" * (name == "ball")
    )


def strength_flag(name: str, given: Numbers, heading: str, *, is_stated: bool = True) -> Flag:
    def words(value: int) -> str:
        return f"{heading.replace('Their', 'their')} {value}" * (is_stated or given is not None)

    return number_flag(name, given, range(1, HIGHEST_STAT + 1), USUAL.st, heading, words)


def actors_in(edition: Edition, cell: Cell) -> Actors:
    """`ag` is the player's, and `av` his opponent's."""
    ag = edition.old_style(Stat.AG, cell["ag"]) if "ag" in cell else USUAL.ag
    av = edition.old_style(Stat.AV, cell["av"]) if "av" in cell else USUAL.av
    return Actors(
        Profile(
            ag=ag, st=cell.get("st", USUAL.st), pa=cell.get("pa", USUAL.pa), skills=cell["skill"]
        ),
        Profile(av=av, st=cell.get("their_st", USUAL.st), skills=cell["their_skill"]),
        AWAY if cell["visitor"] else HOME,
        cell["reroll"],
        cell.get("ball", False),
    )
