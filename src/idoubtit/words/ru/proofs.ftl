## Counting

proof_you_hold = у вас { PHRASE($count, $rank) }
    .again =
        у вас { COUNT($count, gender: "feminine") } { $count ->
            [1] такая карта
            [few] такие карты
           *[other] таких карт
        }
proof_you_hold_at_least = у вас как минимум { PHRASE($count, $rank) }
    .again =
        у вас как минимум { COUNT($count, gender: "feminine") } { $count ->
            [1] такая карта
            [few] такие карты
           *[other] таких карт
        }
proof_you_hold_all =
    { $count ->
        [2]
            у вас { $rank ->
                [1] оба
                [11] оба
                [13] оба
                [14] оба
               *[other] обе
            } { RANK($rank, case: "genitive") }
       *[other] у вас все { PHRASE($count, $rank) }
    }
proof_saw_in_pile = при вас в эту стопку положили { PHRASE($count, $rank, case: "accusative") }
    .again =
        при вас в эту стопку положили { COUNT($count, gender: "feminine", case: "accusative") } { $count ->
            [1] такую карту
            [few] такие карты
           *[other] таких карт
        }
proof_saw_go_to = при вас игроку { $name } отдали { PHRASE($count, $rank, case: "accusative") }
    .again =
        при вас игроку { $name } отдали { COUNT($count, gender: "feminine", case: "accusative") } { $count ->
            [1] такую карту
            [few] такие карты
           *[other] таких карт
        }
proof_saw_discarded = при вас сбросили { PHRASE($count, $rank, case: "accusative") }
    .again =
        при вас сбросили { COUNT($count, gender: "feminine", case: "accusative") } { $count ->
            [1] такую карту
            [few] такие карты
           *[other] таких карт
        }
proof_must_be = { $where } точно есть { PHRASE($count, $rank) }
    .again =
        { $where } точно есть { COUNT($count, gender: "feminine") } { $count ->
            [1] такая карта
            [few] такие карты
           *[other] таких карт
        }
    .more =
        { $where } точно есть ещё { COUNT($count, gender: "feminine") } { $count ->
            [1] такая карта
            [few] такие карты
           *[other] таких карт
        }
proof_must_be_either = { $where } точно есть { CARDS($count) } из числа { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") }
    .more = { $where } точно есть ещё { CARDS($count) } из числа { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") }
proof_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, значит, у игрока { $name } их быть не может.
        [1] { CAPITAL($facts) }, значит, у игрока { $name } таких карт не больше одной.
        [2] { CAPITAL($facts) }, значит, у игрока { $name } таких карт не больше двух.
        [3] { CAPITAL($facts) }, значит, у игрока { $name } таких карт не больше трёх.
       *[other] { CAPITAL($facts) }, значит, у игрока { $name } таких карт не больше { $most }.
    }
    .wild =
        { $most ->
            [0] { CAPITAL($facts) }, значит, у игрока { $name } не может быть ни { RANKS($rank, case: "genitive") }, ни { RANKS($wild, case: "genitive") }.
           *[other] { CAPITAL($facts) }, значит, у игрока { $name } { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") } вместе не больше { $most }.
        }
proof_only_so_many = В игре всего { PHRASE($count, $rank) }.
    .wild = В игре всего { PHRASE($count, $rank) } и { PHRASE($wilds, $wild) }.
proof_would_discard = { CAPITAL(PHRASE(4, $rank)) } уже ушли бы в сброс, значит, у игрока { $name } их не больше трёх.
    .wild = { CAPITAL(PHRASE(4, $rank)) } уже ушли бы в сброс, а в игре всего { PHRASE($wilds, $wild) }, значит, у игрока { $name } { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") } вместе не больше { $most }.
    .fact = игроку { $name } пришлось бы сбросить { PHRASE(4, $rank) }

## Where cards must be

proof_with_you = у вас
proof_with = у игрока { $name }
proof_in_pile = в этой стопке
proof_aside = среди отложенных карт
proof_in_stock = в прикупе
proof_discarded = в сбросе
proof_elsewhere = в другом месте

## Deeper proofs

proof_crowded =
    { $room ->
        [0] На руках у игрока { $name } — { $size }, среди них точно { $cards }, и для { RANKS($rank, case: "genitive") } места не остаётся.
       *[other] На руках у игрока { $name } — { $size }, среди них точно { $cards }, и места хватает только на { PHRASE($room, $rank, case: "accusative") }.
    }
    .wild =
        { $room ->
            [0] На руках у игрока { $name } — { $size }, среди них точно { $cards }, и места не остаётся ни для { RANKS($rank, case: "genitive") }, ни для { RANKS($wild, case: "genitive") }.
           *[other] На руках у игрока { $name } — { $size }, среди них точно { $cards }, и места хватает только на { CARDS($room, case: "accusative") } из числа { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") }.
        }
proof_at_most_cards = самое большее { CARDS($count) }
proof_last_saw = Последнее, что вы видели: { $name } забирает { PHRASE($count, $rank, case: "accusative") }.
proof_from_piles = Это следует из того, кто какую стопку забрал.
    .discards = Это следует из того, кто какую стопку забрал и что потом сбросил или не сбросил.

## Claims that are not proved false

proof_had_them = У игрока { $name } хватало карт, чтобы честно положить { PHRASE($count, $rank, case: "accusative") }, но на стол могли лечь и другие.
    .wild = С учётом { RANKS($wild, case: "genitive") } у игрока { $name } хватало карт, чтобы честно положить { PHRASE($count, $rank, case: "accusative") }, но на стол могли лечь и другие.
proof_could_still = { CAPITAL($facts) }, и у игрока { $name } всё же могло хватить карт на заявку «{ PHRASE($count, $rank) }».
    .wild = { CAPITAL($facts) }, и с учётом { RANKS($wild, case: "genitive") } у игрока { $name } всё же могло хватить карт на заявку «{ PHRASE($count, $rank) }».
proof_not_ruled_out = По тому, что вы видели, заявка «{ PHRASE($count, $rank) }» может быть правдой.
proof_certain = Судя по картам, которые вы видели, у игрока { $name } оставались только { RANKS($rank) }.
    .wild = Судя по картам, которые вы видели, у игрока { $name } оставались только { RANKS($rank) } или { RANKS($wild) }.
proof_paused = Пока отметки противоречат друг другу, ничего не доказано.
proof_withdrawn = Позднее исправление показало, что одна отметка была неверной, поэтому об этой заявке ничего не доказано.

## Before a claim

proof_next =
    { $most ->
        [0] Дальше { RANKS($rank) }: любая заявка будет блефом.
       *[other] Дальше { RANKS($rank) }: больше, чем { PHRASE($most, $rank) }, быть не может.
    }
proof_next_several = Дальше невозможны: { $limits }.
proof_next_limit =
    { $most ->
        [0] любые { RANKS($rank) }
       *[other] больше, чем { PHRASE($most, $rank) }
    }

## Notes

proof_if_discarded = Это верно, если ни один сброс не забыт.
proof_pile_bluff = В этой стопке объявили { PHRASE($claimed, $rank, case: "accusative") }, а их всего { $count }: кто-то блефовал, но это не доказывает, что сейчас блефует { $name }.
    .wild = В этой стопке объявили { PHRASE($claimed, $rank, case: "accusative") }, а их с учётом { RANKS($wild, case: "genitive") } всего { $count }: кто-то блефовал, но это не доказывает, что сейчас блефует { $name }.
proof_others_bluff = Другие объявили в этой стопке { PHRASE($claimed, $rank, case: "accusative") }, а у вас их было { $mine }: кто-то блефовал, но это не доказывает, что сейчас блефует { $name }.
    .wild = Другие объявили в этой стопке { PHRASE($claimed, $rank, case: "accusative") }, а у вас было { $mine } из { $count } { RANKS($rank, case: "genitive") } и { RANKS($wild, case: "genitive") }: кто-то блефовал, но это не доказывает, что сейчас блефует { $name }.

## Entries that do not fit

misfit_too_many = Получается { PHRASE($count, $rank) }, а их всего { $copies }.
misfit_pile_size = По отмеченным заявкам в стопке { CARDS($size) }, а не { $count }.
misfit_dealt = У вас { CARDS($count) }, а по сдаче положено { $due }.
misfit_hands = Карты на руках не сходятся с числом карт в игре.
misfit_taken = Взятые карты не сходятся с тем, что клали в эту стопку.
misfit_shown = То, что показывает { $name }, не сходится с картами, отмеченными раньше.
misfit_shown_and_held = { $name } показывает { PHRASE($count, $rank, case: "accusative") } и { $facts }, но их всего { $copies }.
misfit_laid = По прежним отметкам у игрока { $name } не могло быть этих карт.
misfit_discarded = По прежним отметкам у игрока { $name } не могло быть четырёх { RANKS($rank, case: "genitive") } для сброса.
misfit_hand = Эти карты не сходятся с отмеченными раньше.
misfit_count = По прежним отметкам не выходит, что у игрока { $name } { CARDS($count) }.
misfit_stock = По прежним отметкам этой карты не могло быть в прикупе.
misfit_kept_four = По отметкам у игрока { $name } остались { PHRASE(4, $rank) }.
    .somebody = По отметкам у кого-то остались четыре одинаковые карты.
misfit_other = Это не сходится с прежними отметками.
misfit_fix = Исправьте или отмените неверную отметку либо заново введите свои карты, чтобы начать с чистого листа.
misfit_fix_deal = Введите свои карты заново или, если сдача легла иначе, укажите, сколько карт у других.
misfit_fix_discard = Отметьте сброс, если он пропущен, или исправьте неверную отметку. Пока что доказательства не опираются на обязательный сброс.
misfit_fix_count = Доказательства строятся только на ваших картах. Исправьте неверную отметку, чтобы вернуть остальные.
