-- What each world looks and sounds like, from assets/worlds/.
local backdrops = require("native.backdrop")

local scenery = {}

---@type table<string, { backdrop: Backdrop, palette: WorldPalette }>
local opened = {}

---@param world string
---@return { backdrop: Backdrop, palette: WorldPalette }
local function open(world)
  if not opened[world] then
    local backdrop = backdrops.open(world)
    opened[world] = { backdrop = backdrop, palette = backdrop:palette() }
  end
  return opened[world]
end

---@param world string
---@return string?
function scenery.tune(world)
  return open(world).backdrop:tune()
end

---@param world string
---@return WorldPalette
function scenery.palette(world)
  return open(world).palette
end

---@param world string
---@return Backdrop
function scenery.backdrop(world)
  return open(world).backdrop
end

---They will be read again when they are next wanted.
function scenery.forget()
  opened = {}
end

return scenery
