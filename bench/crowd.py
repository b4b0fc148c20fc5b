"""A whole party: python bench/crowd.py --people N --rounds R [--nodes K] [--json].

Everybody comes from one address, at the default limits, and keeps a socket on the party and one on a table.
A twentieth come during the first round. In the second a twentieth go, half of them without a word, and a
server gets kill -9 as the first results come in. The host calls time when four tables in five have finished.
Every score is then worked out again from the tables' records, with none of the party's code.
"""

import argparse
import asyncio
import csv
import io
import math
import secrets
import sys
import time
from collections import Counter
from fractions import Fraction
from random import Random

import aiohttp
from common.party_goers import Guest, Json, Venue, Visitor, until
from common.scratch_servers import Node, site
from common.wire import positive, report, run

from idoubtit.record import read_game

SETTINGS = {"pace": "fast", "window": 2, "turn_clock": 4}


def points_for(place: int, places: tuple[int, ...], final: bool) -> int:
    """As docs/parties.md says."""
    beaten = sum(other > place for other in places) + Fraction(places.count(place) - 1, 2)
    return math.floor((200 if final else 100) * beaten / (len(places) - 1) + Fraction(1, 2))


class Evening:
    def __init__(self, venue: Venue, nodes: list[Node], code: str, token: str, people: int) -> None:
        self.venue, self.nodes, self.code = venue, nodes, code
        self.host, self.tv = Visitor(venue, code, token), Visitor(venue, code)
        self.guests: list[Guest] = []
        self.seated_s: list[float] = []
        self.unseated = self.seated_twice = 0
        self.back_s = 0.0
        self.earned: list[dict[str, int]] = []
        """For each round, by name."""
        self._people, self._twentieth = people, people // 20

    async def arrive(self, count: int) -> None:
        guests = [Guest(self.venue, self.code, f"Guest {len(self.guests) + at}") for at in range(count)]
        self.guests += guests
        await asyncio.gather(*(guest.ask("join", name=guest.name) for guest in guests))

    async def hold(self, rounds: int) -> None:
        await asyncio.gather(self.tv.ask("watch"), self.arrive(self._people - self._twentieth))
        for number in range(1, rounds + 1):
            expected = await self._start(number)
            if number == 1:
                await self.arrive(self._twentieth)
            if number == min(2, rounds):
                await self._lose_some()
                await until(lambda: self._finished_share() > 0 or self.host.party["tables"] == 1)
                await self._crash()
            await until(lambda: self._finished_share() >= 0.8)
            await self.host.line.ask({"type": "last-round", "round": number})  # It may be over already.
            await until(lambda: self.host.party["phase"] != "playing")
            await self._read_records(expected)
        if self.host.party["phase"] != "over":
            await self.host.ask("finish")

    def _finished_share(self) -> float:
        count: int = self.host.party["tables"]
        return sum(bool(self.host.tables[index]["results"]) for index in range(count)) / count

    async def _start(self, number: int) -> list[Guest]:
        """Returns those who had a right to a seat."""
        host, here = self.host, [guest for guest in self.guests if not guest.gone]
        await until(lambda: all(host.people.get(guest.me or 0, {}).get("present") for guest in here))
        places, finalists = host.places, host.party["finalists"]
        began = time.monotonic()
        await host.ask("start", round=number)
        if host.party["final"]:
            cut = max(places[seat["person"]] for seat in host.tables[0]["seats"] if "person" in seat)
            self.unseated += max(0, min(finalists, len(here)) - len(host.tables[0]["seats"]))
            here = [each for each in here if places[each.me] < cut or host.people[each.me or 0]["table"] == 0]
        try:
            await asyncio.wait_for(until(lambda: all(number in guest.dealt_at for guest in here)), 30)
        except TimeoutError:
            self.unseated += sum(number not in guest.dealt_at for guest in here)
        self.seated_s.append(
            max((guest.dealt_at.get(number, began + 30) for guest in here), default=began) - began
        )
        return [guest for guest in here if number in guest.dealt_at]

    async def _lose_some(self) -> None:
        for number, guest in enumerate(self.venue.random.sample(self.guests, self._twentieth)):
            if number % 2 == 0:
                guest.gone = True
                guest.get_up()
                await guest.ask("leave")
            guest.go()

    async def _crash(self) -> None:
        began = time.monotonic()
        await asyncio.to_thread(self.nodes[0].kill)
        await asyncio.to_thread(self.nodes[0].start)
        await self.host.ask("lock", on=True)
        self.back_s = time.monotonic() - began

    async def _get(self, path: str, token: str) -> str:
        headers = {"Authorization": f"Bearer {token}"}
        async with self.venue.http.get(self.venue.urls[-1] + path, headers=headers) as response:
            response.raise_for_status()
            return await response.text("utf-8-sig")

    async def _read_records(self, expected: list[Guest]) -> None:
        tokens, earned, seats = {each.me: each.token for each in self.guests}, {}, Counter[str]()
        for table in (self.host.tables[index] for index in range(self.host.party["tables"])):
            path, token = f"/api/tables/{table['code']}", tokens[table["seats"][0]["person"]]
            game = read_game(await self._get(f"{path}/games/1/record", token))
            turns = await self._turns(path)
            for seat, name in enumerate(game.players):
                seats[name] += name.startswith("Guest")
                points = points_for(game.places[seat], game.places, self.host.party["final"])
                earned[name] = 0 if turns[seat, True] > turns[seat, False] else points
        self.earned.append(earned)
        self.unseated += sum(not seats[guest.name] for guest in expected)
        self.seated_twice += sum(count > 1 for count in seats.values())

    async def _turns(self, path: str) -> Counter[tuple[int, bool]]:
        """By the seat, and whether a bot took the turn. A record does not say, but the table's events do."""
        async with self.venue.http.ws_connect(f"{self.venue.urls[-1]}{path}/socket") as socket:
            await socket.send_json({"type": "hello", "protocol": 1, "since": 0})
            events: list[Json] = (await socket.receive_json())["events"]
        return Counter((each["seat"], "covered" in each) for each in events if each["type"] == "claims")

    async def wrong_scores(self) -> int:
        """People whose points or place are wrong for the host, on the TV, on their phone or in the CSV."""
        here = [self.tv, *(guest for guest in self.guests if not guest.gone)]
        await until(lambda: all(each.party["phase"] == "over" for each in here))
        sheet = await self._get(f"/api/parties/{self.code}/standings.csv", self.host.token)
        rows = {row[1]: row for row in csv.reader(io.StringIO(sheet))}
        scores = {each.name: [earned.get(each.name) for earned in self.earned] for each in self.guests}
        totals = {name: sum(filter(None, each)) for name, each in scores.items()}
        wrong = 0
        for guest in self.guests:
            own, total = scores[guest.name], totals[guest.name]
            if guest.gone and own.count(None) == len(own):
                continue
            best = 1 + sum(other > total for other in totals.values())
            places = range(best, 1 + sum(other >= total for other in totals.values()))
            right = rows[guest.name][2:-1] == [
                str(total),
                *("" if each is None else str(each) for each in own),
            ]
            for view in (self.host, self.tv, *([] if guest.gone else [guest])):
                row, place = view.people[guest.me or 0], view.places[guest.me]
                right &= (row["scores"], row["points"]) == (own, total) and place in places
            wrong += not right
        return wrong


async def measure(nodes: list[Node], options: argparse.Namespace) -> dict[str, object]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        venue, token = (
            Venue(http, [node.url for node in nodes], Random(options.seed)),
            secrets.token_urlsafe(24),
        )
        party = {
            "token": token,
            "settings": SETTINGS,
            "plan": {"rounds": max(2, options.rounds), "minutes": 1},
        }
        code = (await (await http.post(f"{nodes[0].url}/api/parties", json=party)).json())["code"]
        evening, began = Evening(venue, nodes, code, token, options.people), time.monotonic()
        await evening.hold(options.rounds)
        wrong, seconds = await evening.wrong_scores(), time.monotonic() - began
        for each in (evening.host, evening.tv, *evening.guests):
            each.go()
    errors = venue.errors + Counter(logged=sum(node.errors_logged() for node in nodes))
    errors += Counter(seated_twice=evening.seated_twice)
    if errors:
        print(f"errors: {dict(errors)}", file=sys.stderr)
    return {
        "people": options.people,
        "nodes": len(nodes),
        "rounds": evening.host.party["round"],
        "seated_s": round(max(evening.seated_s), 2),
        "seated_s_by_round": [round(each, 2) for each in evening.seated_s],
        "unseated": evening.unseated,
        "scores_checked": sum(name.startswith("Guest") for each in evening.earned for name in each),
        "wrong_scores": wrong,
        "errors": errors.total(),
        "back_after_kill_s": round(evening.back_s, 2),
        "party_kb_a_person": round(venue.party_bytes / (options.people + 2) / 1000),
        "rss_mb": round(sum(node.rss_mb() for node in nodes)),
        "seconds": round(seconds),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=positive, default=200, choices=range(1, 201), metavar="1-200")
    parser.add_argument("--rounds", type=positive, default=3, choices=range(1, 11), metavar="1-10")
    parser.add_argument("--nodes", type=positive, default=1, help="above 1, on a throwaway PostgreSQL")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with site(options.nodes) as (nodes, _):
        report(run(measure(nodes, options)), options.json)


if __name__ == "__main__":
    main()
