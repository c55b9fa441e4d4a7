-- The wingmen, as they are before their first sortie.

---@class RosterEntry
---@field name string
---@field skill number
---@field said? string[] her radio lines from earlier flights

---@type RosterEntry[]
return {
  { name = "Vane", skill = 82 },
  { name = "Ash", skill = 74 },
  { name = "Koto", skill = 67 },
  { name = "Bril", skill = 55 },
}
