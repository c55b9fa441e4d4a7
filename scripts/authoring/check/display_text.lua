-- Whether words can be shown: every character in the font, every key known, and room for all of it.
local FileCheck = require("authoring.check.file_check")
local Values = require("lib.source.inference")
local draw = require("native.draw")
local work_budget = require("lib.work_budget")
local input = require("native.input")
local missions = require("native.check_missions")
local objective_row = require("picket.ui.objective_row")
local ui = require("lib.ui")
local words = require("authoring.check.words")

local texts = {}

local COCKPIT = missions.cockpit()
local MAX_RADIO_PAGES = 2
local QUOTED = 32 -- bytes

---What a text is for. `fit` is given it with its keys spelt, and returns what is wrong.
---@class TextUse
---@field what string
---@field longest? integer bytes
---@field fit? fun(text: string): string?, boolean? the second is true for a warning

---@param text string
---@param width integer
---@param where string
---@return string? problem
local function cut(text, width, where)
  local over = draw.width(text) - width
  if over <= 0 then
    return nil
  end
  local letters = math.ceil(over * (utf8.len(text) or #text) / draw.width(text))
  return ("is cut off %s; make it about %d letter%s shorter"):format(where, letters, letters == 1 and "" or "s")
end

texts.SPEECH = { what = "the speech", longest = words.speech.longest_speech }
texts.REASON = { what = "the reason", longest = words.objectives.longest_reason }

texts.TITLE = { what = "the title", longest = words.flight.longest_title, fit = function(text)
  return cut(text, ui.TITLE_WIDTH, "in the briefing")
end }

texts.SHIP_NAME = { what = "the name", longest = words.fleet.longest_name, fit = function(text)
  return cut(text, COCKPIT.target_name, "on the target screen")
end }

---A mission can give the ship another.
texts.HULL_NAME = { what = "the name", fit = function(text)
  return texts.SHIP_NAME.fit(text), true
end }

texts.SPEAKER = { what = "the speaker's name", longest = words.speech.longest_name }
texts.RADIO_SPEAKER = { what = texts.SPEAKER.what, longest = texts.SPEAKER.longest, fit = function(text)
  return cut(text, COCKPIT.speaker, "on the radio")
end }

---A required objective's reason is shown whole in the debrief. An optional one's is only ever on this row.
texts.OPTIONAL_REASON = { what = "the reason", longest = texts.REASON.longest, fit = function(text)
  return cut(COCKPIT.failed_mark .. text, COCKPIT.objective, "in the cockpit")
end }

---@param who string
---@return TextUse
function texts.radio_line(who)
  return { what = "the radio line", longest = words.speech.longest_radio_line, fit = function(text)
    local rows, room = #draw.wrap(text, missions.radio_width(who)), COCKPIT.radio_rows
    return rows > room and ("takes %d rows and the radio has %d, so it is shown a page at a time; split it")
      :format(rows, room) or nil, rows <= MAX_RADIO_PAGES * room
  end }
end

---@param optional? boolean
---@return TextUse
function texts.objective(optional)
  return { what = "the objective", longest = words.objectives.longest_text, fit = function(text)
    local row, width = objective_row(text, optional)
    local in_cockpit = cut(COCKPIT.done_mark .. text, COCKPIT.objective, "in the cockpit when it is done")
    return in_cockpit and cut(row, width, "in the cockpit and the debrief") or cut(row, width, "in the debrief"),
      not in_cockpit
  end }
end

---@param study FileCheck
---@param line integer
---@param text string
local function check_characters(study, line, text)
  local seen = {}
  for _, code in ipairs(missions.font_lacks(text)) do
    if not seen[code] then
      local character = utf8.char(code)
      study:report(study:line_with(character, line),
        ("the font has no '%s' (U+%04X), and would draw a box"):format(character, code))
    end
    seen[code] = true
  end
end

---@param study FileCheck
---@param line integer
---@param text string
local function check_keys(study, line, text)
  for whole, action in text:gmatch("({key:([^{}\0]*)})") do
    if not words.is_action[action] then
      local message, nearest = FileCheck.unknown("key action", action, words.actions)
      study:report(study:line_with(whole, line),
        nearest and message or ("unknown key action '%s'; docs/modding/missions.md lists them"):format(FileCheck.shorten(action)))
    end
  end
  for whole, action in text:gmatch("({[Kk]?[Ee]?[Yy]?[ :=]*([%w_]+)})") do
    if not whole:find("^{key:") and words.is_action[action] then
      study:report(study:line_with(whole, line),
        ("%s is shown as it stands; did you mean {key:%s}?"):format(whole, action), true)
    end
  end
end

---@param study FileCheck
---@param line integer
---@param text string which may have holes
---@param purpose TextUse
function texts.check(study, line, text, purpose)
  work_budget.spend(#text // 16)
  local known, holes = text:gsub(Values.HOLE, "")
  local quoted = ('%s "%s" '):format(purpose.what, FileCheck.shorten(text, QUOTED):gsub(Values.HOLE, "..."))
  if #known > (purpose.longest or #known) then
    return study:report(line, quoted .. ("is too long: %d bytes, and the limit is %d"):format(#known, purpose.longest))
  elseif not utf8.len(known) then
    return study:report(line, purpose.what .. " is not valid UTF-8; was it cut in the middle of a character?")
  end
  check_characters(study, line, known)
  check_keys(study, line, text)
  local spelt = input.expand_keys(known)
  if purpose.fit and not study.judged[spelt] then
    local problem, is_warning = purpose.fit(spelt)
    -- With a hole in it, a warning waits for the flight, which shows the whole text.
    if problem and not (is_warning and holes > 0) then
      study.judged[spelt] = is_warning or nil
      study:report(line, quoted .. problem, is_warning)
    end
  end
end

return texts
