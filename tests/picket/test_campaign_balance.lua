-- The campaign's balance. The test checks one seed's length and pacing. tools/balance checks win rates over 50.
local decode = require("decode")
local game = require("support.game")
local radio_rules = require("support.radio_rules")
local shell = require("support.shell")
local test = require("support.test")

local FULL = os.getenv("PICKET_FULL")
local SEEDS = FULL and 50 or 1
local SHIP_SEEDS, MIN_SHIP_WINS = 20, 14 -- for `ace`, in any other ship that a mission offers
local MISSIONS = game.CAMPAIGN_MISSIONS
local NEED_THE_PLAYER = { [3] = true, [4] = true, [5] = true, [8] = true, [9] = true, [10] = true, [12] = true }
local ROOKIE_RATES = { { 0.8, 1 }, { 0, 1 }, { 0, 1 }, { 1 / 4, 2 / 3 } } -- the range of win rates, for each act
local MAX_WORDS_A_MINUTE, MAX_WORDS_A_MINUTE_IN_COMBAT = 70, 40

-- The events that end a lull. A hostile in sight or a filling progress bar does not count.
local ACTION_EVENTS = { radio = true, spawn = true, destroyed = true, fled = true, objective = true, lock = true,
  missile = true, launch = true, hooked = true, unhooked = true, through = true, warp = true, jump = true }

local function longest_gap(report, kinds)
  local longest, last = 0, 0
  for _, event in ipairs(report.events) do
    if kinds[event.kind] then
      longest, last = math.max(longest, event.t - last), event.t
    end
  end
  return math.max(longest, report.seconds - last)
end

local function words_on_the_radio(report)
  return select(2, table.concat(game.events(report, "radio", "text"), " "):gsub("%S+", ""))
end

-- A flight from a checkpoint repeats the earlier events.
local function count_new_deaths(report)
  local count = 0
  for _, event in ipairs(report.events) do
    count = count + (event.wingman and event.t > (report.from or -1) and 1 or 0)
  end
  return count
end

local function fly(mission, pilot, ...)
  local tally = { flights = 0, wins = 0, deaths = 0, shortest = math.huge, longest = 0, lull = 0, unfinished = {},
    words = 0, seconds = 0, stage = 0, combat_words = 0, combat_seconds = 0, kills = 0, wing_kills = 0 }
  for _, report in ipairs(game.sims_at_once(mission, SEEDS, "--pilot", pilot, ...)) do
    assert(report.outcome ~= "error", report.reason)
    tally.flights, tally.deaths = tally.flights + 1, tally.deaths + count_new_deaths(report)
    tally.stage = math.max(tally.stage, longest_gap(report, { checkpoint = true }))
    tally.words, tally.seconds = tally.words + words_on_the_radio(report), tally.seconds + report.seconds
    tally.combat_words = tally.combat_words + report.combat.radio_words
    tally.combat_seconds = tally.combat_seconds + report.combat.seconds
    tally.kills = tally.kills + report.kills.player + report.kills.wing
    tally.wing_kills = tally.wing_kills + report.kills.wing
    radio_rules.check_deaths(report)
    tally.unfinished[#tally.unfinished + 1] = report.outcome == "timeout" and report.seed or nil
    if report.outcome == "won" then
      tally.wins, tally.lull = tally.wins + 1, math.max(tally.lull, longest_gap(report, ACTION_EVENTS))
      tally.shortest, tally.longest = math.min(tally.shortest, report.seconds), math.max(tally.longest, report.seconds)
    end
  end
  return tally
end

local function clock(seconds)
  return seconds < math.huge and ("%d:%02d"):format(seconds // 60, math.floor(seconds) % 60) or "none"
end

local rookie_wins = {}

for number, mission in ipairs(MISSIONS) do
  test(mission, function()
    local ace, alone = fly(mission, "ace"), fly(mission, "ace", "--dead", "vane,ash,koto,bril")
    local rookie, pacifist = fly(mission, "rookie"), NEED_THE_PLAYER[number] and fly(mission, "pacifist")
    local shortest, longest = math.min(ace.shortest, alone.shortest), math.max(ace.longest, alone.longest)
    local lull, stage = math.max(ace.lull, alone.lull), math.max(ace.stage, alone.stage)
    rookie_wins[number] = rookie.wins
    print(("| %s | %d | %d | %d | %s | %s to %s | %.1f | %s | %d, %d |"):format(mission, ace.wins, alone.wins,
      rookie.wins, pacifist and pacifist.wins or "", clock(shortest), clock(longest), lull, clock(stage), ace.deaths,
      rookie.deaths))

    test.equal({ ace.unfinished, alone.unfinished, rookie.unfinished }, { {}, {}, {} })
    test.equal(pacifist and pacifist.wins or 0, 0)
    test.between(ace.wins + alone.wins, 1, math.huge)
    test.between(shortest, 180, longest)
    test.between(longest, shortest, number == #MISSIONS and 600 or 480)
    assert(lull <= 45, "a lull of " .. lull .. " s")
    assert(stage <= 120, stage .. " s between checkpoints")
    if FULL then
      test.between(ace.wins / SEEDS, 0.9, 1)
      test.between(alone.wins / SEEDS, 0.7, 1)
      test.between(rookie.wins / SEEDS, table.unpack(ROOKIE_RATES[(number + 2) // 3]))
    end
  end)
end

-- The numbers of the missions that offer a ship of campaign.json.
local function missions_with(ship)
  local numbers, has_arrived, withheld = {}, not ship.from, " " .. table.concat(ship.not_in or {}, " ") .. " "
  for number, mission in ipairs(MISSIONS) do
    has_arrived = has_arrived or mission == ship.from
    numbers[#numbers + 1] = has_arrived and not withheld:find(" " .. mission .. " ", 1, true) and number or nil
  end
  return numbers
end

local CAMPAIGN = decode.json(shell.read("missions/campaign.json"))
for _, ship in ipairs(FULL and CAMPAIGN.ships or {}) do
  for _, number in ipairs(ship.hull ~= CAMPAIGN.player_hull and missions_with(ship) or {}) do
    test(MISSIONS[number] .. " in the " .. ship.hull, function()
      local wins = 0
      for _, report in ipairs(game.sims_at_once(MISSIONS[number], SHIP_SEEDS, "--pilot", "ace", "--ship", ship.hull)) do
        assert(report.outcome == "won" or report.outcome == "lost", report.outcome .. " with seed " .. report.seed)
        wins = wins + (report.outcome == "won" and 1 or 0)
      end
      print(("| %s | %s | %d |"):format(MISSIONS[number], ship.hull, wins))
      test.between(wins, MIN_SHIP_WINS, SHIP_SEEDS)
    end)
  end
end

if FULL then
  test("rookie's rate falls act by act", function()
    local before = math.huge
    for first = 1, #MISSIONS, 3 do
      local wins = rookie_wins[first] + rookie_wins[first + 1] + rookie_wins[first + 2]
      print(("act %d: %.0f%%"):format(first // 3 + 1, 100 * wins / (3 * SEEDS)))
      assert(wins < before)
      before = wins
    end
  end)

  for _, bounds in ipairs({ { "ace", 0, 1 }, { "rookie", 1, 3 } }) do
    test("how many wingmen " .. bounds[1] .. " loses in a campaign, and how busy the radio is", function()
      local tally = fly("campaign", bounds[1])
      local words_a_minute, wing_share = 60 * tally.words / tally.seconds, tally.wing_kills / tally.kills
      local in_combat = 60 * tally.combat_words / tally.combat_seconds
      print(("| %s | %.1f | %.2f |"):format(bounds[1], tally.flights / SEEDS, tally.deaths / SEEDS))
      print(("%.0f words a minute, %.1f in combat; the wing has %.0f%% of the kills"):format(words_a_minute, in_combat,
        100 * wing_share))
      if bounds[1] == "ace" then
        test.between(words_a_minute, 0, MAX_WORDS_A_MINUTE)
        test.between(in_combat, 0, MAX_WORDS_A_MINUTE_IN_COMBAT)
        test.between(wing_share, 0.1, 0.25)
      end
      test.equal({ tally.unfinished, tally.wins }, { {}, SEEDS * #MISSIONS })
      test.between(tally.deaths / SEEDS, bounds[2], bounds[3])
    end)
  end
end
