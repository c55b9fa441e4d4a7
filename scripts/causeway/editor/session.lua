-- Editing one road: the editor's screens, saving, and the question on every way out.
local EditorState = require("causeway.editor.state")
local RoadDocument = require("causeway.editor.document")
local clipboard = require("causeway.editor.clipboard")
local commands = require("causeway.editor.commands")
local screens = require("lib.screen_manager")
local editor_screen = require("causeway.editor.main_screen")
local ega = require("lib.ega")
local host = require("native.host")
local keys_screen = require("causeway.editor.help_screen")
local menu_screen = require("causeway.editor.menu_screen")
local notices = require("lib.notices")
local dialog = require("causeway.editor.dialog")
local worlds = require("causeway.worlds")
local settings_screen = require("causeway.editor.settings_screen")
local road_storage = require("causeway.editor.road_storage")
local strings = require("lib.strings")
local test_drive = require("causeway.editor.test_drive")
local unsaved = require("lib.unsaved")

---@class EditorSession
---@field private editor EditorState
---@field private back fun(path?: string) given where the road is kept
---@field private failed_save? { file: RoadFile?, revision: integer }
---@field private left_at? integer the revision of the draft that the player chose to leave
---@field private behind_question? Screen
local EditorSession = {}
EditorSession.__index = EditorSession

local TOPIC = "road" -- of its notices

---@param editor EditorState
---@param back fun(path?: string)
function EditorSession.start(editor, back)
  local self = setmetatable({ editor = editor, back = back }, EditorSession)
  unsaved.edits = { retry = self:later(self.retry_save), ask = function(go_on)
    self:ask_before(go_on)
  end }
  self:open()
end

---@private
---@param method fun(self: EditorSession, ...): any
---@param ... any
---@return function
function EditorSession:later(method, ...)
  local arguments = table.pack(...)
  return function()
    return method(self, table.unpack(arguments, 1, arguments.n))
  end
end

---Makes its screens afresh.
---@private
function EditorSession:open()
  local editor, reopen = self.editor, self:later(self.open)
  local go = commands.at(editor)
  self.left_at = nil
  go.leave = self:later(self.ask_before, self:later(self.close))
  screens.set_recovery(reopen, go.leave)
  local main_screen = editor_screen(editor, go)
  local function resume()
    editor.document:commit()
    self.behind_question = nil
    screens.show(main_screen)
    host.play_music(worlds.tune(editor.document.layout.world))
  end
  function go.drive()
    test_drive.drive(editor, 1, reopen)
  end
  function go.drive_here()
    test_drive.drive(editor, editor.grid.row, reopen)
  end
  function go.watch()
    test_drive.watch(editor, reopen)
  end
  function go.settings()
    screens.show(settings_screen(editor, resume))
  end
  function go.keys()
    screens.show(keys_screen(main_screen, resume))
  end
  function go.save()
    self:save(editor.file, resume)
  end
  go.save_new = self:later(self.save, nil, resume)
  go.paste = self:later(self.paste)
  go.new = self:later(self.ask_before, function()
    EditorSession.start(EditorState.new(RoadDocument.blank()), self.back)
  end)
  local menu = menu_screen(main_screen, go, resume)
  function go.menu()
    screens.show(menu)
  end
  resume()
end

---@private
function EditorSession:close()
  self.left_at = self.editor.document.revision
  self.back(self.editor.file and self.editor.file.path)
end

---One question takes the place of another.
---@private
---@param name string
---@param text string
---@param items MenuItem[]
function EditorSession:ask(name, text, items)
  self.behind_question = self.behind_question or screens.current
  screens.show(dialog(self.behind_question, { name = name, text = text, items = items,
    back = self:later(self.open) }))
end

---Over a saved road it asks first, since the next save would replace that.
---@private
function EditorSession:paste()
  local editor, layout, refusal = self.editor, clipboard.read()
  if not layout then
    return editor:refuse(assert(refusal))
  elseif not (editor.file and editor.file.text) then
    return editor:paste(layout)
  end
  editor.message = nil
  self:ask("paste", strings.get("editor.paste_where"), {
    { label = strings.get("editor.paste_new"), choose = self:later(self.ask_before, function()
      EditorSession.start(EditorState.of_pasted(layout), self.back)
    end) },
    { label = strings.get("editor.stay"), choose = self:later(self.open) },
    { label = strings.get("editor.paste_over"), color = ega.light_red, choose = function()
      editor:paste(layout)
      self:open()
    end },
  })
end

---So that work is never trapped, it offers other ways to keep it.
---@private
---@param text string
---@param saved fun()
function EditorSession:offer_other_ways(text, saved)
  local stay = self:later(self.open)
  host.play_effect("refusal")
  self:ask("not saved", text, {
    { label = commands.label("save_new"), choose = self:later(self.save, nil, saved) },
    { label = commands.label("copy"), choose = function()
      self.editor:copy()
      stay()
    end },
    { label = strings.get("editor.stay"), choose = stay },
  })
end

---@private
---@param chosen? RoadFile with none, a new one in the player's folder
---@return true? written, string? problem, boolean? is_in_the_way
function EditorSession:write(chosen)
  local editor, file, written, problem, is_in_the_way = self.editor, chosen, nil, nil, nil
  if not file then
    file, problem = road_storage.vacancy(editor.document.layout.name)
  end
  if file then
    written, problem, is_in_the_way = road_storage.write(file, editor.document.layout)
  end
  if not (file and written) then
    self.failed_save = { file = chosen, revision = editor.document.revision }
    return nil, problem, is_in_the_way
  end
  local news = strings.get("editor.saved_in", { path = file.path })
  if file ~= editor.file then
    print(news) -- the window may be about to close
  end
  editor.file, self.failed_save = file, nil
  editor.document:mark_saved()
  notices.info(news, TOPIC)
  return true
end

---@private
---@param file? RoadFile
---@param saved fun()
function EditorSession:save(file, saved)
  notices.dismiss(TOPIC)
  if not self.editor:road() then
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
function EditorSession:retry_save()
  local document, failed = self.editor.document, self.failed_save
  if not document:is_unsaved() or self.left_at == document.revision then
    return true
  end
  return failed and failed.revision == document.revision and self:write(failed.file) or false
end

---@package
---@param go_on fun()
function EditorSession:ask_before(go_on)
  if self:retry_save() then
    return go_on()
  end
  self:ask("unsaved", strings.get("editor.unsaved"), {
    { label = strings.get("editor.stay"), choose = self:later(self.open) },
    { label = commands.label("save"), choose = self:later(self.save, self.editor.file, go_on) },
    { label = strings.get("editor.discard"), color = ega.light_red, choose = function()
      self.failed_save = nil
      go_on()
    end },
  })
end

return EditorSession
