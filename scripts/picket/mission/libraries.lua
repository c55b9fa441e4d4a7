-- The mission's source files: `require`, and what the engine must know from their text before they run.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local native = require("native.sandbox")
local sandbox = require("lib.sandbox")
local state = require("native.ship_state")
local story = require("native.story")

local libraries = {}

local source = native.source()
local names ---@type string[]?
local LOADING = {}
---@type table<string, any>
local values = {}

---The slots of ships that have jumped out are kept only for a mission that may bring one back.
---@param text string
local function look_for_jump_in(text)
  if text:find("jump_in", 1, true) then
    state.keep_jumped_ships()
  end
end

look_for_jump_in(source)

---Whether the mission has a variable or a field of its own with one of the API's names: it sets that name, and never
---calls it. It then reads nil until it has set it.
---@param name string
---@return boolean
function libraries.is_own_name(name)
  local is_set, is_called, start = nil, source:find("require", 1, true), 1
  while not is_called do
    local first, last = source:find(name, start, true)
    if not first then
      break
    elseif not source:find("^[%w_]", math.max(first - 1, 1)) then
      is_set, is_called = is_set or source:find("^%s*=[^=]", last + 1), source:find('^ ?[("{]', last + 1)
    end
    start = last + 1
  end
  return is_set ~= nil and not is_called
end

---Runs the [library](#libraries) `missions/lib/NAME.lua` the first time, and returns what that file returned.
---@param name string
---@return any
function api.require(name)
  if values[name] == LOADING then
    check.fail("the library '%s' requires itself, or failed when it was first required", name)
  elseif values[name] == nil then
    names = names or story.list("missions/lib", ".lua")
    values[check.choice(name, "library", names)] = LOADING
    local chunk, text = sandbox.compile(story.load_library, name, sandbox.globals)
    look_for_jump_in(text)
    local value = chunk()
    values[name] = value == nil and true or value
  end
  return values[name]
end

return libraries
