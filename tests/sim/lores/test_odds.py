"""Each clause of the lore system. Expected odds are counted from the dice, or are the source's."""

import itertools
from fractions import Fraction

import pytest
from scipy.stats import binomtest

import pitchlab
from pitchlab.sim.lores.book import EXAMPLE_LORES

FACES = range(1, 7)
THROWS = list(itertools.product(FACES, FACES))
STAFFS = {
    "aetherstave": "storm",
    "icestave": "ice",
    "nightstave": "shadow",
    "lifestave": "life",
    "bloodstave": "blood",
    "bonestave": "death",
    "spiritstave": "spirits",
    "starstave": "stars",
}
SOURCE_CASES = [
    ({}, "cast"),
    ({"with_": "aetherstave"}, "cast"),
    ({"with_": "aetherwand"}, "cast"),
    ({"against": "dispeller"}, "cast"),
    ({"with_": "aetherstave", "against": "dispeller"}, "cast"),
    ({"with_": "loremaster"}, "cast-twice"),
]
SOURCE_ODDS = {
    5: ["5/6", "35/36", "205/216", "29/54", "245/324", "35/72"],
    7: ["7/12", "5/6", "29/36", "581/1296", "305/432", "35/216"],
    9: ["5/18", "7/12", "113/216", "325/1296", "701/1296", "5/216"],
    11: ["1/12", "5/18", "43/216", "53/648", "89/324", "0"],
}
SOURCE_ROWS = [
    *(
        (options | {"value": value}, outcome, exact)
        for value, row in SOURCE_ODDS.items()
        for (options, outcome), exact in zip(SOURCE_CASES, row, strict=True)
    ),
    ({"value": 7, "with_": "summon"}, "stays-3", "343/1728"),
    ({"value": 7, "with_": "summoner"}, "stays-3", "1685159/2985984"),
]
SAMPLES = 20_000
LEVEL = 0.01 / 100  # There are under a hundred comparisons.


def odds(*name, **options):
    table = pitchlab.odds("lore", *name, **options)
    return dict(zip(table["outcome"], map(Fraction, table["exact"]), strict=True))


def example(name, **options):
    return odds(name, rules=EXAMPLE_LORES, **options)


def at_least(total):
    return Fraction(sum(a + b >= total for a, b in THROWS), len(THROWS))


def agrees(probability, exact):
    count = round(probability * SAMPLES)
    return binomtest(count, SAMPLES, float(Fraction(exact))).pvalue > LEVEL


@pytest.mark.parametrize(("options", "outcome", "exact"), SOURCE_ROWS, ids=str)
def test_the_sources_odds_are_exact_and_simulation_agrees(options, outcome, exact):
    table = pitchlab.odds("lore", samples=SAMPLES, **options).set_index("outcome")
    assert table.loc[outcome, "exact"] == exact
    assert agrees(table.loc[outcome, "probability"], exact)
    assert sum(map(Fraction, table.loc[["cast", "dispelled", "failed"], "exact"])) == 1


def test_simulation_agrees_when_everything_is_in_play(write):
    lucky = write("format: 1\nitems: [{id: lucky, reroll: both-dice}]")
    table = pitchlab.odds(
        "lore",
        "death",
        with_=["adept", "corpsewand", "lucky", "shadowtome", "loremaster", "summoner"],
        against=["dispeller", "nightstave", "corpsewand", "lucky"],
        rules=[EXAMPLE_LORES, lucky],
        samples=SAMPLES,
    )
    assert len(table) == 13
    assert all(map(agrees, table["probability"], table["exact"]))


def test_a_roll_must_match_or_beat_the_casting_value():
    assert odds(value=12) == {"cast": Fraction(1, 36), "dispelled": 0, "failed": Fraction(35, 36)}
    assert (odds(value=2)["cast"], odds(value=13)["cast"]) == (1, 0)


def test_an_initiate_knows_only_the_initiate_spell():
    assert example("storm", with_="initiate") == example("storm") == odds(value=7)


def test_an_adept_knows_two_more_and_chooses_after_the_roll():
    known = example("storm", with_="adept")
    assert {name: p for name, p in known.items() if "/" in name} == {
        "storm/gust": at_least(6) - at_least(7),
        "storm/spark": at_least(7) - at_least(9),
        "storm/thunderclap": at_least(9),
    }


@pytest.mark.parametrize(("staff", "lore"), STAFFS.items())
def test_a_staff_adds_two_in_its_own_lore_only(staff, lore):
    assert odds(lore, value=9, with_=staff)["cast"] == at_least(7)
    assert odds("ice" if lore != "ice" else "life", value=9, with_=staff)["cast"] == at_least(9)


@pytest.mark.parametrize(("wand", "lore"), [("aetherwand", "storm"), ("corpsewand", "death")])
def test_a_wand_rerolls_one_die_for_its_own_lore_only(wand, lore):
    throws = list(itertools.product(FACES, repeat=3))
    casts = sum(max(a + b, max(a, b) + c) >= 8 for a, b, c in throws)
    assert odds(lore, value=8, with_=wand)["cast"] == Fraction(casts, len(throws))
    assert odds("ice", value=8, with_=wand)["cast"] == at_least(8)


def test_after_a_wands_reroll_the_spell_must_be_of_its_lore():
    # Below the tome's 5, the re-roll must reach Spark's 7.
    saved = sum(max(a, b) + c >= 7 for a, b in THROWS if a + b < 5 for c in FACES)
    cast = example("storm", with_=["shadowtome", "aetherwand"])["cast"]
    assert cast == at_least(5) + Fraction(saved, 216)


def test_a_wand_rerolls_a_weak_success_against_a_dispeller():
    def survives(total):
        return 1 - at_least(total + 1) if total >= 7 else 0

    best = [
        max(survives(a + b), sum(survives(max(a, b) + c) for c in FACES) / Fraction(6))
        for a, b in THROWS
    ]
    assert odds(value=7, with_="aetherwand", against="dispeller")["cast"] == sum(best) / 36


@pytest.mark.parametrize(
    ("tome", "spell", "value"),
    [("shadowtome", "dim", 5), ("corpsetome", "chill", 6), ("sanguine-tome", "leech", 8)],
)
def test_a_tome_adds_its_lores_initiate_spell(tome, spell, value):
    known = example("storm", with_=tome)
    assert [name.partition("/")[2] for name in known if "/" in name] == ["spark", spell]
    assert known["cast"] == at_least(min(value, 7))


def test_a_staff_goes_by_the_chosen_lore_so_it_helps_a_tomes_spell():
    assert example("storm", with_=["shadowtome", "aetherstave"])["cast"] == at_least(3)
    assert example("storm", with_=["shadowtome", "nightstave"])["cast"] == at_least(5)


def test_an_arcane_master_takes_loremaster_or_dispeller():
    assert odds(value=7, with_="arcane-master") == odds(value=7, with_="loremaster")
    assert odds(value=7, against="arcane-master") == odds(value=7, against="dispeller")


def test_a_chant_adds_two_and_several_stack_only_if_set(write):
    stacking = write("format: 1\nitems: [{id: chanter, extends: chanter, stacks: true}]")
    assert odds(value=11, with_=["chanter", "chanter"])["cast"] == at_least(9)
    assert odds(value=11, with_=["chanter", "icestave"])["cast"] == at_least(7)
    assert odds(value=11, with_=["chanter", "chanter"], rules=stacking)["cast"] == at_least(7)


@pytest.mark.parametrize(
    ("equipment", "bonus"), [("aetherstave", 2), ("icestave", 0), ("chanter", 2)]
)
def test_a_dispeller_must_beat_the_total_with_equipment_of_the_spells_lore(equipment, bonus):
    stopped = sum(7 <= a + b < c + d + bonus for a, b in THROWS for c, d in THROWS)
    found = odds("storm", value=7, against=["dispeller", "dispeller", equipment])
    assert (found["dispelled"], found["failed"]) == (Fraction(stopped, 36**2), 1 - at_least(7))


def test_a_dispeller_may_use_a_wand():
    throws = list(itertools.product(FACES, repeat=5))
    stopped = sum(7 <= a + b < max(c + d, max(c, d) + e) for a, b, c, d, e in throws)
    found = odds(value=7, against=["dispeller", "corpsewand"])
    assert found["dispelled"] == Fraction(stopped, len(throws))


def test_a_loremasters_second_attempt_is_at_minus_two_and_can_be_dispelled():
    assert odds(value=6, with_="loremaster")["second-cast"] == at_least(8)
    cast = sum(a + b - 2 >= max(6, c + d) for a, b in THROWS for c, d in THROWS)
    found = odds(value=6, with_="loremaster", against="dispeller")
    assert found["second-cast"] == Fraction(cast, 36**2)


def test_upkeep_needs_over_six_with_bonuses_but_no_wand_or_dispel():
    assert example("raise-bones")["stays-1"] == at_least(7)
    assert example("Raise Bones", with_="bonestave")["stays-4"] == at_least(5) ** 4
    assert example("raise-bones", with_="corpsewand", against="dispeller")["stays-1"] == at_least(7)
    assert "stays-1" not in example("wither")


def test_a_summoner_rerolls_upkeep_and_nothing_else():
    found = example("raise-bones", with_="summoner")
    assert (found["cast"], found["stays-1"]) == (at_least(8), 1 - (1 - at_least(7)) ** 2)


def test_of_mismatched_equipment_the_best_counts_and_a_note_says_so():
    table = pitchlab.odds("lore", value=9, with_=["corpsewand", "icestave", "lore/icestave"])
    assert Fraction(table["exact"][0]) == at_least(7)
    assert table.attrs["notes"] == [
        "The spell is taken to be of the Lore of Ice.",
        "The caster's Corpsewand adds nothing here.",
        "The caster's Icestave adds nothing a second time.",
    ]
