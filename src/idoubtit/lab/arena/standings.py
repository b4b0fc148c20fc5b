"""What a run of the arena comes to: win shares, their intervals, and a chart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from html import escape
from math import sqrt
from statistics import fmean, variance

from idoubtit.game import Rules
from idoubtit.lab.arena.match import Outcome

_Z = 1.959964


@dataclass(frozen=True)
class Standing:
    """One entrant. `share` is of all the games, for each of its seats; `low` to `high` holds it at 95%."""

    name: str
    seats: int
    wins: float
    share: float
    low: float
    high: float
    forfeits: dict[str, int]
    """How many games it forfeited, by reason."""


@dataclass(frozen=True)
class Results:
    rules: Rules
    players: int
    seed: int
    games: int
    capped: int
    forfeited: int
    mean_moves: float
    standings: tuple[Standing, ...]

    def to_json(self) -> dict[str, object]:
        return {"format": 1, **asdict(self), "rules": self.rules.preset, "settings": self.rules.settings()}

    def to_svg(self) -> str:
        """A bar chart of the shares, with their intervals and the fair share."""
        left, width, bottom = 200, 400, 56 + 36 * len(self.standings)
        fair = left + width / self.players
        title = f"Share of {self.games:,} games won: {self.rules.preset}, {self.players} players"
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {bottom + 32}" role="img" '
            'font-family="system-ui, sans-serif" font-size="14" fill="#1d2a24">',
            f'<title>{title}</title><rect width="100%" height="100%" fill="#fff"/>',
            f'<text x="16" y="28" font-weight="600" font-size="16">{title}</text>',
            f'<path d="M{fair:.1f} 44V{bottom}" stroke="#66726c" stroke-dasharray="4 3"/>',
            f'<text x="{fair:.1f}" y="{bottom + 18}" text-anchor="middle" fill="#56625c">fair share</text>',
        ]
        for row, each in enumerate(self.standings):
            y, low, high = 68 + 36 * row, left + width * each.low, left + width * each.high
            name = each.name if len(each.name) <= 20 else "…" + each.name[-19:]
            name = "".join(letter if letter.isprintable() else " " for letter in name)
            parts += [
                f'<text x="{left - 10}" y="{y + 5}" text-anchor="end">{escape(name)}</text>',
                f'<rect x="{left}" y="{y - 12}" width="{width * each.share:.1f}" height="24" '
                'fill="#63b592"/>',
                f'<path d="M{low:.1f} {y - 5}v10m0 -5H{high:.1f}m0 -5v10" stroke="#1d2a24" fill="none"/>',
                f'<text x="{high + 8:.1f}" y="{y + 5}" stroke="#fff" stroke-width="4" '
                f'paint-order="stroke">{each.share:.1%}</text>',
            ]
        return "\n".join([*parts, "</svg>\n"])


def interval(by_deal: Sequence[float], games: int) -> tuple[float, float]:
    """Wilson's 95% interval, widened as far as the games of one deal go the same way."""
    share, count = fmean(by_deal), float(games)
    if len(by_deal) > 1 and (spread := variance(by_deal)):
        count = min(count, share * (1 - share) * len(by_deal) / spread)
    middle = share + _Z**2 / (2 * count)
    margin = _Z * sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return max((middle - margin) / scale, 0.0), min((middle + margin) / scale, 1.0)


def sum_up(rules: Rules, seed: int, labels: Sequence[str], outcomes: Sequence[Outcome]) -> Results:
    """`outcomes` are whole deals, in order. Seats with one label are one entrant."""
    players, games = len(labels), len(outcomes)
    standings = []
    for name, seats in Counter(labels).items():
        won = [sum(labels[each] == name for each in o.winners) / max(len(o.winners), 1) for o in outcomes]
        low, high = interval([fmean(won[at : at + players]) for at in range(0, games, players)], games)
        lost = Counter(o.reason for o in outcomes if o.forfeiter is not None and labels[o.forfeiter] == name)
        share = fmean(won) / seats
        standings.append(
            Standing(name, seats, sum(won), share, low / seats, high / seats, dict(lost.most_common()))
        )
    return Results(
        rules,
        players,
        seed,
        games,
        capped=sum(not o.winners and o.forfeiter is None for o in outcomes),
        forfeited=sum(o.forfeiter is not None for o in outcomes),
        mean_moves=fmean(o.moves for o in outcomes),
        standings=tuple(standings),
    )
