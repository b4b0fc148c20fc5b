## Counting

proof_you_hold = du hast { PHRASE($count, $rank, case: "accusative") }
    .again = du hast { COUNT($count, gender: "card") }
proof_you_hold_at_least = du hast mindestens { PHRASE($count, $rank, case: "accusative") }
    .again = du hast mindestens { COUNT($count, gender: "card") }
proof_you_hold_all =
    { $count ->
        [2] du hast beide { RANKS($rank) }
       *[other] du hast alle { PHRASE($count, $rank, case: "accusative") }
    }
proof_saw_in_pile = du hast { PHRASE($count, $rank, case: "accusative") } in diesen Stapel wandern sehen
    .again = du hast { COUNT($count, gender: "card") } in diesen Stapel wandern sehen
proof_saw_go_to = du hast { PHRASE($count, $rank, case: "accusative") } zu { $name } wandern sehen
    .again = du hast { COUNT($count, gender: "card") } zu { $name } wandern sehen
proof_saw_discarded = du hast { PHRASE($count, $rank, case: "accusative") } in die Ablage wandern sehen
    .again = du hast { COUNT($count, gender: "card") } in die Ablage wandern sehen
proof_must_be =
    { PHRASE($count, $rank) } { $count ->
        [1] muss
       *[other] müssen
    } { $where } sein
    .again =
        { COUNT($count, gender: "card") } { $count ->
            [1] muss
           *[other] müssen
        } { $where } sein
    .more =
        { $count ->
            [1] noch eine solche Karte muss
           *[other] { COUNT($count) } weitere müssen
        } { $where } sein
proof_must_be_either =
    { $count ->
        [1] { PHRASE(1, $rank) } oder { PHRASE(1, $wild) } muss { $where } sein
       *[other] { COUNT($count) } { RANKS($rank) } oder { RANKS($wild) } müssen { $where } sein
    }
    .more =
        { $count ->
            [1] noch { PHRASE(1, $rank) } oder { PHRASE(1, $wild) } muss { $where } sein
           *[other] { COUNT($count) } weitere { RANKS($rank) } oder { RANKS($wild) } müssen { $where } sein
        }
proof_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, also kann { $name } keine haben.
       *[other] { CAPITAL($facts) }, also kann { $name } höchstens { COUNT($most, gender: "card") } haben.
    }
    .wild =
        { $most ->
            [0] { CAPITAL($facts) }, also kann { $name } weder { RANKS($rank) } noch { RANKS($wild) } haben.
            [1] { CAPITAL($facts) }, also kann { $name } höchstens { PHRASE(1, $rank, case: "accusative") } oder { PHRASE(1, $wild, case: "accusative") } haben.
           *[other] { CAPITAL($facts) }, also kann { $name } höchstens { COUNT($most) } { RANKS($rank) } oder { RANKS($wild) } haben.
        }
proof_only_so_many = Es gibt nur { PHRASE($count, $rank, case: "accusative") } im Spiel.
    .wild = Es gibt nur { PHRASE($count, $rank, case: "accusative") } und { PHRASE($wilds, $wild, case: "accusative") } im Spiel.
proof_would_discard = { $name } hätte vier { RANKS($rank) } abgelegt, kann also höchstens drei haben.
    .wild = { $name } hätte vier { RANKS($rank) } abgelegt, und es gibt nur { PHRASE($wilds, $wild, case: "accusative") }, also kann { $name } höchstens { COUNT($most) } { RANKS($rank) } oder { RANKS($wild) } haben.
    .fact = { $name } hätte vier { RANKS($rank) } abgelegt

## Where cards must be

proof_with_you = bei dir
proof_with = bei { $name }
proof_in_pile = in diesem Stapel
proof_aside = unter den beiseitegelegten Karten
proof_in_stock = im Talon
proof_discarded = in der Ablage
proof_elsewhere = woanders

## Deeper proofs

proof_crowded =
    { $room ->
        [0] { $name } hatte { $size }, darunter sicher { $cards }, also bleibt kein Platz für { RANKS($rank) }.
       *[other] { $name } hatte { $size }, darunter sicher { $cards }, also bleibt nur Platz für { PHRASE($room, $rank, case: "accusative") }.
    }
    .wild =
        { $room ->
            [0] { $name } hatte { $size }, darunter sicher { $cards }, also bleibt kein Platz für { RANKS($rank) } oder { RANKS($wild) }.
            [1] { $name } hatte { $size }, darunter sicher { $cards }, also bleibt nur Platz für { PHRASE(1, $rank, case: "accusative") } oder { PHRASE(1, $wild, case: "accusative") }.
           *[other] { $name } hatte { $size }, darunter sicher { $cards }, also bleibt nur Platz für { COUNT($room) } { RANKS($rank) } oder { RANKS($wild) }.
        }
proof_at_most_cards = höchstens { CARDS($count) }
proof_last_saw = Zuletzt hast du { PHRASE($count, $rank, case: "accusative") } zu { $name } wandern sehen.
proof_from_piles = Das folgt daraus, wer welchen Stapel genommen hat.
    .discards = Das folgt daraus, wer welchen Stapel genommen hat und was danach abgelegt wurde oder nicht.

## Claims that are not proved false

proof_had_them = { $name } hatte { PHRASE($count, $rank, case: "accusative") }, kann aber andere Karten gelegt haben.
    .wild = { RANKS($wild) } mitgezählt, hatte { $name } { PHRASE($count, $rank, case: "accusative") }, kann aber andere Karten gelegt haben.
proof_could_still = { CAPITAL($facts) }, und { $name } kann trotzdem { PHRASE($count, $rank, case: "accusative") } gehabt haben.
    .wild = { CAPITAL($facts) }, und { RANKS($wild) } mitgezählt, kann { $name } trotzdem { PHRASE($count, $rank, case: "accusative") } gehabt haben.
proof_not_ruled_out = Nichts, was du gesehen hast, schließt { PHRASE($count, $rank, case: "accusative") } aus.
proof_certain = Nach den Karten, die du gesehen hast, hatte { $name } nur noch { RANKS($rank) }.
    .wild = Nach den Karten, die du gesehen hast, hatte { $name } nur noch { RANKS($rank) } oder { RANKS($wild) }.
proof_paused = Solange sich die Einträge widersprechen, wird nichts bewiesen.
proof_withdrawn = Eine spätere Korrektur zeigt, dass ein Eintrag falsch war, deshalb ist zu dieser Ansage nichts bewiesen.

## Before a claim

proof_next =
    { $most ->
        [0] Jetzt { RANKS($rank) }: Keine Ansage kann stimmen.
       *[other] Jetzt { RANKS($rank) }: Mehr als { PHRASE($most, $rank) } kann nicht stimmen.
    }
proof_next_several = Das kann jetzt nicht stimmen: { $limits }.
proof_next_limit =
    { $most ->
        [0] { RANKS($rank) } (egal wie viele)
       *[other] mehr als { PHRASE($most, $rank) }
    }

## Notes

proof_if_discarded = Das gilt, sofern kein Ablegen vergessen wurde.
proof_pile_bluff = In diesem Stapel wurden { PHRASE($claimed, $rank) } angesagt, es gibt aber nur { COUNT($count) }: Jemand hat geblufft, aber das beweist nicht, dass es diesmal { $name } war.
    .wild = In diesem Stapel wurden { PHRASE($claimed, $rank) } angesagt, selbst mit den { RANKS($wild, case: "dative") } gibt es aber nur { COUNT($count) }: Jemand hat geblufft, aber das beweist nicht, dass es diesmal { $name } war.
proof_others_bluff = Die anderen haben in diesem Stapel { PHRASE($claimed, $rank, case: "accusative") } angesagt, und du hattest { PHRASE($mine, $rank, case: "accusative") }: Jemand hat geblufft, aber das beweist nicht, dass es diesmal { $name } war.
    .wild = Die anderen haben in diesem Stapel { PHRASE($claimed, $rank, case: "accusative") } angesagt, und von den { COUNT($count) } { RANKS($rank, case: "dative") } und { RANKS($wild, case: "dative") } hattest du { CARDS($mine) }: Jemand hat geblufft, aber das beweist nicht, dass es diesmal { $name } war.

## Entries that do not fit

misfit_too_many = Das wären { PHRASE($count, $rank) }, es gibt aber nur { COUNT($copies) }.
misfit_pile_size = Nach den eingetragenen Ansagen hatte der Stapel { CARDS($size) }, nicht { $count }.
misfit_dealt = Du hast { CARDS($count) } eingetragen, beim Geben bekommst du aber { $due }.
misfit_hands = Die Handkarten passen zusammengezählt nicht zur Zahl der Karten im Spiel.
misfit_taken = Die aufgenommenen Karten passen nicht zu dem, was in diesen Stapel gelegt wurde.
misfit_shown = Was { $name } gezeigt hat, passt nicht zu den zuvor eingetragenen Karten.
misfit_shown_and_held = { $name } hat { PHRASE($count, $rank, case: "accusative") } gezeigt und { $facts }, aber es gibt nur { COUNT($copies) }.
misfit_laid = Nach den bisherigen Einträgen kann { $name } diese Karten nicht gehabt haben.
misfit_discarded = Nach den bisherigen Einträgen kann { $name } keine vier { RANKS($rank) } zum Ablegen gehabt haben.
misfit_hand = Diese Hand passt nicht zu den zuvor eingetragenen Karten.
misfit_count = Nach den bisherigen Einträgen kann { $name } nicht { CARDS($count) } haben.
misfit_stock = Nach den bisherigen Einträgen kann diese Karte nicht im Talon gewesen sein.
misfit_kept_four = Nach den Einträgen hat { $name } vier { RANKS($rank) } behalten.
    .somebody = Nach den Einträgen hat jemand vier Gleiche behalten.
misfit_other = Das passt nicht zu den bisherigen Einträgen.
misfit_fix = Korrigiere den falschen Eintrag, nimm ihn zurück oder trag deine Hand neu ein, um von vorn anzufangen.
misfit_fix_deal = Trag deine Hand neu ein oder, falls anders gegeben wurde, wie viele Karten die anderen haben.
misfit_fix_discard = Trag das Ablegen nach, falls es fehlt, oder korrigiere den falschen Eintrag. Bis dahin stützt sich kein Beweis darauf, dass vier Gleiche abgelegt werden.
misfit_fix_count = Ab jetzt stützen sich die Beweise nur auf deine Hand. Korrigiere den falschen Eintrag, dann gelten auch die übrigen wieder.
