from dataclasses import replace

import pytest

from pitchlab.analysis.runs.packer import Packer
from pitchlab.sim import batch
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange


def fixture(edition, *names):
    *_, home, away = standard_teams(edition)
    return arrange(built_in(), home, away, [built_in().find(name) for name in names])


@pytest.mark.parametrize("is_forked", [False, True])
@pytest.mark.parametrize("edition", ["classic", "bb2025"])
def test_what_is_kept_of_a_match_gives_it_back_whole(edition, is_forked):
    match = replace(fixture(edition, "mud", "fireball"), is_forked=is_forked)
    kept = Packer(audited=True).prepared(match)
    assert kept.tobytes() == batch.prepare(match, audited=True).tobytes()


def test_a_digest_depends_on_the_match_and_not_on_what_was_packed_before():
    matches = [fixture(e, *names) for e in ("classic", "bb2020") for names in ([], ["mud"])]
    matches.append(replace(matches[1], is_forked=True))
    forwards = list(map(Packer(audited=False).digest, matches))
    backwards = list(map(Packer(audited=False).digest, reversed(matches)))
    assert forwards == backwards[::-1]
    assert len(set(forwards)) == len(matches)
