-- What the script of a scene between flights is told about the campaign.
---@topic story

local api = require("picket.mission.api")
local index_of = require("lib.index_of")
local pilots = require("picket.mission.pilots")
local spawning = require("picket.mission.spawning")
local story = require("native.story")

local DEFAULT_LOCATION = "anvil_picket"

---@class (exact) SceneSetup
---@field location string The id of the location where the base is.
---@field title? string The title of the flight that is starting, or has just been won.
---@field base string The hull of the ship that the wing flies from.
---@field marker string The hull that marks a dead pilot's place.
---@field player_hull string The hull that the player flies, as `spawn` takes it.
---@field speaker string Who speaks for the base.
---@field pilots ScenePilot[] The whole cast, in order.

---@class (exact) ScenePilot
---@field name string Her name.
---@field hull string The hull that she flies.
---@field alive boolean Whether she is alive.
---@field flies boolean Whether she is alive, and on this flight. At a funeral, all of the living are.
---@field lost boolean Whether she died on this flight, or this funeral is hers.
---@field record? string Her sorties and kills, in words.
---@field funeral? table[] Her funeral's lines from `campaign.json`, each with a `speaker` and a `text`.

---What a [scene between flights](scenes.md) is to show. It can be called at the top of the file.
---@return SceneSetup
function api.scene_setup()
  local situation, cast = story.situation() or {}, pilots.cast
  local scene, listed = situation.scene or {}, {}
  for i, entry in ipairs(cast.pilots) do
    local name, is_alive = entry.name, not pilots.all[i].died_earlier
    listed[i] = { name = name, hull = entry.hull, alive = is_alive, funeral = entry.funeral,
      flies = is_alive and (not situation.wing or index_of(situation.wing, name) ~= nil),
      lost = not is_alive and (not scene.lost or index_of(scene.lost, name) ~= nil),
      record = (scene.records or {})[name] }
  end
  local hull = situation.ship or cast.player_hull
  return { location = scene.location or DEFAULT_LOCATION, title = scene.title, base = cast.scenery.base,
    marker = cast.scenery.marker, player_hull = spawning.player_versions[hull] or hull,
    speaker = cast.scenes.speaker, pilots = listed }
end
