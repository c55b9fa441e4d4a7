-- Draws the debrief's last page: the grade and what made it, and what each pilot did.
local FlightSummary = require("picket.campaign.flight_summary")
local draw = require("native.draw")
local ega = require("lib.ega")
local grade = require("picket.campaign.grade")
local grade_badge = require("picket.ui.grade_badge")
local honours = require("picket.ui.honours")
local ui = require("lib.ui")

local BADGE = { x = 24, y = 36, scale = 4, middle = 46 }
local PARTS = { x = 92, value = 190, bar = 197, points = 306, y = 36, row = 11 }
local PIXELS_PER_POINT = 2
local TABLE = { y = 110, kills = 172, drawn_off = 224, skill = 256, fate = 306 }

---@param score? integer
---@param standing? CareerStanding
local function draw_score(score, standing)
  local best = standing and standing.best
  grade_badge.draw(score, BADGE.x, BADGE.y, BADGE.scale)
  draw.text(score and score .. " of 100" or "No grade", BADGE.middle, 84, score and ega.white or ega.grey, "centre")
  if best then
    local is_beaten = score and score > best
    draw.text(("%s %s, %d"):format(is_beaten and "Was" or "Best", grade.letter(best), best), BADGE.middle, 95,
      is_beaten and ega.light_green or ega.grey, "centre")
  elseif score and standing then
    draw.text("Best so far", BADGE.middle, 95, ega.grey, "centre")
  end
end

---@param flight FlightSummary
---@param won boolean
local function draw_parts(flight, won)
  for i, part in ipairs(grade.parts(flight)) do
    local y = PARTS.y + (i - 1) * PARTS.row
    local color = part.points == part.max and ega.light_green or part.points * 2 >= part.max and ega.yellow
      or ega.light_red
    draw.text(part.label, PARTS.x, y, ega.grey)
    draw.text(i == 1 and not won and "Lost" or part.value, PARTS.value, y, ega.white, "right")
    draw.rect(PARTS.bar, y + 1, part.max * PIXELS_PER_POINT, 5, 0x223)
    if won then
      draw.rect(PARTS.bar, y + 1, part.points * PIXELS_PER_POINT, 5, color)
      draw.text(("%d of %d"):format(part.points, part.max), PARTS.points, y, color, "right")
    end
  end
  local steps = {}
  for i = 1, #grade.LETTERS - 1 do
    steps[i] = ("%s: %d+"):format(grade.LETTERS[i].letter, grade.LETTERS[i].from)
  end
  draw.text(won and table.concat(steps, "  ") or "Only a win is graded", PARTS.x, 97, ega.cyan, "left", "label")
  draw.text(won and ("Full points at %d%% accuracy"):format(grade.FULL_ACCURACY) or "", PARTS.points, 97,
    ega.cyan, "right", "label")
end

---@param flight FlightSummary
---@param rewards? FlightRewards|CareerStanding
local function draw_pilots(flight, rewards)
  local row, skills = #flight.wing > 4 and 9 or 11, rewards and rewards.skills or {}
  local y = TABLE.y + 11
  ui.panel(8, TABLE.y - 1, 304, 14 + row * (#flight.wing + 1))
  draw.text("KILLS", TABLE.kills, TABLE.y + 3, ega.cyan, "right", "label")
  draw.text(flight.wing[1] and "DRAWN OFF" or "", TABLE.drawn_off, TABLE.y + 3, ega.cyan, "right", "label")
  draw.text(next(skills) and "SKILL" or "", TABLE.skill, TABLE.y + 3, ega.cyan, "right", "label")
  if rewards then
    honours.draw_name(rewards.rank, rewards.campaign.career.callsign, 14, y, ega.white)
  else
    draw.text("You", 14, y, ega.white)
  end
  draw.text(tostring(flight.kills), TABLE.kills, y, ega.white, "right")
  if flight.rescues > 0 then
    draw.text(("%d rescue%s"):format(flight.rescues, flight.rescues == 1 and "" or "s"), TABLE.fate, y,
      ega.light_green, "right")
  end
  for _, wingman in ipairs(flight.wing) do
    local is_lost = FlightSummary.is_lost(wingman)
    local color = is_lost and ega.grey or ega.white
    y = y + row
    draw.text(ui.truncate_code(wingman.name, honours.NAME_WIDTH), 14, y, color)
    draw.text(tostring(wingman.kills), TABLE.kills, y, color, "right")
    draw.text(tostring(wingman.drawn_off), TABLE.drawn_off, y, color, "right")
    draw.text(tostring(skills[wingman.name] or ""), TABLE.skill, y, color, "right")
    draw.text(is_lost and "Killed" or "Home", TABLE.fate, y, is_lost and ega.light_red or ega.light_green, "right")
  end
end

---@param flight FlightSummary
---@param won boolean
---@param rewards? FlightRewards|CareerStanding
return function(flight, won, rewards)
  ui.panel(8, 30, 304, 77)
  draw_score(won and grade.score(flight) or nil, rewards)
  draw_parts(flight, won)
  draw_pilots(flight, rewards)
end
