"""Published odds of one action, asked as a user would ask them.

The values and ids are those of the tests of BloodBowlDave/BloodBowlActionCalculator, for BB2025.
"""

import pytest

import pitchlab

BREAKS, OFF = "stunned knocked-out casualty", "knocked-out casualty"
DOWN, STAYS_UP = "defender-down", "defender-down push no-effect"
ONE_FACE = {"their_skill": ["Dodge", "Block"]}  # Only Defender Down floors him.
HIT = {"dice": 2, "av": "8+"}
RUN = {"zones": 1}  # So AG 1+ needs 2+.
QUICK = {"pa": 2, "range": "quick", "skill": "Pass", "catcher_ag": 2}

CASES = [
    ("AC001", "rush", {}, "success", 0.83333),
    ("AC002", "rush", {"reroll": True}, "success", 0.97222),
    ("AC003", "rush", {"times": 2}, "success", 0.69444),
    ("AC004", "rush", {"times": 2, "reroll": True}, "success", 0.92593),
    ("AC005", "rush", {"times": 2, "reroll": 2}, "success", 0.94522),
    ("AC006", "pick-up", {"ag": "5+", "reroll": True}, "success", 0.55556),
    ("AC010", "rush", {"times": 2, "skill": "Loner (4+)", "reroll": True}, "success", 0.81019),
    (
        "AC011",
        "dodge",
        RUN | {"ag": 1, "times": 4, "skill": "Loner (3+)", "reroll": True},
        "success",
        0.69659,
    ),
    ("AC012", "leap", {"skill": "Leap, Pro"}, "success", 0.81481),
    ("AC013", "dodge", RUN | {"ag": 1, "times": 2, "skill": "Dodge"}, "success", 0.92593),
    (
        "AC014",
        "dodge",
        RUN | {"ag": 1, "times": 2, "skill": "Dodge", "reroll": True},
        "success",
        0.94522,
    ),
    ("AC016", "dodge", RUN | {"ag": 2, "times": 2, "skill": "Dodge"}, "success", 0.74074),
    (
        "AC017",
        "dodge",
        RUN | {"ag": 2, "times": 2, "skill": "Dodge, Loner", "reroll": True},
        "success",
        0.76543,
    ),
    ("AC018", "dodge", {"skill": "Dodge", "their_skill": "Diving Tackle"}, "success", 0.55556),
    ("AC020", "dodge", {"zones": 2, "skill": "Break Tackle"}, "success", 0.5),
    ("AC025", "catch", {"skill": "Catch"}, "success", 0.88889),
    ("AC026", "pass", QUICK, "completed", 0.81019),
    ("AC027", "pass", QUICK | {"reroll": True}, "completed", 0.94522),
    ("AC031", "block", {"dice": 1, "skill": "Block"}, STAYS_UP, 0.83333),
    ("AC032", "block", {"dice": 1, "skill": "Block", "reroll": True}, "turnover", 1 - 0.97222),
    ("AC033", "block", {"dice": 2, "skill": "Block"}, STAYS_UP, 0.97222),
    (
        "AC034",
        "block",
        {"skill": "Block", "reroll": True, "want": "no-turnover"},
        STAYS_UP,
        0.99923,
    ),
    ("AC035", "block", ONE_FACE | {"dice": 3}, DOWN, 0.42130),
    ("AC036", "block", ONE_FACE | {"dice": 3, "reroll": True}, DOWN, 0.66510),
    ("AC037", "block", ONE_FACE | {"dice": -3}, DOWN, 0.00463),
    ("AC038", "block", ONE_FACE | {"dice": -3, "reroll": True}, DOWN, 0.00924),
    ("AC041", "block", ONE_FACE | {"dice": 1, "skill": "Brawler"}, DOWN, 0.19444),
    ("AC042", "block", ONE_FACE | {"dice": 3, "skill": "Brawler"}, DOWN, 0.46836),
    ("AC043", "block", {"dice": -2, "skill": "Brawler"}, DOWN, 0.14815),
    ("AC044", "block", {"dice": 1, "skill": "Frenzy, Block"}, DOWN, 0.66667),
    ("AC045", "block", {"assists": 1, "skill": "Frenzy"}, DOWN, 0.66667),
    ("AC046", "block", {"their_st": 4, "assists": 1, "skill": "Dauntless"}, DOWN, 0.51852),
    ("AC048", "block", HIT | {"skill": "Block"}, BREAKS, 0.3125),
    ("AC049", "block", HIT | {"skill": "Block"}, OFF, 0.13021),
    ("AC050", "block", HIT | {"skill": "Block, Mighty Blow"}, BREAKS, 0.4375),
    ("AC051", "block", HIT | {"skill": "Block, Mighty Blow"}, OFF, 0.23438),
    ("AC052", "block", HIT | {"skill": "Block, Mighty Blow (+2)"}, BREAKS, 0.54167),
    ("AC053", "block", HIT | {"skill": "Block, Mighty Blow (+2)"}, OFF, 0.32118),
    ("AC054", "block", HIT | {"av": 9, "skill": "Block, Claws, Mighty Blow"}, OFF, 0.18229),
    ("AC055", "block", {"av": 8, "skill": "Stab"}, BREAKS, 0.41667),
    ("AC056", "foul", {"av": 10, "assists": 2}, BREAKS, 0.41667),
    ("AC057", "foul", {"av": 8, "skill": "Dirty Player"}, BREAKS, 0.58333),
    ("AC058", "foul", {"av": 8, "skill": "Dirty Player"}, OFF, 0.3125),
    ("AC059", "foul", {"av": 8, "skill": "Dirty Player (+2)"}, BREAKS, 0.72222),
    ("AC060", "foul", {"av": 8, "skill": "Dirty Player (+2)"}, OFF, 0.42824),
    ("AC061", "foul", {"av": 8, "skill": "Lone Fouler"}, BREAKS, 0.65972),
]


@pytest.mark.parametrize(
    ("case", "kind", "flags", "rows", "odds"), CASES, ids=[c[0] for c in CASES]
)
def test_a_published_case(case, kind, flags, rows, odds):
    table = pitchlab.odds(kind, edition="bb2025", outcome=rows.split(), **flags)
    assert table["probability"].sum() == pytest.approx(odds, abs=6e-6)
