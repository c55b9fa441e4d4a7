-- What each world looks and sounds like, from assets/worlds/.
local data = require("native.data")
local draw = require("native.draw")

local scenery = {}

local ROWS = { 0, 35, 70, 110, 200 }

local worlds = {}

---@param id string
---@return table
local function open(id)
  if not worlds[id] then
    local file = data.read("assets/worlds/" .. id .. ".json")
    local world = { tune = file.tune, palette = {} }
    for name, color in pairs(file.palette) do
      world.palette[name] = tonumber(color:sub(2), 16)
    end
    function world.draw()
      for i = 1, #ROWS - 1 do
        draw.rect(0, ROWS[i], 320, ROWS[i + 1] - ROWS[i], tonumber(file.sky[i]:sub(2), 16))
        for y = ROWS[i], ROWS[i + 1] - 1 do
          draw.tint(0, y, 320, 1, tonumber(file.sky[i + 1]:sub(2), 16), (y - ROWS[i]) / (ROWS[i + 1] - ROWS[i]))
        end
      end
    end
    worlds[id] = world
  end
  return worlds[id]
end

---@param world string
---@return string?
function scenery.tune(world)
  return open(world).tune
end

---@param world string
---@return table<string, integer>
function scenery.palette(world)
  return open(world).palette
end

---@param world string
---@return table
function scenery.backdrop(world)
  return open(world)
end

return scenery
