-- Weighs everything in points. Early on, cards in hand and buildings that bring cards count for
-- much, and late for nothing. It picks the role that helps it more than it helps its rivals.
local san_juan = require "san_juan"
local cards, count, owns = san_juan.cards, san_juan.count, san_juan.owns

local CARD = 0.85 -- points for a card in hand, while there is time to spend it
local PACE = 0.55 -- points for each unit of income, for each building still to come
local TEMPO = 0.7 -- points for not falling a building behind

-- About how many cards a building brings in a round.
local INCOME = {
  sugar_mill = 0.3, tobacco_storage = 0.6, coffee_roaster = 0.8, silver_smelter = 1,
  smithy = 0.4, gold_mine = 0.3, poor_house = 0.35, black_market = 0.2, trading_post = 0.2,
  well = 0.25, market_stand = 0.2, aqueduct = 0.25, carpenter = 0.6, prefecture = 0.9,
  market_hall = 0.5, quarry = 0.75, library = 1.3, chapel = 0.5, archive = 0.1, tavern = 0.2,
  customs_office = 0.5, harbor = 0.6, goldsmith = 0.5,
}

---What a grand building will score at the end, if the town grows as it has so far.
---@param me san_juan.players
---@param card string
---@param left integer
---@return number
local function bonus(me, card, left)
  local production, monuments = count(me, "production"), count(me, "monument")
  local bonuses = {
    guild_hall = 2 * production + 0.8 * left,
    city_hall = #me.buildings - production + 1 + 0.6 * left,
    triumphal_arch = (monuments > 0 and 2 + 2 * monuments or 0) + 0.3 * left,
    palace = (me.score + 2.5 * left) / 4,
  }
  return bonuses[card] or 3
end

---The points that a card would bring by the end of the game, as a building.
---@param view san_juan.View
---@param me san_juan.players
---@param card string
---@return number
local function worth(view, me, card)
  local facts, left = cards[card], san_juan.builds_left(view) - 1
  local points, income = facts.points, INCOME[card] or 0
  if facts.class == "production" then
    -- Only a good or two can be sold in a round.
    income = income / math.max(count(me, "production") - 1, 1)
    return points + 2 * count(me, "guild_hall") + PACE * income * left
  elseif owns(me, card) then
    return 0
  elseif facts.class == "grand" then
    points = bonus(me, card, left)
  elseif facts.class == "monument" then
    points = points + 2 * count(me, "triumphal_arch")
  end
  return points + count(me, "city_hall") + PACE * income * left
end

---@param view san_juan.View
---@return number
local function card_worth(view)
  return CARD * math.min(1, (san_juan.builds_left(view) - 1) / 2)
end

---A building's worth, less the cards that it takes.
---@param view san_juan.View
---@param me san_juan.players
---@param card string
---@return number
local function profit(view, me, card)
  return worth(view, me, card) + TEMPO - card_worth(view) * (san_juan.cost(view, card) + 1)
end

---@param view san_juan.View
---@param player san_juan.players
---@param discount integer
---@return number
local function best_build(view, player, discount)
  local best = 0
  for _, card in ipairs(player.hand) do
    if not card then -- a rival's hand: the more cards, the better the building
      return 0.45 * math.min(#player.hand - 1, 6)
    end
    local helper = cards[card].class == "production" and "smithy" or "quarry"
    local price = san_juan.cost(view, card) - discount - count(player, helper)
    if price < #player.hand and worth(view, player, card) > 0 then
      best = math.max(best, profit(view, player, card) + card_worth(view) * discount)
    end
  end
  return best
end

---@param prices number[]
---@param most integer
---@return number
local function sum_of_first(prices, most)
  local sum = 0
  for i = 1, math.min(most, #prices) do
    sum = sum + prices[i]
  end
  return sum
end

---What a role's phase brings a player.
---@param view san_juan.View
---@param player san_juan.players
---@param role string
---@param privilege integer 0, 1, or 2 with a library
---@return number
local function gain(view, player, role, privilege)
  if role == "builder" then
    return best_build(view, player, privilege)
  end
  local goods, room = san_juan.prices(player)
  local draws = {
    prospector = privilege + 0.3 * count(player, "gold_mine"),
    councillor = 1 + count(player, "prefecture") + 0.4 * privilege,
    -- A good takes both roles to become cards.
    producer = 0.5 * sum_of_first(room, 1 + privilege + count(player, "aqueduct")),
    trader = 0.7 * sum_of_first(goods, 1 + privilege + count(player, "trading_post")),
  }
  return CARD * draws[role]
end

---@param turn san_juan.Turn
---@param role string
---@return number
local function advantage(turn, role)
  local view, sum = turn.view, 0
  for seat, player in ipairs(view.players) do
    if seat == turn.seat then
      sum = sum + gain(view, player, role, 1 + count(player, "library"))
    else
      sum = sum - gain(view, player, role, 0) / (view.seats - 1)
    end
  end
  return sum
end

---Passing is worth 0.
---@param turn san_juan.Turn
---@param move parlor.Move
---@return number
local function rate(turn, move)
  local view, me = turn.view, turn.view.players[turn.seat]
  local verb, word = move.verb, move.args[1]
  if verb == "role" then
    return advantage(turn, word)
  elseif verb == "build" then
    return move.args[2] == "over" and -1 or profit(view, me, word)
  elseif verb == "produce" or verb == "sell" then
    return cards[me.buildings[word].card].price
  elseif verb == "keep" or verb == "take" then
    return 10 + profit(view, me, word)
  elseif verb == "pay" or verb == "discard" or verb == "swap" then
    return -profit(view, me, word)
  elseif verb == "chapel" or verb == "bank" then
    return 1 - card_worth(view) - 0.1 * profit(view, me, word)
  end
  return verb == "pass" and 0 or -1
end

return {
  name = "Planner",
  games = "san_juan",

  ---@param turn san_juan.Turn
  act = function(turn)
    local best, best_rating = nil, -math.huge
    for _, move in ipairs(turn.moves) do
      local rating = rate(turn, move)
      if rating > best_rating then
        best, best_rating = move, rating
      end
    end
    return best
  end,
}
