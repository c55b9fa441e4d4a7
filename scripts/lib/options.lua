-- The player's settings for both games, kept in options.json.
local Store = require("lib.store")
local screens = require("lib.screen_manager")
local draw = require("native.draw")
local host = require("native.host")
local notices = require("lib.notices")
local schema = require("lib.schema")
local strings = require("lib.strings")
local unsaved = require("lib.unsaved")

local options = {}

options.DIFFICULTIES = { "easy", "normal", "hard" }
options.TEXT_SPEEDS = { "slow", "normal", "fast", "instant" }
options.MAX_VOLUME = 10

local LETTERS_PER_SECOND = { slow = 30, normal = 70, fast = 160, instant = 1e6 }

local store = Store.new("options", 1, schema.record({
  difficulty = schema.optional(schema.one_of(options.DIFFICULTIES)),
  music = schema.optional(schema.integer(0, options.MAX_VOLUME)),
  effects = schema.optional(schema.integer(0, options.MAX_VOLUME)),
  full_screen = schema.optional(schema.boolean),
  text_speed = schema.optional(schema.one_of(options.TEXT_SPEEDS)),
  shake = schema.optional(schema.boolean),
  flashes = schema.optional(schema.boolean),
  last_slot = schema.optional(schema.integer(1)),
  language = schema.optional(schema.one_of(strings.LANGUAGES)),
  fringing = schema.optional(schema.boolean),
  ghost = schema.optional(schema.boolean),
}))

---@type table<string, any>
local values = {
  difficulty = "normal",
  music = options.MAX_VOLUME,
  effects = options.MAX_VOLUME,
  full_screen = false,
  text_speed = "normal",
  shake = true,
  flashes = true,
  last_slot = 1,
  language = "en",
  fringing = true,
  ghost = true,
}
---@type table<string, any> from the command line, for this run only
local overrides = {}
---@type table<string, any> changes that have not reached the file
local changes = {}

---@param name string
---@return any
function options.get(name)
  if overrides[name] ~= nil then
    return overrides[name]
  end
  return values[name]
end

local function apply()
  -- Squared, so that the steps sound even.
  host.set_volumes((values.music / options.MAX_VOLUME) ^ 2, (values.effects / options.MAX_VOLUME) ^ 2)
  strings.language = screens.game.is_translated and options.get("language") or "en"
  draw.allows("shake", options.get("shake"))
  draw.allows("flashes", options.get("flashes"))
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
  overrides = given
  for _, effect in ipairs({ "shake", "flashes" }) do
    if not draw.allows(effect) then
      overrides[effect] = false
    end
  end
  apply()
  if problem then
    notices.warn(strings.get("shared.options_not_read", { problem = problem }))
  end
end

---Another copy of the game may have changed the file, so only this one's own changes are laid over it.
---@return table
local function merged_with_file()
  local contents = {}
  for _, layer in ipairs({ values, store:read() or {}, changes }) do
    for name, value in pairs(layer) do
      contents[name] = value
    end
  end
  return contents
end

---@return string
local function label()
  return strings.get("shared.your_options")
end

---@param name string
---@param value any
function options.set(name, value)
  if value == options.get(name) then
    return
  end
  values[name], overrides[name] = value, nil
  apply()
  local was_unsaved = unsaved.has(store)
  changes = was_unsaved and changes or {}
  changes[name] = values[name]
  local problem = unsaved.write({ store = store, label = label, contents = merged_with_file })
  if name == "last_slot" and not was_unsaved then
    unsaved.forget(store) -- the player did not set it, so it is not worth a question
  elseif problem then
    notices.warn(strings.get("shared.options_not_saved", { problem = problem }), store.name)
  end
end

---A key or the desktop can change the window too.
function options.sync_full_screen()
  options.set("full_screen", host.full_screen())
end

---@return number
function options.letters_per_second()
  return LETTERS_PER_SECOND[options.get("text_speed")]
end

return options
