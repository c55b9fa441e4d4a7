-- Menu items that show and change one of the player's options.
local options = require("lib.options")
local strings = require("lib.strings")

local setting = {}

---@alias SettingNote string|fun(seconds: number): string
---@alias Setting MenuItem|{ note: SettingNote? }

---@param label string
---@param name string
---@param choices any[]
---@param note? SettingNote
---@return Setting
function setting.choice(label, name, choices, note)
  return {
    label = label,
    note = note,
    value = function()
      local value = options.get(name)
      return type(value) == "string" and (value:gsub("^.", string.upper))
        or strings.get(value and "shared.on" or "shared.off")
    end,
    adjust = function(step)
      for i, value in ipairs(choices) do
        if value == options.get(name) then
          return options.set(name, choices[(i - 1 + step) % #choices + 1])
        end
      end
    end,
  }
end

---@param label string
---@param name string
---@param note? SettingNote
---@return Setting
function setting.switch(label, name, note)
  return setting.choice(label, name, { true, false }, note)
end

---@param label string
---@param name string
---@param note? SettingNote
---@return Setting
function setting.volume(label, name, note)
  return {
    label = label,
    note = note,
    value = function()
      return options.get(name) / options.LOUDEST
    end,
    adjust = function(step)
      options.set(name, math.max(0, math.min(options.get(name) + step, options.LOUDEST)))
    end,
  }
end

return setting
