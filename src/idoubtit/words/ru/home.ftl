## Home

home_title = idoubtit: играйте в «Верю — не верю»
headline = Две дамы. Честно.
also_known = Она же «Веришь — не веришь», «Блеф» и Cheat.
lead = «Верю — не верю» — игра, где главное — не подать виду. Кладите карты рубашкой вверх, называйте их и надейтесь, что вам поверят. Бесплатно и без регистрации.
lead_short = «Верю — не верю»: главное — не подать виду. Бесплатно и без регистрации.
play_now = Играть
choice =
    { $count ->
        [1] { $rules }, против одного бота (уровень: { $level }).
       *[other] { $rules }, против { $count } ботов (уровень: { $level }).
    }
choice_of_rivals = { $rules }. Соперники: { $names }.
choice_near_rating = { $rules }. Соперники под ваш рейтинг { $rating }: { $names }.
bots_of_level =
    { $count ->
        [one] { $count } бот (уровень: { $level })
        [few] { $count } бота (уровень: { $level })
       *[other] { $count } ботов (уровень: { $level })
    }
with_house_rules = { $preset } со своими правилами
change = Изменить
play_friends = Играть с друзьями
new_here = Впервые здесь?
learn = Пройдите пробный круг
learn_face_up = Сыграйте партию в открытую
resume = Продолжить
resume_solo = Ваша партия с ботами
resume_friends = Стол { $code }
resume_party = Вечеринка { $code }
resume_family = Ваша семейная партия
table_with_solo = Соперники: { $names }
table_with_friends = С вами: { $names }
table_with_family = { $names }
not_dealt = карты не сданы
game_going =
    { $count ->
        [1] идёт игра
       *[other] идёт { $count }-я партия
    }
game_over =
    { $count ->
        [one] сыграна { $count } партия
        [few] сыграно { $count } партии
       *[other] сыграно { $count } партий
    }
just_now = только что
more_tables =
    { $count ->
        [one] Ещё { $count } стол
        [few] Ещё { $count } стола
       *[other] Ещё { $count } столов
    }
forget_table = Убрать из списка: { $name }
table_forgotten = Стол убран из списка.
have_code = Есть код стола?
go_join = Войти
not_a_code = Это не код стола и не ссылка на этот сайт. В коде девять цифр.
away_from_a_desk = За одним столом
family_table = Семейный стол
family_pitch = Все за одним планшетом, и дети тоже.
tracker_pitch = Живая игра? Подскажет, где точно блеф.
your_game = Настроить свою партию
your_game_pitch = Правила, игроки, соперники и темп
players = Игроки
bots_level = Против кого
the_rivals = Соперники
plain_bots = Просто боты
meet_rivals = Выберите соперников
meet_rivals_lead = От новичка до мастера. Если никого не отметить, они подбираются по вашему рейтингу.
choose_for_me = Подобрать за меня
habits_untaught = Рейтинг { $rating }. Остальному научит турнир.
most_rivals = Стол заполнен. Сначала уберите кого-нибудь.
fewest_rivals = Нужен хотя бы один соперник.
play_bots = Играть с ботами
invite_friends = Позвать друзей
level_easy = Новичок
    .adjective = новичок
level_casual = Любитель
    .adjective = любитель
level_sharp = Знаток
    .adjective = знаток
level_expert = Мастер
    .adjective = мастер
who = Кто вы?
your_name = Ваше имя
your_animal = Ваш зверь
open_table = Открыть стол

## Rules and settings

rule_set = Правила
house_rules = Свои правила
table_settings = Настройки стола
set_for_two = Правила для двоих
with_rules_for_two = { $rules } по правилам для двоих
for_two_deal = По { CARDS($count, case: "accusative") }.
for_two_lead = После проверки тот, кто прав, ходит с любого достоинства.
for_two_limit = После { $count }-й заявки выигрывает тот, у кого меньше карт.
for_two_dealt = { $rules }
    .untick = Снимите галочку, чтобы сдать всю колоду.
for_two_played = { $rules }
    .untick = Снимите галочку, чтобы играть как обычно.
for_two_endless = Без них двое осторожных игроков могут играть бесконечно.
for_two_advice = Вдвоём играть интереснее, если задать это в разделе «Свои правила».
not_offered = { $choice } ({ $why })
rules_saved = Сохранено как «{ $name }», в начале списка правил.
rules_not_saved = Этому браузеру запрещено что-либо сохранять, поэтому он их не запомнит. Ссылка всё равно работает.
rules_name = Сохранить эти правила как
rules_name_example = Наши правила
saved_rules = Сохранено на этом устройстве
shared_rules = Прислано вам
based_on = Основа: { $preset }
rules_link = Ссылка на эти правила
forget_rules = Удалить эти правила
too_many_rule_sets = Наборов правил можно хранить не больше { $most }. Сначала удалите { $count }.
rules_name_in_use = Название «{ $name }» уже носят другие правила, и они сохранены.
replace_rules = Лучше заменить «{ $name }»
rules_forgotten = Правила «{ $name }» удалены.
link_brought = По вашей ссылке выбрана игра «{ $preset }».
link_brought_changes = По вашей ссылке выбрана игра «{ $preset }» с такими настройками. { $changes }.
link_faulty = Эта часть ссылки непонятна и пропущена: { $given }.
no_house_rules = Без своих правил
change_name = Изменить название
set_window = Время на проверку
set_window_0 = Пока не ответят все
seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[other] { $count } секунд
    }
set_turn_clock = Время на ход
none = Нет
set_pace = Темп
pace_relaxed = Спокойный
pace_normal = Обычный
pace_fast = Быстрый
set_first = Кто ходит первым
first_random = По жребию
first_rotate = По очереди
first_winner = Последний победитель
first_loser = Последний проигравший
first_ace-of-spades = У кого туз пик
set_match = Матч
single_games = Отдельные партии
set_shout = Возглас
set_face_up = В открытую
set_face_up_hint = Целые партии, где видны карты всех игроков
set_coach = Тренер
set_coach_hint = Считает карты и подсказывает всем
set_kids = Детский режим
set_kids_hint = Добрые слова и награда каждому
set_practice = Сначала пробный круг
set_practice_hint = Все карты открыты, каждый шаг объясняется

## Family set-up

family_title = Один планшет на всех
family_lead = Чужих карт не видно, и у каждого своя кнопка «Не верю».
family_who = Кто играет?
player_name = Имя игрока { $count }
change_animal = Сменить зверя игрока { $count }
remove_player = Убрать игрока { $count }
add_player = Добавить игрока
add_bot = Добавить бота
bot_player = Бот
family_size = Лучше всего от трёх до пяти игроков. Для двоих есть свои правила, а вшестером долго ждать хода.
short_deal = Короткая сдача
short_deal_hint = По { CARDS($count, case: "accusative") }, для маленьких рук
more_rules = Другие правила
start = Начать
pact_title = Один уговор
pact = Блефовать можно. Подглядывать нельзя.
pact_practice = Первый круг пробный, все карты открыты.
pact_face_up = Карты всех игроков будут открыты.
we_agree = Договорились
i_agree = Договорились
agreed = за
