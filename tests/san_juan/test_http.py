"""San Juan's HTTP routes, and with them the host's side of any game's, over real sockets."""

import json
import random
import re
import select
import socket
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml
from websocket import create_connection

from support.programs import Parlor
from support.server import Server
from support.wire import PATIENCE
from web import GAMES, SEED, Client, Game, as_form, card, cards

OPENAPI_SCHEMA = Path("/usr/share/openapi-specification/schemas/v3.0/schema.yaml")
ROLES = [f"Games::Roles::{name}"
         for name in ("Builder", "Producer", "Trader", "Prospector", "Councillor")]
PRICES = [[1, 1, 1, 2, 2], [1, 1, 2, 2, 2], [1, 1, 2, 2, 3], [1, 2, 2, 2, 3], [1, 2, 2, 3, 3]]
BOT_FIRST = "2a"  # seats the players 2, 4, 1, 3
MONEY = "coffee_roaster silver_smelter tobacco_storage sugar_mill"
HELLO = {"type": "hello", "protocol": 1, "name": "Ana"}


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with Server(Parlor(tmp_path_factory.mktemp("home")), max_request_rate=100000) as server:
        yield Client(server)


@pytest.fixture
def alone(parlor):
    """For a test that needs the server to itself."""
    with Server(parlor, max_request_rate=100000, max_address_connections=200) as server:
        yield Client(server)


def prefer_building(seed):
    """A chooser among candidates, which gets a game to its end."""
    chance = random.Random(seed)
    return lambda candidates: chance.choice(
        [one for one in candidates if "build" in one] or candidates)


# The deal


def test_the_reference_seed_deals_the_reference_game(web):
    game = Game(web)
    supply = """11 10 22 16 23 05 04 03 04 06 11 22 19 20 04 24 28 25 27 09 05 19 12 29 05 04 20 01
        03 05 05 29 26 28 05 07 01 08 07 03 25 24 10 07 13 02 02 17 03 16 13 26 10 16 14 01 11 23 03
        17 21 13 12 04 14 25 15 01 04 24 23 18 05 15 18 03 09 01 02 19 21 08 03 02 06 12 04 22 27
        17""".split()
    assert len(supply) == 90 and supply[27] == "01"
    hands = {1: "09 21 05 15", 2: "14 04 20 02", 4: "01 08 03 02", 3: "18 02 06 02"}
    assert game.last == game.show() == {
        "id": game.last["id"], "status": "playing", "game_config": {"seed": SEED}, "game_steps": 0,
        "game_data": {
            "rounds": 1, "phase": "choose_role", "current_price": [1, 2, 2, 2, 3],
            "supply_pile": supply, "current_player_index": 0, "roles": ROLES,
            "players": [{"id": id, "hand": hand.split(), "draw_cards": [],
                         "buildings": [{"id": "01"}], "score": 1} for id, hand in hands.items()]}}


@pytest.mark.parametrize("seed, seating, tiles, hands, first_draw", [
    (SEED, "1243", "30142", "09 21 05 15 / 14 04 20 02 / 01 08 03 02 / 18 02 06 02", "17"),
    (SEED, "213", "30142", "04 25 05 13 / 15 04 28 01 / 01 19 03 02", "17"),
    (SEED, "21", "30142", "04 25 05 13 / 14 03 28 01", "17"),
    ("b860708c2dc20e1541a03054ee435951", "1243", "04132",
     "03 16 09 04 / 01 14 14 04 / 07 18 23 28 / 11 17 01 19", "23"),
    ("2a", "2413", "14203", "19 02 01 21 / 14 16 05 08 / 25 02 19 20 / 01 20 03 16", "17"),
    ("100000000", "4132", "30124", "24 12 05 19 / 13 04 03 22 / 05 02 14 02 / 11 09 15 28", "12"),
])
def test_seeds_deal_as_in_rails(web, seed, seating, tiles, hands, first_draw):
    game = Game(web, seed, seats=len(seating))
    players = game.data["players"]
    assert "".join(str(player["id"]) for player in players) == seating
    assert " / ".join(" ".join(player["hand"]) for player in players) == hands
    assert game.data["current_price"] == PRICES[int(tiles[0])]
    with web.database() as database:
        start, = database.execute("SELECT start FROM matches ORDER BY id DESC").fetchone()
    assert json.loads(start)["position"]["tiles"] == [int(tile) for tile in tiles]
    game.pick("prospector")
    assert game.hand() == sorted([*hands.split()[:4], first_draw])


def test_a_seed_is_echoed_as_it_came_and_is_otherwise_random(web):
    spelt = Game(web, "-0x2_A種子")
    assert spelt.show()["game_config"] == {"seed": "-0x2_A種子"}
    assert spelt.data == Game(web, "2a").data
    first, second = web("POST", GAMES, b""), web("POST", GAMES)
    assert re.fullmatch("[0-9a-f]{32}", first["game_config"]["seed"])
    assert first["game_config"] != second["game_config"]
    assert Game(web, first["game_config"]["seed"]).data == first["game_data"]
    assert Game(web, "\x01" * 1024).show()["game_config"] == {"seed": "\x01" * 1024}


@pytest.mark.parametrize("query, body, content_type", [
    ("?seed=2a&seats=3", b"", "application/json"),
    ("?seats=3", b"seed=%32a&seats=2", "application/x-www-form-urlencoded"),
    ("", b'{"seed": "2a", "seats": 3, "edition": null}', "Application/JSON; charset=utf-8"),
    ("", b'{"seed": "2a", "seats": 3}', "application/x-www-form-urlencoded"),
])
def test_parameters_come_as_json_a_form_or_the_query(web, query, body, content_type):
    headers = {"Content-Type": content_type, "Authorization": "Bearer ignored"}
    made = web("POST", GAMES + query, body, headers=headers)
    assert made["game_data"] == Game(web, "2a", seats=3).data


def test_malformed_requests_make_no_game(alone):
    for body in [{"seed": 5}, {"seed": ["2a"]}, {"seed": "f" * 1025}, {"seats": 1}, {"seats": 5},
                 {"seats": 2.5}, {"seats": "many"}, {"seats": 1e300}, {"edition": 3},
                 {"new_buildings": "perhaps"}, {"draft_start": 2}, {"options": {"edition": 2}}, [],
                 b"{", b'{"a": [[[[[[[[]]]]]]]]}', b'{"seed": "\xff"}', b"seed=%ff", b"seed=%0",
                 b"seed=a%00", b"seed=a\0", b"seed[]=2a", b"seed=1&seed=2", b"a=1&" * 257]:
        assert alone("POST", GAMES, body, 400)["error"][0], body
    alone("POST", GAMES + "?seed=%zz", status=400)
    alone("POST", GAMES, b"--x--", 400, {"Content-Type": "multipart/form-data; boundary=x"})
    assert alone("GET", GAMES) == {"games": []}


def test_the_draft_start(web):
    game = Game(web, draft_start=True)
    deck = [one for player in Game(web).data["players"] for one in player["hand"]]
    assert game.player(0)["hand"] + game.player(1)["hand"] == deck[:11]
    assert [len(game.hand(seat)) for seat in range(4)] == [5, 6, 7, 8]
    assert game.turn == ("round_start", 0)
    assert game.illegal("round_start") == "Discard 1 card: you may keep 4."
    game.post("/actions", {"phase": "回合開始", "discards": ["21"]})
    assert game.turn == ("choose_role", 0) and game.hand() == ["05", "09", "14", "15"]
    assert [len(game.hand(seat)) for seat in range(4)] == [4] * 4
    assert len(game.data["supply_pile"]) == 80


def test_the_new_buildings_join_the_deck_but_for_the_cathedral(web):
    data = web("POST", GAMES, b"new_buildings=true&edition=2")["game_data"]
    deck = data["supply_pile"] + [one for player in data["players"] for one in player["hand"]]
    assert set(deck) == {f"{id:02}" for id in range(1, 40)}


@pytest.mark.parametrize("edition, price", [(1, 2), (2, 3)])
def test_the_edition_sets_the_prefectures_cost(web, edition, price):
    game = Game(web, edition=edition).arrange("indigo_plant", "prefecture " + MONEY).pick("builder")
    game.move("builder", build=card("prefecture"), pay=cards(MONEY)[:price])
    assert len(game.hand()) == 4 - price


# Roles and automatic play


@pytest.mark.parametrize("role, words", enumerate([
    "builder 1 建築師", "PRODUCER 2 製造商", "Games::Roles::Trader 3 貿易商", "a:::prospector 4 礦工",
    "councillor 5 議員"]))
def test_a_role_has_several_names(web, role, words):
    for word in words.split():
        game = Game(web)
        assert game.post(f"/roles/{word}?np=0")["message"] == f"你選擇了: {word}"
        assert game.data["phase"] == ROLES[role].split("::")[-1].lower()
        assert game.data["roles"] == ROLES[:role] + ROLES[role + 1:]
    assert web("GET", game.path + "/roles") == {"roles": game.data["roles"]}


def test_refused_picks(web):
    game = Game(web)
    assert game.refusal(400, "/roles/xyz") == ["Role xyz is invalid"]
    assert game.refusal(400, "/actions", b"phase=choose_role&role=6") == ["Role 6 is invalid"]
    game.refusal(400, "/roles/%ff")
    game.refusal(400, "/roles/builder?library=maybe")
    assert "Library" in game.refusal(422, "/roles/builder?library=0")[0]
    game.post("/roles/prospector?np=0")
    assert game.turn == ("prospector", 1) and len(game.hand()) == 5
    assert game.refusal(400, "/roles/xyz") == "目前不是選擇職業的階段"
    for _ in range(3):
        game.move("礦工")
    assert game.turn == ("choose_role", 1)
    assert game.refusal(422, "/roles/4") == ["Role Prospector is being taken"]
    assert game.illegal("choose_role", role=4) == "Role Prospector is being taken"


@pytest.mark.parametrize("path, body, drawn", [
    ("/roles/prospector?np=0", None, 2),
    ("/roles/prospector?np=0&library=0", None, 1),
    ("/actions", {"phase": "choose_role", "role": "礦工", "library": 0, "np": 0}, 1),
])
def test_a_library_can_be_saved(web, path, body, drawn):
    game = Game(web, seats=2).arrange("library")
    assert {"phase": "choose_role", "role": "trader", "library": 0} in game.candidates()
    game.post(path, body)
    assert len(game.hand()) == drawn


def test_bots_play_until_the_human_must_decide(web):
    game = Game(web, BOT_FIRST)
    dealt = game.last
    assert game.post("/actions?np=0") == dealt
    waiting = game.post("/actions")
    assert waiting["game_steps"] > 0 and game.turn[1] == 2 and len(game.candidates()) > 1
    assert game.post("/actions?np=1", b"") == waiting
    game = Game(web, BOT_FIRST)
    game.post("/roles/councillor")
    assert game.turn == ("councillor", 2) and len(game.player(2)["draw_cards"]) == 2
    assert [len(game.hand(seat)) for seat in range(4)] == [5, 5, 4, 4]


def test_a_keep_is_never_played_for_the_human(web):
    game = Game(web).arrange("indigo_plant", draws="sugar_mill " * 5)
    game.post("/roles/councillor")
    assert game.candidates() == [{"phase": "councillor", "keeps": ["02"]}]
    assert game.turn == ("councillor", 0)


# Moves


def test_malformed_moves(web):
    game = Game(web).pick("builder")
    for body in [{"build": "09"}, {"phase": "lunch"}, {"phase": 1}, {"phase": "trader"},
                 {"phase": "game_over"}, {"phase": "choose_role"}, b"{"]:
        game.refusal(400, "/actions", body)
    for wrong in [{"biuld": "09"}, {"produces": [0]}, {"build": 9}, {"build": "9"}, {"build": "41"},
                  {"build": ["09"]}, {"pay": "21,,05"}, {"pay": {}}, {"pay": ["01"] * 144},
                  {"sells": [-1]}, {"sells": ["x"]}, {"special_target": 0.5},
                  {"waive_privilege": "yes"}]:
        game.refusal(400, "/actions", {"phase": "builder", **wrong})
    game.move("建造", build=None, produces=[], keeps="", waive_privilege=False)
    assert game.turn == ("builder", 1) and len(game.hand()) == 4


def test_building(web):
    game = Game(web).arrange("indigo_plant", "statue " + MONEY).pick("builder")
    statue, money = card("statue"), cards(MONEY)
    assert "Pay 1 more card" in game.illegal("builder", build=statue, pay=money[:1])
    assert "more cards" in game.illegal("builder", build=statue, pay=money[:3])
    assert "no Coffee roaster" in game.illegal("builder", build=statue, pay=money[:1] * 2)
    assert "no Hero" in game.illegal("builder", build=card("hero"))
    assert "Crane" in game.illegal("builder", build=statue, special_target=0)
    assert "build" in game.illegal("builder", pay=money[:1])
    assert sorted(one.get("build", "") for one in game.candidates()) == sorted(["", statue, *money])
    game.post("/actions", f"np=0&phase=建造&build={statue}&pay[]=04&pay[]=05".encode())
    assert game.player()["buildings"] == [{"id": "01"}, {"id": statue}]
    assert game.hand() == ["02", "03"] and game.player()["score"] == 4
    game.rewind().pick("builder").move("builder", build=statue, pay=money[:3], waive_privilege=True)
    assert game.hand() == money[3:]


def test_the_crane_and_the_black_market(web):
    game = Game(web).arrange("sugar_mill* crane black_market indigo_plant*", "hero well")
    game.pick("builder")
    order = {"build": card("hero"), "special_target": 0, "pay": cards("well"), "sells": [3]}
    assert {"phase": "builder", **order} in game.candidates()
    assert "no good" in game.illegal("builder", **{**order, "sells": [0]})
    assert "0 to 3" in game.illegal("builder", **{**order, "special_target": 4})
    game.move("builder", **order)
    assert game.player()["buildings"] == [
        {"id": id} for id in cards("hero crane black_market indigo_plant")]


def test_producing_and_selling(web):
    game = Game(web).arrange("indigo_plant well sugar_mill silver_smelter", draws="tower hero")
    game.pick("producer")
    for wrong in [0, 2, 3], [1], [0, 0], [4], [300]:
        game.illegal("producer", produces=wrong)
    game.post("/actions?np=0&phase=生產&produces=3")
    assert game.turn == ("producer", 1)
    assert game.player()["buildings"][3] == {"id": "05", "good_id": card("tower")}
    game.arrange("indigo_plant* sugar_mill silver_smelter* coffee_roaster*").pick("trader")
    for wrong in [0, 2, 3], [1]:
        game.illegal("trader", sells=wrong)
    game.post("/actions?np=0", "phase=交易&sells=2,0".encode())
    assert len(game.hand()) == PRICES[0][4] + PRICES[0][0]
    assert ["good_id" in one for one in game.player()["buildings"]] == [False, False, False, True]


def test_the_councillor(web):
    draws = "tower hero well statue crane"
    game = Game(web).arrange("prefecture", "smithy", draws).pick("councillor")
    assert sorted(game.player()["draw_cards"]) == sorted(cards(draws))
    assert game.player(1)["draw_cards"] == []
    for wrong in "", "hero", "hero hero", "hero smithy", "hero well crane":
        game.illegal("councillor", keeps=cards(wrong))
    game.move("議員", keeps=cards("hero well"))
    assert game.hand() == cards("smithy well hero") and game.player()["draw_cards"] == []

    game.arrange("archive", "smithy", draws).pick("councillor")
    assert len(game.hand()) == 6 and game.player()["draw_cards"] == []
    for wrong in "", "hero", "hero hero", "hero palace", "hero well crane":
        game.illegal("councillor", keeps=cards(wrong))
    game.move("councillor", keeps=cards("hero well"))
    assert game.hand() == cards("well hero")


def test_a_goldsmith_and_a_gold_mine_are_a_call_each(web):
    game = Game(web, new_buildings=True)
    draws = "hero tower smithy well quarry palace"
    game.arrange("goldsmith gold_mine", "", draws, picks=["trader"])
    game.pick("prospector")
    game.move("prospector")
    game.move("prospector")
    assert game.turn == ("prospector", 0) and game.player()["draw_cards"] == cards("tower")
    game.illegal("prospector")
    game.illegal("prospector", keeps=cards("tower smithy"))
    game.move("礦工", keeps=cards("tower"))
    assert game.turn == ("prospector", 0) and len(game.candidates()) == 4
    game.illegal("prospector", keeps=cards("hero"))
    game.move("prospector", keeps=cards("palace"))
    assert game.hand() == cards("tower palace") and game.turn == ("choose_role", 2)


def start_round(game):
    """From the last pick of a round that seat 3 governs."""
    game.pick("prospector")
    while game.data["phase"] == "prospector":
        game.move("prospector")
    assert game.turn == ("round_start", 0)
    return game


LAST_PICK = {"governor": 3, "picks": ["builder", "producer", "trader"]}


def test_the_start_of_a_round(web):
    hand = f"{MONEY} {MONEY} well tower"
    game = Game(web, new_buildings=True)
    start_round(game.arrange("office_building chapel bank", hand, "smithy hero", **LAST_PICK))
    assert "of its own" in game.illegal("round_start", swaps=["02"], fills=["03"])
    game.illegal("round_start", swaps=["02", "02", "03"])
    game.move("round_start", swaps=["02"])
    assert game.turn == ("round_start", 0) and card("hero") in game.hand()
    game.illegal("round_start", swaps=["02"])
    game.illegal("round_start", fills=["03", "04"], discards=["05"])
    assert "Discard 1 card" in game.illegal("round_start", fills=["03"], bank=["04"])
    game.illegal("round_start", fills=["03"], bank=["04"], discards=["05", "05"])
    game.move("round_start", fills=["03"], bank=["04"], discards=["05"])
    assert [one.get("card_ids") for one in game.player()["buildings"]] == [None, ["03"], ["04"]]
    assert len(game.hand()) == 7 and game.turn == ("choose_role", 0)

    start_round(game.rewind()).move("round_start", discards=["02", "03", "04"])
    assert game.hand() == ["02", "03", "04", "05", "05", *cards("well tower")]


@pytest.mark.parametrize("town, hand, role", [
    ("sugar_mill* crane black_market coffee_roaster*", "hero well well", "builder"),
    ("indigo_plant sugar_mill* aqueduct silver_smelter indigo_plant sugar_mill", "", "producer"),
    ("indigo_plant* customs_office* harbor sugar_mill*", "", "trader"),
    ("prefecture", "well", "councillor"),
    ("archive prefecture", "well well", "councillor"),
    ("office_building chapel bank", "well well sugar_mill sugar_mill " + "coffee_roaster " * 5, ""),
    ("indigo_plant", f"{MONEY} {MONEY} well", ""),
])
def test_each_candidate_is_accepted(web, town, hand, role):
    game = Game(web, new_buildings=True).arrange(town, hand, **({} if role else LAST_PICK))
    steps = (game.pick(role) if role else start_round(game)).last["game_steps"]
    candidates = web("GET", game.path + "/actions")["actions"]
    assert len(candidates) > 1
    for candidate in candidates:
        response = web.send("POST", game.path + "/actions?np=0", candidate)
        assert response.status == 200, (candidate, response.value)
        game.rewind(steps)


# Whole games


def test_the_reference_game_is_played_to_its_end_and_restarted(web):
    game = Game(web)
    dealt = game.last
    for data in game.play_on(prefer_building(1)):
        assert data["current_player_index"] == 0 or data["phase"] == "game_over"
    assert web("GET", game.path) == game.last
    assert (game.last["status"], game.data["phase"]) == ("finished", "game_over")
    players = game.data["players"]
    assert max(len(player["buildings"]) for player in players) == 12
    best = max(player["score"] for player in players)
    assert {player["score"] for player in players if player["id"] in game.data["winners"]} == {best}
    assert web("GET", game.path + "/actions")["actions"] == []
    assert game.refusal(400, "/actions") == ["The game is over."]
    assert game.refusal(400, "/roles/builder") == "目前不是選擇職業的階段"

    steps = game.last["game_steps"]
    for restarts in 1, 2:
        assert web("POST", game.path + "/restart") == {"message": "遊戲重新開始"}
        assert game.show() == {**dealt, "game_steps": steps + restarts}
    assert game.post("/roles/councillor")["game_steps"] == steps + 3


def test_one_client_plays_all_seats_with_forms(web):
    game = Game(web, BOT_FIRST, seats=3, edition=2, new_buildings=True, draft_start=True)
    dealt = game.data
    turns = Counter((data["phase"], data["current_player_index"])
                    for data in game.play_on(prefer_building(2), "?np=0", as_form))
    assert web("GET", game.path)["status"] == "finished"
    assert {(phase, seat) for phase in "choose_role builder producer trader councillor prospector "
            "round_start".split() for seat in range(3)} <= set(turns)
    web("POST", game.path + "/restart")
    assert game.show()["game_data"] == dealt


# The server


def test_games_outlast_the_server(alone):
    game, twin = Game(alone), Game(alone)
    choose = prefer_building(3)
    for stop in alone.server.kill, alone.server.stop, alone.server.kill:
        list(game.play_on(choose, moves=8))
        stop()
        alone.server.start()
        assert game.show() == game.last
    list(twin.play_on(prefer_building(3), moves=24))
    assert twin.data == game.data
    alone("POST", game.path + "/restart")
    alone.server.restart()
    assert game.show()["game_data"] == Game(alone).data
    with alone.database() as database:
        assert database.execute("SELECT count(*) FROM matches").fetchone() == (3,)


def test_a_rooms_game_is_never_served(alone):
    code = alone.server.open_room("san_juan", seats=2)
    guests = [create_connection(f"ws://{alone.server.address}/ws/{code}", PATIENCE) for _ in "ab"]
    for guest in guests:
        guest.send(json.dumps(HELLO))
        guest.recv()
    assert alone.server.room(code)["status"] == "playing"
    assert alone("GET", GAMES) == {"games": []}
    alone("GET", GAMES + "/1", status=404)
    Game(alone).pick("builder")
    alone.server.restart()
    assert alone.server.metrics()['parlor_rooms{status="playing"}'] == 1
    assert alone.server.room(code)["moves"] == 0
    for guest in guests:
        guest.shutdown()


@pytest.mark.parametrize("id", ["999999", "0", "-1", "x", "9" * 30])
def test_an_unknown_game(web, id):
    Game(web)
    for method, path in [("GET", ""), ("GET", "/roles"), ("POST", "/roles/1"), ("GET", "/actions"),
                         ("POST", "/actions"), ("POST", "/restart")]:
        assert web(method, f"{GAMES}/{id}{path}", status=404) == {"status": 404,
                                                                  "error": "Not Found"}


def test_a_game_that_no_longer_replays_is_kept_and_spoils_no_other(alone):
    broken, whole = Game(alone).pick("builder"), Game(alone)
    with alone.database() as database:
        database.execute("UPDATE actions SET action = 'dance'")
    assert alone.send("POST", broken.path + "/restart").status == 500
    assert "dance" in alone.server.log
    assert alone("GET", GAMES) == {"games": [whole.last]}


def test_the_list_and_the_store_are_limited(alone):
    game = Game(alone, seats=2)
    with alone.database() as database:
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 9999) "
            "INSERT INTO served SELECT i, match_id, note FROM n, served")
    last = Game(alone)
    games = alone.send("GET", GAMES).value["games"]
    assert [one["id"] for one in games] == list(range(9901, 10001)) and games[-1] == last.last
    assert "10000" in alone("POST", GAMES, status=507)["error"][0]
    game.pick("builder")
    alone("POST", last.path + "/restart")


def test_a_stalled_route_fills_its_queue_and_delays_no_room(alone):
    game = Game(alone)
    request = f"POST {game.path}/restart HTTP/1.1\r\nHost: here\r\n\r\n".encode()
    callers = [socket.create_connection(("127.0.0.1", alone.server.port), PATIENCE)
               for _ in range(70)]
    with alone.database() as database:
        database.execute("BEGIN IMMEDIATE")
        for caller in callers:
            caller.sendall(request)
        refusal = select.select(callers, [], [], PATIENCE)[0][0].recv(4096, socket.MSG_PEEK)
        assert b" 503 " in refusal and b"Retry-After" in refusal and b"waiting" in refusal
        alone.server.open_room()
    done = sum(b" 200 " in caller.recv(4096) for caller in callers)
    assert game.show()["game_steps"] == done > 0

    # It stops cleanly with calls waiting, some for clients that have left.
    for caller in callers:
        caller.sendall(request)
    for caller in callers[::2]:
        caller.close()
    alone.server.stop()
    for caller in callers:
        caller.close()


def test_a_move_that_cannot_be_saved_is_refused(alone):
    game = Game(alone)
    with alone.database() as database:
        database.execute("CREATE TRIGGER fault BEFORE INSERT ON actions WHEN new.number = 1 "
                         "BEGIN SELECT raise(ABORT, 'the second step is not written'); END")
        assert game.refusal(503, "/roles/prospector") == ["the database cannot be used now"]
        database.execute("DROP TRIGGER fault")
    game.post("/roles/prospector")


def test_any_origin_may_call(web):
    asking = {"Origin": "https://client.example", "Access-Control-Request-Method": "POST",
              "Access-Control-Request-Headers": "authorization,content-type"}
    preflight = web.send("OPTIONS", GAMES + "/1/roles/builder", headers=asking)
    assert preflight.status == 204
    assert preflight.getheader("Access-Control-Allow-Methods") == "POST, OPTIONS"
    assert preflight.getheader("Access-Control-Allow-Headers") == "*, Authorization, Content-Type"
    answers = [preflight, web.send("POST", GAMES + "/"), web.send("POST", GAMES, b"{"),
               web.send("GET", GAMES + "/0"), web.send("HEAD", "/up"), web.send("DELETE", GAMES)]
    assert [answer.status for answer in answers] == [204, 200, 400, 404, 200, 405]
    assert {answer.getheader("Access-Control-Allow-Origin") for answer in answers} == {"*"}
    assert answers[-1].getheader("Allow") == "GET, HEAD, POST, OPTIONS"


@pytest.mark.parametrize("options, forwarded, on", [
    ({}, False, True),
    ({}, True, False),
    ({"proxy": "127.0.0.1"}, False, False),
    ({"proxy": "127.0.0.1", "game_routes": "on"}, True, True),
    ({"game_routes": "off"}, False, False),
])
def test_the_routes_are_on_only_in_private_or_by_choice(parlor, options, forwarded, on):
    headers = {"X-Forwarded-For": "127.0.0.2"} if forwarded else {}
    with Server(parlor, **options) as server:
        status, answer = server.request(GAMES, b"", headers=headers)
        assert status == 200 if on else status == 404 and "--game-routes on" in answer["error"]
        assert (GAMES in server.request("/openapi.json", headers=headers)[1]["paths"]) == on
        assert "--game-routes" not in server.request("/api/v1/rooms", headers=headers)[1]["error"]


def references(value):
    if isinstance(value, dict) and "$ref" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, (dict, list)):
            yield from references(inner)


def test_the_description_is_valid_openapi(web):
    jsonschema.Draft4Validator(yaml.safe_load(OPENAPI_SCHEMA.read_text())).validate(web.document)
    assert all(web.follow(reference) for reference in references(web.document))
    for path, item in web.document["paths"].items():
        named = [web.follow(one) for one in item.get("parameters", [])]
        assert [one["name"] for one in named if one["in"] == "path"] == re.findall("{(.*?)}", path)


def test_every_described_route_answers_as_described(alone):
    for rooms in "/api/rooms", "/api/raum":
        code = alone("POST", rooms, {"game": "san_juan", "seats": 2}, 201)["code"]
        alone("POST", rooms, {"seed": 1}, 400)
        alone("GET", rooms, status=405)
        alone("GET", f"{rooms}/{code}")
        alone("GET", f"{rooms}/0000", status=404)
    handshake = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
                 "Sec-WebSocket-Key": "A" * 22 + "=="}
    alone("GET", f"/ws/{code}", status=101, headers=handshake)
    alone("GET", "/ws/0000", status=404, headers=handshake)
    alone("GET", f"/ws/{code}", status=426)
    alone("GET", f"/api/rooms/{code}/standings", status=404)
    game = Game(alone)
    for path in ("/healthz", "/metrics", "/openapi.json", "/up", GAMES, game.path,
                 game.path + "/roles", game.path + "/actions"):
        alone("GET", path)
    for path in "/roles/builder", "/actions", "/restart":
        game.post(path)
    assert alone.called == {(method, path) for path, item in alone.document["paths"].items()
                            for method in item if method != "parameters"}
