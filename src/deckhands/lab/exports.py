"""A report's numbers, for other programs."""

import msgspec

from deckhands.lab.report import Report
from deckhands.packs.delimited import delimited


def json_of(report: Report) -> bytes:
    return msgspec.json.encode(report) + b"\n"


def csv_of(report: Report) -> bytes:
    heads = "table version label second_label value low high par verdict cases before"
    rows: list[list[str | float]] = [list(heads.split())]
    for table in report.tables:
        for row in table.rows:
            numbers = row.value, row.low, row.high, row.par, row.before
            *figures, before = ["" if one is None else round(one, 5) for one in numbers]
            labels = (*row.labels, "")[:2]
            rows.append(
                [table.id, table.version, *labels, *figures, row.verdict, row.cases, before]
            )
    return delimited(rows, ",")
