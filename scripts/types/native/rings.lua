---@meta native.rings
-- engine/picket/bindings/bind_rings.c

local rings = {}

---@param to string a location
---@param ... number x, y and z of its place, then of its facing
---@return integer id
function rings.spawn(to, ...) end

---@param id integer 0 for one that has been left behind
---@param open boolean
function rings.set_open(id, open) end

---@param ship integer one that has gone through a ring
---@return integer ring, integer tick
function rings.taken_by(ship) end

---If the player has gone through a ring in this tick: which, and whether enemies were left behind.
---@return integer? ring, boolean left_enemies
function rings.warp() end

return rings
