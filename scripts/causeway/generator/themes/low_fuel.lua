-- Short fuel: there is time to go slowly, but every well lies off the easy line.
local pieces = {}

---Dead derricks.
---@param pen Pen
local function rest(pen)
  pen:draw("===", "2.===..", "1.===..", "===", "..===.2", "..===.1")
end

---A lay-by.
---@param pen Pen
local function station(pen)
  pen:lay(2, "==="):lay(3, "..====="):lay(3, "..===FF"):lay(1, "..====="):lay(2, "..====.")
end

---The first well cannot be missed. The second takes a small swerve.
---@param pen Pen
local function lesson(pen)
  pen:draw("===", "2FFF2"):lay(3, "==="):lay(2, "..====."):draw("..===F2"):lay(2, "..====.")
end

---@param pen Pen
function pieces.spur(pen)
  local siding = pen:graded("===.==", "===.==", "===.=.")
  pen:lay(4, "====="):lay(3, siding, 2):lay(3, (siding:gsub("%.=(=?)", ".F%1")), 2)
  pen:lay(pen:graded(0, 1, 2), "===", 2):lay(3, siding, 2)
  pen:lay(2, "=====")
end

---The fuel is on top of it.
---@param pen Pen
function pieces.tank(pen)
  pen:lay(5, "====="):perch(4, pen:graded("000FF", "000FF", "000.F")):lay(5, "=====")
end

---@param pen Pen
function pieces.derricks(pen)
  pen:lay(3, "====="):draw("===22"):lay(pen:graded(6, 5, 5), "=======")
  pen:lay(2, pen:graded("2===FFF", "2===2FF", "22==2FF")):lay(5, "======="):draw("==222"):lay(2, "=====")
end

---The way on from the well is through the pump house.
---@param pen Pen
function pieces.shed(pen)
  pen:lay(2, "====="):lay(3, "======", 2):lay(3, pen:graded("===FFF", "===.FF", "===.FF"), 2)
  pen:lay(3, pen:graded("==2NNN", "===2NN", "===.nn"), 2):lay(4, "======", 2):lay(2, "=====")
  pen:gap(pen:graded(1, 2, 2)):lay(4, "=====")
end

---A well on an island of its own.
---@param pen Pen
function pieces.outpost(pen)
  pen:lay(2, "==="):lay(4, "======", 2):lay(pen:graded(1, 2, 2), "===", 2)
  pen:lay(3, pen:graded("===.FF", "===.FF", "===..F"), 2):lay(pen:graded(1, 1, 2), "===", 2):lay(4, "======", 2)
end

---Wells on either hand, between rows of derricks.
---@param pen Pen
local function oilfield(pen)
  pen:lay(2, "=====")
  for _ = 1, 3 do
    pen:lay(4, "======="):draw("2===1FF", "1====FF", "=====FF"):lay(3, "======="):flip()
  end
  pen:gap(2):lay(4, "2===2")
end

---The fuel runs along the top of a broken pipe.
---@param pen Pen
local function pipeline(pen)
  pen:lay(4, "====="):lay(3, "==1==")
  for _ = 1, 3 do
    pen:at(1):lay(3, "00F00"):lay(3, "="):gap(2):lay(3, "00=00")
  end
  pen:at(0):lay(4, "2===2")
end

---Each well is harder to reach than the last, and after them there is a long dry run.
---@param pen Pen
local function last_drop(pen)
  pen:lay(4, "====="):lay(3, "==..F"):lay(2, "==..="):gap(2):lay(5, "====="):lay(2, "=..=="):lay(3, "F..==")
  pen:gap(2):lay(5, "====="):perch(4, "00..F"):gap(2):lay(4, "====", 3):ribbon({ 4, 3, 2, 3 }, "==", 2, 1)
  pen:gap(2):lay(3, "2===2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { oilfield, pipeline, last_drop },
  stations = { F = station } }
