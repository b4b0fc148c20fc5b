## Home

home_title = idoubtit: Mogeln online spielen
headline = Zwei Damen. Ehrlich.
also_known = Auch bekannt als Schummeln, Lügen oder Cheat.
lead = Mogeln, das Kartenspiel fürs Pokerface. Leg Karten verdeckt, sag sie an und hoffe, dass man dir glaubt. Kostenlos und ohne Konto.
lead_short = Mogeln, das Kartenspiel fürs Pokerface. Kostenlos und ohne Konto.
play_now = Jetzt spielen
choice =
    { $count ->
        [one] { $rules }, gegen einen Bot (Stufe: { $level }).
       *[other] { $rules }, gegen { $count } Bots (Stufe: { $level }).
    }
choice_of_rivals = { $rules }, gegen { $names }.
choice_near_rating = { $rules }, gegen { $names }, passend zu deiner Wertung von { $rating }.
bots_of_level =
    { $count ->
        [one] einen Bot (Stufe: { $level })
       *[other] { $count } Bots (Stufe: { $level })
    }
with_house_rules = { $preset } mit Hausregeln
change = Ändern
play_friends = Mit Freunden spielen
new_here = Neu hier?
learn = Lern es in einer Proberunde
learn_face_up = Spiel einmal mit offenen Karten
resume = Weiterspielen
resume_solo = Dein Spiel gegen Bots
resume_friends = Tisch { $code }
resume_party = Party { $code }
resume_family = Dein Familienspiel
table_with_solo = Gegen { $names }
table_with_friends = Mit { $names }
table_with_family = { $names }
not_dealt = noch nicht gegeben
game_going =
    { $count ->
        [one] läuft
       *[other] im { $count }. Spiel
    }
game_over =
    { $count ->
        [one] 1 Spiel gespielt
       *[other] { $count } Spiele gespielt
    }
just_now = gerade eben
more_tables =
    { $count ->
        [one] 1 weiterer Tisch
       *[other] { $count } weitere Tische
    }
forget_table = Von dieser Liste nehmen: { $name }
table_forgotten = Von dieser Liste genommen.
have_code = Hast du einen Tischcode?
go_join = Los
not_a_code = Das ist weder ein Tischcode noch ein Link zu dieser Seite. Ein Code hat neun Ziffern.
away_from_a_desk = An einem Tisch
family_table = Familientisch
family_pitch = Alle an einem Tablet, auch Kinder.
tracker_pitch = Echte Karten? Erkenne Unmögliches.
your_game = Eigenes Spiel einrichten
your_game_pitch = Regeln, Spieler, Rivalen und Tempo
players = Personen
bots_level = Gegen
the_rivals = Rivalen
plain_bots = Einfache Bots
meet_rivals = Wähle deine Rivalen
meet_rivals_lead = Von harmlos bis meisterhaft. Kreuzt du niemanden an, richten sie sich nach deiner Wertung.
choose_for_me = Wähle für mich
habits_untaught = Wertung { $rating }. Den Rest lernst du auf der Leiter.
most_rivals = Der Tisch ist voll. Wähle erst jemanden ab.
fewest_rivals = Du brauchst mindestens einen Rivalen.
play_bots = Gegen Bots spielen
invite_friends = Freunde einladen
level_easy = Leicht
    .adjective = leicht
level_casual = Locker
    .adjective = locker
level_sharp = Gewieft
    .adjective = gewieft
level_expert = Profi
    .adjective = Profi
who = Wer bist du?
your_name = Dein Name
your_animal = Dein Tier
open_table = Tisch eröffnen

## Rules and settings

rule_set = Regeln
house_rules = Hausregeln
table_settings = Tischeinstellungen
set_for_two = Regeln für zwei
with_rules_for_two = { $rules } mit den Regeln für zwei
for_two_deal = Je { $count } Karten.
for_two_lead = Wer beim Aufdecken recht behält, spielt frei aus.
for_two_limit = Nach { $count } Ansagen gewinnt, wer weniger Karten hat.
for_two_dealt = { $rules }
    .untick = Ohne Haken werden alle Karten verteilt.
for_two_played = { $rules }
    .untick = Ohne Haken gelten die üblichen Regeln.
for_two_endless = Sonst kann es ewig dauern, wenn beide vorsichtig sind.
for_two_advice = Zu zweit spielt es sich besser, wenn du unter „Hausregeln“ Folgendes einstellst.
not_offered = { $choice } ({ $why })
rules_saved = Als „{ $name }“ gespeichert, ganz oben bei den Regeln.
rules_not_saved = Dieser Browser ist so eingestellt, dass er nichts speichert, und kann sich die Regeln nicht merken. Der Link funktioniert trotzdem.
rules_name = Diese Regeln speichern als
rules_name_example = Unsere Hausregeln
saved_rules = Auf diesem Gerät gespeichert
shared_rules = Mit dir geteilt
based_on = Grundlage: { $preset }
rules_link = Link zu diesen Regeln
forget_rules = Diese Regeln löschen
too_many_rule_sets = Es ist Platz für { $most } Regelvarianten. Lösche zuerst { $count } davon.
rules_name_in_use = Andere Regeln heißen schon „{ $name }“ und bleiben erhalten.
replace_rules = Stattdessen „{ $name }“ ersetzen
rules_forgotten = „{ $name }“ ist gelöscht.
link_brought = Dein Link hat „{ $preset }“ gewählt.
link_brought_changes = Dein Link hat „{ $preset }“ gewählt, mit diesen Hausregeln. { $changes }.
link_faulty = Dieser Teil deines Links wurde nicht verstanden und bleibt weg: { $given }.
no_house_rules = Keine Hausregeln
change_name = Namen ändern
set_window = Zeit zum Zweifeln
set_window_0 = Bis alle geantwortet haben
seconds = { $count } Sekunden
set_turn_clock = Zeit pro Zug
none = Keine
set_pace = Tempo
pace_relaxed = Gemütlich
pace_normal = Normal
pace_fast = Schnell
set_first = Wer beginnt
first_random = Zufällig
first_rotate = Reihum
first_winner = Wer zuletzt gewann
first_loser = Wer zuletzt verlor
first_ace-of-spades = Wer das Pik-Ass hat
set_match = Match
single_games = Einzelne Spiele
set_shout = Zuruf
set_face_up = Offene Karten
set_face_up_hint = Alle Karten bleiben das ganze Spiel sichtbar
set_coach = Trainer
set_coach_hint = Zählt Karten und gibt allen Tipps
set_kids = Kindermodus
set_kids_hint = Freundliche Worte und ein Preis für alle
set_practice = Erst eine Proberunde
set_practice_hint = Alle Karten offen, jeder Schritt erklärt

## Family set-up

family_title = Ein Tablet, alle spielen mit
family_lead = Niemand sieht die Karten der anderen, und alle haben einen eigenen Knopf zum Anzweifeln.
family_who = Wer spielt mit?
player_name = Name von Person { $count }
change_animal = Tier von Person { $count } ändern
remove_player = Person { $count } entfernen
add_player = Noch jemand
add_bot = Noch ein Bot
bot_player = Ein Bot
family_size = Am besten mit drei bis fünf Personen. Zu zweit gelten eigene Regeln, und zu sechst wartet man lange.
short_deal = Weniger Karten
short_deal_hint = Je { $count } Karten, passend für kleine Hände
more_rules = Andere Regeln
start = Los geht’s
pact_title = Eine Abmachung
pact = Bluffen gehört zum Spiel. Spicken nicht.
pact_practice = Die erste Runde ist zur Probe, mit offenen Karten.
pact_face_up = Alle spielen mit offenen Karten.
we_agree = Abgemacht
i_agree = Einverstanden
agreed = einverstanden
