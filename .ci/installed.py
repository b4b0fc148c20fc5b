"""Install the package as users do, from a wheel and from a git URL, and play a game on each.

Each copy lives outside the checkout, has no extras, and runs with nothing else on PATH: so no Node.js.
One has the pinned versions of its dependencies, and the other the lowest that pyproject.toml allows.
"""

import asyncio
import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import aiohttp

ROOT = Path(__file__).resolve().parents[1]
PAGES = (
    "/healthz",
    "/",
    "/rules",
    "/tracker",
    "/family",
    "/review",
    "/games",
    "/ladder",
    "/puzzles",
    "/worker.js",
)
EXTRAS = ("psycopg", "jax", "numba", "pettingzoo", "gymnasium")
SEAT = "rules: classic\nplayers: A, B, C, D\nme: A\nA holds A 2 3 4 5 6 7 8 9 10 J Q K\n"
# What other sites on the same host may have left. Older versions of aiohttp trip over these.
FOREIGN_COOKIES = 'theirs={"a": "b c"}; a,b=1; (x)=2; path=/; $v=1; language=de; ünï=3'


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT)
    return next((folder / "dist").glob("*.whl"))


def from_git(folder):
    return f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}"


def pinned(_):
    return ROOT / "constraints.txt"


def lowest(folder):
    """Their own dependencies are left to pip, as they would be for a user."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert all(">=" in each for each in project["dependencies"]), "every dependency needs a lowest version"
    (floors := folder / "lowest.txt").write_text("\n".join(project["dependencies"]).replace(">=", "=="))
    return floors


def install(requirement, versions, folder):
    """Returns the installed package's folder."""
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    pip = (sys.executable, "-m", "pip", "--python", folder / "venv/bin/python")
    run(*pip, "install", "--no-compile", "--constraint", versions, requirement)
    (package,) = folder.glob("venv/lib/*/site-packages/idoubtit")
    extras = [name for name in EXTRAS if (package.parent / name).exists()]
    assert not extras, f"a plain install brought in {extras}"
    files = run("git", "ls-files", cwd=ROOT / "src/idoubtit").splitlines()
    missing = [name for name in files if not (package / name).is_file()]
    assert not missing, f"not installed: {missing}"
    return package


async def fetch(http, path, body=None, headers=None):
    async with http.request("POST" if body else "GET", path, data=body, headers=headers) as reply:
        assert reply.status == 200, f"{reply.method} {path} gave {reply.status}: {await reply.text()}"
        return await reply.read()


async def play(http):
    """A short game against the two strongest bots. Returns its record."""
    token = secrets.token_urlsafe(24)
    players = [{"name": "Ann"}, {"bot": "expert"}, {"bot": "sharp"}]
    settings = {"pace": "fast", "window": 0, "rules": {"play-limit": 5}}
    table = {"token": token, "mode": "solo", "players": players, "settings": settings}
    async with http.post("/api/tables", json=table) as reply:
        assert reply.status == 201, await reply.text()
        code = (await reply.json())["code"]
    for path in (f"/t/{code}", f"/page/tables/{code}/qr.svg"):
        await fetch(http, path)
    answered = None
    async with http.ws_connect(f"/api/tables/{code}/socket") as socket:
        await socket.send_json({"type": "hello", "protocol": 1, "token": token})
        async for frame in socket:
            message = frame.json()
            assert message["type"] in ("state", "ack"), message
            if message["type"] == "ack":
                continue
            game, you = message["game"], message["you"]
            if game["over"]:
                break
            if game["prompt"] == answered:
                continue
            if game["turn"] == you["seat"]:
                move = {"type": "claim", "rank": game["ranks"][0], "cards": you["hand"][:1]}
            elif you["seat"] in game["waiting"]:
                move = {"type": "let-go"}
            else:
                continue
            answered = game["prompt"]
            await socket.send_json({"id": secrets.token_hex(8), "prompt": answered, **move})
    return await fetch(
        http, f"/api/tables/{code}/games/1/record", headers={"Authorization": f"Bearer {token}"}
    )


async def visit(url, package):
    async with asyncio.timeout(90), aiohttp.ClientSession(url) as http:
        for path in PAGES:
            for asset in re.findall(rb'(?:href|src)="(/static/[^"#]+)', await fetch(http, path)):
                await fetch(http, asset.decode())
        web = package / "web"
        for file in filter(Path.is_file, (web / "static").rglob("*")):
            assert await fetch(http, f"/{file.relative_to(web).as_posix()}") == file.read_bytes(), file
        record = await play(http)
        for path in ("/page/review", "/page/review/proofs/3", "/page/review/points/0"):
            await fetch(http, path, record)
        for path in (f"/page/puzzles/daily/{date.today()}", "/page/puzzles/bluff/1/a"):
            await fetch(http, path)
        await fetch(http, "/page/tracker/proofs", SEAT)
        page = await fetch(http, "/", headers={"Cookie": FOREIGN_COOKIES})
        assert b'lang="de"' in page, "another site's cookie hid ours"
        return record.decode()


def check(source, versions):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        package = install(source(folder), versions(folder), folder)
        program = folder / "venv/bin/idoubtit"
        alone = {"cwd": folder, "env": {"PATH": os.fspath(program.parent), "HOME": name}}
        log = folder / "errors.log"
        with (
            log.open("w") as errors,
            subprocess.Popen(
                [program, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=errors, text=True, **alone
            ) as server,
        ):
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
                assert address, f"the server printed no address:\n{log.read_text()}"
                record = asyncio.run(visit(address[0], package))
            finally:
                server.terminate()
        assert "Traceback" not in log.read_text(), log.read_text()
        assert "Ann claims" in record, record
        assert json.loads(run(program, "replay", "-", "--json", input=record, **alone))["over"]
        # A table covers for a bot that fails, so the expert also has to move by itself.
        assert run(program, "bot", "expert", input=f"{SEAT}play?\n", **alone).startswith("claims ")
        assert "Your turn" in run(program, "play", "--first", "1", input="", **alone)
    return f"Installed {source.__name__.replace('_', ' ')} ({versions.__name__} versions): it serves a game."


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        for result in pool.map(check, (from_wheel, from_git), (pinned, lowest)):
            print(result)
