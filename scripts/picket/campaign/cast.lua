-- Reads who is in a campaign from missions/campaign.json: its pilots, ships, speakers and revenants. What a mod's file
-- leaves out comes from the game's own. The menus, the checker and a flight's sandbox all use this module.
local data = require("native.data")
local json_file = require("lib.json_file")
local schema = require("lib.schema")

---A pilot before her first sortie.
---@class CastPilot
---@field name string
---@field skill integer
---@field hull string
---@field voice? string the id of a file in assets/voices/
---@field about? string for her service record
---@field funeral? FuneralLine[]

---@alias FuneralLine { speaker: string, text: string }

---One of those who come as revenants when no pilot has died.
---@class RevenantPilot
---@field name string
---@field skill integer
---@field said? string[] the lines that she repeats

---A ship that the player can choose in the hangar.
---@class ShipEntry
---@field hull string
---@field from? string the id of the first mission that has it
---@field not_in? string[] the ids of missions that it is withheld from
---@field arrival? FuneralLine[] the first line whose speaker is alive announces it
---@field dossier? string an entry that opens when it arrives

---The ships in the backgrounds of the screens between flights.
---@class SceneryHulls
---@field base string that the wing flies home to
---@field escort string outside the wardroom's window
---@field marker string over a dead pilot's grave

---Which of the scenes between flights are shown, and who speaks for the base in them.
---@alias SceneChoices { launch: boolean, landing: boolean, funeral: boolean, ceremony: boolean, speaker: string }

---@class Cast
---@field scenes SceneChoices
---@field scenery SceneryHulls
---@field player_hull string
---@field ships string[] every hull in `ships`, or else only `player_hull`
---@field pilots CastPilot[]
---@field speakers table<string, Side> those who are neither pilots nor ships
---@field revenants { hull: string, stand_ins: RevenantPilot[] }

local cast = {}

cast.FILE = "missions/campaign.json"
cast.MAX_PILOTS = 6

local MAX_NAME_LENGTH, DEFAULT_SKILL, MAX_SHIPS = 12, 60, 6

-- A name is also part of a file's name, and an item of `--dead` and `--wing`.
local NAME = schema.custom(("a name of 1 to %d letters, digits, hyphens or apostrophes"):format(MAX_NAME_LENGTH),
  function(name)
    return type(name) == "string" and name:find("^[%w\128-\255][%w\128-\255'-]*$")
      and (utf8.len(name) or math.huge) <= MAX_NAME_LENGTH
  end)
local SKILL, HULL = schema.optional(schema.integer(0, 100)), schema.optional(schema.id_in("hulls", ".json"))
local PORTRAIT = schema.optional(schema.id_in("assets/portraits", ".png"))
local SPEAKER, SWITCH = schema.text_up_to(56), schema.optional(schema.boolean)
local SHIP = schema.record({
  hull = schema.id_in("hulls", ".json"),
  from = schema.optional(schema.text),
  dossier = schema.optional(schema.id_in("assets/dossier", ".json")),
  not_in = schema.optional(schema.list(schema.text)),
  arrival = schema.optional(schema.list(schema.record({ speaker = SPEAKER, text = schema.text_up_to(500) }))),
})

---@param pilot Schema of a record that has a `name`
---@param min integer
---@return Schema list of up to MAX_PILOTS, with different names
function cast.list_of(pilot, min)
  return function(pilots, field)
    schema.list(pilot)(pilots, field)
    if #pilots < min or #pilots > cast.MAX_PILOTS then
      schema.fail(field, ("expected %d to %d pilots, found %d"):format(min, cast.MAX_PILOTS, #pilots))
    end
    local is_taken = {}
    for i, entry in ipairs(pilots) do
      if is_taken[entry.name:lower()] then
        schema.fail(("%s[%d].name"):format(field, i - 1), ("two pilots are called '%s'"):format(entry.name))
      end
      is_taken[entry.name:lower()] = true
    end
  end
end

---The keys of campaign.json that this module reads.
---@type table<string, Schema>
cast.FIELDS = {
  pilots = schema.optional(cast.list_of(schema.record({
    name = NAME,
    skill = SKILL,
    hull = HULL,
    voice = schema.optional(schema.id_in("assets/voices", ".json")),
    about = schema.optional(schema.text_up_to(200)),
    funeral = schema.optional(schema.list(schema.record({ speaker = SPEAKER, text = schema.text_up_to(125) }))),
  }), 1)),
  scenes = schema.optional(schema.record({ launch = SWITCH, landing = SWITCH, funeral = SWITCH, ceremony = SWITCH,
    speaker = schema.optional(SPEAKER) })),
  player_hull = HULL,
  ships = schema.optional(function(ships, field)
    schema.list(SHIP)(ships, field)
    if #ships < 1 or #ships > MAX_SHIPS then
      schema.fail(field, ("expected 1 to %d ships, found %d"):format(MAX_SHIPS, #ships))
    end
  end),
  scenery = schema.optional(schema.record({ base = HULL, escort = HULL, marker = HULL })),
  wing_hull = HULL,
  speakers = schema.optional(schema.map(schema.one_of({ "friend", "hostile" }))),
  portraits = schema.optional(schema.record({ friend = PORTRAIT, hostile = PORTRAIT })), -- read by the engine
  revenants = schema.optional(schema.record({
    hull = HULL,
    stand_ins = schema.optional(cast.list_of(schema.record({
      name = NAME,
      skill = SKILL,
      said = schema.optional(schema.list(schema.text_up_to(120))),
    }), 0)),
  })),
}
local FILE = schema.record(cast.FIELDS, true)

---@param declared table the contents of a campaign.json that match `cast.FIELDS`
---@return Cast
function cast.from(declared)
  local own = data.read_builtin(cast.FILE)
  local revenants = declared.revenants or {}
  local result = { pilots = declared.pilots or own.pilots, speakers = own.speakers,
    player_hull = declared.player_hull or own.player_hull, scenery = own.scenery, scenes = own.scenes,
    revenants = { hull = revenants.hull or own.revenants.hull,
      stand_ins = revenants.stand_ins or own.revenants.stand_ins } }
  result.ships = { result.player_hull }
  for i, entry in ipairs(declared.ships or {}) do
    result.ships[i] = entry.hull
  end
  for role, hull in pairs(declared.scenery or {}) do
    result.scenery[role] = hull
  end
  for key, choice in pairs(declared.scenes or {}) do
    result.scenes[key] = choice
  end
  for name, side in pairs(declared.speakers or {}) do
    result.speakers[name] = side
  end
  for _, pilot in ipairs(result.pilots) do
    pilot.skill, pilot.hull = pilot.skill or DEFAULT_SKILL, pilot.hull or declared.wing_hull or own.wing_hull
  end
  for _, pilot in ipairs(result.revenants.stand_ins) do
    pilot.skill = pilot.skill or DEFAULT_SKILL
  end
  return result
end

---Picket's own cast, whatever mods are loaded.
---@return Cast
function cast.builtin()
  return cast.from(data.read_builtin(cast.FILE))
end

---The cast of the campaign that has priority. Reads the file again on every call, and raises an error if it is invalid.
---@return Cast
function cast.read()
  return cast.from((json_file.read(cast.FILE, FILE)))
end

---For callers that leave a broken campaign.json to be reported elsewhere.
---@return Cast
function cast.read_or_builtin()
  local is_read, result = pcall(cast.read)
  return is_read and result or cast.builtin()
end

---@param id string of a mission
---@return boolean
function cast.is_scene(id)
  return id == "scene_launch" or id == "scene_landing" or id == "scene_funeral"
end

---One of Picket's own missions keeps Picket's cast, unless it is a scene or the campaign that has priority lists it.
---@param id string
---@return Cast
function cast.of_builtin_mission(id)
  if cast.is_scene(id) then
    return cast.read()
  end
  local is_read, contents = pcall(data.read, cast.FILE)
  local entries = is_read and type(contents) == "table" and contents.missions
  for _, entry in ipairs(type(entries) == "table" and entries or {}) do
    local listed = type(entry) == "table" and entry.mission or entry
    if listed == id or listed == id:match("^%d+%-(.*)") then
      return cast.read()
    end
  end
  return cast.builtin()
end

---@param pilots { name: string }[]
---@param name string
---@return any pilot nil if none has that name
function cast.find(pilots, name)
  for _, pilot in ipairs(pilots) do
    if pilot.name == name then
      return pilot
    end
  end
end

return cast
