preset_classic = Классика
    .pitch = Тузы, потом двойки, потом тройки: кладите по порядку, а нечего — блефуйте.
preset_classic_origin = Так играют в Британии и Америке
    .kids = Так играют в Британии и Америке
preset_adjacent = Соседи
    .pitch = На одно достоинство выше, ниже или то же самое: выбор есть всегда.
preset_adjacent_origin = Тоже из Британии и Америки
    .kids = Тоже из Британии и Америки
preset_dynamic = Быстрый блеф
    .pitch = По семь карт, вместо хода можно взять карту, а последний ход — в открытую.
preset_dynamic_origin = Современный вариант с прикупом
preset_same-rank = Одно достоинство
    .pitch = Все объявляют одно и то же или пасуют, пока кто-нибудь не проверит.
preset_same-rank_origin = Так играют в Индии, а порой и в Америке
preset_verish = Веришь — не веришь
    .pitch = Верите — добавляйте карты, нет — проверяйте. Четыре одинаковые сбрасывают. Кто остался с картами, тот проиграл.
preset_verish_origin = Так играют в России
preset_mentiroso = Эль Ментиросо
    .pitch = Сорок карт, двойки — джокеры. Добавляйте карты или проверяйте, а четыре одинаковые сбрасывайте.
preset_mentiroso_origin = «Лжец», из Испании
    .kids = Из Испании
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening }, { $most }
between_clauses = { "; " }
first_because_ace-of-spades = Туз пик достался игроку { $name }.
    .you = Туз пик достался вам.
first_because_no-ace = Туза пик ни у кого нет, и по жребию начинает { $name }.
    .you = Туза пик ни у кого нет, и по жребию начинаете вы.

rule_group_cards = Карты
rule_group_claims = Заявки
rule_group_calls = Проверки
rule_group_ending = Конец
rule_decks = Число колод
    .help = Чем больше колод, тем дольше партия и тем труднее усомниться в большой заявке.
rule_decks_auto = По числу игроков
rule_decks_number = { $count }
    .clause =
        { COUNT($count, gender: "feminine") } { $count ->
            [one] колода
            [few] колоды
           *[other] колод
        }
rule_second-deck-from = Вторая колода
    .help = Если число колод зависит от числа игроков, то начиная с этого числа берут две.
rule_second-deck-from_number = От { $count } игроков

rule_order = Следующее достоинство
    .help = Какое достоинство нужно объявить, считая от последнего объявленного.
rule_order_up = На одно выше
    .clause = По возрастанию
rule_order_down = На одно ниже
    .clause = По убыванию
rule_order_up-down = Выше или ниже
    .clause = Достоинство на одно выше или ниже
rule_order_up-down-same = Выше, ниже или то же
    .clause = Достоинство то же или соседнее
rule_order_same = То же самое
    .clause = Все объявляют одно достоинство
rule_opening = Первая заявка
    .help = С какого достоинства начинают.
rule_opening_ace = Тузы
    .clause = , начиная с тузов
rule_opening_any = Любое достоинство
    .clause = { "" }
rule_opening_starter = От открытой карты
    .clause = , начиная с открытой карты
rule_max-cards = Карт за ход
    .help = Самая большая разрешённая заявка.
rule_max-cards_any = Сколько угодно
    .clause = сколько угодно карт за ход
rule_max-cards_number = { $count }
    .clause =
        { $count ->
            [1] одна карта за ход
           *[other] до { $count } карт за ход
        }
rule_callers = Кто может проверить
    .help = Кто вправе не поверить: любой или только следующий игрок.
rule_callers_anyone = Любой
rule_callers_next = Следующий игрок
    .clause = проверяет только следующий игрок
rule_next-after-call = Кто ходит после проверки
    .help = Кто начинает новую стопку, когда прежнюю забрали.
rule_next-after-call_left = Следующий игрок
rule_next-after-call_caller-if-right = Проверивший, если прав
    .clause = кто поймал на блефе, тот и ходит
rule_next-after-call_winner = Кто оказался прав
    .clause = после проверки ходит тот, кто прав
rule_next-after-call_loser = Кто забрал стопку
    .clause = ходит тот, кто забрал стопку
rule_next-after-call_after-loser = Следующий за забравшим
    .clause = забравший стопку пропускает ход
rule_rank-after-call = Достоинство после проверки
    .help = Продолжает ли новая стопка прежний порядок или начинается с любого достоинства.
rule_rank-after-call_continue = По порядку
rule_rank-after-call_any = Любое достоинство
    .clause = после проверки любое достоинство
rule_passing = Вместо хода
    .help = Выход для тех, кто не хочет блефовать.
rule_passing_no = Ничего
rule_passing_draw = Взять карту
    .clause = вместо хода можно взять карту
rule_passing_free = Пас
    .clause = можно пасовать
rule_last-play = Последний ход
    .help = Если он открытый, выйти на блефе нельзя.
rule_last-play_face-down = Втёмную
rule_last-play_face-up = В открытую
    .clause = последний ход в открытую
rule_hand-size = Карт каждому
    .help = Несданных карт никто не видит, поэтому вычислить блеф труднее.
rule_hand-size_all = Сдать все
rule_hand-size_all-but-one = Все, кроме одной
    .clause = одна карта отложена
rule_hand-size_number = { $count }
    .clause =
        { $count ->
            [one] по { $count } карте
           *[other] по { CARDS($count) }
        }
rule_places = Играть, пока
    .help = Закончить, когда выйдет первый, или разыграть и остальные места.
rule_places_number =
    { $count ->
        [1] Не выйдет один
        [9] Не останется один
        [2] Не выйдут двое
        [3] Не выйдут трое
        [4] Не выйдут четверо
        [5] Не выйдут пятеро
        [6] Не выйдут шестеро
        [7] Не выйдут семеро
        [8] Не выйдут восемь игроков
       *[other] Не выйдут { COUNT($count) }
    }
    .clause =
        { $count ->
            [1] выигрывает вышедший первым
           *[other]
                играют, пока не выйдут { COUNT($count) } { $count ->
                    [few] игрока
                   *[other] игроков
                }
        }
rule_hidden-extras = Лишние карты
    .help = Можно положить больше, чем сказано. Если проверят, это блеф.
rule_hidden-extras_number =
    { $count ->
        [0] Нельзя
       *[other] До { $count }
    }
    .clause = можно подложить ещё { CARDS($count, case: "accusative") }
rule_play-limit = Лимит заявок
    .help = После стольких заявок партия кончается, и выигрывает тот, у кого меньше карт.
rule_play-limit_none = Нет
rule_play-limit_number = { $count }
    .clause = партия кончается на { $count }-й заявке
rule_pack = Колода
    .help = В короткой колоде меньше достоинств, и повторяются они чаще.
rule_pack_number =
    { $count ->
        [40] 40 карт: без 8, 9 и 10
        [36] 36 карт: от шестёрки до туза
        [32] 32 карты: от семёрки до туза
       *[other] { CARDS($count) }
    }
    .clause = колода на { CARDS($count, case: "accusative") }
rule_wild = Джокеры
    .help = Джокер идёт за любое объявленное достоинство.
rule_wild_none = Нет
rule_wild_jokers = По два на колоду
    .clause = с джокерами
rule_wild_twos = Двойки
    .clause = двойки служат джокерами
rule_discard = Четыре одинаковые
    .help = Четыре карты одного достоинства показывают всем, и они выходят из игры.
rule_discard_none = Остаются на руках
rule_discard_fours = Идут в сброс
    .clause = четыре одинаковые идут в сброс
rule_last-call = Проверка победного хода
    .help = Если она без риска, ошибка в проверке хода, которым кончается партия, не испортит вам результат.
rule_last-call_counts = Грозит стопкой
rule_last-call_free = Без риска
    .clause = победный ход проверяют без риска
