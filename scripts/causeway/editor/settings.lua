-- A road's name, world, gravity and tanks.
local campaign = require("causeway.campaign")
local data = require("native.data")
local director = require("lib.director")
local naming = require("causeway.editor.naming")
local panel = require("lib.panel")
local popup = require("causeway.editor.popup")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local TOP = 78 -- low, so that the world's sky shows
local MOST_GRAVITY, USUAL_GRAVITY, MOST_TANK = 20, 8, 1000000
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
      return stepped(value, way, band[2], MOST_TANK)
    end
  end
  return value
end

---The campaign's come first, and then any that mods add.
---@param world string
---@param way integer
---@return string
local function next_world(world, way)
  local worlds, at = { table.unpack(campaign.WORLDS) }, 1
  for _, id in ipairs(data.list("assets/worlds")) do
    worlds[#worlds + 1] = not words.is_campaign_world(id) and id or nil
  end
  for i, id in ipairs(worlds) do
    at = id == world and i or at
  end
  return worlds[(at - 1 + way) % #worlds + 1]
end

---@param world string
---@return number
local function usual_gravity(world)
  return words.is_campaign_world(world) and campaign.gravity(world) or USUAL_GRAVITY
end

---@param behind Screen
---@param draft Draft
---@param back fun()
---@return Screen
return function(behind, draft, back)
  local layout = draft.layout
  local name, offer = { label = "" }, { label = "" }

  local function relabel()
    name.label = panel.fit_code(strings.get("editor.name", { name = words.name(layout) }), 198)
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
        return panel.fit_code(show(layout[key]), 52)
      end,
      adjust = function(way)
        draft:set(key, step(layout[key], way))
        relabel()
      end,
    }
  end

  function name.choose()
    director.visit(function(go)
      return naming(behind, layout.name, { back = go.back, named = function(text)
        draft:set("name", text)
        relabel()
        go.back()
      end })
    end)
  end

  function offer.choose()
    draft:set("gravity", usual_gravity(layout.world))
  end

  relabel()
  local title = strings.get("editor.do_settings")
  return popup.new(behind, { name = "settings", text = title, back = back, top = TOP, items = {
    name,
    setting("world", strings.get("editor.world"), words.world, next_world),
    setting("gravity", strings.get("editor.gravity"), words.amount, function(value, way)
      return stepped(value, way, 1, MOST_GRAVITY)
    end),
    offer,
    setting("fuel", strings.get("editor.fuel"), words.amount, stepped_tank),
    setting("oxygen", strings.get("editor.oxygen"), words.amount, stepped_tank),
  } })
end
