-- The Long Patrol's balance. The test checks the rules of a few runs. tools/balance checks the figures, over 200.
local game = require("support.game")
local test = require("support.test")

local FULL = os.getenv("PICKET_FULL")
local RUNS, POLICY_RUNS, SORTIES_PER_SHIP = FULL and 200 or 4, 100, 440
local SHIPS = { "picket", "lancer", "bomber" }

local function median(values)
  table.sort(values)
  return values[1] and (values[(#values + 1) // 2] + values[#values // 2 + 1]) / 2 or math.huge
end

-- Each run is a list of its sorties' reports.
local function fly_runs(count, ...)
  local runs = {}
  for _, report in ipairs(game.sims_at_once("long-patrol", count, ...)) do
    assert(report.outcome == "won" or report.outcome == "lost", report.outcome .. " " .. report.reason)
    report.events = nil
    runs[report.run] = runs[report.run] or {}
    table.insert(runs[report.run], report)
  end
  test.equal(#runs, count)
  return runs
end

for _, bounds in ipairs({ { "ace", 8, 15 }, { "rookie", 3, 6 } }) do
  test("patrols by " .. bounds[1], function()
    local lengths, seconds, kinds, early_deaths, deaths = {}, {}, {}, 0, 0
    for i, run in ipairs(fly_runs(RUNS, "--pilot", bounds[1])) do
      lengths[i] = #run
      test.equal(run[#run].outcome, "lost")
      for number, report in ipairs(run) do
        assert(number == 1 or report.kind ~= run[number - 1].kind)
        test.between(report.seconds, report.cause == "died" and 0 or 60, 240)
        seconds[#seconds + 1], kinds[report.kind] = report.seconds, (kinds[report.kind] or 0) + 1
        early_deaths, deaths = early_deaths + (report.seconds < 60 and 1 or 0), deaths + #report.dead
      end
    end
    local commonest = 0
    for _, count in pairs(kinds) do
      commonest = math.max(commonest, count / #seconds)
    end
    print(("| %s | %.1f | %.0f s; %.0f s | %.1f%% | %.0f%% | %.2f |"):format(bounds[1], median(lengths),
      median(seconds), seconds[#seconds], 100 * early_deaths / #seconds, 100 * commonest, deaths / RUNS))
    if FULL then
      test.between(median(lengths), bounds[2], bounds[3])
      test.between(commonest, 0, 1 / 4)
    end
  end)
end

-- A run that turns for home after N sorties is the first N sorties of one that never does.
local function best_mean_score(leave_at)
  local runs, best, best_length, mean = fly_runs(POLICY_RUNS, "--leave-at", leave_at), 0, 0, 0
  for length = 1, 200 do
    mean = 0
    for _, run in ipairs(runs) do
      mean = mean + run[math.min(length, #run)].score / #runs
    end
    best, best_length = math.max(mean, best), mean > best and length or best_length
  end
  print(("| %d | %.0f, after %d | %.0f |"):format(leave_at, best, best_length, mean))
  return best
end

-- By kind: the share of sorties in which the ship did the job and got out, and the job's median time.
local function measure_ship(ship)
  local kinds = {}
  for _, report in ipairs(game.sims_at_once("patrol-sortie", SORTIES_PER_SHIP, "--ship", ship)) do
    local flags = {}
    for _, event in ipairs(report.events) do
      flags[event.kind == "flag" and event.name or ""] = event.text
    end
    local kind = kinds[flags.kind] or { count = 0, times = {} }
    kinds[flags.kind], kind.count = kind, kind.count + 1
    kind.times[#kind.times + 1] = tonumber(flags.last_job_seconds)
  end
  for _, kind in pairs(kinds) do
    kind.rate, kind.time = #kind.times / kind.count, median(kind.times)
  end
  return kinds
end

if FULL then
  test("in a patrol, leaving in good time outscores leaving at once and never leaving", function()
    test.between(best_mean_score(4) / math.max(best_mean_score(0), best_mean_score(1000)), 1.25, math.huge)
  end)

  test("each ship is the best in two kinds of patrol sortie", function()
    local results, names, bests = {}, {}, { 0, 0, 0 }
    for i, ship in ipairs(SHIPS) do
      results[i] = measure_ship(ship)
    end
    for name in pairs(results[1]) do
      names[#names + 1] = name
    end
    table.sort(names)
    for _, name in ipairs(names) do
      local cells = {}
      for i in ipairs(SHIPS) do
        local own, a, b = results[i][name], results[i % 3 + 1][name], results[(i + 1) % 3 + 1][name]
        local rate_mark = own.rate > math.max(a.rate, b.rate) and "**" or ""
        local time_mark = own.time < math.min(a.time, b.time) and "**" or ""
        bests[i] = bests[i] + (rate_mark .. time_mark ~= "" and 1 or 0)
        cells[i] = ("%s%.0f%%%s, %s%.0f s%s"):format(rate_mark, 100 * own.rate, rate_mark, time_mark, own.time,
          time_mark)
      end
      print(("| %s | %s |"):format(name, table.concat(cells, " | ")))
    end
    test.between(math.min(table.unpack(bests)), 2, math.huge)
  end)
end
