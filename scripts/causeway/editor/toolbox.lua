-- The palette and the buttons, down the right of the editor.
local Draft = require("causeway.editor.draft")
local Spots = require("lib.spots")
local commands = require("causeway.editor.commands")
local draw = require("native.draw")
local ega = require("lib.ega")
local plan = require("causeway.editor.plan")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

---@class Toolbox
---@field private desk Desk
---@field private tools Tool[]
local Toolbox = {}
Toolbox.__index = Toolbox

---@class Tool: Spot
---@field brush? integer
---@field height? integer

Toolbox.LEFT = 240
local TOP, LEFT, WIDTH = 13, Toolbox.LEFT + 3, 75
local SWATCH_WIDTH, SWATCH_HEIGHT, ACROSS = 15, 13, 5
local KINDS_TOP, HEIGHTS_TOP, BUTTONS_TOP, BUTTON_HEIGHT = 26, 54, 70, 13
local BUTTONS = { "drive", "drive_here", "check", "settings", "insert", "delete", "undo", "redo", "save" }

---@param column integer from 0
---@param y integer
---@return Box
local function swatch(column, y)
  return { x = LEFT + column * SWATCH_WIDTH, y = y, width = SWATCH_WIDTH, height = SWATCH_HEIGHT }
end

---@param desk Desk
---@param obey fun(command: Command)
---@return Toolbox
function Toolbox.new(desk, obey)
  local tools = {}
  for brush = 1, #tiles.KINDS do
    local box = swatch((brush - 1) % ACROSS, KINDS_TOP + (brush - 1) // ACROSS * SWATCH_HEIGHT)
    tools[brush] = { brush = brush, box = box, choose = function()
      desk:take_brush(brush)
    end }
  end
  for height = 0, Draft.MOST_HEIGHT do
    tools[#tools + 1] = { height = height, box = swatch(2 + height, HEIGHTS_TOP), choose = function()
      desk:take_height(height)
    end }
  end
  for i, command in ipairs(BUTTONS) do
    tools[#tools + 1] = { label = commands.label(command),
      box = { x = LEFT, y = BUTTONS_TOP + (i - 1) * BUTTON_HEIGHT, width = WIDTH, height = BUTTON_HEIGHT - 1 },
      choose = function()
        obey(command)
      end }
  end
  return setmetatable({ desk = desk, tools = tools }, Toolbox)
end

function Toolbox:click()
  for _, tool in ipairs(self.tools) do
    if Spots.has_pointer(tool.box) then
      return tool.choose()
    end
  end
end

---@private
---@param tool Tool
function Toolbox:draw_swatch(tool)
  local desk, box = self.desk, tool.box
  local kind, height = tiles.KINDS[tool.brush or desk.brush], tool.height or 0
  draw.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, ega.black)
  plan.tile(tool.height and kind.name == "void" and tiles.by_name.road or kind, height, height, box.x + 2, box.y + 2)
  local is_taken = tool.brush == desk.brush or tool.height == desk.height
  if is_taken or Spots.has_pointer(box) then
    draw.frame(box.x, box.y, box.width, box.height, is_taken and ega.yellow or ega.light_cyan)
  end
end

function Toolbox:draw()
  draw.tint(Toolbox.LEFT, TOP, 320 - Toolbox.LEFT, 174, 0x002, 0.88)
  draw.rect(Toolbox.LEFT, TOP, 1, 174, ega.blue)
  draw.text(strings.get("tile." .. tiles.KINDS[self.desk.brush].name), LEFT + WIDTH // 2, TOP + 3, ega.yellow, "centre")
  draw.text(strings.get("editor.height"), LEFT, HEIGHTS_TOP + 3, ega.grey)
  for _, tool in ipairs(self.tools) do
    local box = tool.box
    if tool.label then
      local is_lit = Spots.has_pointer(box)
      draw.rect(box.x, box.y, box.width, box.height, is_lit and 0x33c or 0x226)
      draw.rect(box.x, box.y, box.width, 1, is_lit and 0x77f or 0x449)
      draw.text(tool.label, box.x + WIDTH // 2, box.y + 3, is_lit and ega.white or 0xccd, "centre")
    else
      self:draw_swatch(tool)
    end
  end
end

return Toolbox
