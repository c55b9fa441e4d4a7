-- All that is in hand while one road is edited. It outlasts the screens, so a test drive or an error loses nothing.
local Check = require("causeway.editor.check")
local Draft = require("causeway.editor.document")
local Grid = require("causeway.editor.grid")
local Run = require("causeway.run")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local road_file = require("causeway.road_file")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

---Where a run went.
---@class Trace
---@field track Track
---@field craft CraftState at its end
---@field skipped integer rows before the one that it started in

---@class Desk
---@field draft Draft
---@field file? RoadFile
---@field grid Grid
---@field brush integer in `tiles.KINDS`
---@field height integer
---@field message? { text: string, color: integer }
---@field trace? Trace
---@field check? Check while it is at work
---@field moves? Move[] the solver's
---@field private revision integer of the draft that those four are about
---@field private checked? fun()
local Desk = {}
Desk.__index = Desk

local ROAD_BRUSH = 2

---@param layout Layout
---@param file? RoadFile
---@return Desk
function Desk.new(layout, file)
  local draft = Draft.new(layout)
  return setmetatable({ draft = draft, file = file, grid = Grid.new(draft), brush = ROAD_BRUSH, height = 0,
    revision = draft.revision }, Desk)
end

---A new road, which is in no file yet and so is unsaved.
---@param layout Layout
---@return Desk
function Desk.of_pasted(layout)
  local desk = Desk.new(layout)
  desk.draft:mark_unsaved()
  desk:say(strings.get("editor.pasted_new"))
  return desk
end

---What was found out about a road goes when the road changes.
function Desk:drop_stale()
  if self.revision ~= self.draft.revision then
    self.revision, self.message, self.trace, self.check, self.moves = self.draft.revision, nil, nil, nil, nil
    self.grid:point_at(self.grid.lane, self.grid.row)
  end
end

---@param text string
---@param color? integer
function Desk:say(text, color)
  self:drop_stale()
  self.grid.corner = nil -- its own message would hide this one
  self.message = { text = text, color = color or ega.white }
end

---@param text string
function Desk:refuse(text)
  host.play_effect("refusal")
  self:say(text, ega.light_red)
end

---@param brush integer it wraps round
function Desk:take_brush(brush)
  self.brush = (brush - 1) % #tiles.KINDS + 1
  host.play_effect("menu_move")
end

---@param height integer it wraps round
function Desk:take_height(height)
  self.height = height % (Draft.MAX_HEIGHT + 1)
  host.play_effect("menu_move")
end

---@return Road? road or nothing, having said why, if it is not one that could be read back
function Desk:road()
  local road, fault = road_file.build(self.draft.layout)
  if fault then
    self:refuse(road_file.explain(fault))
    self.grid:go_to(self.grid.lane, fault.row)
  end
  return road
end

function Desk:copy()
  if not self:road() then
    return
  elseif input.clipboard(road_file.encode(self.draft.layout)) then
    self:say(strings.get("editor.copied"))
  else
    self:refuse(strings.get("editor.not_copied"))
  end
end

---In place of the whole road.
---@param layout Layout
function Desk:paste(layout)
  self.draft:replace(layout)
  self.draft:commit()
  self.grid:go_to(self.grid.lane, math.min(self.grid.row, self.draft:length()))
  self:say(strings.get("editor.pasted"))
end

---@param checked? fun() called after the verdict
function Desk:start_check(checked)
  self:drop_stale()
  local road = self:road()
  if road then
    self.check, self.checked, self.trace, self.message = Check.new(road), checked, nil, nil
  end
end

---Draws a run on the grid.
---@param run Run
---@param skipped integer
function Desk:trace_run(run, skipped)
  self:drop_stale()
  self.trace = run.track[4] and { track = run.track, craft = run.state, skipped = skipped } or nil
end

---@return string? advice for as long as the cursor is where the road stops short of its gate
function Desk:advice()
  local paved = self.draft:last_paved()
  if paved < self.draft:length() and self.grid.row >= paved then
    return strings.get("editor.empty_end", { command = strings.get("editor.do_delete") })
  end
end

---@private
---@param lane integer where a run ended, which may be off the road
---@param row integer the last that its tail was over; its nose alone may have been on the next
function Desk:go_to_footing(lane, row)
  lane = math.max(1, math.min(lane, Draft.LANES))
  row = self.draft:footing(row) and row or row + 1
  self.grid:centre_on(self.draft:footing(row, lane) or lane, row)
end

---@private
---@param solution Solution
function Desk:give_verdict(solution)
  local craft, row = solution.craft, solution.last_row
  if craft.fate == "finished" then
    host.play_effect("road_gate")
    self:say(strings.get("editor.solved", { seconds = Run.clock(craft.ticks) }), ega.light_green)
  elseif solution.too_long then
    self:say(strings.get("editor.too_long", { row = row }), ega.yellow)
  else
    self:go_to_footing(math.floor(craft.x) + 1, row)
    local verdict = strings.get("editor.unsolved", { row = row, why = strings.get("drive." .. craft.fate) })
    self:refuse(table.concat({ verdict, self:advice() }, "\n"))
  end
end

---Once a frame.
function Desk:update()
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

return Desk
