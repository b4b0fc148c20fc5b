"""HiGHS, the solver: from highspy, or in a browser from the npm package `highs`."""

import sys
from typing import NamedTuple

OPTIMAL, INFEASIBLE = 7, 8
"""Two of its statuses."""


class Program(NamedTuple):
    """Variables between `least` and `most`, for which every row is zero. The matrix is given by columns."""

    rows: int
    least: list[float]
    most: list[float]
    starts: list[int]
    indices: list[int]
    values: list[float]


if sys.platform == "emscripten":
    import highs
    from msgspec import json

    def run(program: Program, whole: bool, seconds: float) -> tuple[int, list[float]]:
        """The status, and each variable's value."""
        rows, least, most, starts, indices, values = program
        shape = {"numCols": len(least), "numRows": rows}
        model = {
            **shape,
            "colCost": [0] * len(least),
            "colLower": least,
            "colUpper": most,
            "rowLower": [0] * rows,
            "rowUpper": [0] * rows,
            "matrix": {**shape, "format": "csc", "starts": starts, "indices": indices, "values": values},
            **({"integrality": [1] * len(least)} if whole else {}),
        }
        options = {"output_flag": False, "time_limit": seconds}
        answer = highs.run(json.encode(model).decode(), json.encode(options).decode())
        return json.decode(answer, type=tuple[int, list[float]])

else:
    import highspy

    def run(program: Program, whole: bool, seconds: float) -> tuple[int, list[float]]:
        """The status, and each variable's value."""
        model, columns = highspy.HighsLp(), len(program.least)
        model.num_col_, model.num_row_ = columns, program.rows
        model.col_cost_, model.col_lower_, model.col_upper_ = [0] * columns, program.least, program.most
        model.row_lower_ = model.row_upper_ = [0] * program.rows
        matrix = model.a_matrix_
        matrix.start_, matrix.index_, matrix.value_ = program.starts, program.indices, program.values
        if whole:
            model.integrality_ = [highspy.HighsVarType.kInteger] * columns
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("threads", 1)
        solver.setOptionValue("time_limit", seconds)
        solver.passModel(model)
        if solver.run() == highspy.HighsStatus.kError:
            # HiGHS keeps one pool of threads, whose size is fixed by whoever used it first. Zero takes any.
            solver.setOptionValue("threads", 0)
            solver.run()
        return solver.getModelStatus().value, solver.getSolution().col_value
