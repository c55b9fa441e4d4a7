-- Draws lines without repeating them. It has a random stream of its own, so that what is said never
-- changes how anyone flies.
local native = require("native.sandbox")

local bag = {}

local state = native.random_bits()

---@type table<string[], table<integer, true>>
local drawn = {}

---@param limit integer
---@return integer from 1 to limit
function bag.roll(limit)
  state = state * 6364136223846793005 + 1442695040888963407
  return (state >> 33) % limit + 1
end

---@param lines string[]
---@return integer[] indices
function bag.left(lines)
  local left = {}
  for i = 1, #lines do
    left[#left + 1] = not (drawn[lines] or {})[i] and i or nil
  end
  return left
end

---Once they have all been drawn, it starts again.
---@param lines string[]
---@return string
function bag.draw(lines)
  if not drawn[lines] or not bag.left(lines)[1] then
    drawn[lines] = {}
  end
  local left = bag.left(lines)
  local index = left[bag.roll(#left)]
  drawn[lines][index] = true
  return lines[index]
end

return bag
