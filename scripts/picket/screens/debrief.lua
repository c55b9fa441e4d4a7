-- The debrief: first each wingman who died, then the flight's objectives and speeches, and last its figures.
-- A run's sortie is not graded, and goes on to the run's next step whether it is won or lost.
local FlightSummary = require("picket.campaign.flight_summary")
local PagedText = require("lib.paged_text")
local draw = require("native.draw")
local draw_figures = require("picket.screens.debrief.figures")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local host = require("native.host")
local memorial_pages = require("picket.screens.debrief.memorial")
local objective_text = require("picket.ui.debrief_objective_text")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")
local ui = require("lib.ui")

local MARKS = {
  done = { sign = "✓", color = ega.light_green },
  failed = { sign = "×", color = ega.light_red },
  open = { sign = "–", color = ega.grey },
}
local MAX_OBJECTIVES = 6
local MAX_FULL_SIZE_WING = 4 -- a larger wing is listed in the small font
local SPEECH = { x = 13, y = 105, width = 294, height = 76 }
local RUN_SPEECH = { x = 13, y = 136, width = 294, height = 45 }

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

---@param objectives { text: string, state: ObjectiveState, optional?: boolean }[]
local function draw_objectives(objectives)
  ui.panel(8, 30, 208, 8 + 10 * math.max(#objectives, 1))
  for i, objective in ipairs(objectives) do
    local mark = MARKS[objective.state]
    draw.text(mark.sign, 18, 25 + 10 * i, mark.color, "centre")
    local is_extra = objective.optional and not objectives[1].optional -- else the main job is optional too
    draw.text(ui.truncate(objective_text(objective.text, is_extra)), 25, 25 + 10 * i, mark.color)
  end
end

---@param debrief Debrief
---@param wing WingmanSummary[]
---@param survived string the word for one who has
local function draw_totals(debrief, wing, survived)
  ui.panel(219, 30, 93, math.min(28 + 10 * #wing, 69))
  local rows = {
    { "Time", ui.format_time(debrief.seconds), ega.white },
    { "Your kills", tostring(debrief.kills.player), ega.white },
  }
  for _, wingman in ipairs(wing) do
    local is_dead = FlightSummary.is_lost(wingman)
    rows[#rows + 1] = { wingman.name, is_dead and "Killed" or survived, is_dead and ega.light_red or ega.light_green }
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

---The survivors fly toward their base, if it is near.
---@param space SpaceView
---@param base? string a hull
---@param hulls string[]
---@param time number
local function draw_way_home(space, base, hulls, time)
  if base then
    space:hull(base, -250 + time % 600, 290, 2800, 0, 108, -8, 0.7)
  end
  for i = #hulls, 1, -1 do
    local gone, drop = (time / 25 + 0.1) % 1, base and 0 or 22
    space:hull(hulls[i], -10 - gone * 260 - 36 * i, 4 - drop + gone * (70 - 4 * drop) + 18 * (i % 2),
      130 + gone * 800 + 8 * i, 2, 18, -10, 1)
  end
end

---A death is mourned in the first debrief after it, even if the flight has since gone back to before it.
---@type table<DeathRecord, true>
local mourned = setmetatable({}, { __mode = "k" })

---Removes the first line that names a pilot, and returns it.
---@param lines SpokenLine[]
---@param name string
---@return SpokenLine?
local function take_line_about(lines, name)
  for i, line in ipairs(lines) do
    if line.text:find("%f[%w\128-\255]" .. name:gsub("%-", "%%-") .. "%f[^%w\195-\223]") then
      return table.remove(lines, i)
    end
  end
end

---@param flight FlightSummary
---@param debrief Debrief loses the lines that the memorials take
---@param hulls table<string, string> by pilot
---@param campaign? Campaign
---@return Memorial[] in the order of the deaths
local function list_memorials(flight, debrief, hulls, campaign)
  local names, memorials = { table.unpack(debrief.dead) }, {}
  for _, wingman in ipairs(flight.wing) do
    local saved = campaign and (campaign:pilot(wingman.name) or {}).death
    names[#names + 1] = saved and not mourned[saved] and not wingman.death and wingman.name or nil
  end
  for i, name in ipairs(names) do
    local pilot = campaign and campaign:pilot(name)
    local death = assert(pilot and pilot.death or flight:wingman(name).death)
    mourned[death] = true
    memorials[i] = { name = name, death = death, record = pilot, hull = hulls[name],
      epitaph = record_text.describe_death(death), line = take_line_about(debrief.lines, name) }
  end
  return memorials
end

---@param sortie Sortie
---@param kind FlightKind
---@param rewards? FlightRewards|CareerStanding
---@param go { retry: fun(), continue: fun(), leave: fun(), film: fun()? }
---@return Screen
return function(sortie, kind, rewards, go)
  local briefing, debrief, flight = sortie:briefing(), sortie:debrief(), FlightSummary.of(sortie)
  local outcome, reason = sortie:outcome()
  local won = outcome == "won"
  local space = draw.space_view(briefing.location)
  local objectives, hulls = objectives_to_show(debrief), fleet.read(briefing)
  local is_run = kind == "run"
  local campaign = (kind == "campaign" or is_run) and rewards and rewards.campaign or nil
  local memorials = kind ~= "simulator" and list_memorials(flight, debrief, hulls.wing, campaign) or {}
  for _, memorial in ipairs(memorials) do
    flight:wingman(memorial.name).death = memorial.death
  end
  flight:finish(debrief)
  local survivors = { hulls.player }
  for _, wingman in ipairs(flight.wing) do
    survivors[#survivors + 1] = not FlightSummary.is_lost(wingman) and hulls.wing[wingman.name] or nil
  end
  local paragraphs = portraits.speeches(debrief.lines)
  if not won then
    table.insert(paragraphs, 1, { text = reason, color = ega.light_red })
  end
  local entries = not is_run and rewards and rewards.entries or 0
  if entries > 0 then
    local text = ("The dossier has %d new %s."):format(entries, entries == 1 and "entry" or "entries")
    table.insert(paragraphs, { text = text, color = ega.light_green })
  end
  if NOT_SAVED_NOTES[kind] and flight.losses > 0 then
    table.insert(paragraphs, { text = NOT_SAVED_NOTES[kind], color = ega.light_green })
  end

  local shows_figures, finish = false, won and go.continue or go.retry
  local speech = is_run and RUN_SPEECH or SPEECH
  local pages = PagedText.new(paragraphs, speech, is_run and go.continue or function()
    shows_figures = true
  end)
  local title_color = not won and ega.light_red or flight.losses > 0 and ega.grey or ega.light_green
  local report = ui.screen({
    name = "debrief",
    back = (won or is_run) and go.continue or go.leave,
    pages = pages,
    press = function(press)
      if press.watch_film and go.film then
        go.film()
      elseif not shows_figures then
        pages:press(press)
      elseif press.menu_left then
        shows_figures = false
      elseif press.accept or press.click then
        host.play_effect("menu_select")
        finish()
      end
    end,
    draw = function(time)
      space:sky(2, 10 + 6 * math.sin(time * 0.05), 0, time)
      draw_way_home(space, not is_run and hulls.base or nil, won and survivors or {}, time)
      ui.heading(kind == "simulator" and "SIMULATOR" or "DEBRIEF",
        (is_run and "Sortie" or "Mission") .. (won and " complete" or " failed"), briefing.title, title_color)
      if shows_figures then
        draw_figures(flight, won, rewards)
      else
        draw_objectives(objectives)
        draw_totals(debrief, flight.wing, is_run and "Alive" or "Home")
      end
      if #paragraphs > 0 and not shows_figures then
        ui.panel(8, speech.y - 5, 304, speech.height + 10, not won and ega.light_red or nil)
        pages:draw()
      end
      local film = go.film and "      {key:watch_film}: film" or ""
      local leave = won and (kind == "campaign" and "" or "      Shift+{key:reload}: restart")
        or "      {key:back}: " .. (BACK_LABELS[kind] or "leave")
      local next_step = is_run and not pages:has_more() and "go on" or not shows_figures and "more"
        or won and "done" or "try again"
      ui.hint_bar("{key:accept}: " .. next_step .. film .. (is_run and "" or leave))
    end,
  })
  return memorials[1] and memorial_pages(memorials, space, report) or report
end
