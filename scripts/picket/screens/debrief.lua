-- The debrief: a flight's objectives, kills and losses, then its speeches and what the campaign gained.
local PagedText = require("lib.paged_text")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local index_of = require("lib.index_of")
local objective_text = require("picket.ui.debrief_objective_text")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local MARKS = {
  done = { sign = "✓", color = ega.light_green },
  failed = { sign = "×", color = ega.light_red },
  open = { sign = "–", color = ega.grey },
}
local MAX_OBJECTIVES = 6
local MAX_FULL_SIZE_WING = 4 -- a larger wing is listed in the small font
local SPEECH = { x = 13, y = 105, width = 294, height = 76 }

---@type table<FlightKind, string> shown when a death is not saved
local NOT_SAVED_NOTES = {
  simulator = "This was the simulator. Nobody was hurt.",
  single = "This was not a campaign flight. Nobody stays dead.",
}
---@type table<FlightKind, string>
local BACK_LABELS = { campaign = "wardroom", single = "missions" }

---If the objectives do not all fit, the earliest completed ones are merged into one row.
---@param debrief Debrief
---@return { text: string, state: ObjectiveState, optional?: boolean }[]
local function objectives_to_show(debrief)
  local shown, seen = {}, {}
  for _, objective in ipairs(debrief.objectives) do
    local row = objective.state .. objective.text
    shown[#shown + 1], seen[row] = MARKS[objective.state] and not seen[row] and objective or nil, true
  end
  if #shown <= MAX_OBJECTIVES then
    return shown
  end
  local summary = { text = #shown - MAX_OBJECTIVES + 1 .. " earlier objectives", state = "done" }
  while #shown >= MAX_OBJECTIVES do
    local dropped = 1
    for i = #shown, 1, -1 do
      dropped = shown[i].state == "done" and not shown[i].optional and i or dropped
    end
    summary.state = table.remove(shown, dropped).state == "done" and summary.state or "open"
  end
  return { summary, table.unpack(shown) }
end

---@param debrief Debrief
---@param wing string[]
local function draw_totals(debrief, wing)
  local rows = {
    { "Time", ui.format_time(debrief.seconds), ega.white },
    { "Your kills", tostring(debrief.kills.player), ega.white },
  }
  for _, name in ipairs(wing) do
    local is_dead = index_of(debrief.dead, name)
    rows[#rows + 1] = { name, is_dead and "Killed" or "Home", is_dead and ega.light_red or ega.light_green }
  end
  for i, row in ipairs(rows) do
    local is_small = i > 2 and #wing > MAX_FULL_SIZE_WING
    local y, font = is_small and 34 + 7 * i or 25 + 10 * i, is_small and "label" or "text"
    local room = 76 - draw.width(row[2], font)
    local name = is_small and portraits.short_name(row[1], room) or i > 2 and ui.truncate_code(row[1], room) or row[1]
    draw.text(name, 226, y, ega.grey, "left", font)
    draw.text(row[2], 305, y, row[3], "right", font)
  end
end

---@param rewards FlightRewards
---@param wing string[]
---@return Paragraph?
local function describe_rewards(rewards, wing)
  local skills, rows = {}, {}
  for _, name in ipairs(wing) do
    skills[#skills + 1] = rewards.skills[name] and name .. " " .. rewards.skills[name]
  end
  rows[1] = skills[1] and "Skill: " .. table.concat(skills, ", ") .. "."
  if rewards.entries > 0 then
    local noun = rewards.entries == 1 and "entry" or "entries"
    rows[#rows + 1] = ("The dossier has %d new %s."):format(rewards.entries, noun)
  end
  return rows[1] and { text = table.concat(rows, "\n"), color = ega.light_green } or nil
end

---The survivors fly toward their base.
---@param space SpaceView
---@param base string a hull
---@param hulls string[]
---@param time number
local function draw_way_home(space, base, hulls, time)
  space:hull(base, -250 + time % 600, 290, 2800, 0, 108, -8, 0.7)
  for i = #hulls, 1, -1 do
    local gone = (time / 25 + 0.1) % 1
    space:hull(hulls[i], -10 - gone * 260 - 36 * i, 4 + gone * 70 + 18 * (i % 2),
      130 + gone * 800 + 8 * i, 2, 18, -10, 1)
  end
end

---@param sortie Sortie
---@param kind FlightKind
---@param rewards? FlightRewards
---@param go { retry: fun(), continue: fun(), leave: fun(), film: fun()? }
---@return Screen
return function(sortie, kind, rewards, go)
  local briefing, debrief = sortie:briefing(), sortie:debrief()
  local outcome, reason = sortie:outcome()
  local won = outcome == "won"
  local space = draw.space_view(briefing.location)
  local objectives = objectives_to_show(debrief)
  for _, event in ipairs(sortie:events(0)) do
    debrief.dead[#debrief.dead + 1] = event.kind == "withdrawn" and event.who or nil
  end
  local hulls = fleet.read(briefing)
  local survivors = { hulls.player }
  for _, name in ipairs(briefing.wing) do
    survivors[#survivors + 1] = not index_of(debrief.dead, name) and hulls.wing[name] or nil
  end
  local paragraphs = portraits.speeches(debrief.lines)
  if not won then
    table.insert(paragraphs, 1, { text = reason, color = ega.light_red })
  end
  paragraphs[#paragraphs + 1] = rewards and describe_rewards(rewards, briefing.wing)
  if NOT_SAVED_NOTES[kind] and debrief.dead[1] then
    table.insert(paragraphs, { text = NOT_SAVED_NOTES[kind], color = ega.light_green })
  end
  local pages = PagedText.new(paragraphs, SPEECH, won and go.continue or go.retry)
  return ui.screen({
    name = "debrief",
    back = won and go.continue or go.leave,
    pages = pages,
    press = function(press)
      if press.watch_film and go.film then
        go.film()
      else
        pages:press(press)
      end
    end,
    draw = function(time)
      space:sky(2, 10 + 6 * math.sin(time * 0.05), 0, time)
      draw_way_home(space, hulls.base, won and survivors or {}, time)
      ui.heading(kind == "simulator" and "SIMULATOR" or "DEBRIEF", won and "Mission complete" or "Mission failed",
        briefing.title, won and ega.light_green or ega.light_red)
      ui.panel(8, 30, 208, 8 + 10 * math.max(#objectives, 1))
      for i, objective in ipairs(objectives) do
        local mark = MARKS[objective.state]
        local text = ui.truncate(objective_text(objective.text, objective.optional))
        draw.text(mark.sign, 18, 25 + 10 * i, mark.color, "centre")
        draw.text(text, 25, 25 + 10 * i, mark.color)
      end
      ui.panel(219, 30, 93, math.min(28 + 10 * #briefing.wing, 69))
      draw_totals(debrief, briefing.wing)
      if #paragraphs > 0 then
        ui.panel(8, 100, 304, 86, not won and ega.light_red or nil)
        pages:draw()
      end
      local film = go.film and "      {key:watch_film}: film" or ""
      if pages:has_more() then
        ui.hint_bar("{key:accept}: more" .. film)
      elseif not won then
        ui.hint_bar("{key:accept}: try again" .. film .. "      {key:back}: " .. (BACK_LABELS[kind] or "leave"))
      else
        ui.hint_bar("{key:accept}: done" .. film .. (kind == "campaign" and "" or "      Shift+{key:reload}: restart"))
      end
    end,
  })
end
