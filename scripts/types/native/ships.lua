---@meta native.ships
-- engine/picket/bindings/bind_ships.c. An id is good until its slot is used again; the calls that change a
-- ship need it to be present. A hull that cannot be read ends the flight.

local ships = {}

---@param hull string
---@return string name, number radius
function ships.hull(hull) end

---@return integer id
function ships.player() end

---The id of the ship whose slot the next spawn will take, or 0. Raises an error if there is no room.
---@return integer
function ships.vacancy() end

---@param hull string
---@param name string
---@param side Side
---@param skill number
---@param speed number
---@param ... number x, y and z of its place, then of its facing
---@return integer id
function ships.spawn(hull, name, side, skill, speed, ...) end

---@param hull string
---@param name string
---@param skill number
---@return integer id
function ships.spawn_wingman(hull, name, skill) end

---@param id integer
---@return integer
function ships.part_count(id) end

---@param host integer
---@param number integer from 1
---@return integer id, string name, "turret"|"node" kind
function ships.spawn_part(host, number) end

---@param id integer
---@return Fate
function ships.fate(id) end

---@param id integer any, even one whose slot has been used again
---@return boolean
function ships.is_present(id) end

---@param ids integer[] as for is_present
---@return integer
function ships.count_present(ids) end

---Of those that are present, the player's target if that is one of them, or else the nearest.
---@param ids integer[] as for is_present
---@return integer id or 0
function ships.next_to_destroy(ids) end

---@param id integer
---@return number
function ships.hp(id) end

---@param id integer
---@return number
function ships.length(id) end

---@param id integer
---@return number x, number y, number z
function ships.position(id) end

---@param id integer
---@return number x, number y, number z
function ships.facing(id) end

---@param id integer
---@param x number
---@param y number
---@param z number
---@return number
function ships.distance_to_point(id, x, y, z) end

---@param a integer
---@param b integer
---@return number
function ships.distance_between(a, b) end

---@param id integer
---@param verb string
---@param subject integer a ship, or 0 for the point
---@param x number
---@param y number
---@param z number
---@param load integer the ship to tow, or 0
function ships.order(id, verb, subject, x, y, z, load) end

---@param id integer
---@return boolean
function ships.in_tow(id) end

---@param id integer
---@return integer id of what it has been told to tow, or 0
function ships.load(id) end

---Whether a hostile tug has taken it out of this sky.
---@param id integer
---@return boolean
function ships.is_captive(id) end

---Whether it has engines, or a tug has been told to tow it.
---@param id integer
---@return boolean
function ships.can_move(id) end

---Whether it is within this range of the player, and on the nose.
---@param id integer
---@param range number
---@return boolean
function ships.is_being_scanned(id, range) end

---Whether it is as near as it will get to where it was told to go.
---@param id integer
---@return boolean arrived
---@return number displaced metres that it is kept from there by other ships, its load among them
function ships.has_arrived(id) end

---@param id integer
---@param amount number
function ships.damage(id, amount) end

---@param id integer
---@param ticks integer
function ships.destroy(id, ticks) end

---@param id integer
function ships.remove(id) end

---@param id integer
---@param on boolean
function ships.set_invulnerable(id, on) end

return ships
