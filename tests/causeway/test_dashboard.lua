-- Causeway's instruments, read while the real game is driven.
local App = require("support.embedded_app")
local decode = require("decode")
local frames = require("support.frames")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local NAMES = decode.json(shell.read("assets/strings/tile.json"))
local SUPPLIES = { x = 5, y = 155, width = 82, height = 42 }
local TIMING = { x = 233, y = 155, width = 82, height = 42 }
local BETWEEN_ICONS = { x = 133, y = 180, width = 54, height = 11 } -- on the tile indicator
local GREEN, RED = 0x3e6, 0xf43

-- Glowing text is drawn three times. Keep only the last.
local RECORD_TEXT = [[
  local draw, DriverView = require("native.draw"), require("causeway.driver_view")
  local plain_text, draw_driver_view = draw.plain_text, DriverView.draw
  function draw.plain_text(words, x, y, color, align, font)
    local width, last = draw.width(words, font), draw.recorded[#draw.recorded]
    local is_again = last and last.text == words and last.y == y
    draw.recorded[#draw.recorded + (is_again and 0 or 1)] = { text = words, y = y, width = width, color = color,
      x = x - (align == "right" and width or align == "centre" and width // 2 or 0), height = font and 5 or 8 }
    plain_text(words, x, y, color, align, font)
  end
  function DriverView.draw(driver_view, run, ...)
    draw.recorded, draw.beeping = {}, driver_view:is_low(run)
    draw_driver_view(driver_view, run, ...)
  end]]

-- Opens a one-lane road. `lane` has one character for each row.
local function open(lane, fields, language)
  local rows = lane:gsub(".", '"...%0...",'):sub(1, -2)
  local path = shell.write("road.json", ('{"version": 1, %s "rows": [%s]}'):format(fields or "", rows))
  local app = App.open({ causeway = { command = "play", operand = path, language = language } })
  runtime.eval(RECORD_TEXT)
  app.run(14)
  return app
end

local function texts_in(box)
  local found = {}
  for _, text in ipairs(runtime.eval('return require("native.draw").recorded')) do
    if text.x >= box.x and text.x + text.width <= box.x + box.width and text.y >= box.y
      and text.y + text.height <= box.y + box.height then
      found[#found + 1] = text
    end
  end
  return found
end

local function tile_name()
  return (texts_in(BETWEEN_ICONS)[1] or {}).text
end

local function gauge(name)
  local figure = texts_in(SUPPLIES)[name == "fuel" and 2 or 4]
  return tonumber(figure.text), figure.color
end

local function is_beeping()
  return runtime.eval('return require("native.draw").beeping')
end

-- Returns the frames that it took.
local function run_until(condition, wanted)
  for frame = 0, 300 do
    if condition() then
      return frame
    end
    App.run()
  end
  error("never saw " .. wanted, 2)
end

local function await_name(name)
  return run_until(function()
    return tile_name() == name
  end, name or "the indicator go out")
end

local function screenshot()
  App.picture(shell.path("frame.png"))
  return frames.read(shell.path("frame.png"))
end

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("each special tile puts its name on the dashboard, and every word fits: " .. language, function()
    local app <close> = open("==F=O=>=~=:=*==", '"gravity": 12.25, "fuel": 9000, "oxygen": 1000,', language)
    test.equal(tile_name(), nil)
    for _, box in ipairs({ SUPPLIES, TIMING }) do
      local texts = texts_in(box)
      test.equal(#texts, 4)
      assert(texts[3].x + texts[3].width < texts[4].x, texts[3].text .. " runs into its figure")
    end
    app.keyboard:hold("Up")
    for _, kind in ipairs({ "fuel", "oxygen", "boost", "ice", "drag", "mine" }) do
      await_name(NAMES[kind][language]:upper())
    end
    test.between(await_name(nil), 55, 75)
  end)
end

test("the gauges fall, turn red and beep, and sweep up again on a refill", function()
  local app <close> = open("=======F" .. ("="):rep(30), '"fuel": 8, "oxygen": 20,')
  local function bar_length()
    return frames.count(screenshot(), function(color, at)
      return at // 320 == 170 and at % 320 < 87 and frames.brightness(color) > 0.4
    end) // 2
  end
  test.equal({ { gauge("fuel") }, { gauge("oxygen") }, bar_length() }, { { 8, GREEN }, { 20, GREEN }, 25 })
  app.keyboard:hold("Up")
  run_until(is_beeping, "a warning")
  test.equal({ { gauge("fuel") }, { gauge("oxygen") } }, { { 2, RED }, { 19, GREEN } })
  await_name("FUEL")
  test.equal({ is_beeping(), gauge("fuel") }, { false, 8, GREEN })
  test.between(bar_length(), 4, 10)
  app.run(15)
  test.between(bar_length(), 22, 25)
end)

test("a low gauge that will last to the gate is red but quiet", function()
  local app <close> = open(("="):rep(10), '"fuel": 10, "oxygen": 3.1,')
  app.keyboard:hold("Up")
  run_until(function()
    assert(not is_beeping())
    return gauge("fuel") == 1
  end, "the tank run down")
  test.equal({ { gauge("fuel") }, { gauge("oxygen") } }, { { 1, RED }, { 1, RED } })
end)

test("a craft that stands still is warned of its oxygen", function()
  local app <close> = open(("="):rep(10), '"oxygen": 2,')
  app.keyboard:tap("Up")
  test.between(run_until(is_beeping, "a warning"), 85, 95)
end)

test("the gap to the ghost changes from behind to ahead", function()
  local app <close> = open(("="):rep(30))
  runtime.eval(([[
    local ghost = {}
    for sample = 0, 200 do -- three rows a second, from the first moment
      require("causeway.recorded_path").add(ghost, { x = 3.5, y = 0, z = 0.5 + sample * 0.15 })
    end
    require("causeway.flows.driving").start({ road = require("causeway.road_file").open(%q), ghost = ghost,
      title = function() return "" end })]]):format(shell.path("road.json")))
  local function lag()
    local text = texts_in(TIMING)[1]
    return { text.text, text.color }
  end
  app.run(14)
  test.equal(lag()[1], "Time")
  app.keyboard:hold("Up")
  app.run(59) -- 1.75 rows, which took the ghost 0.58 s
  test.equal(lag(), { "+0.4", RED })
  app.run(120) -- 11.4 rows and 3.8 s
  test.equal(lag(), { "-0.8", GREEN })
end)

test("the minimap draws each kind of tile differently", function()
  local heights = ("..12..........."):gsub(".", '"...%0...",'):sub(1, -2)
  local _ <close> = open("====.FO>~:=*n==", ('"heights": [%s],'):format(heights))
  local frame, seen = screenshot(), {}
  for _, row in ipairs({ 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13 }) do
    local at = (30 - 2 * row) * 320 + 158
    local look = ("%x %x"):format(frame[at], frame[at + 1])
    assert(not seen[look], ("rows %s and %d look alike"):format(seen[look], row))
    seen[look] = row
  end
end)
