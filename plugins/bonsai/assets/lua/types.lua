---@meta
-- Written by `parlor new types bonsai`.

---@alias bonsai.phase
---| "start"
---| "take"
---| "place"
---| "goal"
---| "discard"
---| "over"

---@alias bonsai.activity
---| "none"
---| "meditate"
---| "cultivate"

---@class bonsai.allowance
---@field wood integer
---@field leaf integer
---@field flower integer
---@field fruit integer
---@field any integer

---@class bonsai.progress
---@field activity bonsai.activity
---@field has_acted boolean
---@field wood_or_leaf boolean
---@field free_choices integer
---@field allowance bonsai.allowance

---@alias bonsai.goals
---| "brown"
---| "green"
---| "orange"
---| "pink"
---| "blue"

---@alias bonsai.tile
---| "wood"
---| "leaf"
---| "flower"
---| "fruit"

---@class bonsai.tiles
---@field q integer
---@field r integer
---@field tile bonsai.tile

---@class bonsai.supply
---@field wood integer
---@field leaf integer
---@field flower integer
---@field fruit integer

---@class bonsai.goals2
---@field color bonsai.goals
---@field tier integer

---@class bonsai.score
---@field leaves integer
---@field flowers integer
---@field fruit integer
---@field parchments integer
---@field goals integer
---@field total integer

---@class bonsai.protruding
---@field left integer
---@field right integer

---@class bonsai.tally
---@field tiles bonsai.supply
---@field protruding bonsai.protruding
---@field below bonsai.protruding
---@field flowers bonsai.protruding
---@field leaf_group integer
---@field free_flower_sides integer

---@class bonsai.holdings
---@field rates integer[]
---@field cards integer[]
---@field growth bonsai.supply

---@class bonsai.players
---@field tree bonsai.tiles[]
---@field supply bonsai.supply
---@field cards integer[]
---@field claimed bonsai.goals2[]
---@field renounced bonsai.goals2[]
---@field met bonsai.goals2[]
---@field score bonsai.score
---@field limit integer
---@field tally bonsai.tally
---@field holdings bonsai.holdings

---@alias bonsai.type
---| "growth"
---| "helper"
---| "master"
---| "parchment"
---| "tool"

---@alias bonsai.tiles2
---| "wood"
---| "leaf"
---| "flower"
---| "fruit"
---| "any"

---@alias bonsai.subject
---| "wood"
---| "leaf"
---| "flower"
---| "fruit"
---| "growth"
---| "helper"
---| "master"

---@class bonsai.own_cards
---@field id integer
---@field type bonsai.type
---@field min_seats integer
---@field tiles bonsai.tiles2[]
---@field subject bonsai.subject
---@field points integer

---@class bonsai.View
---@field turn parlor.Seat
---@field phase bonsai.phase
---@field progress bonsai.progress
---@field board (integer|false)[]
---@field deck (integer|false)[] (may be hidden)
---@field discards integer[]
---@field goals bonsai.goals[]
---@field turns_left integer?
---@field passes integer
---@field players bonsai.players[] (by seat)
---@field seats integer
---@field tokonoma boolean
---@field target integer
---@field own_cards bonsai.own_cards[]

---@class bonsai.event.turn
---@field type "turn"
---@field seat parlor.Seat

---@class bonsai.event.card
---@field type "card"
---@field seat parlor.Seat
---@field position integer
---@field card bonsai.own_cards

---@class bonsai.event.drop
---@field type "drop"
---@field seat parlor.Seat
---@field position integer
---@field card bonsai.own_cards

---@class bonsai.event.refill
---@field type "refill"
---@field board (integer|false)[]
---@field from (integer|false)[]
---@field deck_count integer

---@class bonsai.event.last_round
---@field type "last_round"
---@field seat parlor.Seat

---@alias bonsai.source
---| "position"
---| "master"
---| "choice"

---@class bonsai.event.gain
---@field type "gain"
---@field seat parlor.Seat
---@field source bonsai.source
---@field position integer?
---@field tiles bonsai.supply

---@class bonsai.event.allow
---@field type "allow"
---@field seat parlor.Seat
---@field by_helper boolean
---@field allowance bonsai.allowance

---@class bonsai.event.place
---@field type "place"
---@field seat parlor.Seat
---@field tile bonsai.tiles
---@field points integer

---@class bonsai.event.prune
---@field type "prune"
---@field seat parlor.Seat
---@field tiles bonsai.tiles[]

---@class bonsai.event.claim
---@field type "claim"
---@field seat parlor.Seat
---@field goal bonsai.goals2

---@class bonsai.event.renounce
---@field type "renounce"
---@field seat parlor.Seat
---@field goal bonsai.goals2

---@class bonsai.event.discard
---@field type "discard"
---@field seat parlor.Seat
---@field tile bonsai.tile

---@class bonsai.event.pass
---@field type "pass"
---@field seat parlor.Seat

---@alias bonsai.outcome
---| "playing"
---| "won"
---| "drawn"
---| "lost"

---@class bonsai.event.over
---@field type "over"
---@field outcome bonsai.outcome
---@field seat parlor.Seat
---@field target integer
---@field points integer

---@alias bonsai.Event
---| bonsai.event.turn
---| bonsai.event.card
---| bonsai.event.drop
---| bonsai.event.refill
---| bonsai.event.last_round
---| bonsai.event.gain
---| bonsai.event.allow
---| bonsai.event.place
---| bonsai.event.prune
---| bonsai.event.claim
---| bonsai.event.renounce
---| bonsai.event.discard
---| bonsai.event.pass
---| bonsai.event.over

---@class bonsai.Game: parlor.Game
---@field clone fun(self: bonsai.Game): bonsai.Game
---@field view fun(self: bonsai.Game, seat?: parlor.Seat): bonsai.View

---@class bonsai.Turn: parlor.Turn
---@field view bonsai.View
---@field history bonsai.Event[]
---@field sample fun(): bonsai.Game
