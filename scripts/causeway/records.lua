-- The best run on each campaign road, in one file per road. The player's progress is derived from these.
local Store = require("lib.store")
local campaign_roads = require("causeway.campaign_roads")
local host = require("native.host")
local notices = require("lib.notices")
local recorded_path = require("causeway.recorded_path")
local schema = require("lib.schema")
local strings = require("lib.strings")
local save_retry_queue = require("lib.save_retry_queue")

local records = {}

local VERSION = 1
local FINISHES_PER_WORLD = 2 -- finished roads needed to unlock each further world

---@class RoadRecord
---@field ticks integer
---@field par? integer the solver's time in ticks, which sets the medals; every campaign road has one
---@field ghost string a packed trajectory

local SCHEMA = schema.record({
  ticks = schema.integer(1),
  par = schema.integer(1),
  ghost = schema.custom("whole numbers, three for each position", recorded_path.is_packed),
})

---@type table<integer, { store: Store, best: RoadRecord?, damaged: boolean? }> by road number
local entries = {}

---@param number integer
---@return Store
function records.store(number)
  return Store.new(("causeway-%02d"):format(number), VERSION, SCHEMA)
end

---Reads a record again, because another running copy of the game may have beaten it.
---@param number integer
---@return string? problem
local function read(number)
  entries[number] = entries[number] or { store = records.store(number) }
  local entry = entries[number]
  local stored, problem = entry.store:read()
  entry.damaged = problem ~= nil
  if stored and not (entry.best and entry.best.ticks < stored.ticks) then
    entry.best = stored
    save_retry_queue.forget(entry.store)
  end
  return problem
end

---@param number integer
---@return string? problem
local function write(number)
  local entry = entries[number]
  local record = entry.best
  return save_retry_queue.write({
    store = entry.store,
    label = function()
      return strings.get("shared.your_record", { number = number })
    end,
    contents = function()
      read(number)
      return entry.best == record and record or nil
    end,
  })
end

---Shows the first problem on the screen, and prints the rest to the terminal.
function records.load()
  local problems = {}
  for number = 1, campaign_roads.ROADS do
    problems[#problems + 1] = read(number)
  end
  if problems[1] then
    notices.warn(problems[2] and strings.get("results.many_not_read", { count = #problems, problem = problems[1] })
      or strings.get("results.not_read", { problem = problems[1] }))
  end
  for i = 2, #problems do
    host.print_error(problems[i])
  end
end

---@param number integer
---@return "unsaved"|"damaged"|nil
function records.file_problem(number)
  return save_retry_queue.has(entries[number].store) and "unsaved" or entries[number].damaged and "damaged" or nil
end

---@param number integer
---@return RoadRecord?
function records.best(number)
  return entries[number].best
end

---@param number integer
---@param record RoadRecord
---@return boolean
function records.is_fastest(number, record)
  read(number)
  local best = entries[number].best
  return not best or record.ticks < best.ticks
end

---Saves a run if it is the fastest so far.
---@param number integer
---@param record RoadRecord
---@return RoadRecord? best before this run
---@return string? problem in saving it, which is retried
function records.submit(number, record)
  local is_fastest = records.is_fastest(number, record)
  local entry = entries[number]
  local best, problem = entry.best, nil
  if is_fastest then
    entry.best = record
    problem = write(number)
  end
  if problem then
    notices.warn(strings.get("results.not_saved", { problem = problem }), entry.store.name)
  end
  return best, problem
end

---@return integer
function records.finished()
  local count = 0
  for _, entry in ipairs(entries) do
    count = count + (entry.best and 1 or 0)
  end
  return count
end

---@param world integer
---@return integer count how many more roads must be finished to unlock the world
function records.needed_to_unlock(world)
  for grade = 1, campaign_roads.GRADES do
    if records.best(campaign_roads.number(world, grade)) then
      return 0
    end
  end
  return math.max((world - 1) * FINISHES_PER_WORLD - records.finished(), 0)
end

---@param world integer
---@return boolean
function records.is_unlocked(world)
  return records.needed_to_unlock(world) == 0
end

---@param after integer a road's number, or 0
---@return integer? number the next unlocked road that is not finished, wrapping round
function records.next_unfinished(after)
  for step = 0, campaign_roads.ROADS - 1 do
    local number = (after + step) % campaign_roads.ROADS + 1
    if not records.best(number) and records.is_unlocked((campaign_roads.locate(number))) then
      return number
    end
  end
end

return records
