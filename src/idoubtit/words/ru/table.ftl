## Lobby

connecting = Ищем ваш стол…
lobby_title = Позовите друзей
say_code = Назовите код, отправьте ссылку или покажите QR-код.
copy_link = Копировать
share_link = Поделиться
copied = Ссылка скопирована.
copy_by_hand = Выделите ссылку и скопируйте её.
link = Ссылка на этот стол
qr = QR-код ссылки на этот стол
watch_link = Экран для телевизора
at_table = За столом
you_tag = вы
level_bot = бот · { $level }
host = хозяин
away = не в сети
covered = играет бот
move_up = Поднять выше: { $name }
remove = Убрать: { $name }
remove_sure = Партию за игрока { $name } доиграет бот. Если не закрыть вход, игрок сможет сесть снова и сохранит свои очки.
remove_guest_sure = Партию за игрока { $name } доиграет бот. Добавьте то же имя снова, и очки сохранятся.
remove_yes = Убрать
bot_level = Следующий бот
change_rules = Изменить правила
change_me = Сменить имя
save = Сохранить
lock = Закрыть вход
lock_hint = Новые игроки и зрители войти не смогут
is_locked = Вход закрыт.
watchers = Зрители
watcher = гость
watcher_tv = телевизор
watcher_left = больше не играет
watcher_removed = убрали из-за стола
strangers =
    { $count ->
        [one] { $count } гость без места
        [few] { $count } гостя без места
       *[other] { $count } гостей без места
    }
send_away = Попросить уйти: { $who }
send_away_hint = Пока вход не закрыт, ушедший зритель может вернуться.
deal = Сдать карты
agree_and_deal = Согласны, сдаём
back_to_game = Вернуться к игре
waiting_deal = { $name } сдаст карты, когда все соберутся.
join_title = Садитесь за стол
invited = Вас зовут сыграть в «{ game }»
    .kids = Вас зовут сыграть в «{ game.kids }»
invited_what = Кладите карты рубашкой вверх и называйте их, честно или нет. Кого поймали на блефе, тот забирает стопку. Выигрывает первый, кто остался без карт.
invited_free = Бесплатно и без регистрации.
invited_picture = Звери играют в карты за зелёным столом.
join_late = Идёт партия. Пока посмотрите, а сыграете в следующей.
former_left = Вы ушли из-за этого стола. Сядьте снова, чтобы вернуть место и очки.
former_removed = Вас убрали из-за этого стола. Сядьте снова, чтобы вернуть место и очки.
let_in_later = Не закрывайте эту страницу, и вас впустят, как только будет можно.
table_gone = Этого стола больше нет, поэтому партию и счёт не продолжить. Новый стол можно открыть на главной странице.
join = Сесть
just_watch = Посмотреть
next_game_rules = Темп, тренер и время меняются сразу. Остальное — со следующей сдачи.
go_home = На главную

## Table

table = Стол
menu = Меню
history = История
history_earlier = Показать прежние ходы
in_pile = Заявки в этой стопке
pile = Стопка
stock = Прикуп
discard_pile = Сброс
stock_size = Прикуп { $count }
your_hand = Ваши карты
stack = { $cards }, выбрано: { $count }
let_go = Верю
let_all_go = Верить всем до моего хода
skip_to_results = Сразу к итогам
seconds_left =
    { $count ->
        [one] Осталась { $count } секунда
        [few] Осталось { $count } секунды
       *[other] Осталось { $count } секунд
    }
play = Положить
play_as = Положить: { $claim }
pick_cards = Выберите карты
is_true = правда
is_bluff = блеф
not_yet = когда будет ваш ход
sending = Отправка…
draw = Взять
pass = Пас
rank_to_claim = Что объявить
rank_open = Пока неясно, что класть
rank_fixed = как «{ $ranks }»
choose_rank = Что объявить?
extras = Подложить: { $count }
with_extras = и ещё { $count } тайком
pick_more = Выберите ещё { CARDS($count, case: "accusative") }
too_many =
    { $count ->
        [1] Можно положить только одну карту.
       *[other] Можно положить самое большее { CARDS($count, case: "accusative") }.
    }
next_rank = Потом нужны { $ranks }
next_unknown = Что вам класть, зависит от чужих ходов
now_rank = Нужны { $ranks }
any_rank = любые карты
you_are_out = Вы вышли. Отлично сыграно!
watching = Вы зритель.
watching_next = Пока вы зритель, а в следующей партии играете.
turn = Ходит { $name }
    .you = Ваш ход
says = { $name } говорит
    .you = Вы говорите
last_cards = Последние карты!
waiting_for = Ждём: { $names }
answer_soon = Верите или нет? Слово за вами
you_let_go = Вы поверили
you_called = Вы не верите…
paused = Пауза
pause = Пауза
unpause = Продолжить
last_round = Последний круг
last_round_sure = Каждый сходит ещё примерно раз, и выиграет тот, у кого меньше карт.
claims_left =
    { $count ->
        [1] Последний ход
        [one] Остался { $count } ход
        [few] Осталось { $count } хода
       *[other] Осталось { $count } ходов
    }
face_up_title = Последний ход — в открытую
face_up_warning = Это ваши последние карты, поэтому их сразу вскроют. Это не { $claim }, и вы заберёте всю стопку.
play_anyway = Всё равно положить
think_again = Ещё подумать
offline = Связь потеряна. Подключаемся…
not_connected = Не получилось: нет связи.
answer_lost = Ответ не дошёл: пропала связь. Когда она вернётся, посмотрите, всё ли получилось.
nudge_turn = Ваш ход: вернуться к игре
nudge_claim = { $name } говорит «{ $claim }»: вернуться к игре
why_paused = Игра на паузе.
why_sending = Ход уже отправлен.
why_answered = Вы уже ответили.
why_reveal = Карты ещё вскрывают.
why_not_turn = Сейчас не ваш ход.
why_my_turn = Сейчас ваш ход.
why_no_cards = Сначала выберите хотя бы одну карту.
why_count = По правилам сейчас нельзя объявить { CARDS($count, case: "accusative") }.
why_no_extras = Чтобы подложить карту, выберите её вместе с теми, которые объявляете.
why_extras_fixed = Столько карт объявить нельзя, поэтому остальные идут тайком.
why_no_stock = Прикуп пуст, так что придётся ходить.
why_leading = Вы начинаете стопку и не можете пасовать.
why_no_claim = Сейчас нет заявки, на которую нужно ответить.
why_own_claim = Это заявка игрока { $name }, а свою проверять нельзя.
    .you = Свою заявку проверить нельзя.
why_next_calls = По этим правилам проверяет только следующий игрок.
why_doubted = Кто-то не поверил. Вскройте карты или отмените проверку.
why_lesson = В пробном круге это позже.
why_clash = Сначала измените правила или состав игроков.
call_too_late = Эту заявку проверять уже поздно.
taken_back = Ваш ход отменён. { $message }
recap = Пока вас не было: { $story }
players_and_rules = Игроки и правила
sounds = Звуки
buzz = Вибрация в мой ход
hear_talk = Разговоры за столом
hear_talk_hint = Реплики, реакции и болтовня соперников
read_aloud = Читать вслух
no_voice = На этом устройстве нет своего голоса для этого языка
screen_may_sleep = Страница не может держать экран включённым: для этого нужны адрес https и современный браузер. Увеличьте время до отключения экрана в настройках устройства.
leave = Уйти из-за стола
leave_sure = Освободить место?
leave_game_sure = Освободить место? Вашу партию доиграет бот.
leave_yes = Уйти
shortcut =
    .play = П
    .call = Н
    .let_go = Р
    .let_all_go = Ж
    .draw = Б
shortcuts = Клавиши: Т, от 2 до 9, 0, В, Д, К и * выбирают карты; П — положить; Н — не верю; Р — верю; Ж — верить до своего хода; Б — брать или пасовать; Esc возвращает карты.
shortcuts_shared = Клавиши: Т, от 2 до 9, 0, В, Д, К и * выбирают карты; П — положить; Б — брать или пасовать. Затем каждый проверяет цифрой со своей кнопки; Н вскрывает карты; Р — «{ $button }».

## What happened

claims = { $name } объявляет: { $claim }.
    .you = Вы объявляете: { $claim }.
timed_out = Время вышло, и за игрока { $name } сходил бот.
    .you = Ваше время вышло, и за вас сходил бот.
stand_in = Бот вместо игрока { $name }
    .you = Бот вместо вас
bot_played = За игрока { $name } играл бот.
    .you = За вас играл бот.
calls = { $name } кричит: «{ $shout }»
    .you = Вы кричите: «{ $shout }»
    .kids = { $name } говорит: «{ $shout }»
    .kids-you = Вы говорите: «{ $shout }»
tied = Тоже не поверили: { $names }. Проверяет ближайший слева.
face_up = { $name }: последний ход, в открытую
    .you = Ваш последний ход, в открытую
shows_lie = Обман: { $cards }.
    .kids = Блеф: { $cards }.
shows_truth = Правда: { $cards }.
shows_wild = Правда, ведь { RANKS($wild) } идут за любую карту: { $cards }.
are_wild = { CAPITAL(RANKS($wild)) } идут за любую карту.
was_lie = Обман!
    .kids = Блеф!
was_true = Правда!
praise_catch = { "" }
    .kids = Зоркий глаз, { $caller }! Смелая попытка, { $name }!
praise_truth = { "" }
    .kids = Ловко, { $name }, ведь это была правда! Смелая проверка, { $caller }!
praise_try = { "" }
    .kids = Смелая попытка, { $name }!
praise_bluff = { "" }
    .kids = Отличный блеф! Все поверили.
takes = { $name } забирает стопку.
    .you = Вы забираете стопку.
the_pile = стопку
takes_count = { $name } забирает { $cards }
    .you = Вы забираете { $cards }
    .kids = { $name } получает { $cards }
    .kids-you = Вы получаете { $cards }
draws = { $name } берёт карту.
    .you = Вы берёте карту.
passes = { $name } пасует.
    .you = Вы пасуете.
out = { $name } выходит!
    .you = Вы вышли!
discards = { $name } сбрасывает { $sets }.
    .you = Вы сбрасываете { $sets }.
discarding = { $name } сбрасывает
    .you = Вы сбрасываете
starter = Начальная карта: { $card }.
set_aside = Все спасовали, и стопка отложена.
reshuffles = Стопка замешана в прикуп.
has_left = { $name } уходит из-за стола.
is_back = { $name } снова здесь.
is_back_as = { $other } снова здесь, под именем { $name }.
was_removed = Игрока { $name } убрали из-за стола.
is_watching = Теперь среди зрителей: { $names }.
replaces_bot = { $name } занимает место бота { $bot }.
    .you = Вы занимаете место бота { $bot }.
new_host = Теперь столом управляет { $name }.
    .you = Теперь столом управляете вы.
ends = Партия окончена.

## One device

pass_to = Теперь ходит { $name }
others_look_away = Остальные, отвернитесь.
show_hand = Я — { $name }: показать карты
hide_hand = Скрыть
hand_of = { $name }, нужны { $ranks }
anyone_doubt = Кто-нибудь не верит?
doubting = Нажмите ещё раз, чтобы отменить
nobody_doubts = Все верят
    .kids = Мы верим
turn_over = Вскрыть

## Results

wins = Побеждает { $name }!
    .you = Вы победили!
bot_wins = Бот побеждает за игрока { $name }!
    .you = Бот побеждает за вас!
shared_win = { $names } делят победу!
practice_over = Пробный круг окончен!
free_last_call = Победный ход проверяют без риска: эта стопка не в счёт.
went_out = без карт
cards_left =
    { $count ->
        [one] осталась { CARDS($count) }
       *[other] осталось { CARDS($count) }
    }
score =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
match_won = { $name } выигрывает матч!
    .you = Вы выиграли матч!
match_shared = { $names } делят победу в матче!
match_to =
    { $count ->
        [one] До { $count } победы
       *[other] До { $count } побед
    }
match_so_far =
    Игра до { $wins }, после { $count } { $count ->
        [one] партии
       *[other] партий
    }.
match_score = Победы: { $count } из { $wins }
match_point = В шаге от победы: { $names }.
next_game = Следующая партия
new_match = Новый матч
hide_cards = Играть с закрытыми картами
how_it_went = Как это было
highlight_bluff = Самый дерзкий блеф
    .text = { $name } говорит «{ $claim }», и все верят.
    .mine = Вы сказали «{ $claim }», и все поверили.
highlight_catch = Лучшая проверка
    .text = { $caller } ловит игрока { $name } на заявке «{ $claim }». В стопке { CARDS($pile) }.
    .mine = { $caller } ловит вас на заявке «{ $claim }». В стопке { CARDS($pile) }.
    .caller = Вы поймали игрока { $name } на заявке «{ $claim }». В стопке { CARDS($pile) }.
highlight_trap = Лучшая ловушка
    .text = У игрока { $name } и правда { $claim }. { $caller } не верит и забирает { CARDS($pile, case: "accusative") }.
    .mine = У вас и правда { $claim }. { $caller } не верит и забирает { CARDS($pile, case: "accusative") }.
    .caller = У игрока { $name } и правда { $claim }. Вы не поверили и забрали { CARDS($pile, case: "accusative") }.
share_picture = Поделиться
picture_saved = Картинка — в «Загрузках».
points_note = По очку за каждого, кого вы опередили.
joining = В следующей партии: { $names }.
away_next = Не в сети, их заменит бот: { $names }.
rematch = Реванш
real_game = Играть всерьёз
waiting_rematch = Реванш начинает { $name }.
review = Разбор
download = Запись
award_got_away =
    { $count ->
        [1] Каменное лицо: блеф прошёл
        [few] Каменное лицо: блеф прошёл { $count } раза
       *[other] Каменное лицо: блеф прошёл { $count } раз
    }
award_calls_right =
    { $count ->
        [1] Сыщик: блеф раскрыт
        [few] Сыщик: блеф раскрыт { $count } раза
       *[other] Сыщик: блеф раскрыт { $count } раз
    }
award_doubted_wrongly =
    { $count ->
        [1] Сюрприз! Не поверили, а зря
        [few] Сюрприз! { $count } раза не поверили, а зря
       *[other] Сюрприз! { $count } раз не поверили, а зря
    }
award_biggest_bluff = Фокусник: прошёл блеф на { CARDS($count, case: "accusative") }
award_truths =
    { $count ->
        [one] Чистая совесть: { $count } честный ход
        [few] Чистая совесть: { $count } честных хода
       *[other] Чистая совесть: { $count } честных ходов
    }
award_biggest_pile = Силач: стопка на { CARDS($count, case: "accusative") }
award_caught =
    { $count ->
        [1] Сорвиголова: смелый блеф
        [few] Сорвиголова: поймали { $count } раза — не беда
       *[other] Сорвиголова: поймали { $count } раз — не беда
    }
award_calls_wrong =
    { $count ->
        [one] Храброе сердце: { $count } смелая проверка
        [few] Храброе сердце: { $count } смелые проверки
       *[other] Храброе сердце: { $count } смелых проверок
    }
award_cards_played = Пчёлка-труженица: { CARDS($count) } на столе
award_took_part = Молодчина: в игре до конца
