"""Prometheus metrics, on a port of their own. They are read off when asked for, so play pays nothing."""

from collections.abc import Iterator
from itertools import accumulate

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from idoubtit.live.log_store import StoreError
from idoubtit.server.hub import Hub
from idoubtit.server.load import SHED_ABOVE, Load
from idoubtit.server.stores.base import COMMIT_BUCKETS


class _Tables(Collector):
    def __init__(self, hub: Hub, load: Load) -> None:
        self.database_up = False
        self._hub, self._load = hub, load

    def collect(self) -> Iterator[Metric]:
        hub, counts = self._hub, self._hub.store.counts
        rooms = [room for room in hub.rooms.values() if not room.closed]
        busy = [room for room in rooms if room.audience.clients]
        for name, meaning, value in (
            ("database_up", "1 if the database can be written to.", int(self.database_up)),
            ("sockets", "Sockets on tables.", sum(len(room.audience.clients) for room in busy)),
            ("tables_loaded", "Tables in memory.", len(rooms)),
            ("tables_playing", "Tables with a socket and a game.", sum(bool(r.table.playing) for r in busy)),
            ("tables_in_trouble", "Tables paused for want of saving.", sum(bool(r.trouble) for r in busy)),
            ("tables_damaged", "Tables found damaged since the start.", len(hub.store.damaged)),
            ("tables_stored", "Tables in the database.", hub.retention.stored),
            ("progress_bytes", "The size of all players' progress.", hub.copies.size),
            ("strain", "Above 1, the server is past its capacity.", self._load.strain),
        ):
            yield GaugeMetricFamily(f"idoubtit_{name}", meaning, value)
        entries = CounterMetricFamily("idoubtit_entries", "Entries offered to the log.", labels=["result"])
        entries.add_metric(["saved"], counts.saved)
        entries.add_metric(["conflict"], counts.conflicts)
        entries.add_metric(["failed"], counts.failed)
        yield entries
        shed = CounterMetricFamily(
            "idoubtit_shed", "Requests turned away for want of capacity.", labels=["work"]
        )
        for work in SHED_ABOVE:
            shed.add_metric([work], self._load.shed[work])
        yield shed
        buckets = list(zip([*map(str, COMMIT_BUCKETS), "+Inf"], accumulate(counts.commits), strict=True))
        yield HistogramMetricFamily(
            "idoubtit_commit_seconds", "Time for one group commit.", buckets, counts.commit_seconds
        )


def make_metrics_app(hub: Hub, load: Load) -> web.Application:
    registry, tables = CollectorRegistry(), _Tables(hub, load)
    registry.register(tables)
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        try:
            await hub.store.check()
            tables.database_up = True
        except StoreError:
            tables.database_up = False
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(registry), headers={"Content-Type": content_type})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    return app
