-- The checksum of PNG and zip files.
local CRC = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do
    crc = crc >> 1 ~ (crc & 1) * 0xedb88320
  end
  CRC[byte] = crc
end

return function(bytes)
  local crc = 0xffffffff
  for i = 1, #bytes do
    crc = crc >> 8 ~ CRC[(crc ~ bytes:byte(i)) & 255]
  end
  return crc ~ 0xffffffff
end
