-- Owns the radio. It puts one line on the air at a time, and decides which line that is.
local pilots = require("picket.mission.pilots")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local director = {}

local SECOND = tasks.TICKS_PER_SECOND
-- A line's duration affects the flight, so it ignores the player's text speed. It counts words and not characters, so
-- that correcting a line's spelling or punctuation does not change the flight.
local TICKS_PER_LINE, TICKS_PER_WORD, TICKS_BETWEEN_LINES = 90, 16, 15
local LONGEST_WORD, CHARACTERS_PER_WORD = 15, 5
local NEARLY_OVER = SECOND -- a warning lets a line with less than this left finish
local FIGHT_RANGE, CLOSE_RANGE = 1500, 700 -- metres
local STORY_PATIENCE, SILENCE_BEFORE_SMALL_TALK = 40 * SECOND, 9 * SECOND
local SILENCE_AFTER_DEATH, MOURNING = 6 * SECOND, 60 * SECOND

---@class Transmission
---@field who string
---@field text string
---@field side Side
---@field ship? Ship

---@class RadioRequest
---@field priority RadioPriority
---@field choose fun(): Transmission? called when its turn comes; nil drops it
---@field is_stale? fun(): boolean if true when its turn comes, it is dropped
---@field topic? string for one of the wing's automatic calls
---@field is_reply? boolean chatter that answers the player's order
---@field ignores_hostiles? boolean for small talk
---@field silence? integer ticks of silence that chatter needs before it, with a hostile near
---@field package tick? integer when it was made
---@field package was_cut? boolean
---@field package end_tick? integer once it has been on the air or dropped

---@type RadioPriority[]
local PRIORITIES = { "last_words", "answer", "warning", "job", "story", "chatter", "small_talk" }
---@type table<RadioPriority, RadioRequest[]>
local queues = {}
---@type table<RadioPriority, integer> 1 is the highest
local RANKS = {}
for rank, priority in ipairs(PRIORITIES) do
  queues[priority], RANKS[priority] = {}, rank
end
local waiting = 0 -- requests in all queues
---@type RadioRequest? the latest that went on the air
local latest
local free_tick = 0
local death_tick = -math.huge -- when the latest last words or answer ended

---@return boolean
local function is_fighting()
  return story.is_hostile_within(FIGHT_RANGE)
end

---Whether the line at the head of its queue can start on a free channel.
---@type table<RadioPriority, fun(request: RadioRequest): boolean>
local IS_DUE = {
  story = function(request)
    local waited = tasks.tick - request.tick -- after half of its patience, a gap between two passes will do
    return waited >= STORY_PATIENCE
      or not story.is_hostile_within(waited < STORY_PATIENCE / 2 and FIGHT_RANGE or CLOSE_RANGE)
  end,
  chatter = function(request)
    return request.is_reply or tasks.tick >= death_tick + MOURNING
      and (tasks.tick >= free_tick + (request.silence or 0) or not is_fighting())
  end,
  small_talk = function(request)
    return tasks.tick >= math.max(free_tick + SILENCE_BEFORE_SMALL_TALK, death_tick + MOURNING)
      and (request.ignores_hostiles or not is_fighting())
  end,
}

---@param request RadioRequest
---@return boolean
local function cuts_in(request)
  local on_air, rank = assert(latest), RANKS[request.priority]
  return request.is_reply and on_air.is_reply
    or rank < RANKS[on_air.priority] and rank <= RANKS.warning
    and (rank < RANKS.warning or tasks.tick < free_tick - TICKS_BETWEEN_LINES - NEARLY_OVER)
end

---@param request RadioRequest
---@return boolean
local function can_start(request)
  if tasks.tick < free_tick and not cuts_in(request)
    or RANKS[request.priority] > RANKS.warning and tasks.tick < death_tick + SILENCE_AFTER_DEATH then
    return false
  end
  local is_due = IS_DUE[request.priority]
  return not is_due or is_due(request)
end

---A key's name is one word. A run that is too long to be a word, as in text with no spaces, counts as several.
---@param text string
---@return integer
local function count_words(text)
  local count = 0
  for word in text:gsub("{key:[^{}]*}", "key"):gsub("%p", ""):gmatch("%S+") do
    local length = utf8.len(word)
    count = count + (length > LONGEST_WORD and length // CHARACTERS_PER_WORD or 1)
  end
  return count
end

---Puts the line on the air back at the head of its queue, unless it is over or too slight to repeat.
local function repeat_cut_line()
  local cut = tasks.tick < free_tick - TICKS_BETWEEN_LINES - NEARLY_OVER and latest
  if cut and RANKS[cut.priority] <= RANKS.story then
    cut.was_cut, cut.end_tick, waiting = true, nil, waiting + 1
    table.insert(queues[cut.priority], 1, cut)
  end
end

---@param request RadioRequest
---@param line Transmission
local function transmit(request, line)
  repeat_cut_line()
  local words = 0
  for _, text in pairs(story.text_by_device(line.text)) do -- the longest counts, whichever is shown
    words = math.max(words, count_words(text))
  end
  local ticks = TICKS_PER_LINE + TICKS_PER_WORD * words
  story.radio(line.who, line.text, line.side, request.priority, ticks, words, request.topic, request.was_cut)
  pilots.remember_line(line.ship, line.text, request.topic)
  latest, free_tick = request, tasks.tick + ticks + TICKS_BETWEEN_LINES
  request.end_tick = free_tick
  death_tick = RANKS[request.priority] < RANKS.warning and free_tick or death_tick
end

---@param queue RadioRequest[]
---@return boolean has_started
local function start_from(queue)
  while queue[1] do
    local request = queue[1]
    local is_stale = request.is_stale and request.is_stale()
    if not is_stale and not can_start(request) then
      return false
    end
    table.remove(queue, 1)
    request.end_tick, waiting = tasks.tick, waiting - 1
    local line = not is_stale and request.choose()
    if line then
      transmit(request, line)
      return true
    end
  end
  return false
end

---Call once at the end of each tick.
function director.step()
  for rank = 1, waiting > 0 and #PRIORITIES or 0 do
    local queue = queues[PRIORITIES[rank]]
    if queue[1] and start_from(queue) then
      return
    end
  end
end

---@param request RadioRequest
---@param goes_first? boolean ahead of the others of its priority
---@return RadioRequest
function director.request(request, goes_first)
  local queue = queues[request.priority]
  request.tick, waiting = tasks.tick, waiting + 1
  table.insert(queue, goes_first and 1 or #queue + 1, request)
  return request
end

---@param priority RadioPriority
---@return integer
function director.count(priority)
  return #queues[priority]
end

---@param priority RadioPriority
function director.drop_all(priority)
  queues[priority], waiting = {}, waiting - #queues[priority]
end

---Whether the line has been heard to its end, or dropped.
---@param request RadioRequest
---@return boolean
function director.is_over(request)
  return request.end_tick ~= nil and tasks.tick >= request.end_tick
end

---Whether none of the mission's lines is on the air or due.
---@return boolean
function director.is_clear()
  local warning, story_line = queues.warning[#queues.warning], queues.story[1]
  return not (tasks.tick < free_tick and not assert(latest).topic or queues.job[1] or warning and not warning.topic
    or story_line and IS_DUE.story(story_line))
end

return director
