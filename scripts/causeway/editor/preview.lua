-- The road as it will look, from behind a craft that stands on the cursor's tile.
local Draft = require("causeway.editor.document")
local road_file = require("causeway.road_file")
local scenery = require("causeway.worlds")
local tiles = require("causeway.tiles")
local vista = require("native.vista")

local MIDDLE, ACROSS_SHARE = Draft.LANES / 2, 0.5
local BEHIND, ABOVE = 7.75, 7.25 -- rows and blocks from the craft
local GLIDE_SECONDS, LONGEST_GLIDE = 0.07, 20 -- from further than that many rows, it jumps
-- The excerpt moves on an even number of rows at a time, which keeps the chequers still. It is long enough that its
-- gate is out of sight, unless that is the road's own.
local STRIDE, EXCERPT_ROWS = 16, 56

---@class Preview
---@field private desk Desk
---@field private craft Racer
---@field private seconds number
---@field private excerpt? { road: Road, skipped: integer, revision: integer }
local Preview = {}
Preview.__index = Preview

---@param desk Desk
---@return Racer
local function on_cursor(desk)
  local lane, row = desk.grid.lane, desk.grid.row
  local kind, height = Draft.tile(desk.draft.layout, lane, row)
  return { x = lane - 0.5, y = height + (tiles.ROOFS[kind.name] or 0), z = row - 0.5 }
end

---@param desk Desk
---@return Preview
function Preview.new(desk)
  return setmetatable({ desk = desk, craft = on_cursor(desk), seconds = 0 }, Preview)
end

---@param seconds number
function Preview:update(seconds)
  local craft, goal = self.craft, on_cursor(self.desk)
  local share = math.abs(goal.z - craft.z) > LONGEST_GLIDE and 1 or 1 - math.exp(-seconds / GLIDE_SECONDS)
  for axis, place in pairs(goal) do
    craft[axis] = craft[axis] + (place - craft[axis]) * share
  end
  self.seconds = self.seconds + seconds
end

---@private
---@param z number the eye's
---@return Road road of the rows in sight
---@return integer skipped rows before it
function Preview:road_from(z)
  local draft, excerpt, skipped = self.desk.draft, self.excerpt, math.floor(z - 1) // STRIDE * STRIDE
  if not (excerpt and excerpt.skipped == skipped and excerpt.revision == draft.revision) then
    local layout = draft:excerpt(skipped + 1, math.min(skipped + EXCERPT_ROWS, draft:length()))
    layout.rows[1], layout.heights[1] = "...=...", Draft.EMPTY_ROW -- somewhere to start, behind the eye
    excerpt = { road = assert(road_file.build(layout)), skipped = skipped, revision = draft.revision }
    self.excerpt = excerpt
  end
  return excerpt.road, skipped
end

---@param middle integer the x that the road runs to
function Preview:draw(middle)
  local craft, backdrop = self.craft, scenery.backdrop(self.desk.draft.layout.world)
  local x, z = MIDDLE + (craft.x - MIDDLE) * ACROSS_SHARE, craft.z - BEHIND
  local road, skipped = self:road_from(z)
  backdrop:draw(x, ABOVE, z, self.seconds)
  vista.draw(road, backdrop, { x = x, y = ABOVE, z = z - skipped, seconds = self.seconds, aside = middle - 160 },
    { x = craft.x, y = craft.y, z = craft.z - skipped })
end

return Preview
