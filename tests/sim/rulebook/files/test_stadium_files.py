"""Bills and limits. Every figure is worked out by hand from the stadium rules' list."""

import pytest

import pitchlab
from tests.conftest import EXAMPLES

FIRST_EXTRA_LINE = 6
OWN_EXTRAS = """\
format: 1
rules:
  - {id: fans, kind: stadium, price: 10k, rating: 1, most: 5}
  - {id: ours, kind: stadium, priced-as: own-reroll, most: 8}
  - {id: theirs, kind: stadium, priced-as: visitors-reroll}
  - {id: gift, kind: stadium, price: 70k, rating: -5}
  - {id: lead-ball, kind: stadium, slot: ball, price: 80k, rating: 10}
  - {id: whim, kind: stadium}
"""


@pytest.fixture
def bill(write):
    def bill_of(*extras, **options):
        lines = "".join(f"      - {extra}\n" for extra in extras) or "      []\n"
        path = write(f"format: 1\nrules:\n  - id: ground\n    kind: stadium\n    extras:\n{lines}")
        return pitchlab.stadium(path, rules=write(OWN_EXTRAS, "own.yaml"), **options)

    return bill_of


def total(table):
    return tuple(table.iloc[-1][["gold", "rating"]])


@pytest.mark.parametrize(
    ("extras", "gold", "rating"),
    [
        ([], 50_000, 0),
        (["domed"], 130_000, 5),
        (["climate-cold", "magnetic", "mud"], 250_000, 16),
        (["fans: 5"], 100_000, 5),
        (["gift", "rubber"], 180_000, 0),
        (["astrogranite", "broken-glass"], 350_000, 22),  # Two fields add 50k and 5.
        (["random: {mud: 3, broken-glass: 1}"], 125_000, 5),  # 75k, and 4.75.
        (["soft-grass", "random: {mud: 1, rubber: 1}"], 235_000, 14),
    ],
)
def test_the_total_is_the_base_and_its_extras(bill, extras, gold, rating):
    table = bill(*extras)
    assert total(table) == (gold, rating)
    assert tuple(table[:-1][["gold", "rating"]].sum()) == (gold, rating)


def test_the_bill_has_a_line_for_each_purchase(bill):
    table = bill("mud", "fans: 3", "rubber")
    assert table[["id", "gold"]].to_numpy().tolist() == [
        ["stadium/basic", 50_000],
        ["surface/mud", 50_000],
        ["fans", 30_000],
        ["surface/rubber", 60_000],
        ["combined", 50_000],
        ["total", 240_000],
    ]


@pytest.mark.parametrize(("team", "reroll"), [("human", 50_000), ("orc", 60_000)])
def test_a_reroll_costs_its_buyers_own_price(bill, team, reroll):
    assert total(bill("ours: 2", team=team)) == (50_000 + 2 * reroll, 2 * reroll // 10_000)
    assert total(bill("theirs", team=team)) == (50_000 + reroll, -reroll // 10_000)


@pytest.mark.parametrize(("extra", "why"), [("ours", "--team"), ("whim", "no listed price")])
def test_a_bill_with_no_total_says_why(bill, extra, why):
    table = bill(extra)
    assert table["gold"].isna().tolist() == [False, True, True]
    assert why in table.attrs["notes"][0]


def test_a_team_with_a_stadium_has_two_ratings(bill, write):
    team = write("format: 1\nrace: human\nplayers: [{position: Lineman, count: 12}]", "team.yaml")
    assert bill("astrogranite", "magnetic", team=team)["team_rating"].iloc[-1] == "60/77"
    assert bill("gift", team=team)["team_rating"].iloc[-1] == "60/55"


def test_an_extra_can_be_looked_up_alone_and_the_example_loads():
    assert total(pitchlab.stadium("mud")) == (50_000, 3)
    assert pitchlab.stadium(EXAMPLES / "stadium.yaml")["id"].iloc[0] == "stadium/basic"


@pytest.mark.parametrize(
    ("extras", "says"),
    [
        (["mud", "rubber", "astrogranite"], "at most 2 of the sort `surface`"),
        (["magnetic", "lead-ball"], "at most 1 of the sort `ball`"),
        (["climate-hot", "climate-cold"], "at most 1"),
        (["domed", "climate-hot"], "at most 1"),
        (["mud", "fans: 6"], "at most 5 times"),
        (["mud: 2"], "only once"),
        (["fans", "fans"], "listed twice. Give it a level"),
        (["mud", "random: {mud: 1, rubber: 1}"], "listed twice"),
        (["random: {mud: 1, magnetic: 1}"], "not of a sort"),
        (["domed", "astrogranit"], "Did you mean 'astrogranite'?"),
        (["fireball"], "not a stadium rule"),
        (["stadium/basic"], "no extra"),
    ],
)
def test_a_mistake_is_blamed_on_its_line(bill, extras, says):
    with pytest.raises(pitchlab.InputError) as error:
        bill(*extras)
    assert says in str(error.value)
    assert f"rules.yaml, line {FIRST_EXTRA_LINE + len(extras) - 1}" in str(error.value)


def test_a_league_can_have_a_base_with_other_limits(write):
    path = write("""\
format: 1
rules:
  - {id: arena, kind: stadium, price: 200k, slots: {surface: {most: 3, price: 20k, rating: 1}}}
  - {id: ground, kind: stadium, base: arena, extras: [mud, rubber, astrogranite]}
""")
    assert total(pitchlab.stadium("ground", rules=path)) == (450_000, 17)


def test_a_whole_stadium_has_no_price_of_its_own(write):
    path = write("format: 1\nrules:\n  - id: a\n    kind: stadium\n    extras: []\n    price: 1k")
    with pytest.raises(pitchlab.InputError, match=r"line 6.*gets its `price` from them"):
        pitchlab.stadium(path)
