-- `picket causeway export` and `picket causeway sim`, which open no window.
require("lib.strict")
local DriverView = require("causeway.driver_view")
local Run = require("causeway.run")
local data = require("native.data")
local host = require("native.host")
local road_file = require("causeway.road_file")
local storage = require("native.storage")
local strings = require("lib.strings")

local headless = {}

local REASONS = { fell = "fell off the road", wall = "hit a wall", mine = "hit a mine", fuel = "ran out of fuel",
  oxygen = "ran out of oxygen" }
local EXTRA_TICKS = 30 -- ticks after the run in which a screenshot can still be taken

---@param solution Solution
---@return string
local function reason_for(solution)
  local craft = solution.craft
  if craft.outcome == "finished" then
    return ""
  elseif solution.too_long then
    return "the road is too long for the solver to search"
  end
  return ("the solver found no way past row %d: it %s"):format(solution.last_row, REASONS[craft.outcome])
end

---@param road Road
---@param solution Solution
---@param shots { tick: integer, path: string }[]
local function take_shots(road, solution, shots)
  table.sort(shots, function(a, b)
    return a.tick < b.tick
  end)
  local run, driver_view = Run.new(road, solution.moves), DriverView.new(road)
  local last_tick = solution.craft.ticks + EXTRA_TICKS
  for _, shot in ipairs(shots) do
    if shot.tick > last_tick then
      host.print_error(shot.path .. ": that time is after the end of the run, so the picture shows the last frame")
    end
    while run.ticks < math.min(shot.tick, last_tick) do
      run:tick()
      driver_view:tick(run)
    end
    driver_view:draw(run, 1)
    DriverView.draw_outcome(run.state.outcome)
    local written, problem = storage.write_picture(shot.path)
    if not written then
      error(problem, 0)
    end
  end
end

---@param launch CausewayCliArgs
---@param road Road
local function simulate(launch, road)
  local solution, layout = assert(road:solver():work()), road:layout()
  local craft, reason = solution.craft, reason_for(solution)
  local outcome, seconds = reason == "" and "won" or "lost", Run.format_time(craft.ticks)
  if launch.shots and launch.shots[1] then
    take_shots(road, solution, launch.shots)
  end
  if launch.json then
    print(('{"road":%s,"outcome":"%s","reason":"%s","seconds":%s,"jumps":%d,"rows":%d,"moves":%d}'):format(
      data.encode(layout.name):sub(1, -2), outcome, reason, seconds, craft.jumps, #layout.rows, #solution.moves))
  else
    print(("%s: %s in %s seconds, with %d jump%s%s"):format(
      layout.name == "" and launch.operand or layout.name:gsub("%c", " "), outcome, seconds, craft.jumps,
      craft.jumps == 1 and "" or "s", reason == "" and "" or ": " .. reason))
  end
end

---@param launch CausewayCliArgs
function headless.start(launch)
  strings.language = launch.language or "en"
  local road = road_file.open(launch.operand)
  if launch.command == "export" then
    print(road_file.encode(road:layout()):sub(1, -2))
  elseif launch.command == "sim" then
    simulate(launch, road)
  end
end

return headless
