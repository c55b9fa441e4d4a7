-- The default bindings of the actions under one or more headings, which the argument separates with commas.
local actions = require("lib.input.actions")
local controls = require("native.controls")
local data = require("native.data")

local DEVICES = { { "keyboard", "keyboard and mouse", axes = 2 }, { "gamepad", "gamepad", axes = 6 },
  { "stick", "stick", axes = 4 }, { "throttle", "separate throttle", axes = 1 } }

---@param device integer
---@param action string
---@return string
local function default_labels(device, action)
  local labels = {}
  for i, label in ipairs(controls.fixed_labels(device, action)) do
    labels[i] = "**" .. label .. "**"
  end
  for _, chord in ipairs(controls.defaults(device, action)) do
    labels[#labels + 1] = controls.label(device, chord):gsub("[`*\\]", "\\%0")
  end
  return table.concat(labels, ", ")
end

---@type ReferenceTopic
return function(_, headings)
  local listed = actions.where(function(action)
    return (", " .. headings .. ","):find(", " .. action.heading .. ",", 1, true)
  end)
  local rows = { { "action", "name" } }
  for i, action in ipairs(listed) do
    local area, key = (action.caption_key or ""):match("^(.-)%.(.*)$")
    local caption = action.caption or data.read("assets/strings/" .. area .. ".json")[key].en
    rows[i + 1] = { caption, "`" .. action.name .. "`" }
  end
  for _, column in ipairs(DEVICES) do
    local device = assert(controls.find_or_add(column[1], "", column[1], "", 1, column.axes))
    local cells = { column[2] }
    for i, action in ipairs(listed) do
      cells[i + 1] = default_labels(device, action.name)
      if column[1] == "keyboard" and action.browser_key then
        cells[i + 1] = ("%s (in a browser, `%s`)"):format(cells[i + 1], action.browser_key)
      end
    end
    local is_empty = table.concat(cells, "", 2) == ""
    for i, cell in ipairs(is_empty and {} or cells) do
      table.insert(rows[i], cell)
    end
  end
  return rows
end
