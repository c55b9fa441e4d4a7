-- The rules for speakers and their lines.
local Inference = require("authoring.analysis.inference")
local display_text = require("authoring.check.display_text")
local limits = require("picket.mission.api_argument_limits")
local priority_hint = require("picket.mission.priority_hint")
local rules = require("authoring.check.value_rules")
local work_budget = require("authoring.work_budget")

local dialogue = {}

---@param use TextUse
---@return Rule
local function speaker_rule(use)
  return rules.type({ "string", "Ship" }, "a name or a ship", function(check, value, uncertain)
    check.speakers:note_use(value.text, value.line, uncertain)
    if not uncertain then
      display_text.check(check, value.line, value.text, use)
    end
  end)
end

local BRIEFING_SPEAKER, RADIO_SPEAKER = speaker_rule(display_text.SPEAKER), speaker_rule(display_text.RADIO_SPEAKER)

---@param check FileCheckContext
---@param nodes Expression[] speaker, text, and any further pairs
---@param is_radio boolean
function dialogue.check_line(check, nodes, is_radio)
  for i = 1, #nodes, 2 do
    local who, text = check.values:of(nodes[i]), nodes[i + 1]
    local name = #who == 1 and who[1].text
    if name and not text and nodes[i].tag ~= "call" then
      check:error(nodes[i].line, is_radio and i > 1 and priority_hint(name)
        or 'this needs both a speaker and a text, as in "Control", "Come home."')
    else
      (is_radio and RADIO_SPEAKER or BRIEFING_SPEAKER)(check, nodes[i], "a speaker")
    end
    if text and text.tag ~= "nil" then
      name = name and #name <= limits.NAME and name:gsub(Inference.HOLE, "") or ""
      rules.text(is_radio and display_text.radio_line(name) or display_text.BRIEFING_LINE)(check, text, "what is said")
    end
  end
end

---@param is_radio boolean
---@return Rule
local function line_rule(is_radio)
  return rules.type({ "table" }, '{ "Speaker", "Text" }', function(check, line)
    local nodes = {}
    work_budget.spend(#line.entries)
    for _, entry in ipairs(line.entries) do
      if entry.key.text and not entry.is_assignment then
        check:error(entry.key.line, 'a line has no named fields; write { "Speaker", "Text" }')
      end
      if entry.is_assignment or entry.key.number ~= #nodes + 1 then
        return
      end
      nodes[#nodes + 1] = entry.value
    end
    dialogue.check_line(check, nodes, is_radio)
  end)
end

dialogue.briefing_line, dialogue.radio_line = line_rule(false), line_rule(true)

local LINES = rules.list(dialogue.briefing_line)

local DEBRIEF = rules.type({ "function", "table" }, "a list in { } or a function", function(check, body, _, what)
  for _, results in ipairs(body.returns or {}) do
    if results[1] and results[1].tag ~= "nil" then
      LINES(check, results[1], what)
    end
  end
end)

---@type Rule
function dialogue.debrief(check, node, what)
  DEBRIEF(check, node, what)
  for _, value in ipairs(check.values:of(node)) do
    if value.tag == "table" then
      LINES(check, value --[[@as Expression]], what)
    end
  end
end

---An entry of the mission's `voices`.
dialogue.speaker_name = rules.type({ "string" }, "a name", function(check, value)
  check.speakers:add(value.text)
end)

return dialogue
