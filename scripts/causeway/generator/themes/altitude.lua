-- Altitude: a jump up must be early, and a jump down goes a long way.
local pieces = {}

---A balcony with a pinnacle at each corner.
---@param road RoadBuilder
local function rest(road)
  road:at(1):draw("===", "2===2", "=====", road.random:pick({ "====>", "=====" }), "=====", "2===2", "===")
end

---A step with a floor all round it.
---@param road RoadBuilder
local function lesson(road)
  road:at(1):lay(3, "====="):lay(4, "=222="):lay(4, "=====")
end

---@param road RoadBuilder
function pieces.towers(road)
  local top = ("="):rep(road:graded(3, 3, 2))
  road:at(1)
  for index, lane in ipairs(road:wander(road:graded(3, 4, 5), #top)) do
    if index > 1 then
      road:gap(road.floor == 1 and 1 or 2, 3 - road.floor)
    end
    road:lay(road:graded(5, 4, 4), top, lane)
  end
end

---@param road RoadBuilder
function pieces.battlements(road)
  road:at(1):lay(3, "===")
  for _ = 1, road:graded(2, 2, 3) do
    road:at(2):lay(3, road:graded("===", "==.", "=..")):at(1):lay(road:graded(5, 5, 4), "==="):flip()
  end
end

---@param road RoadBuilder
function pieces.ridge(road)
  local band = ("="):rep(road:graded(3, 2, 2))
  road:at(1):lay(3, "==="):at(2):lay(2, "===")
  road:ribbon(road:wander(road:graded(4, 5, 6), #band), band, 2, road:graded(1, 1, 0))
end

---Down to the cloud tops, and back.
---@param road RoadBuilder
function pieces.plunge(road)
  road:at(1):lay(2, "==="):at(2):lay(4, "==="):gap(road:graded(2, 3, 3), 0):lay(5, road:graded("=====", "=====", "==="))
  road:gap(road:graded(1, 1, 2), 1):lay(4, "===")
end

---Each flight of the stair is beside the last.
---@param road RoadBuilder
function pieces.spiral(road)
  local tread, rows = ("="):rep(road:graded(3, 3, 2)), road:graded(5, 4, 4)
  road:at(1):lay(3, tread, 3):gap(1, 0):lay(rows + 1, tread, 2):at(1):lay(rows, tread, 3):at(2):lay(rows, tread, 4)
end

---A stepped pyramid, and leaps from its top to its neighbours'.
---@param road RoadBuilder
local function ziggurat(road)
  road:at(1):lay(3, "0=====0"):at(2):lay(2, "1===1"):lay(4, "====="):gap(2):lay(5, "====="):gap(2):lay(4, "===")
  road:lay(3, "="):lay(2, "==="):gap(1):lay(4, "====="):draw("1===1")
end

---Its spans have fallen, and only their piers and one parapet stand.
---@param road RoadBuilder
local function viaduct(road)
  road:at(1):lay(3, "==="):at(2):lay(4, "===")
  for _ = 1, 2 do
    road:gap(2):lay(3, "====="):lay(4, "==..."):lay(3, "====="):flip()
  end
  road:gap(2):lay(3, "==="):lay(3, "="):lay(2, ">>>"):gap(3):lay(4, "===")
end

---@param road RoadBuilder
local function spires(road)
  road:at(1):lay(3, "==="):gap(1, 2):lay(3, "==="):gap(2):lay(3, "==", 4):gap(2):lay(3, "==", 5):gap(3, 1)
  road:lay(4, "===", 4):gap(2, 2):lay(4, "==", 4):gap(2):lay(3, "="):gap(2):lay(3, "==", 2):gap(2):lay(3, "=", 3)
  road:gap(2):lay(2, "==="):lay(2, ">"):gap(3):lay(3, "1===1")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { ziggurat, viaduct, spires } }
