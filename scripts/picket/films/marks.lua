-- The moments that a film's timeline marks, which come from the flight's report.
local marks = {}

local MAX_MARKS = 2000

---@alias MarkKind "kill"|"own_kill"|"loss"|"death"|"objective"|"done"|"failed"|"warp"|"checkpoint"

---@class FilmMark
---@field seconds number
---@field kind MarkKind
---@field caption string

---@type table<string, [MarkKind, string]>
local OBJECTIVE_STATES = { open = { "objective", "Objective: " }, done = { "done", "Done: " },
  failed = { "failed", "Failed: " } }

---@param event FilmEvent
---@param player string the name of the player's ship
---@param sides table<string, string> by name
---@return MarkKind kind, string caption
local function describe_loss(event, player, sides)
  local who, by = event.who or "A ship", event.by ~= "" and event.by or nil
  local killer = by and " by " .. (by == player and "you" or by) or ""
  if who == player then
    return "death", "You are killed" .. (by ~= player and killer or "")
  elseif event.wingman then
    return "death", who .. " is killed" .. killer
  end
  return sides[who] == "friend" and "loss" or by == player and "own_kill" or "kill", who .. " is destroyed" .. killer
end

---@param event FilmEvent
---@param player string
---@param sides table<string, string>
---@return MarkKind? kind, string? caption
local function describe(event, player, sides)
  local state = OBJECTIVE_STATES[event.state]
  if event.kind == "destroyed" and not event.of then
    return describe_loss(event, player, sides)
  elseif event.kind == "objective" and state then
    return state[1], state[2] .. (event.text or "")
  elseif event.kind == "warp" then
    return "warp", event.place and "Warp to " .. event.place or "Warp"
  elseif event.kind == "jump" then
    return "warp", "You jump out"
  elseif event.kind == "checkpoint" then
    return "checkpoint", "Checkpoint: " .. (event.name or "")
  end
end

---@param film Film
---@return FilmMark[] marks in order of time
function marks.of(film)
  local list, sides, player = {}, {}, film:ships()[1].name
  for _, event in ipairs(film:events()) do
    if event.who and event.side then
      sides[event.who] = event.side
    end
    local kind, caption = describe(event, player, sides)
    if kind and #list < MAX_MARKS then
      local earliest = list[1] and list[#list].seconds or 0
      list[#list + 1] = { seconds = math.min(math.max(event.t, earliest), film:length()), kind = kind,
        caption = caption }
    end
  end
  return list
end

return marks
