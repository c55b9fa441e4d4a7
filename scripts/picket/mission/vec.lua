local check = require("lib.argcheck")

local vec = {}

local FARTHEST = 1e6 -- metres; beyond this the engine's positions are too coarse to fly by

local Vec = {}
local metatable = { __index = Vec, __metatable = "vector" }

---@param x number
---@param y number
---@param z number
---@return Vec
function vec.of(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, metatable)
end

---@param value any
---@return boolean
function vec.is(value)
  return getmetatable(value) == "vector"
end

---The mission's `vec`.
---@param x number
---@param y number
---@param z number
---@return Vec
function vec.new(x, y, z)
  return vec.of(
    check.number(x, "a vector's x", -FARTHEST, FARTHEST),
    check.number(y, "a vector's y", -FARTHEST, FARTHEST),
    check.number(z, "a vector's z", -FARTHEST, FARTHEST)
  )
end

---A copy that is safe to hand to the engine, and to keep.
---@param value any
---@param what string
---@return Vec
function vec.check(value, what)
  check.that(value, vec.is(value), what, "a vec(x, y, z)")
  return vec.new(value.x, value.y, value.z)
end

---@return number
function Vec:length()
  return math.sqrt(self:dot(self))
end

---@param other Vec
---@return number
function Vec:dot(other)
  return self.x * other.x + self.y * other.y + self.z * other.z
end

---The same direction with length 1. The zero vector gives +z.
---@return Vec
function Vec:unit()
  local length = self:length()
  return length > 0 and self / length or vec.of(0, 0, 1)
end

---@param a any
---@param b any
local function expect_two(a, b)
  if getmetatable(a) ~= "vector" or getmetatable(b) ~= "vector" then
    check.that(vec.is(a) and b or a, false, "what is added to or taken from a vector", "a vector")
  end
end

function metatable.__add(a, b)
  expect_two(a, b)
  return vec.of(a.x + b.x, a.y + b.y, a.z + b.z)
end

function metatable.__sub(a, b)
  expect_two(a, b)
  return vec.of(a.x - b.x, a.y - b.y, a.z - b.z)
end

function metatable.__mul(v, factor)
  if type(v) == "number" then
    v, factor = factor, v
  end
  check.that(factor, type(factor) == "number", "what a vector is multiplied by", "a number")
  return vec.of(v.x * factor, v.y * factor, v.z * factor)
end

function metatable.__div(v, divisor)
  check.that(divisor, type(divisor) == "number", "a divisor", "a number")
  return vec.of(v.x / divisor, v.y / divisor, v.z / divisor)
end

function metatable.__unm(v)
  return vec.of(0 - v.x, 0 - v.y, 0 - v.z)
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

vec.vocabulary = { methods = Vec }

return vec
