-- Makes a sparring partner for `hard`. It shares no code with the tempers that `hard` imagines.

local function at_least(needed, unknown, match)
  local exactly, fewer = (1 - match) ^ unknown, 0
  for hits = 0, math.min(needed - 1, unknown) do
    fewer = fewer + exactly
    exactly = exactly * (unknown - hits) / (hits + 1) * match / (1 - match)
  end
  return 1 - fewer
end

-- How many of a face it takes the others to hold: two after a bid of several that it had not
-- led them to, and otherwise one for a face that they bid.
local function read_bids(turn, face)
  local held, led = 0, false
  for _, bid in ipairs(turn.view.bids) do
    if bid.face == face and bid.seat == turn.seat then
      led = true
    elseif bid.face == face then
      held = math.max(held, (bid.count > 1 and not led) and 2 or 1)
    end
  end
  return held
end

local function chance_of(turn, trust, count, face)
  local view, seen, unknown = turn.view, 0, 0
  for _, player in ipairs(view.players) do
    for _, die in ipairs(player.dice) do
      unknown = unknown + (die and 0 or 1)
      seen = seen + ((die == face or (die == 1 and view.wild_ones)) and 1 or 0)
    end
  end
  local match, held = view.wild_ones and 1 / 3 or 1 / 6, math.min(read_bids(turn, face), unknown)
  return trust * at_least(count - seen - held, unknown - held, match)
    + (1 - trust) * at_least(count - seen, unknown, match), seen
end

-- `doubt`: it challenges a bid that is less likely. `bluff`: the share of its raises that are any
-- of the six lowest. `trust`: how far it believes the others' bids.
return function(name, doubt, bluff, trust)
  local function act(turn)
    if turn.view.phase == "boost" then
      return turn.ask("medium")
    end
    local raises, last = #turn.legal, turn.view.bids[#turn.view.bids]
    if turn.legal[raises] == "challenge" then
      raises = raises - 1
      if raises == 0 or chance_of(turn, trust, last.count, last.face) < doubt then
        return "challenge"
      end
    end
    if math.random() < bluff then
      return turn.legal[math.random(math.min(raises, 6))]
    end
    local best, highest = nil, -1
    for i = 1, math.min(raises, 12) do
      local count, face = turn.legal[i]:match("bid (%d+) (%d)")
      local chance, seen = chance_of(turn, trust, tonumber(count), tonumber(face))
      local rank = chance + 0.02 * seen + 0.1 * math.random()
      if rank > highest then
        best, highest = turn.legal[i], rank
      end
    end
    return best
  end
  return { name = name, act = act }
end
