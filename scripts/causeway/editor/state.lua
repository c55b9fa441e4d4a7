-- The editor's state for one road. It outlives the screens, so a test drive or an error loses nothing.
local EditorGrid = require("causeway.editor.grid")
local RoadDocument = require("causeway.editor.document")
local Run = require("causeway.run")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

---A run's path, for drawing on the grid.
---@class RunTrace
---@field recorded_path RecordedPath
---@field craft CraftState at the end of the run
---@field skipped integer the number of rows before the run's first

---A solver search that is spread over several frames.
---@class RunningSolverSearch
---@field road Road
---@field solver Solver
---@field row integer the furthest reached so far
---@field solution? Solution
---@field run? Run a replay of the solution, to trace its path
---@field on_done? fun()

---@class EditorState
---@field document RoadDocument
---@field file? RoadFileSnapshot
---@field grid EditorGrid
---@field brush integer an index in `tiles.KINDS`
---@field height integer
---@field message? { text: string, color: integer }
---@field trace? RunTrace
---@field check? RunningSolverSearch while the solver is running
---@field moves? SolverMove[] from the last check
---@field private revision integer the document revision that the four fields above describe
local EditorState = {}
EditorState.__index = EditorState

local ROAD_BRUSH = 2
local STATES_PER_FRAME, TICKS_PER_FRAME = 750, 3000

---@param layout? RoadLayout defaults to a new road
---@param file? RoadFileSnapshot
---@return EditorState
function EditorState.new(layout, file)
  local document = RoadDocument.new(layout or RoadDocument.blank())
  return setmetatable({ document = document, file = file, grid = EditorGrid.new(document), brush = ROAD_BRUSH,
    height = 0, revision = document.revision }, EditorState)
end

---A pasted road has no file yet, so it starts out unsaved.
---@param layout RoadLayout
---@return EditorState
function EditorState.from_pasted(layout)
  local editor = EditorState.new(layout)
  editor.document:mark_unsaved()
  editor:show_message(strings.get("editor.pasted_new"))
  return editor
end

---Clears the message and the check's results if the road has changed.
function EditorState:clear_if_stale()
  if self.revision ~= self.document.revision then
    self.revision, self.message, self.trace, self.check, self.moves = self.document.revision, nil, nil, nil, nil
    self.grid:move_cursor(self.grid.lane, self.grid.row)
  end
end

---@param text string
---@param color? integer
function EditorState:show_message(text, color)
  self:clear_if_stale()
  self.grid.corner = nil -- the selection's own message would hide this one
  self.message = { text = text, color = color or ega.white }
end

---@param text string
function EditorState:show_error(text)
  host.play_effect("refusal")
  self:show_message(text, ega.light_red)
end

---@param brush integer wraps round
function EditorState:select_brush(brush)
  self.brush = (brush - 1) % #tiles.KINDS + 1
  host.play_effect("menu_move")
end

---@param height integer wraps round
function EditorState:select_height(height)
  self.height = height % (RoadDocument.MAX_HEIGHT + 1)
  host.play_effect("menu_move")
end

---Builds the road. If it is invalid, shows why and returns nil.
---@return Road?
function EditorState:road()
  local road, road_error = road_file.build(self.document.layout)
  if road_error then
    self:show_error(road_file.explain(road_error))
    self.grid:go_to(self.grid.lane, road_error.row)
  end
  return road
end

function EditorState:copy()
  if not self:road() then
    return
  elseif input.clipboard(road_file.encode(self.document.layout)) then
    self:show_message(strings.get("editor.copied"))
  else
    self:show_error(strings.get("editor.not_copied"))
  end
end

---Replaces the whole road.
---@param layout RoadLayout
function EditorState:paste(layout)
  self.document:replace(layout)
  self.document:commit()
  self.grid:go_to(self.grid.lane, math.min(self.grid.row, self.document:length()))
  self:show_message(strings.get("editor.pasted"))
end

---@param on_done? fun() called after the result is shown
function EditorState:start_check(on_done)
  self:clear_if_stale()
  local road = self:road()
  if road then
    self.check = { road = road, solver = road:solver(), row = 1, on_done = on_done }
    self.trace, self.message = nil, nil
  end
end

---Shows a run's path on the grid.
---@param run Run
---@param skipped integer
function EditorState:trace_run(run, skipped)
  self:clear_if_stale()
  local path = run.recorded_path
  self.trace = path[4] and { recorded_path = path, craft = run.state, skipped = skipped } or nil
end

---@return string? advice shown while the cursor is among empty rows before the gate
function EditorState:advice()
  local last_row = self.document:last_solid_row()
  if last_row < self.document:length() and self.grid.row >= last_row then
    return strings.get("editor.empty_end", { command = strings.get("editor.do_delete") })
  end
end

---Moves the cursor to the nearest solid tile.
---@private
---@param lane integer where a run ended, which may be off the road
---@param row integer the last row under the craft's tail; its nose may have been on the next
function EditorState:go_to_solid_tile(lane, row)
  lane = math.max(1, math.min(lane, tiles.LANES))
  row = self.document:solid_lane(row) and row or row + 1
  self.grid:centre_on(self.document:solid_lane(row, lane) or lane, row)
end

---@private
---@param solution Solution
function EditorState:show_check_result(solution)
  local craft, row = solution.craft, solution.last_row
  if craft.outcome == "finished" then
    host.play_effect("road_gate")
    self:show_message(strings.get("editor.solved", { seconds = Run.format_time(craft.ticks) }), ega.light_green)
  elseif solution.too_long then
    self:show_message(strings.get("editor.too_long", { row = row }), ega.yellow)
  else
    self:go_to_solid_tile(math.floor(craft.x) + 1, row)
    local message = strings.get("editor.unsolved", { row = row, why = strings.get("drive." .. craft.outcome) })
    self:show_error(table.concat({ message, self:advice() }, "\n"))
  end
end

---Does one frame's work.
---@param check RunningSolverSearch
---@return boolean is_done
local function advance_check(check)
  if not check.solution then
    check.solution, check.row = check.solver:work(STATES_PER_FRAME)
    if not check.solution then
      return false
    end
    check.run = Run.new(check.road, check.solution.moves)
  end
  for _ = 1, math.min(TICKS_PER_FRAME, check.solution.craft.ticks - check.run.ticks) do
    check.run:tick()
  end
  return check.run.ticks == check.solution.craft.ticks
end

function EditorState:update()
  self:clear_if_stale()
  local check = self.check
  if check and advance_check(check) then
    self.check, self.moves = nil, check.solution.moves
    self:trace_run(check.run, 0)
    self:show_check_result(check.solution)
    if check.on_done then
      check.on_done()
    end
  end
end

return EditorState
