/* One row for each kind of card. The file that includes this says what CARD makes of a row.

   CARD(id, key, power, amount,
        name, {cost in each edition}, points, copies, {copies with the new buildings},
        other members of SjCardType)

   A `rule` is a function in cards.c. New rows go at the end: the order decides how a deck is
   shuffled, and so how stored games replay. */
// clang-format off
CARD(SJ_INDIGO_PLANT, "indigo_plant", SJ_NO_POWER, 0,
     N_("Indigo plant"), {1, 1}, 1, 10, {1, 1}, SJ_CLASS_PRODUCTION, .good = N_("indigo"),
     .brief = {N_("Indigo sells for 1")},
     .effect = {N_("Produces indigo, which always sells for 1 card.")})
CARD(SJ_SUGAR_MILL, "sugar_mill", SJ_NO_POWER, 0,
     N_("Sugar mill"), {2, 2}, 1, 8, {1, 0}, SJ_CLASS_PRODUCTION, .good = N_("sugar"),
     .brief = {N_("Sugar sells for 1 or 2")},
     .effect = {N_("Produces sugar, which sells for 1 or 2 cards.")})
CARD(SJ_TOBACCO_STORAGE, "tobacco_storage", SJ_NO_POWER, 0,
     N_("Tobacco storage"), {3, 3}, 2, 8, {1, 1}, SJ_CLASS_PRODUCTION, .good = N_("tobacco"),
     .brief = {N_("Tobacco sells for 1 or 2")},
     .effect = {N_("Produces tobacco, which sells for 1 or, mostly, 2 cards.")})
CARD(SJ_COFFEE_ROASTER, "coffee_roaster", SJ_NO_POWER, 0,
     N_("Coffee roaster"), {4, 4}, 2, 8, {1, 1}, SJ_CLASS_PRODUCTION, .good = N_("coffee"),
     .brief = {N_("Coffee sells for 2 or 3")},
     .effect = {N_("Produces coffee, which sells for 2 or, now and then, 3 cards.")})
CARD(SJ_SILVER_SMELTER, "silver_smelter", SJ_NO_POWER, 0,
     N_("Silver smelter"), {5, 5}, 3, 8, {1, 1}, SJ_CLASS_PRODUCTION, .good = N_("silver"),
     .brief = {N_("Silver sells for 2 or 3")},
     .effect = {N_("Produces silver, which sells for 2 or 3 cards.")})

CARD(SJ_SMITHY, "smithy", SJ_CHEAPENS_PRODUCTION, 1,
     N_("Smithy"), {1, 1}, 1, 3, {0, 0},
     .brief = {N_("Production costs 1 less")},
     .effect = {N_("You pay 1 card less for a production building.")})
CARD(SJ_GOLD_MINE, "gold_mine", SJ_TURNS_UP_SECOND, 4,
     N_("Gold mine"), {1, 1}, 1, 3, {0, 0}, .rule = gold_mine_finds,
     .brief = {N_("Prospector: dig for a card")},
     .effect = {N_("In each prospector phase, turn up 4 cards. If their costs all differ, take "
                   "one of them."),
                N_("In each prospector phase, turn up 4 cards. If their costs all differ, take "
                   "the cheapest.")})
CARD(SJ_ARCHIVE, "archive", SJ_DISCARDS_FROM_HAND, 0,
     N_("Archive"), {1, 1}, 1, 3, {0, 0},
     .brief = {N_("Councillor: discard any cards")},
     .effect = {N_("In a councillor phase the cards that you draw join your hand, and you "
                   "discard from all of it.")})
CARD(SJ_POOR_HOUSE, "poor_house", SJ_DRAWS_AFTER_BUILDING, 0,
     N_("Poor house"), {2, 2}, 1, 3, {0, 0}, .rule = poor_house_draws,
     .brief = {N_("Build to 0 or 1 cards: draw 1")},
     .effect = {N_("If you hold 1 card or none after building, draw 1 card.")})
CARD(SJ_BLACK_MARKET, "black_market", SJ_PAYS_WITH_GOODS, 2,
     N_("Black market"), {2, 2}, 1, 3, {0, 0},
     .brief = {N_("Pay with up to 2 goods")},
     .effect = {N_("When you build, up to 2 of your goods may each pay in place of a card.")})
CARD(SJ_TRADING_POST, "trading_post", SJ_SELLS_MORE, 1,
     N_("Trading post"), {2, 2}, 1, 3, {0, 0},
     .brief = {N_("Sell 1 more good")},
     .effect = {N_("In each trader phase you may sell 1 more good.")})
CARD(SJ_WELL, "well", SJ_DRAWS_AFTER_PRODUCING, 0,
     N_("Well"), {2, 2}, 1, 3, {0, 0}, .rule = draws_for_two_goods,
     .brief = {N_("Produce 2 goods: draw 1")},
     .effect = {N_("When you produce 2 or more goods in one phase, draw 1 card.")})
CARD(SJ_MARKET_STAND, "market_stand", SJ_DRAWS_AFTER_SELLING, 0,
     N_("Market stand"), {2, 2}, 1, 3, {0, 0}, .rule = draws_for_two_goods,
     .brief = {N_("Sell 2 goods: draw 1")},
     .effect = {N_("When you sell 2 or more goods in one phase, draw 1 more card.")})
CARD(SJ_CRANE, "crane", SJ_BUILDS_OVER, 0,
     N_("Crane"), {2, 2}, 1, 3, {0, 0},
     .brief = {N_("Build over your buildings")},
     .effect = {N_("You may build over another of your buildings. It leaves the game, and its "
                   "cost comes off the price.")})
CARD(SJ_CHAPEL, "chapel", SJ_TUCKS_EACH_ROUND, 0,
     N_("Chapel"), {3, 3}, 2, 3, {0, 0},
     .brief = {N_("Each round: a card for 1 point")},
     .effect = {N_("At the start of each round you may put a card from your hand under the "
                   "chapel. Each is worth 1 point.")})
CARD(SJ_TOWER, "tower", SJ_RAISES_HAND_LIMIT, 5,
     N_("Tower"), {3, 3}, 2, 3, {0, 0},
     .brief = {N_("Hold up to 12 cards")},
     .effect = {N_("You may keep 12 cards at the start of a round, not 7.")})
CARD(SJ_AQUEDUCT, "aqueduct", SJ_PRODUCES_MORE, 1,
     N_("Aqueduct"), {3, 3}, 2, 3, {0, 0},
     .brief = {N_("Produce 1 more good")},
     .effect = {N_("In each producer phase you may produce 1 more good.")})
CARD(SJ_CARPENTER, "carpenter", SJ_DRAWS_FOR_BUILDING, 0,
     N_("Carpenter"), {3, 3}, 2, 3, {0, 0}, .rule = carpenter_draws,
     .brief = {N_("Build violet: draw 1")},
     .effect = {N_("After you build a violet building, draw 1 card.")})
CARD(SJ_PREFECTURE, "prefecture", SJ_KEEPS_MORE, 1,
     N_("Prefecture"), {3, 4}, 2, 3, {0, 0},
     .brief = {N_("Councillor: keep 2 cards")},
     .effect = {N_("In each councillor phase you keep 2 cards, not 1.")})
CARD(SJ_MARKET_HALL, "market_hall", SJ_DRAWS_AFTER_SELLING, 0,
     N_("Market hall"), {4, 4}, 2, 3, {0, 0}, .rule = draws_for_any_good,
     .brief = {N_("Sell any good: draw 1")},
     .effect = {N_("In each trader phase in which you sell, draw 1 more card.")})
CARD(SJ_QUARRY, "quarry", SJ_CHEAPENS_VIOLET, 1,
     N_("Quarry"), {4, 4}, 2, 3, {0, 0},
     .brief = {N_("Violet costs 1 less")},
     .effect = {N_("You pay 1 card less for a violet building.")})
CARD(SJ_LIBRARY, "library", SJ_DOUBLES_PRIVILEGE, 1,
     N_("Library"), {5, 5}, 3, 3, {0, 0},
     .brief = {N_("Doubles your privilege")},
     .effect = {N_("The privilege of a role that you pick counts twice. With two players, only "
                   "for one pick in a round.")})

CARD(SJ_STATUE, "statue", SJ_NO_POWER, 0,
     N_("Statue"), {3, 3}, 3, 3, {0, 0}, SJ_CLASS_MONUMENT,
     .brief = {N_("Monument")}, .effect = {N_("A monument, worth 3 points.")})
CARD(SJ_VICTORY_COLUMN, "victory_column", SJ_NO_POWER, 0,
     N_("Victory column"), {4, 4}, 4, 3, {0, 0}, SJ_CLASS_MONUMENT,
     .brief = {N_("Monument")}, .effect = {N_("A monument, worth 4 points.")})
CARD(SJ_HERO, "hero", SJ_NO_POWER, 0,
     N_("Hero"), {5, 5}, 5, 3, {0, 0}, SJ_CLASS_MONUMENT,
     .brief = {N_("Monument")}, .effect = {N_("A monument, worth 5 points.")})

CARD(SJ_GUILD_HALL, "guild_hall", SJ_SCORES, 0,
     N_("Guild hall"), {6, 6}, 0, 2, {0, 0}, SJ_CLASS_GRAND,
     .rule = guild_hall_points,
     .brief = {N_("2 points per production"), N_("1 per production, 1 per kind")},
     .effect = {N_("Scores 2 points for each of your production buildings."),
                N_("Scores 1 point for each of your production buildings, and 1 for each kind "
                   "among them.")})
CARD(SJ_CITY_HALL, "city_hall", SJ_SCORES, 0,
     N_("City hall"), {6, 6}, 0, 2, {0, 0}, SJ_CLASS_GRAND,
     .rule = city_hall_points,
     .brief = {N_("1 point per violet building")},
     .effect = {N_("Scores 1 point for each of your violet buildings, itself included.")})
CARD(SJ_TRIUMPHAL_ARCH, "triumphal_arch", SJ_SCORES, 0,
     N_("Triumphal arch"), {6, 6}, 0, 2, {0, 0}, SJ_CLASS_GRAND, .rule = arch_points,
     .brief = {N_("4, 6 or 8 points for monuments")},
     .effect = {N_("Scores 4, 6 or 8 points if you have 1, 2 or 3 monuments.")})
CARD(SJ_PALACE, "palace", SJ_SCORES_LAST, 4,
     N_("Palace"), {6, 6}, 0, 2, {0, 0}, SJ_CLASS_GRAND,
     .brief = {N_("1 point per 4 other points")},
     .effect = {N_("Scores 1 point for every 4 of your other points.")})

CARD(SJ_GUARD_ROOM, "guard_room", SJ_LOWERS_RIVAL_LIMITS, 1,
     N_("Guard room"), {1, 1}, 1, 0, {3, 3},
     .brief = {N_("Rivals hold only 6 cards")},
     .effect = {N_("Players with neither a guard room nor a tower may keep only 6 cards at the "
                   "start of a round.")})
CARD(SJ_OFFICE_BUILDING, "office_building", SJ_SWAPS, 2,
     N_("Office building"), {1, 1}, 1, 0, {3, 3},
     .brief = {N_("Each round: swap 2 cards")},
     .effect = {N_("At the start of each round you may discard 1 or 2 cards and draw as many.")})
CARD(SJ_HUT, "hut", SJ_DRAWS_AFTER_TRADER_PHASE, 0,
     N_("Hut"), {1, 1}, 1, 0, {0, 3}, .rule = hut_draws,
     .brief = {N_("Nobody sells: draw 1")},
     .effect = {N_("After a trader phase in which nobody sold, draw 1 card.")})
CARD(SJ_TAVERN, "tavern", SJ_DRAWS_AFTER_BUILDER_PHASE, 0,
     N_("Tavern"), {2, 2}, 1, 0, {3, 3}, .rule = tavern_draws,
     .brief = {N_("Fewest buildings: draw 1")},
     .effect = {N_("After each builder phase, draw 1 card if nobody has fewer buildings than you "
                   "and somebody has more.")})
CARD(SJ_PARK, "park", SJ_WORTH_WHEN_COVERED, 6,
     N_("Park"), {3, 3}, 2, 0, {3, 3},
     .brief = {N_("Worth 6 under a crane")},
     .effect = {N_("When you build over the park with a crane, 6 cards come off the price.")})
CARD(SJ_CUSTOMS_OFFICE, "customs_office", SJ_GETS_COUNCIL_GOOD, 2,
     N_("Customs office"), {3, 3}, 2, 0, {3, 3}, .good = N_("customs goods"),
     .brief = {N_("Councillor: a good worth 2")},
     .effect = {N_("In each councillor phase it gets a good, if it has none. That good always "
                   "sells for 2 cards.")})
CARD(SJ_BANK, "bank", SJ_TUCKS_ONCE, 0,
     N_("Bank"), {4, 4}, 2, 0, {3, 3},
     .brief = {N_("Once: cards for 1 point each")},
     .effect = {N_("Once in the game, at the start of a round, you may put any number of cards "
                   "from your hand under the bank. Each is worth 1 point.")})
CARD(SJ_HARBOR, "harbor", SJ_STORES_SOLD_GOOD, 0,
     N_("Harbor"), {4, 4}, 2, 0, {3, 3},
     .brief = {N_("Sell any good: 1 point")},
     .effect = {N_("The first good that you sell in each trader phase goes under the harbor, "
                   "where it is worth 1 point.")})
CARD(SJ_GOLDSMITH, "goldsmith", SJ_TURNS_UP_FIRST, 1,
     N_("Goldsmith"), {5, 5}, 3, 0, {3, 3}, .rule = goldsmith_finds,
     .brief = {N_("Prospector: win an unbuilt card")},
     .effect = {N_("In each prospector phase, turn up 1 card. Take it if nobody has that "
                   "building.")})
CARD(SJ_RESIDENCE, "residence", SJ_SCORES, 0,
     N_("Residence"), {6, 6}, 0, 0, {2, 2}, SJ_CLASS_GRAND,
     .rule = residence_points,
     .brief = {N_("Points for sets of equal cost")},
     .effect = {N_("Scores 4, 7, 9 or 10 points for 1, 2, 3 or 4 sets of three different "
                   "buildings that cost the same.")})
CARD(SJ_CATHEDRAL, "cathedral", SJ_SCORES, 0,
     N_("Cathedral"), {7, 7}, 0, 0, {1, 1}, SJ_CLASS_GRAND,
     .rule = cathedral_points,
     .brief = {N_("Points for rivals' 6-cost cards")},
     .effect = {N_("Anyone may build it from the table. Scores 4, 7, 9 or 10 points if your "
                   "rivals together have 1, 2, 3 or more buildings that cost 6.")})
// clang-format on
