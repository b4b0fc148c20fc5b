hint_game_over = Партия окончена.
hint_nothing_to_decide = Сейчас решать нечего.
hint_needs_cards = Для подсказки нужно знать все ваши карты.

## Why to call

hint_you_hold = У вас { PHRASE($count, $rank) }, значит, это точно блеф.
hint_you_hold_both = У вас { PHRASE($count, $rank) } и { PHRASE($wild_count, $wild_rank) }, значит, это точно блеф.
hint_not_that_many =
    { $with_wild ->
        [yes] Столько { RANKS($rank, case: "genitive") } и джокеров не бывает, значит, это точно блеф.
       *[no] Столько { RANKS($rank, case: "genitive") } не бывает, значит, это точно блеф.
    }
hint_no_hand_keeps_four =
    { $with_wild ->
        [yes] Четырёх { RANKS($rank, case: "genitive") } на руках не бывает, а джокеров не хватит, значит, это точно блеф.
       *[no] Четырёх { RANKS($rank, case: "genitive") } на руках не бывает, значит, это точно блеф.
    }
hint_too_few_left =
    { $with_wild ->
        [yes] После сбросов осталось слишком мало { RANKS($rank, case: "genitive") } и джокеров, значит, это точно блеф.
       *[no] После сбросов осталось слишком мало { RANKS($rank, case: "genitive") }, значит, это точно блеф.
    }
hint_proved_false = Это не может быть правдой, так что проверяйте смело.
hint_last_play = Это последний ход соперника, и он выйдет, если не поймать его на блефе.
hint_free_call = Это последняя заявка партии, и ошибочная проверка вам не повредит.
hint_looks_false = Судя по вышедшим картам, это похоже на блеф.

## Why to call what is likelier to be true

hint_need_what_you_laid =
    { $turns ->
        [1] Правда это или нет, стопка вам пригодится: на следующем ходу вам нужны { RANKS($rank) }, а вы сами положили туда { PHRASE($count, $rank, case: "accusative") }.
        [2] Правда это или нет, стопка вам пригодится: через ход вам нужны { RANKS($rank) }, а вы сами положили туда { PHRASE($count, $rank, case: "accusative") }.
       *[other] Правда это или нет, стопка вам пригодится: через два хода вам нужны { RANKS($rank) }, а вы сами положили туда { PHRASE($count, $rank, case: "accusative") }.
    }
hint_need_what_was_claimed =
    { $turns ->
        [1] Правда это или нет, стопка вам пригодится: на следующем ходу вам нужны { RANKS($rank) }, а в ней, судя по заявкам, { PHRASE($count, $rank) }.
        [2] Правда это или нет, стопка вам пригодится: через ход вам нужны { RANKS($rank) }, а в ней, судя по заявкам, { PHRASE($count, $rank) }.
       *[other] Правда это или нет, стопка вам пригодится: через два хода вам нужны { RANKS($rank) }, а в ней, судя по заявкам, { PHRASE($count, $rank) }.
    }
hint_completes_a_set = Правда это или нет, стопка вам пригодится: у вас { PHRASE($count, $rank) }, а в ней должны быть остальные, чтобы сбросить все четыре.
hint_or_you_must_bluff = У вас нет { RANKS($rank, case: "genitive") }, так что, если поверите, вам придётся блефовать.
hint_win_the_turn =
    { $free ->
        [yes] Скорее всего, это правда, но если угадаете, вы зайдёте с любого достоинства.
       *[no] Скорее всего, это правда, но если угадаете, ход перейдёт к вам.
    }
hint_stop_them = Скорее всего, это правда, но у соперника всего { CARDS($count) }, так что попробуйте его остановить.
    .extras = Скорее всего, это правда, но у соперника самое большее { CARDS($count) }, так что попробуйте его остановить.
hint_small_pile = Скорее всего, это правда, но при ошибке вы возьмёте всего { CARDS($count, case: "accusative") }.
    .extras = Скорее всего, это правда, но при ошибке вы возьмёте самое большее { CARDS($count, case: "accusative") }.

## Why to let it go

hint_proved_true = Это точно правда, и после проверки вы забрали бы всю стопку.
hint_looks_true = Похоже на правду, а при ошибке вы заберёте всю стопку.
hint_too_risky = Похоже на блеф, но не наверняка, а при ошибке вы возьмёте { CARDS($count, case: "accusative") }.
    .extras = Похоже на блеф, но не наверняка, а при ошибке вы возьмёте как минимум { CARDS($count, case: "accusative") }.
hint_not_the_leader =
    { $sure ->
        [yes] Это точно блеф, но у соперника { CARDS($count) }, и опасаться надо не его.
       *[no] Похоже на блеф, но у соперника { CARDS($count) }, и опасаться надо не его.
    }
    .extras =
        { $sure ->
            [yes] Это точно блеф, но у соперника как минимум { CARDS($count) }, и опасаться надо не его.
           *[no] Похоже на блеф, но у соперника как минимум { CARDS($count) }, и опасаться надо не его.
        }
hint_little_to_take =
    { $sure ->
        [yes] Это точно блеф, но после проверки соперник возьмёт всего { CARDS($count, case: "accusative") }.
       *[no] Похоже на блеф, но после проверки соперник возьмёт всего { CARDS($count, case: "accusative") }.
    }
    .extras =
        { $sure ->
            [yes] Это точно блеф, но после проверки соперник возьмёт самое большее { CARDS($count, case: "accusative") }.
           *[no] Похоже на блеф, но после проверки соперник возьмёт самое большее { CARDS($count, case: "accusative") }.
        }

## Why to make a move

hint_draw_saves = Взяв карту, вы сбережёте свои до лучшего момента.
hint_pass_saves = Спасовав, вы сбережёте карты до лучшего момента.
hint_draw_safer = Подходящих карт у вас нет, а взять карту безопаснее, чем блефовать.
hint_pass_safer = Подходящих карт у вас нет, а пасовать безопаснее, чем блефовать.
hint_last_cards = Это ваши последние карты, и они настоящие, так что вас никто не остановит.
hint_really_have = У вас и правда есть { PHRASE($count, $rank) }, так что вас никто не поймает.
hint_keep_some = Положите только { PHRASE($count, $rank, case: "accusative") }, это будет правдой, а остальные приберегите.
hint_wild_counts = Джокеры идут за { RANKS($rank, case: "accusative") }, так что вас никто не поймает.
hint_hide_among = Сблефуйте: спрячьте лишнее среди настоящих { RANKS($rank, case: "genitive") }.
hint_save_real = Сблефуйте, а своих { RANKS($rank, case: "genitive") } пока не тратьте.
hint_save_wild =
    { $count ->
        [1] Сблефуйте, а джокера приберегите.
       *[other] Сблефуйте, а джокеров приберегите.
    }
hint_save_other = Можно положить { RANKS($rank, case: "accusative") }, но лучше приберечь их и сблефовать.
hint_change_the_rank = Можно объявить { RANKS($rank, case: "accusative") }, но после этого блефа пойдут другие карты.
hint_hide_by_wild = Сблефуйте: положите лишнее вместе с джокером.
hint_slip_in_more = Сблефуйте: подложите на { CARDS($count, case: "accusative") } больше, чем объявите.
hint_last_bluff = Блефуйте всем, что осталось: если никто не проверит, вы вышли.
hint_last_bluff_shown = Последний ход делают в открытую, так что с этим блефом вы заберёте стопку и получите новые карты.
hint_nothing_fits = Подходящих карт у вас нет, так что блефуйте тем, что нужно меньше всего.
hint_bluff = У вас нет { RANKS($rank, case: "genitive") }, так что блефуйте тем, что нужно меньше всего.
