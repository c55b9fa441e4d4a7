-- Checks that a text can be shown: the font has its characters, its {key:ACTION}s exist, and it fits on the screen.
local FileCheckContext = require("authoring.check.file_check_context")
local Inference = require("authoring.analysis.inference")
local draw = require("native.draw")
local input = require("native.input")
local limits = require("picket.mission.api_argument_limits")
local lists = require("authoring.lists")
local missions = require("native.check_missions")
local objective_text = require("picket.ui.debrief_objective_text")
local story = require("native.story")
local ui = require("lib.ui")
local work_budget = require("authoring.work_budget")

local display_text = {}

local ACTIONS, COCKPIT = story.actions(), missions.cockpit()
local DEVICES = { "any", table.unpack(lists.sorted_keys(story.text_by_device(""))) }
local MAX_RADIO_PAGES = 2
local MAX_QUOTED_BYTES = 32

---Where a text is shown, and so how much room it has.
---@class TextUse
---@field what string
---@field max_bytes? integer
---@field fit? fun(text: string): string?, boolean? given the text with its keys expanded: a problem, is_warning

---@param text string
---@param width integer
---@param where string
---@return string? problem
local function overflow(text, width, where)
  local over = draw.width(text) - width
  if over <= 0 then
    return nil
  end
  local letters = math.ceil(over * (utf8.len(text) or #text) / draw.width(text))
  return ("is cut off %s; make it about %d letter%s shorter"):format(where, letters, letters == 1 and "" or "s")
end

display_text.BRIEFING_LINE = { what = "the speech", max_bytes = limits.BRIEFING_LINE }
display_text.REASON = { what = "the reason", max_bytes = limits.REASON }

display_text.TITLE = { what = "the title", max_bytes = limits.TITLE, fit = function(text)
  return overflow(text, ui.TITLE_WIDTH, "in the briefing")
end }

display_text.SHIP_NAME = { what = "the name", max_bytes = limits.NAME, fit = function(text)
  return overflow(text, COCKPIT.target_name, "on the target screen")
end }

---Only a warning, because a mission can give the ship a shorter name.
display_text.HULL_NAME = { what = "the name", fit = function(text)
  return display_text.SHIP_NAME.fit(text), true
end }

display_text.HULL_ABOUT = { what = "the text", fit = function(text)
  return overflow(text, ui.TITLE_WIDTH, "in the hangar"), true
end }

display_text.CAPTION = { what = "the caption", max_bytes = limits.OBJECTIVE_TEXT, fit = function(text)
  return overflow(text, COCKPIT.caption, "under the picture")
end }

display_text.SPEAKER = { what = "the speaker's name", max_bytes = limits.NAME }
display_text.RADIO_SPEAKER = { what = "the speaker's name", max_bytes = limits.NAME, fit = function(text)
  return overflow(text, COCKPIT.speaker, "on the radio")
end }

---A required objective's reason is shown whole in the debrief. An optional one's has only a row in the cockpit.
display_text.OPTIONAL_REASON = { what = "the reason", max_bytes = limits.REASON, fit = function(text)
  return overflow(COCKPIT.failed_mark .. text, COCKPIT.objective, "in the cockpit")
end }

---@param who string
---@return TextUse
function display_text.radio_line(who)
  return { what = "the radio line", max_bytes = limits.RADIO_LINE, fit = function(text)
    local rows, max_rows = #draw.wrap(text, missions.radio_width(who)), COCKPIT.radio_rows
    return rows > max_rows and ("takes %d rows and the radio has %d, so it is shown a page at a time; split it")
      :format(rows, max_rows) or nil, rows <= MAX_RADIO_PAGES * max_rows
  end }
end

---@param optional? boolean
---@return TextUse
function display_text.objective(optional)
  return { what = "the objective", max_bytes = limits.OBJECTIVE_TEXT, fit = function(text)
    local row, width = objective_text(text, optional)
    local in_cockpit = overflow(COCKPIT.done_mark .. text, COCKPIT.objective, "in the cockpit when it is done")
    return in_cockpit and overflow(row, width, "in the cockpit and the debrief")
      or overflow(row, width, "in the debrief"), not in_cockpit
  end }
end

---@param check FileCheckContext
---@param line integer
---@param text string
local function check_characters(check, line, text)
  local seen = {}
  for _, code in ipairs(draw.missing_characters(text)) do
    if not seen[code] then
      local character = utf8.char(code)
      check:error(check:line_with(character, line),
        ("the font has no '%s' (U+%04X), and would draw a box"):format(character, code))
    end
    seen[code] = true
  end
end

---@param check FileCheckContext
---@param line integer
---@param text string
local function check_keys(check, line, text)
  for whole, action in text:gmatch("({key:([^{}\0]*)})") do
    if not lists.contains(ACTIONS, action) then
      local message, nearest = FileCheckContext.suggest("key action", action, ACTIONS)
      check:error(check:line_with(whole, line), nearest and message
        or ("unknown key action '%s'; docs/playing/controls.md lists them"):format(FileCheckContext.shorten(action)))
    end
  end
  for whole, device in text:gmatch("({device:([^{}\0]*)})") do
    check:expect_one_of(check:line_with(whole, line), "device", device, DEVICES)
  end
  for whole, action in text:gmatch("({[Kk]?[Ee]?[Yy]?[ :=]*([%w_]+)})") do
    if not whole:find("^{key:") and lists.contains(ACTIONS, action) then
      check:warn(check:line_with(whole, line), ("%s is shown literally; did you mean {key:%s}?"):format(whole, action))
    end
  end
end

---@param text string
---@return string text for the device that needs the most room, with its keys expanded
local function widest_version(text)
  local versions, widest = story.text_by_device(text), ""
  for _, device in ipairs(lists.sorted_keys(versions)) do
    local version = input.expand_keys(versions[device])
    widest = draw.width(version) > draw.width(widest) and version or widest
  end
  return widest
end

---@param check FileCheckContext
---@param line integer
---@param text string which may have holes
---@param use TextUse
function display_text.check(check, line, text, use)
  work_budget.spend(#text // 16)
  local known, holes = text:gsub(Inference.HOLE, "")
  local excerpt = FileCheckContext.shorten(text, MAX_QUOTED_BYTES):gsub(Inference.HOLE, "...")
  local quoted = ('%s "%s" '):format(use.what, excerpt)
  if #known > (use.max_bytes or #known) then
    return check:error(line, quoted .. ("is too long: %d bytes, and the limit is %d"):format(#known, use.max_bytes))
  elseif not utf8.len(known) then
    return check:error(line, use.what .. " is not valid UTF-8; was it cut in the middle of a character?")
  end
  check_characters(check, line, known)
  check_keys(check, line, text)
  local expanded = widest_version(known)
  if use.fit and not check.warned_texts[expanded] then
    local problem, is_warning = use.fit(expanded)
    -- For a text with holes, a warning is left to the test flight, which shows the whole text.
    if problem and not (is_warning and holes > 0) then
      check.warned_texts[expanded] = is_warning or nil
      check:error_or_warn(line, quoted .. problem, is_warning)
    end
  end
end

return display_text
