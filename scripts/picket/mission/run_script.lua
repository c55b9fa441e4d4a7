-- Calls a run script's `next`, and checks what it returns. docs/modding/runs.md describes runs.
---@topic file

local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local dialogue = require("picket.mission.dialogue")
local limits = require("picket.mission.api_argument_limits")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local sandbox = require("lib.sandbox")
local situation = require("picket.campaign.mission_start_situation")
local story = require("native.story")

local MAX_CHOICES, MAX_STATUS_ROWS, MAX_FLAGS, MAX_SCORE, MAX_RISK = 4, 4, 50, 99999999, 5
local MAX_TEXT_BYTES, MAX_LABEL_BYTES = 200, 40

---How far a [run](runs.md) has come.
---@class (exact) RunProgress
---@field sorties integer How many have been flown.
---@field is_lost boolean Whether the last was lost.
---@field ship? Hull The ship that the player chose at the start.
---@field store? string The store that she chose.

---@options RunStep "run step field"
local STEP_FIELDS = {
  "score", -- (number) What the run is worth if it ends now. A whole number.
  "choices", -- (RunChoice[]?) Up to four. With none, the run is over.
  "lines", -- (Line[]?) What is said, as in a briefing.
  "status", -- (RunStatus[]?) Up to four things that the player should know, such as her ship's state.
}

---@options RunStatus "run status field"
local STATUS_FIELDS = {
  "label", -- (string) Such as `"Hull"`.
  "text", -- (string) Such as `"60%"`.
  "share", -- (number?) From 0 to 1, for a gauge.
}

---@options RunChoice "run choice field"
local CHOICE_FIELDS = {
  "title", -- (Title) The choice's name.
  "text", -- (string?) A sentence or two about it.
  "mission", -- (string?) The mission to fly: a file in `missions/`, without `.lua`. A choice with none ends the run.
  "lines", -- (Line[]?) What is said if this choice ends the run.
  "flags", -- (table?) Flags that are set, by name, as soon as the player chooses.
  "kind", -- (string?) A code of your own, which `picket sim` reports.
  "risk", -- (number?) From 1 to 5.
  "reward", -- (string?) A few words.
  "location", -- (Location?) The sky that is shown with it.
  "hull", -- (Hull?) The ship that is shown with it.
}

---@param value any
---@param what string
---@param max_count integer
---@return any[]
local function check_short_list(value, what, max_count)
  check.that(value, #check.list(value or {}, what) <= max_count, what, ("a list of at most %d"):format(max_count))
  return value or {}
end

---@param flags any
---@return table<string, PackedFlag>
local function pack_flags(flags)
  local packed, names = {}, ordered.keys(check.type(flags or {}, "table", "a choice's flags"))
  check.that(flags, #names <= MAX_FLAGS, "a choice's flags", ("at most %d"):format(MAX_FLAGS))
  for _, name in ipairs(names) do
    local value = flags[check.text(name, "a flag's name", MAX_LABEL_BYTES)]
    local text = check.text(situation.flag_to_text(value), "a flag's value", limits.RADIO_LINE)
    packed[name] = situation.pack_flag(text, type(value))
    check.that(value, packed[name] ~= nil, "the flag " .. name, "true, false, a number or text")
  end
  return packed
end

---@param value any
---@param folder string
---@param noun string
---@param extension? string
---@return string?
local function optional_id(value, folder, noun, extension)
  return value and check.choice(value, noun, story.list(folder, extension))
end

---@param choice any
---@return table
local function read_choice(choice)
  choice = check.options(choice, "run choice field", CHOICE_FIELDS)
  return {
    title = check.text(choice.title, "a choice's title", limits.TITLE),
    text = choice.text and check_text(choice.text, "a choice's text", MAX_TEXT_BYTES),
    mission = optional_id(choice.mission, "missions", "mission", ".lua"),
    lines = dialogue.assign_speakers(choice.lines or {}, "a choice's lines"),
    flags = pack_flags(choice.flags),
    kind = choice.kind and check.text(choice.kind, "a choice's kind", MAX_LABEL_BYTES),
    risk = choice.risk and math.floor(check.number(choice.risk, "a choice's risk", 1, MAX_RISK)),
    reward = choice.reward and check.text(choice.reward, "a choice's reward", MAX_LABEL_BYTES),
    location = optional_id(choice.location, "locations", "location"),
    hull = optional_id(choice.hull, "hulls", "hull"),
  }
end

---@param row any
---@return table
local function read_status(row)
  row = check.options(row, "run status field", STATUS_FIELDS)
  return { label = check.text(row.label, "a status label", MAX_LABEL_BYTES),
    text = check.text(row.text, "a status text", MAX_LABEL_BYTES),
    share = row.share and check.number(row.share, "a status share", 0, 1) }
end

---A RunStep that has been checked. Its lines are SpokenLines, and its choices' flags are packed.
---@alias CheckedRunStep { score: integer, choices: table[], lines: SpokenLine[], status: table[] }

---@param step any
---@return CheckedRunStep
local function read_step(step)
  step = check.options(check.type(step, "table", "what next returns"), "run step field", STEP_FIELDS)
  local result = { score = math.floor(check.number(step.score, "the score", 0, MAX_SCORE)), choices = {}, status = {},
    lines = dialogue.assign_speakers(step.lines or {}, "lines") }
  for i, choice in ipairs(check_short_list(step.choices, "the choices", MAX_CHOICES)) do
    result.choices[i] = read_choice(choice)
  end
  for i, row in ipairs(check_short_list(step.status, "the status", MAX_STATUS_ROWS)) do
    result.status[i] = read_status(row)
  end
  return result
end

---@param next_step any the mission's `next`
---@return CheckedRunStep
return function(next_step)
  local start = story.situation() or {}
  local progress = start.run or { sorties = 0, is_lost = false }
  progress.ship, progress.store = start.ship or pilots.cast.player_hull, start.store
  return read_step(sandbox.call(check.type(next_step, "function", "the mission's next"), progress))
end
