-- Thin air: there is no time to go slowly. Drag wastes it, and the oxygen lies off the easy line.
local pieces = {}

local THICK = ":::::::"

---@param pen Pen
local function rest(pen)
  pen:draw("===", ":===:", "::===::", "::===::", ":===:", "===")
end

---A bubble on a wing.
---@param pen Pen
local function station(pen)
  pen:lay(2, "==="):lay(3, "..====="):draw("..===:O", "..===:O"):lay(2, "..====="):lay(2, "..====.")
end

---@param pen Pen
local function lesson(pen)
  pen:draw("===", "1OOO1"):lay(3, "==="):lay(2, "::==="):draw("::==O"):lay(3, "=====")
end

---To be jumped.
---@param pen Pen
function pieces.bars(pen)
  pen:lay(3, "=====")
  for index = 1, 3 do
    pen:lay(pen:graded(1, 2, 2), THICK):lay(2, "====="):draw(index == 2 and "====O" or "====="):draw("=====")
  end
  pen:lay(pen:graded(2, 1, 0), "=====")
end

---Clear air winds through the thick.
---@param pen Pen
function pieces.channel(pen)
  local clear = ("="):rep(pen:graded(3, 2, 2))
  local bend = pen:graded(5, 6, 6)
  pen:lay(2, "==="):ribbon({ bend - 2, bend - 1, bend }, clear, 2, 1, THICK):lay(1, "O", 7, THICK)
  pen:ribbon({ bend, bend - 1, bend - 2 }, clear, 2, 1, THICK):lay(2, "=====")
end

---One wing is whole, and the other has the air.
---@param pen Pen
function pieces.wings(pen)
  local both = pen:graded("===.===", "===..==", "===..=.")
  pen:lay(2, "====="):lay(3, "======="):lay(3, both):draw((both:gsub("%.=", ".O"))):lay(2, both)
  pen:lay(pen:graded(1, 2, 2), "===", 1):lay(3, both):lay(2, "=======")
end

---@param pen Pen
function pieces.bubbles(pen)
  local width = pen:graded(4, 3, 3)
  pen:lay(4, "==="):gap(pen:graded(1, 2, 2)):lay(3, ("="):rep(width), 4):lay(2, ("="):rep(width - 1) .. "O", 4):gap(2)
  pen:lay(4, ("="):rep(width), 3):gap(pen:graded(1, 1, 2)):lay(4, ("="):rep(width), 2)
end

---The air is on top of a block.
---@param pen Pen
function pieces.perch(pen)
  pen:lay(5, "====="):perch(3, pen:graded("0OOO0", "0OO00", "00O00")):lay(4, "::=::"):lay(2, "=====")
end

---Strung from side to side.
---@param pen Pen
local function pearls(pen)
  pen:lay(2, "=====")
  for _ = 1, 3 do
    pen:lay(3, "======="):draw("::::=O=", "::::OOO", "::::=O="):lay(3, "======="):flip()
  end
  pen:lay(2, "====="):gap(2):lay(4, "1=O=1")
end

---Two strands that part and meet. The air changes sides.
---@param pen Pen
local function helix(pen)
  pen:lay(2, "===")
  for _ = 1, 3 do
    pen:lay(3, "====="):draw("==.==", "::...==", "::...OO", "::...OO", "::...==", "==.=="):lay(3, "====="):gap(1):flip()
  end
  pen:lay(4, "1=O=1")
end

---Through the heart of a cloud, and out on the last scraps of the sky.
---@param pen Pen
local function last_gasp(pen)
  pen:lay(3, "==="):draw(":===:"):ribbon({ 3, 2, 1 }, "==", 2, 1, THICK):lay(2, "OO", 1, THICK)
  pen:ribbon({ 1, 2, 3 }, "==", 2, 1, THICK):lay(2, "::===::"):gap(2):lay(2, "==", 4):lay(2, ":O", 4):gap(2)
  pen:lay(2, "==", 4):lay(2, "O:", 4):gap(2):lay(2, "==="):lay(2, ":>>>:"):gap(3):lay(4, "1=O=1")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { pearls, helix, last_gasp },
  stations = { O = station } }
