hint_game_over = Das Spiel ist aus.
hint_nothing_to_decide = Gerade gibt es nichts zu entscheiden.
hint_needs_cards = Für einen Tipp müssen alle deine Karten bekannt sein.

## Why to call

hint_you_hold = Du hast { PHRASE($count, $rank, case: "accusative") }, also muss das ein Bluff sein.
hint_you_hold_both = Du hast { PHRASE($count, $rank, case: "accusative") } und { PHRASE($wild_count, $wild_rank, case: "accusative") }, also muss das ein Bluff sein.
hint_not_that_many =
    { $with_wild ->
        [yes] So viele { RANKS($rank) } und Joker gibt es nicht, also muss das ein Bluff sein.
       *[no] So viele { RANKS($rank) } gibt es nicht, also muss das ein Bluff sein.
    }
hint_no_hand_keeps_four =
    { $with_wild ->
        [yes] Niemand behält vier { RANKS($rank) }, und es gibt zu wenige Joker, also muss das ein Bluff sein.
       *[no] Niemand behält vier { RANKS($rank) }, also muss das ein Bluff sein.
    }
hint_too_few_left =
    { $with_wild ->
        [yes] Nach dem Ablegen bleiben dafür zu wenige { RANKS($rank) } und Joker, also muss das ein Bluff sein.
       *[no] Nach dem Ablegen bleiben dafür zu wenige { RANKS($rank) }, also muss das ein Bluff sein.
    }
hint_proved_false = Das kann nicht stimmen: Wer zweifelt, hat sicher recht.
hint_last_play = Das sind die letzten Karten, und nur ein aufgedeckter Bluff verhindert noch das Ende.
hint_free_call = Das ist die letzte Ansage des Spiels, und ein Irrtum zählt nicht gegen dich.
hint_looks_false = Nach den bisherigen Karten sieht das nach einem Bluff aus.

## Why to call what is likelier to be true

hint_need_what_you_laid =
    { $turns ->
        [1] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst im nächsten Zug { RANKS($rank) } und hast { PHRASE($count, $rank, case: "accusative") } hineingelegt.
        [2] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst in zwei Zügen { RANKS($rank) } und hast { PHRASE($count, $rank, case: "accusative") } hineingelegt.
       *[other] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst in drei Zügen { RANKS($rank) } und hast { PHRASE($count, $rank, case: "accusative") } hineingelegt.
    }
hint_need_what_was_claimed =
    { $turns ->
        [1] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst im nächsten Zug { RANKS($rank) }, und laut Ansage enthält er { PHRASE($count, $rank, case: "accusative") }.
        [2] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst in zwei Zügen { RANKS($rank) }, und laut Ansage enthält er { PHRASE($count, $rank, case: "accusative") }.
       *[other] Ob wahr oder nicht, der Stapel nützt dir: Du brauchst in drei Zügen { RANKS($rank) }, und laut Ansage enthält er { PHRASE($count, $rank, case: "accusative") }.
    }
hint_completes_a_set = Ob wahr oder nicht, der Stapel nützt dir: Du hast { PHRASE($count, $rank, case: "accusative") }, und er dürfte den Rest des Vierers enthalten.
hint_or_you_must_bluff = Du hast keine { RANKS($rank) }, also musst du gleich bluffen, wenn du es glaubst.
hint_win_the_turn =
    { $free ->
        [yes] Es stimmt wohl, aber wenn du recht hast, spielst du aus, mit einem Wert deiner Wahl.
       *[no] Es stimmt wohl, aber wenn du recht hast, bist du als Nächstes dran.
    }
hint_stop_them = Es stimmt wohl, aber dein Gegenüber hat nur noch { CARDS($count) }, also funk dazwischen.
    .extras = Es stimmt wohl, aber dein Gegenüber hat noch höchstens { CARDS($count) }, also funk dazwischen.
hint_small_pile = Es stimmt wohl, aber ein Irrtum kostet dich nur { CARDS($count) }.
    .extras = Es stimmt wohl, aber ein Irrtum kostet dich höchstens { CARDS($count) }.

## Why to let it go

hint_proved_true = Das muss stimmen: Wenn du zweifelst, bekommst du den ganzen Stapel.
hint_looks_true = Das sieht echt aus, und bei einem Irrtum bekommst du den ganzen Stapel.
hint_too_risky = Das sieht nach einem Bluff aus, ist aber nicht sicher, und bei einem Irrtum bekommst du { CARDS($count) }.
    .extras = Das sieht nach einem Bluff aus, ist aber nicht sicher, und bei einem Irrtum bekommst du mindestens { CARDS($count) }.
hint_not_the_leader =
    { $sure ->
        [yes] Das muss ein Bluff sein, aber mit { CARDS($count) } liegt dein Gegenüber nicht vorn.
       *[no] Das sieht nach einem Bluff aus, aber mit { CARDS($count) } liegt dein Gegenüber nicht vorn.
    }
    .extras =
        { $sure ->
            [yes] Das muss ein Bluff sein, aber mit mindestens { CARDS($count) } liegt dein Gegenüber nicht vorn.
           *[no] Das sieht nach einem Bluff aus, aber mit mindestens { CARDS($count) } liegt dein Gegenüber nicht vorn.
        }
hint_little_to_take =
    { $sure ->
        [yes] Das muss ein Bluff sein, aber dein Gegenüber bekäme nur { CARDS($count) }.
       *[no] Das sieht nach einem Bluff aus, aber dein Gegenüber bekäme nur { CARDS($count) }.
    }
    .extras =
        { $sure ->
            [yes] Das muss ein Bluff sein, aber dein Gegenüber bekäme höchstens { CARDS($count) }.
           *[no] Das sieht nach einem Bluff aus, aber dein Gegenüber bekäme höchstens { CARDS($count) }.
        }

## Why to make a move

hint_draw_saves = Wenn du ziehst, sparst du deine Karten für einen besseren Moment.
hint_pass_saves = Wenn du passt, sparst du deine Karten für einen besseren Moment.
hint_draw_safer = Du hast keine passende Karte, und Ziehen ist sicherer als ein Bluff.
hint_pass_safer = Du hast keine passende Karte, und Passen ist sicherer als ein Bluff.
hint_last_cards = Das sind deine letzten Karten, und sie sind echt, also kann dich niemand aufhalten.
hint_really_have = Du hast wirklich { PHRASE($count, $rank, case: "accusative") }, also kann dich niemand erwischen.
hint_keep_some = Bleib ehrlich, aber leg nur { PHRASE($count, $rank, case: "accusative") } und heb den Rest für später auf.
hint_wild_counts = Joker zählen als { RANKS($rank) }, also kann dich niemand erwischen.
hint_hide_among = Versuch einen Bluff: Versteck, was du entbehren kannst, zwischen deinen echten { RANKS($rank, case: "dative") }.
hint_save_real = Versuch einen Bluff und heb deine echten { RANKS($rank) } für später auf.
hint_save_wild =
    { $count ->
        [1] Versuch einen Bluff und heb deinen Joker für später auf.
       *[other] Versuch einen Bluff und heb deine Joker für später auf.
    }
hint_save_other = Du könntest { RANKS($rank) } legen, aber versuch einen Bluff und heb sie für später auf.
hint_change_the_rank = Du könntest { RANKS($rank) } ansagen, aber dieser Bluff ändert, welcher Wert als Nächstes kommt.
hint_hide_by_wild = Versuch einen Bluff: Leg, was du entbehren kannst, zusammen mit einem Joker.
hint_slip_in_more = Versuch einen Bluff: Leg heimlich { CARDS($count) } mehr, als du sagst.
hint_last_bluff = Bluffe mit allem, was du noch hast: Wenn niemand zweifelt, bist du fertig.
hint_last_bluff_shown = Der letzte Zug wird gezeigt, mit diesem Bluff nimmst du also den Stapel und bekommst neue Karten.
hint_nothing_fits = Du hast keine passende Karte, also bluffe mit dem, was du am ehesten entbehren kannst.
hint_bluff = Du hast keine { RANKS($rank) }, also bluffe mit dem, was du am ehesten entbehren kannst.
