-- One lane over nothing.
local pieces = {}

---A landing, between beacons.
---@param pen Pen
local function rest(pen)
  pen:lay(2, "==="):draw("2.===.2"):lay(2, "==="):draw("2.===.2"):lay(1, "===")
end

---Between rails at first.
---@param pen Pen
local function lesson(pen)
  pen:lay(2, "==="):lay(3, "1=1"):lay(5, "="):lay(2, "===")
end

---@param pen Pen
function pieces.winding(pen)
  pen:ribbon(pen:wander(pen:graded(3, 4, 6), 1), "=", pen:graded(3, 3, 2), pen:graded(4, 3, 2))
end

---@param pen Pen
function pieces.dashes(pen)
  pen:lay(4, "=")
  for _ = 1, pen:graded(2, 2, 4) do
    pen:gap(pen.dice:roll(pen:graded(1, 1, 2), 2)):lay(pen:graded(4, 4, 3), "=")
  end
end

---@param pen Pen
function pieces.sidesteps(pen)
  local lanes = pen:wander(pen:graded(2, 3, 4), 1)
  for index, lane in ipairs(lanes) do
    if index > 1 then
      pen:gap(2):lay(pen:graded(3, 3, 0), "==", math.min(lane, lanes[index - 1]))
    end
    pen:lay(pen:graded(4, 4, 5), "=", lane)
  end
end

---@param pen Pen
function pieces.stile(pen)
  local rows = pen:graded(5, 5, 4)
  pen:lay(4, "="):at(1):lay(rows, "="):gap(pen:graded(0, 1, 1), 2):lay(rows, "=")
  pen:gap(pen:graded(2, 2, 3), 0):lay(6, "=")
end

---The plain strand goes round, and the quick one is broken.
---@param pen Pen
function pieces.strands(pen)
  pen:lay(3, "==="):draw("=.=", "=.>"):lay(2, ".==.=.."):lay(2, ".=..=.."):lay(2, ".=....."):lay(2, ".=..=..")
  pen:lay(pen:graded(3, 2, 2), ".==.=.."):lay(2, "=.="):lay(2, "===")
end

---Dead straight, between beacons, and broken in three places.
---@param pen Pen
local function plumb_line(pen)
  pen:lay(6, "="):gap(1):lay(7, "="):draw("2.=.2"):gap(1):lay(3, "==="):lay(3, "="):at(1):lay(7, "=")
  pen:gap(2):lay(3, "==="):draw("2.=.2")
end

---@param pen Pen
local function lightning(pen)
  pen:ribbon({ 4, 5, 6 }, "=", 3, 3):lay(2, "=", 6):gap(1):lay(2, "=", 6):ribbon({ 6, 5, 4 }, "=", 3, 3)
  pen:lay(2, "="):lay(2, ">"):gap(2):lay(5, "="):draw("2.=.2")
end

---One lane through something of every world that came before.
---@param pen Pen
local function last_light(pen)
  pen:lay(3, "="):lay(3, "~"):gap(2):lay(4, "=", 5):gap(2):lay(4, "="):at(1):lay(4, "="):gap(2, 0)
  pen:lay(6, "="):lay(3, "n"):lay(4, "=")
  pen:draw("*"):lay(2, "="):draw("F", "="):gap(1):lay(2, "="):gap(1):lay(2, "="):draw("O", "="):gap(1, 1):lay(4, "=")
  pen:gap(1, 2):lay(2, "="):lay(3, ">"):gap(4, 0):lay(4, "="):draw("2.=.2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { plumb_line, lightning, last_light } }
