"""A sweep: from a rule to its page, its chart, its table and its fair version."""

import itertools
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.new import file_name
from pitchlab.analysis.commands.sweep import conclusions
from pitchlab.analysis.commands.sweep.study import Sweep, draw_up, study_sweep
from pitchlab.analysis.commands.workbench_views import sweep_notes, sweep_view
from pitchlab.analysis.render.command_line import command
from pitchlab.analysis.render.folder import ReportFolder, listed_files, write_or_explain
from pitchlab.analysis.render.formatting import gold
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.catalogue import rule_table
from pitchlab.analysis.studies.options import Names, checked_seed, listed, open_runner
from pitchlab.analysis.studies.prices import effort_asked
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.analysis.studies.variants import Variant, Vary
from pitchlab.sim.rulebook.basics.documents import looks_like_file
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

NAME = "sweep"  # Of its chart, its table and its template.
PAGE = "index.html"


def _open_folder(out: Path) -> ReportFolder:
    """A folder has one list of files, so a sweep cannot share one with a report."""
    from pitchlab.analysis.render.assets import chart_names, table_names

    names = {PAGE, *chart_names(NAME), *table_names(NAME)}
    if set(listed_files(out)) - names:
        raise InputError(f"{out} holds a report, which is left alone. Choose another --out.")
    folder = ReportFolder(out, names)
    folder.check()
    return folder


def _keep(content: bytes, usual: Path) -> Path:
    """Beside any earlier version, which its owner may have edited or may be using."""
    numbered = (usual.with_stem(f"{usual.stem}-{number}") for number in itertools.count(2))
    for path in itertools.chain([usual], numbered):
        if not os.path.lexists(path):
            write_or_explain(path, content)
            break
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                break
    return path


def _write_rule(study: Sweep, chosen: Variant, out: Path) -> Path:
    rule = chosen.draft.rule
    assert rule.price is not None, "A variant is chosen only for a target, and is listed at that."
    comments = [f"{rule.title}, with {chosen.label}. It takes the place of any rule with its id."]
    comments += conclusions.on_the_nearest(study, rule.price)
    if rule.rulings:
        comments.append("Its rulings are the original's. Check that they suit the new values.")
    name = file_name(rule.id, f"-{gold(rule.price).replace(',', '')}")
    return _keep(chosen.draft.as_file(comments).encode(), out / name)


def _shareable(name: object) -> object:
    """A page is for sharing, so it does not give away the folders that the files were in."""
    return Path(name).name if isinstance(name, str | Path) and looks_like_file(name) else name


def _values_tried(study: Sweep) -> list[str]:
    variants, dials = study.brief.variants, [axis.dial for axis in study.brief.axes]
    tried = {dial: dict.fromkeys(variant.values[dial] for variant in variants) for dial in dials}
    return [f"{dial.name}={','.join(values)}" for dial, values in tried.items()]


def _repeat(study: Sweep, rule: str | Path, flags: Mapping[str, object], rules: Names) -> str:
    words = [("--vary", flag) for flag in _values_tried(study)]
    words += [("--rules", Path(file).name) for file in listed(rules)]
    words += [(f"--{k}", str(_shareable(value))) for k, value in flags.items() if value is not None]
    return command(NAME, _shareable(rule), *itertools.chain(*words))


def _files(study: Sweep, repeat: str, rule_file: Path | None) -> dict[str, bytes]:
    # Only these need matplotlib, which is slow to import.
    from pitchlab.analysis.commands.sweep.chart import sweep_chart
    from pitchlab.analysis.render.assets import chart_files, source_line, table_files
    from pitchlab.analysis.render.lettering import aliases_in, standing_in
    from pitchlab.analysis.render.templating import template

    brief, table, shown = study.brief, study.table, study.chosen
    title = f"{brief.original.rule.title}: varying {' and '.join(a.dial.name for a in brief.axes)}"
    source = source_line(load_edition(brief.edition).name, matches=study.matches, seed=study.seed)
    view, notes, findings = sweep_view(table), sweep_notes(table), conclusions.findings(study)
    draft = shown.draft if shown else brief.original
    page = template(f"{NAME}.html").render(
        study=study,
        heading=title,
        view=view,
        notes=[*notes, *brief.skipped],
        findings=findings,
        advice=conclusions.advice(study),
        rule=rule_table([draft.rule], catalogue=draft.base).iloc[0],
        rule_file=rule_file and rule_file.name,
        source=source,
        command=repeat,
        pages=(),
    )
    with standing_in(aliases_in(brief.setting, brief.edition)):
        charts = chart_files(NAME, partial(sweep_chart, study, title), source)
    return {
        PAGE: page.encode(),
        **charts,
        **table_files(NAME, table, view, [*findings, *notes, source], title=title),
    }


@public
def sweep(
    rule: str | Path,
    *,
    vary: Vary = None,
    target: str | int | None = None,
    out: str | Path = "reports/sweep",
    team: str | Path | None = None,
    against: str | Path | None = None,
    matches: int | None = None,
    precision: str | int | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Price variants of a rule on the same dice, and write a page, a chart and a table in `out`.

    `vary` is like "cast", "cast=3+,4+" or "range=3..7", a list of those, or a mapping like
    `{"cast": ["3+", "4+"]}`. `new` lists a rule's names. With none, one value is picked.
    A row is a variant, with the columns of `price`.

    With a `target` such as "50k" or "listed", the nearest variants are measured again with
    `seed + 1`, in the `confirmed_` columns. Unless that rules it out, the nearest is `chosen`
    and is written as a rule file. The table's `attrs` have that `file`, and the `findings`.
    """
    setting = open_setting(rules, league, coach)
    effort, seed = effort_asked(matches, precision), checked_seed(seed)
    brief = draw_up(setting, rule, vary, target, edition=edition, team=team, against=against)
    folder = _open_folder(Path(out))
    with open_runner(jobs, scheduler) as runner:
        for reason in brief.skipped:
            runner.meter.say(reason)
        study = study_sweep(runner, brief, effort, seed)
    file = _write_rule(study, study.chosen, folder.path) if study.chosen else None
    flags = {"target": target, "team": team, "against": against, "matches": matches}
    flags |= {"precision": precision, "league": league, "edition": brief.edition}
    repeat = _repeat(study, rule, flags | {"coach": setting.coach, "seed": seed}, rules)
    folder.write(_files(study, repeat, file))
    study.table.attrs |= {
        "findings": conclusions.findings(study) + conclusions.advice(study),
        "skipped": brief.skipped,
        "file": file and str(file),
    }
    return study.table
