import pytest

import pitchlab
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.model.rules.stadiums import listed_cost
from tests.conftest import EXAMPLES
from tests.sim.rulebook.files.sheets.files import SHEETS, listed_in, refusal, rules_in


def test_each_line_is_the_rule_that_it_names_at_the_leagues_price():
    assert listed_in(SHEETS / "prices.csv") == [
        ("surface/astrogranite", 80_000, 7),
        ("surface/mud", 50_000, 3),
        ("ball/magnetic", 60_000, 10),
        ("stadium/walled-sidelines", 70_000, 5),
        ("inducement/wizard", 150_000, None),
    ]


def test_every_built_in_rule_can_be_listed_and_stays_what_it_was(write):
    lines = "".join(f"{rule.id},\n" for rule in built_in().rules)
    catalogue = open_catalogue([write(f"Id,Rating\n{lines}", "all.csv")])
    changed = dict.fromkeys(("rating", "original", "line"))
    for before, after in zip(built_in().rules, catalogue.own_rules, strict=True):
        assert dict(after) | changed == dict(before) | changed
        assert len(catalogue.alternatives_of(after)) == len(built_in().alternatives_of(before))


@pytest.mark.parametrize(
    ("heading", "written", "gold"),
    [
        *(("Price", each, 50_000) for each in ("50k", "50 K", "50,000", "50.000 gp", "50 000")),
        *(("Cost", each, 50_000) for each in ("50,000.00", "50'000 GC", "5.0E+04", "$50000")),
        *((each, "50", 50_000) for each in ("cost_k", "Price (k)", "Gold (000s)", "Cost in k")),
        ("Price (k)", "12,5", 12_500),
        ("Price (k)", "50k", 50_000),
        ("Price (gp)", "50000 gold pieces", 50_000),
        ("GP", "free", 0),
        ("listed_gold", "", None),
        ("Price", "n/a", None),
    ],
)
def test_gold(write, heading, written, gold):
    file = write(f"Name;{heading}\nMud;{written}\n", "prices.csv")
    assert listed_in(file) == [("surface/mud", gold, 3)]


@pytest.mark.parametrize(
    ("name", "id_"),
    [
        ("HOT CLIMATE", "stadium/climate-hot"),
        ("Visitors\u2019 Magic Item", "stadium/visitor-magic-card"),
        ("Zap!", "spell/zap"),
        ("extra_reroll", "inducement/extra-reroll"),
        ("Blizzard", "spell/blizzard"),  # Nobody buys the weather of that name.
    ],
)
def test_names(write, name, id_):
    assert listed_in(write(f"ID,Item,Price\n1,{name},90k\n", "p.csv"))[0][:2] == (id_, 90_000)


def test_other_columns_are_harmless_whatever_they_hold(write):
    header = "Name,Range,Type,Price,Effect"
    file = write(f"{header}\nZap,5,Spell,30000 gp,Roll a D6\nFireball,,Spell,90k,=1/0\n", "p.csv")
    assert listed_in(file) == [("spell/zap", 30_000, None), ("spell/fireball", 90_000, None)]


def test_a_flat_price_for_what_costs_as_much_as_a_reroll(write):
    (rule,) = rules_in(write("Item,Price\nHome Re-roll,90k\n", "p.csv"))
    assert listed_cost(rule, reroll=50_000)[0] == 90_000
    assert rule.effects == built_in().find("home-reroll").effects


@pytest.mark.parametrize("name", ["Home Studs", "home-studs"])
def test_a_rule_from_an_earlier_file_gets_the_new_price(write, name):
    catalogue = open_catalogue(
        [EXAMPLES / "league.yaml", write(f"Item,Price\n{name},75k", "p.csv")]
    )
    listed = [(rule.id, rule.price) for rule in catalogue.own_rules]
    assert listed == [("gravel", 60_000), ("home-studs", 75_000), ("frost-dart", None)]
    assert catalogue.find("home-studs").price == 75_000


def test_a_listed_rule_is_played_as_its_edition_words_it(write):
    (listed,) = pitchlab.rules(write("Item,Price\nWizard,90k", "p.csv"), edition="bb2020").iloc
    (usual,) = pitchlab.rules("wizard", edition="bb2020").iloc
    assert (listed.english, listed.listed_gold) == (usual.english, 90_000)
    assert "Zap" in " ".join(listed.english)


def test_a_stadiums_bill_is_at_the_leagues_prices(write):
    ground = write("format: 1\nrules: [{id: ours, kind: stadium, extras: [astrogranite]}]")
    assert listed_in(SHEETS / "prices.csv", ground) == [("ours", 50_000 + 80_000, 7)]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Mud,5k\nAstrogranit,9k", "row 3, column A: unknown rule 'Astrogranit'. Did you mean"),
        ("Surfaces,\nMud,50k", "row 2, column A: unknown rule 'Surfaces'"),
        ("Mud,50k\n\nsurface/mud,60k", "row 4, column A: surface/mud is listed twice"),
        (",50k", "row 2, column A: this row has nothing under 'Item'"),
        ("Mud,50", "row 2, column B: '50' is less than 1k. For thousands, write it like 50k"),
        ("Mud,50,000", "row 2, column B: a comma has split 50,000 in two"),
        ("Mud,#REF!", "row 2, column B: '#REF!' is not an amount of gold"),
        ("Mud,50k,high", "row 2, column C: `rating` must be a whole number"),
        ("Frozen Pitch,50k", "row 2, column B: a pitch rule takes no `price`"),
    ],
)
def test_a_bad_line(write, lines, says):
    assert says in refusal(rules_in, write(f"Item,Price,Rating\n{lines}\n", "p.csv"))


@pytest.mark.parametrize(
    ("header", "says"),
    [
        ("Item,Price,Ratting", "column C: unknown heading 'Ratting'. Did you mean 'Rating'?"),
        ("Item,Price,Cost", "column C: 'Cost' heads the same thing as 'Price' in column B"),
    ],
)
def test_a_bad_header(write, header, says):
    assert says in refusal(rules_in, write(f"{header}\nMud,50k,3\n", "p.csv"))


@pytest.mark.compiled
def test_the_list_comes_back_audited(write):
    """The listed price changes the verdict, and never the fair price."""
    terms = {"team": "human", "against": "orc", "matches": 200}
    usual = pitchlab.price("extra-reroll", **terms).iloc[0]
    dear = pitchlab.price(write("Item,Price\nExtra Re-roll,9000k\n", "p.csv"), **terms).iloc[0]
    assert (dear.rule, dear.listed_gold, dear.verdict) == (usual.rule, 9_000_000, "dear")
    assert dear.gold == usual.gold
