-- The wingmen's automatic calls, such as "Missile on you!". The calls have their own channel, so they neither wait for
-- the mission's radio nor delay it. A pilot never repeats a line in one flight, and is silent when she has none left.
local api = require("picket.mission.api")
local bag = require("picket.mission.shuffle_bag")
local entity = require("picket.mission.entity")
local pilots = require("picket.mission.pilots")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local wing_chatter = {}

local SECOND = tasks.TICKS_PER_SECOND
local TICKS_PER_CALL, TICKS_PER_CHARACTER = 80, 2
local LOW_PRIORITY = 1 -- only said while the mission's radio is clear

---@class ChatterRules
---@field priority integer a call interrupts one with a lower priority
---@field expiry number seconds after which an unsaid call is dropped
---@field cooldown? number seconds before the topic can come up again

---@type ChatterRules
local ORDER_REPLY = { priority = 4, expiry = 3 }
---@type table<string, ChatterRules> any other topic is a reply to an order
local TOPICS = {
  last_words = { priority = 6, expiry = 6 },
  critical = { priority = 5, expiry = 12 },
  help = { priority = 5, expiry = 12 },
  loss = { priority = 3, expiry = 10 },
  missile = { priority = 3, expiry = 1, cooldown = 8 },
  check_fire = { priority = 3, expiry = 1, cooldown = 8 },
  torpedo = { priority = 2, expiry = 2, cooldown = 45 },
  thanks = { priority = 2, expiry = 5 },
  kill = { priority = 2, expiry = 6, cooldown = 45 },
  tail = { priority = LOW_PRIORITY, expiry = 0.5, cooldown = 60 },
  praise = { priority = LOW_PRIORITY, expiry = 2, cooldown = 150 },
  runner = { priority = LOW_PRIORITY, expiry = 2, cooldown = 300 },
}

---@class QueuedChatter
---@field topic string
---@field rules ChatterRules
---@field speakers PilotRecord[] one of them will say it
---@field subject string
---@field tick integer

---@type QueuedChatter[]
local pending = {}
---@type table<string, integer> by topic
local cooldown_ends = {}
local channel_free_tick = 0
---@type ChatterRules?
local on_air

---Pilots who react to the same thing share one call, unless it outranks a reply, as a cry for help does.
---@param triggers { topic: string, speaker: integer, subject: integer }[]
local function enqueue(triggers)
  local calls = {}
  for _, trigger in ipairs(triggers) do
    local topic, rules = trigger.topic, TOPICS[trigger.topic] or ORDER_REPLY
    local is_personal = rules.priority > ORDER_REPLY.priority
    local key = ("%s %d %d"):format(topic, trigger.subject, is_personal and trigger.speaker or 0)
    if not calls[key] then
      local subject = tostring(entity.with_id(trigger.subject))
      calls[key] = { topic = topic, rules = rules, speakers = {}, subject = subject, tick = tasks.tick }
      pending[#pending + 1] = calls[key]
    end
    table.insert(calls[key].speakers, pilots.find(entity.with_id(trigger.speaker):name()))
  end
end

---Picks at random among the speakers who have the most unused lines on the topic.
---@param call QueuedChatter
---@return PilotRecord?
local function choose_speaker(call)
  local best, most = {}, 1
  for _, pilot in ipairs(call.speakers) do
    local can_speak = pilot.ship:present() or call.topic == "last_words"
    local unused = can_speak and #bag.remaining(pilot.lines[call.topic]) or 0
    best, most = unused > most and {} or best, math.max(most, unused)
    best[#best + 1] = unused == most and pilot or nil
  end
  return best[1] and best[bag.random(#best)]
end

---@param call QueuedChatter
local function say(call)
  local pilot, tick = choose_speaker(call), tasks.tick
  if pilot then
    local text = bag.draw(pilot.lines[call.topic]):gsub("{name}", call.subject)
    local ticks = TICKS_PER_CALL + TICKS_PER_CHARACTER * utf8.len(text)
    story.radio(pilot.name, text, "friend", ticks, call.topic)
    pilots.remember_line(pilot.ship, text, call.topic)
    on_air, channel_free_tick = call.rules, tick + ticks
    cooldown_ends[call.topic] = tick + (call.rules.cooldown or 0) * SECOND
  end
end

---@param call QueuedChatter
---@return boolean
local function can_say_now(call)
  local rules, tick = call.rules, tasks.tick
  local interrupts = on_air ~= nil and (rules.priority > on_air.priority or rules == ORDER_REPLY and on_air == rules)
  return (tick >= channel_free_tick or interrupts) and tick >= (cooldown_ends[call.topic] or 0)
    and (rules.priority > LOW_PRIORITY or api.radio_clear())
end

function wing_chatter.step()
  local triggers = story.wing_call_triggers()
  if triggers then
    enqueue(triggers)
  elseif not pending[1] then
    return
  end
  for i = #pending, 1, -1 do
    if tasks.tick > pending[i].tick + pending[i].rules.expiry * SECOND then
      table.remove(pending, i)
    end
  end
  local best
  for i, call in ipairs(pending) do
    best = can_say_now(call) and (not best or call.rules.priority > pending[best].rules.priority) and i or best
  end
  if best then
    say(table.remove(pending, best))
  end
end

return wing_chatter
