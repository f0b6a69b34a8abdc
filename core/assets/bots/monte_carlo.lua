-- Plays any turn-based game, and knows nothing about it. It guesses the secrets, tries an action,
-- plays on at random and counts the wins. Actions that do well get more tries (UCB1).

local CURIOSITY = 0.7 -- more spreads the tries more evenly

---@class Option
---@field action string
---@field tries integer
---@field wins number

---The option whose win rate could be highest, given how little is known about it.
---@param options Option[]
---@param tries integer of all options together
---@param curiosity number
---@return Option
local function most_promising(options, tries, curiosity)
  local best, best_bound = options[1], -1
  local doubt = math.log(tries + 1)
  for _, option in ipairs(options) do
    -- Each starts with a loss, so that one lucky try does not make a favourite.
    local count = option.tries + 1
    local bound = option.wins / count + curiosity * math.sqrt(doubt / count)
    if bound > best_bound then
      best, best_bound = option, bound
    end
  end
  return best
end

return {
  name = "Monte Carlo",

  ---@param turn parlor.Turn
  act = function(turn)
    local options, tries = {}, 0
    for _, action in ipairs(turn.legal) do
      -- Shuffled, so that a tie does not always go to the first.
      table.insert(options, math.random(#options + 1), { action = action, tries = 0, wins = 0 })
    end
    while #options > 1 and turn.time_left() > 0 do
      local option = most_promising(options, tries, CURIOSITY)
      local shares = turn.sample():apply(option.action):estimate()
      option.wins = option.wins + shares[turn.seat]
      option.tries = option.tries + 1
      tries = tries + 1
    end
    return most_promising(options, tries, 0).action
  end,
}
