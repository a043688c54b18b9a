"""Usage: same_rows.py REFERENCE TABLE... Prints each table's row count if it equals the reference.

A table is a Parquet or ORC file, or a folder that holds some. Its rows are ordered by `id`.
"""

import sys
from pathlib import Path

import pyarrow
from pyarrow import orc, parquet

READERS = {".parquet": lambda name: parquet.ParquetFile(name).read(), ".orc": orc.read_table}


def read(path):
    files = [path] if path.is_file() else sorted(path.rglob("*"))
    parts = [
        READERS[file.suffix](str(file))
        for file in files
        if file.suffix in READERS and file.parent.name != "_delta_log"
    ]
    return pyarrow.concat_tables(parts).sort_by("id")


reference, *others = map(Path, sys.argv[1:])
expected = read(reference)
for other in others:
    table = read(other)
    if table.column_names != expected.column_names or table.columns != expected.columns:
        sys.exit(f"{other} differs from {reference}")
    print(table.num_rows)
