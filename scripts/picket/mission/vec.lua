-- The mission API's vectors.
---@topic space

local api = require("picket.mission.api")
local check = require("lib.argcheck")

local vec = {}

local MAX_COORDINATE = 1e6 -- metres; further out, the engine's positions are too coarse to fly by

---A point or a direction. It supports `+`, `-`, `*`, `/` and `==`.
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
local metatable = { __index = Vec, __metatable = "vector" }

---Does not check its arguments.
---@param x number
---@param y number
---@param z number
---@return Vec
function vec.new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, metatable)
end

---@param value any
---@return boolean
function vec.is(value)
  return getmetatable(value) == "vector"
end

---Makes a vector, with the fields `x`, `y` and `z` and the operators `+`, `-`, `*`, `/` and `==`. Each number must be
---within a million of 0.
---@param x number
---@param y number
---@param z number
---@return Vec
function api.vec(x, y, z)
  return vec.new(
    check.number(x, "a vector's x", -MAX_COORDINATE, MAX_COORDINATE),
    check.number(y, "a vector's y", -MAX_COORDINATE, MAX_COORDINATE),
    check.number(z, "a vector's z", -MAX_COORDINATE, MAX_COORDINATE)
  )
end

---@param value any
---@param what string
---@return Vec copy which is safe to keep, and to pass to the engine
function vec.check(value, what)
  check.that(value, vec.is(value), what, "a vec(x, y, z)")
  return api.vec(value.x, value.y, value.z)
end

---The vector's length.
---@return number
function Vec:length()
  return math.sqrt(self:dot(self))
end

---The dot product. For two unit vectors, that is the cosine of the angle between them.
---@param other Vec
---@return number
function Vec:dot(other)
  return self.x * other.x + self.y * other.y + self.z * other.z
end

---The same direction with length 1. The zero vector gives +z.
---@return Vec
function Vec:unit()
  local length = self:length()
  return length > 0 and self / length or vec.new(0, 0, 1)
end

---@param a any
---@param b any
local function check_both_vectors(a, b)
  if getmetatable(a) ~= "vector" or getmetatable(b) ~= "vector" then
    check.that(vec.is(a) and b or a, false, "what is added to or taken from a vector", "a vector")
  end
end

function metatable.__add(a, b)
  check_both_vectors(a, b)
  return vec.new(a.x + b.x, a.y + b.y, a.z + b.z)
end

function metatable.__sub(a, b)
  check_both_vectors(a, b)
  return vec.new(a.x - b.x, a.y - b.y, a.z - b.z)
end

function metatable.__mul(v, factor)
  if type(v) == "number" then
    v, factor = factor, v
  end
  check.that(factor, type(factor) == "number", "what a vector is multiplied by", "a number")
  return vec.new(v.x * factor, v.y * factor, v.z * factor)
end

function metatable.__div(v, divisor)
  check.that(divisor, type(divisor) == "number", "a divisor", "a number")
  return vec.new(v.x / divisor, v.y / divisor, v.z / divisor)
end

function metatable.__unm(v)
  return vec.new(0 - v.x, 0 - v.y, 0 - v.z)
end

function metatable.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function metatable.__concat(a, b)
  return tostring(a) .. tostring(b)
end

function metatable.__tostring(v)
  return ("vec(%g, %g, %g)"):format(v.x, v.y, v.z)
end

return vec
