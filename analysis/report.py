"""The balance report: from topics, a rule file or a league to a folder of pages."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from pitchlab.analysis.render.command_line import command
from pitchlab.analysis.render.folder import ReportFolder
from pitchlab.analysis.studies.agenda import CONVERSION, LEAGUE, LORES
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.contents import Studies, carry_out, plan_contents
from pitchlab.analysis.studies.lore_rules import split_files
from pitchlab.analysis.studies.options import Names, checked_seed, edition_for, listed, open_runner
from pitchlab.analysis.studies.plans import QUALITIES
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH


def _file_flags(flag: str, files: Names) -> list[str]:
    """A report is for sharing, so it does not give away the folders that the files were in."""
    return [word for file in listed(files) for word in (flag, Path(file).name)]


def _folder(out: str | Path) -> ReportFolder:
    # Only a report needs matplotlib, which is slow to import.
    from pitchlab.analysis.publish.league import LEAGUE_FILE_NAMES
    from pitchlab.analysis.publish.pages import FILE_NAMES

    folder = ReportFolder(Path(out), (*FILE_NAMES, *LEAGUE_FILE_NAMES))
    folder.check()
    return folder


def _render(studies: Studies, quality: str, seed: int, words: Sequence[str]) -> dict[str, bytes]:
    """The first study that was made gives the first page."""
    from pitchlab.analysis.publish.editions import render_editions
    from pitchlab.analysis.publish.league import render_league
    from pitchlab.analysis.publish.lores import render_lores
    from pitchlab.analysis.publish.pages import Provenance, render_report

    (balance, league, conversion, lores), repeat = studies, command("report", *words)
    others = {LEAGUE: league, CONVERSION: conversion, LORES: lores}
    menu = [page for page, study in others.items() if study]
    if balance:
        provenance = Provenance(quality, seed, repeat)
        files = render_report(balance, provenance, lores, conversion, [LEAGUE] if league else [])
        menu += [Path(name).stem for name in files if name.endswith(".html")]
        menu = [page for page in dict.fromkeys(menu) if page != "index"]
    else:
        menu = menu if len(menu) > 1 else []
        files = render_lores(lores, repeat, menu) if lores else {}
        if conversion:
            files |= render_editions(conversion, repeat, menu, is_index=not league)
    return files | (render_league(league, repeat, menu, is_index=not balance) if league else {})


@public
def report(
    *topics: str,
    quality: str = "quick",
    out: str | Path = "reports/latest",
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Write `index.html` and its pages, charts and tables in `out`, and return the prices.

    The topics are "spells", "stadiums", "pitches", "weather", "lores", "league" and "editions",
    which a quick report has only by name. With no topic, the report is on the files of `rules`
    alone, or else on the `league`, inside which any topic is studied. One on a league alone
    returns its teams' scores, one on lores each item's worth, and one on editions a row for each
    edition. Each rule is played in its own edition, unless `edition` or the league names one.
    """
    if normal(quality) not in QUALITIES:
        raise InputError(unknown("quality", quality, QUALITIES))
    quality, seed = normal(quality), checked_seed(seed)
    match_files, lore_files = split_files(rules)
    setting = open_setting(match_files, league, coach)
    contents = plan_contents(setting, topics, lore_files, edition, QUALITIES[quality], seed)
    folder = _folder(out)
    if contents.needs_matches:
        words = [*topics, "--quality", quality]
        words += ["--edition", edition_for(edition, [])] if edition else []
        words += ["--coach", setting.coach, "--seed", str(seed), *_file_flags("--league", league)]
        with open_runner(jobs, scheduler) as runner:
            studies = carry_out(runner, contents, QUALITIES[quality], seed)
    else:
        words, studies = [LORES], Studies(lores=contents.lores)
        flags = {"quality": quality != "quick", "league": league, "edition": edition, "seed": seed}
        flags |= {"coach": setting.coach != DEFAULT_COACH, "jobs": jobs, "scheduler": scheduler}
        for flag in (flag for flag, is_set in flags.items() if is_set):
            notify(f"--{flag} plays no part here, since a report on lores plays no match.")
    from pitchlab.analysis.render.lettering import aliases_in, standing_in

    with standing_in(aliases_in(setting, setting.edition_for(edition, []), studies.lores)):
        folder.write(_render(studies, quality, seed, [*words, *_file_flags("--rules", rules)]))
    return studies.headline
