# Holding to look at a hand, round one device.

peek_group = Eigene Karten ansehen
peek_button = { $name }: gedrückt halten, um deine Karten zu sehen
peek_how = Halte dein Tier gedrückt, um deine Karten zu sehen
peek_keep_holding = Lass den Finger auf deinem Tier, um deine Karten zu sehen. Alle anderen schauen weg.
peek_you_have = Du hast
peek_claimed = { $name } sagt
peek_in_all = Es gibt insgesamt { $cards }. Was meinst du?
peek_only = Es gibt nur { $cards }. Das kann nicht stimmen!
peek_in_all_wild = Mit den Jokern gibt es insgesamt { $count }. Was meinst du?
peek_only_wild = Selbst mit den Jokern gibt es nur { $count }. Das kann nicht stimmen!
peek_keys = per Tastatur: Umschalt und deine Zahl
