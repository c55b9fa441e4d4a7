-- Large hulls, tows and parked ships keep clear of each other. PICKET_SEEDS=500 is the full property test.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local SEEDS = tonumber(os.getenv("PICKET_SEEDS")) or 4

-- Helpers for the missions. `settle(ships, seconds)` waits, and then loses the mission if a ship is moving or damaged.
local HELPERS = [[
  local function settle(ships, seconds)
    local hp = {}
    for i, ship in ipairs(ships) do hp[i] = ship:hp() end
    wait(seconds)
    for i, ship in ipairs(ships) do
      local before = ship:position()
      wait(0.5)
      if distance(ship:position(), before) > 0.1 then lose(ship:name() .. " is still moving") end
      if ship:hp() < hp[i] then lose(ship:name() .. " is damaged") end
    end
  end
  local function friend(hull, x, y, z, facing)
    return spawn(hull, { side = "friend", at = vec(x, y, z), facing = facing })
  end
  local function gap(ship, place) return math.floor(distance(ship:position(), place)) end
]]

-- Flies a mission that must be won with no collisions. Returns the numbers that it printed.
local function fly(body, fields, ...)
  local report = game.fly(HELPERS .. body, fields, "--seconds", 900, ...)
  test.equal({ report.outcome, report.reason, game.events(report, "collision", "who") }, { "won", "", {} })
  local numbers = {}
  for word in table.concat(game.printed(report), " "):gmatch("%S+") do
    numbers[#numbers + 1] = tonumber(word)
  end
  return table.unpack(numbers)
end

test("random convoys and tows arrive, stop and leave again, and push or damage nothing", function()
  local faults, touched = {}, 0
  local reports = game.sims_at_once("tests/fixtures/traffic.lua", SEEDS, "--pilot", "idle", "--seconds", 7000)
  for _, report in ipairs(reports) do
    faults[#faults + 1] = report.outcome ~= "won" and ("seed %d: %s"):format(report.seed, report.reason) or nil
    touched = touched + (game.events(report, "collision", "t")[1] and 1 or 0)
  end
  print(("%d seeds, %d with a fault, %d with a harmless touch"):format(SEEDS, #faults, touched))
  test.equal(faults, {})
end)

for _, hull in ipairs({ "lighter", "corvette", "gunboat", "hospital_ship", "rebuilt_cruiser", "carrier" }) do
  test(hull .. " steers round a sentry, the player, a parked fighter and a parked freighter", function()
    local moved, short = fly(([[
      local parked = { player, friend("sentry", 0, 0, -1500), friend("lancer", 0, 0, 1500),
        friend("lighter", 0, 0, 3000) }
      local ship, goal, moved = friend("%s", 0, 0, -3000), vec(0, 0, 4500), 0
      parked[3]:order("hold")
      ship:order("go", goal)
      settle({ ship }, 330)
      for i, z in ipairs({ 0, -1500, 1500, 3000 }) do moved = moved + gap(parked[i], vec(0, 0, z)) end
      print(moved, gap(ship, goal))]]):format(hull))
    test.equal(moved, 0)
    test.between(short, 0, 5)
  end)
end

test("a hull that is too near to miss the player stops, and does not carry her along", function()
  for hull, behind in pairs({ carrier = 600, hospital_ship = 240, rebuilt_cruiser = 390, corvette = 200 }) do
    for _, x in ipairs({ 0, 20, 130 }) do
      local report = game.fly(([[
        player:invulnerable(true)
        local ship = spawn("%s", { side = "friend", at = vec(%d, 0, -%d), speed = 30 })
        await(objective.escort("On", ship, vec(0, 0, 4000)))
        print(player:position():length())]]):format(hull, x, behind))
      test.equal(report.outcome, "won")
      test.between(tonumber(game.printed(report)[1]), 0, 100)
    end
  end
end)

test("a hull steers round a player who is flying slowly ahead of it", function()
  for _, throttle in ipairs({ 0.05, 0.13 }) do
    for _, behind in ipairs({ 600, 900 }) do
      local report = game.fly(([[
        local carrier = spawn("carrier", { side = "friend", at = vec(130, 0, -%d) })
        carrier:order("go", vec(130, 0, 90000))
        wait(290)
        print(player:position().z, carrier:position().z)]]):format(behind), "",
        "--pilot", game.pilot("throttle = " .. throttle))
      local player, carrier = game.printed(report)[1]:match("(%S+)\t(%S+)")
      test.between(player - throttle * 180 * 290, -100, 100)
      test.between(tonumber(carrier), 290 * 30 / 2, 9000) -- at half its speed or better
    end
  end
end)

test("a detour round a sentry costs a freighter under three seconds", function()
  local escort = 'await(objective.escort("In", friend("lighter", 500, 0, 0), vec(500, 0, 4000))) print(now())'
  test.between(fly('friend("sentry", 500, 0, 1500) ' .. escort) - fly(escort), 0, 3)
end)

test("two carriers that meet head on pass each other", function()
  test.between(fly([[
    local a, b = friend("carrier", 2000, 0, -2500), friend("carrier", 2000, 0, 2500, vec(0, 0, -1))
    a:order("go", b:position())
    b:order("go", a:position())
    settle({ a, b }, 260)
    print(gap(a, vec(2000, 0, 2500)) + gap(b, vec(2000, 0, -2500)))]]), 0, 50)
end)

test("a large hull overtakes a lifeboat", function()
  fly([[
    friend("lifeboat", 1000, 0, 600):order("go", vec(1000, 0, 9000))
    await(objective.escort("In", friend("corvette", 1000, 0, 0), vec(1000, 0, 5000), { deadline = 90 }))]])
end)

for hull, room in pairs({ lighter = 450, raider = 200, lifeboat = 150, hospital_ship = 1200 }) do
  test(("of eight of %s sent to one place, one stops on it and the rest nearby"):format(hull), function()
    local nearest, farthest = fly(([[
      local ships, place = spawn_flight("%s", 8, { side = "friend", at = vec(3000, 0, 0) }), vec(3000, 0, 2000)
      ships:order("go", place)
      settle(ships, 240)
      table.sort(ships, function(a, b) return gap(a, place) < gap(b, place) end)
      print(gap(ships[1], place), gap(ships[8], place))]]):format(hull))
    test.between(nearest, 0, 20)
    test.between(farthest, 0, room)
  end)
end

test("ships move up to the place as it comes free, even if they are told to go there again and again", function()
  fly([[
    local ships, place = spawn_flight("lighter", 4, { side = "friend", at = vec(3000, 0, 0) }), vec(3000, 0, 1500)
    task(function() while true do ships:order("go", place) wait(0) end end)
    settle(ships, 100)
    for _ = 1, 4 do
      assert(wait_until(function()
        for _, ship in ipairs(present(ships)) do
          if gap(ship, place) < 10 then ship:remove() return true end
        end
      end, 60), "nobody moved up")
    end]])
end)

test("ships that are sent or towed to a ship stop beside it", function()
  test.between(fly([[
    local carrier, hulk = friend("carrier", 3000, 0, 3000), friend("hulk", 1500, 0, 0)
    local ships = spawn_flight("corvette", 3, { side = "friend", at = vec(3000, 0, 0) })
    for _, craft in ipairs(spawn_flight("lancer", 4, { side = "friend", at = vec(4000, 0, 0) })) do
      ships[#ships + 1] = craft
    end
    ships:order("go", carrier)
    ships[#ships + 1] = friend("tug", 1500, 0, 400)
    ships[#ships]:order("tow", hulk, carrier)
    settle(ships, 150)
    local farthest = distance(hulk, carrier)
    for _, ship in ipairs(ships) do farthest = math.max(farthest, distance(ship, carrier)) end
    print(farthest)]]), 0, 900)
end)

test("an escort is done at the ship's own berth, however far that is from the destination", function()
  fly([[
    local jobs = {}
    for i, ship in ipairs(spawn_flight("carrier", 9, { side = "friend", at = vec(0, 3000, 0) })) do
      jobs[i] = objective.escort("In", ship, vec(0, 3000, 3000), { range = 10 })
    end]])
end)

test("two loads that are towed to one place are held near it, undamaged", function()
  test.between(fly([[
    local ships, dock = { friend("hulk", 2900, 0, 0), friend("hulk", 3800, 0, 0) }, vec(3350, 0, 3000)
    for i = 1, 2 do
      ships[i + 2] = spawn("tug", { side = "friend", at = ships[i]:position() + vec(0, 0, 500) })
      ships[i + 2]:order("tow", ships[i], dock)
    end
    settle(ships, 130)
    print(math.max(gap(ships[1], dock), gap(ships[2], dock)))]]), 0, 650)
end)

test("a tow can be turned right about, and a large hull can be the tug", function()
  for _, hull in ipairs({ "tug", "corvette" }) do
    test.between(fly(([[
      local hulk, tug = friend("hulk", 2000, 0, 0), friend("%s", 2000, 0, 700)
      tug:order("tow", hulk, vec(2000, 0, 9000))
      wait_until(function() return hulk:position().z > 500 end)
      tug:order("tow", hulk, vec(2000, 0, -1500))
      settle({ hulk, tug }, 200)
      print(gap(hulk, vec(2000, 0, -1500)))]]):format(hull)), 0, 40)
  end
end)

test("a lifeboat is towed into the tender's slipway, and out of a carrier's hangar", function()
  fly([[
    local tender, boat = friend("tender", 0, 0, 9000), friend("lifeboat", 3000, 0, 3000)
    friend("carrier", 3000, 0, 3000, vec(1, 0, 0))
    friend("tug", 3000, 0, 2000):order("tow", boat, vec(0, 0, 8400))
    await(objective.escort("In", boat, vec(0, 0, 8400), { deadline = 400, range = 50 }))]])
end)

test("convoys and tows all get through a ring, also with the player parked in it", function()
  for _, z in ipairs({ 0, 1500 }) do
    fly(([[
      local ring, hulk = spawn_ring({ at = vec(0, 0, %d), to = "anvil_picket" }), friend("hulk", -2500, 0, 0)
      friend("tug", -2500, 0, 400):order("tow", hulk, ring)
      objective.escort("Hulk", hulk, ring)
      for _, ship in ipairs(spawn_flight("hospital_ship", 3, { side = "friend", at = vec(0, 2500, 0) })) do
        objective.escort("Ward", ship, ring)
      end
      objective.escort("Carrier", friend("carrier", 2500, 0, 0), ring)]]):format(z))
  end
end)

test("a carrier leaves from between two parked ships, and from behind one, without sweeping them aside", function()
  for _, parked in ipairs({ "{ vec(-430, 0, 200), vec(430, 0, 0) }", "{ vec(150, 100, 585) }" }) do
    fly(([[
      local carrier = friend("carrier", 3000, 0, 0)
      for _, at in ipairs(%s) do friend("lancer", 3000 + at.x, at.y, at.z):order("hold") end
      await(objective.escort("Out", carrier, vec(6000, 0, 0), { deadline = 300 }))]]):format(parked))
  end
end)

test("large escorts each keep a station of their own, and stop when their leader does", function()
  fly([[
    local leader = friend("hospital_ship", 3000, 0, 0)
    local ships = spawn_flight("corvette", 4, { side = "friend", at = vec(3000, 0, -800) })
    ships:order("escort", leader)
    leader:order("go", vec(4000, 0, 3000))
    settle({ leader, table.unpack(ships) }, 200)]])
end)

local function fly_at(location, body)
  local mission = shell.read(game.mission(HELPERS .. body)):gsub("kestrel_gate", location)
  local report = game.sim(shell.write("located.lua", mission), "--pilot", "idle")
  test.equal({ report.outcome, report.reason }, { "won", "" })
end

test("a carrier turns beside a structure, under power or in tow, and does not first go all along it", function()
  for _, tow in ipairs({ "", 'friend("tug", 0, 0, 2000):order("tow", ship, vec(0, 0, 1000))' }) do
    fly_at("harrow_reach", 'local ship = friend("carrier", 500, -100, 3100) ' .. tow
      .. ' await(objective.escort("Back", ship, vec(0, 0, 1000), { deadline = 150 }))')
  end
end)

test("a carrier goes down a hall in which it has no room to turn", function()
  fly_at("tessellate_yard/interior", [[
    local ship = friend("carrier", 0, 0, 1000)
    ship:order("go", vec(0, 0, 7000))
    settle({ ship }, 260)
    assert(gap(ship, vec(0, 0, 7000)) < 100)]])
end)

test("a ship that is too large for the inside of a gantry or the tender is not left wedged there", function()
  for hull, host in pairs({ hospital_ship = "gantry", rebuilt_cruiser = "tender" }) do
    fly(([[
      friend("%s", 0, 0, 6000)
      await(objective.escort("Out", friend("%s", 0, 0, 6000), vec(0, 0, -1500), { deadline = 400 }))]])
      :format(host, hull))
  end
end)

test("a ship that waited by a place that is too near a wall moves up as near as the wall allows", function()
  test.between(fly([[
    local place = vec(3000, 420, 0)
    friend("fortress", 3000, 0, 0)
    local first, second = friend("hospital_ship", 3000, 1500, 0), friend("hospital_ship", 3000, 2500, 0)
    first:order("go", place)
    second:order("go", place)
    settle({ first, second }, 150)
    local nearest = gap(first, place)
    first:remove()
    settle({ second }, 120)
    print(gap(second, place) - nearest)]]), -50, 50)
end)

local HULLS = {}
for name in shell.run({ "ls", "hulls" }).out:gmatch("([%w_]+)%.json") do
  HULLS[#HULLS + 1] = name
end

test("the player can fly clear of any hull that is spawned over her", function()
  for _, hull in ipairs(HULLS) do
    local mission = game.mission(([[
      local function random() return vec(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5) end
      local sample = spawn("%s", { at = vec(0, 0, 90000) })
      local length = sample:length()
      sample:remove()
      spawn("%s", { side = "friend", at = random() * length / 4, facing = random() }):order("hold")
      await(objective.reach("Out", vec(0, 0, length + 400), { deadline = 20 + length / 60 }))]]):format(hull, hull))
    for _, report in ipairs(game.sims(mission, "--runs", hull == "tender" and 2 or 6)) do
      test.equal({ hull, report.seed, report.outcome, report.hits.taken }, { hull, report.seed, "won", 0 })
    end
  end
end)

test("of two ships that are spawned in one place the smaller is moved clear, whichever came first", function()
  local hulls = { { "hospital_ship", "raider" }, { "rebuilt_cruiser", "gunboat" }, { "fortress", "lighter" } }
  for _, pair in ipairs(hulls) do
    for _, order in ipairs({ "local large = friend(L, 0, 0, 3000) local small = friend(S, 0, 0, 3000)",
      "local small = friend(S, 0, 0, 3000) local large = friend(L, 0, 0, 3000)" }) do
      test.equal(fly(("local L, S = %q, %q "):format(table.unpack(pair)) .. order .. [[
        for _, part in ipairs(small:parts()) do assert(distance(part, small) < 20) end
        await(objective.escort("Out", small, vec(0, 2000, 3000), { deadline = 90 }))
        print(gap(large, vec(0, 0, 3000)))]]), 0)
    end
  end
end)

test("ships that a mission joins or docks on purpose are not moved", function()
  test.equal(fly([[
    local moved = 0
    for _, piece in ipairs({ { "gantry", 0, 3000 }, { "gantry", 0, 3600 }, { "lancer", 0, 3300 },
      { "carrier", 3000, 0 }, { "lancer", 3000, 0 }, { "sentry", 3000, 200 } }) do
      local ship = friend(piece[1], piece[2], 0, piece[3])
      task(function() wait(1) moved = moved + gap(ship, vec(piece[2], 0, piece[3])) end)
    end
    wait(2)
    print(moved)]]), 0)
end)

test("ships that come through a ring are moved clear of the structure on the other side", function()
  shell.write("mod/hulls/scenery/block.json", '{"shapes": [{"box": [900, 900, 900], "at": [0, 0, 1000]}]}')
  shell.write("mod/locations/blocked.json", '{"name": "Blocked", "structure": "block"}')
  fly([[
    local ring, ship = spawn_ring({ at = vec(0, 0, 900), to = "blocked" }), friend("lighter", 0, 0, 600)
    ship:order("go", ring)
    await(ship)
    await(objective.warp("Follow", ring))
    await(objective.escort("Out", ship, vec(-1500, 0, 0), { deadline = 90 }))]], "",
    "--mod", shell.path("mod"), "--pilot", "ace")
end)
