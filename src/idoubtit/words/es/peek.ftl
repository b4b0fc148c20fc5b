# Holding to look at a hand, round one device.

peek_group = Mira tus cartas
peek_button = { $name }: mantén pulsado para ver tus cartas
peek_how = Mantén pulsado tu animal para ver tus cartas
peek_keep_holding = No sueltes tu animal si quieres ver tus cartas. Los demás, sin mirar.
peek_you_have = Tienes
peek_claimed = { $name } dice
peek_in_all = En total hay { $cards }. ¿Tú qué crees?
peek_only = Solo hay { $cards }. ¡No puede ser verdad!
peek_in_all_wild = Con los comodines, hay { $count } en total. ¿Tú qué crees?
peek_only_wild = Incluso con los comodines, solo hay { $count }. ¡No puede ser verdad!
peek_keys = con el teclado, Mayús y tu número
