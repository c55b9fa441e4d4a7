-- One sortie of the Long Patrol: a job, then a prize, and waves until the player jumps. long-patrol.lua sets the flags
-- that say which. Any that is not set comes from the seed, so `picket play patrol-sortie --flag kind=capture` works.

local contacts = require("patrol_contacts")
local field = require("patrol_field")
local send_waves = require("patrol_waves")
local state = require("patrol_state")
local talk = require("patrol_talk")

local POINTS_PER_KILL = 10
local PRIZE_RANGE, EARLIEST_PRIZE, LATEST_PRIZE = 3000, 55, 140

state.start_if_new()
field.level = flag("level") or math.random(0, 9)
local contact = contacts.generate(field.level)[1]
state.read_contact(contact)
local job, complication = contacts.KINDS[contact.kind], contacts.COMPLICATIONS[contact.complication]
local job_points, prize_points = contacts.points(contact, field.level)
local dead_before = state.dead()
local is_job_done, is_prize_taken = false, nil ---@type boolean, boolean?

local function do_the_job_and_offer_the_prize()
  is_job_done = job.fly() or false
  if is_job_done then
    radio("Control", ("That is %d, if you get out with it."):format(job_points))
  end
  wait(math.max(EARLIEST_PRIZE - now(), 4))
  if now() < LATEST_PRIZE then
    is_prize_taken = false
    is_prize_taken = contacts.PRIZES[contact.prize].fly(field.around(player:position(), PRIZE_RANGE),
      ": " .. prize_points, { optional = true, deadline = field.PRIZE_ENDS - now() }) or false
    radio("Control", is_prize_taken and "That is everything. Go." or "Leave it. Go.")
  end
end

---@param report Report
---@return integer kills, Wingman? scorer who had the most of the wing's, integer scored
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

---@return Wingman? joined
local function carry_over()
  local reward, recruit = is_job_done and contact.reward, state.recruit()
  flag("hull", math.min(player:health() + (reward == "repair" and contacts.REPAIR or 0), 1))
  flag("missiles", reward ~= "refit" and player:missiles() or nil)
  contacts.remember(contact)
  if reward == "pilot" and recruit then
    flag("crew", flag("crew") .. " " .. recruit)
    return recruit
  end
end

---Adds up what the player has jumped out with.
---@param report Report
---@return Line[]
local function debrief(report)
  if report.outcome ~= "won" then
    return {}
  end
  local kills, scorer, scored = count_kills(report)
  local parts = { (is_job_done and job_points or 0), is_prize_taken and prize_points or 0, kills * POINTS_PER_KILL }
  local hurt = wing:weakest()
  flag("score", state.score() + parts[1] + parts[2] + parts[3])
  talk.remember({ job_done = is_job_done, prize_taken = is_prize_taken, died = report.dead[1], joined = carry_over(),
    met = field.revenant, scorer = scorer, scored = scored,
    hurt = hurt and hurt:health() < 0.5 and hurt:name() or nil })
  return { { "Control", ("The job, %d. The prize, %d. Kills, %d. You have %d in all."):format(parts[1], parts[2],
    parts[3], state.score()) } }
end

---@type Mission
return {
  title = job.title,
  location = contact.place,
  wing = state.wing(),
  player = { missiles = flag("missiles") },
  debrief = debrief,

  run = function()
    player:damage(player:hp() * (1 - state.hull()))
    field.site = field.near(vec(0, 0, 1), 0.25) * 2600
    field.job_ends = complication.job_ends or field.job_ends
    task(do_the_job_and_offer_the_prize)
    task(complication.fly or function() end)
    task(function() send_waves(contact.risk, complication.head_start or 0, dead_before[1] ~= nil) end)

    await(objective.survive("Drive cooling", field.DRIVE_READY))
    local home = objective.jump_out("Jump out when you choose", { deadline = field.PLOT_ENDS - now(), cause = "late",
      fail = "You stayed too long, and it closed the way out." })
    home:radio("Control", "Your drive is ready.")
    if await(home, field.PLOT_ENDS - now() - 30) == nil then
      radio_warning("Control", "Thirty seconds, and the way shuts.")
    end
    await(home)
  end,
}
