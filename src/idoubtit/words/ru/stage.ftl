# A party's pages.

## Setting up

stage_home = Вечеринка для компании или класса: до 200 человек
stage_party = Вечеринка
stage_setup_title = Один код на всех
stage_step_join = До 200 человек заходят со своих телефонов.
stage_step_deal = Одно нажатие рассаживает всех за небольшие столы.
stage_step_final = Лучшие разыгрывают пьедестал в финале.
stage_rounds = Раунды
stage_rounds_count = { $count } + финал
stage_limit = Время на раунд
stage_minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }
stage_size = Игроков за столом
stage_i_play = Я тоже играю
stage_i_play_hint = Иначе вы только ведёте вечеринку
stage_open = Открыть вечеринку
stage_plan =
    { $count ->
        [one] { $count } раунд и финал. Время на раунд: { $limit }.
        [few] { $count } раунда и финал. Время на раунд: { $limit }.
       *[other] { $count } раундов и финал. Время на раунд: { $limit }.
    }

## Points

stage_how_points = Как считаются очки
stage_how_short = За любым столом первое место даёт 100, последнее — 0. В финале очки удваиваются.
stage_how_game = Партия даёт 100 очков за первое место и 0 за последнее, а между ними — равные ступени: 100, 67, 33 и 0 за столом на четверых. В среднем за любым столом выходит 50, так что его размер не важен. При дележе мест делятся и очки.
stage_how_final = В каждом раунде вы садитесь с соседями по таблице. От четырёх до шести лучших играют финал, где очки удваиваются, а остальные смотрят. Если участников не больше шести, в финале играют все.
stage_how_level = При равенстве очков решает результат в финале, а затем — отрыв по картам от соседей по столу.
stage_how_bot = Когда время выходит, все делают ещё примерно по ходу, и побеждает тот, у кого меньше карт. Если больше половины ваших ходов сделал бот, очков за партию не будет.

## Joining

stage_type_code = Введите код вечеринки
stage_finding = Ищем вечеринку…
stage_gone = Этой вечеринки больше нет. Новую можно открыть на главной странице.
stage_invited = Заходите на вечеринку «{ game }»
    .kids = Заходите на вечеринку «{ game.kids }»
stage_here =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[other] { $count } участников
    }
stage_here_now = { stage_here }.
stage_nobody = Пока никого нет
stage_join = Участвовать
stage_agree_and_join = Договорились, играю
stage_only_host = Только вести
stage_join_late = Идёт раунд. Пока посмотрите, а вступите со следующего.
stage_join_final = Остался только финал, и его можно посмотреть.
stage_join_again = Вы вышли. Вернитесь, и очки сохранятся.
stage_invitation = Приглашение
stage_link = Ссылка на эту вечеринку
stage_qr = QR-код ссылки на эту вечеринку
stage_show_tv = Показать на телевизоре или проекторе
stage_tv_elsewhere = На другом устройстве откройте { $address }

## How things stand

stage_welcome = { $name }, вы в игре!
stage_stay = Не закрывайте страницу: она сама приведёт вас за стол.
stage_onlooking = Когда начнётся раунд, можно будет смотреть за любым столом.
stage_is_open = Вечеринка открыта
stage_locked = Вход на вечеринку закрыт
stage_host_lead = Покажите всем код и начинайте, когда все соберутся.
stage_round = Раунд { $round }
stage_round_of = Раунд { $round } из { $rounds }
stage_final = Финал
stage_time_up = Время!
stage_minute_left = До конца раунда одна минута.
stage_brief = { PLACE($place) } · { $points }
    .kids = { $points } оч.
stage_my_standing = Вы на { $place }-м месте из { $people }: { points }
    .kids =
        { $count ->
            [0] Отлично сыграно!
           *[other] Отлично сыграно! У вас { points }
        }
stage_my_table = Вы за столом { $number }
stage_my_final = Вы в финале!
stage_still_playing =
    { $count ->
        [one] Ещё играет { $count } стол
        [few] Ещё играют { $count } стола
       *[other] Ещё играют { $count } столов
    }
stage_paused = Ведущий поставил вечеринку на паузу.
stage_paused_host = Все столы и часы ждут вас.
stage_final_on = Идёт финал
stage_next_round = Вы вступите со следующего раунда
stage_watch_meanwhile = А пока нажмите на любой стол, чтобы посмотреть.
stage_round_over = Раунд { $round } окончен
stage_reseated = В следующем раунде столы будут новые.
stage_final_next = Впереди финал. Мест в нём: { $count }.
stage_starts_itself = Ведущего нет, поэтому игра начнётся, когда выйдет время.
stage_over = Вечеринка окончена
stage_winner = На вечеринке побеждает { $name }!
    .you = Вы победили на вечеринке!
stage_podium = Пьедестал
stage_standings = Таблица
stage_range = { $first }–{ $last } из { $count }
stage_this_round = Очки за этот раунд
stage_has_left = больше не играет
stage_waiting = со следующего раунда

## The tables

stage_tables_done = Доиграли столов: { $done } из { $count }
stage_table = Стол { $number }
stage_final_table = Финальный стол
stage_mine = ваш
stage_finished = Доиграли
stage_stalled = Никого нет
stage_to_party = Таблица и столы вечеринки
stage_watch = Смотреть за столом
stage_watch_other = Смотреть за другим столом
stage_watch_final = Смотреть финал
stage_to_standings = К таблице
stage_to_podium = К пьедесталу
stage_earned = За эту партию вы получаете { points }.
    .kids =
        { $count ->
            [0] Отлично сыграно!
           *[other] Отлично сыграно! За эту партию вы получаете { points }.
        }
stage_no_points = Большую часть ваших ходов сделал бот, поэтому очков за партию нет.

## Leaving

stage_leave = Уйти с вечеринки
stage_stop_playing = Больше не играть
stage_leave_game = Вашу партию доиграет бот.
stage_leave_sure = Очки сохранятся, и по той же ссылке можно будет вернуться.

## The host

stage_hosting = Управление вечеринкой
stage_start = Начать раунд { $round }
stage_start_final = Начать финал
stage_why_nobody = Пока никто не присоединился.
stage_end_round = Завершить раунд
stage_finish = Завершить вечеринку сейчас
stage_finish_sure = Раундов и финала больше не будет. Пьедестал займут по нынешней таблице.
stage_show_code = Показать код
stage_change = Раунды и правила
stage_from_next = Изменения действуют со следующего раунда.
stage_lock = Закрыть вход
stage_send_away = Отключить экраны и зрителей ({ $count })
stage_save = Сохранить таблицу (CSV)
stage_again = Новая вечеринка
stage_edit = Переименовать или убрать: { $name }
stage_edit_hint = Нажмите на участника, чтобы переименовать или убрать его.
stage_name = Имя
stage_name_hint = Имя, которое дадите вы, участник изменить не сможет.
stage_remove_sure = { $name } исчезнет из таблицы, а партию доиграет бот. Участника можно будет вернуть. Зайти с другого устройства ему помешает только закрытый вход.
stage_removed_list = Убранные участники. Нажмите, чтобы вернуть.
stage_readmit = Вернуть: { $name }
stage_somebody = Кто-то
