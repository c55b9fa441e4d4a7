-- How Causeway's roads and craft are drawn.
local App = require("support.embedded_app")
local frames = require("support.frames")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local app <close> = App.open({ causeway = { command = "play", operand = "1" } })
local SKY = 0xff00ff

local function picture(code)
  runtime.eval('require("native.draw").rect(0, 0, 320, 200, 0xf0f) ' .. code)
  app.picture(shell.path("road_renderer.png"))
  return frames.read(shell.path("road_renderer.png"))
end

-- Draws a road that repeats `row` and `heights`. The camera is `z` rows along it, behind the craft.
local function render_road(row, heights, craft, z)
  return picture(([[local z, rows = %d, %d
    local text = '{"version": 1, "rows": [' .. ('"%s"'):rep(rows, ",") .. '], "heights": ['
      .. ('"%s"'):rep(rows, ",") .. ']}'
    require("native.road_renderer").draw(assert(require("native.road").read(text, "")),
      require("causeway.worlds").backdrop("karst"), { x = 3.5, y = 3.5, z = z }, %s)]]
  ):format(z or 0, (z or 0) + 60, row, heights or ".......", craft or "nil"))
end

local function craft_red(frame)
  return frames.count(frame, function(color)
    local red, green, blue = frames.channels(color)
    return red > 3 * green and green == blue and red > 0
  end)
end

test("a whole road has no cracks, and a gap shows the sky", function()
  local whole, gapped = render_road("======="), render_road("===.===")
  for y = 100, 199 do
    for x = 160 - (y - 70), 160 + (y - 70) do
      assert(whole[y * 320 + x] ~= SKY, ("a crack at %d, %d"):format(x, y))
    end
    test.equal(gapped[y * 320 + 160], SKY)
  end
end)

test("the far end of the longest road is drawn as its start is", function()
  test.equal(frames.differences(render_road("=F=n=>=", "2..1...", "{ x = 3.5, y = 0, z = z + 4 }"),
    render_road("=F=n=>=", "2..1...", "{ x = 3.5, y = 0, z = z + 4 }", 99900)), 0)
end)

test("every kind of tile looks like no other, and shows its icon", function()
  local seen = {}
  for character in ("=FO>~:*nN"):gmatch(".") do
    local frame = render_road("=.." .. character .. "...")
    for other, earlier in pairs(seen) do
      assert(frames.differences(frame, earlier) > 1000, character .. " looks like " .. other)
    end
    seen[character] = frame
  end
  for _, kind in ipairs(runtime.eval('return require("causeway.tiles").KINDS')) do
    local icon_color = tonumber((("%03x"):format(kind.icon_color):gsub(".", "%0%0")), 16)
    local icon_pixels = seen[kind.character] and frames.count(seen[kind.character], function(color)
      return color == icon_color
    end)
    assert(not ("FO>~:*"):find(kind.character, 1, true) or icon_pixels > 500, kind.name .. " has no icon")
  end
end)

test("the craft can be seen inside a tunnel, and under the highest bore", function()
  local craft = "{ x = 3.5, y = 0, z = 4 }"
  local in_the_open = craft_red(render_road("...=...", nil, craft))
  test.between(in_the_open, 40, 300)
  test.between(craft_red(render_road("...n...", nil, craft)), in_the_open * 0.7, in_the_open)
  test.between(craft_red(render_road("NNNNNNN", nil, craft)), in_the_open * 0.7, in_the_open)
end)

test("from inside a tunnel the way ahead shows through the roof, and from on top it does not", function()
  local bare = render_road("nnnnnnn")
  local function opened_ahead(y)
    return frames.count(render_road("nnnnnnn", nil, ("{ x = 3.5, y = %d, z = 4 }"):format(y)), function(color, at)
      return at // 320 < 105 and color ~= bare[at]
    end)
  end
  test.between(opened_ahead(0), 2000, math.huge)
  test.equal(opened_ahead(1), 0)
end)

test("a ghost far ahead stands out from the road of every world", function()
  for _, world in ipairs(runtime.eval('return require("causeway.campaign_roads").WORLDS')) do
    local function with(ghost)
      return picture(([[require("native.road_renderer").draw(require("causeway.road_file").build(
        require("causeway.editor.document").blank()), require("causeway.worlds").backdrop(%q),
        { x = 3.5, y = 3.5, z = -3 }, nil, %s)]]):format(world, ghost))
    end
    local bare = with("nil")
    local vivid = frames.count(with("{ x = 3.5, y = 0, z = 9 }"), function(color, at)
      local red, green, blue = frames.channels(color)
      return color ~= bare[at] and math.min(red, green) > 2 * blue and green > 0x80
    end)
    assert(vivid >= 12, ("%s shows %d pixels of it"):format(world, vivid))
  end
end)

test("a craft in the air has its shadow on the road, and none on the void", function()
  local function darkened(row)
    local bare, shaded = render_road(row), render_road(row, nil, "{ x = 3.5, y = 2, z = 4 }")
    return frames.count(shaded, function(color, at)
      return at // 320 > 135 and frames.brightness(color) < frames.brightness(bare[at])
    end)
  end
  test.between(darkened("======="), 100, 400)
  test.equal(darkened("=.....="), 0)
end)

test("in every gravity, the craft and its shadow stay in the window through a jump", function()
  for _, gravity in ipairs({ 1, 4, 8, 20 }) do
    local extremes = runtime.eval(([[local road_renderer, Run = require("native.road_renderer"), require("causeway.run")
      local road = require("native.road").read('{"version": 1, "gravity": %d, "rows": ['
        .. ('"...=..."'):rep(80, ",") .. ']}', "")
      local run, view, draw = Run.new(road), require("causeway.chase_view").new(road, "karst"), road_renderer.draw
      local extremes = { top = 200, bottom = 0 }
      function road_renderer.draw(_, _, eye, craft)
        local scale = 230 / 1.2 * 0.6 / ((craft.z - eye.z) * 1.3)
        extremes.top = math.min(extremes.top, 70 + (eye.y - craft.y) * scale)
        extremes.bottom = math.max(extremes.bottom, 70 + eye.y * scale)
      end
      for tick = 1, 450 do
        run:tick({ steer = 0, throttle = 1, jump = tick == 100 })
        view:tick(run)
        if tick %% 10 == 0 then
          view:draw(run, 1)
        end
      end
      road_renderer.draw = draw
      return extremes]]):format(gravity))
    test.between(extremes.top, 45, 150)
    test.between(extremes.bottom, 140, 168)
  end
end)

test("fringing spreads red outward and blue inward, most at the sides, and leaves flat colour alone", function()
  local frame = picture([[local draw = require("native.draw")
    draw.rect(0, 0, 320, 100, 0) draw.rect(4, 0, 1, 100, 0xfff) draw.rect(150, 0, 1, 100, 0xfff)
    require("native.road_renderer").fringe()]])
  test.equal({ frame[3], frame[4], frame[5] }, { 0xee0000, 0x11ff11, 0x0000ee })
  test.equal({ frame[149], frame[150], frame[151] }, { 0x330000, 0xccffcc, 0x000033 })
  test.equal(frames.count(frame, function(color)
    return color == SKY
  end), 320 * 100)
end)
