# The tracker's quick count. It also says some of tracker.ftl and proofs.ftl.

quick_title = Quick count
quick_lead = For a fast real table: no players, no turns. Tap each claim, and see when it cannot be true.
quick_full = Full tracker
quick_full_is = The full tracker follows every seat, and proves more. Each keeps its own game.
quick_start = Start counting
quick_rules = New game or rules
quick_unsaved = This browser is not saving the count, so do not reload.

## The keys

quick_hand = My hand
quick_my_play = My play
    .how = Tap what you claim, and then the cards that you really lay.
quick_was_me = That was me
quick_took = I took the pile
quick_new_pile = New pile
    .after = If you took the last one, choose Undo, and then “I took the pile”.
quick_add = + Add
    .how = Tap a rank once for each card
quick_remove = − Remove
    .how = Tap a rank to remove one card
quick_rank_and_number = Tap the claim’s number and its rank
quick_which_rank = Now tap its rank
quick_why_wild = Wild cards are never claimed by name.
quick_why_no_truth = Your hand, as entered, does not have those cards.
quick_undone =
    .play = Undone: your play
    .add = Undone: a change to your hand
    .pile = Undone: the new pile
    .took = Undone: taking the pile
    .deal = Undone: the new game
    .rules = Undone: the change of rules

## What is said

quick_how = Tap each claim that the others make. For your own, tap “My play” first.
quick_hand_how = Tap the cards that you hold. Any that you leave out only cost you proofs.
quick_to_enter = Tap the pile’s other cards: { $count } to go, by the claims.
quick_held = You now hold { CARDS($count) }.
quick_you_laid = you laid { PHRASE($count, $rank) } in this pile
quick_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, so nobody else has any.
       *[other] { CAPITAL($facts) }, so anybody else has { COUNT($most) } at most.
    }
quick_of_the_wild = You hold or have laid { $mine } of the { $count } { RANKS($rank) } and { RANKS($wild) }, which leaves { $most }.
quick_somebody = The others have claimed { PHRASE($count, $rank) }, and had { COUNT($most) } at most. Somebody bluffed, but perhaps not this time.
    .wild = The claims in this pile need more wild cards than the others had. Somebody bluffed, but perhaps not this time.
quick_overfull = That is more cards than the game has. Tap “New pile” whenever the pile is taken.

## For screen readers and keyboards

quick_tally = { RANKS($rank) }: { $claimed } claimed, { $held } in my hand
    .hidden = { RANKS($rank) }: { $claimed } claimed
quick_claim =
    .other = { $claim }
    .mine = { $claim }, by me
    .impossible = { $claim }, which cannot be true
quick_typing = By keyboard
    .claim = A claim’s number, and then its rank if none is lit. A card is typed as its corner shows it.
    .rank = Another rank
    .signs = Add or remove cards
    .enter = Done, or the truth
