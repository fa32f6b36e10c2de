"""The balance report: from topics, a rule file or a league to a folder of pages."""

import itertools
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.render import command_line
from pitchlab.analysis.render.assets import post_files, post_names
from pitchlab.analysis.render.downloads import Exhibits, Origin
from pitchlab.analysis.render.folder import ReportFolder
from pitchlab.analysis.render.lettering import standing_in
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.render.wording import series
from pitchlab.analysis.runs.pools import in_background, result_of
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies import options
from pitchlab.analysis.studies.lore_rules import split_files
from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.plans import QUALITIES, Plan, filling_budget
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.analysis.topics import TOPICS
from pitchlab.analysis.topics.shared.answers import answer_of
from pitchlab.analysis.topics.shared.field_words import FieldWords
from pitchlab.analysis.topics.shared.places import places_in
from pitchlab.analysis.topics.shared.results import Report, likely_rule_matches
from pitchlab.analysis.topics.shared.scope import Scope, with_rules
from pitchlab.analysis.topics.shared.topic import ExactStudy, Page, Study, Topic
from pitchlab.analysis.topics.summary.page import summing_up
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

# The order of the menu, with the topics that come unasked. Any other of `TOPICS` follows these.
_MENU = (
    *("summary", "league", "spells", "casters", "cards", "stadiums", "pitches", "weather"),
    *("general", "seasons", "injuries", "editions", "lores", "realism", "checks"),
    *("odds", "replays"),
)
_MODULES = {n: import_module(f"pitchlab.analysis.topics.{n}.page") for n in (*_MENU, *TOPICS)}
_TOPICS: dict[str, Topic[Any]] = {name: module.TOPIC for name, module in _MODULES.items()}

Studies = Mapping[str, Study[Any] | ExactStudy[Any]]


def _page_file(topic: str) -> str:
    return "index.html" if topic == "summary" else f"{topic}.html"


def file_names() -> list[str]:
    """Every file that a report can hold."""
    downloads = [file for topic in _TOPICS.values() for file in topic.downloads.file_names()]
    others = [file for topic in _TOPICS.values() for file in topic.more_files]
    return [*map(_page_file, _TOPICS), *post_names(*_TOPICS), *downloads, *others]


def _plan_studies(scope: Scope) -> Studies:
    """All are planned, and so their input is checked, before any match is played."""
    for file in scope.lore_files if scope.topics and "lores" not in scope.topics else ():
        notify(f"{quoted(Path(file).name)} plays no part here. It is for the topic `lores`.")
    planned = {name: topic.plan_study(scope) for name, topic in _TOPICS.items()}
    scope.setting.catalogue.name_unused_files()
    return {name: study for name, study in planned.items() if study}


def _exact_results(report: Report, studies: Studies) -> dict[str, object]:
    return {name: s.run(report) for name, s in studies.items() if isinstance(s, ExactStudy)}


def _play(runner: Runner, scope: Scope, studies: Studies) -> Report:
    """The exact odds need only Python. They are worked out while the engine compiles, or plays."""
    playing = {name: study for name, study in studies.items() if isinstance(study, Study)}
    sharing = {name: study for name, study in playing.items() if not study.has_own_budget}

    def likely_matches(plan: Plan) -> int:
        of_prices = sum(request.likely_matches(plan.effort) for request in scope.requests)
        of_topics = sum(study.likely_matches(plan) for study in sharing.values())
        return of_prices + likely_rule_matches(scope, plan) + of_topics

    report = Report(scope, filling_budget(scope.plan, likely_matches))
    runner.meter.expect(likely_matches(report.plan))
    exact = in_background(partial(_exact_results, report, studies))
    runner.compile_apart(report.first_fixtures())
    report.measure_gold(runner)
    runner.count_afresh()
    if scope.teams:
        report.play_rules(runner)
    for name, study in sharing.items():
        report.results[name] = study.run(runner, report)
    report.matches = runner.used
    report.results |= result_of(exact)
    report.results |= {n: s.run(runner, report) for n, s in playing.items() if s.has_own_budget}
    return report


def _exhibits(report: Report, pages: Mapping[str, Page]) -> Exhibits:
    scope, exhibits = report.scope, Exhibits()
    for name, page in pages.items():
        setting = scope.league_name if page.setting is None else page.setting
        origin = Origin(page.editions, scope.seed, setting)
        _TOPICS[name].downloads.add_to(exhibits, report.results[name], origin)
        exhibits.files |= page.files
    return exhibits


def _render(report: Report, pages: Mapping[str, Page], repeat: str) -> dict[str, bytes]:
    """The first page is `index.html`: the summary, or a copy of some topic's if there is none."""
    exhibits, places = _exhibits(report, pages), places_in(report)
    files, shown = exhibits.files, {name: page for name, page in pages.items() if page.is_shown}
    menu = [name for name in shown if name != "summary"] if len(shown) > 1 else []
    shared = {"report": report, "command": repeat, "pages": menu}
    shared |= {"tables": exhibits.tables, "charts": exhibits.charts}
    shared |= {"places": {rule: place.address for rule, place in places.items()}}
    for name, page in shown.items():
        answer, setting = answer_of(page, exhibits), report.scope.setting
        own = {"topic": name, "page": _MODULES[name], "result": report.results[name]}
        own |= {"title": page.title, "answer": answer, "findings": page.findings}
        own |= {"own_rules": [place for place in places.values() if place.page == name]}
        field = FieldWords(setting.field(page.editions[0])) if page.editions else None
        own |= {"editions": page.editions, "field": field, **page.context}
        files[_page_file(name)] = template(f"topics/{name}/page.html").render(shared | own).encode()
        files |= post_files(name, answer.post)
    return files | {"index.html": files[_page_file(next(iter(shown)))]}


def _publish(report: Report, folder: ReportFolder, repeat: str) -> Result:
    results = {name: report.results.get(name) for name in _TOPICS}
    pages = {n: _TOPICS[n].fill_page(report, r) for n, r in results.items() if r is not None}
    if "summary" in pages:
        pages["summary"] = summing_up(pages["summary"], report, pages.values())
    setting, front = report.scope.setting, next(iter(pages))
    aliases = setting.aliases(setting.edition_for(report.scope.edition, []))
    with standing_in(itertools.chain(aliases, *(page.aliases for page in pages.values()))):
        folder.write(_render(report, pages, repeat))
    return pages[front].printout or _TOPICS[front].downloads.printout(results[front])


@command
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
) -> Result:
    """Write `index.html` and its pages, charts and tables in `out`, and return the prices.

    The topics are "spells", "stadiums", "pitches", "weather", "lores", "league", "seasons" and
    "editions". The last two are those which a quick report has only by name. With no topic, the
    report is on the files of `rules` alone, or else on the `league`, inside which any topic is
    studied. One on a league alone returns its teams' scores, one on lores each item's worth, and
    one on editions a row for each edition. Each rule is played in its own edition, unless `edition`
    or the league names one.
    """
    if normalise(quality) not in QUALITIES:
        raise InputError(unknown("quality", quality, QUALITIES))
    quality, seed = normalise(quality), options.checked_seed(seed)
    match_files, lore_files = split_files(rules)
    setting = open_setting(match_files, league, coach)
    if strays := [topic for topic in topics if normalise(topic) not in TOPICS]:
        raise InputError(unknown("topic", strays[0], TOPICS))
    shared = options.as_flags(league=league, rules=match_files, coach=setting.coach, seed=seed)
    scope = Scope(setting, list(map(normalise, topics)), lore_files, edition, quality, seed, shared)
    folder = ReportFolder(Path(out), file_names())
    folder.check()
    scope = with_rules(scope, {name: _TOPICS[name].kinds for name in TOPICS})
    studies = _plan_studies(scope)
    if any(isinstance(study, Study) for study in studies.values()):
        words = [*topics, "--quality", quality]
        words += ["--edition", options.edition_for(edition, [])] if edition else []
        words += ["--coach", setting.coach, "--seed", str(seed), *options.as_flags(league=league)]
        with options.open_runner(jobs, scheduler) as runner:
            made = _play(runner, scope, studies)
    else:
        words, made = list(studies), Report(scope, scope.plan)
        made.results = _exact_results(made, studies)
        flags = {"quality": quality != "quick", "league": league, "edition": edition, "seed": seed}
        flags |= {"coach": setting.coach != DEFAULT_COACH, "jobs": jobs, "scheduler": scheduler}
        why = f"a report on {series(words)} plays no match"
        for flag in (flag for flag, is_set in flags.items() if is_set):
            notify(f"--{flag} plays no part here, since {why}.")
    return _publish(
        made, folder, command_line.command("report", *words, *options.as_flags(rules=rules))
    )
