play_people = Играть с людьми
people_waiting = ждут: { $count }
people_looking = Ищем игроков…
people_others =
    { $count ->
        [0] Больше пока никто не ждёт.
        [one] Ждёт ещё { $count } человек.
        [few] Ждут ещё { $count } человека.
       *[other] Ждут ещё { $count } человек.
    }
people_fill = Через { $count } с свободные места займут боты.
people_empty_seat = Свободно
people_how = Вместо имён — звери, вместо чата — готовые фразы. На ход даётся { $count } с.
people_stop = Прекратить поиск
people_not_waiting = За этим столом у вас нет места.
people_again = Ещё партию с людьми
people_bots_filled = Людей не хватило, поэтому за столом боты: { $names }.
people_dealt = Карты сданы!
people_leave_sure = Уйти насовсем? Вашу партию доиграет бот.
refused_no_people = На этом сервере нет игры с незнакомцами.
refused_among_strangers = За столом с незнакомцами так нельзя.

set_wait_for_away = Ждать тех, кто отошёл
set_wait_for_away_hint = Бот сядет на их место, только если так решит хозяин.
waiting_for_away = Ждём, когда вернётся { $name }.
cover_for = Пусть за игрока { $name } играет бот
away_next_waits = Не в сети, игра будет их ждать: { $names }.
refused_not_away = Игрок уже вернулся, или за него уже играет бот.
tab_asked = Верите?
wins_by_bot = из них ботом: { $count }
rules_changed = Правила изменились
rules_changed_later = Новые правила действуют со следующей сдачи.
setting_on = да
setting_off = нет
got_it = Понятно
