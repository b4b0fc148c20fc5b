"""How much one address may ask for. Each limit leaves room for 200 people who share an address."""

import ipaddress
import math
from collections import OrderedDict

from aiohttp import web

from idoubtit import words
from idoubtit.server.app_keys import CLOCK
from idoubtit.tables.refusal import Refusal

MAX_ADDRESSES = 50_000


class Bucket:
    """Allows `burst` at once, and `per_second` from then on."""

    __slots__ = ("_at", "_burst", "_left", "_per_ms")

    def __init__(self, burst: int, per_second: float, now: int) -> None:
        self._burst, self._per_ms = burst, per_second / 1000
        self._left, self._at = float(burst), now

    def take(self, now: int, cost: int = 1) -> bool:
        """With a `cost` of 0, only asks whether one more would be allowed."""
        if now > self._at:
            self._left, self._at = min(self._burst, self._left + (now - self._at) * self._per_ms), now
        if self._left < 1:
            return False
        self._left -= cost
        return True

    def seconds_to_wait(self, now: int) -> int:
        """Until one more is allowed."""
        return 0 if self.take(now, cost=0) else math.ceil(((1 - self._left) / self._per_ms + 1) / 1000)

    def is_full(self, now: int) -> bool:
        return self._left + (now - self._at) * self._per_ms >= self._burst


class RateLimit:
    """A `Bucket` for each address. Make one at import; each server keeps its own counts."""

    def __init__(self, burst: int, per_second: float) -> None:
        self.burst, self.per_second = burst, per_second

    def bucket(self, request: web.Request) -> Bucket:
        buckets, address = request.app[BUCKETS].setdefault(self, OrderedDict()), address_of(request)
        now = request.app[CLOCK].steady()
        # A full bucket is as good as none, so addresses that have come and gone cost no memory.
        while buckets and (len(buckets) > MAX_ADDRESSES or next(iter(buckets.values())).is_full(now)):
            buckets.popitem(last=False)
        if address not in buckets:
            buckets[address] = Bucket(self.burst, self.per_second, now)
        buckets.move_to_end(address)
        return buckets[address]

    def check(self, request: web.Request, key: str = "refused_too_many_requests", cost: int = 1) -> None:
        check_all(request, self, key=key, cost=cost)


def check_all(
    request: web.Request, *limits: RateLimit, key: str = "refused_too_many_requests", cost: int = 1
) -> None:
    """Count this request against each, or refuse it uncounted with a 429 that says how long to wait."""
    now, buckets = request.app[CLOCK].steady(), [limit.bucket(request) for limit in limits]
    if seconds := max(bucket.seconds_to_wait(now) for bucket in buckets):
        raise Refusal("slow-down", words.message(key, count=seconds), seconds)
    for bucket in buckets:
        bucket.take(now, cost)


BUCKETS = web.AppKey("buckets", dict[RateLimit, OrderedDict[str, Bucket]])


def address_of(request: web.Request) -> str:
    """Who is asking. An IPv6 household has a whole /64, which counts as one."""
    remote = request.remote or ""
    if ":" not in remote:
        return remote
    address = ipaddress.IPv6Address(remote)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def setup(app: web.Application) -> None:
    app[BUCKETS] = {}
