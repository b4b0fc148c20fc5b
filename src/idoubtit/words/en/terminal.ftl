# What `idoubtit play` and `idoubtit replay` say about cards and ranks. The commands are always English.

terminal_any_rank = any rank
terminal_any_rank_left = any rank still in play
terminal_some_of = { COUNT($count) } of the { RANKS($rank) }

terminal_options = Claim { $ranks }{ $counts ->
        [any] {""}
        [exactly] {" "}({ CARDS($most) })
        [between] {" "}({ $fewest } to { CARDS($most) })
       *[at-most] {" "}(at most { CARDS($most) })
    }{ $instead ->
        [draw] , or draw
        [pass] , or pass
       *[nothing] {""}
    }.
terminal_doubt = You hold { $held }; the pile has { $pile }; { $name } has { $left ->
        [0] NO CARDS LEFT
       *[other] { $left } left
    }.
terminal_for_two = Rules for two: { $rules } For the usual rules, pass --full-deal.
terminal_none_of = no { RANKS($rank) }
terminal_typed_claim = { PHRASE($count, $rank) } with { $cards }
terminal_not_held = you do not hold { PHRASE($count, $rank) }: to bluff, name the cards, as in '{ terminal_typed_claim }'
terminal_which_rank = say which rank you claim, as in '{ $cards } as { RANKS($rank) }'
terminal_not_a_bot = { $given } is not a bot: use { $levels }, or the path of a bot of your own

terminal_placed_out = { $name }, out
terminal_placed = { $name }, { CARDS($count) } left: { $cards }
terminal_not_over = The game is not over: { $name } is to claim { $ranks }.
terminal_has = { $name } has { CARDS($count) }: { $cards }
terminal_pile_and_stock = The pile has { CARDS($pile) } and the stock { $stock }.
terminal_discarded = Discarded: { $ranks }.
