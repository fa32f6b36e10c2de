"""Rows that come in parts. They are gathered in one table, or else streamed to a file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from pitchlab.analysis.render.exports import csv_parts
from pitchlab.analysis.render.own_files import check_file, writing

DATA_FORMATS = ("parquet", "csv")

# Counts and sums over some rows, by key. The tallies of several parts add up to that of them all.
Tally = Callable[[pd.DataFrame], pd.DataFrame]


def categories(words: Sequence[str], codes: NDArray[np.integer]) -> "pd.Categorical[str]":
    return pd.Categorical.from_codes(codes, pd.Index(words, dtype=str), validate=False)


def unless_zero(numbers: NDArray[np.integer]) -> pd.arrays.IntegerArray:
    return pd.arrays.IntegerArray(numbers.astype(np.int8, copy=False), numbers == 0)


def check_out(out: str | Path | None) -> None:
    if out is not None:
        check_file(Path(out), DATA_FORMATS)


def written(parts: Iterable[pd.DataFrame], out: str | Path) -> Iterator[pd.DataFrame]:
    """Each part, once it is in the file. The file appears when the last has been taken."""
    is_csv = check_file(Path(out), DATA_FORMATS) == "csv"
    with writing(Path(out)) as draft, draft.open("wb") as file:
        parquet = None
        try:
            for place, part in enumerate(parts):
                if is_csv:
                    file.writelines(text.encode() for text in csv_parts(part, has_header=not place))
                else:
                    table = pa.Table.from_pandas(part, preserve_index=False)
                    parquet = parquet or pq.ParquetWriter(file, table.schema, compression="zstd")
                    parquet.write_table(table)
                yield part
        finally:
            if parquet:
                parquet.close()


def tally_of(parts: Iterable[pd.DataFrame], tally: Tally) -> pd.DataFrame:
    return reduce(lambda *both: tally(pd.concat(both, ignore_index=True)), map(tally, parts))


def rows_or_tally(
    parts: Iterable[pd.DataFrame], out: str | Path | None, tally: Tally
) -> pd.DataFrame:
    """The rows. If they go to a file, only their tally is kept."""
    if out is None:
        return pd.concat(parts, ignore_index=True)
    total = tally_of(written(parts, out), tally)
    total.attrs["file"] = str(out)
    return total


def tally_by(rows: pd.DataFrame, keys: list[str], sums: Iterable[str] = ()) -> pd.DataFrame:
    """`count` has how many rows have each key. Given a tally, it adds up the counts."""
    groups = rows.groupby(keys, observed=True, dropna=False)
    counts = groups["count"].sum() if "count" in rows else groups.size()
    totals = {name: groups[name].sum().astype("int64") for name in sums}
    tally = pd.DataFrame({"count": counts, **totals}).reset_index()
    tally.attrs = rows.attrs
    return tally


def where_rows_are(out: str | Path | None, count: int) -> str:
    if out is None:
        return f"This sums up {count:,} rows. --format csv prints them, and --out FILE saves them."
    return f"The {count:,} rows are in {out}"
