-- Helpers for San Juan: `local san_juan = require "san_juan"`.
local san_juan = {}

---@class san_juan.CardFacts
---@field cost integer in the first edition
---@field points integer as printed, without any bonus
---@field class "production"|"violet"|"monument"|"grand" all but the first are violet buildings
---@field price? number the mean price of its good

---By name.
---@type table<string, san_juan.CardFacts>
san_juan.cards = {
  indigo_plant = { cost = 1, points = 1, class = "production", price = 1 },
  sugar_mill = { cost = 2, points = 1, class = "production", price = 1.4 },
  tobacco_storage = { cost = 3, points = 2, class = "production", price = 1.8 },
  coffee_roaster = { cost = 4, points = 2, class = "production", price = 2.2 },
  silver_smelter = { cost = 5, points = 3, class = "production", price = 2.6 },
  smithy = { cost = 1, points = 1, class = "violet" },
  gold_mine = { cost = 1, points = 1, class = "violet" },
  archive = { cost = 1, points = 1, class = "violet" },
  poor_house = { cost = 2, points = 1, class = "violet" },
  black_market = { cost = 2, points = 1, class = "violet" },
  trading_post = { cost = 2, points = 1, class = "violet" },
  well = { cost = 2, points = 1, class = "violet" },
  market_stand = { cost = 2, points = 1, class = "violet" },
  crane = { cost = 2, points = 1, class = "violet" },
  chapel = { cost = 3, points = 2, class = "violet" },
  tower = { cost = 3, points = 2, class = "violet" },
  aqueduct = { cost = 3, points = 2, class = "violet" },
  carpenter = { cost = 3, points = 2, class = "violet" },
  prefecture = { cost = 3, points = 2, class = "violet" },
  market_hall = { cost = 4, points = 2, class = "violet" },
  quarry = { cost = 4, points = 2, class = "violet" },
  library = { cost = 5, points = 3, class = "violet" },
  statue = { cost = 3, points = 3, class = "monument" },
  victory_column = { cost = 4, points = 4, class = "monument" },
  hero = { cost = 5, points = 5, class = "monument" },
  guild_hall = { cost = 6, points = 0, class = "grand" },
  city_hall = { cost = 6, points = 0, class = "grand" },
  triumphal_arch = { cost = 6, points = 0, class = "grand" },
  palace = { cost = 6, points = 0, class = "grand" },
  guard_room = { cost = 1, points = 1, class = "violet" },
  office_building = { cost = 1, points = 1, class = "violet" },
  hut = { cost = 1, points = 1, class = "violet" },
  tavern = { cost = 2, points = 1, class = "violet" },
  park = { cost = 3, points = 2, class = "violet" },
  customs_office = { cost = 3, points = 2, class = "violet", price = 2 },
  bank = { cost = 4, points = 2, class = "violet" },
  harbor = { cost = 4, points = 2, class = "violet" },
  goldsmith = { cost = 5, points = 3, class = "violet" },
  residence = { cost = 6, points = 0, class = "grand" },
  cathedral = { cost = 7, points = 0, class = "grand" },
}

---A card's cost in the edition that is played, before discounts.
---@param view san_juan.View
---@param card string
---@return integer
function san_juan.cost(view, card)
  return card == "prefecture" and view.edition == 2 and 4 or san_juan.cards[card].cost
end

---How many of a player's buildings are that card, or of that class.
---@param player san_juan.players
---@param card_or_class string
---@return integer
function san_juan.count(player, card_or_class)
  local count = 0
  for _, building in ipairs(player.buildings) do
    if building.card == card_or_class or san_juan.cards[building.card].class == card_or_class then
      count = count + 1
    end
  end
  return count
end

---@param player san_juan.players
---@param card string
---@return boolean
function san_juan.owns(player, card)
  return san_juan.count(player, card) > 0
end

---The mean prices, highest first, of the goods that a player has and of those they could produce.
---@param player san_juan.players
---@return number[] goods
---@return number[] room
function san_juan.prices(player)
  local goods, room = {}, {}
  for _, building in ipairs(player.buildings) do
    local card = san_juan.cards[building.card]
    if building.has_good or card.class == "production" then
      table.insert(building.has_good and goods or room, card.price)
    end
  end
  for _, prices in ipairs({ goods, room }) do
    table.sort(prices, function(a, b) return a > b end)
  end
  return goods, room
end

---How many buildings the largest town lacks to end the game.
---@param view san_juan.View
---@return integer
function san_juan.builds_left(view)
  local most = 0
  for _, player in ipairs(view.players) do
    most = math.max(most, #player.buildings)
  end
  return 12 - most
end

return san_juan
