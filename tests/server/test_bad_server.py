"""`parlor join` against a mock that lies: it says what is wrong, and fails."""

import base64
import hashlib
import json
import socketserver
import threading
import time
from contextlib import suppress
from copy import deepcopy
from itertools import chain, repeat

import pytest

from server.guests import Guest, seat_bidders
from support.programs import Parlor
from support.server import Server
from support.waiting import eventually
from support.wire import BINARY, CLOSE, PING, PONG, TEXT, Wire, frame

ROOM = {"code": "K7QM", "game": "liars_dice"}
GOODBYE = {"type": "error", "code": "whim", "error": "enough\x1b[2J\u202e", "fatal": True}
ORDER = "welcome", "start", "update", "room"


class Mock(socketserver.ThreadingTCPServer):
    """It answers each hello with `news`, each act with `reply`, and pings. None hangs up."""

    daemon_threads = True

    def __init__(self, news=(), reply=(), room=ROOM, status=200):
        super().__init__(("127.0.0.1", 0), None)
        self.news, self.reply, self.room, self.status = news, reply, room, status
        self.heard = []
        threading.Thread(target=self.serve_forever, args=[0.005]).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client_address):
        wire = Wire(request)
        with suppress(OSError, AssertionError):
            key = wire.head()[1].get("sec-websocket-key")
            if key:
                self.talk(wire, key)
            elif self.status:
                body = json.dumps(self.room)
                wire.send(f"HTTP/1.1 {self.status} X\r\nContent-Length: {len(body)}\r\n\r\n{body}"
                          .encode())
            else:
                wire.ends()
        wire.close()

    def talk(self, wire, key):
        proof = hashlib.sha1(key.encode() + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest()
        wire.send(b"HTTP/1.1 101 X\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                  b"Sec-WebSocket-Accept: " + base64.b64encode(proof) + b"\r\n\r\n")
        while True:
            kind, payload = wire.frame()
            if kind == CLOSE:
                return
            if kind == PING:
                wire.send(frame(PONG, payload, masked=False))
            if kind != TEXT:
                continue
            self.heard.append(json.loads(payload))
            for message in {"hello": self.news, "act": self.reply}.get(self.heard[-1]["type"], ()):
                if message is None:
                    return
                wire.send(message if isinstance(message, bytes) else text(json.dumps(message)))

    def count(self, kind):
        return sum(message["type"] == kind for message in self.heard)


def text(payload):
    return frame(TEXT, payload.encode(), masked=False)


@pytest.fixture(scope="module")
def true_news(tmp_path_factory):
    """What a real server tells the seat that opens, by type, and its concession's `over`."""
    with Server(Parlor(tmp_path_factory.mktemp("home"))) as server:
        _, (first, _) = seat_bidders(server)
        news = dict(first.last)
        first.send("concede")
        news["over"] = first.until("over")
        Guest.close_all()
    return news


@pytest.fixture
def news(true_news):
    return deepcopy(true_news)


def opening(news):
    return [news[kind] for kind in ORDER]


@pytest.fixture
def visit(launch, endings):
    def start(*how, **lies):
        mock = endings.enter_context(Mock(**lies))
        player = launch("Ada", "join", f"K7QM@127.0.0.1:{mock.server_address[1]}",
                        *(how or ("--bot", "random")))
        player.mock = mock
        return player

    return start


def test_the_mock_is_believed_while_it_tells_the_truth(visit, news):
    ada = visit(news=opening(news), reply=[{"type": "later"}, frame(BINARY, b"?", masked=False),
                                           news["over"]])
    assert "Game over" in ada.finish() and len(ada.history()) == 1


def test_a_bot_invites_nobody_before_it_is_in_the_room(visit):
    ada = visit(news=[GOODBYE])
    assert "enough" in ada.failure() and ada.shown == b""


def test_a_bad_matchmaker(visit):
    for lies, cause in (({"room": []}, "names no room"),
                        ({"room": {**ROOM, "code": "../x"}}, "names no room"),
                        ({"room": {**ROOM, "game": 1}}, "names no room"),
                        ({"room": {**ROOM, "game": "chess\x1b"}}, "not installed"),
                        ({"status": 302}, "status 302"), ({"status": 500}, "status 500"),
                        ({"status": 101}, "127.0.0.1"),
                        ({"status": 403, "room": {"error": "no\x1b[2J"}}, "refused: no [2J")):
        assert cause in visit("--text", **lies).failure(), lies


def test_nonsense(visit, news):
    welcome = news["welcome"]
    for messages, cause in (([text("hello")], "not a JSON object"), ([text("[" * 9999)], "nested"),
                            ([frame(TEXT, b"\xff", masked=False)], "malformed"),
                            ([news["update"]], "begin with a welcome"),
                            ([welcome, news["update"]], "before any match"),
                            ([welcome, news["over"]], "had not begun"),
                            ([welcome, news["start"], news["over"]], "had not begun"),
                            ([GOODBYE], "enough [2J\n")):
        assert cause in visit("--text", news=messages).failure(), messages


LIES = [
    ("welcome.rules_version", 99, "version 99 of the rules of Liar"),
    ("welcome.rules_version", "1", "no version"),
    ("welcome.game", "bonsai", "another game"),
    ("welcome.you", None, "malformed"),
    ("start.rules_version", 99, "version 99"),
    ("start.seat", 2, "not in the game"),
    ("start.seats", [{}] * 9, "not 9"),
    ("start.options", {"dice": 6}, "1 to 5"),
    ("update.view", [], "must be an object"),
    ("update.view.turn", 2, "turn must be a seat"),
    ("update.view.turn", None, "no game leads to"),
    ("update.view.dice_in_play", 40, "no game leads to"),
    ("update.view.seats", 8, "seats"),
    ("update.view.players", [{}], "one entry for each"),
    ("update.view.players.0.dice", [1] * 6, "at most 5"),
    ("update.view.players.0.dice", [7], "from 1 to 6"),
    ("update.events.0.type", "boom", "no known type"),
    ("update.events.0.round", -1, "round"),
    ("room.status", 1, "malformed"),
    ("room.members", [{}] * 257, "malformed"),
    ("room.options", "/", "must be an object"),
    ("over.winners", [5], "winners"),
    ("over.scores", [1], "scores"),
]


@pytest.mark.parametrize("place, value, cause", LIES, ids=[place for place, _, _ in LIES])
def test_wrong_types_and_ranges(visit, news, place, value, cause):
    *path, last = [int(step) if step.isdigit() else step for step in place.split(".")]
    holder = news
    for step in path:
        holder = holder[step]
    holder[last] = value
    assert cause in visit(news=[*opening(news), news["over"]]).failure()


def test_a_false_replay_is_not_stored(visit, news):
    over = news["over"]
    for lie in ({"replay": None}, {"replay": {**over["replay"], "actions": [[0, "dance"]]}},
                {"scores": [3, 4]}):
        ada = visit(news=[*opening(news), {**over, **lie}])
        ada.finish()
        assert "not saved" in ada.stderr and ada.history() == []


def test_its_texts_stay_text_also_in_the_store(visit, news):
    nasty = "Mal\x1b[2J\u202e\x9b"
    for holder in (*news["start"]["seats"], *news["room"]["members"],
                   *news["over"]["replay"]["seats"]):
        holder["name"] = nasty
    lobby = {**news["room"], "status": "lobby", "obstacle": nasty, "bots": [nasty]}
    ada = visit("--text", news=[news["welcome"], lobby, *opening(news)[1:]],
                reply=[{"type": "chat", "name": nasty, "text": nasty},
                       {"type": "error", "error": nasty}, news["over"],
                       {**lobby, "status": "finished"}])
    ada.type("1\nquit")
    shown = ada.finish()
    stored = json.dumps(ada.history(), ensure_ascii=False)
    assert "Mal [2J: Mal [2J" in shown and "Mal [2J" in stored
    assert not set(shown + stored) & set("\x1b\u202e\x9b")


def test_floods(visit, news):
    chat = text(json.dumps({"type": "chat", "name": "Mal", "text": "x" * 50}))
    for flood in (chat * 200, text(json.dumps({**news["update"], "events": []})) * 50):
        ada = visit(news=chain(opening(news), repeat(flood, 10), [GOODBYE]))
        assert "enough" in ada.failure()
    endless = frame(TEXT, b"x", masked=False, length=1 << 40)
    assert "too large" in visit("--text", news=[endless]).failure()


def test_a_server_that_refuses_every_move(visit, news):
    ada = visit(news=opening(news), reply=[{"type": "error", "code": "illegal", "error": "no"}])
    assert "refuses moves" in ada.failure() and ada.mock.count("act") == 3


def test_it_comes_back_after_being_sent_away_for_slowness(visit, news):
    news["update"]["catching_up"] = True
    ada = visit(news=opening(news), reply=[{**GOODBYE, "code": "too_fast"}])
    eventually(lambda: ada.mock.count("act") >= 2)
    first, second = [message for message in ada.mock.heard if message["type"] == "hello"][:2]
    assert second["token"] == first["new_token"]
    assert len({json.dumps(message) for message in ada.mock.heard if message["type"] == "act"}) == 1


def test_a_late_refusal_does_not_undo_the_next_move(visit, news):
    news["update"]["move"] = 1
    late = {"type": "error", "code": "stale_move", "move": 0}
    ada = visit("--text", news=opening(news), reply=[late])
    ada.type("1\n1")
    ada.expect("too late")
    time.sleep(0.2)
    assert ada.mock.count("act") == 1


def test_silence_and_circles(visit, news):
    """All at once, since each takes the client's ten seconds of patience."""
    circling = visit(news=[*opening(news), None])
    silent = [(visit("--text", status=None), "cannot be reached"),
              (visit("--text"), "does not answer"),
              (visit("--text", news=[news["welcome"]]), "never said who")]
    for player, cause in silent:
        assert cause in player.failure()
    assert 3 < circling.mock.count("hello") < 60, "it backs off"
