## The file

record_not_text = этот текст не удаётся прочитать: сохраните его в UTF-8
record_too_large = запись занимает не больше { $most } МБ
record_too_many_lines = строк в записи может быть не больше { $most }
record_line_too_long = символов в строке может быть не больше { $most }

## The header

record_not_a_header_line = { $given } — не строка заголовка вроде 'players: Ann, Ben'; комментарий начинается с #
record_not_a_key = { $given } — не ключ заголовка: есть { $keys }
record_key_twice = { $key } указан дважды: он уже стоит в строке { $line }
record_other_format = эта версия читает формат { $format }, а не { $given }
record_no_header = запись пуста или в ней нет заголовка: начните с 'players: Ann, Ben, Cy'
record_no_players = перед ходами должна быть строка вроде 'players: Ann, Ben, Cy'
record_not_a_player = { $given } нет среди игроков: { $players }
record_needs_commas = в именах могут быть пробелы, поэтому разделяйте игроков запятыми
record_header_too_late = заголовок стоит перед ходами, а здесь { $given }

## Cards, ranks and counts

record_count_or_card = { $given } может быть и числом, и картой: пишите карты как A, от 2 до 10, J, Q или K
record_count_or_two_cards = '{ $given }' может быть и числом, и двумя картами: пишите карты через пробел, например 3 3
record_count_or_rank = из одного { $given } неясно число или достоинство: напишите оба, например two Aces
record_comment_in_line = комментарию нужна отдельная строка
record_not_a_card = { $given } — не карта: пишите карты через пробел, например A 7 10 K
record_no_cards = не указаны карты: пишите их через пробел, например A 7 10 K
record_not_one_card = здесь нужна одна карта, а не { $count }
record_not_a_rank = { $given } — не достоинство: пишите, например, Aces, Sevens или 10s
record_not_a_count = { $given } — не число карт: пишите, например, two или 2

## Moves

record_not_a_line = { $given } — не ход: после имени идёт { $verbs }
record_not_a_move = { $given } — не ход: пишите claims, draws или passes
record_not_a_claim = заявка — это число и достоинство, например 'claims two Aces with A 7'
record_no_cards_laid = не указаны положенные карты, как в 'claims two Aces with A 7'
record_bad_has = после 'has' идёт число карт; сами карты пишут после 'holds'
record_bad_resumes = 'resumes' стоит отдельно или с достоинством, например 'Ben resumes on Nines'
record_nothing_follows = после '{ $verb }' ничего не пишут, а здесь { $given }

## A full record

record_one_seat = это запись одного игрока, а нужна полная: попробуйте idoubtit track
record_hand_twice = карты игрока { $name } указаны дважды
record_hands_missing = в полной записи указывают карты всех игроков, а пропущены: { $names }
record_no_starter = не указана начальная карта: добавьте строку вроде 'starter 7'
record_deal_too_late = в полной записи сдача стоит перед ходами
record_gap = в полной записи нет пропусков: они возможны только в записи одного игрока
record_cards_left_out = в полной записи указывают карты, например '{ $example }'
record_wrong_size = у игрока { $name } { CARDS($size) }, а не { $given }
record_taken_once = стопку забирают один раз: после проверки или ложного последнего хода в открытую
record_other_player =
    { $verb ->
        [shows] карты показывает { $name }, а не { $other }
       *[takes] карты забирает { $name }, а не { $other }
    }
record_other_cards =
    { $verb ->
        [shows] { $name } показывает { $cards }, а не { $given }
       *[takes] { $name } забирает { $cards }, а не { $given }
    }
record_other_verdict = { $name } показывает { $cards }, а это говорит об обратном

## A seat's record

record_whose = в записи одного игрока указывают, чья она, строкой вроде 'me: Ann'
