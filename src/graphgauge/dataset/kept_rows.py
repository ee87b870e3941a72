"""A folder of rows that are made and proved, a file for each problem, for a job that builds a little at a time."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from graphgauge.builders.problem import Problem
from graphgauge.building.pipeline import make_rows
from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.item import Row
from graphgauge.files.atomic import write_atomically

from .shards import table_of


def rows_of(catalog: Catalog, problem: Problem, seed: int, kept: Path | None) -> list[Row]:
    """Return a problem's rows. Given a folder as `kept`, read them from there, or else make them and leave them there.

    The folder must only ever be used with one catalog, seed and choice of variants.
    """
    if kept is None:
        return make_rows(catalog, problem, seed)
    path = kept / f"{problem.stem}.parquet"
    if not path.exists():
        content = pa.BufferOutputStream()
        table = table_of(make_rows(catalog, problem, seed))
        pq.write_table(table, content, compression="zstd", write_statistics=False, write_page_checksum=True)
        write_atomically(path, content.getvalue().to_pybytes())
    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            return list(file.read(use_threads=False).to_pylist())
    except (pa.ArrowException, OSError):
        raise GraphGaugeError(f"{path}: this file is damaged. Delete it, and it is made again.") from None
