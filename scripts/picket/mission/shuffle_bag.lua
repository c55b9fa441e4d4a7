-- Picks lines at random without repeating them. It has its own random stream, so that the choice of dialogue never
-- changes the simulation.
local native = require("native.sandbox")

local bag = {}

local random_state = native.random_bits()

---The indices that have been drawn from each list.
---@type table<string[], table<integer, true>>
local drawn = {}

---@param limit integer
---@return integer from 1 to limit
function bag.random(limit)
  random_state = random_state * 6364136223846793005 + 1442695040888963407
  return (random_state >> 33) % limit + 1
end

---@param lines string[]
---@return integer[] indices of the lines that have not been drawn
function bag.remaining(lines)
  local indices = {}
  for i = 1, #lines do
    indices[#indices + 1] = not (drawn[lines] or {})[i] and i or nil
  end
  return indices
end

---Refills the bag once every line has been drawn.
---@param lines string[]
---@return string
function bag.draw(lines)
  if not drawn[lines] or not bag.remaining(lines)[1] then
    drawn[lines] = {}
  end
  local indices = bag.remaining(lines)
  local index = indices[bag.random(#indices)]
  drawn[lines][index] = true
  return lines[index]
end

return bag
