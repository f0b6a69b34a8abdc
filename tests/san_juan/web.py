"""A client of San Juan's HTTP routes, which holds the server to its own OpenAPI description."""

import contextlib
import http.client
import json
import re
import sqlite3
from urllib.parse import quote, urlencode

import jsonschema

from support.wire import PATIENCE

GAMES = "/api/v1/games"
SEED = "1234567890abcdef"  # seats the players 1, 2, 4, 3
KEYS = """indigo_plant sugar_mill tobacco_storage coffee_roaster silver_smelter smithy gold_mine
    archive poor_house black_market trading_post well market_stand crane chapel tower aqueduct
    carpenter prefecture market_hall quarry library statue victory_column hero guild_hall city_hall
    triumphal_arch palace guard_room office_building hut tavern park customs_office bank harbor
    goldsmith residence cathedral""".split()


def card(key):
    return f"{KEYS.index(key) + 1:02}"


def cards(keys):
    return [card(key) for key in keys.split()]


def as_form(parameters):
    return urlencode({name: ",".join(map(str, value)) if isinstance(value, list) else value
                      for name, value in parameters.items()}).encode()


class Client:
    def __init__(self, server):
        self.server = server
        self.document = server.request("/openapi.json")[1]
        self.resolver = jsonschema.RefResolver.from_schema(self.document)
        self.called = set()

    def follow(self, part):
        return self.resolver.resolve(part["$ref"])[1] if "$ref" in part else part

    def validate(self, value, schema):
        jsonschema.Draft4Validator(schema, resolver=self.resolver).validate(value)

    def send(self, method, path, body=None, headers=()):
        """A body that is not bytes goes as JSON. Returns the response, with its body as `value`."""
        headers = dict(headers)
        if body is not None and not isinstance(body, bytes):
            body, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, quote(path, safe="/?=&%:,[]"), body, headers)
            response = connection.getresponse()
            response.value = response.read().decode()
        if response.value and "json" in response.getheader("Content-Type"):
            response.value = json.loads(response.value)
        return response

    def __call__(self, method, path, body=None, status=200, headers=()):
        """The answer, which must have that status and be as described."""
        response = self.send(method, path, body, headers)
        assert response.status == status, response.value
        pattern, = (pattern for pattern in self.document["paths"]
                    if re.fullmatch(re.sub("{.*?}", "[^/]+", pattern), path.split("?")[0]))
        self.called.add((method.lower(), pattern))
        answers = self.document["paths"][pattern][method.lower()]["responses"]
        # Any route may refuse in these two ways.
        answer = answers.get(str(status), answers["default"] if status in (400, 503) else None)
        if status != 101:
            media_type = response.getheader("Content-Type").split(";")[0]
            self.validate(response.value, self.follow(answer)["content"][media_type]["schema"])
        return response.value

    def database(self):
        return contextlib.closing(
            sqlite3.connect(f"{self.server.database}-routes", isolation_level=None))


class Game:
    def __init__(self, client, seed=SEED, **parameters):
        self.client = client
        self.last = client("POST", GAMES, {"seed": seed, **parameters})
        self.path = f"{GAMES}/{self.last['id']}"

    @property
    def data(self):
        return self.last["game_data"]

    @property
    def turn(self):
        return self.data["phase"], self.data["current_player_index"]

    def player(self, seat=0):
        return self.data["players"][seat]

    def hand(self, seat=0):
        return sorted(self.player(seat)["hand"])

    def show(self):
        return self.client.send("GET", self.path).value

    def candidates(self):
        return self.client.send("GET", self.path + "/actions").value["actions"]

    def post(self, path, body=None):
        self.last = self.client("POST", self.path + path, body)
        return self.last

    def move(self, phase, **parameters):
        return self.post("/actions?np=0", {"phase": phase, **parameters})

    def pick(self, role):
        self.move("choose_role", role=role)
        return self

    def refusal(self, status, path, body=None):
        """The error of a request that must change nothing."""
        before = self.show()
        error = self.client("POST", self.path + path, body, status)["error"]
        assert self.show() == before
        return error

    def illegal(self, phase, **parameters):
        return self.refusal(422, "/actions", {"phase": phase, **parameters})[0]

    def play_on(self, choose, query="", encode=dict, moves=2000):
        """Plays candidates, quickly: the answers are not held to the description."""
        while self.last["status"] == "playing" and (moves := moves - 1) >= 0:
            response = self.client.send("POST", f"{self.path}/actions{query}",
                                        encode(choose(self.candidates())))
            assert response.status == 200, response.value
            assert response.value["game_steps"] > self.last["game_steps"]
            self.last = response.value
            yield self.data

    def arrange(self, town, hand="", draws="", **position):
        """Rewrites the stored start, as no seed gives the rarer buildings soon. Seat 0 gets the
        town, in which `sugar_mill*` has a good, and the others get a hand of one card."""
        first = {"hand": hand.split(), "buildings": [
            {"card": key.rstrip("*"), "has_good": key.endswith("*")} for key in town.split()]}
        others = [{"hand": ["indigo_plant"]}] * (len(self.data["players"]) - 1)
        self.position = {"players": [first, *others], "supply_pile": draws.split()[::-1],
                         "tiles": [0, 1, 2, 3, 4], **position}
        return self.rewind()

    def rewind(self, steps=0):
        """Back to so many steps after the arranged position."""
        with self.client.database() as database:
            database.execute("PRAGMA synchronous = OFF")
            match = database.execute("SELECT match_id FROM served WHERE id = ?",
                                     [self.last["id"]]).fetchone()[0]
            database.execute("DELETE FROM actions WHERE match_id = ? AND number >= ?",
                             [match, steps])
            database.execute("UPDATE matches SET moves = ?, result = NULL, "
                             "start = json_set(start, '$.position', json(?)) WHERE id = ?",
                             [steps, json.dumps(self.position), match])
        self.last = self.show()
        return self
