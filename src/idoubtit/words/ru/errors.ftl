a_number_from = число от { $least } до { $most }
not_a_preset = { $given } — не вариант игры: укажите { $presets }
not_a_setting = { $given } — не настройка: есть { $settings }
not_a_value = { $setting } — это { $values }, а не { $given }
not_a_rank = { $given } — не достоинство: укажите A, от 2 до 10, J, Q или K
not_a_player = игрока { $given } нет за этим столом: играют { $players }
player_count = игроков может быть от { $least } до { $most }, а не { $count }
name_too_long = символов в имени может быть не больше { $most }: { $given }
name_controls = в имени не может быть управляющих символов: { $given }
name_empty = имя не может быть пустым
name_marks = в имени не может быть запятой или двоеточия, и оно не может начинаться с #: { $given }
name_twice = двух игроков зовут { $name }: имена должны различаться не только регистром
clash_rank_never_changes = для order: same нужно rank-after-call: any или passing: free, иначе достоинство никогда не сменится
    .form = Если всё время называть одно и то же, достоинство никогда не сменится.
    .choice = достоинство никогда не сменится
clash_no_wild = для wild: { $wild } в колоде нужны { RANKS($rank) }, а в pack: { $pack } их нет
    .form = В колоде на { CARDS($pack, case: "accusative") } нет { RANKS($rank, case: "genitive") }, чтобы сделать их джокерами.
    .choice = в колоде нет { RANKS($rank, case: "genitive") }
clash_too_few_cards = при hand-size: { $each } на { $players } игроков нужно карт: { $dealt }, а есть { $total }; сдавайте меньше или добавьте колоду
    .form = Если сдать по { $each } на { $players } игроков, уйдёт { CARDS($dealt) }, а их всего { $total }.
    .choice = не хватит карт
clash_no_starter = для opening: starter нужен прикуп, но { $because }
    .form = Чтобы начать с открытой карты, после сдачи должна остаться хотя бы одна.
    .choice = нечего открыть
clash_no_stock = для passing: draw нужен прикуп, но { $because }
    .form = Чтобы брать карты, после сдачи должен остаться прикуп.
    .choice = не останется прикупа
clash_all_dealt = при hand-size: all сдаются все карты
clash_none_left = на { $players } игроков по { $each } уходят все карты
dealt_wrong_size = при сдаче { $name } получает { CARDS($size, case: "accusative") }, а не { $count }
dealt_too_many = в сдаче больше, чем { PHRASE($count, $rank) }
not_in_deck = в этой колоде нет { RANKS($rank, case: "genitive") }
no_starter = по этим правилам начальную карту не открывают (opening: { $value })
starter_once = начальную карту открывают один раз и только при opening: starter
starter_first = сначала нужно открыть начальную карту: добавьте строку 'starter CARD'
game_has_ended = партия окончена, и после конца ходов не бывает
out_of_turn = сейчас ходит { $name }, а не { $other }
claim_still_open = последняя заявка ещё открыта: сначала её нужно проверить или принять
wrong_rank = в заявке должны быть { $ranks }, а не { RANKS($rank) } ({ $setting }: { $value })
claims_wild = { RANKS($rank) } заменяют любую карту, поэтому их не объявляют и не сбрасывают
all_discarded = все { RANKS($rank) } уже сброшены
claims_nothing = в заявке должна быть хотя бы одна карта
claims_too_many = в заявке может быть самое большее { CARDS($most) }, а не { $count } (max-cards)
lays_too_few = положено меньше карт, чем объявлено: { $laid } вместо { $count }
lays_too_many = положено больше карт, чем объявлено: { $laid } вместо { $count } (hidden-extras: { $extras })
not_in_hand = { $name } кладёт карты, которых нет на руках: { $cards }
not_in_my_hand = { not_in_hand } (исправьте эту строку или укажите перед ней карты строкой '{ $name } holds …')
has_too_few = у игрока { $name } только { CARDS($most) }, а не { $count }
no_open_claim = открытой заявки нет
already_turned_over = открытой заявки нет: последнюю уже вскрыли
calls_own_claim = { $name } не может проверить свою заявку
calls_when_out = { $name } уже вне игры и не может проверять
calls_face_up = последний ход показывают, а не проверяют (last-play: face-up)
calls_not_next = проверить может только следующий игрок, { $name } (callers: next)
must_show_first = сначала нужно показать карты игрока { $name }: добавьте строку '{ $name } shows …'
shown_once = карты показывают один раз: после проверки или при открытом последнем ходе
wrong_shower = только что положенные карты показывает { $name }
taken_too_soon = стопку забирают только после того, как карты показаны
wrong_taker =
    { $lie ->
        [yes] заявка была ложной, поэтому стопку забирает { $name }
       *[no] заявка была честной, поэтому стопку забирает { $name }
    }
no_passing =
    { $kind ->
        [draw] по этим правилам брать карту нельзя (passing: { $value })
       *[free] по этим правилам пасовать нельзя (passing: { $value })
    }
passes_free_choice = кто может назвать любое достоинство, тот не может пасовать
stock_empty = прикуп пуст, и брать нечего
not_in_stock = в прикупе нет { RANKS($rank, case: "genitive") }
no_discards = по этим правилам карты не сбрасывают (discard: none)
discard_is_four = сбрасывают четыре карты одного достоинства, например 'discards 7 7 7 7'
no_such_discard = у игрока { $name } здесь нет четырёх { RANKS($rank, case: "genitive") } для сброса
discards_not_held = у игрока { $name } нет четырёх { RANKS($rank, case: "genitive") } (исправьте эту строку или укажите перед ней карты строкой '{ $name } holds …')
must_discard = у игрока { $name } { PHRASE(4, $rank) }, и сначала их нужно сбросить: добавьте строку '{ $name } discards { $cards }'
only_my_hand = в записи одного игрока указывают только карты игрока { $name }
resumes_when_out = { $name } уже вне игры, поэтому продолжить с этого игрока нельзя
