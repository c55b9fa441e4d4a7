-- The best run on each campaign road. Each has a file of its own, and all progress follows from them.
local Store = require("lib.store")
local campaign = require("causeway.campaign")
local host = require("native.host")
local notices = require("lib.notices")
local schema = require("lib.schema")
local strings = require("lib.strings")
local trajectory = require("causeway.trajectory")
local unsaved = require("lib.unsaved")

local records = {}

local VERSION = 1
local FINISHES_A_WORLD = 2 -- roads to finish, for each world that opens

---@class RoadRecord
---@field ticks integer
---@field par? integer the solver's ticks, which set the medals; every campaign road has one
---@field ghost string a packed track

local FILE = schema.record({
  ticks = schema.integer(1),
  par = schema.integer(1),
  ghost = schema.custom("whole numbers, three for each place", trajectory.is_packed),
})

---@type { store: Store, best: RoadRecord?, damaged: boolean? }[] by the road's number
local shelves = {}

---Another copy of the game may have set a better record.
---@param number integer
---@return string? problem
local function read(number)
  shelves[number] = shelves[number] or { store = Store.new(("causeway-%02d"):format(number), VERSION, FILE) }
  local shelf = shelves[number]
  local stored, problem = shelf.store:read()
  shelf.damaged = problem ~= nil
  if stored and not (shelf.best and shelf.best.ticks < stored.ticks) then
    shelf.best = stored
    unsaved.forget(shelf.store)
  end
  return problem
end

---@param number integer
---@return string? problem
local function write(number)
  local shelf = shelves[number]
  local record = shelf.best
  return unsaved.write({
    store = shelf.store,
    label = function()
      return strings.get("shared.your_record", { number = number })
    end,
    contents = function()
      read(number)
      return shelf.best == record and record or nil
    end,
  })
end

---There is room on the screen for one problem, and the terminal has the rest.
function records.load()
  local problems = {}
  for number = 1, campaign.ROADS do
    problems[#problems + 1] = read(number)
  end
  if problems[1] then
    notices.warn(problems[2] and strings.get("results.many_not_read", { count = #problems, problem = problems[1] })
      or strings.get("results.not_read", { problem = problems[1] }))
  end
  for i = 2, #problems do
    host.complain(problems[i])
  end
end

---@param number integer
---@return "unsaved"|"damaged"|nil trouble with its file
function records.trouble(number)
  return unsaved.has(shelves[number].store) and "unsaved" or shelves[number].damaged and "damaged" or nil
end

---@param number integer
---@return RoadRecord?
function records.best(number)
  return shelves[number].best
end

---It is kept only if it is the fastest yet.
---@param number integer
---@param record RoadRecord
---@return RoadRecord? best before this run
function records.offer(number, record)
  read(number)
  local shelf = shelves[number]
  local best = shelf.best
  if not best or record.ticks < best.ticks then
    shelf.best = record
    local problem = write(number)
    if problem then
      notices.warn(strings.get("results.not_saved", { problem = problem }), shelf.store.name)
    end
  end
  return best
end

---@return integer
function records.finished()
  local count = 0
  for _, shelf in ipairs(shelves) do
    count = count + (shelf.best and 1 or 0)
  end
  return count
end

---@param number integer
---@return integer roads still to finish before its world opens
function records.owed(number)
  local world = (number - 1) // campaign.GRADES
  for grade = 1, campaign.GRADES do
    if records.best(world * campaign.GRADES + grade) then
      return 0
    end
  end
  return math.max(world * FINISHES_A_WORLD - records.finished(), 0)
end

---@param after integer a road's number, or 0
---@return integer? number of the next open road that has not been finished, going round
function records.next_unfinished(after)
  for step = 0, campaign.ROADS - 1 do
    local number = (after + step) % campaign.ROADS + 1
    if not records.best(number) and records.owed(number) == 0 then
      return number
    end
  end
end

return records
