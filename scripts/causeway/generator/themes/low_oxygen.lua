-- Thin air: there is no time to go slowly. Drag wastes it, and the oxygen lies off the easy line.
local pieces = {}

local THICK = ":::::::"

---@param road RoadBuilder
local function rest(road)
  road:draw("===", ":===:", "::===::", "::===::", ":===:", "===")
end

---A bubble on a wing.
---@param road RoadBuilder
local function station(road)
  road:lay(2, "==="):lay(3, "..====="):draw("..===:O", "..===:O"):lay(2, "..====="):lay(2, "..====.")
end

---@param road RoadBuilder
local function lesson(road)
  road:draw("===", "1OOO1"):lay(3, "==="):lay(2, "::==="):draw("::==O"):lay(3, "=====")
end

---To be jumped.
---@param road RoadBuilder
function pieces.bars(road)
  road:lay(3, "=====")
  for index = 1, 3 do
    road:lay(road:graded(1, 2, 2), THICK):lay(2, "====="):draw(index == 2 and "====O" or "====="):draw("=====")
  end
  road:lay(road:graded(2, 1, 0), "=====")
end

---Clear air winds through the thick.
---@param road RoadBuilder
function pieces.channel(road)
  local clear = ("="):rep(road:graded(3, 2, 2))
  local bend = road:graded(5, 6, 6)
  road:lay(2, "==="):ribbon({ bend - 2, bend - 1, bend }, clear, 2, 1, THICK):lay(1, "O", 7, THICK)
  road:ribbon({ bend, bend - 1, bend - 2 }, clear, 2, 1, THICK):lay(2, "=====")
end

---One wing is whole, and the other has the air.
---@param road RoadBuilder
function pieces.wings(road)
  local both = road:graded("===.===", "===..==", "===..=.")
  road:lay(2, "====="):lay(3, "======="):lay(3, both):draw((both:gsub("%.=", ".O"))):lay(2, both)
  road:lay(road:graded(1, 2, 2), "===", 1):lay(3, both):lay(2, "=======")
end

---@param road RoadBuilder
function pieces.bubbles(road)
  local width = road:graded(4, 3, 3)
  road:lay(4, "==="):gap(road:graded(1, 2, 2)):lay(3, ("="):rep(width), 4):lay(2, ("="):rep(width - 1) .. "O", 4):gap(2)
  road:lay(4, ("="):rep(width), 3):gap(road:graded(1, 1, 2)):lay(4, ("="):rep(width), 2)
end

---The air is on top of a block.
---@param road RoadBuilder
function pieces.perch(road)
  road:lay(5, "====="):perch(3, road:graded("0OOO0", "0OO00", "00O00")):lay(4, "::=::"):lay(2, "=====")
end

---Strung from side to side.
---@param road RoadBuilder
local function pearls(road)
  road:lay(2, "=====")
  for _ = 1, 3 do
    road:lay(3, "======="):draw("::::=O=", "::::OOO", "::::=O="):lay(3, "======="):flip()
  end
  road:lay(2, "====="):gap(2):lay(4, "1=O=1")
end

---Two strands that part and meet. The air changes sides.
---@param road RoadBuilder
local function helix(road)
  road:lay(2, "===")
  for _ = 1, 3 do
    road:lay(3, "====="):draw("==.==", "::...==", "::...OO", "::...OO", "::...==", "==.=="):lay(3, "====="):gap(1):flip()
  end
  road:lay(4, "1=O=1")
end

---Through the heart of a cloud, and out on the last scraps of the sky.
---@param road RoadBuilder
local function last_gasp(road)
  road:lay(3, "==="):draw(":===:"):ribbon({ 3, 2, 1 }, "==", 2, 1, THICK):lay(2, "OO", 1, THICK)
  road:ribbon({ 1, 2, 3 }, "==", 2, 1, THICK):lay(2, "::===::"):gap(2):lay(2, "==", 4):lay(2, ":O", 4):gap(2)
  road:lay(2, "==", 4):lay(2, "O:", 4):gap(2):lay(2, "==="):lay(2, ":>>>:"):gap(3):lay(4, "1=O=1")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { pearls, helix, last_gasp },
  stations = { O = station } }
