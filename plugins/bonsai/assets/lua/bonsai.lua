-- Helpers for Bonsai: `local bonsai = require "bonsai"`.
local bonsai = {}

---The steps `{ q, r }` to a cell's six neighbours, in turn round it.
bonsai.SIDES = { { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 }, { 1, -1 } }

---@alias bonsai.Content "wood"|"leaf"|"flower"|"fruit"|"pot"|"free"

---A tree, to look cells up in.
---@class bonsai.Grid
---@field private tiles table<integer, bonsai.Content>
local Grid = {}
Grid.__index = Grid

---@param q integer
---@param r integer
---@return integer
local function key(q, r)
  return q * 1000 + r
end

---A player's tree, with its bud, which is wood.
---@param player bonsai.players
---@return bonsai.Grid
function bonsai.grid(player)
  local tiles = { [key(0, 0)] = "wood" }
  for _, placed in ipairs(player.tree) do
    tiles[key(placed.q, placed.r)] = placed.tile
  end
  return setmetatable({ tiles = tiles }, Grid)
end

---@param q integer
---@param r integer
---@return bonsai.Content
function Grid:at(q, r)
  return self.tiles[key(q, r)] or r >= 0 and r <= 2 and q >= -2 and q <= 3 - r and "pot" or "free"
end

---How many of a cell's sides touch each thing.
---@param q integer
---@param r integer
---@return table<bonsai.Content, integer>
function Grid:around(q, r)
  local counts = { wood = 0, leaf = 0, flower = 0, fruit = 0, pot = 0, free = 0 }
  for _, side in ipairs(bonsai.SIDES) do
    local content = self:at(q + side[1], r + side[2])
    counts[content] = counts[content] + 1
  end
  return counts
end

---The side on which a cell sticks out beyond the pot, for the pink and blue goals.
---@param q integer
---@param r integer
---@return "left"|"right"|nil
function bonsai.protrudes(q, r)
  local x = 2 * q + r
  return x <= -4 and "left" or x >= 6 and "right" or nil
end

---The type of a card of `view.board` or of a player's `cards`, also with a deck of your own.
---@param view bonsai.View
---@param id integer
---@return "growth"|"helper"|"master"|"parchment"|"tool"
function bonsai.card_type(view, id)
  for _, card in ipairs(view.own_cards) do
    if card.id == id then
      return card.type
    end
  end
  return id <= 13 and "growth" or id <= 20 and "helper" or id <= 33 and "master"
    or id <= 40 and "parchment" or "tool"
end

return bonsai
