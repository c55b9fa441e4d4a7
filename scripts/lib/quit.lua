-- The only way to quit. Retries every failed save, and asks the player only if one fails again.
-- No menu offers Quit in a browser. There, quitting only ends what a link has started, and the page shows the title.
local host = require("native.host")
local save_retry_queue = require("lib.save_retry_queue")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")

local quit = {}

local MAX_NAMED = 4

---An editor saves only on request, so it asks its own question before quitting.
---@class UnsavedEdits
---@field exist fun(): boolean
---@field retry fun(): boolean repeats a save that failed; true if nothing is left unsaved
---@field ask fun(proceed: fun())

---@type UnsavedEdits?
quit.unsaved_edits = nil

---@type fun()? saves the flight that is in progress
quit.before_exit = nil

---@type { screen: Screen?, behind: Screen, agree: fun() }? the question that was asked last
local question

---@param ask fun(agree: fun())
---@param agree fun()
local function show_question(ask, agree)
  question = { behind = screens.current, agree = agree }
  ask(agree)
  question.screen = screens.current
end

local function retry_and_exit()
  save_retry_queue.retry()
  if quit.unsaved_edits then
    quit.unsaved_edits.retry()
  end
  host.quit()
end

local function ask_about_edits()
  if quit.unsaved_edits and not quit.unsaved_edits.retry() then
    show_question(quit.unsaved_edits.ask, retry_and_exit)
  else
    retry_and_exit()
  end
end

---@param agree fun()
local function ask_about_files(agree)
  local names, is_blocked = {}, false
  for i, request in ipairs(save_retry_queue.list()) do
    names[math.min(i, MAX_NAMED + 1)] = i <= MAX_NAMED and request.label() or "…"
    is_blocked = is_blocked or request.is_blocked or false
  end
  local text = strings.get("shared.would_lose", { names = table.concat(names, ", ") })
  screens.confirm({
    text = is_blocked and text .. "\n" .. strings.get("shared.file_in_the_way") or text,
    yes = strings.get("shared.quit_anyway"),
    no = strings.get("shared.stay"),
    other = is_blocked and { label = strings.get("shared.save_copy"), choose = function(close)
      close()
      save_retry_queue.save_copies()
    end } or nil,
  }, agree)
end

function quit.request()
  if quit.before_exit then
    quit.before_exit()
  end
  save_retry_queue.retry()
  if save_retry_queue.list()[1] then
    show_question(ask_about_files, ask_about_edits)
  else
    ask_about_edits()
  end
end

---Call once a frame. Closing the window again while a question is shown answers yes. The same holds on an error screen
---that replaced the question, or a broken file could keep the window open for ever.
function quit.update()
  host.set_unsaved(save_retry_queue.list()[1] ~= nil or quit.unsaved_edits ~= nil and quit.unsaved_edits.exist())
  local screen = screens.current
  if question and screen ~= question.screen and (screen.name ~= "error" or screen == question.behind) then
    question = nil
  end
  local is_closing = host.close_requested()
  local is_saved_now = question and question.agree == ask_about_edits and not save_retry_queue.list()[1]
  host.close_requested(false)
  if question and (is_closing or is_saved_now) then
    question.agree()
  elseif is_closing then
    quit.request()
  end
end

return quit
