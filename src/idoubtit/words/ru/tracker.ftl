track_title = Счётчик карт

## Setting up

track_lead = Для игры настоящими картами: отмечайте заявки, а счётчик скажет, где точно блеф.
track_no_reload = По этому адресу счётчик работает и без связи, но перезагрузить его без неё не получится. Ваша партия сохранится.
track_resume = Вернуться к партии
track_earlier = Прежние партии
    .kept = Этот браузер хранит последние { $count }.
track_earlier_game =
    { $count ->
        [one] { $when } · { $count } заявка
        [few] { $when } · { $count } заявки
       *[other] { $when } · { $count } заявок
    }
track_remove_for_good = Удалить навсегда
track_first = Кто начинает
    .why = Ваши карты сохранятся, а отмеченные ходы сдвинутся следом.
track_names = Имена
track_name_of =
    { $count ->
        [0] Вы
        [1] Слева от вас
       *[other] { $count }-й слева от вас
    }
track_replaces = Текущая партия сохранится среди прежних.
track_start = Начать счёт
track_keep_entries = Изменить эту партию
track_unlisted = В этих правилах есть число не из списка, и сейчас его не проверить.
track_name_marks = В имени не может быть запятой, двоеточия или невидимых символов, и оно не может начинаться с #.
track_seat_me = Я
track_seat_across = Напротив
track_seat_left =
    { $count ->
        [1] Слева
       *[other] Слева { $count }
    }
    .short = Л{ $count }
track_seat_right =
    { $count ->
        [1] Справа
       *[other] Справа { $count }
    }
    .short = П{ $count }

## The board

track_source_untried = Подключение…
track_source_answering = Полный анализ
track_source_busy = Только счёт
track_source_offline = Нет связи: только счёт
track_source_loading =
    { $percent ->
        [0] Пока только счёт
       *[other] Только счёт: загрузка { $percent } %
    }
track_loading =
    { $percent ->
        [0] Можно начинать. Полный анализ подключится после загрузки.
       *[other] Можно начинать. Полный анализ загружен на { $percent } %.
    }
track_hide_hand = Скрыть мои карты
track_show_hand = Показать мои карты
track_more = Ещё
track_seats = Карт у каждого
track_seat_out = всё
track_ranks = Достоинства
track_row_claimed = Заявки
    .full = Объявлено в этой стопке
track_row_hand = У меня
    .full = У меня на руках
track_row_at_least = У меня от
    .full = У меня на руках, не меньше
track_row_elsewhere = Не тут
    .full = Точно в другом месте
track_hidden = скрыто
track_wild = джокер
track_gone = вышли
track_cards_of =
    { $count } из { $expected } { $expected ->
        [one] карты
       *[other] карт
    }
track_cards_over = { CARDS($count) }, а у вас { $expected }

## The word on the last claim

track_last_claim = Последняя заявка
track_verdict_impossible = Невозможно
track_verdict_possible = Возможно
track_verdict_certain = Точно правда
track_not_counted_out = Ваши собственные карты не исключают, что это { PHRASE($count, $rank) }.
track_guess = Догадка, а не доказательство:
    .chance = шанс блефа { $percent } %
track_reason_hidden = Пока ваши карты скрыты, доказательства их не учитывают.
track_sure_cards_only = Считаются только карты, которые у вас точно есть.
track_was_bluff = Это был блеф
track_was_true = Это была правда
track_drew = { $name } берёт карту
    .you = Вы взяли карту
track_passed = { $name } пасует
    .you = Вы спасовали
track_out = Без карт: { $names }.
track_ready = Готово
track_carry_on = Продолжайте
track_how_to_claim = При каждой заявке нажимайте число карт, а если есть выбор, то и достоинство.
track_who_discards = Кто сбрасывает?
track_how_to_discard = Нажмите на того, у кого четыре одинаковые.
track_discarded = В сбросе: { $ranks }.
track_striped_fours = По вашему счёту ни у кого другого не может быть четырёх карт заштрихованного достоинства.
track_after_gap = Всё, что было известно до пропуска, забыто, и доказательства на это не опираются.
    .hand = Всё, что было известно до пропуска, забыто, включая ваши карты, и доказательства на это не опираются.
track_gap_discards = Нажмите на тех, кто за это время сбрасывал.
track_misfit = Эти отметки не сходятся
track_misfit_count = У вас отмечено больше, чем { CARDS($count) }.
track_miscounted = Расхождение — { CARDS($count) }, как после пропущенной проверки. Числа с ~ приблизительны.
track_change_entry = Изменить эту отметку
track_add_call_of = Добавить проверку этой заявки
track_insert = Вставить перед ней пропущенный ход
    .heading = Вставить ход перед этим
track_followed = Следующие отметки сдвинуты следом.
track_shift_later = Сдвинуть и следующие заявки
track_cut_later =
    { $count ->
        [one] Удалить с конца { $count } отметку
        [few] Удалить с конца { $count } отметки
       *[other] Удалить с конца { $count } отметок
    }
track_hand_differs = Ваши карты не такие, как отмечено
    .why = Разницу может объяснить не одна отметка. Если вы не уверены, ни одна из них учитываться не будет.
track_unsaved = Этот браузер не сохраняет партию. Сделайте экспорт перед уходом.
track_do_not_reload = Не перезагружайте страницу, пока не появится связь.
track_line_refused = «{ $line }»: { $why }.
track_undone = Отменено: { $entry }
    .change = Отменено изменение отметки «{ $entry }»
    .set-up = Отменено изменение игроков или правил

## What can still be filled in

track_add_shown = Ввести вскрытые карты
track_add_laid = Ввести мой ход
track_add_pile =
    { $place ->
        [0] Ввести взятую стопку
       *[other] Ввести { $place }-ю взятую стопку
    }
track_add_drawn =
    { $place ->
        [0] Ввести взятую карту
       *[other] Ввести { $place }-ю взятую карту
    }
track_discards = { $name } сбрасывает четыре
    .you = Я сбрасываю четыре
    .spoken = { " " }(сброс)
track_enter_hand = Ввести мои карты
track_check_hand = Сверить мои карты
track_see_entries = Посмотреть отметки
track_change_first = Изменить, кто начинает

## The keys, and the line above them

track_on_turn = { $name } · { CAPITAL($text) }
track_next = Дальше { $ranks }
    .striped = Дальше { $ranks }: штриховка значит блеф
    .most =
        { $most ->
            [0] Дальше { $ranks }: любая заявка — блеф
           *[other] Дальше { $ranks }: больше { $most } быть не может
        }
track_any_next = Дальше любое: сначала достоинство
    .striped = Дальше любое: штриховка значит блеф
track_key_rank =
    { $count ->
        [one] { RANK($rank) }
        [few] { RANK($rank, case: "genitive") }
       *[other] { RANKS($rank, case: "genitive") }
    }
track_ruled_out = невозможно
    .rank = { RANKS($rank) }, невозможно
track_how_many = Сколько { RANKS($rank, case: "genitive") }?
track_who_called = Кто проверил?
track_no_callers = Это никто не мог проверить.
track_who_discarded = Кто сбросил четыре одинаковые?
track_did = { $name }
    .you = Я
track_which_four = Какие четыре сбрасывает { $name }?
    .you = Какие четыре вы сбросили?
track_turned_over = Вскрыли: это { PHRASE($count, $rank) }?
track_true = Правда
track_wild_counts = { RANKS($wild) } тоже в счёт
track_bluff = Блеф
track_over = Партия окончена.
track_over_unless_called = Если никто не проверит, партия окончена.
track_cards_left = Карты ещё есть
track_new_game = Новая партия
track_pick_hand = Введите все свои карты
    .fours = Введите все сданные вам карты, даже четыре одинаковые
    .edit = Нажмите карту сверху, чтобы убрать, или клавишу, чтобы добавить
    .laid = Уберите положенное ({ CARDS($count) }) и добавьте недостающее
track_pick_starter = Какую карту открыли?
track_pick_drawn = Какую карту вы взяли?
track_pick_shown = Какие карты вскрыли?
track_pick_laid = Что вы положили, сказав «{ PHRASE($count, $rank) }»?
track_pick_pile = Введите стопку, взятую после заявки «{ PHRASE($count, $rank) }»
    .rest = Введите остаток стопки, взятой после заявки «{ PHRASE($count, $rank) }»
track_no_bluff = Эти карты — не блеф. Попробуйте ещё раз или вернитесь и измените проверку.
track_not_held = Этой карты нет среди отмеченных у вас.
track_show_to_enter = Эти карты нельзя ввести, пока ваши карты скрыты.
track_other_size = По отметкам у вас { CARDS($size) }, а не { $count }.
track_keep_hand = Эти карты верны
track_keep_pile = Эта стопка верна
track_why_too_few = По отметкам у игрока { $name } всего { CARDS($count) }.
    .you = По отметкам у вас всего { CARDS($count) }.
track_why_limit = Наибольшая заявка по этим правилам — { CARDS($count) }.
track_why_gone = По отметкам все { RANKS($rank) } уже сброшены.
track_why_not_true = Если там { RANK($rank) }, то это не правда.
track_why_laid_since = У вас всего { CARDS($count) }. Уберите те, что положили.
track_why_more_cards = Сначала введите ещё { CARDS($count, case: "accusative") }.
track_why_no_more = Больше карт быть не может.
track_why_no_erase = Стирать пока нечего.
track_why_no_undo = Отменять нечего.
track_why_no_redo = Ничего не было отменено.
track_why_no_claim = Проверять нечего. Сначала отметьте заявку.
track_why_no_call = Проверку можно добавить только к невскрытой заявке.
track_not_changed = Не изменено: отметка «{ $entry }» не могла бы идти следом.
track_remove_to_change = Чтобы изменить эту отметку, удалите её и введите заново.
track_which_entry = Какая отметка была неверной?
track_slip_holds = Мои введённые карты
track_slip_takes = Взятая мной стопка
track_slip_draws = Взятая мной карта
track_slip_claims = Мой ход «{ PHRASE($count, $rank) }»
track_claims_ago =
    { $count ->
        [0] только что
        [one] { $count } заявку назад
        [few] { $count } заявки назад
       *[other] { $count } заявок назад
    }
track_call = Проверка
track_add_call = Проверка
track_redo = Вернуть
track_back = Назад
track_remove = Удалить
track_erase = Стереть
track_skip = Пропустить
track_done = Готово
track_not_sure = Не знаю
track_the_truth = Правду
track_none_wild = Без джокеров
track_no_stock = нет прикупа
    .why = По отметкам прикуп пуст.
track_must_lead = нужен заход
    .why = Кто начинает стопку, пасовать не может.

## The entries

track_entries = Отметки
track_entries_how = Новые сверху. Выберите одну, чтобы изменить.
track_no_entries = Пока нет.
track_does_not_fit = не сходится
track_entry_starter = Открывают { RANK($rank, case: "accusative") }
track_entry_holds = { $name } вводит карты
    .you = Вы вводите свои карты
track_entry_holds_cards = У игрока { $name } { $cards }
    .you = У вас { $cards }
track_entry_claims = { $name } объявляет { PHRASE($count, $rank, case: "accusative") }
    .you = Вы объявляете { PHRASE($count, $rank, case: "accusative") }
track_entry_claims_cards = { $name } объявляет { PHRASE($count, $rank, case: "accusative") } и кладёт { $cards }
    .you = Вы объявляете { PHRASE($count, $rank, case: "accusative") } и кладёте { $cards }
track_entry_calls = { $name } не верит
    .you = Вы не верите
track_entry_shows =
    { $lie ->
        [yes] { $name } вскрывает: блеф
       *[no] { $name } вскрывает: правда
    }
    .you =
        { $lie ->
            [yes] Вы вскрываете: блеф
           *[no] Вы вскрываете: правда
        }
track_entry_shows_cards = { $name } показывает { $cards }
    .you = Вы показываете { $cards }
track_entry_takes = { $name } забирает стопку
    .you = Вы забираете стопку
track_entry_takes_cards = { $name } забирает { $cards }
    .you = Вы забираете { $cards }
track_entry_draws = { $name } берёт карту
    .you = Вы берёте карту
track_entry_draws_cards = { $name } берёт { $cards }
    .you = Вы берёте { $cards }
track_entry_passes = { $name } пасует
    .you = Вы пасуете
track_entry_discards = { $name } сбрасывает { PHRASE($count, $rank, case: "accusative") }
    .you = Вы сбрасываете { PHRASE($count, $rank, case: "accusative") }
track_entry_has = У игрока { $name } { CARDS($count) }
    .you = У вас { CARDS($count) }
track_entry_jumps =
    { $rank ->
        [0] Переход: дальше любое достоинство
       *[other] Переход: дальше { RANKS($rank) }
    }
track_entry_missed =
    { $rank ->
        [0] Часть ходов пропущена
       *[other] Игра продолжается с { RANKS($rank, case: "genitive") }
    }
track_entry_resumes =
    { $rank ->
        [0] Продолжает { $name }
       *[other] { $name } продолжает с { RANKS($rank, case: "genitive") }
    }
    .you =
        { $rank ->
            [0] Продолжаете вы
           *[other] Вы продолжаете с { RANKS($rank, case: "genitive") }
        }

## The menu and its dialogs

track_missed = Часть ходов пропущена
track_other_rank = Объявляют другие карты
track_edit_hand = Исправить мои карты
track_count_hand = Пересчитать карты игрока
track_correct_set_up = Изменить игроков или правила
track_add_discard = Добавить пропущенный сброс
track_export = Экспорт записи
track_new_or_import = Новая партия или импорт
track_about_proofs = «Невозможно» — это доказательство по вашим отметкам. Полный анализ учитывает каждую карту, которую вы видели. Пока его нет, считаются ваши карты, сброс и карты, которые при вас положили в эту стопку.
track_home = На главную
track_which_rank = Какие карты сейчас объявляют?
track_starter_first = Достоинство задаёт открытая карта. Сначала введите её.
track_gap_rank = Следующая заявка
track_any = Любое
track_gap_seat = Следующий игрок
track_gap_missed = Пропущены и ходы
    .hint = Иначе изменится только достоинство.
track_gap_same = Мои карты такие, как отмечено
track_gap_same_hint = Только если с тех пор вы не ходили и не брали карт.
track_count_how = Введите 0 для игрока, который положил последнюю карту. Если пересчёт покажет, что отметка была неверной, доказательства начнутся заново с ваших карт; если вместо этого исправить ту отметку, они сохранятся.
track_count_whose = Чьи карты
track_count_cards = Сколько карт
track_count_digits = Введите число карт цифрами.
track_count_too_many = За вычетом увиденных и пересчитанных карт остаётся самое большее { CARDS($count) }.
track_count_is_not_mine = У вас отмечено другое число карт.
track_count_enter = Ввести число
track_no_emptying_play = Сначала отметьте ход, после которого карт не осталось: у игрока { $name } не было ходов после получения карт.
track_out_too_soon = Если у игрока { $name } тогда кончились карты, следующих ходов быть не могло. Сначала отмените их.
track_import = Импорт
track_import_title = Импорт записи
track_paste = Вставьте запись одного игрока
track_choose_file = Выбрать файл
track_paste_first = Сначала вставьте запись или выберите файл.
track_not_imported = Импорт не выполнен.
track_import_line = Строка { $line }: { $why }.
track_import_offline = Чтобы прочитать запись, нужен сервер, а он сейчас недоступен.
