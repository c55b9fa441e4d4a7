-- Writes the player's files, and queues each write that fails to be tried again.
local screens = require("lib.screen_manager")
local notices = require("lib.notices")
local strings = require("lib.strings")

local save_retry_queue = {}

local RETRY_SECONDS = 5

---@class RetryableSave
---@field store Store
---@field label fun(): string the file's name in messages to the player
---@field contents fun(): table? called before each attempt; nil if there is no longer anything to write
---@field save_elsewhere? fun(): boolean called at once if the write is blocked; true if that has saved the contents
---@field is_progress? boolean a campaign or a run, whose loss Picket marks on every screen
---@field is_blocked? boolean another file is in the way, so trying again is unlikely to help

---@type table<Store, RetryableSave>
local failed = {}
local until_retry = 0

---Writes the file now. A failed write is retried every few seconds and before quitting.
---@param request RetryableSave
---@return string? problem
function save_retry_queue.write(request)
  local contents, problem = request.contents(), nil
  if contents then
    problem, request.is_blocked = select(2, request.store:write(contents))
  end
  if problem and request.is_blocked and request.save_elsewhere and request.save_elsewhere() then
    problem = nil
  end
  if problem then
    failed[request.store], until_retry = request, RETRY_SECONDS
  else
    save_retry_queue.forget(request.store)
  end
  return problem
end

---@param store Store
function save_retry_queue.forget(store)
  failed[store] = nil
  notices.dismiss(store.name)
end

---@param store Store
---@return boolean
function save_retry_queue.has(store)
  return failed[store] ~= nil
end

---@return boolean
function save_retry_queue.has_progress()
  for _, request in pairs(failed) do
    if request.is_progress then
      return true
    end
  end
  return false
end

---@return RetryableSave[] requests in the order of their files' names
function save_retry_queue.list()
  local list = {}
  for _, request in pairs(failed) do
    list[#list + 1] = request
  end
  table.sort(list, function(a, b)
    return a.store.name < b.store.name
  end)
  return list
end

function save_retry_queue.retry()
  for _, request in ipairs(save_retry_queue.list()) do
    -- During play, the notice would hide the instruments.
    if not save_retry_queue.write(request) and not screens.current.is_gameplay then
      notices.info(strings.get("shared.saved_now", { name = request.label() }))
    end
  end
end

---@param seconds number
function save_retry_queue.update(seconds)
  until_retry = until_retry - seconds
  if until_retry <= 0 then
    until_retry = RETRY_SECONDS
    save_retry_queue.retry()
  end
end

---Saves each blocked request under another name, and tells the player where.
function save_retry_queue.save_copies()
  local paths = {}
  for _, request in ipairs(save_retry_queue.list()) do
    local contents = request.is_blocked and request.contents()
    local path, problem
    if contents then
      path, problem = request.store:write_backup(contents)
    end
    if path then
      save_retry_queue.forget(request.store)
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

return save_retry_queue
