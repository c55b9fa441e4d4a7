-- A road's name, world, gravity and tanks, with the road beside them under its whole sky.
local Menu = require("lib.menu")
local RoadPreview = require("causeway.editor.preview")
local campaign = require("causeway.campaign")
local data = require("native.data")
local screens = require("lib.screen_manager")
local draw = require("native.draw")
local ega = require("lib.ega")
local naming = require("causeway.editor.naming")
local ui = require("lib.ui")
local reach = require("causeway.editor.reach")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local LEFT, TOP, WIDTH, HEIGHT = 4, 82, 204, 101
local MAX_GRAVITY, DEFAULT_GRAVITY, MAX_TANK = 20, 8, 1000000
local TANK_STEPS = { { 20, 1 }, { 100, 5 }, { 300, 10 }, { 1000, 50 }, { 1e4, 1e3 }, { 1e5, 1e4 }, { math.huge, 1e5 } }

---The next multiple of a size, up or down.
---@param value number
---@param way integer
---@param size number
---@param most number
---@return number
local function stepped(value, way, size, most)
  local next_value = (way > 0 and value // size + 1 or math.ceil(value / size) - 1) * size
  return next_value >= 1 and next_value <= most and next_value or value
end

---@param value number
---@param way integer
---@return number
local function stepped_tank(value, way)
  for _, band in ipairs(TANK_STEPS) do
    if value < band[1] or way < 0 and value == band[1] then
      return stepped(value, way, band[2], MAX_TANK)
    end
  end
  return value
end

---The campaign's come first, and then any that mods add.
---@param world string
---@param way integer
---@return string
local function next_world(world, way)
  local ids, at = { table.unpack(campaign.WORLDS) }, 1
  for _, id in ipairs(data.list("assets/worlds")) do
    ids[#ids + 1] = not words.is_campaign_world(id) and id or nil
  end
  for i, id in ipairs(ids) do
    at = id == world and i or at
  end
  return ids[(at - 1 + way) % #ids + 1]
end

---@param world string
---@return number
local function usual_gravity(world)
  return words.is_campaign_world(world) and campaign.gravity(world) or DEFAULT_GRAVITY
end

---@param editor EditorState
---@param back fun()
---@return Screen
return function(editor, back)
  local document, layout, preview = editor.document, editor.document.layout, RoadPreview.new(editor)
  local name, offer = { label = "" }, { label = "" }

  local function relabel()
    name.label = ui.truncate_code(strings.get("editor.name", { name = road_file.title(layout.name) }), WIDTH - 26)
    offer.label = strings.get("editor.usual_gravity", { gravity = words.amount(usual_gravity(layout.world)) })
  end

  ---@param key "world"|"gravity"|"fuel"|"oxygen"
  ---@param label string
  ---@param show fun(value: any): string
  ---@param step fun(value: any, way: integer): string|number
  ---@return MenuItem
  local function setting(key, label, show, step)
    return {
      label = label,
      value = function()
        return ui.truncate_code(show(layout[key]), 52)
      end,
      adjust = function(way)
        document:set(key, step(layout[key], way))
        relabel()
      end,
    }
  end

  function name.choose()
    screens.push(function(go, behind)
      return naming(behind, layout.name, { back = go.back, named = function(text)
        document:set("name", text)
        relabel()
        go.back()
      end })
    end)
  end

  function offer.choose()
    document:set("gravity", usual_gravity(layout.world))
  end

  relabel()
  local menu = Menu.new(LEFT + WIDTH // 2, TOP + 19, {
    name,
    setting("world", strings.get("editor.world"), words.world, next_world),
    setting("gravity", strings.get("editor.gravity"), words.amount, function(value, way)
      return stepped(value, way, 1, MAX_GRAVITY)
    end),
    offer,
    setting("fuel", strings.get("editor.fuel"), words.amount, stepped_tank),
    setting("oxygen", strings.get("editor.oxygen"), words.amount, stepped_tank),
  }, WIDTH - 8)
  return {
    name = "settings",
    press = function(press)
      if press.back or press.label == "Tab" then
        back()
      else
        menu:press(press)
      end
    end,
    update = function(seconds)
      menu:update()
      preview:update(seconds)
    end,
    draw = function()
      preview:draw((LEFT + WIDTH + 320) // 2)
      ui.panel(LEFT, TOP, WIDTH, HEIGHT)
      draw.text(strings.get("editor.do_settings"), LEFT + 8, TOP + 6, ega.yellow)
      draw.text(strings.get("editor.jump", { rows = ("%.1f"):format(reach(layout.gravity)) }), LEFT + WIDTH - 8,
        TOP + 6, ega.cyan, "right")
      menu:draw()
      ui.hint_bar(strings.raw("editor.hint_settings"))
    end,
  }
end
