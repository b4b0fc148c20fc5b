puzzles_title = Задачи
puzzles_pitch = Может ли эта заявка быть правдой? Пять новых задач каждый день и сколько угодно для практики.
puzzles_daily = Задачи дня
puzzles_practice = Практика
puzzles_loading = Разыгрываем партию…
puzzle_of = Задача { $number } из { $count }
puzzle_level = Уровень { $level } из 5
puzzle_next = Следующая задача
puzzle_right = Верно!
puzzle_wrong = Увы, мимо.
puzzle_offline = Связи нет, поэтому это одна из задач, сохранённых на устройстве.
puzzle_daily_offline = Для задач дня нужна связь. «Практика» работает и без неё.
puzzle_not_kept = Ответ не удалось сохранить. { $why }

## Can this claim be true?

puzzle_claim = Может ли эта заявка быть правдой?
puzzle_yes = Может
puzzle_no = Не может
puzzle_answer_yes = Это может быть правдой.
puzzle_answer_no = Это точно блеф.
puzzle_history = Что вы видели
puzzle_pile_number = Стопка { $number }
puzzle_this_pile = Эта стопка
puzzle_you_held =
    { $count ->
        [0] До этих стопок у вас не было { RANKS($rank, case: "genitive") }.
       *[other] До этих стопок вы держали { PHRASE($count, $rank, case: "accusative") }.
    }
puzzle_laid_seen = { $name } показывает { PHRASE($count, $rank, case: "accusative") }.
    .you = Вы кладёте { PHRASE($count, $rank, case: "accusative") }.
puzzle_laid_unseen = Положено втёмную: { $players }.
puzzle_some = { $name } — { $count }
puzzle_you_took =
    { $count ->
        [0] Вы забираете стопку, и { RANKS($rank, case: "genitive") } в ней нет.
       *[other] Вы забираете стопку и находите в ней { PHRASE($count, $rank, case: "accusative") }.
    }
puzzle_took_a_pile = { $name } забирает стопку, а в ней могли быть { RANKS($rank) }.
puzzle_saw_go_to = В стопке 1 при вас игроку { $name } отдали { PHRASE($count, $rank, case: "accusative") }.
puzzle_took_none = С тех пор игроку { $name } не досталось ни одной стопки.
puzzle_from_piles = Проследите, кто сколько карт положил в каждую стопку и кто её забрал.
puzzle_really_held =
    { $count ->
        [0] В этой партии у игрока { $name } на самом деле не было { RANKS($rank, case: "genitive") }.
       *[other] В этой партии у игрока { $name } на самом деле { PHRASE($count, $rank) }.
    }

## Which card do you bluff with?

puzzle_bluff = Какой картой сблефовать, чтобы закончить честно?
puzzle_bluff_how = Положите сейчас одну карту. Все следующие ходы должны быть честными, никто не проверяет и не выходит.
puzzle_order_up = Игроков { COUNT($count) }, ходят по возрастанию.
puzzle_order_down = Игроков { COUNT($count) }, ходят по убыванию.
puzzle_ranks_ahead = На следующих ходах вам нужны { $ranks }.
puzzle_spare_card =
    { $count ->
        [1] На следующем ходу вам нужны { $ranks }, так что лишняя карта — { RANK($rank) }.
       *[other] На следующих { $count } ходах вам нужны { $ranks }, так что лишняя карта — { RANK($rank) }.
    }

## The daily set

daily_score = Сегодня верно: { $right } из { $count }
daily_streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[other] { $count } дней подряд
    }
daily_tomorrow = Завтра будут ещё пять.
daily_so_far = Сегодня решено { $done } из { $count }.
daily_waiting = Пять задач дня уже ждут.
daily_more = Ещё задачи
daily_share = Поделиться результатом
daily_shared = Задачи idoubtit, { $day }: { $right } из { $count }
daily_copied = Результат скопирован.
daily_mark_right = Верно
daily_mark_wrong = Неверно
daily_mark_open = Ответа пока нет
daily_see_result = Посмотреть результат

## The drills that Review links to

drill_claim = Подсчёт
drill_bluff = Концовки
drill_call = Проверки
drill_set = Крупные заявки
drill_last = Последний ход
drill_truth = Правда или блеф
drill_shed = Сколько карт
drill_size = Размер блефа
drill_nerve = Смелость
puzzle_call = Проверить или поверить?
puzzle_call_how = Проверяйте последний ход и заявку, которая не может быть правдой. Ради остального рисковать этой стопкой не стоит.
puzzle_call_it = Проверить
puzzle_let_go = Поверить
puzzle_answer = Ответ: { $choice }.
puzzle_nothing_to_lose = Если поверить, вы всё равно проиграете, так что проверка ничего не стоит.
puzzle_they_take = После проверки { $name } возьмёт { CARDS($count, case: "accusative") }.
puzzle_you_would_take = После проверки вы взяли бы { CARDS($count, case: "accusative") }.
puzzle_play = Какой ход лучше?
puzzle_play_how = Сбросьте в среднем как можно больше карт. Остальные лежат случайно. Вас проверят, если чьи-то карты доказывают блеф, а иначе — в одном случае из { $count }.
puzzle_lay_truly = { CAPITAL(PHRASE($count, $rank)) }, честно
puzzle_bluff_with = Блеф: «{ PHRASE($count, $rank) }»
puzzle_draw = Взять карту
puzzle_caught = Блеф «{ PHRASE($count, $rank) }» ловят в { $percent } % случаев.
puzzle_stake =
    { $count ->
        [0] Стопка пуста, так что, попавшись, вы лишь вернёте свои карты.
       *[other] Попавшись, вы вернёте свои карты и возьмёте ещё { CARDS($count, case: "accusative") }.
    }
puzzle_best_truth = Значит, лучше всего правда: { PHRASE($count, $rank) }, без риска.
puzzle_best_bluff = Значит, лучше всего блеф «{ PHRASE($count, $rank) }».
puzzle_best_draw = Значит, даже маленький блеф обойдётся дороже, чем одна взятая карта.
