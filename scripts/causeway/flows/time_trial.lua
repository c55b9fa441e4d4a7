-- A timed race against the ghost, followed by the results screen.
local callback = require("lib.callback_with_args")
local campaign_roads = require("causeway.campaign_roads")
local driving = require("causeway.flows.driving")
local recorded_path = require("causeway.recorded_path")
local records = require("causeway.records")
local results_screen = require("causeway.screens.results")
local road_file = require("causeway.road_file")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local worlds = require("causeway.worlds")

local time_trial = {}

local MAX_STATES = 20000 -- the solver's budget for setting a custom road's medal times

---@param run Run
---@param par? integer
---@return RoadRecord
local function record_of(run, par)
  return { ticks = run.state.ticks, par = par, ghost = recorded_path.pack(run.recorded_path) }
end

---@param road Road
---@return boolean
local function has_boosts(road)
  return table.concat(road:layout().rows):find(tiles.by_name.boost.character, 1, true) ~= nil
end

---@param number integer
---@return string
local function title_of(number)
  local _, grade = campaign_roads.locate(number)
  return worlds.road_name(number) .. ": " .. strings.get("map.grade_" .. grade)
end

---@return table<string, true>
local function locked_worlds()
  local locked = {}
  for world, id in ipairs(campaign_roads.WORLDS) do
    locked[id] = not records.is_unlocked(world) or nil
  end
  return locked
end

---@param number integer
---@param go { map: fun(number: integer), ending: fun() }
function time_trial.campaign(number, go)
  local road = road_file.of_campaign(number)
  local par = assert(road:solver():work()).craft.ticks
  ---@type RunResult, boolean, DriveConfig
  local result, completes_campaign, config
  local leave = callback(go.map, number)
  config = {
    road = road,
    title = callback(title_of, number),
    started = function()
      local best = records.best(number)
      config.ghost = best and recorded_path.unpack(best.ghost)
    end,
    crossed = function(run)
      local locked, record = locked_worlds(), record_of(run, par)
      result = { title = title_of(number), record = record, best = records.submit(number, record),
        has_boosts = has_boosts(road) }
      for id in pairs(locked_worlds()) do
        locked[id] = nil
      end
      result.unlocked, completes_campaign = next(locked), not result.best and records.finished() == campaign_roads.ROADS
    end,
    finished = function(_, screen, again)
      local next_road = number < campaign_roads.ROADS and records.is_unlocked((campaign_roads.locate(number + 1)))
        and number + 1
        or records.next_unfinished(number)
      local choices = { { name = "again", choose = again }, { name = "map", choose = leave } }
      if completes_campaign then
        choices = { { name = "onward", choose = go.ending } }
      elseif next_road then
        table.insert(choices, 1, { name = "next", choose = callback(time_trial.campaign, next_road, go) })
      end
      screens.show(results_screen(screen, result, choices, completes_campaign and go.ending or again))
    end,
    leave = leave,
  }
  driving.start(config)
end

---Races a road outside the campaign. Its best run is kept only until the player leaves.
---@param road Road
---@param leave fun()
function time_trial.custom(road, leave)
  local name, solver = road:layout().name, road:solver()
  ---@type RoadRecord?, RunResult, DriveConfig
  local best, result, config
  config = {
    road = road,
    title = callback(road_file.title, name),
    crossed = function(run)
      local solution = solver:work(MAX_STATES)
      local par = solution and solution.craft.outcome == "finished" and solution.craft.ticks or nil
      result = { title = config.title(), record = record_of(run, par), best = best, has_boosts = has_boosts(road) }
      if not best or run.state.ticks < best.ticks then
        best, config.ghost = result.record, run.recorded_path
      end
    end,
    finished = function(_, screen, again)
      screens.show(results_screen(screen, result,
        { { name = "again", choose = again }, { name = "leave", choose = leave } }, again))
    end,
    leave = leave,
  }
  driving.start(config)
end

return time_trial
