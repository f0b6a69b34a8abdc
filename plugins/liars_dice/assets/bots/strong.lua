-- Reads its rivals. It imagines many deals of the hidden dice, and trusts most those that explain
-- the bids so far. In each deal it asks whether the next player would challenge a bid, and who
-- would then lose. So it bluffs where a bluff would pass, and sets traps that look like bluffs.
local dice = require "liars_dice"

local DEALS = 200
local TELL = 4 -- how much likelier a player is to bid a face for each die of it in their hand
local PLAYING_ON = 0.55 -- the chance of keeping a die after a bid that is not challenged
local BOOSTERS = { twin = 8, peek = 7, jam = 6, fog = 5, lucky = 4, shake = 3, lower = 2 }

---@class Deal
---@field held integer[][] by seat and face, the dice that count for it
---@field total integer[] by face
---@field weight number how well it explains the bids

---@param view liars_dice.View
---@param seat parlor.Seat
---@return Deal
local function imagine(view, seat)
  local deal = { held = {}, total = { 0, 0, 0, 0, 0, 0 }, weight = 1 }
  for owner, player in ipairs(view.players) do
    local hand = {}
    for i, value in ipairs(player.dice) do
      hand[i] = value or math.random(6)
    end
    deal.held[owner] = {}
    for face = 1, 6 do
      deal.held[owner][face] = dice.count_in(view, hand, face)
      deal.total[face] = deal.total[face] + deal.held[owner][face]
    end
  end
  -- A bid tells of the face that its bidder has most of.
  for _, bid in ipairs(view.bids) do
    if bid.seat ~= seat then
      local held, all = deal.held[bid.seat], 0
      for face = 1, 6 do
        all = all + TELL ^ held[face]
      end
      deal.weight = deal.weight * (0.02 + TELL ^ held[bid.face] / all)
    end
  end
  return deal
end

---The mean of `value` over the deals.
---@param deals Deal[]
---@param value fun(deal: Deal): number
---@return number
local function expect(deals, value)
  local sum, weights = 0, 0
  for _, deal in ipairs(deals) do
    sum, weights = sum + deal.weight * value(deal), weights + deal.weight
  end
  return sum / weights
end

---The chance of not losing a die with this move.
---@param turn liars_dice.Turn
---@param deals Deal[]
---@param move parlor.Move
---@return number
local function safety(turn, deals, move)
  local view, bid = turn.view, dice.last_bid(turn.view)
  if bid and move.verb == "challenge" then
    return expect(deals, function(deal)
      return deal.total[bid.face] < bid.count and 1 or 0
    end)
  end
  local count, face = move.args[1], move.args[2]
  local rival = dice.next_seat(view, turn.seat)
  local rival_dice = #view.players[rival].dice
  local doubt = {} -- how likely the rival is to challenge, by what they hold
  for held = 0, rival_dice do
    local odds = dice.at_least(count - held, view.dice_in_play - rival_dice, dice.chance(view))
    doubt[held] = (1 - odds) ^ 2 / ((1 - odds) ^ 2 + odds ^ 2)
  end
  return expect(deals, function(deal)
    local challenged = doubt[deal.held[rival][face]]
    return challenged * (deal.total[face] >= count and 1 or 0) + (1 - challenged) * PLAYING_ON
  end)
end

---Twin should copy the commonest face, and the others replace the rarest.
---@param turn liars_dice.Turn
---@param move parlor.Move
---@return number
local function booster_worth(turn, move)
  local booster, hand = move.args[1], turn.view.players[turn.seat].dice
  local face = hand[move.args[2]]
  local alike = face and dice.count_in(turn.view, hand, face) + face / 10 or 0
  return (BOOSTERS[booster] or 0) + (booster == "twin" and alike or -alike) / 10
end

return {
  name = "Reader",
  games = "liars_dice",

  ---@param turn liars_dice.Turn
  act = function(turn)
    local picking, deals = turn.view.phase == "boost", {}
    for i = 1, picking and 0 or DEALS do
      deals[i] = imagine(turn.view, turn.seat)
    end
    local best, best_worth = nil, -math.huge
    for i, move in ipairs(turn.moves) do
      -- Bids come lowest first, and the high ones are hopeless.
      if picking or i <= 18 or move.verb == "challenge"
        or dice.odds(turn.view, move.args[1], move.args[2]) > 0.3 then
        local worth = picking and booster_worth(turn, move) or safety(turn, deals, move)
        if worth > best_worth then
          best, best_worth = move, worth
        end
      end
    end
    return best
  end,
}
