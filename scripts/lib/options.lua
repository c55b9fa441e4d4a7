-- The player's options. All games share one options.json.
local Store = require("lib.store")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local host = require("native.host")
local notices = require("lib.notices")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")

local options = {}

options.DIFFICULTIES = { "easy", "normal", "hard" }
options.TEXT_SPEEDS = { "slow", "normal", "fast", "instant" }
options.MAX_VOLUME = 10

local LETTERS_PER_SECOND = { slow = 30, normal = 70, fast = 160, instant = 1e6 }

---@type table<string, [any, function]> each option's default and schema
local OPTIONS = {
  difficulty = { "normal", schema.one_of(options.DIFFICULTIES) },
  music = { options.MAX_VOLUME, schema.integer(0, options.MAX_VOLUME) },
  effects = { options.MAX_VOLUME, schema.integer(0, options.MAX_VOLUME) },
  full_screen = { false, schema.boolean },
  text_speed = { "normal", schema.one_of(options.TEXT_SPEEDS) },
  shake = { true, schema.boolean },
  flashes = { true, schema.boolean },
  last_slot = { 1, schema.integer(1) },
  language = { "en", schema.one_of(strings.LANGUAGES) },
  fringing = { true, schema.boolean },
  ghost = { true, schema.boolean },
  best_score = { 0, schema.integer(0) },
  practice_loadout = { {},
    schema.record({ ship = schema.optional(schema.text), store = schema.optional(schema.text) }) },
  custom_fight = { {}, schema.record({
    sky = schema.optional(schema.text),
    wingmen = schema.optional(schema.integer(0)),
    skill = schema.optional(schema.integer(0, 100)),
    enemies = schema.optional(schema.map(schema.integer(0))),
  }) },
}

local values, fields = {}, {}
for name, option in pairs(OPTIONS) do
  values[name], fields[name] = option[1], schema.optional(option[2])
end
local store = Store.new("options", 1, schema.record(fields))
options.store = store
---@type table<string, any> from the command line, for this run only
local overrides = {}
---@type table<string, any> not yet written to the file
local changes = {}

---@param name string
---@return any
function options.default(name)
  return OPTIONS[name][1]
end

---@param name string
---@return any
function options.get(name)
  if overrides[name] ~= nil then
    return overrides[name]
  end
  return values[name]
end

function options.apply()
  -- Squared, so that the steps sound even.
  host.set_volumes((values.music / options.MAX_VOLUME) ^ 2, (values.effects / options.MAX_VOLUME) ^ 2)
  strings.language = screens.game.is_translated and options.get("language") or "en"
  draw.effect_enabled("shake", options.get("shake"))
  draw.effect_enabled("flashes", options.get("flashes"))
  if host.full_screen() ~= values.full_screen then
    values.full_screen = host.full_screen(values.full_screen)
  end
end

---@param given table<string, any> on the command line
function options.load(given)
  local stored, problem = store:read()
  for name, value in pairs(stored or {}) do
    values[name] = value
  end
  if host.is_browser() then
    values.full_screen = false -- a page may fill the screen only in answer to the player
  end
  overrides = given
  for _, effect in ipairs({ "shake", "flashes" }) do
    if not draw.effect_enabled(effect) then
      overrides[effect] = false
    end
  end
  options.apply()
  if problem then
    notices.warn(strings.get("shared.options_not_read", { problem = problem }))
  end
end

---Another running copy of the game may have changed the file, so only this copy's changes overwrite it.
---@return table
local function merged_with_file()
  local contents = {}
  for _, layer in ipairs({ values, store:read() or {}, changes }) do
    for name, value in pairs(layer) do
      contents[name] = name == "best_score" and math.max(value, contents[name] or 0) or value
    end
  end
  return contents
end

---@param chosen table<string, any> by name
---@return string? problem in saving them, which is retried
function options.set_all(chosen)
  for name, value in pairs(chosen) do
    values[name], overrides[name] = value, nil
  end
  options.apply()
  changes = save_retry_queue.has(store) and changes or {}
  for name in pairs(chosen) do
    changes[name] = values[name]
  end
  local label = callback(strings.get, "shared.your_options")
  return save_retry_queue.write({ store = store, label = label, contents = merged_with_file })
end

---@param name string
---@param value any
function options.set(name, value)
  if value == options.get(name) then
    return
  end
  local was_unsaved = save_retry_queue.has(store)
  local problem = options.set_all({ [name] = value })
  if name == "last_slot" and not was_unsaved then
    save_retry_queue.forget(store) -- the player did not choose this, so do not ask about it on quitting
  elseif problem then
    notices.warn(strings.get("shared.options_not_saved", { problem = problem }), store.name)
  end
end

---Saves a switch to or from full screen that was made by a shortcut or the window manager.
function options.sync_full_screen()
  options.set("full_screen", host.full_screen())
end

---@return number
function options.letters_per_second()
  return LETTERS_PER_SECOND[options.get("text_speed")]
end

return options
