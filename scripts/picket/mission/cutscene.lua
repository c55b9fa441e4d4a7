-- The outside views that a mission can ask for.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local native = require("native.cutscene")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local DEFAULT_SECONDS, MAX_SECONDS = 4, 60
local MIN_ZOOM, MAX_ZOOM = 0.5, 10
local ORIGIN = vec.new(0, 0, 0)

---@alias Caption string
---@alias PortraitName string

---@choices CutsceneView "view"
local VIEWS = { "wide", "chase", "flyby" }

---@choices CutsceneFrame "frame"
local FRAMES = { "ship", "world" }

---@options CutsceneOptions "cutscene option"
local OPTIONS = {
  "seconds", -- (number?) How long the shot lasts, up to 60. Default: 4.
  "view", -- (CutsceneView?) `"wide"` circles the ship, with all of its hull in view. `"chase"` follows it, and
  -- `"flyby"` waits for it to pass. Default: `"wide"`.
  "from", -- (Vec?) Where the camera is, in place of `view`: `vec(right, up, ahead)` of the ship, unless `frame` says
  -- otherwise.
  "to", -- (Vec?) Where the camera has moved to by the end of the shot. Default: `from`.
  "look", -- (Vec?) The point that the camera looks at. Default: the ship, wherever it goes.
  "look_to", -- (Vec?) The point that it looks at by the end of the shot. Default: `look`.
  "frame", -- (CutsceneFrame?) With `"ship"`, those four points are offsets from the ship, and move with it. With
  -- `"world"`, they are positions, such as `Ship:offset` and `Ship:position` return. Default: `"ship"`.
  "zoom", -- (number?) From 0.5 to 10. At 1, the default, the picture is 70 degrees across.
  "caption", -- (Caption?) One row of text under the picture, of about 60 characters at most.
  "memorial", -- (PortraitName?) A pilot or speaker, whose portrait is shown at the left, faded and with a black ribbon.
}

---Each option, and the one that it makes no sense without.
local NEEDS = { to = "from", look = "from", look_to = "look", frame = "from", zoom = "from" }

---@param options table
---@param key string
---@param default Vec
---@return Vec
local function point(options, key, default)
  return options[key] ~= nil and vec.check(options[key], "the cutscene's " .. key) or default
end

---Cuts to an [outside view](#cutscenes) of a ship, and returns at once. `cutscene()` goes back to the player's view.
---@param ship? Ship
---@param options? CutsceneOptions
function api.cutscene(ship, options)
  if ship == nil and options == nil then
    native.stop()
    return
  end
  local id = entity.record(entity.check_ship(ship, "the cutscene's subject")).id
  local given = check.options(options, "cutscene option", OPTIONS)
  for _, key in ipairs(OPTIONS) do
    if NEEDS[key] and given[key] ~= nil and given[NEEDS[key]] == nil then
      check.fail("the cutscene option '%s' needs '%s'", key, NEEDS[key])
    end
  end
  if given.view ~= nil and given.from ~= nil then
    check.fail("give either 'view' or 'from', not both")
  end
  local seconds = check.number(given.seconds or DEFAULT_SECONDS, "the cutscene's seconds", 0, MAX_SECONDS)
  local from, look = point(given, "from", ORIGIN), point(given, "look", ORIGIN)
  local to, look_to = point(given, "to", from), point(given, "look_to", look)
  native.start(id, tasks.to_ticks(seconds, "the cutscene's seconds"),
    given.from and "placed" or check.choice(given.view or "wide", "view", VIEWS),
    check.number(given.zoom or 1, "the cutscene's zoom", MIN_ZOOM, MAX_ZOOM),
    check.choice(given.frame or "ship", "frame", FRAMES) == "world", given.look ~= nil,
    given.caption and check_text(given.caption, "the caption", limits.OBJECTIVE_TEXT) or "",
    given.memorial and check.text(given.memorial, "the memorial's name", limits.NAME) or "",
    from.x, from.y, from.z, to.x, to.y, to.z, look.x, look.y, look.z, look_to.x, look_to.y, look_to.z)
end
