-- Altitude: a jump up must be early, and a jump down goes a long way.
local pieces = {}

---A balcony with a pinnacle at each corner.
---@param pen Pen
local function rest(pen)
  pen:at(1):draw("===", "2===2", "=====", pen.dice:pick({ "====>", "=====" }), "=====", "2===2", "===")
end

---A step with a floor all round it.
---@param pen Pen
local function lesson(pen)
  pen:at(1):lay(3, "====="):lay(4, "=222="):lay(4, "=====")
end

---@param pen Pen
function pieces.towers(pen)
  local top = ("="):rep(pen:graded(3, 3, 2))
  pen:at(1)
  for index, lane in ipairs(pen:wander(pen:graded(3, 4, 5), #top)) do
    if index > 1 then
      pen:gap(pen.floor == 1 and 1 or 2, 3 - pen.floor)
    end
    pen:lay(pen:graded(5, 4, 4), top, lane)
  end
end

---@param pen Pen
function pieces.battlements(pen)
  pen:at(1):lay(3, "===")
  for _ = 1, pen:graded(2, 2, 3) do
    pen:at(2):lay(3, pen:graded("===", "==.", "=..")):at(1):lay(pen:graded(5, 5, 4), "==="):flip()
  end
end

---@param pen Pen
function pieces.ridge(pen)
  local band = ("="):rep(pen:graded(3, 2, 2))
  pen:at(1):lay(3, "==="):at(2):lay(2, "===")
  pen:ribbon(pen:wander(pen:graded(4, 5, 6), #band), band, 2, pen:graded(1, 1, 0))
end

---Down to the cloud tops, and back.
---@param pen Pen
function pieces.plunge(pen)
  pen:at(1):lay(2, "==="):at(2):lay(4, "==="):gap(pen:graded(2, 3, 3), 0):lay(5, pen:graded("=====", "=====", "==="))
  pen:gap(pen:graded(1, 1, 2), 1):lay(4, "===")
end

---Each flight of the stair is beside the last.
---@param pen Pen
function pieces.spiral(pen)
  local tread, rows = ("="):rep(pen:graded(3, 3, 2)), pen:graded(5, 4, 4)
  pen:at(1):lay(3, tread, 3):gap(1, 0):lay(rows + 1, tread, 2):at(1):lay(rows, tread, 3):at(2):lay(rows, tread, 4)
end

---A stepped pyramid, and leaps from its top to its neighbours'.
---@param pen Pen
local function ziggurat(pen)
  pen:at(1):lay(3, "0=====0"):at(2):lay(2, "1===1"):lay(4, "====="):gap(2):lay(5, "====="):gap(2):lay(4, "===")
  pen:lay(3, "="):lay(2, "==="):gap(1):lay(4, "====="):draw("1===1")
end

---Its spans have fallen, and only their piers and one parapet stand.
---@param pen Pen
local function viaduct(pen)
  pen:at(1):lay(3, "==="):at(2):lay(4, "===")
  for _ = 1, 2 do
    pen:gap(2):lay(3, "====="):lay(4, "==..."):lay(3, "====="):flip()
  end
  pen:gap(2):lay(3, "==="):lay(3, "="):lay(2, ">>>"):gap(3):lay(4, "===")
end

---@param pen Pen
local function spires(pen)
  pen:at(1):lay(3, "==="):gap(1, 2):lay(3, "==="):gap(2):lay(3, "==", 4):gap(2):lay(3, "==", 5):gap(3, 1)
  pen:lay(4, "===", 4):gap(2, 2):lay(4, "==", 4):gap(2):lay(3, "="):gap(2):lay(3, "==", 2):gap(2):lay(3, "=", 3)
  pen:gap(2):lay(2, "==="):lay(2, ">"):gap(3):lay(3, "1===1")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { ziggurat, viaduct, spires } }
