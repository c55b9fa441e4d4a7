-- Tracks what quitting now would lose: files whose last write failed, and the edits in an open editor.
local screens = require("lib.screen_manager")
local notices = require("lib.notices")
local strings = require("lib.strings")

local unsaved = {}

local RETRY_SECONDS = 5

---@class SaveRequest
---@field store Store
---@field label fun(): string the file's name in messages to the player
---@field contents fun(): table? called before each attempt; nil if there is no longer anything to write
---@field save_copy? fun(): string?, string? replaces the default backup; returns the path, or nil and the problem
---@field is_blocked? boolean another file is in the way, so trying again is unlikely to help

---An editor saves only on request, so it asks its own question before quitting.
---@class UnsavedEdits
---@field retry fun(): boolean repeats a save that failed; true if nothing is left unsaved
---@field ask fun(proceed: fun())

---@type UnsavedEdits?
unsaved.edits = nil

---@type table<Store, SaveRequest>
local failed = {}
local until_retry = 0

---Writes the file now. A failed write is retried every few seconds and before quitting.
---@param request SaveRequest
---@return string? problem
function unsaved.write(request)
  local contents, problem = request.contents(), nil
  if contents then
    problem, request.is_blocked = select(2, request.store:write(contents))
  end
  if problem then
    failed[request.store], until_retry = request, RETRY_SECONDS
  else
    unsaved.forget(request.store)
  end
  return problem
end

---@param store Store
function unsaved.forget(store)
  failed[store] = nil
  notices.dismiss(store.name)
end

---@param store Store
---@return boolean
function unsaved.has(store)
  return failed[store] ~= nil
end

---@return SaveRequest[] requests in the order of their files' names
function unsaved.list()
  local list = {}
  for _, request in pairs(failed) do
    list[#list + 1] = request
  end
  table.sort(list, function(a, b)
    return a.store.name < b.store.name
  end)
  return list
end

function unsaved.retry()
  for _, request in ipairs(unsaved.list()) do
    -- During play, the notice would hide the instruments.
    if not unsaved.write(request) and not screens.current.is_gameplay then
      notices.info(strings.get("shared.saved_now", { name = request.label() }))
    end
  end
end

---@param seconds number
function unsaved.update(seconds)
  until_retry = until_retry - seconds
  if until_retry <= 0 then
    until_retry = RETRY_SECONDS
    unsaved.retry()
  end
end

---Saves each blocked request under another name, and tells the player where.
function unsaved.save_copies()
  local paths = {}
  for _, request in ipairs(unsaved.list()) do
    local contents = request.is_blocked and request.contents()
    local path, problem
    if contents and request.save_copy then
      path, problem = request.save_copy()
    elseif contents then
      path, problem = request.store:write_backup(contents)
    end
    if path then
      unsaved.forget(request.store)
      paths[#paths + 1] = path
      print(strings.get("shared.copy_saved", { path = path }))
    elseif problem then
      notices.warn(strings.get("shared.copy_not_saved", { problem = problem }), request.store.name)
    end
  end
  if paths[1] then
    notices.info(strings.get("shared.copy_saved", { path = table.concat(paths, ", ") }))
  end
end

return unsaved
