-- The name of a key or button, drawn as the thing itself.
local controls_file = require("lib.input.controls_file")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")

local keycap = {}

local PADDING, GAP, HEIGHT = 2, 2, 10

---Each name once, since a stick can stand for several actions.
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

---Its first key, and one that does it whatever is bound.
---@param action string
---@return string[]
function keycap.names_with_fixed(action)
  local names, fixed = keycap.names({ action }), controls.fixed_label(controls_file.device_in_use().id, action)
  names[2] = fixed ~= names[1] and fixed or nil
  return names
end

---Of a row of caps, and the gap after it.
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
---@param y integer of the text on them
---@param face? integer
function keycap.draw(names, x, y, face)
  for _, name in ipairs(names) do
    local width = draw.width(name) + 2 * PADDING
    draw.rect(x + 1, y, width, HEIGHT, ega.black)
    draw.rect(x, y - 1, width, HEIGHT, face or ega.blue)
    draw.ink(name, x + PADDING, y, ega.white)
    x = x + width + GAP
  end
end

return keycap
