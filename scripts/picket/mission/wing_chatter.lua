-- The wing's own calls. They have a channel of their own, so they neither wait for the mission's radio
-- nor hold it up. Nobody says a line twice in one flight; when she has none left, she keeps quiet.
local bag = require("picket.mission.shuffle_bag")
local entity = require("picket.mission.entity")
local pilots = require("picket.mission.pilots")
local speech = require("picket.mission.dialogue")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local chatter = {}

local SECOND = 60
local TICKS_A_CALL, TICKS_A_CHARACTER = 80, 2
local SMALL_TALK = 1 -- the urgency that is not worth talking over the mission for

---@class Topic
---@field urgency integer a more urgent call cuts in
---@field keeps number seconds for which it is still worth saying
---@field rest? number seconds before it is worth saying again

---@type Topic
local ANSWER = { urgency = 4, keeps = 3 }
---@type table<string, Topic> any other is an answer to an order
local TOPICS = {
  last_words = { urgency = 6, keeps = 6 },
  critical = { urgency = 5, keeps = 12 },
  help = { urgency = 5, keeps = 12 },
  loss = { urgency = 3, keeps = 10 },
  missile = { urgency = 3, keeps = 1, rest = 8 },
  check_fire = { urgency = 3, keeps = 1, rest = 8 },
  torpedo = { urgency = 2, keeps = 2, rest = 12 },
  thanks = { urgency = 2, keeps = 5 },
  kill = { urgency = 2, keeps = 6 },
  tail = { urgency = SMALL_TALK, keeps = 0.5, rest = 30 },
  praise = { urgency = SMALL_TALK, keeps = 2, rest = 20 },
  runner = { urgency = SMALL_TALK, keeps = 2, rest = 60 },
}

---@class PendingCall
---@field topic string
---@field rules Topic
---@field speakers PilotRecord[] any one of whom may say it
---@field subject string
---@field tick integer

---@type PendingCall[]
local pending = {}
---@type table<string, integer>
local rested_at = {}
local free_at = 0
---@type Topic?
local on_air

---@param offers { topic: string, speaker: integer, subject: integer }[]
local function gather(offers)
  local by_cause = {}
  for _, offer in ipairs(offers) do
    local rules, subject = TOPICS[offer.topic] or ANSWER, tostring(entity.with_id(offer.subject))
    local cause = ("%s %d %d"):format(offer.topic, offer.subject, rules.urgency > ANSWER.urgency and offer.speaker or 0)
    if not by_cause[cause] then
      local call = { topic = offer.topic, rules = rules, speakers = {}, subject = subject, tick = tasks.tick() }
      by_cause[cause], pending[#pending + 1] = call, call
    end
    table.insert(by_cause[cause].speakers, pilots.named(entity.with_id(offer.speaker):name()))
  end
end

---Of those who can say it, one who has said least about it.
---@param call PendingCall
---@return PilotRecord?
local function choose_speaker(call)
  local best, most = {}, 1
  for _, pilot in ipairs(call.speakers) do
    local left = (pilot.ship:present() or call.topic == "last_words") and #bag.left(pilot.voice[call.topic]) or 0
    best, most = left > most and {} or best, math.max(most, left)
    best[#best + 1] = left == most and pilot or nil
  end
  return best[1] and best[bag.roll(#best)]
end

---@param call PendingCall
local function say(call)
  local pilot, tick = choose_speaker(call), tasks.tick()
  if pilot then
    local text = bag.draw(pilot.voice[call.topic]):gsub("{name}", call.subject)
    local ticks = TICKS_A_CALL + TICKS_A_CHARACTER * utf8.len(text)
    story.call(pilot.name, text, "friend", ticks, call.topic)
    pilots.remember(pilot.ship, text, call.topic)
    on_air, free_at, rested_at[call.topic] = call.rules, tick + ticks, tick + (call.rules.rest or 0) * SECOND
  end
end

---@param call PendingCall
---@return boolean
local function may_speak(call)
  local rules, tick = call.rules, tasks.tick()
  local cuts_in = on_air and (rules.urgency > on_air.urgency or rules == ANSWER and on_air == ANSWER)
  return (tick >= free_at or cuts_in or false) and tick >= (rested_at[call.topic] or 0)
    and (rules.urgency > SMALL_TALK or speech.radio_clear())
end

function chatter.step()
  local offers = story.calls_offered()
  if offers then
    gather(offers)
  elseif not pending[1] then
    return
  end
  local best
  for i = #pending, 1, -1 do
    if tasks.tick() > pending[i].tick + pending[i].rules.keeps * SECOND then
      table.remove(pending, i)
    end
  end
  for i, call in ipairs(pending) do
    best = may_speak(call) and (not best or call.rules.urgency > pending[best].rules.urgency) and i or best
  end
  if best then
    say(table.remove(pending, best))
  end
end

return chatter
