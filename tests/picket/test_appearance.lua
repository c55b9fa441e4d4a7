-- How the hulls and locations look, and whether the HUD is readable against every sky.
local decode = require("decode")
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local LOCATIONS = { "kestrel_gate", "anvil_picket", "harrow_reach", "marrow_field", "tessellate_yard", "sable_deep" }
local PLACES = { "harrow_reach/far_end", "tessellate_yard/interior", "sable_deep/berth" }
local RIDGE = { "picket", "lancer", "lighter", "corvette", "hospital_ship", "carrier", "fortress" }
local TENDERS = { "recovery_drone", "cutter", "raider", "scout", "tug", "bomber", "revenant", "gunboat", "sentry",
  "rebuilt_cruiser", "tender" }

local differences = frames.differences

local function view(...)
  local path = shell.path("view.png")
  local result = game.run("view", "--png", path, ...)
  assert(result.status == 0, result.err)
  local frame = frames.read(path)
  assert(frames.is_12_bit(frame))
  return frame
end

-- The frames of one flight at these times.
local function capture(mission, times, ...)
  local options = { "--seconds", times[#times], ... }
  for i, time in ipairs(times) do
    options[#options + 1] = ("--shot=%s:%s"):format(time, shell.path(i .. ".png"))
  end
  game.sim(mission, table.unpack(options))
  local shots = {}
  for i in ipairs(times) do
    shots[i] = frames.read(shell.path(i .. ".png"))
  end
  return shots
end

local function mission_at(location, body, fields)
  local source = shell.read(game.mission(body, fields))
  return shell.write("mission.lua", (source:gsub("kestrel_gate", location, 1)))
end

test("the tender's ships are warm in colour and the Ridge's are not", function()
  local function warm_share(id)
    local frame = view(id)
    local warm = frames.count(frame, function(color)
      local r, _, b = frames.channels(color)
      return r > b + 60
    end)
    return warm / frames.count(frame, function(color, at)
      return color ~= frame[0] and at < 320 * 185
    end)
  end
  for _, id in ipairs(RIDGE) do
    assert(warm_share(id) < 0.08, id)
  end
  for _, id in ipairs(TENDERS) do
    assert(warm_share(id) > 0.2, id)
  end
end)

test("no two locations share a void, a sun, dust or a cloud", function()
  local owners = {}
  for _, id in ipairs(LOCATIONS) do
    local location = decode.json(shell.read("locations/" .. id .. ".json"))
    local traits = { "void " .. location.void, "sun " .. location.sun.color, "dust " .. location.dust.color }
    for _, cloud in ipairs(location.clouds) do
      traits[#traits + 1] = "cloud " .. cloud.color
    end
    for _, trait in ipairs(traits) do
      assert((owners[trait] or id) == id, ("%s and %s share %s"):format(id, owners[trait], trait))
      owners[trait] = id
    end
  end
end)

-- A picture of a location, after one substitution in its file.
local function edited(id, pattern, replacement)
  local text, count = shell.read("locations/" .. id .. ".json"):gsub(pattern, replacement, 1)
  assert(count == 1)
  return view(shell.write("mod/locations/edited.json", text))
end

test("Kestrel's ring shades the globe, and the globe shades the ring", function()
  local kestrel = view("kestrel_gate")
  local function darkened_from(other)
    return frames.count(kestrel, function(color, at)
      return frames.brightness(color) < frames.brightness(other[at]) - 0.3
    end)
  end
  test.between(darkened_from(edited("kestrel_gate", ',%s*"ring": %b{}', "")), 200, 1500)
  -- With the sun behind the viewer both shadows are hidden. The globe ends left of column 290.
  local shadowless = edited("kestrel_gate", '"direction": %b[]', '"direction": [-0.32, -0.08, -1]')
  test.between(frames.count(kestrel, function(color, at)
    return at % 320 > 290 and frames.brightness(color) < frames.brightness(shadowless[at]) - 0.3
  end), 80, 1000)
end)

test("Anvil has lights on its night side", function()
  local unlit = edited("anvil_picket", '"lights": "#%x+"', '"lights": "#000"')
  test.between(frames.count(view("anvil_picket"), function(color, at)
    return frames.brightness(unlit[at]) < 0.2 and frames.brightness(color) > 0.4
  end), 200, 5000)
end)

test("the tender fills the sky from 2 km", function()
  local abeam = { "--look", "270,0", "--at", "2370,0,0", "--range", 2000 }
  local report = game.fly('print(distance(vec(4370, 0, 9000), spawn("tender", { at = vec(0, 0, 9000) })))')
  test.between(tonumber(game.printed(report)[1]), 1990, 2010)
  local covered = differences(view("tender", table.unpack(abeam)), view("lifeboat", table.unpack(abeam)))
  test.between(covered, 320 * 200 / 2, 320 * 200)
end)

test("plating gives a bare wall detail at 50 m, and stays on the wall", function()
  local function wall(plating)
    local hull = ('{"name": "Wall", %s "shapes": [{"box": [400, 40, 2], "color": "#a98"}]}'):format(plating)
    return view(shell.write("wall.json", hull), "--look", "20,0", "--range", 50)
  end
  local bare, plated = wall(""), wall('"plating": 6,')
  test.between(differences(bare, plated), 5000, 40000)
  test.equal(frames.count(bare, function(color, at)
    return color == bare[319] and plated[at] ~= color
  end), 0)
end)

local BUSY_FIGHT = [[
  player:invulnerable(true)
  local raiders = spawn_flight("raider", 8, { at = vec(0, 30, 900), facing = vec(0, 0, -1) })
  spawn("rebuilt_cruiser", { at = vec(300, -250, 1500), facing = vec(0, 0, 1) })
  radio("Ash", "Eight of them, and a cruiser behind. Stay off its guns.")
  await(objective.destroy("Break the raiders", raiders, { deadline = 90 }))]]

-- How much brighter the stencil's ink is than the brightest of its blanks, at the stencil's best match.
local function contrast_in_grey(frame, stencil)
  local best, at = 0, frames.find(frame, stencil)
  while at do
    local brightest = 0
    for _, offset in ipairs(stencil.blank) do
      local beside_ink = false
      for _, step in ipairs({ -1, 1, -320, 320 }) do
        beside_ink = beside_ink or frame[at + offset + step] == frame[at + stencil.ink[1]]
      end
      brightest = math.max(brightest, beside_ink and frames.brightness(frame[at + offset] or 0) or 0)
    end
    best = math.max(best, frames.brightness(frame[at + stencil.ink[1]]) - brightest)
    at = frames.find(frame, stencil, at + 1)
  end
  return best
end

test("a busy fight can be read in greyscale under every sky", function()
  local marks = {
    ["the target's name"] = frames.text_stencil("Raider"),
    ["the top of its box"] = frames.stencil("#####.?????????.##### #....???????????....#"),
    ["the lead pip"] = frames.stencil("?.#####.? .#.....#. #.?????.# #.?????.# #.?????.#"),
    ["the objective"] = frames.text_stencil("Break the raiders"),
    ["the radio"] = frames.text_stencil("Eight of them"),
    ["the drive"] = frames.text_stencil("BLOCKED", "label"),
  }
  for _, list in ipairs({ LOCATIONS, PLACES }) do
    for _, sky in ipairs(list) do
      local shots = capture(mission_at(sky, BUSY_FIGHT, 'wing = { "Vane", "Ash", "Koto" },'), { 2.2 })
      for name, stencil in pairs(marks) do
        local contrast = contrast_in_grey(shots[1], stencil)
        assert(contrast > 0.6, ("%s has a contrast of %.2f in %s"):format(name, contrast, sky))
      end
    end
  end
end)

local function face_of(body, ...)
  local frame, face = capture(game.mission(body .. " wait(9)", 'wing = { "Vane", "Ash" },'), { 0 }, ...)[1], {}
  for at = 0, 36 * 36 - 1 do
    face[at] = frame[(3 + at // 36) * 320 + 3 + at % 36]
  end
  return face
end

test("each voice has its face, a mod can add one, and a revenant has her own in grey", function()
  local function colourful(face)
    return frames.count(face, function(color)
      local r, g, b = frames.channels(color)
      return math.max(r, g, b) - math.min(r, g, b) > 70
    end)
  end
  local ash, stranger = face_of('radio("Ash", "Here.")'), face_of('radio("Mother Carey", "Here.")')
  assert(differences(ash, face_of('radio("Vane", "Here.")')) > 900 and differences(ash, stranger) > 900)
  shell.write("faces/assets/portraits/mother_carey.png", shell.read("assets/portraits/control.png"))
  assert(differences(stranger, face_of('radio("Mother Carey", "Here.")', "--mod", shell.path("faces"))) > 900)
  local by_path = shell.write("faces/missions/m.lua",
    shell.read(game.mission('radio("Mother Carey", "Here.") wait(9)')))
  test.equal(capture(by_path, { 0 })[1][20 * 320 + 20], face_of('radio("Control", "Here.")')[17 * 36 + 17])

  local returns = "radio(spawn_revenants({ at = vec(0, 0, 5000) })[1])"
  local revenant = face_of(returns, "--dead", "ash")
  assert(colourful(ash) > 300 and colourful(revenant) == 0)
  assert(differences(revenant, face_of(returns, "--dead", "vane")) > 600)
end)

local function shows(frame, text, font)
  return frames.find(frame, frames.text_stencil(text, font)) ~= nil
end

local function count_in(frame, left, top, right, bottom, is_counted)
  return frames.count(frame, function(color, at)
    return at % 320 >= left and at % 320 < right and at // 320 >= top and at // 320 < bottom and is_counted(color)
  end)
end

local function is_dark_red(color)
  return color == 0xaa0000
end

test("a long objective is shown whole, a page at a time, and the clocks are listed soonest first", function()
  local shots = capture(game.mission([[
    objective.survive("Later", 100)
    objective.survive("Sooner", 50)
    await(objective.reach("First of all fly out past the beacon and keep going until the very end", vec(0, 0, 9e4)))
  ]]), { 1, 4 }, "--pilot", "idle")
  assert(shows(shots[1], "First of all") and not shows(shots[1], "very end") and shows(shots[2], "very end"))
  local function find(text)
    return assert(frames.find(shots[1], frames.text_stencil(text, "label")), text)
  end
  assert(find("0:49") < find("SOONER") and find("SOONER") < find("1:39") and find("1:39") < find("LATER"))
end)

test("each ship that must be kept alive has a gauge, which lights when it is hit", function()
  local shots = capture(game.mission([[
    local function friend(name, x)
      return spawn("lighter", { name = name, side = "friend", at = vec(x, 0, -3000) })
    end
    local kept, led, boat = friend("Kept", 0), friend("Led", 2000), friend("Boat", 4000)
    objective.protect("One", kept)
    objective.escort("Two", led, vec(2000, 0, -9000))
    objective.dock("Three", boat, friend("Host", 6000), 5)
    wait(1)
    spawn("raider", { at = vec(0, 0, -3500), facing = vec(0, 0, 1), skill = 100 }):order("attack", kept)
    wait(30)]]), { 0.5, 3, 3.5, 4 }, "--pilot", "idle")
  for name, has_gauge in pairs({ KEPT = true, LED = true, BOAT = true, HOST = false }) do
    assert(shows(shots[1], name, "label") == has_gauge, name)
  end
  local function lit(frame)
    return count_in(frame, 247, 81, 319, 96, function(color)
      return is_dark_red(color) or color == 0x0000aa
    end)
  end
  test.equal(lit(shots[1]), 0)
  test.between(math.max(lit(shots[2]), lit(shots[3]), lit(shots[4])), 300, 1100)
end)

test("a dying wingman's face goes to static, which is still with --no-flashes, and her lamp stays red", function()
  local mission = game.mission("wait(30)", 'wing = { "Vane", "Ash" },')
  local function is_grey(color)
    return color == (color & 255) * 0x010101
  end
  local function static_frames(...)
    local found, shots = {}, capture(mission, { 0.5, 1.1, 2, 2.3, 2.6, 2.9, 3.2, 3.5, 3.8, 4.1, 4.4, 4.7, 5, 12 },
      "--pilot", "idle", "--destroy", "1:Ash", ...)
    assert(not shows(shots[1], "LOST", "label") and shows(shots[#shots], "LOST", "label"))
    assert(shows(shots[2], "Ash is lost") and count_in(shots[2], 3, 3, 39, 39, is_grey) < 400)
    test.between(count_in(shots[#shots], 225, 152, 311, 196, is_dark_red), 150, 320)
    for _, frame in ipairs(shots) do
      found[#found + 1] = count_in(frame, 3, 3, 39, 16, is_grey) == 36 * 13 and frame or nil
    end
    assert(#found >= 2)
    return frames.count(found[1], function(color, at)
      return at % 320 >= 3 and at % 320 < 39 and at // 320 >= 3 and at // 320 < 39 and color ~= found[2][at]
    end)
  end
  test.between(static_frames(), 500, 36 * 36)
  test.equal(static_frames("--no-flashes"), 0)
end)

test("a far fighter has a trail, which is warm for a hostile and cold for a friend", function()
  local function tinted(side, sign)
    local frame = capture(mission_at("sable_deep", ([[
      spawn("lancer", { side = "%s", at = vec(-700, 300, 3200), facing = vec(1, 0, 0), speed = 150 })
        :order("go", vec(9000, 300, 3200))
      wait(9)]]):format(side)), { 2 }, "--pilot", "idle")[1]
    local columns = 0
    for x = 110, 140 do
      columns = columns + math.min(1, count_in(frame, x, 57, x + 1, 60, function(color)
        local r, _, b = frames.channels(color)
        return sign * (r - b) > 50
      end))
    end
    return columns
  end
  test.between(tinted("hostile", 1), 9, 25)
  test.between(tinted("friend", -1), 9, 25)
  test.equal(tinted("friend", 1), 0)
end)

local function times(first, count)
  local list = {}
  for i = 1, count do
    list[i] = first + (i - 1) / 20
  end
  return list
end

test("--no-shake holds the view still on the burner", function()
  local function stars_moved(...)
    local shots = capture(mission_at("sable_deep", "wait(9)"), times(1, 4), "--pilot", game.pilot("burner = true"), ...)
    local moved = 0
    for i = 2, #shots do
      moved = moved + frames.count(shots[i], function(color, at) -- where the sun is
        return at // 320 > 40 and at // 320 < 70 and at % 320 > 200 and at % 320 < 236 and color ~= shots[i - 1][at]
      end)
    end
    return moved
  end
  test.between(stars_moved(), 200, 3000)
  test.between(stars_moved("--no-shake"), 0, 30) -- dust goes by
end)

test("--no-flashes takes the glare out of a jump and an explosion", function()
  local function sharpest_rise(mission, at, ...)
    local before, rise = nil, 0
    for _, frame in ipairs(capture(mission, at, ...)) do
      local sum = 0
      for pixel = 0, #frame do
        sum = sum + frames.brightness(frame[pixel]) / #frame
      end
      before, rise = sum, math.max(rise, sum - (before or sum))
    end
    return rise
  end
  local function check(body, at, pilot)
    local mission = game.mission(body)
    test.between(sharpest_rise(mission, at, "--pilot", pilot), 0.015, 1)
    test.between(sharpest_rise(mission, at, "--pilot", pilot, "--no-flashes"), 0, 0.01)
  end
  check('await(objective.jump_out("Go"))', { 2.55, 2.65 }, game.pilot("drive = true"))
  check('local ship = spawn("raider", { at = vec(0, 0, 130) }) ship:order("hold") wait(1) ship:destroy(0) wait(9)',
    { 0.95, 1.02 }, "idle")
end)

test("with --no-flashes, bolts that pass close do not light up the canopy", function()
  local mission = game.mission([[
    player:invulnerable(true)
    spawn_flight("raider", 4, { at = vec(0, 0, 600), facing = vec(0, 0, -1), skill = 90 }):order("attack", player)
    wait(9)]])
  local most = 0
  for _, frame in ipairs(capture(mission, times(1.5, 16), "--pilot", "idle", "--no-flashes")) do
    most = math.max(most, frames.count(frame, function(color)
      return color == 0xff3300 or color == 0xffdd66
    end))
  end
  test.between(most, 20, 1200)
end)
