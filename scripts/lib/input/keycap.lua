-- Draws the labels of keys and buttons as small key caps.
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")

local keycap = {}

local PADDING, GAP, HEIGHT = 2, 2, 10

---The label of each action's key. Repeats are dropped, because one stick can serve several actions.
---@param actions string[]
---@return string[]
function keycap.names(actions)
  local names, seen = {}, {}
  for _, action in ipairs(actions) do
    local name = input.expand_keys("{key:" .. action .. "}")
    names[#names + 1] = not seen[name] and name or nil
    seen[name] = true
  end
  return names
end

---The label of the action's key, and of its fixed binding if that differs.
---@param action string
---@return string[]
function keycap.names_with_fixed(action)
  local names, fixed = keycap.names({ action }), controls.fixed_labels(controls.active_device().id, action)[1]
  names[2] = fixed ~= names[1] and fixed or nil
  return names
end

---The width of a row of caps, including the gap after it.
---@param names string[]
---@return integer
function keycap.width(names)
  local width = 1
  for _, name in ipairs(names) do
    width = width + draw.width(name) + 2 * PADDING + GAP
  end
  return width
end

---@param names string[]
---@param x integer
---@param y integer the top of the text
---@param face? integer the caps' colour
function keycap.draw(names, x, y, face)
  for _, name in ipairs(names) do
    local width = draw.width(name) + 2 * PADDING
    draw.rect(x + 1, y, width, HEIGHT, ega.black)
    draw.rect(x, y - 1, width, HEIGHT, face or ega.blue)
    draw.plain_text(name, x + PADDING, y, ega.white)
    x = x + width + GAP
  end
end

return keycap
