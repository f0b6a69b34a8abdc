---@meta
-- Written by `parlor new types liars_dice`.

---@alias liars_dice.phase
---| "boost"
---| "bid"
---| "over"

---@class liars_dice.bids
---@field seat parlor.Seat
---@field count integer
---@field face integer

---@class liars_dice.last_reveal
---@field bid liars_dice.bids
---@field challenger parlor.Seat
---@field found integer
---@field loser parlor.Seat
---@field dice integer[][] (by seat)

---@alias liars_dice.offer
---| "none"
---| "reroll"
---| "polish"
---| "lucky"
---| "twin"
---| "peek"
---| "shake"
---| "lower"
---| "fog"
---| "jam"
---| "muzzle"

---@class liars_dice.players
---@field dice (integer|false)[]
---@field offer (liars_dice.offer|false)[] (may be hidden)
---@field booster liars_dice.offer? (may be hidden)
---@field booster_die integer? (may be hidden)
---@field fogged (integer|false)[] (may be hidden)
---@field peeked (integer|false)[] (by seat) (may be hidden)
---@field jammed boolean
---@field muzzled boolean

---@class liars_dice.View
---@field round integer
---@field phase liars_dice.phase
---@field opener parlor.Seat
---@field turn parlor.Seat?
---@field dice_in_play integer
---@field bids liars_dice.bids[]
---@field last_reveal liars_dice.last_reveal?
---@field seats integer
---@field starting_dice integer
---@field boosters boolean
---@field wild_ones boolean
---@field strict_muzzle boolean
---@field players liars_dice.players[] (by seat)

---@class liars_dice.event.roll
---@field type "roll"
---@field round integer
---@field dice (integer|false)[][] (by seat)

---@class liars_dice.event.offer
---@field type "offer"
---@field seat parlor.Seat
---@field offer (liars_dice.offer|false)[] (may be hidden)

---@class liars_dice.event.pick
---@field type "pick"
---@field seat parlor.Seat
---@field booster liars_dice.offer? (may be hidden)
---@field die integer? (may be hidden)

---@class liars_dice.event.change
---@field type "change"
---@field seat parlor.Seat
---@field dice (integer|false)[]
---@field thrown (integer|false)[] (may be hidden)

---@class liars_dice.event.peek
---@field type "peek"
---@field seat parlor.Seat
---@field owner parlor.Seat
---@field die integer? (may be hidden)
---@field value integer? (may be hidden)

---@class liars_dice.event.boosters
---@field type "boosters"
---@field boosters liars_dice.offer[] (by seat)

---@class liars_dice.event.bid
---@field type "bid"
---@field seat parlor.Seat
---@field count integer
---@field face integer

---@class liars_dice.event.challenge
---@field type "challenge"
---@field seat parlor.Seat
---@field bid liars_dice.bids

---@class liars_dice.event.reveal
---@field type "reveal"
---@field bid liars_dice.bids
---@field challenger parlor.Seat
---@field found integer
---@field loser parlor.Seat
---@field dice integer[][] (by seat)

---@class liars_dice.event.out
---@field type "out"
---@field seat parlor.Seat

---@alias liars_dice.Event
---| liars_dice.event.roll
---| liars_dice.event.offer
---| liars_dice.event.pick
---| liars_dice.event.change
---| liars_dice.event.peek
---| liars_dice.event.boosters
---| liars_dice.event.bid
---| liars_dice.event.challenge
---| liars_dice.event.reveal
---| liars_dice.event.out

---@class liars_dice.Game: parlor.Game
---@field clone fun(self: liars_dice.Game): liars_dice.Game
---@field view fun(self: liars_dice.Game, seat?: parlor.Seat): liars_dice.View

---@class liars_dice.Turn: parlor.Turn
---@field view liars_dice.View
---@field history liars_dice.Event[]
---@field sample fun(): liars_dice.Game
