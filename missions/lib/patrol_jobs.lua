-- The Long Patrol's kinds of sortie. A job's `fly` returns whether the job was done. Any of them can be left undone.
local field = require("patrol_field")
local state = require("patrol_state")

---@class PatrolJob
---@field title string
---@field offer string
---@field hull Hull shown with the offer
---@field risk integer
---@field complications string[] those that suit it
---@field first_level? integer
---@field similar_prize? string which would make the sortie one thing twice
---@field done string what Control says of it afterwards
---@field undone string
---@field fly fun(): boolean?

local CORVETTES = { "Bowline", "Marline", "Tackline", "Lanyard", "Gasket" }
local LIGHTERS = { "Campion", "Sorrel", "Vetch", "Burdock", "Tansy", "Comfrey" }
local HOSPITAL_SHIPS = { "Saint Ide", "Saint Bride", "Saint Ronan" }
local WRECKS = { "Resolve", "Patience", "Constant", "Diligent", "Temperate", "Steadfast" }

---@type table<string, PatrolJob>
local jobs = {}

---@param hull Hull
---@param names string[]
---@param facing Vec
---@return Ship friend at the site, whom the waves will go for
local function spawn_guarded(hull, names, facing)
  field.guarded = spawn(hull, { name = state.pick(names), side = "friend", at = field.site, facing = facing })
  return field.guarded
end

---@param ship Ship
local function leave_soon(ship)
  task(function()
    wait(8)
    ship:jump_out()
  end)
end

---@param friend Ship
---@param text string
local function thank_and_leave(friend, text)
  radio_story(friend, text)
  leave_soon(friend)
end

jobs.rescue = {
  title = "Break a tow", hull = "tug", risk = 1, complications = { "sentries", "gunboat", "hunters", "hurry" },
  offer = "Tugs have one of our corvettes, with her crew aboard.",
  done = "The corvette is home, and has sent over a cake.", undone = "That corvette is on the tender's rail by now.",
  fly = function()
    local way = field.near(field.site, 0.6)
    local corvette = spawn_guarded("corvette", CORVETTES, way)
    local tugs = spawn_flight("tug", 3 + math.min(field.level // 4, 2), { at = field.site + way * 260, facing = way })
    corvette:order("hold")
    tugs:order("tow", corvette, field.site + way * 20000)
    local job = objective.destroy("Stop the tugs", tugs, field.job_options())
    job:radio(corvette, "We are under tow, and did not ask to be.")
    field.brief(job, { Koto = "Mind your misses. She's right behind them.", Control = "Mind what is behind them." })
    if await(job) and corvette:present() then
      corvette:order("free")
      thank_and_leave(corvette, "We have our engines back. Thank you, Picket.")
      return true
    end
    corvette:jump_out()
    tugs:order("flee")
  end,
}

jobs.capture = {
  title = "Take a courier", hull = "lighter", risk = 1, complications = { "ambush", "gunboat", "hunters", "early" },
  offer = "One of its lighters has the week's work orders. We want her whole.", similar_prize = "store",
  done = "We have its work orders. Our own ship is on page three.", undone = "The courier got its orders through.",
  fly = function()
    local courier = spawn("lighter", { name = "Courier", at = field.site, facing = field.site, speed = 60 })
    courier:order("go", field.beyond(20000))
    local job = objective.disable("Disable the courier", courier,
      field.job_options({ deadline = field.job_deadline - 45 }))
    field.brief(job, { Ash = "Shoot until it says stop. I hate these.", Control = "Guns only, and stop when told." })
    if not await(job) then
      return courier:jump_out()
    end
    local boarders = spawn("tug", { name = "Boarders", side = "friend", at = field.around(courier:position(), 700),
      toward = courier, arrive = "jump" })
    field.guarded = boarders
    field.send("cutter", 2, field.around(courier:position(), 3500), boarders)
    job = objective.dock("Cover the boarding party", boarders, courier, 15, field.job_options())
    job:radio(boarders, "Going aboard. Keep them off us.")
    local is_taken = await(job)
    if is_taken then
      courier:side("friend")
      radio_story(boarders, "Nobody here. It had left the lights on.")
    end
    leave_soon(courier)
    leave_soon(boarders)
    return is_taken
  end,
}

jobs.escort = {
  title = "See a lighter through", hull = "lighter", risk = 1,
  complications = { "ambush", "sentries", "early", "help" },
  offer = "A lighter has lost her drive, and is making for a ring.",
  done = "The lighter came out at Anvil, and wants to know who to thank.", undone = "The lighter never came out.",
  fly = function()
    field.site = vec(120, -40, 420)
    local way = field.near(vec(0, 0, 1), 0.3)
    local lighter = spawn_guarded("lighter", LIGHTERS, way)
    local ring = spawn_ring({ at = field.site + way * 4600, facing = way, to = "anvil_picket" })
    field.site = field.site + way * 3000
    local job = objective.escort("See the " .. lighter:name() .. " to the ring", lighter, ring, field.job_options())
    job:radio(lighter, "No drive, no guns, five aboard. We'll try to keep up.")
    for _, hull in ipairs({ "cutter", "recovery_drone", "cutter" }) do
      local from = field.around(lighter:position(), hull == "cutter" and 4000 or 2200)
      field.send(hull, 2 + field.level // 5, from, lighter)
      if await(job, 22) ~= nil then
        break
      end
    end
    return await(job)
  end,
}

jobs.survey = {
  title = "Read the wrecks", hull = "hulk", risk = 0, complications = { "sentries", "ambush", "gunboat", "hurry" },
  offer = "Three wrecks have been moved since last week. We need their plates.", similar_prize = "recorder",
  done = "All three wrecks were lost at Marrow. All three have new keels.", undone = "The wrecks have gone, unread.",
  fly = function()
    local names, wrecks = state.shuffled(WRECKS), {}
    for i = 1, 3 do
      local at = field.around(field.site + field.site:unit() * (i - 1.5) * 1500, 900)
      wrecks[i] = spawn("hulk", { name = names[i], side = "neutral", at = at, facing = field.around(vec(0, 0, 0), 1) })
      wrecks[i]:invulnerable()
    end
    for i, wreck in ipairs(wrecks) do
      local job = objective.scan(("Scan wreck %d of 3"):format(i), wreck, 7, field.job_options())
      if i == 1 then
        field.brief(job, { Vane = "That's the " .. names[1] .. ". I knew her cook. Nose on, inside 400 metres.",
          Control = "Nose on each, inside 400 metres." })
      end
      if not await(job) then
        return false
      end
    end
    return true
  end,
}

jobs.intercept = {
  title = "Silence the scouts", hull = "scout", risk = 1, complications = { "hunters", "ambush", "early" },
  offer = "Three scouts have a bearing on the carrier, and are charging to send it.",
  done = "Nothing was sent. The carrier is staying where she is.", undone = "A scout got through. We are moving again.",
  fly = function()
    local clocks, is_silent = {}, true
    for i, name in ipairs({ "First scout", "Second scout", "Third scout" }) do
      local at = i == 1 and field.site or field.around(field.site, 2400 + 700 * i)
      at = at:unit() * math.max(at:length(), 3200 + 200 * i) -- so that the first is the nearest
      local scout = spawn("scout", { name = name, at = at, skill = field.skill() + 10 })
      clocks[i] = objective.destroy("Destroy the " .. name:lower(), scout,
        field.job_options({ kill = true, deadline = field.job_deadline * i / 3 }))
      task(function()
        await(clocks[i])
        scout:order("flee")
      end)
    end
    field.brief(clocks[1], { Koto = "Three clocks. Power to engines.", Control = "Three clocks. Shortest first." })
    for _, clock in ipairs(clocks) do
      is_silent = await(clock) and is_silent or false
    end
    return is_silent
  end,
}

jobs.strike = {
  title = "Stop a cruiser", hull = "rebuilt_cruiser", risk = 2, first_level = 1,
  complications = { "help", "hurry", "early" }, similar_prize = "relay",
  offer = "A rebuilt cruiser is on her trials. Her nodes have no armour yet.",
  done = "The cruiser is a wreck again. It will be very put out.", undone = "The cruiser has passed her trials.",
  fly = function()
    local way = field.near(vec(field.site.z, 0, -field.site.x), 0.4)
    local cruiser = spawn("rebuilt_cruiser",
      { name = state.pick(WRECKS), at = field.site * 1.2, facing = way, speed = 35, skill = field.skill() // 2 })
    cruiser:invulnerable()
    cruiser:order("go", cruiser:position() + way * 20000)
    on(cruiser:part("Fire control"), "destroyed", function()
      for _, turret in ipairs(cruiser:parts("turret")) do
        turret:destroy(math.random())
      end
    end)
    local job = objective.destroy("Shoot her three nodes", cruiser:parts("node"), field.job_options())
    field.brief(job, { Koto = "The mast first. It runs the turrets.", Control = "Her mast runs the turrets." })
    if await(job) then
      cruiser:destroy(6)
      return true
    end
    cruiser:jump_out()
  end,
}

jobs.defence = {
  title = "Hold off the bombers", hull = "bomber", risk = 1, complications = { "hunters", "gunboat", "help" },
  offer = "A hospital ship needs two minutes to light her drive. Bombers have noticed.",
  done = "The hospital ship is away. Nobody aboard was woken.", undone = "It has signed for the hospital ship.",
  fly = function()
    field.site = field.site * 0.4
    local ship = spawn_guarded("hospital_ship", HOSPITAL_SHIPS, field.near(field.site, 2))
    ship:damage(500)
    local guard = objective.protect("Keep the " .. ship:name() .. " whole", ship, { optional = true })
    guard:radio(ship, "Two minutes, Picket. We are doing our best.")
    for raid = 1, 3 do
      local bombers = field.send("bomber", 2 + field.level // 6, field.around(ship:position(), 4300), ship)
      local job = objective.destroy(("Stop raid %d of 3"):format(raid), bombers, field.job_options({ deadline = 40 }))
      wait_until(function() return job:state() ~= "open" or guard:state() ~= "open" end)
      job:cancel()
      if guard:state() ~= "open" then
        return false
      end
    end
    guard:cancel()
    ship:invulnerable()
    thank_and_leave(ship, "Drive lit. Good night, and thank you.")
    return true
  end,
}

jobs.transfer = {
  title = "Take off the wounded", hull = "corvette", risk = 0, complications = { "ambush", "gunboat", "hunters" },
  offer = "A corvette has two wounded and no surgeon. She cannot stop for you.",
  done = "Both of your passengers will live. One was sick in the seat.", undone = "The corvette has buried two.",
  fly = function()
    local way = field.near(vec(field.site.z, 0, -field.site.x), 0.5)
    local corvette = spawn_guarded("corvette", CORVETTES, way)
    corvette:order("go", field.site + way * 20000)
    for i, text in ipairs({ "Come alongside, and match our speed.", "One across. Clear those, and come back." }) do
      local job = objective.dock(("Take off stretcher %d of 2"):format(i), player, corvette, 10, field.job_options())
      job:radio(corvette, text)
      if not await(job) then
        return corvette:jump_out()
      elseif i == 1 then
        local cutters = field.send("cutter", 3, field.around(corvette:position(), 2200), corvette)
        await(objective.destroy("Clear the cutters", cutters, field.job_options({ deadline = 35 })))
      end
    end
    thank_and_leave(corvette, "That's both. Fly gently, if you can.")
    return true
  end,
}

jobs.raid = {
  title = "Raid a depot", hull = "gantry", risk = 2, first_level = 1, complications = { "gunboat", "hurry", "hunters" },
  offer = "A ring has been left open. There is a depot on the other side.", similar_prize = "relay",
  done = "The depot has stopped. It has put up a sign.", undone = "The depot is working double shifts.",
  fly = function()
    local ring = spawn_ring({ at = field.site * 0.6, facing = field.site, to = "harrow_reach" })
    local way_in = objective.warp("Take the ring to the depot", ring, field.job_options({ deadline = 55 }))
    field.brief(way_in, { Control = "Quickly, before they come. Stop in the ring, and hold {key:drive}." })
    if not await(way_in) then
      return false
    end
    field.site = player:offset(300, 100, 2200)
    local motors = {}
    for i = -1, 1, 2 do
      local gantry = spawn("gantry", { name = "Depot", at = field.site + vec(i * 450, 0, i * 500) })
      gantry:invulnerable()
      table.move(gantry:parts("node"), 1, 2, #motors + 1, motors)
    end
    field.send("sentry", 1, field.site + vec(0, 800, 600), nil, { skill = field.skill() // 2 })
    local job = objective.destroy("Shoot the four motors", motors, field.job_options())
    field.brief(job, { Koto = "Two motors on each. Above and below.", Control = "Motors, above and below." })
    return await(job)
  end,
}

jobs.boats = {
  title = "Race for the boats", hull = "lifeboat", risk = 0, complications = { "sentries", "hunters", "gunboat" },
  offer = "Drones are towing off four lifeboats, in four directions.", similar_prize = "boat",
  done = "Four boats, and nineteen people. They have eaten everything.", undone = "Not all of the boats came in.",
  fly = function()
    local drones = {}
    for i, way in ipairs({ vec(1, 0.2, 0.3), vec(-0.2, -0.3, 1), vec(-1, 0.3, 0), vec(0.1, 0.6, -0.8) }) do
      local at = field.site + field.near(way, 0.3) * 1100
      local boat = spawn("lifeboat", { name = "Boat " .. i, side = "neutral", at = at })
      boat:invulnerable()
      drones[i] = spawn("recovery_drone", { name = "Drone " .. i, at = at + way * 140, facing = way })
      drones[i]:order("tow", boat, at + way * 20000)
    end
    local job = objective.destroy("Shoot the drones off the boats", drones,
      field.job_options({ deadline = field.job_deadline - 45 }))
    field.brief(job, { Bril = "They're all flashing at us. Which first?", Control = "Nearest first. Use the burner." })
    local is_done = await(job)
    present(drones):order("flee")
    return is_done
  end,
}

jobs.hunt = {
  title = "Hunt the gunboats", hull = "gunboat", risk = 2, first_level = 2,
  complications = { "sentries", "help", "hurry" },
  offer = "Gunboats are keeping watch on the lane, in shifts. Nothing can pass.", similar_prize = "foreman",
  done = "The lane is open. Three ships have used it already.", undone = "The lane is still shut.",
  fly = function()
    local briefings = {
      { Vane = "Turrets above and below. Don't sit still.", Control = "Do not sit still near it." },
      { Ash = "It's got a friend. Of course it has.", Control = "That is its relief. Early." },
    }
    for i, text in ipairs({ "Destroy the gunboat", "Destroy its relief" }) do
      local boat = field.send("gunboat", 1, i == 1 and field.site * 1.5 or field.around(player:position(), 3500), nil,
        { skill = field.skill() // 2, speed = 60, arrive = i > 1 and "jump" or nil })
      local job = objective.destroy(text, boat, field.job_options())
      field.brief(job, briefings[i])
      if not await(job) then
        return false
      end
    end
    return true
  end,
}

return jobs
