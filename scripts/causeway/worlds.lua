-- What each world looks and sounds like, from assets/worlds/.
local backdrops = require("native.backdrop")

local worlds = {}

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
function worlds.tune(world)
  return open(world).backdrop:tune()
end

---@param world string
---@return WorldPalette
function worlds.palette(world)
  return open(world).palette
end

---@param world string
---@return Backdrop
function worlds.backdrop(world)
  return open(world).backdrop
end

---They will be read again when they are next wanted.
function worlds.forget()
  opened = {}
end

return worlds
