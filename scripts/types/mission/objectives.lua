---@meta
-- What the player is asked to do.

---@alias ObjectiveState "open"|"done"|"failed"|"cancelled"

---One that can no longer be done fails by itself, which loses the mission unless it is optional.
---@class Objective
local Objective = {}

---It is "open" until it ends, and never changes after.
---@return ObjectiveState
function Objective:state() end

---How far along it is.
---@return number share From 0 to 1.
function Objective:progress() end

---Why it failed, if it has.
---@return string?
function Objective:reason() end

---Ends it, neither done nor failed.
function Objective:cancel() end

---@class (exact) ObjectiveOptions
---@field optional? boolean The mission can be won without it.
---@field deadline? number It fails after this many seconds, which the cockpit counts down.
---@field range? number How near counts as there: 200 m, or 400 m for a scan.
---@field fail? string The reason shown if it fails.

---@class (exact) DestroyOptions: ObjectiveOptions
---@field kill? boolean It fails if one gets away.

---@class (exact) CustomOptions: ObjectiveOptions
---@field at? Place Gives it a marker, which the autopilots fly to.

---Each kind opens an objective and returns at once. `await` it to wait for its end.
---@class ObjectiveKinds
objective = {}

---Done when each is destroyed or has got away.
---@param text string
---@param ships Ship|Ship[]
---@param options? DestroyOptions
---@return Objective
function objective.destroy(text, ships, options) end

---Fails if the ship is lost. It usually stays open until the mission is won, so do not `await` it.
---@param text string
---@param ship Ship
---@param options? ObjectiveOptions
---@return Objective
function objective.protect(text, ship, options) end

---Sends the ship to the place, and is done when it arrives or has gone through the ring.
---@param text string
---@param ship Ship
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.escort(text, ship, place, options) end

---Done when the player is within `range` of the place.
---@param text string
---@param place Place
---@param options? ObjectiveOptions
---@return Objective
function objective.reach(text, place, options) end

---Done when the ship has been within `range` and on the nose for that long in all.
---@param text string
---@param ship Ship
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function objective.scan(text, ship, seconds, options) end

---Opens the ring, and is done when the player has gone through. Whatever has not gone first is left behind.
---@param text string
---@param ring Ring
---@param options? ObjectiveOptions
---@return Objective
function objective.warp(text, ring, options) end

---Done when the time is up, or the player has jumped.
---@param text string
---@param seconds number
---@param options? ObjectiveOptions
---@return Objective
function objective.survive(text, seconds, options) end

---Done when the player jumps. A jump with none of these open loses the mission.
---@param text string
---@param options? ObjectiveOptions
---@return Objective
function objective.jump_out(text, options) end

---Tries the function each tick: true is done, `false, reason` is failed, and nil or a bare false leaves it open.
---@param text string
---@param test fun(): any, string?
---@param options? CustomOptions
---@return Objective
function objective.custom(text, test, options) end
