"""What a table's log says of its crowd: how it voted on the claims that were shown, and its reactions."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from idoubtit.tables import entries

Verdict: TypeAlias = Literal["truth", "bluff"]

REMEMBERED_VOTERS = 1000


def voter_of(token_hash: str) -> str:
    """Short, since a log has it once for each vote."""
    return token_hash[:12]


class Reveal(NamedTuple):
    game: int
    prompt: int
    """The one that was put while its claim was open."""
    event: int
    verdict: Verdict


class Ballot(NamedTuple):
    at: int
    vote: Verdict


@dataclass(slots=True)
class Score:
    right: int = 0
    votes: int = 0

    def count(self, right: bool, times: int = 1) -> None:
        self.right += right * times
        self.votes += times


class Crowd:
    def __init__(self) -> None:
        self.reveal: Reveal | None = None
        """The latest that anybody voted on."""
        self.ballots: dict[str, Ballot] = {}
        """On that reveal, by voter."""
        self.scores: dict[str, Score] = {}
        """By voter, the latest to have voted last."""
        self.together = Score()
        """The majority's. A tie does not count."""
        self.cheers = 0

    def counts(self) -> Counter[Verdict]:
        return Counter(ballot.vote for ballot in self.ballots.values())

    def is_news(self, reveal: Reveal, voter: str, ballot: Ballot) -> bool:
        """Somebody who voted on one server and then on another is counted once, by their later vote."""
        return reveal != self.reveal or voter not in self.ballots or self.ballots[voter].at < ballot.at

    def count(self, reveal: Reveal, entry: entries.Voted) -> None:
        if reveal != self.reveal:
            self.reveal, self.ballots = reveal, {}
        self._score(reveal, -1)
        for vote, ages in entry.votes.items():
            for voter, age in ages.items():
                if self.is_news(reveal, voter, ballot := Ballot(entry.at - age, vote)):
                    self.ballots[voter] = ballot
        self._score(reveal, 1)
        for voter in list(self.scores)[:-REMEMBERED_VOTERS]:
            del self.scores[voter]

    def _score(self, reveal: Reveal, times: int) -> None:
        for voter, ballot in self.ballots.items():
            score = self.scores[voter] = self.scores.pop(voter, Score())
            score.count(ballot.vote == reveal.verdict, times)
        counts = self.counts()
        if counts["truth"] != counts["bluff"]:
            self.together.count(counts.most_common()[0][0] == reveal.verdict, times)

    def move(self, old_hash: str, new_hash: str) -> None:
        """A score goes with its seat to another device."""
        if (score := self.scores.pop(voter_of(old_hash), None)) is not None:
            self.scores[voter_of(new_hash)] = score
