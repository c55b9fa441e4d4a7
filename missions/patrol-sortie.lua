-- One sortie of the Long Patrol: a job, then prizes, and waves until the player jumps. long-patrol.lua sets the flags
-- that say which. Any that is not set comes from the seed, so `picket play patrol-sortie --flag kind=capture` works.

local contacts = require("patrol_contacts")
local field = require("patrol_field")
local lessons = require("picket_lessons")
local send_waves = require("patrol_waves")
local state = require("patrol_state")
local talk = require("patrol_talk")

local POINTS_PER_KILL = 10
local JUMP_ROOM, COST_OF_A_PURSUER, LEAST_HULL = 700, 0.12, 0.05
local PRIZE_RANGE, EARLIEST_PRIZE, LATEST_PRIZE = 3000, 40, 150

state.start_if_new()
field.level = flag("level") or math.random(0, 9)
local contact = contacts.generate(field.level)[1]
state.read_contact(contact)
local job, complication = contacts.KINDS[contact.kind], contacts.COMPLICATIONS[contact.complication]
local job_points, prize_points = contacts.points(contact, field.level)
local has_revenants = complication.has_revenants or state.dead()[1] ~= nil
local job_seconds, points_for_prizes = nil, 0 ---@type integer?, integer
local prize_taken, prize_left ---@type string?, string?

---Each prize that is taken brings another, worth more, while there is time.
local function offer_prizes()
  for number, name in ipairs(contacts.prizes_in_order(contact)) do
    if now() > LATEST_PRIZE then
      break
    end
    local points = prize_points * (number + 1) // 2
    prize_left = name
    if not contacts.PRIZES[name].fly(field.around(player:position(), PRIZE_RANGE), (" (+%d pts)"):format(points),
      { optional = true, deadline = field.PRIZE_DEADLINE - now() }) then
      return radio("Control", "Leave it. Go.")
    end
    points_for_prizes, prize_taken, prize_left = points_for_prizes + points, name, nil
    radio("Control", ("%d points in hand."):format(points_for_prizes + (job_seconds and job_points or 0)))
  end
  radio("Control", "That is everything. Go.")
end

local function do_the_job_and_offer_prizes()
  if job.fly() then
    job_seconds = math.floor(now())
    radio("Control", ("%d points, if you get out with it."):format(job_points))
  end
  wait(math.max(EARLIEST_PRIZE - now(), 0))
  offer_prizes()
end

---@param report Report
---@return integer kills
---@return Wingman? scorer who had the most of the wing's
---@return integer? scored
local function count_kills(report)
  local by, scorer = {}, nil
  for _, event in ipairs(report.events) do
    if event.kind == "destroyed" and not event.of then
      by[event.by] = (by[event.by] or 0) + 1
    end
  end
  for _, name in ipairs(state.wing()) do
    scorer = (by[name] or 0) > (by[scorer] or 1) and name or scorer
  end
  return report.kills.player + report.kills.wing, scorer, by[scorer]
end

---A wingman needs room to jump too. She is damaged for each hostile that she has to shake off, but not killed.
---@param ship Ship
---@return number share of her hit points
local function hull_after_jump(ship)
  local hull = ship:health()
  for _, hostile in ipairs(ship:present() and present(field.hostiles) or {}) do
    if distance(ship, hostile) < JUMP_ROOM then
      hull = math.max(hull - COST_OF_A_PURSUER, math.min(hull, LEAST_HULL))
    end
  end
  return hull
end

---@return Wingman? joined
---@return Wingman? left_behind who had to fight her way out
local function carry_over()
  local reward, recruit = job_seconds and contact.reward, state.recruit()
  local repair, left_behind = reward == "repair" and contacts.REPAIR or 0, nil
  state.keep_hull(nil, player:health() + repair)
  for _, ship in ipairs(wing) do
    local hull = hull_after_jump(ship)
    left_behind = hull < ship:health() and ship:name() or left_behind
    state.keep_hull(ship:name(), hull + repair)
  end
  flag("missiles", reward ~= "refit" and player:missiles() or nil)
  contacts.remember(contact)
  if reward == "pilot" and recruit then
    flag("crew", flag("crew") .. " " .. recruit)
  end
  return reward == "pilot" and recruit or nil, left_behind
end

---Adds up what the player has jumped out with.
---@param report Report
---@return Line[]
local function debrief(report)
  if report.outcome ~= "won" then
    return {}
  end
  local kills, scorer, scored = count_kills(report)
  local for_job, for_kills = job_seconds and job_points or 0, kills * POINTS_PER_KILL
  local hurt, is_untouched = wing:weakest(), player:health() >= state.hull() - 0.001
  local is_newly_hurt = hurt and hurt:health() < math.min(0.5, state.hull(hurt:name()) - 0.1)
  local joined, left_behind = carry_over()
  flag("score", state.score() + for_job + points_for_prizes + for_kills)
  talk.remember({ job_seconds = job_seconds, prize_taken = prize_taken, prize_left = prize_left, died = report.dead[1],
    joined = joined, met = field.revenant, scorer = scorer, scored = scored, kills = report.kills.player,
    hurt = hurt and is_newly_hurt and hurt:name(), left_behind = left_behind, untouched = is_untouched,
    seconds = math.floor(now()) })
  local lines = { { "Control", ("%d for the job, %d for prizes and %d for the flight's kills. Your score is now %d.")
    :format(for_job, points_for_prizes, for_kills, state.score()) } }
  if left_behind and not flag("warned_about_room") then
    flag("warned_about_room", true)
    lines[2] = { "Control", left_behind .. " had no room when you jumped, and was hit on her way out. "
      .. "Next time clear her tail first, or send her home." }
  end
  return lines
end

---@type Mission
return {
  title = job.title,
  location = contact.place,
  wing = state.wing(),
  player = { missiles = flag("missiles") },
  debrief = debrief,

  run = function()
    flag("kind", contact.kind) -- for the report, if it came from the seed
    player:damage(player:hp() * (1 - state.hull()))
    for _, ship in ipairs(wing) do
      ship:damage(ship:hp() * (1 - state.hull(ship:name())))
    end
    field.site = field.near(vec(0, 0, 1), 0.25) * 2600
    field.job_deadline = complication.job_deadline or field.job_deadline
    task(do_the_job_and_offer_prizes)
    task(complication.fly or function() end)
    task(function() lessons.teach(field.level == 0 and { "throttle", "steering" } or {}) end)
    task(function() send_waves(contact.risk, complication.head_start or 0, has_revenants) end)

    cool_drive(field.DRIVE_READY)
    wait(field.DRIVE_READY)
    local home = objective.jump_out("Jump out before the way shuts", { deadline = field.JUMP_DEADLINE - now(),
      cause = "late", fail = "You stayed too long, and it closed the way out." })
    home:radio("Control", "Your drive is ready. Go when you choose.")
    if await(home, field.JUMP_DEADLINE - now() - 30) == nil then
      radio_warning("Control", "Thirty seconds, and the way shuts.")
    end
    await(home)
  end,
}
