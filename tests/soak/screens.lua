-- SOAK_INPUTS random inputs, shared among sessions that start in different parts of both games. A session fails at
-- an error, a NaN, a hang, a growth in memory, or a file that was saved and does not open.
local App = require("support.embedded_app")
local RandomInput = require("soak.random_input")
local game = require("support.game")
local run_mod = require("support.run_mod")
local runtime = require("runtime")
local records = require("support.causeway_records")
local shell = require("support.shell")
local test = require("support.test")

local INPUTS, SEED = math.tointeger(os.getenv("SOAK_INPUTS")), math.tointeger(os.getenv("SOAK_SEED"))
local TIMEOUT = 60 -- seconds, for a frame
local BATCH_SIZE = 1000 -- inputs; then the game restarts, and memory is measured
local INPUTS_PER_FRAME = 6 -- on average
local MIN_SAMPLES = 40 -- with fewer samples, the caches are still filling
local FRAME_SECONDS = { 0, 1 / 240, 1 / 60, 1 / 60, 1 / 60, 1 / 30, 0.2 }
local MAX_GROWTH = 256 * 1024

local function home_with_campaign(name, edit)
  local home = records.home(name, 29)
  local save = shell.read("tests/fixtures/saved/1/campaign-1.json")
  for slot = 1, 3 do
    shell.write(("%s/picket/campaign-%d.json"):format(name, slot), (edit or tostring)(save))
  end
  return home
end

local function with_all_won(save)
  return (save:gsub('"09%-two%-ships"', '%0, "10-fort-amity", "11-stand-down", "12-slipway"'))
end

local SHORT_MISSION = { 'spawn("raider") wait(0.3) if wing[1] then wing[1]:destroy() end wait(0.3)',
  'wing = { "Vane", "Ash" },' }
local SHORT_ROAD = shell.write("short.json", '{"version": 1, "rows": ["=======", ">>>>>>>", "==F=O=="]}')

local SESSIONS = {
  { "Picket, new", {} },
  { "Picket, in the third act", { home = home_with_campaign("late") } },
  { "Picket, all won", { home = home_with_campaign("won", with_all_won) } },
  { "Picket, with a mod", { home = home_with_campaign("modded"),
    mods = { game.campaign({ SHORT_MISSION, SHORT_MISSION, SHORT_MISSION }) } } },
  { "Picket, with a run", { mods = { run_mod() } } },
  { "Picket, at the workbench", { mission = 'spawn_flight("raider", 3) spawn("gunboat") wait(600)' } },
  { "Causeway, new", { causeway = { command = "title" } } },
  { "Causeway, all finished", { home = records.home("all", 30), causeway = { command = "title", language = "ja" } } },
  { "Causeway, on a short road", { causeway = { command = "play", operand = SHORT_ROAD, language = "ur" } } },
  { "Causeway, in the editor", { causeway = { command = "edit", operand = "7" } } },
  { "Causeway, on a new road", { causeway = { command = "edit" } } },
}

local INSTALL_CHECKS = [[
  local screens, draw, host = require("lib.screen_manager"), require("native.draw"), require("native.host")
  local text, show = draw.text, screens.show
  screens.shown = {}
  function screens.show(screen)
    screens.shown[screens.game.name .. ": " .. screen.name:gsub(" *[%d:.]+$", "")] = true
    show(screen)
  end
  function draw.text(words, ...)
    assert(not words:find("%f[%w]nan%f[%W]") and not words:find("%f[%w]inf%f[%W]"), words)
    text(words, ...)
  end
  function host.print_error(problem)
    -- Random input can only paste nonsense, or try to import during a campaign flight.
    assert(problem:find("^clipboard:") or problem == require("lib.strings").get("files.leave_first"), problem)
  end]]

-- Restarting reads the player's files again, and so reports any that is damaged.
local RESTART = "local launch = ... require(launch.program).start(launch)"

-- Frees what the games are meant to keep: the screen, the last flight and the cached worlds.
local FREE_CACHES = [[
  local screens, flying = require("lib.screen_manager"), require("picket.flows.flight_launcher")
  flying.configure({ seed = 1, speed = 1 })
  flying.open("attract", {}):close()
  require("causeway.game")
  require("causeway.worlds").clear_cache()
  screens.set_recovery(print, print)
  screens.current, require("lib.quit").unsaved_edits = nil, nil
  collectgarbage()
  collectgarbage()]]

local function frame()
  runtime.watchdog(TIMEOUT)
  for name, value in pairs(runtime.frame(FRAME_SECONDS[math.random(#FRAME_SECONDS)])) do
    assert(value == value, "a NaN in the control " .. name)
  end
  runtime.mix_sound()
  if runtime.has_quit() then
    runtime.eval(RESTART)
  end
end

local function send_inputs(inputs)
  local input <close> = RandomInput.new()
  for _ = 1, inputs do
    input:send()
    if math.random(INPUTS_PER_FRAME) == 1 then
      frame()
    end
  end
end

local function measure_memory()
  frame()
  runtime.eval(FREE_CACHES)
  collectgarbage()
  local bytes = runtime.bytes_in_use() or 0
  runtime.eval(RESTART)
  return bytes
end

-- Modules and pictures are read as they are first needed, so this compares the last two quarters, by their minimums.
local function growth(samples)
  local quarter = #samples // 4
  return math.min(table.unpack(samples, #samples - quarter + 1))
    - math.min(table.unpack(samples, #samples - 2 * quarter + 1, #samples - quarter))
end

local shown = {}

for number, session in ipairs(SESSIONS) do
  test(session[1], function()
    math.randomseed(SEED, number)
    local _ <close> = App.open(session[2])
    runtime.eval(INSTALL_CHECKS)
    local samples = {}
    for left = INPUTS // #SESSIONS, 1, -BATCH_SIZE do
      send_inputs(math.min(left, BATCH_SIZE))
      samples[#samples + 1] = measure_memory()
    end
    for name in pairs(runtime.eval('return require("lib.screen_manager").shown')) do
      shown[#shown + 1], shown[name] = not shown[name] and name or nil, true
    end
    if #samples >= MIN_SAMPLES then
      print(("memory grew by %d bytes"):format(growth(samples)))
      test.between(growth(samples), -math.huge, MAX_GROWTH)
    end
  end)
end

table.sort(shown)
print(("%d screens were shown: %s"):format(#shown, table.concat(shown, ", ")))
