-- Exports the campaign's roads, and drives roads with the real physics.
local decode = require("decode")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")

local roads = { COUNT = 30 }

function roads.export(number)
  local result = game.run("causeway", "export", number)
  assert(result.status == 0, result.err)
  return decode.json(result.out), result.out
end

local function literal(value)
  if type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local fields = {}
  for key, field in pairs(value) do
    fields[#fields + 1] = ("[%q]=%s"):format(key, literal(field))
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

-- Runs Lua in the game, with `road` built from the layout. This and the functions below need an open App.
local function ask(layout, source)
  return runtime.eval(([[local layout = %s
    layout.heights = layout.heights or {}
    local road = assert(require("causeway.road_file").build(layout))
    %s]]):format(literal(layout), source))
end

function roads.solve(layout)
  return ask(layout, "return road:solver():work().moves")
end

-- The craft's final state. Its `changes` lists the tick of each change of input.
function roads.replay(layout, moves)
  return ask(layout, ([[local craft, changes, held = road:craft(), {}, nil
    for _, move in ipairs(%s) do
      local keys = table.concat({ move.steer, move.throttle, tostring(move.jump) }, " ")
      changes[#changes + 1], held = keys ~= held and craft:state().ticks or nil, keys
      for _ = 1, move.ticks do
        craft:step(move.steer, move.throttle, move.jump)
      end
    end
    local state = craft:state()
    state.changes = changes
    return state]]):format(literal(moves)))
end

-- The ticks needed to drive this many rows of plain road at full throttle.
function roads.flat_out(length)
  local layout = { name = "", world = "zarah", gravity = 8, fuel = 1000, oxygen = 1000, rows = {} }
  for row = 1, length do
    layout.rows[row] = "======="
  end
  return roads.replay(layout, { { steer = 0, throttle = 1, jump = false, ticks = 60 * 60 } }).ticks
end

-- The fraction of the model player's tries that finish, and the best minimum fuel and oxygen among those.
function roads.drive(layout, line, tries, deviation)
  local ends = ask(layout, ("return (function() %s end)().drive(road, %s, %d, %s)"):format(
    shell.read("tests/support/road_player_model.lua"), literal(line), tries, deviation))
  local finished, fuel, oxygen = 0, 0, 0
  for _, ending in ipairs(ends) do
    if ending.outcome == "finished" then
      finished, fuel, oxygen = finished + 1, math.max(fuel, ending.fuel), math.max(oxygen, ending.oxygen)
    end
  end
  return { finish_rate = finished / tries, fuel = fuel, oxygen = oxygen }
end

return roads
