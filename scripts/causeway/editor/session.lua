-- Editing one road: the editor's screens, saving, and the question on every way out.
local Desk = require("causeway.editor.state")
local Draft = require("causeway.editor.document")
local clipboard = require("causeway.editor.clipboard")
local commands = require("causeway.editor.commands")
local screens = require("lib.screen_manager")
local editor_screen = require("causeway.editor.main_screen")
local ega = require("lib.ega")
local host = require("native.host")
local keys_screen = require("causeway.editor.help_screen")
local menu_screen = require("causeway.editor.menu_screen")
local notices = require("lib.notices")
local popup = require("causeway.editor.dialog")
local scenery = require("causeway.worlds")
local settings_screen = require("causeway.editor.settings_screen")
local shelf = require("causeway.editor.road_storage")
local strings = require("lib.strings")
local trial = require("causeway.editor.test_drive")
local unsaved = require("lib.unsaved")

---@class Editing
---@field private desk Desk
---@field private back fun(path?: string) given where the road is kept
---@field private failed_save? { file: RoadFile?, revision: integer }
---@field private left_at? integer the revision of the draft that the player chose to leave
---@field private behind_question? Screen
local Editing = {}
Editing.__index = Editing

local TOPIC = "road" -- of its notices

---@param desk Desk
---@param back fun(path?: string)
function Editing.start(desk, back)
  local self = setmetatable({ desk = desk, back = back }, Editing)
  unsaved.edits = { retry = self:later(self.retry_save), ask = function(go_on)
    self:ask_before(go_on)
  end }
  self:open()
end

---@private
---@param method fun(self: Editing, ...): any
---@param ... any
---@return function
function Editing:later(method, ...)
  local arguments = table.pack(...)
  return function()
    return method(self, table.unpack(arguments, 1, arguments.n))
  end
end

---Makes its screens afresh.
---@private
function Editing:open()
  local desk, reopen = self.desk, self:later(self.open)
  local go = commands.at(desk)
  self.left_at = nil
  go.leave = self:later(self.ask_before, self:later(self.close))
  screens.set_recovery(reopen, go.leave)
  local editor = editor_screen(desk, go)
  local function resume()
    desk.draft:commit()
    self.behind_question = nil
    screens.show(editor)
    host.play_music(scenery.tune(desk.draft.layout.world))
  end
  function go.drive()
    trial.drive(desk, 1, reopen)
  end
  function go.drive_here()
    trial.drive(desk, desk.grid.row, reopen)
  end
  function go.watch()
    trial.watch(desk, reopen)
  end
  function go.settings()
    screens.show(settings_screen(desk, resume))
  end
  function go.keys()
    screens.show(keys_screen(editor, resume))
  end
  function go.save()
    self:save(desk.file, resume)
  end
  go.save_new = self:later(self.save, nil, resume)
  go.paste = self:later(self.paste)
  go.new = self:later(self.ask_before, function()
    Editing.start(Desk.new(Draft.blank()), self.back)
  end)
  local menu = menu_screen(editor, go, resume)
  function go.menu()
    screens.show(menu)
  end
  resume()
end

---@private
function Editing:close()
  self.left_at = self.desk.draft.revision
  self.back(self.desk.file and self.desk.file.path)
end

---One question takes the place of another.
---@private
---@param name string
---@param text string
---@param items MenuItem[]
function Editing:ask(name, text, items)
  self.behind_question = self.behind_question or screens.current
  screens.show(popup(self.behind_question, { name = name, text = text, items = items,
    back = self:later(self.open) }))
end

---Over a saved road it asks first, since the next save would replace that.
---@private
function Editing:paste()
  local desk, layout, refusal = self.desk, clipboard.read()
  if not layout then
    return desk:refuse(assert(refusal))
  elseif not (desk.file and desk.file.text) then
    return desk:paste(layout)
  end
  desk.message = nil
  self:ask("paste", strings.get("editor.paste_where"), {
    { label = strings.get("editor.paste_new"), choose = self:later(self.ask_before, function()
      Editing.start(Desk.of_pasted(layout), self.back)
    end) },
    { label = strings.get("editor.stay"), choose = self:later(self.open) },
    { label = strings.get("editor.paste_over"), color = ega.light_red, choose = function()
      desk:paste(layout)
      self:open()
    end },
  })
end

---So that work is never trapped, it offers other ways to keep it.
---@private
---@param text string
---@param saved fun()
function Editing:offer_other_ways(text, saved)
  local stay = self:later(self.open)
  host.play_effect("refusal")
  self:ask("not saved", text, {
    { label = commands.label("save_new"), choose = self:later(self.save, nil, saved) },
    { label = commands.label("copy"), choose = function()
      self.desk:copy()
      stay()
    end },
    { label = strings.get("editor.stay"), choose = stay },
  })
end

---@private
---@param chosen? RoadFile with none, a new one in the player's folder
---@return true? written, string? problem, boolean? is_in_the_way
function Editing:write(chosen)
  local desk, file, written, problem, is_in_the_way = self.desk, chosen, nil, nil, nil
  if not file then
    file, problem = shelf.vacancy(desk.draft.layout.name)
  end
  if file then
    written, problem, is_in_the_way = shelf.write(file, desk.draft.layout)
  end
  if not (file and written) then
    self.failed_save = { file = chosen, revision = desk.draft.revision }
    return nil, problem, is_in_the_way
  end
  local news = strings.get("editor.saved_in", { path = file.path })
  if file ~= desk.file then
    print(news) -- the window may be about to close
  end
  desk.file, self.failed_save = file, nil
  desk.draft:mark_saved()
  notices.info(news, TOPIC)
  return true
end

---@private
---@param file? RoadFile
---@param saved fun()
function Editing:save(file, saved)
  notices.dismiss(TOPIC)
  if not self.desk:road() then
    return self:open()
  end
  local written, problem, is_in_the_way = self:write(file)
  if not written then
    host.complain(tostring(problem))
    return self:offer_other_ways(is_in_the_way and strings.get("editor.changed_elsewhere")
      or strings.get("editor.not_saved", { problem = tostring(problem) }), saved)
  end
  host.play_effect("menu_select")
  saved()
end

---A save that failed is repeated only if the road is still as the player asked to save it.
---@private
---@return boolean is_safe_to_leave
function Editing:retry_save()
  local draft, failed = self.desk.draft, self.failed_save
  if not draft:is_unsaved() or self.left_at == draft.revision then
    return true
  end
  return failed and failed.revision == draft.revision and self:write(failed.file) or false
end

---@package
---@param go_on fun()
function Editing:ask_before(go_on)
  if self:retry_save() then
    return go_on()
  end
  self:ask("unsaved", strings.get("editor.unsaved"), {
    { label = strings.get("editor.stay"), choose = self:later(self.open) },
    { label = commands.label("save"), choose = self:later(self.save, self.desk.file, go_on) },
    { label = strings.get("editor.discard"), color = ega.light_red, choose = function()
      self.failed_save = nil
      go_on()
    end },
  })
end

return Editing
