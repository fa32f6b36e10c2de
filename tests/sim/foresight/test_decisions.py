"""Whether, when and on whom. The coach knows none of these rules, and finds out by trying them."""

import pytest

from pitchlab.sim.board.game import HOME, NOBODY
from pitchlab.sim.board.record.foresight import DECLINED, MAX_LOOKS, Question
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.foresight.answers import answer
from pitchlab.sim.foresight.keeping import note_chance, worth_if_kept
from pitchlab.sim.foresight.playing import play_until
from pitchlab.sim.foresight.trials import action_worth
from pitchlab.sim.referee.effects.moments import announce
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.questions import ask
from pitchlab.sim.referee.match.steps import NO_STEP, Step, on_top
from tests.sim.foresight.positions import ask_for_card, decision, position, value

LONG_SHOT = """kind: spell, cast: 6+, target: {who: opponent, within: 5},
    success: [knock-down: target], failure: [knock-down: caster]"""


def card(effects, target=""):
    aim = f"target: {target}, " if target else ""
    return (
        f"kind: inducement, cards: [{{id: card, play: start-of-turn, {aim}effects: [{effects}]}}]"
    )


def first_chance(effects, target=""):
    """The decision on a card as a match starts, by a coach who expects no later chance."""
    pitch = position(card(effects, target), half=1, turn=1, B="ball")
    survey = pitch.match.workings.surveys[HOME]
    survey.good_until, survey.spells = 99, pitch.home.hand
    return decision(ask_for_card(pitch))


def test_a_wizard_strikes_a_carrier_who_is_about_to_win():
    pitch = ask_for_card(position("wizard", turn=8, a="ball"))
    found = decision(pitch)
    assert (pitch.spells[found["spell"]], found["target"]) == ("lightning-bolt", "a")


def test_a_wizard_waits_while_his_team_is_safe_with_the_ball():
    """The other team will receive in the second half."""
    pitch = position("wizard", half=1, turn=8, B="ball")
    assert decision(ask_for_card(pitch)) is None


def test_a_spell_that_would_most_likely_waste_the_turn_is_not_cast_first():
    assert decision(position(LONG_SHOT, half=1, turn=2, B="ball")) is None


@pytest.mark.parametrize(
    ("effect", "side"),
    [
        ("{change: ST, by: +3, until: end-of-match}", str.isupper),
        ("{change: ST, by: -2, until: end-of-match}", str.islower),
        ("{remove: target}", str.islower),
    ],
)
def test_a_card_for_anyone_goes_to_the_right_team(effect, side):
    assert side(first_chance(effect, "anyone")["target"])


def test_a_card_that_can_only_harm_its_owner_is_never_played():
    rule = card("{remove: target}", "team-mate")
    assert decision(ask_for_card(position(rule, turn=5, a="ball"))) is None


@pytest.mark.parametrize(("carrier", "is_played"), [("a", True), ("C", False)])
def test_a_card_that_only_moves_the_ball_is_played_when_that_helps(carrier, is_played):
    rule = card("{teleport-ball: 6}")
    pitch = position(rule, turn=8 if is_played else 5, **{carrier: "ball"})
    assert (decision(ask_for_card(pitch)) is not None) == is_played


def option_taken(pitch, when):
    announce(pitch.match, when, NOBODY)
    assert run_until(pitch.match, Step.DECIDE, NO_STEP)
    answer(pitch.match, Match(), Match())
    return on_top(pitch.match).result


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_options_a_coach_chooses_the_better(order):
    options = ["[{rerolls: -1, for: owner}]", "[{rerolls: +1, for: owner}]"][::order]
    rule = f"kind: inducement, effects: [{{when: start-of-turn, choose: [{', '.join(options)}]}}]"
    assert "+1" in options[option_taken(position(rule, turn=3, B="ball"), When.START_OF_TURN)]


def test_an_option_with_one_use_is_kept_for_a_better_moment_and_one_with_many_is_not():
    def taken(uses):
        stun = "{stun: {who: visitors, random: 1}}"
        effects = f"[{stun}, {{touchdowns: +1, for: owner, if: {{turn: 4+}}}}]"
        rule = f"kind: inducement, effects: [{{when: start-of-turn, uses: {uses}, may: {effects}}}]"
        return option_taken(position(rule, turn=2, B="ball"), When.START_OF_TURN) != DECLINED

    assert (taken(1), taken(99)) == (False, True)


@pytest.mark.parametrize("uses", [1, 2, 3])
def test_what_keeping_is_worth_is_that_of_the_best_plan_for_the_chances_to_come(uses):
    """Each chance comes again with the same odds. Here every way of spending the uses is tried."""
    gains, match = [0.3, 0.05, 0.2, 0.4], position("spell/fireball", turn=1).match
    odds = match.rules.efforts[HOME].recurrence

    def best(left, place=0):
        if left == 0 or place == len(gains):
            return 0.0
        passed = best(left, place + 1)
        return odds * max(passed, gains[place] + best(left - 1, place + 1)) + (1 - odds) * passed

    ask(match, Question.CAST, HOME, 0, 0, 0, 1)
    for turn, gain in enumerate([9.0, *gains], start=1):
        match.teams[HOME].turn = turn
        note_chance(match.workings.surveys[HOME], match, gain)
    match.teams[HOME].turn, match.teams[HOME].casts = 1, uses
    assert worth_if_kept(match, on_top(match)) == pytest.approx(best(uses) - best(uses - 1))


def test_a_card_is_kept_for_the_chances_of_another_that_it_would_use_up():
    match = position("wizard", turn=1).match
    ask(match, Question.CARD, HOME, NOBODY, 0, 0, 0b01)
    match.teams[HOME].turn = 2
    note_chance(match.workings.surveys[HOME], match, 0.4)
    match.teams[HOME].turn, on_top(match).players = 1, 0b10
    assert worth_if_kept(match, on_top(match)) == 0.4 * match.rules.efforts[HOME].recurrence


def test_a_card_that_would_do_nothing_is_not_played():
    rule = card("{forbid: cast, for: opposing-caster, until: end-of-match}")
    assert decision(ask_for_card(position(rule, turn=8, B="ball"))) is None


GOOD, BAD = "[{rerolls: +3, for: owner}]", "[{stun: owner}]"


@pytest.mark.parametrize("options", [f"{GOOD}, {BAD}", f"{BAD}, {GOOD}"])
def test_a_card_that_leads_to_a_choice_is_worth_what_its_chooser_would_make_of_it(options):
    assert first_chance(f"{{for: target, choose: [{options}]}}", "team-mate")
    assert not first_chance(f"{{for: target, choose: [{options}]}}", "opponent")


def test_a_harm_that_its_coach_may_decline_does_not_count_against_a_card():
    assert first_chance(f"{{rerolls: +3, for: owner}}, {{may: {BAD}}}")


def test_of_cards_that_must_be_played_at_once_the_best_is():
    cards = [f"{{id: {n}, play: at-once, effects: {e}}}" for n, e in (("a", BAD), ("b", GOOD))]
    pitch = position(f"kind: inducement, cards: [{', '.join(cards)}]", turn=2, B="ball")
    assert pitch.spells[decision(pitch)["spell"]] == "b"


def test_a_coach_who_has_looked_too_often_declines():
    pitch = position(f"kind: inducement, effects: [{{when: start-of-turn, may: {BAD}}}]", B="ball")
    pitch.match.workings.surveys[HOME].looks = MAX_LOOKS
    announce(pitch.match, When.START_OF_TURN, NOBODY)
    play_until(pitch.match, Match(), Match(), Step.NEXT_ACTION)
    assert pitch.status("A") == "standing"


def test_keeping_the_caster_back_costs_what_his_action_is_worth():
    pitch, spent = (position("spell/fireball", half=1, turn=3, B="ball") for _ in range(2))
    for each in (pitch, spent):
        each.home.casts = 0
    spent.match.notes.available &= ~(1 << spent["A"].number)
    expected = value(pitch) - value(spent)
    pitch.home.casts = 1
    assert run_until(pitch.match, Step.DECIDE, NO_STEP)
    assert action_worth(pitch.match, Match()) == pytest.approx(expected, rel=0.05)
    assert expected > 0
