-- The editor's 3D preview, seen from behind a craft on the cursor's tile.
local road_file = require("causeway.road_file")
local road_renderer = require("native.road_renderer")
local tiles = require("causeway.tiles")
local worlds = require("causeway.worlds")

local MIDDLE, FOLLOW_X = tiles.LANES / 2, 0.5
local BEHIND, ABOVE = 7.75, 7.25 -- rows and blocks from the craft
local GLIDE_SECONDS, MAX_GLIDE_ROWS = 0.07, 20 -- the camera snaps over a longer distance than this
-- Only an excerpt of the road is built. It moves by an even number of rows, so that the chequers stay in place.
-- It is long enough to keep its gate out of sight, unless that is the real gate.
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
  local kind, height = tiles.at(editor.document.layout, lane, row)
  return { x = lane - 0.5, y = height + (tiles.ROOFS[kind.name] or 0), z = row - 0.5 }
end

---@param editor EditorState
---@return RoadPreview
function RoadPreview.new(editor)
  return setmetatable({ editor = editor, craft = on_cursor(editor), seconds = 0 }, RoadPreview)
end

---@param seconds number
function RoadPreview:update(seconds)
  local craft, target = self.craft, on_cursor(self.editor)
  local blend = math.abs(target.z - craft.z) > MAX_GLIDE_ROWS and 1 or 1 - math.exp(-seconds / GLIDE_SECONDS)
  for axis, position in pairs(target) do
    craft[axis] = craft[axis] + (position - craft[axis]) * blend
  end
  self.seconds = self.seconds + seconds
end

---@private
---@param z number of the camera
---@return Road road the rows in view
---@return integer skipped the number of rows before them
function RoadPreview:road_from(z)
  local document, excerpt, skipped = self.editor.document, self.excerpt, math.floor(z - 1) // STRIDE * STRIDE
  if not (excerpt and excerpt.skipped == skipped and excerpt.revision == document.revision) then
    local layout = document:excerpt(skipped + 1, math.min(skipped + EXCERPT_ROWS, document:length()))
    layout.rows[1], layout.heights[1] = "...=...", tiles.EMPTY_ROW -- a valid start, behind the camera
    excerpt = { road = assert(road_file.build(layout)), skipped = skipped, revision = document.revision }
    self.excerpt = excerpt
  end
  return excerpt.road, skipped
end

---@param middle integer the x of the vanishing point
function RoadPreview:draw(middle)
  local craft, backdrop = self.craft, worlds.backdrop(self.editor.document.layout.world)
  local x, z = MIDDLE + (craft.x - MIDDLE) * FOLLOW_X, craft.z - BEHIND
  local road, skipped = self:road_from(z)
  backdrop:draw(x, ABOVE, z, self.seconds)
  local eye = { x = x, y = ABOVE, z = z - skipped, seconds = self.seconds, offset_x = middle - 160 }
  road_renderer.draw(road, backdrop, eye, { x = craft.x, y = craft.y, z = craft.z - skipped })
end

return RoadPreview
