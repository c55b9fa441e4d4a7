-- Who says what: the radio's queue, and the lines of a briefing or debrief.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local fleet = require("picket.mission.spawning")
local pilots = require("picket.mission.pilots")
local prose = require("picket.mission.prose")
local revenants = require("picket.mission.revenants")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local speech = {}

local LONGEST_NAME = 56
local LONGEST_RADIO_LINE = 500
local LONGEST_SPEECH = 4000
local MAX_QUEUED = 100
-- A line's time on the air is part of the flight, so it is the same for every reader.
local TICKS_A_LINE, TICKS_A_CHARACTER, TICKS_BETWEEN = 90, 3, 15
local TICKS_BEFORE_SMALL_TALK = 9 * 60
local ENEMY_VOICE = "Tender"

---@alias Take { who: Speaker, text: string } one speaker's version of a line
---@alias SpokenLine { who: string, text: string }

---@type Take[][]
local queue = {}
---@type Take[][]
local small_talk = {}
local free_at = 0

---@param words any[] speaker, text, and any further pairs of stand-ins
---@param count integer
---@param longest integer
---@return Take[]
local function read_takes(words, count, longest)
  local takes = {}
  for i = 1, math.max(count, 1), 2 do
    local who = words[i]
    if not entity.is_ship(who) then
      check.that(who, type(who) == "string", "a speaker", "a name or a ship")
      check.text(who, "a speaker's name", LONGEST_NAME)
      -- Spelt any other way, a pilot's name would be a new voice that went on after her death.
      local capitalised = who:sub(1, 1):upper() .. who:sub(2):lower()
      if pilots.named(capitalised) then
        check.choice(who, "speaker", { capitalised })
      end
    end
    local text = words[i + 1] == nil and revenants.is(who) and revenants.replay(who) or words[i + 1]
    takes[#takes + 1] = { who = who, text = prose.check(text, "what " .. tostring(who) .. " says", longest) }
  end
  return takes
end

---The mission's `voices`. Any name can speak, so only `picket check` has a use for the list.
---@param voices any
function speech.check_voices(voices)
  for _, name in ipairs(check.list(voices, "the voices")) do
    check.text(name, "a voice's name", LONGEST_NAME)
  end
end

---@param who Speaker
---@return Ship?
local function ship_of(who)
  return type(who) == "string" and fleet.named(who) or entity.is_ship(who) and who --[[@as Ship]] or nil
end

---A name that is no ship's or pilot's, such as Control, is a voice from elsewhere and always there.
---@param who Speaker
---@return boolean
local function is_on_the_air(who)
  local own_ship = ship_of(who)
  if own_ship then
    return own_ship:present()
  end
  return not pilots.named(tostring(who))
end

---@param ... Speaker|string
function speech.radio(...)
  if #queue == MAX_QUEUED then
    check.fail("%d lines are already waiting for the radio; does a loop lack a wait?", MAX_QUEUED)
  end
  queue[#queue + 1] = read_takes({ ... }, select("#", ...), LONGEST_RADIO_LINE)
end

---@return boolean
function speech.radio_clear()
  return not queue[1] and tasks.tick() >= free_at
end

---@param lines any
---@param what string
---@param longest integer
---@return Take[][]
local function read_lines(lines, what, longest)
  local read = {}
  for number, line in ipairs(check.list(lines, "the " .. what)) do
    local entry = ("entry %d of the %s"):format(number, what)
    check.that(line, type(line) == "table", entry, '{ "Speaker", "Text" }')
    local readable, takes = pcall(read_takes, line, #line, longest)
    if not readable then
      check.fail("%s: %s", entry, takes)
    end
    read[number] = takes
  end
  return read
end

---The mission's `small_talk`.
---@param lines? (Speaker|string)[][]
function speech.small_talk(lines)
  small_talk = read_lines(lines or {}, "small talk", LONGEST_RADIO_LINE)
end

---@param takes Take[]
local function broadcast(takes)
  for _, take in ipairs(takes) do
    if is_on_the_air(take.who) then
      local own_ship = ship_of(take.who)
      local side = own_ship and entity.record(own_ship).side or take.who == ENEMY_VOICE and "hostile" or "friend"
      local ticks = TICKS_A_LINE + TICKS_A_CHARACTER * utf8.len(take.text)
      story.radio(tostring(take.who), take.text, side, ticks)
      pilots.remember(own_ship, take.text)
      free_at = tasks.tick() + ticks + TICKS_BETWEEN
      return
    end
  end
end

function speech.step()
  while queue[1] and tasks.tick() >= free_at do
    broadcast(table.remove(queue, 1))
  end
  while small_talk[1] and tasks.tick() >= free_at + TICKS_BEFORE_SMALL_TALK do
    broadcast(table.remove(small_talk, 1))
  end
end

---A pilot's lines were written for one who flew, if the mission wanted her.
---@param who Speaker
---@return boolean
local function can_speak(who)
  local own_ship, pilot = ship_of(who), pilots.named(tostring(who))
  if own_ship then
    return own_ship:alive()
  end
  return not pilot or pilots.is_alive(pilot) and not pilot.stood_down
end

---A briefing or debrief, with each line given to its first speaker who is alive.
---@param lines any
---@param what string
---@return SpokenLine[]
function speech.cast(lines, what)
  local spoken = {}
  for _, takes in ipairs(read_lines(lines, what, LONGEST_SPEECH)) do
    for _, take in ipairs(takes) do
      if can_speak(take.who) then
        spoken[#spoken + 1] = { who = tostring(take.who), text = take.text }
        break
      end
    end
  end
  return spoken
end

speech.vocabulary = { enemy_voice = ENEMY_VOICE, longest_name = LONGEST_NAME, longest_radio_line = LONGEST_RADIO_LINE,
  longest_speech = LONGEST_SPEECH }

return speech
