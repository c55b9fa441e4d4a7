-- Makes PNG files of any kind, uncompressed.
local crc32 = require("encode").crc32

local png = { PALETTE = 3, RGB = 2, RGBA = 6 }

local function chunk(name, data)
  return string.pack(">I4", #data) .. name .. data .. string.pack(">I4", crc32(name .. data))
end

local function zlib(rows)
  local blocks, low, high = {}, 1, 0
  for index, row in ipairs(rows) do
    blocks[index] = string.pack("<BI2I2", index == #rows and 1 or 0, #row, #row ~ 0xffff) .. row
    for i = 1, #row do
      low = (low + row:byte(i)) % 65521
      high = (high + low) % 65521
    end
  end
  return "\x78\x01" .. table.concat(blocks) .. string.pack(">I2I2", high, low)
end

-- `format` has a width and height, and may have a kind, a depth and a palette. `row(y)` gives the
-- bytes of each row, or nil to stop short.
function png.encode(format, row)
  local rows = {}
  while #rows < format.height and row(#rows) do
    rows[#rows + 1] = "\0" .. row(#rows)
  end
  return "\x89PNG\r\n\x1a\n"
    .. chunk("IHDR", string.pack(">I4I4BBxxx", format.width, format.height, format.depth or 8, format.kind or png.RGB))
    .. (format.palette and chunk("PLTE", format.palette) or "")
    .. chunk("IDAT", zlib(rows))
    .. chunk("IEND", "")
end

return png
