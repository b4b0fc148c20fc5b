notebook_title = Блокнот
notebook_lead = Что говорил каждый соперник и какими оказались карты.
notebook_how = Из законченной партии сюда попадают все ходы соперников, а из незаконченной — только вскрытые. Пробные партии и вторые попытки не учитываются.
notebook_blank = Страницы пока пусты. Сыграйте с соперниками, и каждый раскрытый ход будет записан здесь.
notebook_meet = Познакомиться с соперниками
notebook_not_met = вы ещё не встречались
notebook_whole = Открыть весь блокнот
notebook_piles = Размер стопки
    .any = Любая стопка
    .small = Меньше { $count } карт
    .big = { $count } и больше
notebook_said = Реплика
notebook_bluff = Блеф
notebook_truth = Правда
notebook_silence = Молча
notebook_now = сейчас
notebook_seen =
    { $count ->
        [one] { $count } ход. Блеф: { $share }.
        [few] { $count } хода. Блеф: { $share }.
        [many] { $count } ходов. Блеф: { $share }.
       *[other] { $count } хода. Блеф: { $share }.
    }
notebook_none_yet = Записей пока нет.
notebook_none_such = Для такой стопки записей пока нет.
