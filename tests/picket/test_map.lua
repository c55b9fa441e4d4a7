-- The author's map, in `picket play` and from `picket sim --map`.
local App = require("support.embedded_app")
local decode = require("decode")
local frames = require("support.frames")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local virtual = require("virtual_devices")
local workbench = require("support.workbench")

local SCENE = [[
  spawn("beacon", { name = "Post", side = "neutral", at = vec(1500, 400, 3000) })
  spawn("tug", { name = "Mule", side = "friend", at = vec(-2000, 0, 0) }):order("go", vec(-2000, 0, 4000))
  objective.reach("Far point", vec(3000, 0, -1000))
  wait(600)]]

local GREY, LIGHT_GREEN = 0xaaaaaa, 0x55ff55
local DIM_GREY, DIM_RED = 0x666666, 0x883333 -- of tracks

local function clipboard()
  return runtime.eval('return require("native.input").clipboard()')
end

local function copied()
  local x, y, z = clipboard():match("^vec%((%-?%d+), (%-?%d+), (%-?%d+)%)$")
  return tonumber(x), tonumber(y), tonumber(z)
end

local function screen_frame()
  App.picture(shell.path("screen.png"))
  return frames.read(shell.path("screen.png"))
end

local function shows(text)
  return frames.find(screen_frame(), frames.text_stencil(text, "label")) ~= nil
end

-- The middle of the beacon's grey square.
local function beacon_pixel()
  local frame = screen_frame()
  for at = 320 * 12, 320 * 184 do
    local is_square = true
    for i = 0, 8 do
      is_square = is_square and frame[at + i // 3 * 320 + i % 3] == GREY
    end
    if is_square then
      return at % 320 + 1.5, at // 320 + 1.5
    end
  end
  error("the beacon is not on the map")
end

local function click(app, x, y)
  app.mouse.x, app.mouse.y = x, y
  app.mouse:tap(1)
end

test("the map stops time, and shows names, orders, routes, objectives and coordinates", function()
  local app <close> = App.open({ mission = SCENE })
  app.keyboard:tap("B")
  test.equal(app.screen(), "map")
  app.check_layout()
  for _, text in ipairs({ "PLAYER", "POST", "MULE: GO", "FAR POINT", "-2000" }) do
    assert(shows(text), text)
  end
  local before = screen_frame()
  test.between(frames.count(before, function(color) return color == LIGHT_GREEN end), 50, 100)
  app.run(120)
  test.equal(frames.differences(before, screen_frame()), 0)
  app.keyboard:tap("B")
  test.equal(app.screen(), "Test")
end)

test("the map and the overlay show patrols, docking and disabled ships", function()
  local app <close> = App.open({ mission = [[
    local host = spawn("lighter", { name = "Host", side = "friend", at = vec(-900, 0, 900) })
    spawn("tug", { name = "Boat", side = "friend", at = vec(-300, 0, 300) }):order("dock", host)
    spawn("gunboat", { name = "Hulk", side = "neutral", at = vec(0, 0, 1500) }):disable(true)
    spawn("raider", { name = "Guard", side = "friend", at = vec(500, 0, 0) })
      :order("patrol", { vec(600, 0, 600), vec(1500, 0, 600), vec(1500, 0, 1500), vec(600, 0, 1500) })
    wait(600)]] })
  app.keyboard:tap("B")
  for _, text in ipairs({ "BOAT: DOCK", "HULK: DISABLED", "GUARD: PATROL" }) do
    assert(shows(text), text)
  end
  local far_side_of_loop = frames.count(screen_frame(), function(color, at)
    return color == LIGHT_GREEN and at % 320 > 230
  end)
  test.between(far_side_of_loop, 60, 200)
  app.keyboard:tap("B")
  workbench.fly(90)
  app.keyboard:tap("B")
  assert(shows("BOAT: DOCKED"))
  app.keyboard:tap("B", "F2")
  test.contains(app.text():upper(), "DOCKED HOST")
  test.contains(app.text():upper(), "DISABLED")
end)

test("a click from above and one from the side copy a ship's position, after any drag and zoom", function()
  local app <close> = App.open({ mission = SCENE })
  app.keyboard:tap("B")
  click(app, beacon_pixel())
  local x, y, z = copied()
  test.between(x, 1450, 1550)
  test.equal(y, 0)
  test.between(z, 2950, 3050)
  test.contains(app.text(), "Copied " .. clipboard())

  click(app, 100, 100) -- takes the mark off the beacon
  local text, left, top = clipboard(), beacon_pixel()
  app.mouse.x, app.mouse.y = 100, 100
  app.mouse:hold(1)
  app.mouse.x, app.mouse.y = 60, 130
  virtual.mouse_motion(-40, 30, 60, 130)
  app.run()
  app.mouse:release(1)
  test.equal({ clipboard(), beacon_pixel() }, { text, left - 40, top + 30 })
  virtual.mouse_motion(1, 1, beacon_pixel())
  app.run()
  virtual.wheel(2)
  app.run()
  click(app, beacon_pixel())
  app:click("V: side")
  click(app, beacon_pixel())
  x, y, z = copied()
  test.between(x, 1480, 1520)
  test.between(y, 380, 420)
  test.between(z, 2980, 3020)
end)

test("the keyboard and a gamepad can each open, pan, zoom and copy", function()
  for _, keys in ipairs({
    { ship = "T", zoom = "E", right = "Right", turn = "V", up = "Up", copy = "Return", close = "Escape" },
    { ship = "RB", zoom = "RT", right = "right", turn = "Y", up = "up", copy = "A", close = "B" },
  }) do
    local app <close> = App.open({ mission = SCENE })
    local device = keys.copy == "A" and app.gamepad() or app.keyboard
    local function pan(key)
      device:hold(key)
      app.run(20)
      device:release(key)
      device:tap(keys.copy)
      return copied()
    end
    if device == app.keyboard then
      device:tap("B")
    else
      device:hold("LB")
      device:tap("Back")
      device:release("LB")
    end
    device:tap(keys.ship, keys.ship, keys.copy)
    test.equal(clipboard(), "vec(1500, 400, 3000)")
    app.check_layout()
    local far, y, z = pan(keys.right)
    test.equal({ far > 2000, y, z }, { true, 400, 3000 })
    device:tap(keys.zoom, keys.zoom)
    local near = pan(keys.right)
    test.between((near - far) / (far - 1500), 0.45, 0.55)
    device:tap(keys.turn)
    local x, height = pan(keys.up)
    test.equal({ x, height > 600 }, { near, true })
    device:tap(keys.close)
    test.equal(app.screen(), "Test")
  end
end)

test("the view is kept through F5, and the pause menu opens the map", function()
  local app <close> = App.open({ mission = SCENE })
  app.keyboard:tap("B", "T", "T")
  workbench.reload(app)
  app.keyboard:tap("B", "Return")
  test.equal(clipboard(), "vec(1500, 400, 3000)")
  app.keyboard:tap("Escape", "Return", "Escape")
  app:click("B: map")
  test.equal(app.screen(), "map")
end)

-- Reads a map at the size at which it was drawn.
local function read_map(path)
  local width, height, bytes = decode.png(path)
  local map = { width = width, height = height }
  function map.pixel(x, y)
    return string.unpack(">I3", bytes, 6 * (y * width + x) + 1)
  end
  -- Looks in overlapping frames of one panel.
  function map.shows(text, panel)
    local stencil = frames.text_stencil(text)
    for top = 0, 600, 150 do
      for left = 0, 640, 160 do
        local frame = {}
        for at = 0, 320 * 200 - 1 do
          frame[at] = map.pixel(960 * (panel - 1) + left + at % 320, top + at // 320)
        end
        if frames.find(frame, stencil) then
          return true
        end
      end
    end
    return false
  end
  return map
end

test("sim --map names arrivals and deaths with their times, in a panel for each location", function()
  local mission = game.mission([[
    wait(5)
    local mule = spawn("tug", { name = "Mule", side = "friend", at = vec(-600, 0, 0) })
    mule:order("go", vec(-600, 0, 4000))
    wait(7) mule:destroy()
    await(objective.warp("Warp", spawn_ring({ at = vec(0, 0, 1500), to = "anvil_picket" })))
    spawn("beacon", { name = "Post", side = "neutral", at = vec(500, 0, 500) })
    wait(1)]], 'wing = { "Koto" },')
  local path = shell.path("map.png")
  test.equal(game.sim(mission, "--map", path).hash, game.sim(mission).hash)
  local map = read_map(path)
  test.equal({ map.width, map.height }, { 3840, 1600 })
  for _, text in ipairs({ "Mule arrives 0:05", "Mule destroyed 0:12", "Player warps", "Koto warps", "1000" }) do
    assert(map.shows(text, 1), text)
  end
  test.equal({ map.shows("Post", 2), map.shows("Mule", 2) }, { true, false })
end)

test("sim --map colours a track by the ship's side at the time, and says what changed", function()
  local path = shell.path("sides.png")
  game.fly([[
    local mule = spawn("tug", { name = "Mule", side = "neutral", at = vec(-1500, 0, 0) })
    mule:order("go", vec(-1500, 0, 9000))
    wait(10) mule:side("hostile")
    spawn_flight("tug", 3, { name = "Ox", side = "neutral", at = vec(1500, 0, 0) }):order("go", vec(1500, 0, 900))
    wait(10) mule:disable()
    wait(2) mule:side("friend")]], "", "--map", path)
  local map = read_map(path)
  for _, text in ipairs({ "Mule starts", "Mule turns hostile 0:10", "Mule disabled 0:20", "Mule turns friendly 0:22",
    "Ox 1-3 arrive 0:10" }) do
    assert(map.shows(text, 1), text)
  end
  local lengths = {}
  for at = 20 * 960, 780 * 960 do
    local color = at % 960 < 400 and map.pixel(at % 960, at // 960) or 0
    lengths[color] = (lengths[color] or 0) + 1
  end
  test.between(lengths[DIM_GREY] or 0, 100, 400)
  test.between(lengths[DIM_RED] or 0, 100, 400)
end)

test("sim --map replaces only its own maps, and is for one flight", function()
  local mission, path = game.mission("wait(1)"), shell.path("again.png")
  test.equal(game.run("sim", mission, "--map", path).status, 0)
  test.equal(game.run("sim", mission, "--map", path).status, 0)
  local shot = shell.path("shot.png")
  game.run("sim", mission, "--shot", "0:" .. shot)
  test.contains(game.run("sim", mission, "--map", shot).err, "a map that Picket saved")
  test.contains(game.run("sim", mission, "--map", path, "--runs", "2").err, "cannot be used with --runs")
end)

test("sim --map draws a flight that fails at launch", function()
  local path = shell.path("error.png")
  test.equal(game.run("sim", game.mission('error("no")'), "--map", path).status, 1)
  assert(read_map(path).shows("0:00 to 0:00, error", 1))
end)
