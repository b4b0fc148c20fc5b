refused_worn_out = За этим столом сыграно уже слишком много. Откройте новый.
refused_take_a_seat = Сначала сядьте за стол.
refused_rename_later = Имя можно сменить между партиями.
refused_one_reaction = По одной реакции за раз.
refused_not_host = Это может сделать только хозяин стола.
refused_no_token = Сначала представьтесь с токеном: это ключ к вашему месту.
refused_already_here = Вы уже за этим столом.
refused_token_here = Этот токен уже за этим столом.
refused_locked = Хозяин стола закрыл вход.
refused_cannot_remove = Этого участника убрать нельзя.
refused_players_changed = Состав игроков изменился. Попробуйте ещё раз.
refused_stays_locked = При игре на общем устройстве вход всегда закрыт.
refused_no_game_on = Сейчас партия не идёт.
refused_dealt_already = Карты для этой партии уже сданы.
refused_takes_two = Для игры нужны двое. Позовите друга или добавьте бота.
refused_only_bots = Кроме ботов, должен играть кто-то ещё.
refused_agreement = Ждём согласия: { $names }.
refused_ending_already = Эта партия уже заканчивается.
refused_people_still_in = Партию нельзя пропустить, пока в ней играет человек.
refused_late = Поздно: игра ушла дальше.
refused_paused = Игра на паузе.
refused_watching = В этой партии вы зритель, а в следующей играете.
refused_not_your_turn = Сейчас не ваш ход.
refused_not_your_card = У вас нет карты { $card }.
refused_answered = Вы уже ответили.
refused_nothing_to_call = Вам нечего проверять.
refused_whose_call = На общем устройстве нужно указать, кто проверяет.
refused_lesson_let_go = На этом шаге пробного круга поверьте.
refused_lesson_call = На этом шаге пробного круга проверьте и посмотрите, что будет.
refused_long_name = Символов в имени может быть не больше { $most }.
refused_name_taken = Имя { $name } здесь уже занято. Выберите другое.
refused_full_but_watch = Все места ({ $count }) заняты, но можно посмотреть.
refused_no_such_bot = { $given } — не бот: есть { $levels }.
refused_full = Все места ({ $count }) заняты.
refused_who_opens = Стол открывает один человек, а на общем устройстве — один или несколько.
refused_newer = Этот стол сохранён более новой версией, и этот сервер не может его открыть.
refused_newer_or_damaged = Этот стол сохранён более новой версией или повреждён, и этот сервер не может его открыть.
refused_damaged = Сохранённая партия этого стола повреждена, и продолжить её нельзя. Откройте новый стол.
refused_restarting = Сервер перезапускается. Ваша партия сохранена.
refused_reloading = Сервер заново загружает этот стол.
refused_protocol = Этот сервер работает по протоколу { $known }, а не { $given }.
refused_trouble = Сервер сейчас не может сохранять ({ $cause }). Игра на паузе, ничего не потеряно.
refused_no_database = Серверу недоступна его база данных ({ $cause }). Попробуйте чуть позже.
refused_server_full = На этом сервере уже предельное число столов. Попробуйте позже.
refused_deleted = Этим столом давно не пользовались, и он удалён.
refused_taken_off = Вас убрали из-за этого стола.
refused_crowded = У этого стола уже предельное число зрителей: { $count }.
refused_replaced = Это место теперь открыто в другой вкладке.
refused_removed = Вы больше не за этим столом.
refused_not_saved = Не удалось сохранить ({ $cause }). Попробуйте чуть позже.
refused_fault = Сервер не смог это сделать.
refused_too_long = Слишком длинно: строк может быть не больше { $count }.
refused_too_many_requests = Слишком много запросов с этого адреса. { refused_wait }
refused_wait =
    { $count ->
        [one] Попробуйте через { $count } секунду.
        [few] Попробуйте через { $count } секунды.
       *[other] Попробуйте через { $count } секунд.
    }
refused_origin = Этот запрос пришёл со страницы другого сайта.
refused_too_large = Слишком много: не больше { $size } кБ.
refused_no_such_game = За этим столом нет партии { $number }.
refused_record_later = В записи видны все карты, поэтому её выдают после конца партии.
refused_too_many_sockets = С этого адреса уже открыто соединений: { $count }.
refused_too_many_messages = Сообщений в секунду больше, чем { $count }.
refused_no_hand = Сейчас нет карт, которые вам можно видеть.
refused_coach_off = За этим столом тренер выключен.
refused_coach_busy = Тренер ещё думает.
refused_no_table = Стола с таким кодом нет. Проверьте код или откройте новый стол.
refused_wrong_codes = Слишком много неверных кодов с этого адреса. { refused_wait }
refused_shed_advice = Сервер очень занят, поэтому тренер отдыхает. Ваша партия продолжается.
refused_shed_tables = Сервер сейчас слишком занят для нового стола. Начатые партии продолжаются. Попробуйте через минуту.
refused_busy = Сервер занят. Попробуйте чуть позже.
refused_out_of_time = Сервер не успел это просчитать.
refused_lost_place = Сервер сбился. Попробуйте ещё раз.
refused_lesson_play = На этом шаге пробного круга положите { PHRASE(1, $card, case: "accusative") } и скажите «{ PHRASE(1, $rank) }».

## Moving a seat, and trying again

refused_moved = Это место перенесено на другое устройство.
refused_device_seated = У этого устройства уже есть место за этим столом.
refused_link_spent = Эта ссылка уже использована или ей больше { $minutes } минут. Создайте новую в меню на другом устройстве.
refused_no_such_point = В этот момент партии этому игроку нечего решать.
refused_too_far_in = Этот момент слишком далеко в очень длинной партии, и продолжить с него нельзя.
