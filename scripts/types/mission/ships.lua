---@meta
-- Ships, their orders, and the wing.

---@alias Side "hostile"|"friend"|"neutral"
---@alias Wingman "Vane"|"Ash"|"Koto"|"Bril"
---@alias PartKind "turret"|"node"

---A file in `hulls/`, the game's or your own.
---@alias Hull string
---| "beacon" # A moored marker
---| "bomber" # A ship killer, with torpedoes
---| "carrier" # 1,100 m, with 8 turrets and a hangar to fly through
---| "corvette" # A Ridge warship, with 3 turrets
---| "cutter" # Fast and frail; goes for large hulls
---| "fortress" # A moored star fort, with 12 turrets and 3 nodes
---| "gantry" # A dockyard frame, with 2 nodes
---| "gunboat" # A blockader, with 2 turrets and missiles
---| "hospital_ship" # 400 m, and no guns
---| "hulk" # A wreck
---| "lancer" # The wing's fighter
---| "lifeboat" # A cabin and a lamp
---| "lighter" # A freighter
---| "picket" # The player's fighter
---| "raider" # The enemy's fighter
---| "rebuilt_cruiser" # A capital ship, with 8 turrets and 3 nodes
---| "recovery_drone" # A salvage robot, lightly armed
---| "revenant" # A rebuilt lancer
---| "scout" # Unarmed; bolts from anyone near
---| "sentry" # A moored gun
---| "tender" # The 9 km dockyard, with 20 turrets and 12 nodes
---| "tug" # All engine

---@alias Verb
---| "attack" # A ship, whatever its side, until it is gone
---| "escort" # A ship: keep station, and fight what comes within 1,200 m of it
---| "go" # To a place, and stop; or through a ring
---| "tow" # A ship, to a place
---| "flee" # Run, and jump once clear
---| "hold" # Stop, and hold fire
---| "free" # As with no order

---A ship, or a turret or node of one. It is safe to ask for ever, and what is done to one that has gone has no effect.
---@class Ship
local Ship = {}

---Replaces its last order. The player and parts take none.
---@param verb Verb
---@param subject? Place A ship to attack, escort or tow, or a place to go.
---@param destination? Place Where to tow it.
function Ship:order(verb, subject, destination) end

---Not destroyed. One that fled, went through a ring or was removed is still alive.
---@return boolean
function Ship:alive() end

---Alive, and under this sky.
---@return boolean
function Ship:present() end

---As the cockpit shows it.
---@return string
function Ship:name() end

---Where it is, or last was.
---@return Vec
function Ship:position() end

---The direction of its nose, with length 1.
---@return Vec
function Ship:facing() end

---The hit points that it has left, apart from its shield.
---@return number
function Ship:hp() end

---@return number metres
function Ship:length() end

---Its turrets and nodes, in the order of the hull's file, destroyed or not.
---@param kind? PartKind Both, if left out.
---@return Ship[]
function Ship:parts(kind) end

---Whether a tug has a line on it.
---@return boolean
function Ship:towed() end

---Goes straight to its hit points, past the shield.
---@param amount number
function Ship:damage(amount) end

---Until it has finished breaking up it is alive, and blocks the drive. Of two calls, the one that ends sooner wins.
---@param seconds? number How long that takes; no time, if left out.
function Ship:destroy(seconds) end

---Takes it away with no sign.
function Ship:remove() end

---Nothing but `destroy` can hurt it. Its parts stay open to attack.
---@param on? boolean True, if left out.
function Ship:invulnerable(on) end

---A list of ships that takes orders.
---@class Flight: { [integer]: Ship }
local Flight = {}

---Gives each of them this order.
---@param verb Verb
---@param subject? Place A ship to attack, escort or tow, or a place to go.
---@param destination? Place Where to tow it.
function Flight:order(verb, subject, destination) end

---The player's ship.
---@type Ship
player = nil

---The ships of the wingmen who launched. It may be empty.
---@type Flight
wing = nil

---@class (exact) Pilot
---@field alive boolean
---@field skill number From 0 to 100.
---@field ship? Ship Her ship, if she launched.
---@field flying? Ship Her ship, for as long as it is present.

---A wingman's entry in the roster, as it stands now.
---@param name Wingman
---@return Pilot
function pilot(name) end

---Those of a list who are present.
---@param ships Ship[]
---@return Flight
function present(ships) end

---@class (exact) SpawnOptions
---@field name? string The hull's, by default. It can speak on the radio under this name.
---@field side? Side "hostile" by default.
---@field at? Place A kilometre ahead of the player by default. Given a ship, just above it.
---@field facing? Vec A direction; +z by default.
---@field speed? number Metres a second; 0 by default.
---@field skill? number From 0 to 100; 50 by default.

---Brings in a ship. With no order a fighter picks its own fight, and a large hull stays put and fires.
---@param hull Hull
---@param options? SpawnOptions
---@return Ship
function spawn(hull, options) end

---Brings in ships in a V, named "Raider 1" and so on.
---@param hull Hull
---@param count integer
---@param options? SpawnOptions
---@return Flight
function spawn_flight(hull, count, options) end

---@class (exact) RevenantOptions
---@field at? Place A kilometre ahead of the player by default.
---@field facing? Vec A direction; +z by default.
---@field speed? number Metres a second; 0 by default.
---@field overnight? boolean Only those who died before this flight.

---The dead wingmen who are not already flying, as a hostile flight; the old war's dead if nobody has died.
---It may be empty.
---@param options? RevenantOptions
---@return Flight
function spawn_revenants(options) end
