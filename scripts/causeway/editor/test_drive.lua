-- Test drives from the editor, by the player or by the solver.
local Run = require("causeway.run")
local driving = require("causeway.flows.driving")
local ega = require("lib.ega")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")

local test_drive = {}

---@param editor EditorState
---@param run Run
---@param skipped integer
local function report(editor, run, skipped)
  local craft = run.state
  local row = math.min(math.floor(craft.z) + 1 + skipped, editor.document:length())
  editor:trace_run(run, skipped)
  if craft.outcome == "finished" then
    editor:show_message(strings.get("editor.finished", { seconds = Run.format_time(craft.ticks) }), ega.light_green)
  elseif craft.outcome then
    local why = strings.get("drive." .. craft.outcome)
    editor:show_message(strings.get("editor.wrecked", { row = row, why = why }), ega.light_red)
  else
    editor:show_message(strings.get("editor.stopped", { row = row }))
  end
end

---@param editor EditorState
---@param config { road: Road, skipped: integer, moves?: SolverMove[] }
---@param back fun()
local function start(editor, config, back)
  ---@type Run?, Run?
  local latest, previous
  local function leave()
    -- A crash restarts at once. If the new run has hardly begun, report the one that crashed.
    local run = latest and latest.state.z > 1 and latest or previous
    if run and not config.moves then
      report(editor, run, config.skipped)
    end
    back()
  end
  driving.start({
    road = config.road,
    title = function()
      return strings.get(config.moves and "editor.watching" or "editor.testing")
    end,
    moves = config.moves,
    started = function(run)
      latest, previous = run, latest and latest.ticks > 0 and latest or previous
    end,
    pause = leave,
    finished = leave,
    leave = leave,
  })
end

---@param editor EditorState
---@param row integer to start from; if it has no solid tile, the nearest earlier row that does
---@param back fun()
function test_drive.drive(editor, row, back)
  local document = editor.document
  row = math.min(row, document:length())
  while row > 1 and not document:solid_lane(row) do
    row = row - 1
  end
  local road = row == 1 and editor:road() or row > 1 and road_file.build(document:excerpt(row, document:length()))
  if road then
    start(editor, { road = road, skipped = row - 1 }, back)
  end
end

---@param editor EditorState
---@param back fun()
function test_drive.watch(editor, back)
  local function watch()
    start(editor, { road = assert(editor:road()), skipped = 0, moves = editor.moves }, back)
  end
  if editor.moves then
    watch()
  else
    editor:start_check(watch)
  end
end

return test_drive
