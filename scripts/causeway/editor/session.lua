-- One editing session: it opens the editor's screens, saves the road, and asks before unsaved changes are lost.
local EditorState = require("causeway.editor.state")
local callback = require("lib.callback_with_args")
local commands = require("causeway.editor.commands")
local dialog = require("causeway.editor.dialog")
local editor_screen = require("causeway.editor.main_screen")
local ega = require("lib.ega")
local help_screens = require("causeway.screens.help")
local host = require("native.host")
local menu_screen = require("causeway.editor.menu_screen")
local notices = require("lib.notices")
local paths = require("lib.paths")
local quit = require("lib.quit")
local road_storage = require("causeway.editor.road_storage")
local screens = require("lib.screen_manager")
local settings_screen = require("causeway.editor.settings_screen")
local strings = require("lib.strings")
local test_drive = require("causeway.editor.test_drive")
local worlds = require("causeway.worlds")

---@class EditorSession
---@field private editor EditorState
---@field private back fun(path?: string) leaves the editor; `path` is the road's file
---@field private reopen fun() calls `open`
---@field private failed_save? { file: RoadFileSnapshot?, revision: integer }
---@field private closed_revision? integer the document's revision when the player chose to leave
---@field private behind_dialog? Screen
local EditorSession = {}
EditorSession.__index = EditorSession

local TOPIC = "road" -- groups this module's notices

---@param editor EditorState
---@param back fun(path?: string)
function EditorSession.start(editor, back)
  local self = setmetatable({ editor = editor, back = back }, EditorSession)
  self.reopen = callback(self.open, self)
  quit.unsaved_edits = {
    exist = callback(self.has_unsaved_edits, self),
    retry = callback(self.retry_save, self),
    ask = function(proceed)
      self:confirm_discard(proceed)
    end,
  }
  self:open()
end

---Creates the editor's screens and shows the main one.
---@private
function EditorSession:open()
  local editor, reopen = self.editor, self.reopen
  local go = commands.handlers(editor)
  self.closed_revision = nil
  go.leave = callback(self.confirm_discard, self, callback(self.close, self))
  screens.set_recovery(reopen, go.leave)
  local main_screen = editor_screen(editor, go)
  local function resume()
    editor.document:commit()
    self.behind_dialog = nil
    screens.show(main_screen)
    host.play_music(worlds.backdrop(editor.document.layout.world):tune())
  end
  go.drive = callback(test_drive.drive, editor, 1, reopen)
  go.watch = callback(test_drive.watch, editor, reopen)
  function go.drive_here()
    test_drive.drive(editor, editor.grid.row, reopen)
  end
  function go.settings()
    screens.show(settings_screen(editor, resume))
  end
  function go.keys()
    screens.show(help_screens.editor({ back = resume }, main_screen))
  end
  function go.save()
    self:save(editor.file, resume)
  end
  go.save_new = callback(self.save, self, nil, resume)
  go.download = callback(self.download, self)
  go.paste = callback(self.paste, self)
  go.new = callback(self.confirm_discard, self, function()
    EditorSession.start(EditorState.new(), self.back)
  end)
  go.menu = callback(screens.show, menu_screen(main_screen, go, resume))
  resume()
end

---@private
function EditorSession:close()
  self.closed_revision = self.editor.document.revision
  self.back(self.editor.file and self.editor.file.path)
end

---Shows a dialog, replacing any that is open.
---@private
---@param name string
---@param text string
---@param items MenuItem[]
function EditorSession:ask(name, text, items)
  self.behind_dialog = self.behind_dialog or screens.current
  screens.show(dialog({ name = name, text = text, items = items }, { back = self.reopen }, self.behind_dialog))
end

---Asks first if the road has a file, because the next save would overwrite that file.
---@private
function EditorSession:paste()
  local editor, layout, problem = self.editor, road_storage.read_clipboard()
  if not layout then
    return editor:show_error(assert(problem))
  elseif not (editor.file and editor.file.text) then
    return editor:paste(layout)
  end
  editor.message = nil
  self:ask("paste", strings.get("editor.paste_where"), {
    { label = strings.get("editor.paste_new"), choose = callback(self.confirm_discard, self, function()
      EditorSession.start(EditorState.from_pasted(layout), self.back)
    end) },
    { label = strings.get("editor.stay"), choose = self.reopen },
    { label = strings.get("editor.paste_over"), color = ega.light_red, choose = function()
      editor:paste(layout)
      self:open()
    end },
  })
end

---@private
function EditorSession:download()
  if self.editor:road() then
    road_storage.download(self.editor.document.layout)
  end
  self:open()
end

---After a failed save, offers other ways to keep the road.
---@private
---@param text string
---@param saved fun()
function EditorSession:offer_alternatives(text, saved)
  host.play_effect("refusal")
  local items = {
    { label = commands.label("save_new"), choose = callback(self.save, self, nil, saved) },
    { label = commands.label("copy"), choose = function()
      self.editor:copy()
      self:open()
    end },
  }
  if host.is_browser() then
    table.insert(items, { label = commands.label("download"), choose = callback(self.download, self) })
  end
  items[#items + 1] = { label = strings.get("editor.stay"), choose = self.reopen }
  self:ask("not saved", paths.for_player(text), items)
end

---@private
---@param chosen? RoadFileSnapshot defaults to a new file in the player's folder
---@return true? written, string? problem, boolean? has_conflict
function EditorSession:write(chosen)
  local editor, file, written, problem, has_conflict = self.editor, chosen, nil, nil, nil
  if not file then
    file, problem = road_storage.unused_file(editor.document.layout.name)
  end
  if file then
    written, problem, has_conflict = road_storage.write(file, editor.document.layout)
  end
  if not (file and written) then
    self.failed_save = { file = chosen, revision = editor.document.revision }
    return nil, problem, has_conflict
  end
  local place = host.is_browser() and strings.get("editor.your_roads") or file.path
  local message = strings.get("editor.saved_in", { path = place })
  if file ~= editor.file then
    print(message) -- the window may be about to close
  end
  editor.file, self.failed_save = file, nil
  editor.document:mark_saved()
  notices.info(message, TOPIC)
  return true
end

---@private
---@param file? RoadFileSnapshot
---@param saved fun()
function EditorSession:save(file, saved)
  notices.dismiss(TOPIC)
  if not self.editor:road() then
    return self:open()
  end
  local written, problem, has_conflict = self:write(file)
  if not written then
    host.print_error(tostring(problem))
    return self:offer_alternatives(has_conflict and strings.get("editor.changed_elsewhere")
      or strings.get("editor.not_saved", { problem = tostring(problem) }), saved)
  end
  host.play_effect("menu_select")
  saved()
end

---@private
---@return boolean
function EditorSession:has_unsaved_edits()
  local document = self.editor.document
  return document:is_unsaved() and self.closed_revision ~= document.revision
end

---Retries a failed save, but only if the road has not changed since.
---@private
---@return boolean is_safe_to_leave
function EditorSession:retry_save()
  local document, failed = self.editor.document, self.failed_save
  if not self:has_unsaved_edits() then
    return true
  end
  return failed and failed.revision == document.revision and self:write(failed.file) or false
end

---@package
---@param proceed fun()
function EditorSession:confirm_discard(proceed)
  if self:retry_save() then
    return proceed()
  end
  self:ask("unsaved", strings.get("editor.unsaved"), {
    { label = strings.get("editor.stay"), choose = self.reopen },
    { label = commands.label("save"), choose = callback(self.save, self, self.editor.file, proceed) },
    { label = strings.get("editor.discard"), color = ega.light_red, choose = function()
      self.failed_save = nil
      proceed()
    end },
  })
end

return EditorSession
