-- The editor's settings: the road's name, world, gravity, fuel and oxygen.
local LineEditor = require("lib.input.line_editor")
local Menu = require("lib.menu")
local RoadDocument = require("causeway.editor.document")
local RoadPreview = require("causeway.editor.preview")
local callback = require("lib.callback_with_args")
local campaign_roads = require("causeway.campaign_roads")
local data = require("native.data")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local road_file = require("causeway.road_file")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")
local ui = require("lib.ui")
local worlds = require("causeway.worlds")

local LEFT, TOP, WIDTH, HEIGHT = 4, 82, 204, 101
local MAX_GRAVITY, MAX_TANK = 20, 1000000
-- Each is an upper bound, and the step size below that bound.
local TANK_STEPS = { { 20, 1 }, { 100, 5 }, { 300, 10 }, { 1000, 50 }, { 1e4, 1e3 }, { 1e5, 1e4 }, { math.huge, 1e5 } }
local NAME_BOX = { x = 24, y = 70, width = 272, height = 42 }

---@param line LineEditor
local function draw_name_field(line)
  local left, y, width = NAME_BOX.x + 12, NAME_BOX.y + 24, NAME_BOX.width - 24
  local cursor = draw.width(line.before)
  local x = left - math.max(cursor - width, 0)
  draw.rect(left - 4, y - 3, width + 8, 14, ega.blue)
  draw.clip(left - 2, y - 3, width + 4, 14)
  draw.plain_text(line:text(), x, y, ega.white)
  draw.rect(x + cursor, y - 1, 1, 10, ega.yellow)
  draw.clip()
end

---@param document RoadDocument
---@param go { back: fun() }
---@param behind Screen
---@return Screen
local function name_dialog(document, go, behind)
  local line = LineEditor.new()
  line:insert(document.layout.name)
  local function accept()
    document:set("name", line:text())
    go.back()
  end
  return {
    name = "name",
    typing = true,
    press = function(press)
      if press.back then
        go.back()
      elseif press.accept then
        accept()
      end
    end,
    update = function()
      for _, typed in ipairs(input.typed()) do
        if typed.key == "enter" then
          return accept()
        elseif not typed.text then
          line:press(typed.key)
        elseif utf8.len(typed.text) and utf8.len(line:text()) < road_file.MAX_NAME_LENGTH then
          line:insert(typed.text:find("%c") and " " or typed.text --[[@as string]])
        else
          host.play_effect("refusal")
        end
      end
    end,
    draw = function()
      ui.dialog(behind, NAME_BOX)
      draw.text(strings.get("editor.type_name"), 160, NAME_BOX.y + 7, ega.yellow, "centre")
      draw_name_field(line)
      ui.hint_bar(strings.raw("editor.hint_name"))
    end,
  }
end

---The next multiple of `size`, up or down.
---@param value number
---@param direction integer
---@param size number
---@param limit number
---@return number
local function stepped(value, direction, size, limit)
  local next_value = (direction > 0 and value // size + 1 or math.ceil(value / size) - 1) * size
  return next_value >= 1 and next_value <= limit and next_value or value
end

---@param value number
---@param direction integer
---@return number
local function stepped_tank(value, direction)
  for _, band in ipairs(TANK_STEPS) do
    if value < band[1] or direction < 0 and value == band[1] then
      return stepped(value, direction, band[2], MAX_TANK)
    end
  end
  return value
end

---The campaign's worlds come first, then any that mods add.
---@param world string
---@param direction integer
---@return string
local function next_world(world, direction)
  local ids, at = { table.unpack(campaign_roads.WORLDS) }, 1
  for _, id in ipairs(data.list("assets/worlds")) do
    ids[#ids + 1] = not campaign_roads.GRAVITY[id] and id or nil
  end
  for i, id in ipairs(ids) do
    at = id == world and i or at
  end
  return ids[(at - 1 + direction) % #ids + 1]
end

---@param world string
---@return number
local function world_gravity(world)
  return campaign_roads.GRAVITY[world] or RoadDocument.DEFAULT_GRAVITY
end

---@param editor EditorState
---@param back fun()
---@return Screen
return function(editor, back)
  local document, layout, preview = editor.document, editor.document.layout, RoadPreview.new(editor)
  -- These two labels show settings, so `draw` fills them in.
  local name = { label = "", choose = callback(screens.push, name_dialog, document) }
  local reset_gravity = { label = "", choose = function()
    document:set("gravity", world_gravity(layout.world))
  end }

  ---@param key "world"|"gravity"|"fuel"|"oxygen"
  ---@param label string
  ---@param show fun(value: any): string
  ---@param step fun(value: any, direction: integer): string|number
  ---@return MenuItem
  local function setting(key, label, show, step)
    return {
      label = label,
      value = function()
        return ui.truncate_code(show(layout[key]), 52)
      end,
      adjust = function(direction)
        document:set(key, step(layout[key], direction))
      end,
    }
  end

  local menu = Menu.new(LEFT + WIDTH // 2, TOP + 19, {
    name,
    setting("world", strings.get("editor.world"), worlds.name, next_world),
    setting("gravity", strings.get("editor.gravity"), road_file.format_number, function(value, direction)
      return stepped(value, direction, 1, MAX_GRAVITY)
    end),
    reset_gravity,
    setting("fuel", strings.get("editor.fuel"), road_file.format_number, stepped_tank),
    setting("oxygen", strings.get("editor.oxygen"), road_file.format_number, stepped_tank),
  }, WIDTH - 8)
  return ui.screen({
    name = "settings",
    menu = menu,
    back = back,
    press = function(press)
      if press.label == "Tab" then
        return back()
      end
      menu:press(press)
    end,
    update = function(seconds)
      preview:update(seconds)
    end,
    draw = function()
      name.label = ui.truncate_code(strings.get("editor.name", { name = road_file.title(layout.name) }), WIDTH - 26)
      reset_gravity.label = strings.get("editor.usual_gravity", { gravity = world_gravity(layout.world) })
      preview:draw((LEFT + WIDTH + 320) // 2)
      ui.panel(LEFT, TOP, WIDTH, HEIGHT)
      draw.text(strings.get("editor.do_settings"), LEFT + 8, TOP + 6, ega.yellow)
      local jump = strings.get("editor.jump", { rows = ("%.1f"):format(RoadDocument.JUMP_LENGTHS[layout.gravity]) })
      draw.text(jump, LEFT + WIDTH - 8, TOP + 6, ega.cyan, "right")
      menu:draw()
      ui.hint_bar(strings.raw("editor.hint_settings"))
    end,
  })
end
