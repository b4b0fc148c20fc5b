# The crowd at a table, which is those who watch and those who are out; and the table's TV.

## Voting

vote_ask = Truth or bluff?
    .kids = Real, or a trick?
vote_truth = Truth
    .kids = It's real
vote_bluff = Bluff
    .kids = It's a trick
vote_wait = Vote on the next claim
    .kids = Guess at the next claim
vote_cast = You can still change your vote
    .kids = You can still change your guess
vote_secret = Votes are secret until the cards are turned over.
    .kids = Guesses are secret until the cards are turned over.
vote_stood = Nobody called, so we will never know
    .kids = Nobody doubted it, so it stays a secret
vote_right = You were right!
    .kids = Well spotted!
vote_wrong = You were fooled!
    .kids = That was a tricky one!
vote_score = Right: { $right } of { $count }
vote_place = No. { $place } of { $count } in the crowd
    .kids = Keep guessing!
crowd_said = The crowd said
    .kids = The audience guessed
crowd_score = The crowd has been right: { $right } of { $count }
    .kids = The audience has guessed right: { $right } of { $count }
crowd_held = The players see it once this claim is settled.
hear_crowd = The crowd
hear_crowd_hint = Reactions and votes of those who watch or are out

refused_vote_late = That claim is no longer open, so the vote did not count.
refused_vote_face_up = The cards are face up, so there is nothing to vote on.
refused_vote_playing = Only those who watch or are out can vote.
refused_crowd_full = Too many are joining in at once. Try again at the next claim.
refused_crowd_hoarse = The crowd has used up this table's reactions. Votes still count.

## The TV

tv_scan = Scan to play
tv_go_to = Or go to
tv_type_code = and type the code
tv_join_in = Play or vote
    .kids = Play or guess
tv_score = Score
tv_free_seat = Free seat
