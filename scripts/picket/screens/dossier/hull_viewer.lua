-- The picture beside a dossier entry: its hull, turning above a turntable or in front of a sky.
local draw = require("native.draw")
local ega = require("lib.ega")
local lazy = require("lib.lazy")

local TILT, FIRST_YAW, DEGREES_PER_SECOND = 24, 104, 14
local MARGIN = 4
local PIXEL_ASPECT = 1.2

---@param box Box
---@param yaw number
local function draw_turntable(box, yaw)
  local x, y, radius = box.x + box.width / 2, box.y + box.height * 0.72, box.width / 2 - 6
  local squash = math.sin(math.rad(TILT)) / PIXEL_ASPECT
  ---@param degrees number
  ---@param share number of the radius
  ---@return number x, number y
  local function at(degrees, share)
    local angle = math.rad(degrees + yaw)
    return x + math.sin(angle) * radius * share, y - math.cos(angle) * radius * share * squash
  end
  for degrees = 0, 350, 10 do
    for _, share in ipairs({ 0.33, 0.66, 1 }) do
      local from_x, from_y = at(degrees, share)
      local to_x, to_y = at(degrees + 10, share)
      draw.line(from_x, from_y, to_x, to_y, share == 1 and ega.light_blue or ega.blue)
    end
    if degrees % 30 == 0 then
      local from_x, from_y = at(degrees, 0.33)
      local to_x, to_y = at(degrees, 0.97)
      draw.line(from_x, from_y, to_x, to_y, ega.blue)
    end
  end
end

---@param models table<string, Model>
---@return fun(entry: DossierEntry?, box: Box, time: number) draw
return function(models)
  ---@type table<string, SpaceView>
  local space_views = lazy.cache(draw.space_view)
  ---@type table<Box, table<string, number>> in pixels, at which each hull fills each box
  local lengths = lazy.cache(function(box)
    return lazy.cache(function(hull)
      return models[hull]:fit(box.width - 2 * MARGIN, box.height - 2 * MARGIN, TILT)
    end)
  end)
  return function(entry, box, time)
    local x, y = box.x + box.width / 2, box.y + box.height / 2
    local yaw = FIRST_YAW + time * DEGREES_PER_SECOND
    draw.clip(box.x, box.y, box.width, box.height)
    if not (entry and entry.found) then
      draw_turntable(box, time * DEGREES_PER_SECOND)
      draw.text("NO RECORD", math.floor(x), math.floor(y) - 12, ega.cyan, "centre")
    elseif entry.sky then
      local space = space_views[entry.sky.location]
      space:sky(entry.sky.pitch or 0, (entry.sky.yaw or 0) + 3 * math.sin(time * 0.2), 0, time)
    else
      draw_turntable(box, yaw)
    end
    if entry and entry.found and entry.hull then
      local length = lengths[box][entry.hull]
      models[entry.hull]:draw({ x = x, y = y, length = length, tilt = TILT, yaw = yaw, seconds = time })
    end
    draw.clip()
    draw.frame(box.x, box.y, box.width, box.height, ega.blue)
  end
end
