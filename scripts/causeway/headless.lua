-- `picket causeway export` and `sim`, which open no window.
require("lib.strict")
local Cockpit = require("causeway.cockpit")
local Run = require("causeway.run")
local banner = require("causeway.screens.banner")
local data = require("native.data")
local host = require("native.host")
local road_file = require("causeway.road_file")
local storage = require("native.storage")
local strings = require("lib.strings")

local console = {}

local REASONS = { fell = "fell off the road", wall = "hit a wall", mine = "hit a mine", fuel = "ran out of fuel",
  oxygen = "ran out of oxygen" }
local AFTERMATH = 30 -- ticks for which pictures can still be taken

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
  local run, cockpit, drive = Run.new(road), Cockpit.new(road), Run.driver(solution.moves)
  local last_tick = solution.craft.ticks + AFTERMATH
  for _, shot in ipairs(shots) do
    if shot.tick > last_tick then
      host.complain(shot.path .. ": the run had ended by then, so this is its last moment")
    end
    while run.ticks < math.min(shot.tick, last_tick) do
      run:tick(drive())
      cockpit:follow(run)
    end
    cockpit:draw(run, 1)
    banner.outcome(run.state.outcome)
    local written, problem = storage.write_picture(shot.path)
    if not written then
      error(problem, 0)
    end
  end
end

---@param wanted CausewayCommand
---@param road Road
local function simulate(wanted, road)
  local solution, layout = assert(road:solver():work()), road:layout()
  local craft, reason = solution.craft, reason_for(solution)
  local outcome, seconds = reason == "" and "won" or "lost", Run.clock(craft.ticks)
  if wanted.shots and wanted.shots[1] then
    take_shots(road, solution, wanted.shots)
  end
  if wanted.json then
    print(('{"road":%s,"outcome":"%s","reason":"%s","seconds":%s,"jumps":%d,"rows":%d,"moves":%d}'):format(
      data.encode(layout.name):sub(1, -2), outcome, reason, seconds, craft.jumps, #layout.rows, #solution.moves))
  else
    print(("%s: %s in %s seconds, with %d jump%s%s"):format(
      layout.name == "" and wanted.operand or layout.name:gsub("%c", " "), outcome, seconds, craft.jumps,
      craft.jumps == 1 and "" or "s", reason == "" and "" or ": " .. reason))
  end
end

---@param wanted CausewayCommand
function console.start(wanted)
  strings.language = wanted.language or "en"
  local road = road_file.open(wanted.operand)
  if wanted.command == "export" then
    print(road_file.encode(road:layout()):sub(1, -2))
  elseif wanted.command == "sim" then
    simulate(wanted, road)
  end
end

return console
