-- Medal times, which are relative to the solver's, and how medals are drawn.
local campaign_roads = require("causeway.campaign_roads")
local draw = require("native.draw")
local ega = require("lib.ega")
local records = require("causeway.records")

local medals = {}

---@class Medal
---@field name "gold"|"silver"|"bronze"
---@field percent integer of the solver's time
---@field max_behind? integer a limit in ticks, however long the road
---@field shades integer[] light, middle and dark

-- One boost gains about 15 ticks. Gold allows less, so it needs the boosts wherever they help.
---@type Medal[] best first
medals.ALL = {
  { name = "gold", percent = 101, max_behind = 12, shades = { 0xffb, 0xfc2, 0xa60 } },
  { name = "silver", percent = 105, shades = { 0xfff, 0xbcd, 0x678 } },
  { name = "bronze", percent = 120, shades = { 0xfb8, 0xc73, 0x731 } },
}

---@param medal Medal
---@param par integer
---@return integer ticks the slowest time that earns the medal
function medals.target(medal, par)
  return math.min(par * medal.percent // 100, par + (medal.max_behind or par))
end

---@param record? RoadRecord
---@return Medal? won, Medal? next
function medals.of(record)
  if not (record and record.par) then
    return nil
  end
  for i, medal in ipairs(medals.ALL) do
    if record.ticks <= medals.target(medal, record.par) then
      return medal, medals.ALL[i - 1]
    end
  end
  return nil, medals.ALL[#medals.ALL]
end

---Draws a five-pixel badge: a medal, a green dot for a finish without one, or an empty socket.
---@param medal? Medal
---@param is_finished boolean
---@param x integer
---@param y integer
function medals.draw_badge(medal, is_finished, x, y)
  local shades = medal and medal.shades or is_finished and { 0x9f9, 0x2a3, 0x152 } or { 0x001, 0x001, 0x446 }
  draw.rect(x + 1, y, 3, 5, shades[3])
  draw.rect(x, y + 1, 5, 3, shades[3])
  draw.rect(x + 1, y + 1, 3, 3, shades[2])
  draw.rect(x + 1, y + 1, 1, 1, shades[1])
end

---Draws a campaign road's badge, or a red cross if its record is damaged or unsaved.
---@param number integer
---@param x integer
---@param y integer
function medals.draw_road_badge(number, x, y)
  if records.file_problem(number) then
    for step = 0, 4 do
      draw.rect(x + step, y + step, 1, 1, ega.light_red)
      draw.rect(x + step, y + 4 - step, 1, 1, ega.light_red)
    end
  else
    local record = records.best(number)
    medals.draw_badge(medals.of(record), record ~= nil, x, y)
  end
end

---Draws how many of each medal the player has.
---@param middle integer
---@param y integer
function medals.draw_tally(middle, y)
  for i, medal in ipairs(medals.ALL) do
    local count, x = 0, middle - 36 + (i - 1) * 26
    for number = 1, campaign_roads.ROADS do
      count = count + (medals.of(records.best(number)) == medal and 1 or 0)
    end
    medals.draw_badge(medal, true, x, y + 1)
    draw.text(tostring(count), x + 8, y, medal.shades[2])
  end
end

---Draws a large medal on its ribbon, spinning to rest.
---@param medal Medal
---@param x integer
---@param y integer
---@param seconds number since it was awarded
function medals.draw(medal, x, y, seconds)
  local light, middle, dark = table.unpack(medal.shades)
  local width = math.abs(math.cos(3 * math.pi * (1 - math.exp(-3 * seconds))))
  ---Draws a disc, or a star if `inner` is less than `radius`.
  local function shape(color, corners, radius, inner, lift)
    local function corner(i)
      local angle, reach = i % corners * 2 * math.pi / corners, i % 2 == 1 and inner or radius
      return x + math.sin(angle) * reach * width, y - lift - math.cos(angle) * reach / 1.2
    end
    for i = 0, corners - 1 do
      local from_x, from_y = corner(i)
      draw.polygon(color, x, y - lift, from_x, from_y, corner(i + 1))
    end
  end
  draw.polygon(ega.red, x - 15, y - 26, x - 5, y - 26, x + 4, y - 10, x - 4, y - 10)
  draw.polygon(0xe33, x + 15, y - 26, x + 5, y - 26, x - 4, y - 10, x + 4, y - 10)
  shape(dark, 20, 16, 16, -1)
  shape(light, 20, 16, 16, 0)
  shape(middle, 20, 13.5, 13.5, 0)
  shape(dark, 10, 11, 4.5, -1)
  shape(light, 10, 11, 4.5, 0)
end

---Draws a chequered flag, for a finish without a medal.
---@param x integer
---@param y integer
---@param seconds number
function medals.draw_flag(x, y, seconds)
  draw.rect(x, y - 2, 2, 42, ega.grey)
  for column = 0, 35 do
    local wave = math.sin(column / 5 - seconds * 6) * column / 14
    for row = 0, 4 do
      draw.rect(x + 2 + column, y + row * 5 + wave, 1, 5, (column // 6 + row) % 2 == 0 and ega.white or 0x334)
    end
  end
end

return medals
