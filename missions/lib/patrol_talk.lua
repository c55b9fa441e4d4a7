-- What is said between the Long Patrol's sorties. Every line is about something that happened in this run.
local contacts = require("patrol_contacts")
local state = require("patrol_state")

local talk = {}

-- By subject and then by speaker. `%s` is the name or the thing that the subject gives.
local LINES = {
  start = {
    Vane = "No end date. I've had orders like that before.", Ash = "Until we get tired, it says. I brought sandwiches.",
    Koto = "No fitters out here. What you break stays broken.", Bril = "Who decides when we've done enough?",
  },
  death = {
    Vane = "%s's gone. It will have her ready for the next one.", Ash = "We just left %s there. We just left her.",
    Koto = "I had %s's ship running sweetly. It'll have no trouble with it.", Bril = "Will %s be there, next time?",
    Control = "I have marked %s as recoverable. You will be meeting her again.",
  },
  revenant = {
    Vane = "%s still breaks left. Use it.", Ash = "If %s says that once more, I'm turning my set off.",
    Koto = "It's changed %s's trim. She'd have hated that.", Bril = "I nearly answered %s. I had my thumb on the key.",
    Control = "I heard %s too. I have not put it in the log.",
  },
  joined = {
    Vane = "Vane, joining. I hear you've been busy.", Ash = "Ash. Did you leave me any?",
    Koto = "Koto. Who's been doing your repairs? Don't tell me.", Bril = "It's Bril. Is it as bad as they said?",
  },
  hurt = {
    Vane = "That was closer than I like. I'd be obliged if you came sooner.", Ash = "I've got a new window. Don't ask.",
    Koto = "I've patched mine with the locker door.", Bril = "I'm all right. It's only my hands that won't stop.",
  },
  low_hull = {
    Vane = "You're at %s. Going home is also flying.", Ash = "I can see stars through you. %s, Picket.",
    Koto = "%s. I wouldn't sign that ship out of a hangar.", Bril = "You're at %s. Is one more worth it?",
    Control = "Your hull is at %s. I only mention it.",
  },
  prize = {
    Vane = "We stayed for %s, and got away with it. Don't learn from that.", Ash = "We got %s! I'd have stayed longer.",
    Koto = "I didn't think that we had time for %s.", Bril = "Was %s worth it? It felt as if it was.",
    Control = "Thank you for %s. I had stopped breathing.",
  },
  left_prize = {
    Vane = "Leaving %s was right. It never feels it.", Ash = "I'm going to be thinking about %s all night.",
    Koto = "We'd not have lasted long enough for %s.", Bril = "Will anyone go back for %s?",
  },
  scorer = {
    Vane = "I had %s of those. I'm not counting.", Ash = "%s to me. Somebody write it down.",
    Koto = "I finished %s. They were beautifully made.", Bril = "I got %s. Is it all right to be pleased?",
  },
  deep = {
    Vane = "%s sorties. It's sending its best now.", Ash = "%s in a row. It's taking this personally.",
    Koto = "%s sorties, and each lot is better built than the last.", Bril = "That's %s. Has anyone done more?",
    Control = "That is %s sorties. It has begun to plan round you.",
  },
}

---@param subject string
---@param detail? any
---@param speaker? Wingman by default, any of the wing, or else Control
---@return Line?
local function line_on(subject, detail, speaker)
  local speakers = state.wing()
  local who = speaker or speakers[1] and state.pick(speakers) or "Control"
  local text = LINES[subject][who]
  return text and { who, text:format(detail) }
end

---Records what the wing may talk about. Call it as the player jumps.
---@param facts table<string, any> any that is left out is cleared
function talk.remember(facts)
  for _, name in ipairs({ "job_done", "prize_taken", "died", "met", "joined", "hurt", "scorer", "scored" }) do
    flag("last_" .. name, facts[name])
  end
end

---@param sorties integer
---@return Line? line on whatever matters most
local function remark(sorties)
  local prize, hull = contacts.PRIZES[flag("last_prize")].noun, math.ceil(100 * state.hull()) .. "%"
  local options = {}
  if flag("last_joined") then
    return line_on("joined", nil, flag("last_joined"))
  elseif state.hull() < 0.35 and math.random(3) > 1 then
    return line_on("low_hull", hull)
  end
  options[#options + 1] = flag("last_met") and line_on("revenant", flag("last_met"))
  options[#options + 1] = flag("last_hurt") and line_on("hurt", nil, flag("last_hurt"))
  options[#options + 1] = flag("last_scorer") and line_on("scorer", flag("last_scored"), flag("last_scorer"))
  options[#options + 1] = sorties >= 5 and sorties % 2 == 1 and line_on("deep", sorties) or nil
  options[#options + 1] = flag("last_prize_taken") ~= nil
    and line_on(flag("last_prize_taken") and "prize" or "left_prize", prize) or nil
  return options[1] and state.pick(options)
end

---@param sorties integer
---@return Line[]
function talk.between_sorties(sorties)
  if sorties == 0 then
    return { { "Control", "Fly until you choose to stop. Only what you jump out with counts, and dying costs half." },
      line_on("start") }
  elseif flag("last_died") then
    return { line_on("death", flag("last_died")) }
  end
  local job = contacts.KINDS[flag("kind")]
  return { { "Control", flag("last_job_done") and job.done or job.undone }, remark(sorties) }
end

---@param sorties integer with the one that was lost
---@return Line[]
function talk.after_the_loss(sorties)
  return { { "Control", sorties == 1 and "One sortie. I had not finished the paperwork for sending you."
    or state.hull() < 0.35 and "I did mention your hull. I wish that I had made it an order."
    or "We have half of what you sent back. The tender has the rest, and you." } }
end

return talk
