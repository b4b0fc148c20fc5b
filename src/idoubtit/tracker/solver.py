"""The exact question, as an integer program: can the remembered layout be changed to fit these bounds?"""

from collections.abc import Sequence

import highspy
import numpy as np

from idoubtit.tracker.packets import LANES, SIZE, Junction, Packet

_STATUS = highspy.HighsModelStatus


def solve(
    packets: Sequence[Packet], asked: Packet, low: list[int], high: list[int], seconds: float
) -> bool | None:
    """True, with the layout changed to fit; False if none fits; `None` if time ran out."""
    loose = [packet for packet in packets if not packet.low == packet.held == packet.high or packet is asked]
    held = np.array([packet.held for packet in loose])
    least = np.array([low if packet is asked else packet.low for packet in loose]) - held
    most = np.array([high if packet is asked else packet.high for packet in loose]) - held
    # A variable is the change to one lane of one packet, so every row must come to zero.
    owner, lane = np.nonzero((least != 0) | (most != 0))
    numbers: dict[Junction, int] = {}
    ends = np.array([[numbers.setdefault(end, len(numbers)) for end in (p.tail, p.head)] for p in loose])
    rows = np.column_stack([owner, len(loose) + ends[owner] * len(LANES) + lane[:, None]])
    signs = np.tile([1.0, -1.0, 1.0], (len(owner), 1))
    # Sizes are conserved because the ranks are.
    used = np.ones_like(rows, dtype=bool)
    used[lane == SIZE, 1:] = False
    kept, index = np.unique(rows[used], return_inverse=True)

    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(owner), len(kept)
    program.col_cost_ = np.zeros(len(owner))
    program.col_lower_, program.col_upper_ = least[owner, lane].astype(float), most[owner, lane].astype(float)
    program.row_lower_ = program.row_upper_ = np.zeros(len(kept))
    program.a_matrix_.start_ = np.concatenate([[0], np.cumsum(used.sum(axis=1))])
    program.a_matrix_.index_, program.a_matrix_.value_ = index, signs[used]

    # Without integrality it is several times quicker, and nearly always settles the matter.
    for whole in (False, True):
        if whole:
            program.integrality_ = [highspy.HighsVarType.kInteger] * len(owner)
        highs = highspy.Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("threads", 1)
        highs.setOptionValue("time_limit", seconds / 2)
        highs.passModel(program)
        if highs.run() == highspy.HighsStatus.kError:
            # HiGHS keeps one pool of threads, whose size is fixed by whoever used it first. Zero takes any.
            highs.setOptionValue("threads", 0)
            highs.run()
        status = highs.getModelStatus()
        if status != _STATUS.kOptimal:
            return False if status == _STATUS.kInfeasible else None
        found = np.array(highs.getSolution().col_value)
        if np.abs(found - found.round()).max() < 1e-5:
            held[owner, lane] += found.round().astype(int)
            for packet, counts in zip(loose, held.tolist(), strict=True):
                packet.held = counts
                packet.changed()
            return True
    return None
