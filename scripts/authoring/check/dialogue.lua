-- The rules for speakers and what they say.
local Values = require("lib.source.inference")
local work_budget = require("lib.work_budget")
local rules = require("authoring.check.rules")
local texts = require("authoring.check.display_text")
local words = require("authoring.check.words")

local talk = {}

---@param purpose TextUse
---@return Rule
local function speaker(purpose)
  return rules.kind("string ship", "a name or a ship", function(study, value, doubtful)
    study.cast:hear(value.text, value.line, doubtful)
    if not doubtful then
      texts.check(study, value.line, value.text, purpose)
    end
  end)
end

local SPEAKER, RADIO_SPEAKER = speaker(texts.SPEAKER), speaker(texts.RADIO_SPEAKER)

---Speaker, text, and any further pairs of stand-ins.
---@param study FileCheck
---@param nodes Expression[]
---@param by_radio boolean
function talk.takes(study, nodes, by_radio)
  for i = 1, #nodes, 2 do
    local who, said = study.values:of(nodes[i]), nodes[i + 1]
    local name = #who == 1 and who[1].text
    if name and not said and nodes[i].tag ~= "call" then
      study:report(nodes[i].line, 'this needs both a speaker and her words, as in "Control", "Come home."')
    else
      (by_radio and RADIO_SPEAKER or SPEAKER)(study, nodes[i], "a speaker")
    end
    if said and said.tag ~= "nil" then
      name = name and #name <= words.speech.longest_name and name:gsub(Values.HOLE, "") or ""
      rules.text(by_radio and texts.radio_line(name) or texts.SPEECH)(study, said, "what is said")
    end
  end
end

---@param by_radio boolean
---@return Rule
local function lines(by_radio)
  return rules.list(rules.kind("table", '{ "Speaker", "Text" }', function(study, line)
    local nodes = {}
    work_budget.spend(#line.entries)
    for _, entry in ipairs(line.entries) do
      if entry.key.text and not entry.is_later then
        study:report(entry.key.line, 'a line has no named fields; write { "Speaker", "Text" }')
      end
      if entry.is_later or entry.key.number ~= #nodes + 1 then
        return
      end
      nodes[#nodes + 1] = entry.value
    end
    talk.takes(study, nodes, by_radio)
  end))
end

talk.briefing, talk.small_talk = lines(false), lines(true)

local DEBRIEF_FUNCTION = rules.kind("function table", "a list in { } or a function", function(study, body, _, what)
  for _, results in ipairs(body.returns or {}) do
    if results[1] then
      rules.optional(talk.briefing)(study, results[1], what)
    end
  end
end)

---@type Rule
function talk.debrief(study, node, what)
  DEBRIEF_FUNCTION(study, node, what)
  for _, value in ipairs(study.values:of(node)) do
    if value.tag == "table" then
      talk.briefing(study, value --[[@as Expression]], what)
    end
  end
end

talk.voices = rules.list(rules.kind("string", "a name", function(study, value)
  study.cast:add(value.text)
end))

return talk
