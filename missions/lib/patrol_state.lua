-- What the Long Patrol carries from one sortie to the next. It is all in flags, which are kept only by a sortie that
-- is won, so only what is jumped out with counts.
local state = {}

state.PILOTS = { "Vane", "Ash", "Koto", "Bril" }
local STARTING_WING = 2
-- The parts of a Contact, which are flags of the same names.
local CONTACT_FLAGS = { "kind", "place", "complication", "prize", "risk", "reward" }

---@generic T
---@param list T[]
---@return T
function state.pick(list)
  return list[math.random(#list)]
end

---@generic T
---@param list T[]
---@return T[] copy
function state.shuffled(list)
  local copy = {}
  for i, item in ipairs(list) do
    table.insert(copy, math.random(i), item)
  end
  return copy
end

---Chooses the first wingmen, unless that has been done.
function state.start_if_new()
  if not flag("crew") then
    flag("crew", table.concat(state.shuffled(state.PILOTS), " ", 1, STARTING_WING))
  end
end

---@return Wingman[] names of all who have joined, living or dead
function state.crew()
  local names = {}
  for name in flag("crew"):gmatch("%S+") do
    names[#names + 1] = name
  end
  return names
end

---@param is_alive boolean
---@return Wingman[]
local function crew_who(is_alive)
  local names = {}
  for _, name in ipairs(state.crew()) do
    names[#names + 1] = pilot(name).alive == is_alive and name or nil
  end
  return names
end

---@return Wingman[]
function state.wing()
  return crew_who(true)
end

---@return Wingman[]
function state.dead()
  return crew_who(false)
end

---@return Wingman? name of the next pilot who could join
function state.recruit()
  for _, name in ipairs(state.PILOTS) do
    if pilot(name).alive and not flag("crew"):find(name) then
      return name
    end
  end
end

---@return integer
function state.score()
  return flag("score") or 0
end

---@param wingman? string by default, the player
---@return number share of her hit points
function state.hull(wingman)
  return flag("hull" .. (wingman or "")) or 1
end

---@param wingman? string
---@return string
function state.describe_hull(wingman)
  return math.ceil(100 * state.hull(wingman)) .. "%"
end

---@param wingman? string
---@param share number
function state.keep_hull(wingman, share)
  flag("hull" .. (wingman or ""), math.min(share, 1))
end

---@param contact Contact
---@param sorties integer that have been flown
---@return table<string, any> flags that make patrol-sortie.lua fly it
function state.flags_for(contact, sorties)
  local flags = { level = sorties, crew = flag("crew") }
  for _, name in ipairs(CONTACT_FLAGS) do
    flags[name] = contact[name]
  end
  return flags
end

---@param contact Contact gets whichever of its parts are set as flags
function state.read_contact(contact)
  for _, name in ipairs(CONTACT_FLAGS) do
    contact[name] = flag(name) or contact[name]
  end
end

return state
