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
  left_behind = {
    Vane = "I looked round and you'd gone. I'd have done the same.", Ash = "Lovely jump. I watched it from underneath.",
    Koto = "I came out with a piece of one of them in my wing.", Bril = "You'd have come back for me. Wouldn't you?",
  },
  untouched = {
    Vane = "Not a mark on you. Do it again and I'll believe it.", Ash = "They never touched you. I'm faintly insulted.",
    Koto = "Nothing to patch. What do I do with my hands?", Bril = "Did they miss, or did you do that?",
  },
  kills = {
    Vane = "%s to you. It will have most of them flying by morning.", Ash = "%s! Leave some. I came a long way.",
    Koto = "You broke %s. That's a week's work for it.", Bril = "You got %s. Was there anybody in them?",
  },
  late = {
    Vane = "I had the way out closing on my tail. Let's not.", Ash = "Next time, can we go before the band packs up?",
    Koto = "We had seconds. I counted them. Twice.", Bril = "What happens if it shuts with us inside?",
    Control = "I had begun the letter. Please leave sooner.",
  },
  quick = {
    Vane = "The job took %s seconds. We weren't that quick in the war.", Ash = "%s seconds. I'd barely sat down.",
    Koto = "%s seconds for the job. My tea's still hot.", Bril = "That was only %s seconds? It felt like a day.",
  },
  gave_up = {
    Vane = "You can't have them all. I kept a list once. Don't.", Ash = "We could have done that one. I'm only saying.",
    Koto = "It'll be neat about it, at least. It always is.", Bril = "Does anybody come after us, to try again?",
  },
  empty_rack = {
    Vane = "Your rack's empty. Guns were enough in the war.", Ash = "You're out. You could try throwing things.",
    Koto = "Empty rack. You'll turn a shade better for it.", Bril = "You've nothing on the rails. Is that allowed?",
  },
  -- A sortie's complication is a subject too.
  ambush = {
    Vane = "They were waiting. It has read our orders.", Ash = "I said that it was a trap. I want that written down.",
    Koto = "They'd been sitting there cold for hours.", Bril = "How did it know where we'd come in?",
  },
  help = {
    Vane = "Sool was not passing. Nothing is on the way to here.", Ash = "I could kiss that corvette.",
    Koto = "The Halyard's port engine is going. Somebody tell her.", Bril = "Will the Halyard come every time?",
  },
  veterans = {
    Vane = "I flew with those three. I'd like a minute.", Ash = "Nine years dead, and still better than me.",
    Koto = "War-pattern ships. It's kept the old badges.", Bril = "Did anyone tell their families?",
  },
  hunters = {
    Vane = "It picked one of us and sent for her. That's new.", Ash = "It's got favourites now. Lovely.",
    Koto = "Those two had a part number, and it was one of ours.", Bril = "Why does it want one of us, specially?",
  },
}

-- What a sortie records, in flags whose names start with "last_".
local FACTS = { "job_seconds", "prize_taken", "prize_left", "died", "met", "joined", "hurt", "scorer", "scored",
  "kills", "left_behind", "untouched", "seconds" }
local LOW_HULL, MANY_KILLS, QUICK_JOB, LATE_JUMP = 0.35, 9, 45, 205

---@class Remark
---@field line Line
---@field said string the flag that keeps it from being said twice

---Adds what each speaker has not yet said about a subject.
---@param remarks Remark[]
---@param subject string
---@param detail any nil or false if it did not happen
---@param speaker? Wingman by default, any of the wing, or else Control
local function add_remarks(remarks, subject, detail, speaker)
  local speakers = speaker and { speaker } or state.wing()
  for _, who in ipairs(speakers[1] and speakers or { "Control" }) do
    local text, said = detail and LINES[subject] and LINES[subject][who], "said_" .. subject .. "_" .. who
    if text and not flag(said) then
      remarks[#remarks + 1] = { line = { who, text:format(detail) }, said = said }
    end
  end
end

---Records what the wing may talk about. Call it as the player jumps.
---@param facts table<string, any> any that is left out is cleared
function talk.remember(facts)
  for _, name in ipairs(FACTS) do
    flag("last_" .. name, facts[name])
  end
end

---@param name? string
---@return string?
local function noun_for_prize(name)
  return name and contacts.PRIZES[name].noun
end

---@param sorties integer
---@return Remark[] remarks about whatever matters most
local function possible_remarks(sorties)
  local remarks = {}
  add_remarks(remarks, "start", sorties == 0)
  add_remarks(remarks, "death", flag("last_died"))
  add_remarks(remarks, "joined", not flag("last_died") and flag("last_joined"), flag("last_joined"))
  if remarks[1] or sorties == 0 then
    return remarks
  end
  add_remarks(remarks, "low_hull", state.hull() < LOW_HULL and state.describe_hull())
  add_remarks(remarks, "revenant", flag("last_met"))
  add_remarks(remarks, "hurt", flag("last_hurt"), flag("last_hurt"))
  add_remarks(remarks, "left_behind", flag("last_left_behind"), flag("last_left_behind"))
  add_remarks(remarks, "late", flag("last_seconds") > LATE_JUMP)
  if remarks[1] then
    return remarks
  end
  local job_seconds, kills = flag("last_job_seconds"), flag("last_kills")
  add_remarks(remarks, flag("complication"), true)
  add_remarks(remarks, "gave_up", not job_seconds)
  add_remarks(remarks, "quick", job_seconds and job_seconds < QUICK_JOB and job_seconds)
  add_remarks(remarks, "prize", noun_for_prize(flag("last_prize_taken")))
  add_remarks(remarks, "left_prize", noun_for_prize(flag("last_prize_left")))
  add_remarks(remarks, "scorer", flag("last_scored"), flag("last_scorer"))
  add_remarks(remarks, "kills", kills >= MANY_KILLS and kills)
  add_remarks(remarks, "untouched", flag("last_untouched"))
  add_remarks(remarks, "empty_rack", flag("missiles") == 0)
  add_remarks(remarks, "deep", sorties >= 6 and sorties)
  return remarks
end

---@param sorties integer
---@return Line[]
---@return string? said a flag to set, so that the wing does not repeat itself
function talk.between_sorties(sorties)
  local remarks, job, lines = possible_remarks(sorties), contacts.KINDS[flag("kind")], {}
  local remark = remarks[1] and state.pick(remarks)
  if sorties == 0 then
    lines[1] = { "Control",
      "A job pays only if it is finished. After it come prizes, which pay more, while you dare to stay." }
  elseif not (flag("last_died") and remark) then
    lines[1] = { "Control", flag("last_job_seconds") and job.done or job.undone }
  end
  lines[#lines + 1] = remark and remark.line
  return lines, remark and remark.said
end

---@param sorties integer
---@return Line[]
function talk.coming_home(sorties)
  local dead = state.dead()
  return { { "Control", dead[1] and ("You are down. I have left %s's bay as it was."):format(dead[1])
    or state.hull() < LOW_HULL and "The fitters would like to know what is holding that together."
    or sorties < 3 and "Short, and everybody home. I have no complaint."
    or "All down, all counted. Go and sleep." } }
end

---@param sorties integer with the one that was lost
---@return Line[]
function talk.after_the_loss(sorties)
  return { { "Control", sorties == 1 and "One sortie. I had not finished the paperwork for sending you."
    or state.hull() < LOW_HULL and "I did mention your hull. I wish that I had made it an order."
    or "We have half of what you sent back. The tender has the rest, and you." } }
end

return talk
