-- picket key-plate, and flying behind a mod's plate. The keying itself is in authoring/test_chroma_key.c.
local decode = require("decode")
local game = require("support.game")
local png = require("support.png")
local shell = require("support.shell")
local test = require("support.test")

local GREEN, PAINT = "\x3c\xa2\x3c", "\x88\x44\x22"

-- Glass above and a panel below, each given as the bytes of one pixel.
local function painting(glass, panel, form)
  form = form or {}
  form.width, form.height = form.width or 320, form.height or 200
  return png.encode(form, function(y)
    return (y < 140 and glass or panel):rep(form.width)
  end)
end

local function pixel(path, x, y)
  local width, _, bytes = decode.png(path)
  local start = 3 * (y * width + x)
  return bytes:sub(start + 1, start + 3)
end

local function key(bytes, plate)
  return game.run("key-plate", shell.write("source.png", bytes), plate or shell.path("plate.png"))
end

local function refused(result, message)
  test.equal({ result.status, result.out }, { 1, "" })
  test.contains(result.err, message)
end

local function fly_with_mod()
  return game.run("sim", game.mission("wait(1)"), "--mod", shell.path("mod"), "--shot", "0:" .. shell.path("shot.png"))
end

test("the game's own painting has no orphan pixels", function()
  local result = game.run("key-plate", "assets/cockpit/source.png", shell.path("plate.png"))
  test.equal({ result.status, result.out }, { 0, "orphan pixels removed: 0\n" })
  test.equal({ string.unpack(">I4I4BB", shell.read(shell.path("plate.png")), 17) }, { 320, 200, 8, png.RGBA, 27 })
end)

test("key-plate says how many specks it removed", function()
  local source = png.encode({ width = 320, height = 200 }, function(y)
    return y >= 140 and PAINT:rep(320) or y == 50 and (GREEN:rep(63) .. PAINT):rep(5) or GREEN:rep(320)
  end)
  test.equal(key(source).out, "orphan pixels removed: 5\n")
end)

test("every kind of PNG makes the same plate", function()
  key(painting(GREEN, PAINT))
  test.equal(pixel(shell.path("plate.png"), 9, 150), PAINT)
  local expected = shell.read(shell.path("plate.png"))
  for name, source in pairs({
    palette = painting("\0", "\1", { kind = png.PALETTE, palette = GREEN .. PAINT }),
    deep = painting(GREEN:gsub(".", "%0%0"), PAINT:gsub(".", "%0%0"), { depth = 16 }),
    alpha = painting(GREEN .. "\xff", PAINT .. "\xff", { kind = png.RGBA }),
    cut_out = painting("\xff\xff\xff\0", PAINT .. "\xff", { kind = png.RGBA }),
  }) do
    assert(key(source).status == 0 and shell.read(shell.path("plate.png")) == expected, name)
  end
end)

test("a bad source is refused, and the old plate is kept", function()
  key(painting(GREEN, PAINT))
  local plate = shell.path("plate.png")
  local old = shell.read(plate)
  local huge = png.encode({ width = 90000, height = 90000 }, function() end)
  refused(game.run("key-plate", shell.path("absent.png"), plate), "absent.png: No such file")
  refused(key("a shopping list"), "source.png: cannot be read as a PNG")
  refused(key(""), "source.png: cannot be read as a PNG")
  refused(key(painting(GREEN, PAINT):sub(1, 9000)), "source.png: cannot be read as a PNG")
  refused(key(painting(GREEN, PAINT, { width = 319 })), "source.png: 319x200 is too small")
  refused(key(huge), "source.png: 90000x90000 is larger than the limit")
  refused(key(painting("\x20\x30\xc0", PAINT)), "source.png: no green screen found")
  assert(shell.read(plate) == old)
end)

test("a plate that cannot be written is reported", function()
  local source = painting(GREEN, PAINT)
  refused(key(source, shell.path("absent/plate.png")), "absent/plate.png: No such file")
  refused(key(source, shell.scratch), "not a file but a folder")
end)

test("the source is never written over, under any name", function()
  local source = painting(GREEN, PAINT)
  shell.run({ "ln", "-s", "source.png", shell.path("link.png") })
  for _, name in ipairs({ "source.png", "./source.png", "link.png" }) do
    refused(key(source, shell.path(name)), "will not be replaced")
    assert(shell.read(shell.path("source.png")) == source)
  end
end)

test("key-plate has help, and needs both file names", function()
  test.contains(game.run("key-plate", "--help").out, "usage: picket key-plate SOURCE.png PLATE.png")
  test.equal(game.run("key-plate", "source.png").status, 2)
end)

test("a mod's plate replaces the game's", function()
  key(painting(GREEN, PAINT), shell.write("mod/assets/cockpit/plate.png", ""))
  test.equal(fly_with_mod().status, 0)
  test.equal(pixel(shell.path("shot.png"), 10, 1190), PAINT)
end)

test("a mod's plate of the wrong size is named", function()
  shell.write("mod/assets/cockpit/plate.png", painting(GREEN, PAINT, { height = 240 }))
  refused(fly_with_mod(), "mod/assets/cockpit/plate.png: a plate must be 320x200, not 320x240")
end)

test("a plate with no glass at the sight is refused, whichever way it faces", function()
  for _, name in ipairs({ "plate.png", "side.png", "astern.png" }) do
    local path = shell.write("mod/assets/cockpit/" .. name, painting(GREEN, PAINT))
    refused(fly_with_mod(), name .. ": a plate must be clear at the sight, 160, 76; picket key-plate makes one")
    os.remove(path)
  end
end)

test("a mark may be painted on the sight, but glass elsewhere is not enough", function()
  local function fly_with_mark(reach)
    local clear, solid = "\0\0\0\0", PAINT .. "\xff"
    local marked = clear:rep(160 - reach) .. solid:rep(2 * reach) .. clear:rep(160 - reach)
    shell.write("mod/assets/cockpit/plate.png", png.encode({ width = 320, height = 200, kind = png.RGBA }, function(y)
      return math.abs(y - 76) <= reach and marked or clear:rep(320)
    end))
    return fly_with_mod()
  end
  test.equal(fly_with_mark(3).status, 0)
  refused(fly_with_mark(30), "plate.png: a plate must be clear at the sight")
end)
