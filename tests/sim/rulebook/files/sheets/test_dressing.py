"""A sheet dressed in any way gives the clean file's result, or an error that names the cell."""

import random
import re

import pytest

from pitchlab.sim.board.game import Skill
from pitchlab.sim.rulebook.basics.errors import InputError
from tests.sim.rulebook.files.sheets.files import delimited, listed_in, team_in, workbook

TRIES = 200
HIRES = [
    ("Blitzer", 3, []),
    ("Blitzer", 1, ["Guard", "Mighty Blow"]),
    ("Black Orc Blocker", 4, []),
    ("Thrower", 1, ["Block"]),
    ("Lineman", 3, []),
]
TEAM = (
    "orc",
    [("Blitzer", ())] * 3
    + [("Blitzer", (Skill.GUARD, Skill.MIGHTY_BLOW))]
    + [("Black Orc Blocker", ())] * 4
    + [("Thrower", (Skill.BLOCK,))]
    + [("Lineman", ())] * 3,
    3,
    True,
    2,
)
LINES = [("Astrogranite", 80, 9), ("Mud", 35, 4), ("Magnetic Ball", 120, 2)]
PRICES = [
    ("surface/astrogranite", 80_000, 9),
    ("surface/mud", 35_000, 4),
    ("ball/magnetic", 120_000, 2),
]
NOTES = ["", "", "Note: changed in May", "* new", "# check", "good value", "was 90k", "see p. 4"]
TITLES = [["Summer league"], ["Season", "4"], ["Updated", "2026-04-10"], ["Agreed by Sam"]]
FOOTERS = [["Total", "", "99"], ["* Agreed in May"], ["Note: ask Sam"], ["Source: the league"]]


class Dresser(random.Random):
    odd_share = 0.0  # Of wordings that pitchlab is not expected to know.


def pick(rng, usual, odd):
    return rng.choice(odd if rng.random() < rng.odd_share else usual)


def fact(rng, labels, odd, values, price):
    label, value = pick(rng, labels, odd), rng.choice(values)
    gold = rng.choice([f"{price}k", f"{price},000", f"{price}.000 gp", f"{price}000"])
    label = rng.choice([label, label, f"{label}:", f"{label} ({gold})", f"{label} @ {gold}"])
    return label, value, gold


def fact_rows(rng):
    facts = [
        fact(rng, ["Re-rolls", "RR", "Team rerolls", "No. of re-rolls"], ["Relances"], "3", 60),
        fact(rng, ["Apothecary", "Apo", "APOTHECARY"], ["Doctor"], ["yes", "Y", "1"], 50),
        fact(rng, ["Fan factor", "FF", "Dedicated fans"], ["Fans in the stand"], "2", 10),
    ]
    rng.shuffle(facts)
    if rng.random() < 0.2:
        return [["Race", *(each[0] for each in facts)], ["Orc", *(each[1] for each in facts)]]
    rows = [rng.choice([["Race", "Orc"], ["Race: Orcs"], ["Team race", "", "orc"]])]
    for label, value, gold in facts:
        ways = [[label, value], [label, "", value], [label, gold, value], [label, value, gold]]
        ways += [[f"{label} x{value}"], [f"{value} {label.rstrip(':')}"]] * value.isdecimal()
        rows.append(rng.choice(ways))
    rows += rng.sample([["Treasury", "20k"], ["Cheerleaders", "1"], ["Coach", "Sam"]], 2)
    rng.shuffle(rows)
    return rows


def player_columns(rng):
    skills = pick(rng, ["Skills", "Additional skills", "Learned", "Skill 1"], ["Tricks"])
    if rng.random() < 0.5:
        heads = ["Position", pick(rng, ["Qty", "Count", "No.", "How many"], ["Anzahl"]), skills]
        return heads, [[name, str(n), rng.choice([", ", "; "]).join(s)] for name, n, s in HIRES]
    rows, is_repeated = [], rng.random() < 0.5
    for shirt, (name, learned) in enumerate(((p, s) for p, n, s in HIRES for _ in range(n)), 1):
        rows.append([name, str(shirt), "".join(learned[:1])])
        rows += [[name * is_repeated, str(shirt) * is_repeated, each] for each in learned[1:]]
    return ["Position", pick(rng, ["No", "#", "Nr", "Number"], ["Trikot"]), skills], rows


def with_more_columns(rng, heads, rows, more):
    table = [heads, *rows]
    for head, values in rng.sample(list(more.items()), rng.randint(0, 2)):
        table = [[*row, rng.choice(values) if n else head] for n, row in enumerate(table)]
    order = rng.sample(range(len(table[0])), len(table[0]))
    return [[row[column] for column in order] for row in table] if rng.random() < 0.5 else table


def dressed_team(rng):
    more = {"Notes": NOTES, "Cost": ["80k", "50,000"], "SPP": ["0", "6"], "Hometown": ["", "Nuln"]}
    table, facts = with_more_columns(rng, *player_columns(rng), more), fact_rows(rng)
    place = rng.choice(["above", "below", "beside"])
    if place != "beside":
        return [*facts, [], *table] if place == "above" else [*table, [], *facts]
    facts = [[]] * rng.randint(0, 1) + facts
    blank = [""] * len(table[0])
    rows = range(max(len(table), len(facts)))
    return [[*(table[n:] or [blank])[0], "", *(facts[n:] or [[]])[0]] for n in rows]


def dressed_prices(rng):
    price = pick(rng, ["Price", "Cost", "What we charge", "Fee", "League price"], ["Old price"])
    ways = ["{}k", "{},000", "{}.000 gp", "{}000"]
    if rng.random() < 0.3:
        price, ways = f"{price} (k)", ["{}", "{}k", "{}.0"]
    item = rng.choice(["Item", "Name", "Extra", "What"])
    heads = [item, price, rng.choice(["Rating", "TR", "Rating points"])]
    rows = [[name, rng.choice(ways).format(gold), str(rating)] for name, gold, rating in LINES]
    more = {"Notes": NOTES, "Page": ["10", "25"], "Type": ["Surface"], "Last season": ["90k"]}
    return with_more_columns(rng, heads, rows, more)


def saved(rng, rows):
    rows = rng.sample(TITLES, rng.randint(0, 2)) + rows + rng.sample(FOOTERS, rng.randint(0, 2))
    if rng.random() < 0.2:
        rows = [["", *row] for row in rows]
    return workbook(Sheet1=rows) if rng.random() < 0.05 else delimited(rows, rng.choice(",;\t"))


def team_meaning(path):
    team = team_in(path, "classic")
    members = [(member.position, member.learned) for member in team.members]
    return team.race, members, team.rerolls, team.apothecary, team.fan_factor


def dressings(write, dress, odd_share):
    for seed in range(TRIES):
        rng = Dresser(seed)
        rng.odd_share = odd_share
        yield seed, write(saved(rng, dress(rng)), "sheet.csv")


each_kind = pytest.mark.parametrize(
    ("dress", "read", "clean"),
    [(dressed_team, team_meaning, TEAM), (dressed_prices, listed_in, PRICES)],
    ids=["team", "prices"],
)


@each_kind
def test_with_known_wordings_it_is_always_read(write, dress, read, clean):
    for seed, path in dressings(write, dress, odd_share=0):
        assert read(path) == clean, f"seed {seed}"


@each_kind
def test_with_unknown_wordings_it_is_read_rightly_or_refused(write, dress, read, clean):
    for seed, path in dressings(write, dress, odd_share=0.25):
        try:
            assert read(path) == clean, f"seed {seed}"
        except InputError as error:
            assert re.search(r"row \d+, column [A-Z]+: ", str(error)), f"seed {seed}"
