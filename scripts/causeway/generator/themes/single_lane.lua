-- One lane over nothing.
local pieces = {}

---A landing, between beacons.
---@param road RoadBuilder
local function rest(road)
  road:lay(2, "==="):draw("2.===.2"):lay(2, "==="):draw("2.===.2"):lay(1, "===")
end

---Between rails at first.
---@param road RoadBuilder
local function lesson(road)
  road:lay(2, "==="):lay(3, "1=1"):lay(5, "="):lay(2, "===")
end

---@param road RoadBuilder
function pieces.winding(road)
  road:ribbon(road:wander(road:graded(3, 4, 6), 1), "=", road:graded(3, 3, 2), road:graded(4, 3, 2))
end

---@param road RoadBuilder
function pieces.dashes(road)
  road:lay(4, "=")
  for _ = 1, road:graded(2, 2, 4) do
    road:gap(road.random:roll(road:graded(1, 1, 2), 2)):lay(road:graded(4, 4, 3), "=")
  end
end

---@param road RoadBuilder
function pieces.sidesteps(road)
  local lanes = road:wander(road:graded(2, 3, 4), 1)
  for index, lane in ipairs(lanes) do
    if index > 1 then
      road:gap(2):lay(road:graded(3, 3, 0), "==", math.min(lane, lanes[index - 1]))
    end
    road:lay(road:graded(4, 4, 5), "=", lane)
  end
end

---@param road RoadBuilder
function pieces.stile(road)
  local rows = road:graded(5, 5, 4)
  road:lay(4, "="):at(1):lay(rows, "="):gap(road:graded(0, 1, 1), 2):lay(rows, "=")
  road:gap(road:graded(2, 2, 3), 0):lay(6, "=")
end

---The plain strand goes round, and the quick one is broken.
---@param road RoadBuilder
function pieces.strands(road)
  road:lay(3, "==="):draw("=.=", "=.>"):lay(2, ".==.=.."):lay(2, ".=..=.."):lay(2, ".=....."):lay(2, ".=..=..")
  road:lay(road:graded(3, 2, 2), ".==.=.."):lay(2, "=.="):lay(2, "===")
end

---Dead straight, between beacons, and broken in three places.
---@param road RoadBuilder
local function plumb_line(road)
  road:lay(6, "="):gap(1):lay(7, "="):draw("2.=.2"):gap(1):lay(3, "==="):lay(3, "="):at(1):lay(7, "=")
  road:gap(2):lay(3, "==="):draw("2.=.2")
end

---@param road RoadBuilder
local function lightning(road)
  road:ribbon({ 4, 5, 6 }, "=", 3, 3):lay(2, "=", 6):gap(1):lay(2, "=", 6):ribbon({ 6, 5, 4 }, "=", 3, 3)
  road:lay(2, "="):lay(2, ">"):gap(2):lay(5, "="):draw("2.=.2")
end

---One lane through something of every world that came before.
---@param road RoadBuilder
local function last_light(road)
  road:lay(3, "="):lay(3, "~"):gap(2):lay(4, "=", 5):gap(2):lay(4, "="):at(1):lay(4, "="):gap(2, 0)
  road:lay(6, "="):lay(3, "n"):lay(4, "=")
  road:draw("*"):lay(2, "="):draw("F", "="):gap(1):lay(2, "="):gap(1):lay(2, "="):draw("O", "="):gap(1, 1):lay(4, "=")
  road:gap(1, 2):lay(2, "="):lay(3, ">"):gap(4, 0):lay(4, "="):draw("2.=.2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { plumb_line, lightning, last_light } }
