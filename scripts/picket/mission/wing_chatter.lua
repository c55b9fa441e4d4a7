-- The wingmen's automatic calls, such as "Missile on you!". A pilot never repeats a line in one flight, and is silent
-- when she has none left.
local bag = require("picket.mission.shuffle_bag")
local director = require("picket.mission.radio_director")
local entity = require("picket.mission.entity")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local revenants = require("picket.mission.revenants")
local story = require("native.story")
local tasks = require("picket.mission.tasks")
local voices = require("picket.campaign.voices")

local wing_chatter = {}

local SECOND = tasks.TICKS_PER_SECOND

---@class ChatterRules
---@field priority RadioPriority
---@field expiry number seconds after which an unsaid call is dropped
---@field cooldown? number seconds before the topic can come up again
---@field silence? number seconds of it that the call needs first, in a fight
---@field is_personal? boolean each pilot makes her own call; otherwise those who react to the same thing share one
---@field is_reply? boolean

---@type ChatterRules
local ORDER_REPLY = { priority = "chatter", expiry = 1.5, is_reply = true }
---@type table<string, ChatterRules> any other topic is a reply to an order
local TOPICS = {
  last_words = { priority = "last_words", expiry = math.huge, is_personal = true },
  loss = { priority = "answer", expiry = math.huge },
  critical = { priority = "warning", expiry = 8, is_personal = true },
  help = { priority = "warning", expiry = 8, is_personal = true },
  missile = { priority = "warning", expiry = 1.5, cooldown = 20 },
  check_fire = { priority = "warning", expiry = 1.5, cooldown = 8 },
  torpedo = { priority = "warning", expiry = 2, cooldown = 60 },
  thanks = { priority = "chatter", expiry = 5 },
  pursuing = { priority = "chatter", expiry = 1.5, cooldown = 30, silence = 1 },
  kill = { priority = "chatter", expiry = 3, cooldown = 30, silence = 1 },
  drawn_off = { priority = "chatter", expiry = 2, cooldown = 60, silence = 3 },
  defending = { priority = "chatter", expiry = 1, cooldown = 150, silence = 8 },
  guarding = { priority = "chatter", expiry = 1, cooldown = 150, silence = 8 },
  tail = { priority = "chatter", expiry = 0.5, cooldown = 60, silence = 6 },
  praise = { priority = "chatter", expiry = 2, cooldown = 300, silence = 15 },
  runner = { priority = "chatter", expiry = 2, cooldown = 300, silence = 15 },
}

---@alias Caller { name: string, lines: Voice, ship: Ship? }

---@type table<string, integer> by topic
local cooldown_ends = {}

---@param speaker Caller
---@param topic string
---@return boolean
local function can_speak(speaker, topic)
  return not speaker.ship or speaker.ship:present() or topic == "last_words"
end

---Picks at random among the speakers who have the most unused lines on the topic.
---@param speakers Caller[]
---@param topic string
---@return Caller?
local function choose_speaker(speakers, topic)
  local best, most = {}, 1
  for _, speaker in ipairs(speakers) do
    local unused = can_speak(speaker, topic) and #bag.remaining(speaker.lines[topic]) or 0
    best, most = unused > most and {} or best, math.max(most, unused)
    best[#best + 1] = unused == most and speaker or nil
  end
  return best[1] and best[bag.random(#best)]
end

---Those who can answer a death when no wingman is left to: the cast's friendly speakers who have a voice file.
---@return Caller[]
local function speakers_at_base()
  local speakers = {}
  for _, name in ipairs(ordered.keys(pilots.cast.speakers)) do
    local speaker = { name = name }
    if pilots.cast.speakers[name] == "friend" and voices.has_file(speaker) then
      speakers[#speakers + 1], speaker.lines = speaker, voices.of(speaker)
    end
  end
  return speakers
end

---@param topic string
---@param rules ChatterRules
---@param speakers Caller[] one of them will say it
---@param subject string
local function request_call(topic, rules, speakers, subject)
  local expiry_tick = tasks.tick + rules.expiry * SECOND
  ---@type Transmission?, Caller?
  local line, caller
  director.request({
    priority = rules.priority,
    topic = topic,
    is_reply = rules.is_reply,
    silence = (rules.silence or 0) * SECOND,
    is_stale = function()
      return tasks.tick > expiry_tick or not line and tasks.tick < (cooldown_ends[topic] or 0)
    end,
    choose = function()
      if not (caller and can_speak(caller, topic)) then -- a call that was cut is said again as it was
        caller = choose_speaker(speakers, topic) or topic == "loss" and choose_speaker(speakers_at_base(), topic) or nil
        line = caller and { who = caller.name, text = (bag.draw(caller.lines[topic]):gsub("{name}", subject)),
          side = "friend", ship = caller.ship }
      end
      cooldown_ends[topic] = line and tasks.tick + (rules.cooldown or 0) * SECOND
      return line
    end,
  }, rules.priority == "warning" or rules.is_reply)
end

---Call once in each tick, before the radio's director.
function wing_chatter.step()
  local triggers = story.wing_call_triggers()
  if not triggers then
    return
  end
  ---@type table<string, Caller[]>
  local speakers_of = {}
  for _, trigger in ipairs(triggers) do
    local topic, rules = trigger.topic, TOPICS[trigger.topic] or ORDER_REPLY
    local key = ("%s %d %d"):format(topic, trigger.subject, rules.is_personal and trigger.speaker or 0)
    if not speakers_of[key] then
      local subject = entity.with_id(trigger.subject)
      speakers_of[key] = {}
      if rules.priority ~= "chatter" or not revenants.is_revenant(subject) then -- nobody cheers over a dead friend
        request_call(topic, rules, speakers_of[key], tostring(subject))
      end
    end
    table.insert(speakers_of[key], pilots.find(entity.with_id(trigger.speaker):name()))
  end
end

return wing_chatter
