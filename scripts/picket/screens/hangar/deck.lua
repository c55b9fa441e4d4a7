-- The hangar's picture: a deck that opens on space, with a ship in each bay. The chosen one lifts off and turns.
local draw = require("native.draw")
local ega = require("lib.ega")

local SKY = "anvil_picket"
local VANISH_Y, BACK_Y, FRONT_Y = 22, 66, 112 -- the deck's lines meet at the first, and it runs between the others
local MOUTH = { x = 66, y = 32, width = 188, height = BACK_Y - 32 }
local PAD_Y, PAD_SQUASH, TILT, PARKED_YAW = 91, 0.26, 20, 125
local ROW_WIDTH, MAX_BAY_WIDTH = 258, 110
local LIFT, DEGREES_PER_SECOND, LIFTS_PER_SECOND = 13, 32, 4
local HAZARD, LAMP = 0xda2, 0xffd

---@class HangarBay
---@field box Box the ship and the column under it
---@field model Model
---@field length number in pixels, when it is parked
---@field lift number 0 when it is parked, and 1 when it is chosen
---@field yaw number

---@class HangarDeck
---@field bays HangarBay[]
---@field private space SpaceView
local Deck = {}
Deck.__index = Deck

---@param models Model[]
---@param chosen integer
---@return HangarDeck
function Deck.new(models, chosen)
  local width, bays = math.min(MAX_BAY_WIDTH, ROW_WIDTH // #models), {}
  for i, model in ipairs(models) do
    bays[i] = { box = { x = 160 + (2 * i - 2 - #models) * width // 2, y = 44, width = width, height = 108 },
      model = model, length = model:fit(width, 54, TILT), lift = i == chosen and 1 or 0, yaw = PARKED_YAW }
  end
  return setmetatable({ bays = bays, space = draw.space_view(SKY) }, Deck)
end

---@param seconds number
---@param chosen integer
function Deck:update(seconds, chosen)
  for i, bay in ipairs(self.bays) do
    local step = seconds * LIFTS_PER_SECOND
    bay.lift = math.max(0, math.min(bay.lift + (i == chosen and step or -step), 1))
    local to_parked = (PARKED_YAW - bay.yaw + 180) % 360 - 180
    bay.yaw = bay.yaw + (i == chosen and seconds * DEGREES_PER_SECOND or to_parked * math.min(step, 1))
  end
end

---@param back_x number where a line that runs toward the viewer leaves the back wall
---@param y number
---@return number x
local function deck_x(back_x, y)
  return 160 + (back_x - 160) * (y - VANISH_Y) / (BACK_Y - VANISH_Y)
end

---@param color integer
---@param left number at the back wall, as is `right`
---@param right number
---@param top number
---@param bottom number
local function deck_patch(color, left, right, top, bottom)
  draw.polygon(color, deck_x(left, top), top, deck_x(right, top), top, deck_x(right, bottom), bottom,
    deck_x(left, bottom), bottom)
end

---@param time number
local function draw_floor(time)
  local rows, shades = { BACK_Y, 71, 78, 87, 99, FRONT_Y }, { 0x223, 0x334, 0x334, 0x445, 0x445 }
  for row, shade in ipairs(shades) do
    for column = -8, 7 do
      local left = 160 + column * 22
      deck_patch((row * 3 + column * column) % 4 == 0 and shade + 0x001 or shade, left, left + 22, rows[row],
        rows[row + 1])
      draw.line(deck_x(left, rows[row]), rows[row], deck_x(left, rows[row + 1]), rows[row + 1], shade - 0x111)
    end
    draw.rect(0, rows[row], 320, 1, shade - 0x111)
  end
  for x = MOUTH.x, MOUTH.x + MOUTH.width - 4, 8 do
    draw.polygon(HAZARD, x + 2, BACK_Y, x + 6, BACK_Y, x + 4, BACK_Y + 3, x, BACK_Y + 3)
  end
  for step = 1, 6 do -- these lamps run toward the mouth
    local y = BACK_Y + 3 + step * step
    for _, x in ipairs({ 133, 187 }) do
      draw.rect(deck_x(x, y) - 1, y, 2, 1, (step + math.floor(time * 5)) % 6 == 0 and ega.light_cyan or 0x257)
    end
  end
end

---@param side integer -1 for the left, and 1 for the right
---@param time number
local function draw_wall(side, time)
  ---@param color integer
  ---@param near number distances from the middle of the screen, as is `far`
  ---@param far number
  ---@param low number heights at the back wall, as is `high`
  ---@param high number
  local function band(color, near, far, low, high)
    local corners = {}
    for _, corner in ipairs({ { near, low }, { far, low }, { far, high }, { near, high } }) do
      corners[#corners + 1] = 160 + side * corner[1]
      corners[#corners + 1] = VANISH_Y + (BACK_Y - corner[2] - VANISH_Y) * corner[1] / 100
    end
    draw.polygon(color, table.unpack(corners))
  end
  band(0x334, 161, 100, 0, 44)
  band(0x25b, 161, 100, 13, 17)
  band(0x112, 161, 100, 0, 2)
  for _, rib in ipairs({ 100, 115, 134, 156 }) do
    band(0x112, rib + 6, rib, 0, 44)
    band(0x778, rib + 4, rib, 0, 44)
    band(0x99a, rib + 1, rib, 0, 44)
    band(0xfa2, rib + 12, rib + 8, 27, 29)
  end
  band(math.floor(time * 1.5) % 2 == 0 and ega.light_red or 0x611, 104, 101, 22, 25)
end

---@param x number
---@param y number
---@param radius number
---@param color integer
local function ellipse(x, y, radius, color)
  local corners = {}
  for i = 1, 16 do
    corners[2 * i - 1] = x + math.sin(i * math.pi / 8) * radius
    corners[2 * i] = y + math.cos(i * math.pi / 8) * radius * PAD_SQUASH
  end
  draw.polygon(color, table.unpack(corners))
end

---@param bay HangarBay
---@param time number
local function draw_bay(bay, time)
  local x, radius, lit = bay.box.x + bay.box.width / 2, bay.box.width * 0.45, bay.lift > 0.5
  ellipse(x, PAD_Y + 2, radius, 0x112)
  ellipse(x, PAD_Y, radius, lit and HAZARD or 0x652)
  ellipse(x, PAD_Y, radius - 4, lit and 0x778 or 0x445)
  ellipse(x, PAD_Y, radius * (0.62 - 0.1 * bay.lift), lit and 0x556 or 0x223)
  for i = 1, 12 do
    local angle = math.rad(i * 30 - bay.yaw)
    draw.rect(x + math.sin(angle) * (radius - 2) - 1, PAD_Y + math.cos(angle) * (radius - 2) * PAD_SQUASH, 3, 1, 0x112)
  end
  for y = 33, PAD_Y - 1 do
    local reach = 6 + (radius - 8) * (y - 33) / (PAD_Y - 33)
    draw.tint(x - reach, y, 2 * reach, 1, LAMP, bay.lift * (0.24 - 0.17 * (y - 33) / (PAD_Y - 33)))
  end
  draw.polygon(0x778, x - 4, 28, x + 4, 28, x + 8, 32, x - 8, 32)
  draw.rect(x - 6, 32, 12, 1, lit and LAMP or 0x334)
  bay.model:draw({ x = x, y = PAD_Y - 8 - bay.lift * (LIFT + math.sin(time * 1.6)), tilt = TILT, yaw = bay.yaw,
    length = bay.length * (0.85 + 0.4 * bay.lift), thrust = 0.3 * bay.lift, seconds = time })
end

---@param time number
function Deck:draw(time)
  draw.rect(0, 0, 320, 200, 0x112)
  draw.rect(MOUTH.x - 6, 28, MOUTH.width + 12, BACK_Y - 28, 0x445)
  draw.frame(MOUTH.x - 1, MOUTH.y - 1, MOUTH.width + 2, MOUTH.height + 2, 0x29d)
  draw.clip(MOUTH.x, MOUTH.y, MOUTH.width, MOUTH.height)
  self.space:sky(7, -1 + 3 * math.sin(time * 0.05), 0, time)
  draw.tint(MOUTH.x, MOUTH.y, MOUTH.width, MOUTH.height, 0x024, 0.45) -- so that pale ships stand out
  draw.clip()
  draw_floor(time)
  draw_wall(-1, time)
  draw_wall(1, time)
  for _, in_front in ipairs({ false, true }) do
    for _, bay in ipairs(self.bays) do
      if bay.lift > 0.5 == in_front then
        draw_bay(bay, time)
      end
    end
  end
end

return Deck
