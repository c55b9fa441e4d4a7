-- Draws all the roads from above into one PNG, in the same colours so that only their shapes differ.
local Grid = require("support.road_grid")
local decode = require("decode")
local encode = require("encode")
local runtime = require("runtime")
local shell = require("support.shell")

local TILE, MARGIN, LABEL_WIDTH = 4, 6, 84 -- pixels
local MAX_ROWS = 240
local ROAD_HEIGHT = Grid.LANES * TILE + MARGIN
local BACKGROUNDS = { "\x0c\x0c\x18", "\x18\x18\x28" }
local HEIGHTS = { [0] = "\x60\x64\x70", "\xa0\xa4\xb0", "\xf0\xf0\xf0" }
local KINDS = { F = "\xff\xa0\x00", O = "\x30\x70\xff", [">"] = "\xff\xf0\x30", ["~"] = "\x70\xe0\xf0",
  [":"] = "\x70\x40\x90", ["*"] = "\xe0\x20\x20", n = "\x40\xd0\x60", N = "\x20\x90\x40" }

-- Renders text in the game's font, which needs an open App. Returns a function that tests a pixel.
local function label(text)
  runtime.eval(([[local draw = require("native.draw")
    draw.rect(0, 0, 320, 200, 0)
    draw.text(%q, %d, %d, 0xfff)]]):format(text, MARGIN, ROAD_HEIGHT // 2 - 4))
  runtime.picture(shell.path("label.png"))
  local width, height, pixels = decode.png(shell.path("label.png"))
  return function(x, y)
    local at = ((2 * y + 1) * height // 400 * width + x * width // 320) * 3
    return pixels:byte(at + 1) > 0
  end
end

return function(path, layouts)
  local lines = {}
  for number, layout in ipairs(layouts) do
    local grid, is_inked = Grid.new(layout), label(number .. " " .. layout.name)
    local background = BACKGROUNDS[(number - 1) // 3 % 2 + 1]
    for y = 0, ROAD_HEIGHT - 1 do
      local line = {}
      for x = 0, LABEL_WIDTH - 1 do
        line[x + 1] = is_inked(x, y) and HEIGHTS[1] or background
      end
      for row = 1, MAX_ROWS do
        local tile = grid:tile(row, (y - MARGIN // 2) // TILE + 1)
        line[#line + 1] = (KINDS[tile.kind] or HEIGHTS[tile.floor] or background):rep(TILE)
      end
      lines[#lines + 1] = table.concat(line)
    end
  end
  encode.png(path, LABEL_WIDTH + MAX_ROWS * TILE, #lines, table.concat(lines))
end
