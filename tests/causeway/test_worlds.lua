-- Causeway's worlds: their skies, their palettes, and the errors for a bad file.
local App = require("support.embedded_app")
local frames = require("support.frames")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local WORLDS = { "zarah", "vela", "karst", "sirocco", "nimbus", "erebus", "sere", "moloch", "halcyon", "tenebra" }
local PALETTE = [["palette": {"road": "#999", "road_other": "#888", "edge": "#fff", "block": "#777",
  "block_side": "#444", "tunnel": "#a87", "haze": "#000", "accent": "#f43"}]]

local function open_game(...)
  return App.open({ causeway = { command = "play", operand = "1" }, mods = { ... } })
end

local function sky(world, x, y, z, seconds, clip)
  runtime.eval(([[local draw = require("native.draw")
    draw.clip() draw.rect(0, 0, 320, 200, 0xf0f) draw.clip(%s)
    require("causeway.worlds").backdrop(%q):draw(%s, %s, %s, %s)]]):format(clip or "", world, x, y, z, seconds))
  App.picture(shell.path("sky.png"))
  return frames.read(shell.path("sky.png"))
end

-- A frame's brightness in 16 by 10 blocks.
local function thumbnail(frame)
  local blocks = {}
  for at = 0, #frame do
    local block = at // 320 // 20 * 16 + at % 320 // 20 + 1
    blocks[block] = (blocks[block] or 0) + frames.brightness(frame[at]) / 400
  end
  return blocks
end

local function mod_with(path, text)
  shell.run({ "rm", "-rf", shell.path("mod") })
  shell.write("mod/" .. path, text)
  return shell.path("mod")
end

local function world_of(layer)
  return ('{%s,\n"sky": ["#000"], "layers": [\n%s]}'):format(PALETTE, layer)
end

local skies, thumbnails, palettes = {}, {}, {}
do
  local _ <close> = open_game()
  for i, world in ipairs(WORLDS) do
    skies[i] = sky(world, 3.5, 3, 0, 0)
    thumbnails[i] = thumbnail(skies[i])
    palettes[i] = runtime.eval(('return require("causeway.worlds").backdrop(%q):palette()'):format(world))
  end
end

test("any two worlds differ as grey thumbnails", function()
  for i, one in ipairs(thumbnails) do
    for j = i + 1, #thumbnails do
      local squares = 0
      for block, brightness in ipairs(one) do
        squares = squares + (brightness - thumbnails[j][block]) ^ 2
      end
      local apart = math.sqrt(squares / #one)
      assert(apart > 0.1, ("%s and %s are only %.3f apart"):format(WORLDS[i], WORLDS[j], apart))
    end
  end
end)

test("each road is much lighter or darker than all that shows through its gaps", function()
  for i, world in ipairs(WORLDS) do
    for _, name in ipairs({ "road", "road_other" }) do
      local color = math.tointeger(palettes[i][name])
      local road = frames.brightness((color & 0xf00) * 0x1100 + (color & 0xf0) * 0x110 + (color & 0xf) * 0x11)
      for row = 5, 8 do
        for column = 4, 11 do
          local apart = math.abs(road - thumbnails[i][row * 16 + column + 1])
          assert(apart > 0.2, ("%s's %s is within %.2f of block %d, %d"):format(world, name, apart, column, row))
        end
      end
    end
  end
end)

test("every sky is dithered", function()
  for i, frame in ipairs(skies) do
    local chequered = frames.count(frame, function(color, at)
      return color ~= frame[at + 1] and color == frame[at + 2] and color ~= frame[at + 320] and color == frame[at + 640]
    end)
    assert(frames.is_12_bit(frame) and chequered > 3000, WORLDS[i] .. " has " .. chequered)
  end
end)

test("each world has its own tune, and something moves in it while the camera is still", function()
  local _ <close> = open_game()
  for i, world in ipairs(WORLDS) do
    test.equal(runtime.eval(('return require("causeway.worlds").backdrop(%q):tune()'):format(world)), world)
    assert(frames.differences(skies[i], sky(world, 3.5, 3, 0, 2)) > 100, world .. " is still")
  end
end)

test("the view follows the camera, however far it goes, and a clip only cuts it", function()
  local _ <close> = open_game()
  for _, eye in ipairs({ { 5, 3, 0 }, { 3.5, 5, 0 }, { 3.5, 3, 2 }, { -1e9, -1e9, -1e30 } }) do
    test.between(frames.differences(skies[1], sky("zarah", eye[1], eye[2], eye[3], 0)), 5000, 64000)
  end
  local clipped = sky("halcyon", 3.5, 3, 0, 0, "201, 50, 70, 41")
  test.equal(frames.count(clipped, function(color, at)
    local is_inside = at % 320 >= 201 and at % 320 < 271 and at // 320 >= 50 and at // 320 < 91
    return color ~= (is_inside and skies[9][at] or 0xff00ff)
  end), 0)
end)

test("a mod's circle is round in the window, and F5 reads it again", function()
  local function disc(radius)
    return world_of(('{"kind": "wall", "paint": [{"shape": "ring", "circle": [160, 100, %d], "colors": ["#fff"]}]}')
      :format(radius))
  end
  local function size()
    local frame, width, height = sky("disc", 3.5, 0, 0, 0), 0, 0
    for i = 0, 319 do
      width = width + (frame[100 * 320 + i] > 0 and 1 or 0)
      height = height + ((frame[i * 320 + 160] or 0) > 0 and 1 or 0)
    end
    return { width, height }
  end
  local app <close> = open_game(mod_with("assets/worlds/disc.json", disc(60)))
  test.equal(size(), { 120, 100 })
  shell.write("mod/assets/worlds/disc.json", disc(30))
  app.keyboard:tap("F5")
  test.equal(size(), { 60, 50 })
end)

test("a mistake in a world names its line and field", function()
  local function painted(stroke)
    return '{"kind": "wall", "paint": [\n{"colors": ["#fff"], ' .. stroke .. "}]}"
  end
  for layer, finding in pairs({
    ['{"kind": "wal"}'] = ":4: layers[0].kind: unknown value 'wal'; did you mean 'wall'?",
    ['{"kind": "plain", "paint": []}'] = ':4: layers[0]: "height" is missing',
    [painted('"shape": "glow", "inner": 0.5')] = ":5: layers[0].paint[0].inner: unknown key 'inner'",
    [painted('"shape": "wash", "band": [9, 9]')] = ":5: layers[0].paint[0].band: must be at least one pixel",
    [painted('"shape": "ring", "circle": [1, 1, 0]')] = ":5: layers[0].paint[0].circle[2]: 0 is outside the range",
  }) do
    local result = game.run("check", mod_with("assets/worlds/bad.json", world_of(layer)))
    test.contains(result.err, "bad.json" .. finding)
    test.equal(result.status, 1)
  end
end)

test("the game's worlds and strings pass the check, in a mod too", function()
  local mod = mod_with("mod.json", "{}")
  shell.run({ "sh", "-c", 'mkdir "$0/assets" && cp -r assets/worlds assets/strings "$0/assets"', mod })
  local result = game.run("check", mod)
  test.equal({ result.err, result.status }, { "", 0 })
  test.between(tonumber(result.out:match("(%d+) data files")), #WORLDS + 2, math.huge)
end)

test("a mod's strings must be complete, and use only the font's characters", function()
  local result = game.run("check", mod_with("assets/strings/road.json",
    '{\n"file": {"en": "No.", "ja": "ダメ"},\n"newer": {"en": "No.", "ja": "新", "ur": "Nahin."}}'))
  test.contains(result.err, 'road.json:1: "width" is missing')
  test.contains(result.err, "road.json:2: file.ur: missing")
  test.contains(result.err, "road.json:3: the font has no '新'")
  test.equal(result.status, 1)
end)
