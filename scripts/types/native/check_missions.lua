---@meta native.check_missions
-- engine/authoring/bind_check_missions.c. A mission is named as on the command line.

local missions = {}

---Raises an error if there is no such mission, or it is not text.
---@param mission string
---@return string text, string file
function missions.source(mission) end

---@param text string
---@return boolean
function missions.compiles(text) end

---Loads it in a sortie's sandbox, as far as its briefing, and raises the error that this gives.
---@param mission string
function missions.open(mission) end

---@class TestFlight
---@field events table[] as in a report
---@field reason? string why it was lost
---@field briefing? Briefing
---@field debrief? Debrief

---Has ace fly it, and sweeps it if that was asked for. The flights print their own findings.
---@param mission string
---@param zip? string the mod that it is in, if its name does not bring that along
---@return TestFlight, integer errors, integer warnings
function missions.fly(mission, zip) end

---@return Vocabulary
function missions.vocabulary() end

---The room for words, in pixels but for the radio's rows; and what goes before an objective that has ended.
---@return { radio_rows: integer, speaker: integer, target_name: integer, objective: integer, done_mark: string,
---  failed_mark: string }
function missions.cockpit() end

---@param who string
---@return integer pixels that are left for her words
function missions.radio_width(who) end

---@param text string
---@return integer[] characters those of it that would be drawn as a box
function missions.font_lacks(text) end

---@param what string
---@param name string
---@param known string[]
---@return string message "unknown hull 'radier'; did you mean 'raider'?"
---@return string? nearest
function missions.unknown(what, name, known) end

return missions
