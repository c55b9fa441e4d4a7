-- Short fuel: there is time to go slowly, but every well lies off the easy line.
local pieces = {}

---Dead derricks.
---@param road RoadBuilder
local function rest(road)
  road:draw("===", "2.===..", "1.===..", "===", "..===.2", "..===.1")
end

---A lay-by.
---@param road RoadBuilder
local function station(road)
  road:lay(2, "==="):lay(3, "..====="):lay(3, "..===FF"):lay(1, "..====="):lay(2, "..====.")
end

---The first well cannot be missed. The second takes a small swerve.
---@param road RoadBuilder
local function lesson(road)
  road:draw("===", "2FFF2"):lay(3, "==="):lay(2, "..====."):draw("..===F2"):lay(2, "..====.")
end

---@param road RoadBuilder
function pieces.spur(road)
  local siding = road:graded("===.==", "===.==", "===.=.")
  road:lay(4, "====="):lay(3, siding, 2):lay(3, (siding:gsub("%.=(=?)", ".F%1")), 2)
  road:lay(road:graded(0, 1, 2), "===", 2):lay(3, siding, 2)
  road:lay(2, "=====")
end

---The fuel is on top of it.
---@param road RoadBuilder
function pieces.tank(road)
  road:lay(5, "====="):perch(4, road:graded("000FF", "000FF", "000.F")):lay(5, "=====")
end

---@param road RoadBuilder
function pieces.derricks(road)
  road:lay(3, "====="):draw("===22"):lay(road:graded(6, 5, 5), "=======")
  road:lay(2, road:graded("2===FFF", "2===2FF", "22==2FF")):lay(5, "======="):draw("==222"):lay(2, "=====")
end

---The way on from the well is through the pump house.
---@param road RoadBuilder
function pieces.shed(road)
  road:lay(2, "====="):lay(3, "======", 2):lay(3, road:graded("===FFF", "===.FF", "===.FF"), 2)
  road:lay(3, road:graded("==2NNN", "===2NN", "===.nn"), 2):lay(4, "======", 2):lay(2, "=====")
  road:gap(road:graded(1, 2, 2)):lay(4, "=====")
end

---A well on an island of its own.
---@param road RoadBuilder
function pieces.outpost(road)
  road:lay(2, "==="):lay(4, "======", 2):lay(road:graded(1, 2, 2), "===", 2)
  road:lay(3, road:graded("===.FF", "===.FF", "===..F"), 2):lay(road:graded(1, 1, 2), "===", 2):lay(4, "======", 2)
end

---Wells on either hand, between rows of derricks.
---@param road RoadBuilder
local function oilfield(road)
  road:lay(2, "=====")
  for _ = 1, 3 do
    road:lay(4, "======="):draw("2===1FF", "1====FF", "=====FF"):lay(3, "======="):flip()
  end
  road:gap(2):lay(4, "2===2")
end

---The fuel runs along the top of a broken pipe.
---@param road RoadBuilder
local function pipeline(road)
  road:lay(4, "====="):lay(3, "==1==")
  for _ = 1, 3 do
    road:at(1):lay(3, "00F00"):lay(3, "="):gap(2):lay(3, "00=00")
  end
  road:at(0):lay(4, "2===2")
end

---Each well is harder to reach than the last, and after them there is a long dry run.
---@param road RoadBuilder
local function last_drop(road)
  road:lay(4, "====="):lay(3, "==..F"):lay(2, "==..="):gap(2):lay(5, "====="):lay(2, "=..=="):lay(3, "F..==")
  road:gap(2):lay(5, "====="):perch(4, "00..F"):gap(2):lay(4, "====", 3):ribbon({ 4, 3, 2, 3 }, "==", 2, 1)
  road:gap(2):lay(3, "2===2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { oilfield, pipeline, last_drop },
  stations = { F = station } }
