# Holding to look at a hand, round one device.

peek_group = Посмотреть свои карты
peek_button = { $name }: удерживайте, чтобы увидеть свои карты
peek_how = Удерживайте своего зверя, чтобы увидеть карты
peek_keep_holding = Не отпускайте своего зверя, чтобы увидеть карты. Остальные, отвернитесь.
peek_you_have = У вас
peek_claimed = { $name } говорит:
peek_in_all = Всего в игре { $cards }. Как думаете?
peek_only = В игре только { $cards }. Такого не может быть!
peek_in_all_wild = Вместе с джокерами их всего { $count }. Как думаете?
peek_only_wild = Даже с джокерами их только { $count }. Такого не может быть!
peek_keys = на клавиатуре — Shift и ваш номер
