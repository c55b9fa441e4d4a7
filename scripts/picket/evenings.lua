-- All that each pilot has to say in the wardroom.

---A line, or a choice of two by one of the campaign's flags.
---@alias WardroomLine string|{ flag: string, set: string, unset: string }

---What is said of a dead woman: while she is only dead, once the tender flies her, and when it is all over.
---@alias Mourning { lost: string, returned: string, released: string }

---@class WardroomLines
---@field evenings WardroomLine[][] before each mission, and after the last. None names another pilot, who may be dead
---@field any_evening string[] for a mod's campaign, so they know nothing of the plot
---@field grief table<string, Mourning> for each of the other three
---@field alone { during: string, after: string } when she is the last left
---@field chair Mourning narration, for when she is dead

---@type table<string, WardroomLines>
return {
  Vane = require("picket.story.wardroom_lines.vane"),
  Ash = require("picket.story.wardroom_lines.ash"),
  Koto = require("picket.story.wardroom_lines.koto"),
  Bril = require("picket.story.wardroom_lines.bril"),
}
