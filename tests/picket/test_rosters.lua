-- The campaign with some wingmen dead. The test checks each mission's briefing with all sixteen rosters, and flies it
-- with one. tools/balance flies it with all sixteen.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local PILOTS = { "Vane", "Ash", "Koto", "Bril" }
local SKILLS = { Vane = 82, Ash = 74, Koto = 67, Bril = 55 }
local FIRST_OF_ACT_III = 7
local MAX_TRIES = 4
local RADIO_WIDTH = 105 -- characters that fill its two rows

local function dead_in(roster)
  local dead = {}
  for i, name in ipairs(PILOTS) do
    dead[#dead + 1] = roster >> i - 1 & 1 == 1 and name or nil
  end
  return dead
end

-- The readable log has the briefing and debrief as "Name: text", and the flight as "0:00.0  kind  ...".
local function check_story(story, dead, number)
  local gone, revenants = {}, {}
  for _, name in ipairs(dead) do
    gone[name] = "earlier"
  end
  for line in story:gmatch("[^\n]+") do
    local kind, rest = line:match("^%d+:[%d.]+ +(%S+) +(.*)")
    local name, text = (rest or line):match("^([^:,(]-) ?[:,(] ?(.*)")
    if kind == "spawn" and text:match("^revenant") then
      assert(number >= FIRST_OF_ACT_III, line)
      local side, skill = text:match("^revenant, (%a+), skill (%d+)")
      assert(side ~= "friend" and tonumber(skill) == (SKILLS[name] or tonumber(skill)), line)
      revenants[name] = true
    elseif kind == "spawn" then
      assert(not gone[name], line)
    elseif kind == "destroyed" and SKILLS[name] then
      gone[name] = gone[name] or "now"
    elseif kind == "radio" then
      assert(utf8.len(text) <= RADIO_WIDTH, line)
      if gone[name] == "earlier" then
        assert(revenants[name], line)
        test.contains(shell.read("assets/voices/" .. name:lower() .. ".json"), text)
      end
    elseif not kind then
      assert(not gone[name], line)
    end
  end
  return revenants
end

-- From Act III on, a briefing that names the dead promises that they will fly.
local function check_briefing_is_kept(story, dead, revenants)
  local briefing = story:match("^(.-)\n0:00")
  for _, name in ipairs({ "Dunn", "Sayle", "Orrin", table.unpack(dead) }) do
    local is_set_up = briefing:find(name .. "'s ship") or not SKILLS[name] and briefing:find(name)
    assert(not is_set_up or revenants[name], name .. " is in the briefing, and never comes")
  end
end

local function read(mission, number, dead, ...)
  local result = game.run("sim", mission, "--dead", table.concat(dead, ","), ...)
  test.equal({ result.status, result.err }, { 0, "" })
  local outcome, revenants = result.out:match("ace: (%a+) at"), check_story(result.out, dead, number)
  if outcome == "won" then
    check_briefing_is_kept(result.out, dead, revenants)
  end
  return outcome, revenants
end

-- A flight can be lost before the revenants arrive, so this tries seeds until one is won.
local function fly(mission, number, dead)
  for seed = 1, MAX_TRIES do
    local outcome, revenants = read(mission, number, dead, "--seed", seed)
    if outcome == "won" then
      return revenants
    end
    test.equal(outcome, "lost")
  end
  error("never won without " .. table.concat(dead, ", "))
end

for number, mission in ipairs(game.CAMPAIGN_MISSIONS) do
  test(mission .. " with each roster", function()
    for roster = 0, 15 do
      local dead = dead_in(roster)
      if os.getenv("PICKET_FULL") or roster == number * 5 % 16 then
        local revenants = fly(mission, number, dead)
        test.equal(next(revenants) ~= nil, number >= FIRST_OF_ACT_III)
        for _, name in ipairs(number >= FIRST_OF_ACT_III and dead or {}) do
          assert(revenants[name], name .. " did not come back as a revenant")
        end
      else
        read(mission, number, dead, "--seconds", 0)
      end
    end
  end)
end

-- The mission's own wing, with this pilot in its last seat if she had none.
local function wing_with(mission, name)
  local wing, seat = {}, nil
  for _, who in ipairs(game.events(game.sim(mission, "--seconds", 0.1), "spawn", "who")) do
    wing[#wing + 1] = SKILLS[who] and who or nil
    seat = who == name and #wing or seat
  end
  wing[seat or #wing] = name
  return table.concat(wing, ",")
end

-- The times of the checkpoints at which she was still flying.
local function checkpoints_with(report, name)
  local times = {}
  for _, event in ipairs(report.events) do
    if event.who == name and (event.kind == "destroyed" or event.kind == "fled") then
      break
    end
    times[#times + 1] = event.kind == "checkpoint" and event.t or nil
  end
  return times
end

-- The short form takes one pilot at one checkpoint of each mission.
for number, mission in ipairs(game.CAMPAIGN_MISSIONS) do
  test(mission .. " ends without a wingman who died after a checkpoint", function()
    local flights, wins = 0, 0
    for _, name in ipairs(os.getenv("PICKET_FULL") and PILOTS or { PILOTS[number % #PILOTS + 1] }) do
      local wing = wing_with(mission, name)
      local times = checkpoints_with(game.sim(mission, "--wing", wing), name)
      for _, seconds in ipairs(os.getenv("PICKET_FULL") and times or { times[2] }) do
        local report = game.sim(mission, "--wing", wing, "--withdraw", ("%.3f:%s"):format(seconds + 1 / 60, name))
        assert(report.outcome ~= "timeout", ("without %s from %s s: %s"):format(name, seconds, report.reason))
        local is_gone = false
        for _, event in ipairs(report.events) do
          is_gone = is_gone or event.kind == "withdrawn"
          assert(not (is_gone and event.who == name and event.kind == "destroyed"), name .. " died twice")
          assert(not (is_gone and event.who == name and event.kind == "radio"), event.text)
        end
        flights, wins = flights + (is_gone and 1 or 0), wins + (is_gone and report.outcome == "won" and 1 or 0)
      end
    end
    print(("%s: %d flights without her, %d won"):format(mission, flights, wins))
    test.between(flights, 1, math.huge)
  end)
end
