-- Test drives, which lead straight back to the editor.
local Run = require("causeway.run")
local driving = require("causeway.flows.driving")
local ega = require("lib.ega")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")

local trial = {}

---@param desk Desk
---@param run Run
---@param skipped integer
local function report(desk, run, skipped)
  local craft = run.state
  local row = math.min(math.floor(craft.z) + 1 + skipped, desk.draft:length())
  desk:trace_run(run, skipped)
  if craft.fate == "finished" then
    desk:say(strings.get("editor.finished", { seconds = Run.clock(craft.ticks) }), ega.light_green)
  elseif craft.fate then
    desk:say(strings.get("editor.wrecked", { row = row, why = strings.get("drive." .. craft.fate) }), ega.light_red)
  else
    desk:say(strings.get("editor.stopped", { row = row }))
  end
end

---@param desk Desk
---@param trip { road: Road, skipped: integer, moves?: Move[] }
---@param back fun()
local function start(desk, trip, back)
  ---@type Run?, Run?, fun(): Handling
  local latest, before, autopilot
  local function leave()
    -- A wreck starts the next run at once, and it is the wreck that is of interest.
    local run = latest and latest.state.z > 1 and latest or before
    if run and not trip.moves then
      report(desk, run, trip.skipped)
    end
    back()
  end
  driving.start({
    road = trip.road,
    title = function()
      return strings.get(trip.moves and "editor.watching" or "editor.testing")
    end,
    is_watched = trip.moves ~= nil,
    driver = function(run)
      if run ~= latest then
        latest, before = run, latest and latest.ticks > 0 and latest or before
      end
      autopilot = trip.moves and run.ticks == 0 and Run.driver(trip.moves) or autopilot
      return autopilot and autopilot()
    end,
    pause = leave,
    finished = leave,
    leave = leave,
  })
end

---@param desk Desk
---@param row integer if that has no footing, the nearest before it that has
---@param back fun()
function trial.drive(desk, row, back)
  local draft = desk.draft
  row = math.min(row, draft:length())
  while row > 1 and not draft:footing(row) do
    row = row - 1
  end
  local road = row == 1 and desk:road() or row > 1 and road_file.build(draft:excerpt(row, draft:length()))
  if road then
    start(desk, { road = road, skipped = row - 1 }, back)
  end
end

---@param desk Desk
---@param back fun()
function trial.watch(desk, back)
  local function watch()
    start(desk, { road = assert(desk:road()), skipped = 0, moves = desk.moves }, back)
  end
  if desk.moves then
    watch()
  else
    desk:start_check(watch)
  end
end

return trial
