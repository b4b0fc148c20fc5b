"""The exact question, as an integer program: can the remembered layout be changed to fit these bounds?"""

from collections.abc import Sequence

from idoubtit.tracker.highs import INFEASIBLE, OPTIMAL, Program, run
from idoubtit.tracker.packets import LANES, SIZE, Junction, Packet


def solve(
    packets: Sequence[Packet], asked: Packet, low: list[int], high: list[int], seconds: float
) -> bool | None:
    """True, with the layout changed to fit; False if none fits; `None` if time ran out."""
    loose = [packet for packet in packets if not packet.low == packet.held == packet.high or packet is asked]
    program, variables = _program(loose, asked, low, high)
    # Without integrality it is several times quicker, and nearly always settles the matter.
    for whole in (False, True):
        status, found = run(program, whole, seconds / 2)
        if status != OPTIMAL:
            return False if status == INFEASIBLE else None
        if all(abs(value - round(value)) < 1e-5 for value in found if value):
            for packet in loose:
                packet.held = packet.held[:]
            for (packet, lane), value in zip(variables, found, strict=True):
                packet.held[lane] += round(value)
            for packet in loose:
                packet.changed()
            return True
    return None


def _program(
    loose: list[Packet], asked: Packet, low: list[int], high: list[int]
) -> tuple[Program, list[tuple[Packet, int]]]:
    """A variable is the change to one lane of one packet, so every row must come to zero."""
    variables, starts = [], [0]
    least: list[float] = []
    most: list[float] = []
    rows: list[int] = []
    signs: list[float] = []
    first_rows: dict[Junction, int] = {}
    for own, packet in enumerate(loose):
        tail, head = (
            first_rows.setdefault(end, len(loose) + len(first_rows) * len(LANES))
            for end in (packet.tail, packet.head)
        )
        bounds = (low, high) if packet is asked else (packet.low, packet.high)
        for lane, held, floor, ceiling in zip(LANES, packet.held, *bounds, strict=True):
            if floor != held or ceiling != held:
                variables.append((packet, lane))
                least.append(floor - held)
                most.append(ceiling - held)
                # Sizes are conserved because the ranks are.
                rows += (own,) if lane == SIZE else (own, tail + lane, head + lane)
                signs += (1,) if lane == SIZE else (1, -1, 1)
                starts.append(len(rows))
    used = {row: number for number, row in enumerate(sorted(set(rows)))}
    return Program(len(used), least, most, starts, [used[row] for row in rows], signs), variables
