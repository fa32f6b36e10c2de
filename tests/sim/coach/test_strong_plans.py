"""What the strong coach knows and the casual one does not, and the searches under it."""

import pytest

from pitchlab.sim.board.game import HOME
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import distance, square_at
from pitchlab.sim.coach.movement.routes import find_routes, odds_to
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.game.playbook import style_of
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import BOTH_DOWN, HOLDS, PUSH, Pitch, fixture_with
from tests.sim.coach.test_turn import play_turn


def test_it_marks_the_defenders_assistant_when_it_cannot_assist():
    pitch = Pitch(
        """
        . . . b e
        . . A . f
        . . c g .
        . . . . .
        B . . . .
        """,
        at=(10, 1),
        A="ST4 Block",
        g="prone",
    )
    assistant = pitch["c"].square
    pitch.coach(HOME, pin=0.1)
    play_turn(pitch)
    assert distance(pitch["B"].square, assistant) == 1
    assert pitch.heard(News.BLOCK)[0].value == 2


@pytest.mark.parametrize(
    ("column", "odds"),
    [(9, 2 / 3), (4, 2 / 3), (3, 2 / 3 * 5 / 6), (2, 2 / 3 * 25 / 36), (1, 0), (11, 0)],
)
def test_the_odds_of_a_route_are_those_of_its_dodge_and_rushes(column, odds):
    pitch = Pitch("A b", at=(10, 8), A="MA6 AG3")
    routes = find_routes(pitch.match, pitch["A"])
    assert odds_to(routes, square_at(column, 8)) == pytest.approx(odds, abs=0.003)


def test_style_follows_from_the_players():
    def style(race):
        team = standard_team(race, "classic")
        players = pack(fixture_with(home=team)).match.players[: len(team.members)]
        return style_of([player.sheet for player in players])

    assert style("dwarf").mobility < style("human").mobility < style("wood-elf").mobility
    assert style("halfling").slightness > style("lizardmen").slightness == 0
    assert style("orc").armour > style("human").armour > style("norse").armour
    assert style("ogre").bulk > style("halfling").bulk == style("khemri").bulk == 0
    assert style("vampire").temper > style("ogre").temper == style("human").temper == 0


def test_it_never_takes_a_push_over_a_safe_knock_down():
    pitch = Pitch("A b .", A="ST4 Block")
    pitch.coach(HOME, push=1.0)
    assert pitch.block("A", "b", [PUSH, BOTH_DOWN, HOLDS]).status("b") == "prone"


def test_a_late_block_is_not_held_back_for_a_ball_that_nobody_can_play():
    pitch = Pitch("A b" + " ." * 14 + " *", at=(4, 8), A="ST4 Loner")
    pitch.coach(HOME, unplayed_ball=50.0, safe_risk=0.0, tempo=0.2, blocking_fall=1.0)
    assert len(play_turn(pitch).heard(News.BLOCK)) == 1
