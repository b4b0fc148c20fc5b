"""Mending the remembered layout by trading two ranks round a loop of packets.

Most questions are answered here: if a few trades make a claim true, it is possible. A search that fails
proves nothing, since it may take several ranks changing places at once.
"""

from collections import deque
from operator import gt, lt

from idoubtit.tracker.packets import LANES, SIZE, Junction, Packet, mask

_Step = tuple[int, Packet, int]
"""The partner lanes that first reached a junction this way, the packet crossed, and 1 if along it."""


def bend(packet: Packet, low: list[int], high: list[int]) -> bool:
    """Try to bring what `packet` holds within these bounds. Either way the layout stays a valid one."""
    if _by_pairs(packet, low, high):
        return True
    # The ranks now in the packet may be stuck there, when a third rank put in their place would not be.
    held = packet.held
    for lane in range(SIZE):
        if low[lane] <= held[lane] < packet.high[lane]:
            partners = mask(map(gt, held, low)) & ~(1 << lane)
            if _trade(packet, lane, 1, partners) and _by_pairs(packet, low, high):
                return True
    return False


def _by_pairs(packet: Packet, low: list[int], high: list[int]) -> bool:
    held = packet.held
    while True:
        short, over = mask(map(lt, held, low)), mask(map(gt, held, high))
        if not short | over:
            return True
        may_fall, may_rise = mask(map(gt, held, low)), mask(map(lt, held, high))
        for lane in LANES:
            if short >> lane & 1 and _trade(packet, lane, 1, may_fall):
                break
            if over >> lane & 1 and _trade(packet, lane, -1, may_rise):
                break
        else:
            return False


def _trade(packet: Packet, lane: int, by: int, partners: int) -> bool:
    """Change `lane` by one and any one of `partners` the other way. All partners are searched at once."""
    start, goal = (packet.head, packet.tail) if by > 0 else (packet.tail, packet.head)
    bit = 1 << lane
    reached = {start: partners}
    steps: dict[Junction, list[_Step]] = {}
    queue = deque([(start, partners)])
    while queue:
        junction, alive = queue.popleft()
        for way, packets in ((1, junction.outs), (-1, junction.ins)):
            for crossed in reversed(packets):
                rise, fall = crossed.moves()
                if way < 0:
                    rise, fall = fall, rise
                if not rise & bit or crossed is packet:
                    continue
                beyond = crossed.head if way > 0 else crossed.tail
                known = reached.get(beyond, 0)
                if fresh := alive & fall & ~known:
                    reached[beyond] = known | fresh
                    steps.setdefault(beyond, []).append((fresh, crossed, way))
                    if beyond is goal:
                        partner = fresh.bit_length() - 1
                        _exchange(packet, lane, partner, by)
                        _walk_back(steps, start, goal, lane, partner)
                        return True
                    queue.append((beyond, fresh))
    return False


def _walk_back(
    steps: dict[Junction, list[_Step]], start: Junction, junction: Junction, lane: int, partner: int
) -> None:
    while junction is not start:
        _, packet, way = next(step for step in steps[junction] if step[0] >> partner & 1)
        _exchange(packet, lane, partner, way)
        junction = packet.tail if way > 0 else packet.head


def _exchange(packet: Packet, lane: int, partner: int, by: int) -> None:
    packet.held[lane] += by
    packet.held[partner] -= by
    packet.changed()


def flows(packet: Packet, lane: int, extra: int) -> bool:
    """Could `extra` more cards of one rank pass through `packet`, were the other ranks to make room?

    A plain maximum flow. If not, that is a proof. The layout is left as it is.
    """
    pushed: dict[Packet, int] = {}
    for _ in range(extra):
        came: dict[Junction, tuple[Packet, int]] = {packet.head: (packet, 1)}
        queue = deque([packet.head])
        while queue and packet.tail not in came:
            junction = queue.popleft()
            for out in junction.outs:
                if out.head not in came and out.held[lane] + pushed.get(out, 0) < out.high[lane]:
                    came[out.head] = out, 1
                    queue.append(out.head)
            for back in junction.ins:
                free = back is not packet and back.held[lane] + pushed.get(back, 0) > back.low[lane]
                if free and back.tail not in came:
                    came[back.tail] = back, -1
                    queue.append(back.tail)
        if packet.tail not in came:
            return False
        junction = packet.tail
        while junction is not packet.head:
            crossed, way = came[junction]
            pushed[crossed] = pushed.get(crossed, 0) + way
            junction = crossed.tail if way > 0 else crossed.head
    return True
