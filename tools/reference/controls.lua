-- The default bindings of the actions under one or more headings, which the argument separates with commas.
local actions = require("lib.input.actions")
local controls = require("native.controls")
local data = require("native.data")

local COLUMNS = {
  { title = "keyboard and mouse", kind = "keyboard", axes = 2 },
  { title = "gamepad", kind = "gamepad", axes = 6 },
  { title = "stick", kind = "stick", axes = 4 },
  { title = "separate throttle", kind = "throttle", axes = 1 },
}

---@param action ActionInfo
---@return string
local function english_caption(action)
  local area, key = (action.caption_key or ""):match("^(.-)%.(.*)$")
  return action.caption or data.read("assets/strings/" .. area .. ".json")[key].en
end

---@param column { kind: DeviceKind, axes: integer }
---@param action string
---@return string
local function default_labels(column, action)
  local device = assert(controls.find_or_add(column.kind, column.kind, "", "", 1, column.axes))
  local labels = {}
  for i, label in ipairs(controls.fixed_labels(device, action)) do
    labels[i] = "**" .. label .. "**"
  end
  for _, chord in ipairs(controls.defaults(device, action)) do
    labels[#labels + 1] = controls.label(device, chord):gsub("[`*|\\]", "\\%0")
  end
  return table.concat(labels, ", ")
end

---@param headings string
---@return string[]
return function(_, headings)
  local listed = actions.where(function(action)
    return (", " .. headings .. ","):find(", " .. action.heading .. ",", 1, true)
  end)
  local rows = { { "action", "name" } }
  for i, action in ipairs(listed) do
    rows[i + 1] = { english_caption(action), "`" .. action.name .. "`" }
  end
  for _, column in ipairs(COLUMNS) do
    local cells = { column.title }
    for i, action in ipairs(listed) do
      cells[i + 1] = default_labels(column, action.name)
    end
    for i, row in ipairs(table.concat(cells) ~= column.title and rows or {}) do -- an empty column is left out
      table.insert(row, cells[i])
    end
  end
  local lines = {}
  for i, row in ipairs(rows) do
    lines[i] = "| " .. table.concat(row, " | ") .. " |"
  end
  table.insert(lines, 2, ("|---"):rep(#rows[1]) .. "|")
  return lines
end
