"""A device's side of the server's copy of its progress, with a cookie of its own."""

ANYTHING = ["kept", "deleted"]


class Device:
    def __init__(self, http, server, cookie=None):
        self.http, self.server, self.cookie = http, server, cookie
        self.cursor, self.rows = None, {}

    async def post(self, what, body=None, **headers):
        headers |= {"Cookie": f"progress={self.cookie}"} if self.cookie else {}
        response = await self.http.post(f"{self.server.url}/page/progress/{what}", json=body, headers=headers)
        self.response = response
        if "progress" in response.cookies:
            self.cookie = response.cookies["progress"].value
        return await response.json()

    async def exchange(self, rows=None, over=(), shelf="results"):
        """Until it has all that there is, and these rows have been taken. Gives the last answer."""
        writes = [{"name": name, "value": value, "over": list(over)} for name, value in (rows or {}).items()]
        for _ in range(100):
            answer = await self.post("exchange", {"shelf": shelf, "cursor": self.cursor, "writes": writes})
            if "code" in answer or answer["deleted"]:
                return answer
            if answer["afresh"]:
                self.rows = {}
            if answer["taken"]:
                self.rows |= {
                    name: value for name, value in (rows or {}).items() if over or name not in self.rows
                }
            self.rows |= {row["name"]: row["value"] for row in answer["rows"]}
            self.cursor = answer["cursor"]
            if not answer["more"] and (answer["taken"] or not writes):
                return answer
        raise AssertionError("it never settled")

    async def found(self, server=None, shelf="results"):
        """What a browser that has only the cookie is given."""
        wiped = Device(self.http, server or self.server, self.cookie)
        await wiped.exchange(shelf=shelf)
        return wiped.rows

    async def second(self, server=None):
        other = Device(self.http, server or self.server)
        await other.post("recover", {"code": (await self.post("code"))["code"], "sure": True})
        return other
