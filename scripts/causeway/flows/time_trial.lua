-- Driving against the clock and a ghost, and the results.
local campaign = require("causeway.campaign")
local screens = require("lib.screen_manager")
local driving = require("causeway.flows.driving")
local records = require("causeway.records")
local results_screen = require("causeway.screens.results")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")
local trajectory = require("causeway.trajectory")

local time_trial = {}

local MAX_STATES = 20000 -- that the solver is given, after the gate of a road that is not the campaign's

---@param run Run
---@param par? integer
---@return RoadRecord
local function record_of(run, par)
  return { ticks = run.state.ticks, par = par, ghost = trajectory.pack(run.trajectory) }
end

---@param road Road
---@return boolean
local function has_boosts(road)
  return table.concat(road:layout().rows):find(tiles.by_name.boost.character, 1, true) ~= nil
end

---@param number integer
---@return string
local function title_of(number)
  local world, grade = campaign.place(number)
  return ("%s %d: %s"):format(strings.get("world." .. world), grade, strings.get("map.grade_" .. grade))
end

---@return table<string, true>
local function closed_worlds()
  local closed = {}
  for world, id in ipairs(campaign.WORLDS) do
    closed[id] = records.owed(world * campaign.GRADES) > 0 or nil
  end
  return closed
end

---@param number integer
---@param go { map: fun(number: integer), ending: fun() }
function time_trial.campaign(number, go)
  local road = road_file.of_campaign(number)
  local par, best = assert(road:solver():work()).craft.ticks, records.best(number)
  ---@type RunResult, boolean, DriveConfig
  local result, was_last, config
  local function leave()
    go.map(number)
  end
  config = {
    road = road,
    ghost = best and trajectory.unpack(best.ghost),
    title = function()
      return title_of(number)
    end,
    crossed = function(run)
      local closed, record = closed_worlds(), record_of(run, par)
      result = { title = title_of(number), record = record, best = records.offer(number, record),
        has_boosts = has_boosts(road) }
      for id in pairs(closed_worlds()) do
        closed[id] = nil
      end
      result.opened, was_last = next(closed), not result.best and records.finished() == campaign.ROADS
      config.ghost = trajectory.unpack(assert(records.best(number)).ghost)
    end,
    finished = function(_, screen, again)
      local following = number < campaign.ROADS and records.owed(number + 1) == 0 and number + 1
        or records.next_unfinished(number)
      local choices = { { name = "again", choose = again }, { name = "map", choose = leave } }
      if was_last then
        choices = { { name = "onward", choose = go.ending } }
      elseif following then
        table.insert(choices, 1, { name = "next", choose = function()
          time_trial.campaign(following, go)
        end })
      end
      screens.show(results_screen(screen, result, choices, was_last and go.ending or again))
    end,
    leave = leave,
  }
  driving.start(config)
end

---Any other road. Its best run lasts until the player leaves it.
---@param road Road
---@param leave fun()
function time_trial.casual(road, leave)
  local name, solver = road:layout().name, road:solver()
  ---@type RoadRecord?, RunResult, DriveConfig
  local best, result, config
  config = {
    road = road,
    title = function()
      return road_file.title(name)
    end,
    crossed = function(run)
      local solution = solver:work(MAX_STATES)
      local par = solution and solution.craft.outcome == "finished" and solution.craft.ticks or nil
      result = { title = config.title(), record = record_of(run, par), best = best, has_boosts = has_boosts(road) }
      if not best or run.state.ticks < best.ticks then
        best, config.ghost = result.record, run.trajectory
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
