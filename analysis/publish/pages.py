"""The report's pages, tables and charts, as the bytes of each file."""

from dataclasses import dataclass

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from analysis.pricing.estimates import Z_95
from analysis.pricing.gold_rate import score_for_100k
from analysis.publish import figures, views
from analysis.publish.charts import CHARTS, render_chart
from analysis.publish.exports import to_csv
from analysis.studies.balance import KERNEL_SAMPLES, TOPICS, Balance

_TABLES = ("prices", "rules", "casting", "injury", "weather", "realism")
FILE_NAMES = (
    *(f"{page}.html" for page in ("index", *TOPICS)),
    *(f"charts/{name}.svg" for name in CHARTS),
    *(f"tables/{name}.csv" for name in _TABLES),
)


@dataclass(frozen=True)
class Provenance:
    edition: str
    quality: str
    seed: int
    command: str


def _rate_view(balance: Balance) -> pd.DataFrame:
    rate = balance.rate
    rows = [(t.name, rate.by_race[t.race], rate.by_race_error[t.race]) for t in balance.teams]
    rows.insert(0, ("Average (used for every price)", rate.rate, rate.error))

    def in_points(slope: float) -> str:
        return figures.points(score_for_100k(slope))

    cells = [
        (
            name,
            in_points(slope),
            f"{in_points(slope - Z_95 * error)} to {in_points(slope + Z_95 * error)}",
        )
        for name, slope, error in rows
    ]
    return pd.DataFrame(cells, columns=["Buyer", "Score for 100k", "Interval"])


def _realism_view(realism: pd.DataFrame) -> pd.DataFrame:
    def shown(measure: str, mean: float) -> str:
        return f"{mean:.1%}" if measure == "draws" else f"{mean:.2f}"

    cells = [
        (
            row["measure"].capitalize(),
            shown(row["measure"], row["simulated"]),
            shown(row["measure"], row["real"]),
            f"{row['matches']:,} on {row['games']}",
        )
        for row in realism.to_dict("records")
    ]
    return pd.DataFrame(cells, columns=["In a match", "Simulated", "Real", "Real games"])


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("analysis.publish"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"views": views, "figures": figures}
    return environment


def render_report(balance: Balance, provenance: Provenance) -> dict[str, bytes]:
    headlines = balance.headlines
    by_topic = {topic: headlines[headlines["kind"].isin(kinds)] for topic, kinds in TOPICS.items()}
    topics = {topic: rows for topic, rows in by_topic.items() if len(rows)}
    priced = headlines[headlines["kind"] != "weather"]
    context = {
        "balance": balance,
        "provenance": provenance,
        "topics": topics,
        "priced": priced,
        "verdicts": priced["verdict"].value_counts().to_dict(),
        "rate_view": _rate_view(balance),
        "rate_within": Z_95 * balance.rate.relative_error,
        "realism_view": _realism_view(balance.realism),
        "kernel_samples": KERNEL_SAMPLES,
    }
    environment = _environment()
    pages = {"index.html": environment.get_template("index.html").render(context, topic=None)}
    for topic in topics:
        pages[f"{topic}.html"] = environment.get_template("topic.html").render(context, topic=topic)
    files = {f"charts/{name}.svg": render_chart(name, balance) for name in CHARTS}
    files |= {f"tables/{n}.csv": to_csv(getattr(balance, n)).encode("utf-8-sig") for n in _TABLES}
    return files | {name: page.encode() for name, page in pages.items()}
