"""The catalogue has every rule of the five source texts, at the price that its text gives."""

import csv
import io
import sys

import pytest

from pitchlab.analysis.cli.app import main

# Id, gold, rating and casting roll, with a dash where the text gives none.
LISTED = """
caster/rookie                100000   -  -
spell/knowledge-drain             -   - 4+
spell/soul-in-chains              -   - 4+
spell/medusas-gaze                -   - 3+
spell/speed-of-light              -   - 3+
spell/healing-hand                -   - 2+
spell/lightning-bolt              -   - 2+
spell/zap                         -   - 2+
spell/guidance                    -   - 2+
spell/fireball                    -   - 2+
spell/mischievous-imp             -   - 3+
spell/weather-control             -   - 3+
spell/long-door                   -   - 3+
spell/invisibility                -   - 3+
spell/time-bubble                 -   - 4+
spell/conjure                     -   - 3+
spell/siren-call                  -   - 4+
spell/warp-bolt                   -   - 3+
spell/rune-of-fear                -   - 3+
spell/stream-of-corruption        -   - 3+
spell/tormented-soul              -   - 3+
spell/rune-of-protection          -   - 2+
spell/evil-twin                   -   - 3+
spell/mcmurtys                    -   - 2+
spell/artificer                   -   - 3+
spell/lucky-day                   -   - 2+
spell/necromancy                  -   - 4+
spell/swamp-call                  -   - 3+
spell/summon-oni                  -   - 4+
spell/blizzard                    -   - 2+
spell/waaagh-armour               -   - 2+
spell/warpfire                    -   - 2+
spell/call-roots                  -   - 2+
stadium/basic                 50000   -  -
stadium/climate-hot           50000   3  -
stadium/climate-cold          50000   3  -
stadium/domed                 80000   5  -
stadium/home-fans             10000   1  -
stadium/home-reroll               -   -  -
stadium/visiting-reroll           -   -  -
stadium/pit-traps             30000   2  -
stadium/dungeonbowl          250000  20  -
stadium/trees                 40000   4  -
stadium/walled-sidelines      70000   5  -
stadium/low-ceiling          100000  10  -
stadium/visitor-magic-card    70000  -5  -
stadium/visitor-dirty-card    50000  -5  -
stadium/visitor-random-card   80000  -5  -
ball/magnetic                100000  10  -
ball/explosive                50000   5  -
ball/enchanted               120000  15  -
ball/floating                 60000   5  -
ball/iron                     80000  10  -
ball/spiked                   80000   7  -
ball/squig                    70000   5  -
surface/broken-glass         150000  10  -
surface/slick-oil            150000  10  -
surface/rubber                60000   5  -
surface/astrogranite         100000   7  -
surface/mud                   50000   3  -
surface/soft-grass            80000   5  -
surface/ice                  120000  10  -
surface/glue                 150000  10  -
trap/pit                          -   -  -
trap/snap                         -   -  -
trap/spiked-pit                   -   -  -
trap/trampoline                   -   -  -
trap/trap-door                    -   -  -
trap/mine                         -   -  -
trap/quicksand                    -   -  -
pitch/chaos-temple                -   -  -
pitch/dark-elf-corsair            -   -  -
pitch/subterranean                -   -  -
pitch/frozen                      -   -  -
pitch/waterlogged                 -   -  -
pitch/rural-idyll                 -   -  -
pitch/lustrian-temple             -   -  -
pitch/nurgles-garden              -   -  -
pitch/mega-maul                   -   -  -
pitch/graveyard                   -   -  -
pitch/fungal-bog                  -   -  -
pitch/arboreal-sanctuary          -   -  -
weather/sweltering-heat           -   -  -
weather/very-sunny                -   -  -
weather/nice                      -   -  -
weather/pouring-rain              -   -  -
weather/blizzard                  -   -  -
lore/initiate                     -   -  -
lore/adept                        -   -  -
lore/aetherstave                  -   -  -
lore/icestave                     -   -  -
lore/nightstave                   -   -  -
lore/lifestave                    -   -  -
lore/bloodstave                   -   -  -
lore/bonestave                    -   -  -
lore/spiritstave                  -   -  -
lore/starstave                    -   -  -
lore/aetherwand                   -   -  -
lore/corpsewand                   -   -  -
lore/shadowtome                   -   -  -
lore/corpsetome                   -   -  -
lore/sanguine-tome                -   -  -
lore/arcane-master                -   -  -
lore/chanter                      -   -  -
lore/dispeller                    -   -  -
lore/loremaster                   -   -  -
lore/summon                       -   -  -
lore/summoner                     -   -  -
"""
EDITIONS = {"pitch": "bb2020", "lore": "-"}  # The rest are classic.


def test_every_rule_of_the_sources_is_listed_with_its_price(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["pitchlab", "rules", "--format", "csv"])
    with pytest.raises(SystemExit):
        main()
    expected = {name: facts for name, *facts in map(str.split, LISTED.strip().splitlines())}
    assert len(expected) == 108
    shown = {row["id"]: row for row in csv.DictReader(io.StringIO(capsys.readouterr().out))}
    for name, facts in expected.items():
        columns = ("listed_gold", "listed_rating", "cast", "edition")
        edition = EDITIONS.get(name.partition("/")[0], "classic")
        assert (name, [shown[name][column] or "-" for column in columns]) == (
            name,
            [*facts, edition],
        )
