-- The Long Patrol: an endless run of short sorties. This script offers the contacts between them, and
-- patrol-sortie.lua flies the one that is chosen. All that carries over is in flags; see lib/patrol_state.lua.

local contacts = require("patrol_contacts")
local state = require("patrol_state")
local talk = require("patrol_talk")

---@param contact Contact
---@param sorties integer that have been flown
---@param said? string a flag to set as well
---@return RunChoice
local function offer(contact, sorties, said)
  local kind, flags = contacts.KINDS[contact.kind], state.flags_for(contact, sorties)
  if said then
    flags[said] = true
  end
  return {
    title = kind.title,
    text = kind.offer .. " " .. contacts.COMPLICATIONS[contact.complication].offer,
    kind = contact.kind,
    risk = contact.risk,
    reward = contacts.describe_reward(contact, sorties),
    location = contact.place,
    hull = kind.hull,
    mission = "patrol-sortie",
    flags = flags,
  }
end

---@return RunStatus[]
local function status()
  local wing_names, rack = state.wing(), flag("missiles")
  for i, name in ipairs(wing_names) do
    wing_names[i] = state.hull(name) <= 0.99 and name .. " " .. state.describe_hull(name) or name
  end
  return {
    { label = "Hull", text = state.describe_hull(), share = state.hull() },
    { label = "Rack", text = rack and rack .. " left" or "Full" },
    { label = "Wing", text = wing_names[1] and table.concat(wing_names, ", ") or "None" },
  }
end

---@type Mission
return {
  title = "The Long Patrol",
  location = "sable_deep",
  briefing = { { "Control", "Fly sortie after sortie, until you choose to turn for home. Only what you jump out with "
    .. "counts, and dying ends the run with half. Damage, missiles and the dead carry over." } },

  next = function(progress)
    if progress.is_lost then
      return { score = state.score() // 2, lines = talk.after_the_loss(progress.sorties) }
    end
    state.start_if_new()
    local choices, lines, said = {}, talk.between_sorties(progress.sorties)
    for i, contact in ipairs(contacts.generate(progress.sorties)) do
      choices[i] = offer(contact, progress.sorties, said)
    end
    if progress.sorties > 0 then
      choices[#choices + 1] = { title = "Turn for home", hull = "carrier", location = "anvil_picket",
        text = "End the patrol, and keep the whole score. If you die out here, you keep half.",
        lines = talk.coming_home(progress.sorties) }
    end
    return { score = state.score(), choices = choices, status = status(), lines = lines }
  end,
}
