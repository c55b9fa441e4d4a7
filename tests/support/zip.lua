-- Makes uncompressed zip files. A test can give them invalid names and false headers.
local crc32 = require("encode").crc32

local UNIX, DOS = 3 << 8 | 20, 20
local FILE, LINK = 0x81a4 << 16, 0xa1ff << 16

-- Each entry is { name, contents }, with these options: `link` makes a symbolic link; `dos` marks it as made on DOS;
-- `size`, `method` and `flags` set those header fields; `unicode` adds a UTF-8 copy of the name.
return function(entries)
  local bodies, headers, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    local name, contents = entry[1], entry[2] or ""
    local extra = entry.unicode and string.pack("<I2s2", 0x7075, string.pack("<BI4", 1, crc32(name)) .. entry.unicode)
      or ""
    local fields = string.pack("<I2I2I2I4I4I4I4I2I2", 20, entry.flags or 0, entry.method or 0, 0, crc32(contents),
      #contents, entry.size or #contents, #name, #extra)
    bodies[i] = "PK\3\4" .. fields .. name .. extra .. contents
    headers[i] = "PK\1\2" .. string.pack("<I2", entry.dos and DOS or UNIX) .. fields
      .. string.pack("<I2I2I2I4I4", 0, 0, 0, entry.link and LINK or FILE, offset) .. name .. extra
    offset = offset + #bodies[i]
  end
  local directory = table.concat(headers)
  return table.concat(bodies) .. directory .. "PK\5\6"
    .. string.pack("<I4I2I2I4I4I2", 0, #entries, #entries, #directory, offset, 0)
end
