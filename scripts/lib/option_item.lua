-- Menu items that show and change one of the player's options.
local index_of = require("lib.index_of")
local options = require("lib.options")
local strings = require("lib.strings")

local option_item = {}

---@alias SettingNote string|fun(seconds: number): string
---@alias OptionItem MenuItem|{ note: SettingNote? }

---@param label string
---@param name string
---@param choices any[]
---@param note? SettingNote
---@return OptionItem
function option_item.choice(label, name, choices, note)
  return {
    label = label,
    note = note,
    value = function()
      local value = options.get(name)
      return type(value) == "string" and (value:gsub("^.", string.upper))
        or strings.get(value and "shared.on" or "shared.off")
    end,
    adjust = function(step)
      options.set(name, choices[(index_of(choices, options.get(name)) - 1 + step) % #choices + 1])
    end,
  }
end

---@param label string
---@param name string
---@param note? SettingNote
---@return OptionItem
function option_item.switch(label, name, note)
  return option_item.choice(label, name, { true, false }, note)
end

---@param label string
---@param name string
---@param note? SettingNote
---@return OptionItem
function option_item.volume(label, name, note)
  return {
    label = label,
    note = note,
    value = function()
      return options.get(name) / options.MAX_VOLUME
    end,
    adjust = function(step)
      options.set(name, math.max(0, math.min(options.get(name) + step, options.MAX_VOLUME)))
    end,
  }
end

return option_item
