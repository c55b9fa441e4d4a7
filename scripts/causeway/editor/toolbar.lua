-- The tile palette and the buttons on the right of the editor.
local Hotspots = require("lib.hotspots")
local RoadDocument = require("causeway.editor.document")
local callback = require("lib.callback_with_args")
local commands = require("causeway.editor.commands")
local draw = require("native.draw")
local ega = require("lib.ega")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local top_view = require("causeway.editor.top_view")

---@class Toolbar
---@field hotspots Hotspots takes clicks, but not keys
---@field private editor EditorState
---@field private tools ToolbarItem[]
local Toolbar = {}
Toolbar.__index = Toolbar

---@class ToolbarItem: Hotspot
---@field brush? integer
---@field height? integer

Toolbar.LEFT = 240
local TOP, LEFT, WIDTH = 13, Toolbar.LEFT + 3, 75
local SWATCH_WIDTH, SWATCH_HEIGHT, SWATCH_COLUMNS = 15, 13, 5
local KINDS_TOP, HEIGHTS_TOP, BUTTONS_TOP, BUTTON_HEIGHT = 25, 52, 66, 12
local BUTTONS = { "drive", "drive_here", "check", "settings", "mark", "insert", "delete", "undo", "redo", "save" }

---@param column integer from 0
---@param y integer
---@return Box
local function swatch(column, y)
  return { x = LEFT + column * SWATCH_WIDTH, y = y, width = SWATCH_WIDTH, height = SWATCH_HEIGHT }
end

---@param editor EditorState
---@param run_command fun(command: EditorCommand)
---@return Toolbar
function Toolbar.new(editor, run_command)
  local tools = {}
  for brush = 1, #tiles.KINDS do
    local box = swatch((brush - 1) % SWATCH_COLUMNS, KINDS_TOP + (brush - 1) // SWATCH_COLUMNS * SWATCH_HEIGHT)
    tools[brush] = { brush = brush, box = box, choose = function()
      editor.brush = brush
    end }
  end
  for height = 0, RoadDocument.MAX_HEIGHT do
    tools[#tools + 1] = { height = height, box = swatch(2 + height, HEIGHTS_TOP), choose = function()
      editor.height = height
    end }
  end
  for i, command in ipairs(BUTTONS) do
    tools[#tools + 1] = { label = commands.label(command), choose = callback(run_command, command),
      box = { x = LEFT, y = BUTTONS_TOP + (i - 1) * BUTTON_HEIGHT, width = WIDTH, height = BUTTON_HEIGHT } }
  end
  return setmetatable({ editor = editor, tools = tools, hotspots = Hotspots.new(tools) }, Toolbar)
end

---@private
---@param tool ToolbarItem
function Toolbar:draw_swatch(tool)
  local editor, box = self.editor, tool.box
  local kind, height = tiles.KINDS[tool.brush or editor.brush], tool.height or 0
  draw.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, ega.black)
  kind = tool.height and kind.name == "void" and tiles.by_name.road or kind
  top_view.draw_tile(kind, height, height, box.x + 2, box.y + 2)
  local is_selected = tool.brush == editor.brush or tool.height == editor.height
  if is_selected or Hotspots.has_pointer(box) then
    draw.frame(box.x, box.y, box.width, box.height, is_selected and ega.yellow or ega.light_cyan)
  end
end

function Toolbar:draw()
  draw.tint(Toolbar.LEFT, TOP, 320 - Toolbar.LEFT, 174, 0x002, 0.88)
  draw.rect(Toolbar.LEFT, TOP, 1, 174, ega.blue)
  local hovered = self.tools[self.editor.brush]
  for _, tool in ipairs(self.tools) do
    hovered = Hotspots.has_pointer(tool.box) and tool or hovered
    if not tool.label then
      self:draw_swatch(tool)
    end
  end
  self.hotspots.selected = hovered -- no button stays lit after the pointer leaves
  self.hotspots:draw()
  local brush = hovered.brush or self.editor.brush
  draw.text(strings.get("tile." .. tiles.KINDS[brush].name), LEFT + WIDTH // 2, TOP + 3,
    brush == self.editor.brush and ega.yellow or ega.light_cyan, "centre")
  draw.text(strings.get("editor.height"), LEFT, HEIGHTS_TOP + 3, ega.grey)
end

return Toolbar
