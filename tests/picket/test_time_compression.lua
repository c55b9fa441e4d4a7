-- Time compression and the view keys, in the embedded app. A frame is one tick, or six while time is compressed.
local App = require("support.embedded_app")
local runtime = require("runtime")
local test = require("support.test")

-- Lets the test ask the flight's sortie, and see what the screen passes to it.
local WATCH_SORTIE = [[
  local methods, seen = getmetatable(require("native.sortie").open("1", 1, {})), {}
  require("native.draw").seen = seen
  local draw, set_camera = methods.draw, methods.set_camera
  function methods.draw(sortie, notice)
    seen.sortie, seen.notice = sortie, notice
    draw(sortie, notice)
  end
  function methods.set_camera(sortie, name)
    seen.camera = name
    set_camera(sortie, name)
  end]]

local function open(body)
  local app = App.open({ mission = body .. "\nwait(900)" })
  runtime.eval(WATCH_SORTIE)
  app.run(2)
  return app
end

local function eval(source)
  return runtime.eval('local seen = require("native.draw").seen ' .. source)
end

local function seen(expression)
  return eval("return seen." .. expression)
end

local function tick()
  return math.floor(seen("sortie:seconds()") * 60 + 0.5)
end

local function is_compressed()
  return seen("sortie:compression()")
end

-- Compresses time until it ends by itself, and returns the reason.
local function compress(app)
  app.keyboard:tap("U")
  while is_compressed() and tick() < 60 * 60 do
    app.run(1)
  end
  return eval("return select(2, seen.sortie:compression())")
end

test("the key makes a frame six ticks long, and then one again", function()
  local app <close> = open("")
  for _, expected in ipairs({ 60, 10 }) do
    app.keyboard:tap("U")
    local before = tick()
    app.run(10)
    test.equal(tick() - before, expected)
  end
end)

for cause, body in pairs({
  radio = 'radio("Control", "Listen")',
  objective = 'objective.reach("Go", vec(0, 9000, 0))',
  contact = 'spawn("raider", { at = vec(0, 9000, 0) })',
  hostile = 'spawn("raider", { at = vec(0, 1900, 0) })',
}) do
  test("it ends in the tick of a new " .. cause, function()
    for _, at in ipairs({ 301, 303 }) do -- at least one is in the middle of a frame
      local app <close> = open(("wait(%d / 60) %s"):format(at, body))
      test.equal({ compress(app), tick() }, { cause, at })
    end
  end)
end

test("small talk and a friend's arrival do not end it", function()
  local app <close> = open([[small_talk({ { "Control", "Quiet today" } })
    wait(15) spawn("lighter", { side = "friend", at = vec(0, 3000, 0) }) wait(5) radio("Control", "Listen")]])
  test.equal({ compress(app), tick() }, { "radio", 1200 })
  test.equal(eval([[for _, event in ipairs(seen.sortie:events(0)) do
    if event.text == "Quiet today" then return true end
  end]]), true)
end)

test("it ends short of the marker, and can be started again there", function()
  local app <close> = open('await(objective.reach("Go", vec(0, 0, 5000)))')
  app.keyboard:hold("W")
  test.equal(compress(app), "marker")
  test.equal(seen("notice"), "Normal time: marker near")
  test.equal(compress(app), "objective")
end)

for _, hull in ipairs({ "corvette", "beacon" }) do
  test("it ends before the ship runs into a " .. hull, function()
    local app <close> = open(('spawn("%s", { side = "neutral", at = vec(0, 0, 4000) }):order("hold")'):format(hull))
    app.keyboard:hold("W")
    test.equal(compress(app), "collision")
  end)
end

test("it ends when the ship is hit, or the drive starts", function()
  local app <close> = open("wait(5) player:damage(1)")
  test.equal({ compress(app), tick() }, { "hit", 300 })
  app.keyboard:tap("U")
  app.keyboard:hold("J")
  test.equal(seen("notice"), "Normal time: drive spinning up")
end)

test("it is refused while a hostile is near, unless that ship is disabled", function()
  local app <close> = open('local raider = spawn("raider", { at = vec(0, 1500, 0) }) wait(1) raider:disable()')
  app.keyboard:tap("U")
  test.equal({ is_compressed(), seen("notice") }, { false, "Cannot compress time: hostile near" })
  app.run(60)
  app.keyboard:tap("U")
  test.equal(is_compressed(), true)
end)

test("a held key turns the ship as far in a second, whether or not time is compressed", function()
  local function turn(is_on)
    local app <close> = open([[repeat wait(0.5) until player:facing().x > 0.1
      repeat local before = player:facing() wait(0.5) until player:facing().x == before.x
      print(math.deg(math.asin(player:facing().x)))]])
    if is_on then
      app.keyboard:tap("U")
    end
    app.keyboard:hold("Right")
    app.run(60)
    app.keyboard:release("Right")
    app.run(300)
    test.equal(is_compressed(), is_on)
    return tonumber(eval([[local events = seen.sortie:events(0)
      return events[#events].text]]))
  end
  local usual = turn(false)
  test.between(turn(true), usual - 2, usual + 2)
end)

test("a step of the frozen flight is one tick", function()
  local app <close> = open("")
  app.keyboard:tap("U", "F6")
  local before = tick()
  app.keyboard:tap("F7")
  test.equal(tick(), before + 1)
end)

test("padlock goes back to the view before it, and a restart keeps the view", function()
  local app <close> = open("")
  app.keyboard:tap("O", "L")
  test.equal({ seen("camera"), seen("notice") }, { "target", "Padlock view" })
  app.keyboard:tap("L")
  test.equal(seen("camera"), "chase")
  app.run(150)
  test.equal(seen("notice"), nil)
  eval('seen.camera = nil; require("lib.screen_manager").session.restart()')
  app.run(2)
  test.equal({ seen("camera"), tick() < 5 }, { "chase", true })
end)

test("a gamepad and a stick have the same keys", function()
  for _, keys in ipairs({ { "LB", "LS", "RB", "LS" }, { 7, 9, 10, 11 } }) do
    local app <close> = open("")
    local is_pad = keys[1] == "LB"
    local device = is_pad and app.gamepad("Pad") or app.joystick({ name = "Stick", axes = { 0, 0 }, buttons = 12 })
    device:hold(keys[1], not is_pad)
    device:tap(keys[2])
    test.equal(seen("camera"), "chase")
    device:hold(keys[1])
    device:tap(keys[3], keys[4])
    test.equal({ seen("camera"), is_compressed() }, { "target", true })
  end
end)

test("choosing a wingman ends it, so that there is time to give her an order", function()
  local app <close> = open("")
  app.keyboard:tap("U")
  assert(is_compressed())
  app.keyboard:tap("6")
  test.equal(is_compressed(), false)
end)
