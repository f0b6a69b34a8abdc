-- Helpers for Liar's Dice: `local dice = require "liars_dice"`.
local dice = {}

---The chance that one hidden die counts for a bid.
---@param view liars_dice.View
---@return number
function dice.chance(view)
  return view.wild_ones and 1 / 3 or 1 / 6
end

---The chance of exactly `hits` among `count` dice.
---@param hits integer
---@param count integer
---@param chance number for one die
---@return number
function dice.exactly(hits, count, chance)
  if hits < 0 or hits > count then
    return 0
  end
  local ways = 1.0
  for i = 1, hits do
    ways = ways * (count - hits + i) / i
  end
  return ways * chance ^ hits * (1 - chance) ^ (count - hits)
end

---The chance of `hits` or more among `count` dice.
---@param hits integer
---@param count integer
---@param chance number for one die
---@return number
function dice.at_least(hits, count, chance)
  if hits > count then
    return 0
  end
  local odds = 1
  for fewer = 0, hits - 1 do
    odds = odds - dice.exactly(fewer, count, chance)
  end
  return math.max(odds, 0)
end

---Counts a face in one hand, with wild ones.
---@param view liars_dice.View
---@param hand (integer|false)[]
---@param face integer
---@return integer seen
---@return integer hidden
function dice.count_in(view, hand, face)
  local seen, hidden = 0, 0
  for _, value in ipairs(hand) do
    if not value then
      hidden = hidden + 1
    elseif value == face or (value == 1 and view.wild_ones) then
      seen = seen + 1
    end
  end
  return seen, hidden
end

---Counts a face on the whole table.
---@param view liars_dice.View
---@param face integer
---@return integer seen
---@return integer hidden
function dice.count(view, face)
  local seen, hidden = 0, 0
  for _, player in ipairs(view.players) do
    local more_seen, more_hidden = dice.count_in(view, player.dice, face)
    seen, hidden = seen + more_seen, hidden + more_hidden
  end
  return seen, hidden
end

---The chance that a bid is met, if every hidden die is fair.
---@param view liars_dice.View
---@param count integer
---@param face integer
---@return number
function dice.odds(view, count, face)
  local seen, hidden = dice.count(view, face)
  return dice.at_least(count - seen, hidden, dice.chance(view))
end

---The bid to raise or challenge; nil when the round opens.
---@param view liars_dice.View
---@return liars_dice.bids?
function dice.last_bid(view)
  return view.bids[#view.bids]
end

---Who plays after a seat.
---@param view liars_dice.View
---@param seat parlor.Seat
---@return parlor.Seat
function dice.next_seat(view, seat)
  repeat
    seat = seat % view.seats + 1
  until #view.players[seat].dice > 0
  return seat
end

return dice
