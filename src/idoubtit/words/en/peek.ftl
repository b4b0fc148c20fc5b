# Holding to look at a hand, round one device.

peek_group = Look at your cards
peek_button = { $name }: hold to see your cards
peek_how = Hold your animal to see your cards
peek_keep_holding = Keep holding your animal to see your cards. Everyone else, look away.
peek_you_have = You have
peek_claimed = { $name } claims
peek_in_all = There are { $cards } in all. What do you think?
peek_only = There are only { $cards }. It cannot be true!
peek_in_all_wild = With the wild cards, there are { $count } in all. What do you think?
peek_only_wild = Even with the wild cards, there are only { $count }. It cannot be true!
peek_keys = by keyboard, hold Shift and your number
