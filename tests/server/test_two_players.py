"""A table with `for_two` deals by the rules for two exactly when two are seated."""

from idoubtit import Rules
from idoubtit.game.two_players import for_two
from idoubtit.record import read_game
from tests.support.players import seat_friends, sync


async def test_the_rules_follow_the_number_seated_and_the_record_names_them(http, server):
    ann, ben, cy = await seat_friends(http, server, deal=False, for_two=True, rules={"play-limit": 1})
    assert "for_two" not in ann.table and "hands of nine" not in ann.table["sentence"]
    assert await ann.ask("remove", member=cy.me) == "ok"
    assert ann.table["for_two"]["key"] == "for_two_dealt" and "hands of nine" in ann.table["sentence"]
    assert ann.table["settings"]["rules"]["hand-size"] == "all"
    assert await ann.ask("deal", game=1) == "ok"
    await sync(ann, ben)
    assert ann.game["sizes"] == [9, 9]
    first, second = (ann, ben) if ann.game["turn"] == 0 else (ben, ann)
    assert (
        await first.ask("claim", prompt=first.game["prompt"], rank="A", cards=first.you["hand"][:1]) == "ok"
    )
    await sync(second)
    assert await second.ask("let-go", prompt=second.game["prompt"]) == "ok"
    assert read_game(await (await ann.record(1)).text()).rules == for_two(Rules(play_limit=1))


async def test_a_program_that_does_not_ask_gets_the_preset_as_it_stands(http, server):
    ann, _ = await seat_friends(http, server, 2)
    assert ann.game["sizes"] == [26, 26]
