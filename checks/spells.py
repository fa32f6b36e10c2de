"""Checks of the spells at full size. `make checks PARTS=spells` runs them."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from statistics import fmean

from checks.measuring import clearly_below_zero, in_words, until_sharp
from pitchlab.analysis.pricing.estimates import Estimate
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gold.rate import gold_rate
from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.pricing.prices import price_of
from pitchlab.analysis.render.formatting import gold, gold_span
from pitchlab.analysis.runs.results import both_teams
from pitchlab.analysis.runs.runner import Order, Runner
from pitchlab.analysis.studies.buyers import compare, default_buyers, default_field
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.rules import select_rules
from pitchlab.sim.rulebook.files.teams import all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.casters import appoint
from pitchlab.sim.rulebook.model.teams.team import Team

EDITION = "classic"
CATALOGUE = built_in()
SPELLS = [rule for rule in CATALOGUE.rules if rule.kind == "spell"]
EASED = ("warp-bolt", "soul-in-chains", "time-bubble")
SPARED = ("warp-bolt", "soul-in-chains", "lightning-bolt")
MAX_LEVEL = 3
QUICK_COACHES = ("strong", "casual")  # The expert plays as the strong one does, but slowly.


def as_bought(
    rule: Rule, catalogue: Catalogue = CATALOGUE, edition: str = EDITION
) -> list[Comparison]:
    races = standard_teams(edition)
    field = default_field(catalogue, rule, races)
    return [compare(catalogue, rule, buyer, field) for buyer in default_buyers(rule, races)]


def worth(runner: Runner, rule: Rule) -> Estimate:
    return until_sharp(runner, as_bought(rule))


def against_haste(spell: Rule) -> list[Comparison]:
    """The coach, against casting at the first chance on a random legal target."""
    fields = [each.bought for each in as_bought(spell)]
    return [Comparison(field, tuple(replace(f, haste=(1, 0)) for f in field)) for field in fields]


def lead_over_haste(runner: Runner, spell: Rule) -> Estimate:
    return until_sharp(runner, against_haste(spell))


def gain_by_change(runner: Runner, rule: Rule, **changes: object) -> Estimate:
    both = zip(as_bought(rule.model_copy(update=changes)), as_bought(rule), strict=True)
    return until_sharp(runner, [Comparison(new.bought, old.bought) for new, old in both])


def improvements(runner: Runner) -> dict[str, Estimate]:
    """Of changes that can only help."""
    find, found = CATALOGUE.find, {}
    for name in EASED:
        found[f"{name} on 2+"] = gain_by_change(runner, find(name), cast=2)
    for name in SPARED:
        found[f"{name} with no backfire"] = gain_by_change(runner, find(name), failure=())
    return found | {"level 2": gain_by_change(runner, find("rookie"), level=2)}


def with_random_caster(team: Team, chance: Random) -> Team:
    spells, level = chance.sample(SPELLS, chance.randint(1, 3)), chance.randint(1, MAX_LEVEL)
    member = chance.randrange(len(team.members))
    return replace(team, caster=appoint(CATALOGUE, member, CATALOGUE.find("rookie"), spells, level))


def random_duel(number: int) -> Fixture:
    """Any races, positions, levels and spells. In every fourth, the home coach is hasty."""
    chance = Random(number)
    teams = chance.choices(all_teams(chance.choice(EDITIONS), chance.choice(QUICK_COACHES)), k=2)
    home, away = (with_random_caster(team, chance) for team in teams)
    return Fixture(home, away, haste=(int(number % 4 == 0), 0))


def play_duels(duels: int, matches_each: int) -> int:
    """Raises if an invariant breaks. Returns how many spells were cast."""
    orders = [Order(random_duel(n), stream(0, "duel", n), matches_each) for n in range(duels)]
    with Runner(audited=True) as runner:
        runner.meter.expect(duels * matches_each)
        return int(sum(both_teams(run, "casts").sum() for run in runner.play(orders)))


def _show_all(title: str, found: Mapping[str, Estimate]) -> bool:
    print(title)
    for name, each in found.items():
        print(f"  {name}: {in_words(each)}", flush=True)
    mean = fmean(each.score_change for each in found.values())
    print(f"  Mean {100 * mean:+.2f}. Clearly below zero: {clearly_below_zero(found) or 'none'}")
    return not clearly_below_zero(found)


def _show_gold(runner: Runner, worths: Mapping[str, Estimate]) -> None:
    rate = gold_rate(runner, standard_teams(EDITION))
    for name, found in sorted(worths.items(), key=lambda item: -item[1].lift):
        middle, low, high = price_of(found, rate, 1.0).gold.in_whole_gold()
        print(f"  {name}: {gold(middle)} ({gold_span(low, high)}), {found.fired:.2f} casts")


def check_spells() -> bool:
    with Runner() as runner:
        yardsticks = select_rules(CATALOGUE, ["wizard", "rookie"])
        worths = {rule.id: worth(runner, rule) for rule in [*SPELLS, *yardsticks]}
        sound = _show_all("Worth", worths)
        _show_gold(runner, worths)
        useful = [s for s in SPELLS if worths[s.id].score_change > Z_95 * worths[s.id].score_error]
        leads = {spell.id: lead_over_haste(runner, spell) for spell in useful}
        sound &= _show_all("Lead over casting at the first chance", leads)
        sound &= _show_all("Gain from a change for the better", improvements(runner))
    print(f"Invariants held in 100,000 duels, with {play_duels(2000, 50):,} casts.")
    return sound
