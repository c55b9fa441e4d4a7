-- The player's ranks, from the lowest.

---@class Rank
---@field id string
---@field title string
---@field citation string
---@field from integer per cent of the points that the whole campaign offers
---@field stripes integer[] the width of each, on the shoulder board

---@type Rank[]
return {
  { id = "ensign", title = "Ensign", from = 0, stripes = { 1 }, citation = "Passed fit to fly." },
  { id = "sub_lieutenant", title = "Sub-Lieutenant", from = 12, stripes = { 2 },
    citation = "Has gone out, and has come back." },
  { id = "lieutenant", title = "Lieutenant", from = 32, stripes = { 2, 2 },
    citation = "Can be sent without being told twice." },
  { id = "lieutenant_commander", title = "Lt Commander", from = 55, stripes = { 2, 1, 2 },
    citation = "The others ask to fly on this wing." },
  { id = "commander", title = "Commander", from = 82, stripes = { 2, 2, 2 },
    citation = "Was given the worst of it, and did it properly." },
  { id = "captain", title = "Captain", from = 95, stripes = { 2, 2, 2, 2 },
    citation = "The board looked for a fault, and has adjourned." },
}
