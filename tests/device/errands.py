"""All that Python is asked to do on a device, with the libraries that each errand made it fetch.

This file runs in a browser's Python too.
"""

import gc
import json
import random
from importlib import import_module

from idoubtit.api.coach import advice
from idoubtit.api.refusals import refused
from idoubtit.bots import make_bot
from idoubtit.bots.playing import play_out
from idoubtit.device.routes import Request, Routes
from idoubtit.device.working import Working
from idoubtit.game import CheatError, Game, Rules
from idoubtit.live.clock import Clock
from idoubtit.record import write
from idoubtit.record.source import decode
from idoubtit.tables.animals import animal_name
from idoubtit.tracker import Tracker, track
from idoubtit.words import all_of, message
from idoubtit.words.catalogue import language, languages


def roughly(answer):
    """The last digits of the expert's sums depend on the processor."""
    return json.loads(answer, parse_float=lambda number: round(float(number), 3))


def played(names, moves):
    game = Game(Rules("classic"), len(names), seed=1)
    bots = [make_bot(name, seat) for seat, name in enumerate(names)]
    list(play_out(game, bots, moves))
    return game


def first_game():
    names = [animal_name("fox", tag) for tag in languages()]
    return names, write(played(["pip", "casual", "easy"], 30))


def sentences():
    said = all_of([message("refused_too_long", count=count) for count in (1, 22, 6000)])
    return [language(tag).say(said) for tag in languages()]


def saved_files():
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    return [decode("Zoë calls".encode(encoding)) for encoding in encodings]


def verdicts(record):
    return [(each.verdict, each.reason) for each in track(record).judgements]


def experts():
    game = played(["expert"] * 4, 12)
    return write(game), roughly(advice(Tracker(game.view(game.turn))))


def import_all(imports):
    for module, names in imports:
        __import__(module, fromlist=names)
        assert all(hasattr(import_module(module), name) for name in names), (module, names)


def generators():
    """Any but the module's own would draw the same numbers after every start from a snapshot."""
    gc.unfreeze()
    return sum(type(each) is random.Random for each in gc.get_objects())


async def run_errands(wanted, load):
    """`wanted` and the result are JSON."""
    record, asked, imports = json.loads(wanted)
    working = Working(load)
    routes = Routes(None, working, Clock())

    async def answer(path, text):
        request = Request("GET" if text is None else "POST", path, (text or "").encode(), "", "en")
        try:
            return roughly((await routes.answer(request)).body)
        except CheatError as error:
            return roughly(refused(error)[1])

    done = {"first game": await working.run(first_game), "fetched": [list(load.names)]}
    done |= {
        "sentences": sentences(),
        "files": saved_files(),
        "verdicts": await working.run(verdicts, record),
    }
    done["fetched"].append(list(load.names))
    done["experts"] = await working.run(experts)
    done["calls"] = [(path, await answer(path, text)) for path, text in asked]
    await working.run(import_all, imports)
    return json.dumps(done)
