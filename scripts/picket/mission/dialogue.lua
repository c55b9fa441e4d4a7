-- What the player hears: the radio, the lines of a briefing or debrief, and the choice of music.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local pilots = require("picket.mission.pilots")
local revenants = require("picket.mission.revenants")
local spawning = require("picket.mission.spawning")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local dialogue = {}

local MAX_QUEUED = 100
-- A line's duration affects the flight, so it ignores the player's text speed. It counts words and not characters, so
-- that correcting a line's spelling or punctuation does not change the flight.
local TICKS_PER_LINE, TICKS_PER_WORD, TICKS_BETWEEN_LINES = 90, 16, 15
local LONGEST_WORD, CHARACTERS_PER_WORD = 15, 5
local TICKS_BEFORE_SMALL_TALK = 9 * 60

---A ship or a name. A ship or a wingman can speak while present. Any other name can always speak.
---@alias Speaker Ship|string
---| "Control"
---| "Tender" # The enemy

---`{ speaker, text }`, and any further pairs as stand-ins.
---@alias Line Speaker[]

---A line for the radio. `{ revenant }` alone repeats something that the pilot once said.
---@alias RadioLine Line

---The name of a file in `assets/music/`, the game's or your own.
---@alias Tune string

---One speaker's version of a line.
---@alias LineVariant { who: Speaker, text: string }

---@alias SpokenLine { who: string, text: string }

local tunes = story.list("assets/music", ".tune")

---@type LineVariant[][]
local queue = {}
---@type LineVariant[][]
local small_talk = {}
local radio_free_tick = 0
---When each line that has left the queue is over.
---@type table<LineVariant[], integer>
local end_ticks = setmetatable({}, { __mode = "k" })

---@param line any[] speaker, text, and any further pairs
---@param count integer of items in it, which may be nil
---@param max_bytes integer
---@return LineVariant[]
local function read_variants(line, count, max_bytes)
  local variants = {}
  for i = 1, math.max(count, 1), 2 do
    local who, text = line[i], line[i + 1]
    if not entity.is_ship(who) then
      check.that(who, type(who) == "string", "a speaker", "a name or a ship")
      check.text(who, "a speaker's name", limits.NAME)
      -- With other capitals, a pilot's name would be a new speaker, who would go on talking after her death.
      local spelling = pilots.spelling_of(who)
      if spelling then
        check.choice(who, "speaker", { spelling })
      end
    elseif text == nil then
      text = revenants.recorded_line(who)
    end
    variants[#variants + 1] = { who = who, text = check_text(text, "what " .. tostring(who) .. " says", max_bytes) }
  end
  return variants
end

---@param lines any
---@param what string
---@param max_bytes integer
---@return LineVariant[][]
local function read_lines(lines, what, max_bytes)
  local result = {}
  for number, line in ipairs(check.list(lines, "the " .. what)) do
    local entry = ("entry %d of the %s"):format(number, what)
    check.that(line, type(line) == "table", entry, '{ "Speaker", "Text" }')
    local ok, variants = pcall(read_variants, line, #line, max_bytes)
    if not ok then
      check.fail("%s: %s", entry, variants)
    end
    result[number] = variants
  end
  return result
end

---Queues a line and returns at once. Further pairs of speaker and text are stand-ins: when the line's turn comes, the
---first [speaker](#speakers) who is still there says their text. `radio(revenant)`, with no text, repeats something
---that the dead pilot once said.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.radio(who, text, ...)
  if #queue == MAX_QUEUED then
    check.fail("%d lines are already waiting for the radio; look for a loop with no wait", MAX_QUEUED)
  end
  queue[#queue + 1] = read_variants({ who, text, ... }, 2 + select("#", ...), limits.RADIO_LINE)
end

---The same as `radio`, but waits until the line has been heard, or dropped for want of a speaker.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.say(who, text, ...)
  if not tasks.calling() then
    check.fail("say can only be used inside run or a task; use radio here")
  end
  api.radio(who, text, ...)
  local line = queue[#queue]
  api.wait_until(function()
    return end_ticks[line] ~= nil and tasks.tick >= end_ticks[line]
  end)
end

---True when no line is on the air or queued. `wait_until(radio_clear)` waits for that.
---@return boolean
function api.radio_clear()
  return not queue[1] and tasks.tick >= radio_free_tick
end

---Sets lines to fill silences. The next is said whenever the radio has been clear for nine seconds. Each line is
---`{ speaker, text, ... }` or `{ revenant }`. A call replaces the lines that are left, and `small_talk()` drops them.
---@param lines? RadioLine[]
function api.small_talk(lines)
  small_talk = read_lines(lines or {}, "small talk", limits.RADIO_LINE)
end

---Plays a tune from the next bar line, in place of [the game's choice](#music). `music()` hands the choice back.
---@param name? Tune
function api.music(name)
  if name ~= nil then
    check.choice(name, "tune", tunes)
  end
  story.set_music(name)
end

---@param who Speaker
---@return Ship?
local function ship_of(who)
  return type(who) == "string" and spawning.find(who) or entity.is_ship(who) and who --[[@as Ship]] or nil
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

---Broadcasts the first variant whose speaker is present. A name that is no ship's or pilot's is always present.
---@param variants LineVariant[]
---@param is_small_talk? boolean
local function broadcast(variants, is_small_talk)
  for _, line in ipairs(variants) do
    local ship = ship_of(line.who)
    if ship and ship:present() or not ship and not pilots.find(tostring(line.who)) then
      local side = ship and entity.record(ship).side or pilots.cast.speakers[line.who] or "friend"
      local ticks = TICKS_PER_LINE + TICKS_PER_WORD * count_words(line.text)
      story.radio(tostring(line.who), line.text, side, ticks, nil, is_small_talk)
      pilots.remember_line(ship, line.text)
      radio_free_tick = tasks.tick + ticks + TICKS_BETWEEN_LINES
      return
    end
  end
end

function dialogue.step()
  while queue[1] and tasks.tick >= radio_free_tick do
    local line = table.remove(queue, 1)
    broadcast(line)
    end_ticks[line] = radio_free_tick
  end
  while small_talk[1] and tasks.tick >= radio_free_tick + TICKS_BEFORE_SMALL_TALK do
    broadcast(table.remove(small_talk, 1), true)
  end
end

---A pilot who was left at home stays silent, because her lines assume that she flew.
---@param who Speaker
---@return boolean
local function can_attend_briefing(who)
  local ship, pilot = ship_of(who), pilots.find(tostring(who))
  if ship then
    return ship:alive()
  end
  return not pilot or pilots.is_alive(pilot) and not pilot.left_at_home
end

---Gives each line of a briefing or debrief to its first speaker who is alive.
---@param lines any
---@param what string
---@return SpokenLine[]
function dialogue.assign_speakers(lines, what)
  local spoken = {}
  for _, variants in ipairs(read_lines(lines, what, limits.BRIEFING_LINE)) do
    for _, line in ipairs(variants) do
      if can_attend_briefing(line.who) then
        spoken[#spoken + 1] = { who = tostring(line.who), text = line.text }
        break
      end
    end
  end
  return spoken
end

return dialogue
