-- Describes and draws ranks and medals: a shoulder board, a medal on its ribbon, or the ribbon alone.
local career = require("picket.campaign.career")
local draw = require("native.draw")
local ega = require("lib.ega")
local ui = require("lib.ui")

local honours = {}

honours.WIDTH, honours.HEIGHT = 13, 22 -- at scale 1
honours.RIBBON_HEIGHT = 5
honours.NAME_WIDTH = 133

-- In the pictures, a digit is one of these shades, from light to dark.
local METALS = { gold = { 0xffb, 0xec3, 0x961 }, silver = { 0xfff, 0xbbc, 0x667 }, bronze = { 0xfc8, 0xc73, 0x731 } }
local CLOTH = { 0x45b, 0x228, 0x115 }
local UNEARNED = { 0x334, 0x223, 0x223 }

local SHAPES = {
  star = "......1...... .....112..... .....122..... 1111112222223 .11221132233. ..222133233.. ...2222223... "
    .. "..122232223.. ..1233.3323.. .133.....333.",
  cross = "....11112.... .....123..... .1...123...2. .11112222223. .12222132223. .12332223333. .2...123...3. "
    .. ".....123..... ....12333....",
  disc = "....11112.... ...1222223... ..122333223.. .12232221223. .12232121223. .12232221223. ..222111223.. "
    .. "...2222233... ....33333....",
}
local BOARD_TIP = ".....111..... ...1122233... .11222222233."
local BUTTON = "112 123 233"
local RIBBON_ROWS = 10

---@param picture string rows, with a space between them
---@param shades integer[]
---@param x integer
---@param y integer
---@param scale integer
local function draw_picture(picture, shades, x, y, scale)
  for row in picture:gmatch("%S+") do
    for column, shade in row:gmatch("()(%d)") do
      draw.rect(x + (column - 1) * scale, y, scale, scale, shades[tonumber(shade)])
    end
    y = y + scale
  end
end

---@param rank Rank
---@param x integer
---@param y integer
---@param scale integer
local function draw_board(rank, x, y, scale)
  local gold = METALS.gold
  draw_picture(BOARD_TIP .. (" 1222222222223"):rep(honours.HEIGHT - 3), CLOTH, x, y, scale)
  draw_picture(BUTTON, gold, x + 5 * scale, y + 3 * scale, scale)
  local row = honours.HEIGHT - 1
  for _, width in ipairs(rank.stripes) do
    row = row - width - 1
    draw_picture(("1111111111112 "):rep(width - 1) .. "2222222222223", gold, x, y + row * scale, scale)
  end
end

---@param colors integer[] from the edge to the middle
---@param x integer
---@param y integer
---@param rows integer
---@param scale integer
---@param is_tapered? boolean
local function draw_stripes(colors, x, y, rows, scale, is_tapered)
  for column = 0, honours.WIDTH - 1 do
    local inset = math.min(column, honours.WIDTH - 1 - column)
    local length = is_tapered and math.min(rows, rows - 4 + inset) or rows
    draw.rect(x + column * scale, y, scale, length * scale, colors[inset * #colors // 7 + 1])
  end
end

---@param medal CareerMedal
---@param x integer
---@param y integer
---@param scale integer
---@param is_unearned? boolean draws only its shadow
function honours.draw_medal(medal, x, y, scale, is_unearned)
  local metal = is_unearned and UNEARNED or METALS[medal.metal]
  draw_stripes(is_unearned and { UNEARNED[2] } or medal.ribbon, x, y + scale, RIBBON_ROWS, scale, true)
  draw_picture("1111111111112", metal, x, y, scale)
  draw_picture(".....2.3..... ......2......", metal, x, y + RIBBON_ROWS * scale, scale)
  draw_picture(SHAPES[medal.shape], metal, x, y + (RIBBON_ROWS + 2) * scale, scale)
end

---A row of ribbons, as worn.
---@param medals CareerMedal[]
---@param x integer
---@param y integer
function honours.draw_ribbons(medals, x, y)
  for i, medal in ipairs(medals) do
    local left = x + (i - 1) * (honours.WIDTH + 1)
    draw_stripes(medal.ribbon, left, y, honours.RIBBON_HEIGHT, 1)
    draw.tint(left, y + honours.RIBBON_HEIGHT - 1, honours.WIDTH, 1, ega.black, 0.4)
  end
end

---The rank in small capitals and then the callsign, in at most NAME_WIDTH.
---@param rank Rank
---@param callsign string
---@param x integer
---@param y integer
---@param color integer
function honours.draw_name(rank, callsign, x, y, color)
  local indent = draw.width(rank.title, "label") + 4
  draw.text(rank.title, x, y + 2, METALS.gold[2], "left", "label")
  draw.text(ui.truncate_code(callsign, honours.NAME_WIDTH - indent), x + indent, y, color)
end

---@param honour Honour
---@return { title: string, citation: string }
function honours.describe(honour)
  local found = career.find(honour)
  return { title = found.title, citation = found.citation }
end

---@param honour Honour
---@param x integer of its centre
---@param y integer of its centre
---@param scale? integer
function honours.draw(honour, x, y, scale)
  scale = scale or 1
  local paint = honour.kind == "rank" and draw_board or honours.draw_medal
  paint(career.find(honour) --[[@as any]], x - honours.WIDTH * scale // 2, y - honours.HEIGHT * scale // 2, scale)
end

return honours
