-- What the player hears: the radio, the lines of a briefing or debrief, and the choice of music.
---@topic story

local api = require("picket.mission.api")
local callback = require("lib.callback_with_args")
local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local director = require("picket.mission.radio_director")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local priority_hint = require("picket.mission.priority_hint")
local revenants = require("picket.mission.revenants")
local spawning = require("picket.mission.spawning")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local dialogue = {}

local MAX_QUEUED = 100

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

---@param who Speaker
---@return Ship?
local function ship_of(who)
  return type(who) == "string" and spawning.find(who) or entity.is_ship(who) and who --[[@as Ship]] or nil
end

---The first variant whose speaker is present. A name that is no ship's or pilot's is always present.
---@param variants LineVariant[]
---@return Transmission?
local function choose_variant(variants)
  for _, line in ipairs(variants) do
    local ship = ship_of(line.who)
    if ship and ship:present() or not ship and not pilots.find(tostring(line.who)) then
      return { who = tostring(line.who), text = line.text, ship = ship,
        side = ship and entity.record(ship).side or pilots.cast.speakers[line.who] or "friend" }
    end
  end
end

---@param priority RadioPriority
---@param line { n: integer, [integer]: any } packed speakers and texts
---@param is_stale? fun(): boolean
---@return RadioRequest
function dialogue.queue(priority, line, is_stale)
  if director.count(priority) >= MAX_QUEUED then
    check.fail("%d lines are already waiting for the radio; look for a loop with no wait", MAX_QUEUED)
  end
  local hint = line.n > 1 and line.n % 2 == 1 and priority_hint(line[line.n])
  if hint then
    check.fail("%s", hint)
  end
  local variants = read_variants(line, math.max(line.n, 2), limits.RADIO_LINE)
  return director.request({ priority = priority, is_stale = is_stale, choose = callback(choose_variant, variants) })
end

---Queues something that the player must know, and returns at once. It [waits its turn](#the-radio). Further pairs of
---speaker and text are stand-ins: when the line's turn comes, the first [speaker](#speakers) who is still there says
---their text. `radio(revenant)`, with no text, repeats something that the dead pilot once said.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.radio(who, text, ...)
  dialogue.queue("job", table.pack(who, text, ...))
end

---The same as `radio`, but cuts in. The line that it cuts is said again.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.radio_warning(who, text, ...)
  dialogue.queue("warning", table.pack(who, text, ...))
end

---The same as `radio`, but waits for a lull in the fight, for up to 40 seconds. Lines from `radio` go ahead of it.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.radio_story(who, text, ...)
  dialogue.queue("story", table.pack(who, text, ...))
end

---The same as `radio`, but waits until the line has been heard, or dropped for want of a speaker.
---@param who Speaker
---@param text? string
---@param ... Speaker
function api.say(who, text, ...)
  if not tasks.calling() then
    check.fail("say can only be used inside run or a task; use radio here")
  end
  local request = dialogue.queue("job", table.pack(who, text, ...))
  api.wait_until(callback(director.is_over, request))
end

---True when none of the mission's lines is on the air or due. Story that is waiting for a lull does not count.
---`wait_until(radio_clear)` waits for that.
---@return boolean
function api.radio_clear()
  return director.is_clear()
end

---Sets lines to fill silences. The next is said whenever the radio has been clear for nine seconds, if no hostile is
---near and no wingman has died in the last minute. Each line is `{ speaker, text, ... }` or `{ revenant }`. A revenant
---also talks in a fight. A call replaces the lines that are left, and `small_talk()` drops them.
---@param lines? RadioLine[]
function api.small_talk(lines)
  local read = read_lines(lines or {}, "small talk", limits.RADIO_LINE)
  director.drop_all("small_talk")
  for _, variants in ipairs(read) do
    director.request({ priority = "small_talk", ignores_hostiles = revenants.is_revenant(variants[1].who),
      choose = callback(choose_variant, variants) })
  end
end

---@alias Control "steering"|"roll"|"throttle"|"burner"|"fire"|"missiles"|"targeting"|"power"|"wing_orders"

---Whether the player has used a control in this flight, so that a lesson can be skipped: `"steering"`, `"roll"`,
---`"throttle"`, `"burner"`, `"fire"`, `"missiles"`, `"targeting"`, `"power"` or `"wing_orders"`.
---@param control Control
---@return boolean
function api.has_used(control)
  local used = story.controls_used()
  return used[check.choice(control, "control", ordered.keys(used))]
end

---Plays a tune from the next bar line, in place of [the game's choice](#music). `music()` hands the choice back.
---@param name? Tune
function api.music(name)
  if name ~= nil then
    check.choice(name, "tune", tunes)
  end
  story.set_music(name)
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
