"""The rules of docs/san-juan.md, case by case, through `parlor engine`."""

import pytest

from san_juan.table import Table, as_chooser, as_follower, next_round, player

NEW = {"edition": 2, "new_buildings": True}
NINE_MORE = "smithy archive well tower chapel aqueduct market_stand trading_post gold_mine"


def scores(engine, *players, **options):
    return Table(engine, *players, options=options, phase="game_over").reply["scores"]


# Set-up and rounds

@pytest.mark.parametrize("seats, supply", [(2, 100), (3, 95), (4, 90)])
def test_everyone_starts_with_an_indigo_plant_and_four_cards(engine, seats, supply):
    engine("new", seats=seats, seed=1)
    state = engine.state()
    assert (state["round"], state["governor"], state["turn"], state["phase"]) == \
        (1, 0, 0, "choose_role")
    assert len(state["supply_pile"]) == supply
    for one in state["players"]:
        assert one["buildings"] == [
            {"card": "indigo_plant", "has_good": False, "good": None, "under": []}]
        assert (len(one["hand"]), one["score"]) == (4, 1)


def test_a_draft_start_deals_more_to_later_seats(engine):
    table = Table(engine)
    table.reply = engine("new", seats=4, seed=1, options={"draft_start": True})
    assert table.sizes() == [5, 6, 7, 8]
    assert [(table.turn, table.settle("discard")) for _ in range(4)] == \
        [(0, 1), (1, 2), (2, 3), (3, 4)]
    assert (table.sizes(), table.piles()) == ([4] * 4, (80, 10))
    assert (table.turn, table.state["round"], table.state["phase"]) == (0, 1, "choose_role")


def test_two_players_pick_three_different_roles(engine):
    table = Table(engine, seats=2)
    table.play("role builder", "pass", "pass", "role trader", "pass", "pass")
    assert table.turn == 0
    assert "already taken" in table.refusal("role builder")
    table.play("role producer", "pass", "pass")
    for seat, role in ((1, "builder"), (0, "trader"), (1, "producer")):
        assert (table.state["round"], table.turn) == (2, seat)
        table.play("role " + role, "pass", "pass")
    assert table.state["round"] == 3


def test_picks_and_the_governor_go_clockwise(engine):
    table = Table(engine, seats=4)
    for seat, role in enumerate(["producer", "trader", "builder", "prospector"]):
        assert table.turn == seat
        table.play("role " + role)
        for later in range(4):
            assert table.turn == (seat + later) % 4
            table.play("pass")
    assert (table.state["governor"], table.turn, len(table.legal)) == (1, 1, 5)


def test_the_chapel_comes_before_the_hand_limit(engine):
    table = next_round(engine, player("chapel", "well", 8), player("tower", size=13),
                       player(size=9))
    assert table.sizes() == [8, 13, 9]
    table.play("chapel well")
    assert "Discard 1 card" in table.refusal("pass")
    assert [(table.turn, table.settle("discard")) for _ in range(2)] == [(1, 1), (2, 2)]
    assert (table.sizes(), table.state["phase"]) == ([7, 12, 7], "choose_role")
    assert (table.town()[0]["under"], table.reply["scores"][0]) == (["well"], 3)


def test_an_empty_hand_has_no_steps_at_a_rounds_start(engine):
    table = next_round(engine, player("office_building chapel bank"), options=NEW)
    assert table.state["phase"] == "choose_role"


@pytest.mark.parametrize("pick, first, second",
                         [("role prospector", 2, 5), ("role prospector no_library", 1, 8)])
def test_with_two_players_the_library_works_once_a_round(engine, pick, first, second):
    table = Table(engine, player("library"), seats=2).play(pick)
    assert (len(table.hand()), table.state["library_used"]) == (first, first == 2)
    table.play("pass", "pass", "role trader", "pass", "pass")
    assert "first pick" in table.refusal("role councillor no_library")
    assert len(table.play("role councillor").state["drawn"]) == second


def test_the_governors_library_does_not_use_up_the_opponents(engine):
    table = Table(engine, player("library"), player("library"), seats=2)
    table.play("role builder", "pass", "pass", "role prospector")
    assert table.sizes() == [0, 2]


# Building

def test_a_price_stops_at_zero(engine):
    table = as_chooser(engine, "builder", player("smithy library", "indigo_plant well", 3))
    assert (table.build("indigo_plant"), table.sizes()[0], table.turn) == (0, 2, 1)
    assert "turn" in engine.refusal("act", seat=0, action="pay well")


def test_the_library_needs_the_privilege_and_a_card_cannot_pay_for_itself(engine):
    table = as_follower(engine, "builder", player("library", "tobacco_storage", 4))
    assert table.build("tobacco_storage") == 3
    table = as_follower(engine, "builder", player("library", "tobacco_storage", 3))
    assert "costs you 3 cards, and you can pay only 2" in table.refusal("build tobacco_storage")


@pytest.mark.parametrize("card", ["hero", "silver_smelter"])
def test_only_one_of_smithy_and_quarry_applies(engine, card):
    assert as_chooser(engine, "builder", player("smithy quarry", card, 6)).build(card) == 3


def test_only_production_buildings_can_be_owned_twice(engine):
    table = as_follower(engine, "builder", player("well indigo_plant", "well indigo_plant", 5))
    assert "only one" in table.refusal("build well")
    assert table.build("indigo_plant") == 1


@pytest.mark.parametrize("size, drawn", [(5, 1), (4, 2)])
def test_the_carpenter_draws_before_the_poor_house(engine, size, drawn):
    table = as_follower(engine, "builder", player("poor_house carpenter", "statue", size))
    supply = table.piles()[0]
    assert table.build("statue") == 3
    assert (table.sizes()[0], supply - table.piles()[0]) == (2, drawn)


def test_the_poor_house_needs_a_build(engine):
    assert as_follower(engine, "builder", player("poor_house", size=1)).play("pass").sizes()[0] == 1


@pytest.mark.parametrize("card, size", [("carpenter", 4), ("poor_house", 3), ("quarry", 5)])
def test_a_building_does_not_help_to_build_itself(engine, card, size):
    table = as_follower(engine, "builder", player("", card, size))
    assert (table.build(card), table.hand()) == (size - 1, [])


def test_a_new_black_market_takes_no_goods(engine):
    table = as_follower(engine, "builder", player("sugar_mill*", "black_market", 3))
    assert "already stood" in table.play("build black_market").refusal("spend 1")


def test_a_new_building_works_later_in_the_round(engine):
    table = as_chooser(engine, "builder", player("indigo_plant*", "market_hall", 4))
    table.build("market_hall")
    table.play("pass", "pass", "role trader", "pass", "pass", "sell 1")
    assert table.sizes()[0] == 2


def test_the_carpenters_card_cannot_pay_and_needs_a_violet_building(engine):
    table = as_follower(engine, "builder", player("carpenter", "statue sugar_mill", 3))
    assert "pay only 2" in table.refusal("build statue")
    assert (table.build("sugar_mill"), table.hand()) == (2, [])


def test_the_black_market_takes_two_goods_and_that_is_no_sale(engine):
    town = "silver_smelter* " * 3 + "black_market market_hall"
    table = as_follower(engine, "builder", player(town, "victory_column", 3))
    table.play("build victory_column", "spend 1", "spend 3")
    assert "no more goods" in table.refusal("spend 2")
    assert "Pay 2 more cards" in table.refusal("pass")
    assert (table.settle("pay"), table.hand()) == (2, [])
    assert [built["has_good"] for built in table.town()[:3]] == [False, True, False]


def test_the_crane_replaces_a_building_and_loses_its_good(engine):
    table = as_follower(engine, "builder",
                        player("crane coffee_roaster* " + NINE_MORE, "statue", 3))
    good = table.town()[1]["good"]
    assert (table.build("statue over 2"), table.sizes()[0]) == (0, 2)
    state = table.play("pass").state
    assert (state["discard_pile"], state["removed"]) == ([good], ["coffee_roaster"])
    assert table.town()[1] == {"card": "statue", "has_good": False, "good": None, "under": []}
    assert (len(table.town()), state["phase"]) == (11, "choose_role")


def test_cards_under_a_covered_chapel_still_score(engine):
    table = Table(engine, player("crane chapel+3", "palace", 6), governor=2,
                  picks=["trader", "prospector"]).play("role builder", "pass", "pass")
    assert table.build("palace over 2") == 3
    assert (len(table.town()[1]["under"]), table.reply["scores"][0]) == (3, 1 + 3 + 1)
    assert (table.state["round"], table.state["phase"], table.sizes()[0]) == (2, "choose_role", 2)


def test_the_crane_covers_neither_itself_nor_the_same_kind(engine):
    table = as_follower(engine, "builder", player("crane sugar_mill", "hero sugar_mill", 8))
    assert "itself" in table.refusal("build hero over 1")
    assert "same kind" in table.refusal("build sugar_mill over 2")
    assert "build hero over 2" in table.legal


def test_a_covered_building_gives_no_discount(engine):
    table = as_follower(engine, "builder", player("crane quarry carpenter", "city_hall", 3))
    assert (table.build("city_hall over 2"), table.sizes()[0]) == (2, 1)
    table = as_chooser(engine, "builder", player("crane library", size=2), options=NEW)
    assert table.build("cathedral over 2") == 7 - 5 - 1


@pytest.mark.parametrize("first, price", [([], 2), (["waive"], 3)])
def test_waiving_the_privilege_can_reach_the_poor_house(engine, first, price):
    table = as_chooser(engine, "builder", player("poor_house", "statue", 5)).play(*first)
    assert ("pass" in table.legal) == ("waive" in table.legal) == (not first)
    assert (table.build("statue"), table.sizes()[0]) == (price, 2)


def test_only_a_chooser_who_can_do_without_it_may_waive(engine):
    table = as_chooser(engine, "builder", player("", "statue", 3), player("", "well", 5))
    assert "nothing without" in table.refusal("waive")
    assert "no privilege" in table.play("pass").refusal("waive")


def test_the_good_on_a_covered_building_cannot_pay(engine):
    table = as_follower(engine, "builder", player("crane black_market sugar_mill*", "statue"))
    assert "costs you 1 card, and you can pay only 0" in table.refusal("build statue over 3")


# The other roles

def test_library_and_aqueduct_produce_four(engine):
    table = as_chooser(engine, "producer", player("indigo_plant " * 5 + "library aqueduct well"))
    table.play("produce 1", "produce 2", "produce 3", "produce 4")
    assert "turn" in engine.refusal("act", seat=0, action="produce 5")
    assert table.sizes()[0] == 1


def test_the_well_counts_only_new_goods(engine):
    table = as_follower(engine, "producer", player("indigo_plant* sugar_mill aqueduct well"))
    assert "already holds" in table.refusal("produce 1")
    assert "not a production" in table.refusal("produce 3")
    assert (table.play("produce 2").hand(), table.turn) == ([], 1)


@pytest.mark.parametrize("actions, drawn",
                         [(["sell 1", "sell 2"], 6), (["sell 1", "pass"], 4), (["pass"], 0)])
def test_selling_draws_the_prices_and_the_bonuses(engine, actions, drawn):
    town = "coffee_roaster* indigo_plant* trading_post market_stand market_hall"
    table = as_follower(engine, "trader", player(town), tiles=[4, 3, 2, 1, 0])
    assert table.play(*actions[:-1]).hand() == []
    assert table.play(actions[-1]).sizes()[0] == drawn


def test_the_tile_moves_even_if_nobody_sells(engine):
    table = as_chooser(engine, "trader", tiles=[3, 0, 1, 4, 2])
    assert engine.view(1)["tiles"] == [3, None, None, None, None]
    table.play("pass", "pass", "pass")
    assert (table.state["tiles"], table.state["tiles_seen"]) == ([0, 1, 4, 2, 3], 1)
    assert engine.view(1)["tiles"] == [None, None, None, None, 3]
    table.reply = engine("set", state={"picks": [], "players": [
        {"buildings": [{"card": "tobacco_storage", "has_good": True}]}, {}, {}]})
    assert table.play("role trader", "sell 1").sizes()[0] == 1


@pytest.mark.parametrize("tile, prices", enumerate(["11122", "11222", "11223", "12223", "12233"]))
def test_each_tile_pays_its_prices(engine, tile, prices):
    makers = ["indigo_plant", "sugar_mill", "tobacco_storage", "coffee_roaster", "silver_smelter"]
    for maker, price in zip(makers, prices):
        table = as_chooser(engine, "trader", player(maker + "*"),
                           tiles=[(tile + later) % 5 for later in range(5)])
        assert table.play("sell 1").sizes()[0] == int(price)


def test_the_archive_discards_from_the_whole_hand(engine):
    old = ["hero", "statue", "palace"]
    table = as_chooser(engine, "councillor", player("archive prefecture", " ".join(old)))
    assert (table.sizes()[0], table.state["owed"], table.state["drawn"]) == (8, 3, [])
    assert (table.play(*("discard " + card for card in old)).sizes()[0], table.turn) == (5, 1)
    table = as_chooser(engine, "councillor", player("prefecture", " ".join(old)))
    assert "Keep 2 cards" in table.refusal("discard hero")


def test_the_prefecture_keeps_both_cards(engine):
    table = as_follower(engine, "councillor", player("prefecture library", size=3))
    assert len(table.state["drawn"]) == 2
    assert (table.settle("keep"), table.sizes()[0]) == (2, 5)
    table = as_follower(engine, "councillor", player("prefecture archive", size=3))
    assert (table.legal, table.sizes()[0]) == ({"pass"}, 5)


@pytest.mark.parametrize("edition, cards, won", [
    (1, "smithy well quarry palace", "smithy well quarry palace"),
    (2, "well smithy quarry palace", "smithy"),
    (1, "tower statue hero smithy", ""),
    (1, "prefecture quarry hero smithy", "prefecture quarry hero smithy"),
    (2, "prefecture quarry hero smithy", "")])
def test_the_gold_mine_needs_four_different_costs(engine, edition, cards, won):
    table = as_chooser(engine, "prospector", player(), player("gold_mine"), draws="crane " + cards,
                       options={"edition": edition})
    assert (table.hand(), table.legal) == (["crane"], {"pass"})
    table.play("pass")
    assert engine.view(2)["drawn"] == cards.split()
    assert table.legal == ({"take " + card for card in won.split()} or {"pass"})
    table.play(min(table.legal))
    assert (table.hand(1), table.piles()[1]) == (sorted(won.split())[:1], 3 if won else 4)


def test_the_gold_mine_fails_with_fewer_than_four_cards(engine):
    table = Table(engine, player("gold_mine"), draws="crane smithy well quarry")
    table.reply = engine("set", state={"removed": table.state["supply_pile"][:-4]})
    assert table.play("role prospector").state["drawn"] == ["smithy", "well", "quarry"]
    assert "four cards" in table.refusal("take well")


def test_the_discards_are_reshuffled_in_the_middle_of_a_draw(engine):
    table = Table(engine).shrink_piles(2, 10)
    supply = table.state["supply_pile"]
    table.play("role councillor")
    assert (table.state["drawn"][:2], table.piles()) == (supply[::-1], (7, 0))
    table.settle("keep")
    assert (table.piles(), len(table.state["drawn"])) == ((5, 4), 2)


def test_with_no_cards_left_a_sale_draws_its_own_good(engine):
    table = Table(engine, player("silver_smelter*"), tiles=[4, 3, 2, 1, 0]).shrink_piles(0, 0)
    good = table.town()[0]["good"]
    table.play("role trader", "sell 1", "pass", "pass")
    assert (table.hand(), table.piles()) == ([good], (0, 0))
    table.play("role producer", "pass", "pass")
    assert "No card is left" in table.refusal("produce 1")
    assert table.play("pass", "role councillor").legal == {"pass"}


def test_a_view_hides_hands_goods_and_piles(engine):
    Table(engine, player("sugar_mill* chapel+2", "hero well"), discard_pile=["tower"])
    own, rival = engine.view(0), engine.view(1)
    assert own["players"][0]["hand"] == ["hero", "well"]
    assert own["players"][0]["buildings"][1]["under"] == ["indigo_plant"] * 2
    assert rival["players"][0]["hand"] == rival["players"][0]["buildings"][1]["under"] == [None] * 2
    for view in own, rival:
        assert view["players"][0]["buildings"][0] == \
            {"card": "sugar_mill", "has_good": True, "good": None, "under": []}
        assert (view["supply_pile"], view["discard_pile"]) == ([None] * 102, [None])
        assert view["players"][0]["score"] == 5 and "seed" not in view
    engine.act(0, "role councillor")
    assert engine.view(0)["drawn"] == engine.state()["drawn"]
    assert engine.view(1)["drawn"] == [None] * 5


# The end and the score

def test_everyone_finishes_the_builder_phase_that_fills_a_town(engine):
    table = as_chooser(engine, "builder", player("crane sugar_mill " + NINE_MORE, "statue", 5),
                       player("chapel", "hero", 7))
    table.build("statue")
    assert (table.build("hero"), table.reply["over"]) == (5, False)
    state = table.play("pass").state
    assert (state["phase"], state["picks"], state["round"]) == ("game_over", ["builder"], 1)
    assert (table.reply["legal"], table.reply["winners"]) == ([[], [], []], [0])


def test_the_game_stops_after_round_100(engine):
    assert not next_round(engine, round=99).reply["over"]
    table = next_round(engine, player(), player("hero"), round=100)
    assert (table.reply["winners"], table.state["round"]) == ([1], 100)


@pytest.mark.parametrize("edition, total", [(1, 20), (2, 17)])
def test_the_guild_hall_scores_by_edition(engine, edition, total):
    town = "indigo_plant " * 3 + "sugar_mill tobacco_storage tobacco_storage guild_hall"
    assert scores(engine, player(town), edition=edition)[0] == total


@pytest.mark.parametrize("town, total", [
    ("palace indigo_plant statue hero chapel+4 city_hall triumphal_arch", 33),
    ("indigo_plant triumphal_arch palace", 1),
    ("statue triumphal_arch", 3 + 4),
    ("statue victory_column hero triumphal_arch", 12 + 8)])
def test_the_palace_scores_after_all_else(engine, town, total):
    assert scores(engine, player(town))[0] == total


@pytest.mark.parametrize("goods, winners", [("*", [1]), ("", [0, 1])])
def test_cards_and_goods_break_a_tie(engine, goods, winners):
    town = "hero victory_column statue library silver_smelter{} silver_smelter{} chapel+1 " \
           "tower aqueduct carpenter"
    table = Table(engine, player(town.format("", ""), size=3),
                  player(town.format("*", goods), size=2), player(size=9), phase="game_over")
    assert (table.reply["scores"], table.reply["winners"]) == ([30, 30, 0], winners)


# The new buildings

def test_a_guard_room_lowers_the_limit_of_those_with_no_defence(engine):
    table = next_round(engine, player("guard_room", size=9), player("tower", size=9),
                       player(size=9), options=NEW)
    assert [(table.turn, table.settle("discard")) for _ in range(2)] == [(0, 2), (2, 3)]
    table = next_round(engine, player("guard_room", size=9), player("guard_room", size=9),
                       player(size=9), options=NEW)
    assert [table.settle("discard") for _ in range(3)] == [2, 2, 3]


def test_a_covered_park_takes_six_off_the_cathedral(engine):
    table = as_follower(engine, "builder", player("crane park", size=1), player(size=9),
                        options=NEW)
    assert table.state["cathedral"]
    assert (table.build("cathedral over 2"), table.state["cathedral"]) == (1, False)
    assert "already been built" in table.refusal("build cathedral")


def test_the_harbor_takes_the_customs_good(engine):
    table = as_follower(engine, "trader", player("harbor customs_office* indigo_plant*"),
                        options=NEW)
    good = table.town()[1]["good"]
    table.play("sell 2")
    assert "turn" in engine.refusal("act", seat=0, action="sell 3")
    assert (table.sizes()[0], table.piles()[1], table.reply["scores"][0]) == (2, 0, 6)
    assert engine.view(0)["players"][0]["buildings"][0]["under"] == [good]


def test_the_harbor_takes_only_the_first_good(engine):
    table = as_chooser(engine, "trader", player("harbor sugar_mill* indigo_plant*"), options=NEW)
    goods = [built["good"] for built in table.town()]
    table.play("sell 3", "sell 2")
    assert (table.town()[0]["under"], table.state["discard_pile"]) == ([goods[2]], [goods[1]])


def test_only_the_councillor_fills_the_customs_office(engine):
    table = as_chooser(engine, "producer", player("customs_office"), options=NEW)
    assert table.legal == {"pass"}
    table = as_chooser(engine, "councillor", player("customs_office"), options=NEW,
                       draws="hero statue")
    assert (table.town()[0]["good"], table.state["drawn"][0]) == ("hero", "statue")


def test_office_chapel_bank_and_limit_come_in_that_order(engine):
    table = next_round(engine, player("office_building chapel bank", "hero statue well", 10),
                       options=NEW, draws="tower crane")
    before = table.reply["scores"][0]
    assert table.play("swap hero").sizes()[0] == 9
    table.play("swap statue", "chapel tower", "bank crane", "pass")
    assert (table.sizes()[0], table.settle("discard")) == (8, 1)
    assert table.reply["scores"][0] == before + 2
    for role in ("builder", "producer", "trader"):
        table.play("role " + role, "pass", "pass", "pass")
    assert "chapel well" in table.play("pass").legal
    assert table.play("pass").state["phase"] == "choose_role"


def test_a_bank_that_takes_nothing_is_not_used_up(engine):
    table = next_round(engine, player("bank", size=3), options=NEW).play("pass")
    assert not table.state["players"][0]["bank_used"]


@pytest.mark.parametrize("card, action, hand", [("well", "pass", []),
                                                ("tower", "take tower", ["tower"])])
def test_the_goldsmith_acts_before_the_gold_mine(engine, card, action, hand):
    table = as_follower(engine, "prospector", player("gold_mine goldsmith"), player("well"),
                        options=NEW, draws="hero " + card)
    assert (table.state["drawn"], table.legal) == ([card], {action})
    table.play(action)
    assert (table.hand(), table.turn, len(table.state["drawn"])) == (hand, 0, 4)


@pytest.mark.parametrize("action, drawn", [("pass", 1), ("sell 1", 0)])
def test_the_hut_draws_if_nobody_sold(engine, action, drawn):
    table = as_chooser(engine, "trader", player("hut"), player("indigo_plant*"), options=NEW)
    assert table.play("pass", action, "pass").sizes()[0] == drawn


@pytest.mark.parametrize("second, third, drawn", [(3, 4, 1), (3, 3, 0), (2, 4, 0)])
def test_the_tavern_draws_for_the_fewest_buildings(engine, second, third, drawn):
    table = as_chooser(engine, "builder", player("tavern well tower"),
                       player("sugar_mill " * second), player("indigo_plant " * third), options=NEW)
    assert table.play("pass", "pass", "pass").sizes()[0] == drawn


def test_a_new_tavern_gives_nothing_yet(engine):
    table = as_chooser(engine, "builder", player("", "tavern", 2), player("well tower"),
                       player("well tower"), options=NEW)
    table.build("tavern")
    assert table.play("pass", "pass").hand() == []


@pytest.mark.parametrize("more, total", [("hut", 13), ("indigo_plant", 10),
                                         ("hut city_hall triumphal_arch", 6 + 7 + 9)])
def test_the_residence_scores_sets_of_different_kinds(engine, more, total):
    town = "indigo_plant indigo_plant smithy gold_mine archive residence " + more
    assert scores(engine, player(town), **NEW)[0] == total


def test_the_cathedral_counts_only_the_rivals_buildings(engine):
    assert scores(engine, player("indigo_plant cathedral palace"), player("guild_hall residence"),
                  **NEW)[0] == 10


def test_a_rivals_build_raises_the_cathedrals_score(engine):
    table = as_chooser(engine, "builder", player("", "palace", 6), player("cathedral"), options=NEW)
    assert table.reply["scores"][1] == 0
    assert table.play("build palace").reply["scores"][1] == 4
