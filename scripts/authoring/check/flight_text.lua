-- The words that a flight showed, which include those that the mission only puts together as it goes.
local work_budget = require("lib.work_budget")
local stock = require("authoring.check.references")
local texts = require("authoring.check.display_text")

local SHORTEST_CLUE = 3

---The line of the longest literal that is part of the text.
---@param study FileCheck
---@param text string
---@return integer?
local function origin(study, text)
  local line, longest = nil, SHORTEST_CLUE - 1
  work_budget.spend(#study.outline.strings // 4)
  for _, literal in ipairs(study.outline.strings) do
    local clue = #literal.text <= 2 * #text and literal.text:match("^[^{%%]*") or ""
    if #clue > longest and text:find(clue, 1, true) then
      line, longest = literal.line, #clue
    end
  end
  return line
end

---@param study FileCheck
---@param flown TestFlight
return function(study, flown)
  local seen = {}
  ---@param text? string
  ---@param purpose TextUse
  local function check(text, purpose)
    if text and not seen[purpose.what .. text] then
      seen[purpose.what .. text] = true
      texts.check(study, origin(study, text) or 1, text, purpose)
    end
  end
  ---@param line SpokenLine
  ---@param speaker TextUse
  ---@param speech TextUse
  local function hear(line, speaker, speech)
    -- A name that is nowhere in the source is one that the game gave, as to the player or a turret.
    local written_at = not study.cast:has_met(line.who) and origin(study, line.who)
    if written_at then
      study.cast:hear(line.who, written_at)
    end
    check(line.who, speaker)
    check(line.text, speech)
  end

  for _, event in ipairs(flown.events) do
    if event.kind == "spawn" then
      study.cast:add(event.who)
      -- A hull's own name is no fault of the mission's.
      if event.who:gsub(" %d+$", "") ~= stock.hull(study, 1, event.hull, true) then
        check(event.who, texts.SHIP_NAME)
      end
    elseif event.kind == "radio" and not event.call then
      hear(event, texts.RADIO_SPEAKER, texts.radio_line(event.who))
    end
  end
  local briefing, debrief = flown.briefing or { lines = {} }, flown.debrief or { lines = {}, objectives = {} }
  for _, lines in ipairs({ briefing.lines, debrief.lines }) do
    for _, line in ipairs(lines) do
      hear(line, texts.SPEAKER, texts.SPEECH)
    end
  end
  for _, objective in ipairs(debrief.objectives) do
    check(objective.text, texts.objective(objective.optional))
    check(objective.reason, { what = texts.REASON.what })
  end
  check(briefing.title, texts.TITLE)
  check(flown.reason, { what = texts.REASON.what })
  study.cast:judge(study, true)
end
