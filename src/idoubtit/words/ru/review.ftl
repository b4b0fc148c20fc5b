review_title = Разбор партии
review_lead = Найдите переломные моменты партии в «{ $game }» и пройдите её по шагам с открытыми картами. Сыгранные здесь партии открываются со страницы «{ games_title }».
review_file = Открыть запись
review_file_hint = Файл, который вы скачали после партии. Его можно и перетащить на эту страницу.
review_paste = Или вставьте текст
review_open = Разобрать
review_example = Посмотреть пример
review_to_table = К столу
review_another = Открыть другую
review_working = Открываем все карты…
review_empty = Сначала выберите файл или вставьте запись.
review_too_large = Запись слишком большая: можно не больше { $size } МБ.
review_unreadable = Этот файл не удаётся прочитать.
review_too_long = шагов в разборе может быть не больше { $most }: попробуйте idoubtit replay
review_line = Строка { $line }: { $cause }.
review_quote = В ней написано: «{ $quote }»
review_mend = К строке { $line }
review_one_seat = Это запись одного игрока, а для разбора нужны карты всех. Её может открыть счётчик.
review_to_tracker = Открыть в счётчике
review_heading = { $game }: { $title }
review_steps = По шагам
review_step = Шаг
review_at = Шаг { $at } из { $last }
review_deal = Сдача
review_first = К сдаче
review_back = Шаг назад
review_next = Шаг вперёд
review_last = В конец
review_next_bluff = Следующий блеф
review_pile = Стопка: { CARDS($count) }
review_beneath = В стопке под этим ходом: { CARDS($count) }
review_nothing_beneath = Этот ход начинает стопку
review_pile_empty = Стопка пуста
review_in_stock = Прикуп: { CARDS($count) }
review_in_aside = Отложено: { CARDS($count) }
review_in_discards = Сброс: { CARDS($count) }
review_wild = { PHRASE($count, $rank) }, за любую карту
review_discarded = Сброс
review_true = Правда
review_bluff = Блеф
review_stands = Никто не проверил.
review_could = У игрока { $name } было доказательство:
review_no_cards = Нет карт
review_over = Партия окончена.
review_stops = Здесь запись обрывается, не дойдя до конца.
review_chart = Карты на руках
review_chart_hint = От сдачи до конца, в одном масштабе. Выберите точку, чтобы перейти к ней.
review_lane = { $name }: { CARDS($first) } при сдаче, самое большее { $most } и { $last } в конце.
review_peak = макс. { $most }
review_mark_away = Блеф прошёл
review_mark_caught = Блеф раскрыт
review_mark_right = Удачная проверка
review_mark_wrong = Ошибочная проверка
review_scores = Кто как сыграл
review_player = Игрок
review_bluffs = Блеф
review_calls = Проверки
review_tried = Всего
review_away = Прошёл
review_caught = Пойман
review_right = Верно
review_wrong = Мимо
review_let_go = Упущ.
review_proofs = Блеф, который можно было доказать
review_proofs_hint = По картам, которые видели игроки, эти заявки не могли быть правдой, но им поверили.
review_proofs_of =
    { $count ->
        [few] { $name }: блеф упущен { $count } раза
       *[other] { $name }: блеф упущен { $count } раз
    }
review_proof = Шаг { $at }: { $name }, { PHRASE($count, $rank) }
review_proofs_more = Показать ещё
review_no_proofs = Такого блефа никто не упустил.
review_proved_to = Партия слишком длинная, чтобы проверить её до конца: доказательства кончаются на шаге { $at }.

## The story, and the turning points

review_whose = Чьи ходы
review_won =
    Победа за { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }: { $names }.
    .you =
        Вы выиграли за { $count } { $count ->
            [one] ход
            [few] хода
           *[other] ходов
        }.
review_my_place = У вас { PLACE($place) } место.
review_unfinished = Эта партия не доиграна.
review_points = Ваши переломные моменты
review_points_hint = Сначала самые дорогие. Ходы оценены по тому, что вы тогда знали, а не по тому, чем всё кончилось.
review_cost_hint = Цена — это карты, которые вы теряете в среднем; стопка, которой избежал один из трёх соперников, идёт за треть.
review_well_played = Отлично сыграно! Мастер не нашёл в вашей партии серьёзных ошибок.
review_thinking = Мастер разбирает вашу партию…
review_nothing_decided = В этой записи вам ничего не пришлось решать, так что оценивать нечего.
review_judged_to = Партия слишком длинная, чтобы оценить её до конца: мастер остановился на ходе { $number }.
review_proving = Проверяем каждую заявку…
review_stood_in = Часть партии на этом месте играл бот, так что некоторые ходы могут быть не вашими.
review_best_moments = Вот ваши лучшие моменты.
review_not_mine = Этой партии нет среди сохранённых в этом браузере.
review_to_games = Ваши партии
point_at = Ход { $number }
point_mistake = Можно было лучше
point_good = Хорошо сыграно
point_cost = Цена: примерно { CARDS($count) }
point_cost_game = На кону была партия
point_proved = Доказано
point_guess = Мнение мастера
point_look = Посмотреть все карты
point_again_hint = Нажмите «Ещё раз», чтобы переиграть с этого места против ботов, без зачёта.
point_call =
    .did = { $name }: «{ PHRASE($count, $rank) }». Вы проверили.
    .better = Лучше было проверить.
point_let_go =
    .did = { $name }: «{ PHRASE($count, $rank) }». Вы поверили.
    .better = Лучше было поверить.
point_truth =
    .did = Вы честно положили { PHRASE($count, $rank, case: "accusative") }.
    .better = Лучше было честно положить { PHRASE($count, $rank, case: "accusative") }.
point_wild =
    .did = Вы честно положили { PHRASE($count, $rank, case: "accusative") }: { story_wild_cards }.
    .better = Лучше было честно положить { PHRASE($count, $rank, case: "accusative") }: { story_wild_cards }.
point_bluff =
    .did = Вы сказали «{ PHRASE($count, $rank) }», а положили вот что: { $cards }.
    .better = Лучше было сказать «{ PHRASE($count, $rank) }», а положить вот что: { $cards }.
point_draw =
    .did = Вы взяли карту.
    .better = Лучше было взять карту.
point_pass =
    .did = Вы спасовали.
    .better = Лучше было спасовать.
point_chance = Вероятность блефа была около { $percent } %.
point_finished = Вы сберегли к концу нужные карты, а честный последний ход не остановить.
point_could_finish = Это были ваши последние карты, а честный последний ход не остановить.
point_sound_bluff = Когда в стопке { CARDS($count) }, для этого нужна выдержка, и мастер сыграл бы так же.
    .extras = Когда в стопке как минимум { CARDS($count) }, для этого нужна выдержка, и мастер сыграл бы так же.
flaw_unbelievable = { CAPITAL(PHRASE($count, $rank)) } — столько ни у кого быть не может, и это понял весь стол.
flaw_last_bluff = Блеф последними картами почти всегда вскрывают.
flaw_needed_soon =
    { $turns ->
        [1] У вас не осталось { RANKS($rank, case: "genitive") }, а они были нужны на следующем ходу.
       *[other] У вас не осталось { RANKS($rank, case: "genitive") }, а они были нужны через ход.
    }
flaw_needless_risk = Одна проверка — и вы взяли бы { CARDS($count, case: "accusative") }.
    .extras = Одна проверка — и вы взяли бы как минимум { CARDS($count, case: "accusative") }.
flaw_big_bluff = Чем крупнее блеф, тем вероятнее, что его опровергнут чьи-то карты.
flaw_slow = Можно было выложить на { CARDS($count, case: "accusative") } больше.

## A position

position_claim = { $name } говорит: «{ $claim }»
position_turn = Ваш ход: { $ranks }
position_free_turn = Ваш ход: любые карты
