-- Exports and imports the options and the controls. Only what the player has changed from the defaults is exported, so
-- an import keeps the other machine's own defaults, and whatever else was changed there.
local binding_rules = require("lib.input.binding_rules")
local controls_file = require("lib.input.controls_file")
local options = require("lib.options")
local same_data = require("lib.same_data")
local saved_devices = require("lib.input.saved_devices")
local strings = require("lib.strings")

local settings = {}

local OF_THE_MACHINE = { full_screen = true, last_slot = true }

---@alias SettingsChange fun(): string? returns any problem in saving

---@param store Store
---@param portable fun(contents: table): table?
---@param changer fun(contents: table): SettingsChange? returns what makes the changes, if there are any
---@return SaveKind
local function kind_of_store(store, portable, changer)
  local function apply(change)
    local old = store:read()
    local problem = old and select(2, store:write_backup(old))
    if problem then
      return problem
    end
    return change(), true
  end
  return {
    owns = function(name)
      return name == store.name
    end,
    read = function(text, source)
      return store:parse(text, source)
    end,
    portable = function(contents)
      local exported = portable(contents)
      return exported and store:encode(exported)
    end,
    plan = function(files)
      local change = changer(files[#files].contents)
      return { change and { label = strings.get("files.name_of_" .. store.name), choices = { {
        label = strings.get("files.import"),
        note = strings.get("files.about_settings"),
        apply = function()
          return apply(change)
        end,
      } } } }
    end,
  }
end

---@param values table<string, any>
---@param usual fun(name: string): any
---@return table<string, any>? unusual nil if there are none
local function options_other_than(values, usual)
  local found = {}
  for name, value in pairs(values) do
    local is_worse_score = name == "best_score" and value < usual(name)
    if not (OF_THE_MACHINE[name] or is_worse_score or same_data(value, usual(name))) then
      found[name] = value
    end
  end
  return next(found) and found
end

settings.OPTIONS = kind_of_store(options.store, function(contents)
  return options_other_than(contents, options.default)
end, function(contents)
  local chosen = options_other_than(contents, options.get)
  return chosen and function()
    return options.set_all(chosen)
  end or nil
end)

---Removes the chords that cannot be used here. An action that had only those keeps the keys that it has now.
---@param device SavedDevice
local function remove_browser_keys(device)
  for action, chords in pairs(device.bindings or {}) do
    local usable = {}
    for _, chord in ipairs(chords) do
      usable[#usable + 1] = not binding_rules.is_kept_by_browser(chord) and chord or nil
    end
    device.bindings[action] = (usable[1] or not chords[1]) and usable or nil
  end
end

settings.CONTROLS = kind_of_store(controls_file.store, function(contents)
  local devices = {}
  for i, device in ipairs(contents.devices) do
    devices[i] = saved_devices.changes(device)
  end
  return devices[1] and { devices = devices }
end, function(contents)
  local current, changed = controls_file.devices(), {}
  for _, device in ipairs(contents.devices) do
    remove_browser_keys(device)
    local old = saved_devices.find(current, device)
    local new = saved_devices.apply(old, device)
    changed[#changed + 1] = not same_data(new, old) and new or nil
  end
  return changed[1] and function()
    for _, device in ipairs(changed) do
      controls_file.load_device(device)
    end
    return controls_file.save()
  end or nil
end)

return settings
