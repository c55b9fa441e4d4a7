-- All that the driver sees.
local draw = require("native.draw")

---@class Cockpit
---@field private layout Layout
local Cockpit = {}
Cockpit.__index = Cockpit

---@param road Road
---@return Cockpit
function Cockpit.new(road)
  return setmetatable({ layout = road:layout() }, Cockpit)
end

---For a new run on the same road.
function Cockpit:reset() end

---Once for each tick, including those spent waiting at the line, when `run.ticks` is 0.
---@param _ Run
function Cockpit:follow(_) end

---Whether a gauge is low enough to beep about.
---@param _ Run
---@return boolean
function Cockpit:is_low(_)
  return false
end

---@param run Run
---@param blend number between the last two ticks
---@param _? Track the ghost
function Cockpit:draw(run, blend, _)
  local pose = run:pose(blend)
  draw.rect(0, 0, 320, 200, 0x002)
  for row, lanes in ipairs(self.layout.rows) do
    for lane = 1, 7 do
      if lanes:sub(lane, lane) ~= "." and math.abs(row - pose.z) < 20 then
        draw.rect(115 + lane * 10, math.floor(160 - (row - pose.z) * 10), 9, 9, 0x555)
      end
    end
  end
  draw.disc(125 + pose.x * 10, 160, 3 + pose.y, 0xff5)
end

return Cockpit
