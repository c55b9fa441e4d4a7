-- Makes the Long Patrol's contacts. Each is a kind of job, a place, a complication, a prize and a reward.
local state = require("patrol_state")

local contacts = {
  KINDS = require("patrol_jobs"),
  COMPLICATIONS = require("patrol_complications"),
  PRIZES = require("patrol_prizes"),
}

---@class Contact
---@field kind string
---@field place Location
---@field complication string
---@field prize string
---@field risk integer from 1 to 5
---@field reward "repair"|"refit"|"pilot"|"bounty" for doing the job

local PLACES = { "kestrel_gate", "anvil_picket", "harrow_reach", "marrow_field", "tessellate_yard", "sable_deep" }
local BASE_POINTS, POINTS_PER_SORTIE, POINTS_PER_RISK = 60, 20, 30
local BOUNTY_FACTOR, PRIZE_FACTOR = 1.5, 2
local VETERANS_LEVEL = 8
contacts.REPAIR = 0.5 -- of the hull

---@param set table<string, any>
---@return string[] names in an order that does not depend on the table's
local function names_in(set)
  local names = {}
  for name in pairs(set) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param contact Contact
---@param level integer sorties that have been flown
---@return integer job, integer prize the points for each
function contacts.points(contact, level)
  local points = BASE_POINTS + POINTS_PER_SORTIE * level + POINTS_PER_RISK * contact.risk
  return math.floor(points * (contact.reward == "bounty" and BOUNTY_FACTOR or 1) / 10) * 10, points * PRIZE_FACTOR
end

---@param contact Contact
---@param level integer
---@return string
function contacts.describe_reward(contact, level)
  local extras = { repair = (" and a %.0f%% repair"):format(100 * contacts.REPAIR), refit = " and a full rack",
    pilot = (" and %s joins"):format(state.recruit() or ""), bounty = "" }
  return contacts.points(contact, level) .. " points" .. extras[contact.reward]
end

---What the player is short of is more often on offer, but never all of it at once.
---@return string[]
local function choose_rewards()
  local rewards = { "bounty", "bounty", "bounty" }
  local wanted = { repair = 1.6 * (1 - state.hull()), refit = (flag("missiles") or 9) < 3 and 0.6 or 0,
    pilot = state.recruit() and (#state.wing() < 2 and 0.5 or 0.15) or 0 }
  local count = 0
  for _, reward in ipairs(state.shuffled(names_in(wanted))) do
    if math.random() < wanted[reward] and count < 2 then
      count = count + 1
      rewards[count] = reward
    end
  end
  return rewards
end

---@param kind string
---@param except? string
---@return string[] names of the prizes that suit the kind, shuffled
local function prizes_for(kind, except)
  local names = {}
  for _, name in ipairs(state.shuffled(names_in(contacts.PRIZES))) do
    names[#names + 1] = name ~= except and name ~= contacts.KINDS[kind].similar_prize and name or nil
  end
  return names
end

---@param kind string
---@param reward string
---@param place Location
---@param level integer
---@return Contact
local function compose(kind, reward, place, level)
  local job = contacts.KINDS[kind]
  local has_veterans = level >= VETERANS_LEVEL and not state.dead()[1] and math.random(5) == 1
  local complication = has_veterans and "veterans" or state.pick(job.complications)
  local risk = job.risk + contacts.COMPLICATIONS[complication].risk + (reward == "bounty" and math.random(0, 1) or 1)
  return { kind = kind, place = place, complication = complication, reward = reward,
    prize = prizes_for(kind, flag("last_prize"))[1], risk = math.max(1, math.min(risk, 5)) }
end

---@param contact Contact
---@return string[] names with the contact's own prize first
function contacts.prizes_in_order(contact)
  return { contact.prize, table.unpack(prizes_for(contact.kind, contact.prize)) }
end

---No contact is of a kind that was flown in the last three sorties, or in the last sortie's place.
---@param level integer
---@return Contact[] contacts two or three, the safest first
function contacts.generate(level)
  local kinds, places, rewards, list = {}, {}, choose_rewards(), {}
  for _, kind in ipairs(state.shuffled(names_in(contacts.KINDS))) do
    local is_fresh = not (flag("recent_kinds") or ""):find(kind)
    kinds[#kinds + 1] = is_fresh and level >= (contacts.KINDS[kind].first_level or 0) and kind or nil
  end
  for _, place in ipairs(state.shuffled(PLACES)) do
    places[#places + 1] = place ~= flag("last_place") and place or nil
  end
  for i = 1, math.random(5) == 1 and 2 or 3 do
    list[i] = compose(kinds[i], rewards[i], places[i], level)
  end
  table.sort(list, function(a, b) return a.risk < b.risk end)
  return list
end

---Records that the contact has been flown, so that the next are different.
---@param contact Contact
function contacts.remember(contact)
  local recent = ((flag("recent_kinds") or "") .. " " .. contact.kind)
  flag("recent_kinds", recent:match("%S+ %S+ %S+$") or recent)
  flag("last_place", contact.place)
  flag("last_prize", contact.prize)
end

return contacts
