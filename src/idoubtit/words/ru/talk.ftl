## The call

shout_cheat = Не верю!
    .kids = Не верю!
shout_doubt = Сомневаюсь!
shout_bs = Враки!
    .kids = Не верю!
shout_bluff = Блеф!
shout_liar = Врёшь!
    .kids = Не верю!

## With a claim

add_remark = Сказать…
choose_remark = Что скажете?
remark_chosen = Вы скажете: { $text }
no_remark = Промолчать
remark_honest = Честно.
remark_would-i-lie = Разве я стану врать?
    .kids = Разве я стану хитрить?
remark_trust-me = Поверьте мне.
remark_lucky = Вот повезло!
remark_call-it = Ну, проверяйте.
remark_dare = Слабо проверить?
remark_maybe = Или нет?
remark_other-two = Остальные две у меня.
remark_more = У меня ещё полно.
remark_nothing = Ничего особенного.

## At any time

react = Ваша реакция
reaction_laugh = Ха!
reaction_wow = Ого
reaction_hmm = Хм
reaction_really = Правда?
reaction_watching = Я всё вижу
reaction_oops = Ой
reaction_phew = Уф
reaction_sorry = Простите!
reaction_nice-bluff = Хороший блеф
reaction_clap = Отлично сыграно
reaction_good-game = Спасибо за игру
reaction_again = Ещё одну?
