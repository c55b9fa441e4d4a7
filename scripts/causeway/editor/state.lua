-- All that is in hand while one road is edited. It outlasts the screens, so a test drive or an error loses nothing.
local SolverCheck = require("causeway.editor.check")
local RoadDocument = require("causeway.editor.document")
local EditorGrid = require("causeway.editor.grid")
local Run = require("causeway.run")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

---Where a run went.
---@class RunTrace
---@field trajectory Trajectory
---@field craft CraftState at its end
---@field skipped integer rows before the one that it started in

---@class EditorState
---@field document RoadDocument
---@field file? RoadFile
---@field grid EditorGrid
---@field brush integer in `tiles.KINDS`
---@field height integer
---@field message? { text: string, color: integer }
---@field trace? RunTrace
---@field check? SolverCheck while it is at work
---@field moves? SolverMove[] the solver's
---@field private revision integer of the draft that those four are about
---@field private checked? fun()
local EditorState = {}
EditorState.__index = EditorState

local ROAD_BRUSH = 2

---@param layout RoadLayout
---@param file? RoadFile
---@return EditorState
function EditorState.new(layout, file)
  local document = RoadDocument.new(layout)
  return setmetatable({ document = document, file = file, grid = EditorGrid.new(document), brush = ROAD_BRUSH, height = 0,
    revision = document.revision }, EditorState)
end

---A new road, which is in no file yet and so is unsaved.
---@param layout RoadLayout
---@return EditorState
function EditorState.of_pasted(layout)
  local editor = EditorState.new(layout)
  editor.document:mark_unsaved()
  editor:say(strings.get("editor.pasted_new"))
  return editor
end

---What was found out about a road goes when the road changes.
function EditorState:drop_stale()
  if self.revision ~= self.document.revision then
    self.revision, self.message, self.trace, self.check, self.moves = self.document.revision, nil, nil, nil, nil
    self.grid:point_at(self.grid.lane, self.grid.row)
  end
end

---@param text string
---@param color? integer
function EditorState:say(text, color)
  self:drop_stale()
  self.grid.corner = nil -- its own message would hide this one
  self.message = { text = text, color = color or ega.white }
end

---@param text string
function EditorState:refuse(text)
  host.play_effect("refusal")
  self:say(text, ega.light_red)
end

---@param brush integer it wraps round
function EditorState:take_brush(brush)
  self.brush = (brush - 1) % #tiles.KINDS + 1
  host.play_effect("menu_move")
end

---@param height integer it wraps round
function EditorState:take_height(height)
  self.height = height % (RoadDocument.MAX_HEIGHT + 1)
  host.play_effect("menu_move")
end

---@return Road? road or nothing, having said why, if it is not one that could be read back
function EditorState:road()
  local road, road_error = road_file.build(self.document.layout)
  if road_error then
    self:refuse(road_file.explain(road_error))
    self.grid:go_to(self.grid.lane, road_error.row)
  end
  return road
end

function EditorState:copy()
  if not self:road() then
    return
  elseif input.clipboard(road_file.encode(self.document.layout)) then
    self:say(strings.get("editor.copied"))
  else
    self:refuse(strings.get("editor.not_copied"))
  end
end

---In place of the whole road.
---@param layout RoadLayout
function EditorState:paste(layout)
  self.document:replace(layout)
  self.document:commit()
  self.grid:go_to(self.grid.lane, math.min(self.grid.row, self.document:length()))
  self:say(strings.get("editor.pasted"))
end

---@param checked? fun() called after the verdict
function EditorState:start_check(checked)
  self:drop_stale()
  local road = self:road()
  if road then
    self.check, self.checked, self.trace, self.message = SolverCheck.new(road), checked, nil, nil
  end
end

---Draws a run on the grid.
---@param run Run
---@param skipped integer
function EditorState:trace_run(run, skipped)
  self:drop_stale()
  self.trace = run.trajectory[4] and { trajectory = run.trajectory, craft = run.state, skipped = skipped } or nil
end

---@return string? advice for as long as the cursor is where the road stops short of its gate
function EditorState:advice()
  local paved = self.document:last_paved()
  if paved < self.document:length() and self.grid.row >= paved then
    return strings.get("editor.empty_end", { command = strings.get("editor.do_delete") })
  end
end

---@private
---@param lane integer where a run ended, which may be off the road
---@param row integer the last that its tail was over; its nose alone may have been on the next
function EditorState:go_to_footing(lane, row)
  lane = math.max(1, math.min(lane, RoadDocument.LANES))
  row = self.document:footing(row) and row or row + 1
  self.grid:centre_on(self.document:footing(row, lane) or lane, row)
end

---@private
---@param solution Solution
function EditorState:give_verdict(solution)
  local craft, row = solution.craft, solution.last_row
  if craft.outcome == "finished" then
    host.play_effect("road_gate")
    self:say(strings.get("editor.solved", { seconds = Run.clock(craft.ticks) }), ega.light_green)
  elseif solution.too_long then
    self:say(strings.get("editor.too_long", { row = row }), ega.yellow)
  else
    self:go_to_footing(math.floor(craft.x) + 1, row)
    local verdict = strings.get("editor.unsolved", { row = row, why = strings.get("drive." .. craft.outcome) })
    self:refuse(table.concat({ verdict, self:advice() }, "\n"))
  end
end

---Once a frame.
function EditorState:update()
  self:drop_stale()
  local check = self.check
  if check and check:work() then
    self.check, self.moves = nil, check.solution.moves
    self:trace_run(check.run, 0)
    self:give_verdict(check.solution)
    if self.checked then
      self.checked()
    end
  end
end

return EditorState
