---@meta
-- The interface of Lua bots, for editors; docs/bots.md is the guide. Each game's types.lua
-- extends these with its own view, as in `---@param turn my_game.Turn`.
-- luacheck: no unused

---Seats count from 1.
---@alias parlor.Seat integer

---What a bot's file returns.
---@class parlor.Bot
---@field name? string shown at the table; the file's name by default
---@field games? string|string[] the ids of the games that it plays; all by default
---@field start? fun(info: parlor.Info) called before its first decision, and after a reload
---@field act? fun(turn: parlor.Turn): string|parlor.Move for turn-based games
---@field tick? fun(frame: parlor.Frame): table for real-time games; returns the controls
---@field finish? fun(result: parlor.Result)

---@class parlor.Info
---@field game string its id
---@field seat parlor.Seat
---@field seats integer
---@field options table<string, any>

---@class parlor.Result
---@field seat parlor.Seat
---@field won boolean also if the win is shared
---@field winners parlor.Seat[]
---@field scores integer[] by seat
---@field view table
---@field history table[]

---@class parlor.Move
---@field text string the whole action
---@field verb string its first word
---@field args any[] its other words, as numbers where they are numbers

---@class parlor.Turn
---@field seat parlor.Seat
---@field view table all that this seat knows. What is hidden is nil, or false in a list.
---@field legal string[] the actions that it may return
---@field moves parlor.Move[] the same, parsed
---@field history table[] the events as this seat saw them, oldest first; each has a `type`
---@field effort? integer the value of --effort
---@field time_left fun(): number seconds to think. With --effort it counts playouts instead.
---@field sample fun(): parlor.Game a game that fits the view, with its secrets guessed
---@field ask fun(bot: string, effort?: integer): string what a built-in bot would play

---A copy of a game, to try things on.
---@class parlor.Game
local Game = {}

---The seat to act: the bot's own if it is one of several, and nil when the game is over.
---@return parlor.Seat?
function Game:to_act() end

---@param seat? parlor.Seat the one to act by default
---@return string[] actions none if it is not that seat's turn
function Game:legal(seat) end

---The same, parsed.
---@param seat? parlor.Seat
---@return parlor.Move[]
function Game:moves(seat) end

---Plays an action, or raises an error if it is illegal.
---@generic T
---@param self T
---@param action string|parlor.Move
---@param seat? parlor.Seat the one to act by default
---@return T game the same game
function Game:apply(action, seat) end

---@return parlor.Game
function Game:clone() end

---@return boolean
function Game:over() end

---@return integer[] scores by seat, as if the game ended now
function Game:scores() end

---@param seat? parlor.Seat the bot's own by default
---@return table view
function Game:view(seat) end

---Plays random moves on this game, to its end.
---@return number[] shares each seat's part of the win, from 0 to 1
function Game:playout() end

---As `playout`, but stops early if the rules can rate a position, such as the end of a round.
---@return number[] values by seat, from 0 to 1
function Game:estimate() end

---@class parlor.Frame
---@field seat parlor.Seat
---@field view table
---@field draw parlor.Draw
---@field time_left fun(): number seconds left for this call
---@field predict fun(seconds: number, input?: table): table the view up to 10 s ahead
---@field ask fun(bot: string): table a built-in bot's input

---`{ x, y, z }`, as a list or by name, in the game's coordinates.
---@alias parlor.Point number[]|{ x: number, y: number, z: number? }

---Marks that last for one tick. A color is 0xRRGGBB.
---@class parlor.Draw
---@field line fun(from: parlor.Point, to: parlor.Point, color?: integer)
---@field text fun(at: parlor.Point, text: any, color?: integer)
