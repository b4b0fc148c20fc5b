# Russian, model-translated. The comments in en/ say where each message is used.
#
# The reader is "вы". A name is never declined, so it follows "игрок" where a case is needed. claim: заявка;
# call: проверить; let it go: поверить; pile: стопка; stock: прикуп; rank: достоинство; wild: джокер; discard: сброс;
# ladder: турнир; party: вечеринка; tracker: счётчик; entry: отметка; Review: разбор; record: запись. The cases are "accusative" and "genitive".

locale = ru
language_name = Русский
language_choice = Язык
verbatim = { $text }
sentence = { CAPITAL($text) }.
between_sentences = { " " }
labelled = { $label }: { $text }
quoted = «{ $text }»
game = Верю — не верю
    .kids = Верю — не верю
nav_main = Страницы
nav_more = Другие страницы
nav_ladder = Турнир
nav_games = Партии
nav_family = Семья
nav_tracker = Счётчик
nav_rules = Правила
nav_review = Разбор
skip = Перейти к содержанию
close = Закрыть
cancel = Отмена
undo = Отменить
try_again = Ещё раз
you = Вы
bot = бот
missing_title = Такой страницы нет
missing_text = По этому адресу ничего нет.
offline_title = Нет связи
offline_text = Этой странице нужен сервер. Ваши столы сохранены на нём и никуда не денутся. Остальные страницы открываются и без связи.
no_server = Сервер недоступен. Проверьте связь и попробуйте ещё раз.
no_storage = Этому браузеру запрещено что-либо сохранять, поэтому он не запомнит ваше место. Разрешите данные сайтов и попробуйте ещё раз.
needs_script = Этой странице нужен JavaScript.
old_browser = Этот браузер слишком старый, и часть страницы работать не будет. Нужен Safari 16.4, Firefox 128, Chrome 111 или новее.
cards =
    { $count ->
        [one]
            { $count } { $case ->
                [accusative] карту
               *[other] карта
            }
        [few] { $count } карты
       *[other] { $count } карт
    }

## Cards

rank =
    { $case ->
        [accusative]
            { $rank ->
                [1] туза
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [10] десятку
                [11] валета
                [12] даму
                [13] короля
               *[14] джокера
            }
        [genitive]
            { $rank ->
                [1] туза
                [11] валета
                [13] короля
                [14] джокера
               *[other] { RANKS($rank) }
            }
       *[other]
            { $rank ->
                [1] туз
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
                [6] шестёрка
                [7] семёрка
                [8] восьмёрка
                [9] девятка
                [10] десятка
                [11] валет
                [12] дама
                [13] король
               *[14] джокер
            }
    }
card_index =
    { $rank ->
        [1] Т
        [11] В
        [12] Д
        [13] К
        [14] ★
       *[other] { $rank }
    }
ranks =
    { $case ->
        [accusative]
            { $rank ->
                [1] тузов
                [11] валетов
                [12] дам
                [13] королей
                [14] джокеров
               *[other] { RANKS($rank) }
            }
        [genitive]
            { $rank ->
                [1] тузов
                [2] двоек
                [3] троек
                [4] четвёрок
                [5] пятёрок
                [6] шестёрок
                [7] семёрок
                [8] восьмёрок
                [9] девяток
                [10] десяток
                [11] валетов
                [12] дам
                [13] королей
               *[14] джокеров
            }
       *[other]
            { $rank ->
                [1] тузы
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
                [6] шестёрки
                [7] семёрки
                [8] восьмёрки
                [9] девятки
                [10] десятки
                [11] валеты
                [12] дамы
                [13] короли
               *[14] джокеры
            }
    }
count =
    { $count ->
        [0] ноль
        [1]
            { $gender ->
                [feminine]
                    { $case ->
                        [accusative] одну
                       *[other] одна
                    }
               *[other]
                    { $case ->
                        [accusative] одного
                       *[other] один
                    }
            }
        [2]
            { $gender ->
                [feminine] две
               *[other] два
            }
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
        [11] одиннадцать
        [12] двенадцать
       *[other] { $count }
    }
phrase =
    { $count ->
        [one]
            { $case ->
                [accusative]
                    { $rank ->
                        [1] { COUNT($count, case: "accusative") }
                        [11] { COUNT($count, case: "accusative") }
                        [13] { COUNT($count, case: "accusative") }
                        [14] { COUNT($count, case: "accusative") }
                       *[other] { COUNT($count, gender: "feminine", case: "accusative") }
                    } { RANK($rank, case: "accusative") }
               *[other]
                    { $rank ->
                        [1] { COUNT($count) }
                        [11] { COUNT($count) }
                        [13] { COUNT($count) }
                        [14] { COUNT($count) }
                       *[other] { COUNT($count, gender: "feminine") }
                    } { RANK($rank) }
            }
        [few]
            { $rank ->
                [1] { COUNT($count) }
                [11] { COUNT($count) }
                [13] { COUNT($count) }
                [14] { COUNT($count) }
               *[other] { COUNT($count, gender: "feminine") }
            } { RANK($rank, case: "genitive") }
       *[other] { COUNT($count) } { RANKS($rank, case: "genitive") }
    }
card_name =
    { $suit ->
        [S] { RANK($rank) } пик
        [H] { RANK($rank) } червей
        [C] { RANK($rank) } треф
        [D] { RANK($rank) } бубен
       *[none] { RANK($rank) }
    }
place = { $place }-е

## Animals

animal_fox = Лиса
animal_owl = Сова
animal_cat = Кот
animal_dog = Пёс
animal_panda = Панда
animal_frog = Лягушка
animal_lion = Лев
animal_rabbit = Кролик
animal_penguin = Пингвин
animal_octopus = Осьминог
animal_unicorn = Единорог
animal_turtle = Черепаха
animal_monkey = Обезьяна
animal_koala = Коала
animal_tiger = Тигр
animal_whale = Кит
