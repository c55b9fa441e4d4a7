-- The road as it will look, from behind a craft that stands on the cursor's tile.
local RoadDocument = require("causeway.editor.document")
local road_file = require("causeway.road_file")
local worlds = require("causeway.worlds")
local tiles = require("causeway.tiles")
local road_renderer = require("native.road_renderer")

local MIDDLE, ACROSS_SHARE = RoadDocument.LANES / 2, 0.5
local BEHIND, ABOVE = 7.75, 7.25 -- rows and blocks from the craft
local GLIDE_SECONDS, LONGEST_GLIDE = 0.07, 20 -- from further than that many rows, it jumps
-- The excerpt moves on an even number of rows at a time, which keeps the chequers still. It is long enough that its
-- gate is out of sight, unless that is the road's own.
local STRIDE, EXCERPT_ROWS = 16, 56

---@class RoadPreview
---@field private editor EditorState
---@field private craft CraftVisual
---@field private seconds number
---@field private excerpt? { road: Road, skipped: integer, revision: integer }
local RoadPreview = {}
RoadPreview.__index = RoadPreview

---@param editor EditorState
---@return CraftVisual
local function on_cursor(editor)
  local lane, row = editor.grid.lane, editor.grid.row
  local kind, height = RoadDocument.tile(editor.document.layout, lane, row)
  return { x = lane - 0.5, y = height + (tiles.ROOFS[kind.name] or 0), z = row - 0.5 }
end

---@param editor EditorState
---@return RoadPreview
function RoadPreview.new(editor)
  return setmetatable({ editor = editor, craft = on_cursor(editor), seconds = 0 }, RoadPreview)
end

---@param seconds number
function RoadPreview:update(seconds)
  local craft, goal = self.craft, on_cursor(self.editor)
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
function RoadPreview:road_from(z)
  local document, excerpt, skipped = self.editor.document, self.excerpt, math.floor(z - 1) // STRIDE * STRIDE
  if not (excerpt and excerpt.skipped == skipped and excerpt.revision == document.revision) then
    local layout = document:excerpt(skipped + 1, math.min(skipped + EXCERPT_ROWS, document:length()))
    layout.rows[1], layout.heights[1] = "...=...", RoadDocument.EMPTY_ROW -- somewhere to start, behind the eye
    excerpt = { road = assert(road_file.build(layout)), skipped = skipped, revision = document.revision }
    self.excerpt = excerpt
  end
  return excerpt.road, skipped
end

---@param middle integer the x that the road runs to
function RoadPreview:draw(middle)
  local craft, backdrop = self.craft, worlds.backdrop(self.editor.document.layout.world)
  local x, z = MIDDLE + (craft.x - MIDDLE) * ACROSS_SHARE, craft.z - BEHIND
  local road, skipped = self:road_from(z)
  backdrop:draw(x, ABOVE, z, self.seconds)
  road_renderer.draw(road, backdrop, { x = x, y = ABOVE, z = z - skipped, seconds = self.seconds, offset_x = middle - 160 },
    { x = craft.x, y = craft.y, z = craft.z - skipped })
end

return RoadPreview
