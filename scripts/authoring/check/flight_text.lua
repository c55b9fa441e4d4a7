-- Checks the text that a test flight showed. That includes text which the mission only builds as it runs.
local display_text = require("authoring.check.display_text")
local references = require("authoring.check.file_references")
local work_budget = require("authoring.work_budget")

local MIN_MATCH_BYTES = 3

---Guesses where a text came from: the line of the longest string literal that is part of it.
---@param check FileCheckContext
---@param text string
---@return integer?
local function source_line(check, text)
  local line, longest = nil, MIN_MATCH_BYTES - 1
  work_budget.spend(#check.source.strings // 4)
  for _, literal in ipairs(check.source.strings) do
    local start = #literal.text <= 2 * #text and literal.text:match("^[^{%%]*") or ""
    if #start > longest and text:find(start, 1, true) then
      line, longest = literal.line, #start
    end
  end
  return line
end

---@param check FileCheckContext
---@param flight ShownText
return function(check, flight)
  local seen = {}
  ---@param text? string
  ---@param use TextUse
  local function check_text(text, use)
    if text and not seen[use.what .. text] then
      seen[use.what .. text] = true
      display_text.check(check, source_line(check, text) or 1, text, use)
    end
  end
  ---@param line SpokenLine
  ---@param speaker_use TextUse
  ---@param text_use TextUse
  local function check_line(line, speaker_use, text_use)
    -- A name that is nowhere in the source came from the game, as the player's and a turret's do.
    local speaker_line = not check.speakers:is_known_or_reported(line.who) and source_line(check, line.who)
    if speaker_line then
      check.speakers:note_use(line.who, speaker_line)
    end
    check_text(line.who, speaker_use)
    check_text(line.text, text_use)
  end

  for _, event in ipairs(flight.events) do
    if event.kind == "spawn" then
      check.speakers:add(event.who)
      -- A name that comes from the hull is checked with the hull's file.
      if event.who:gsub(" %d+$", "") ~= references.hull(check, 1, event.hull, true) then
        check_text(event.who, display_text.SHIP_NAME)
      end
    elseif event.kind == "radio" and not event.call then
      check_line(event, display_text.RADIO_SPEAKER, display_text.radio_line(event.who))
    end
  end
  local briefing, debrief = flight.briefing or { lines = {} }, flight.debrief or { lines = {}, objectives = {} }
  for _, lines in ipairs({ briefing.lines, debrief.lines }) do
    for _, line in ipairs(lines) do
      check_line(line, display_text.SPEAKER, display_text.BRIEFING_LINE)
    end
  end
  for _, objective in ipairs(debrief.objectives) do
    check_text(objective.text, display_text.objective(objective.optional))
    check_text(objective.reason, { what = display_text.REASON.what })
  end
  check_text(briefing.title, display_text.TITLE)
  check_text(flight.reason, { what = display_text.REASON.what })
  check.speakers:check_uses(check, true)
end
