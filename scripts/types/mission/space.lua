---@meta
-- Vectors, places and rings.

---@alias Place Vec|Ship|Ring

---A point or a direction. It takes `+`, `-`, `*`, `/` and `==`.
---@class Vec
---@field x number Metres to the right.
---@field y number Metres up.
---@field z number Metres ahead.
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(number): Vec
---@operator div(number): Vec
---@operator unm: Vec
local Vec = {}

---@return number metres
function Vec:length() end

---The same direction with length 1. The zero vector gives +z.
---@return Vec
function Vec:unit() end

---For two unit vectors, the cosine of the angle between them.
---@param other Vec
---@return number
function Vec:dot(other) end

---One unit is a metre. The player starts at the origin, facing +z, with +y up and +x to the right.
---@param x number
---@param y number
---@param z number
---@return Vec
function vec(x, y, z) end

---To a ship's hull or a ring's middle, and from the player's seat, as the jump drive measures.
---@param a Place
---@param b Place
---@return number metres
function distance(a, b) end

---A warp ring, 400 m across.
---@class Ring
local Ring = {}

---Always "The ring".
---@return string
function Ring:name() end

---False once a warp has left it behind.
---@return boolean
function Ring:present() end

---Its middle.
---@return Vec
function Ring:position() end

---The direction that leads through it.
---@return Vec
function Ring:facing() end

---@class (exact) RingOptions
---@field at Place
---@field to Location Where it leads. The player arrives there at the origin.
---@field facing? Vec A direction; +z by default.

---Other ships can always go through a ring. The player can while an `objective.warp` names it.
---@param options RingOptions
---@return Ring
function spawn_ring(options) end
