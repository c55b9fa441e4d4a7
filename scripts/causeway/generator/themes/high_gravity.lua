-- Heavy gravity: a jump is a hop, and they come in a rhythm.
local pieces = {}

---A bridge of girders.
---@param road RoadBuilder
local function rest(road)
  road:draw("=====", "2=====2", "=====", road.random:pick({ "1====>1", "1=====1" }), "=====", "2=====2", "=====")
end

---A slot that can be driven round, and then one that cannot.
---@param road RoadBuilder
local function lesson(road)
  road:lay(2, "======="):draw("==...=="):lay(4, "======="):gap(1):lay(4, "=======")
end

---@param road RoadBuilder
function pieces.sleepers(road)
  road:lay(3, "=====")
  for _ = 1, road:graded(3, 4, 5) do
    local rows = road:graded(4, road.random:roll(2, 4), road.random:roll(2, 3))
    road:gap(1):lay(rows, road:graded("=======", "1=====1", "11===11"))
  end
  road:lay(1, "=====")
end

---@param road RoadBuilder
function pieces.pistons(road)
  local head = ("="):rep(road:graded(4, 3, 2))
  for index, lane in ipairs(road:wander(road:graded(4, 5, 5), #head)) do
    if index > 1 then
      road:gap(1)
    end
    road:lay(4, head, lane)
  end
end

---@param road RoadBuilder
function pieces.girders(road)
  road:lay(4, "=====")
  for _ = 1, 3 do
    road:lay(road:graded(4, 3, 3), road:graded("===.===", "==.==", "=.=.=")):gap(1)
  end
  road:lay(4, "=====")
end

---The only way over two rows.
---@param road RoadBuilder
function pieces.catapult(road)
  road:lay(3, "====="):gap(1):lay(2, "====="):lay(3, "1>>>>>1"):gap(road:graded(1, 2, 2)):lay(5, "====="):gap(1)
  road:lay(4, road:graded("=====", "=====", "==="))
end

---Hop, and duck under.
---@param road RoadBuilder
function pieces.presses(road)
  road:lay(3, "=====")
  for _ = 1, 2 do
    road:gap(1):lay(4, "====="):draw(road:graded("22NNN22", "22NN222", "2NN2222")):lay(4, "====="):flip()
  end
end

---The beat quickens.
---@param road RoadBuilder
local function drumroll(road)
  road:lay(3, "=====")
  for _, rows in ipairs({ 4, 4, 3, 3, 3, 2, 2, 2 }) do
    road:gap(1):lay(rows, "1=====1")
  end
  road:lay(2, "2=====2")
end

---The teeth of two wheels, which mesh down the middle of the road.
---@param road RoadBuilder
local function gears(road)
  road:lay(3, "===")
  for _ = 1, 8 do
    road:gap(1):draw("2====..", "2====..", "1====..", "..===.."):flip()
  end
  road:gap(1):lay(3, "2===2")
end

---A slab is beaten down to a bar, and thrown.
---@param road RoadBuilder
local function forge(road)
  road:lay(3, "=====")
  for _, slab in ipairs({ "2=====2", "2=====2", "21===12", "21===12", "1===1", "===", "=", "=" }) do
    road:gap(1):lay(2, slab)
  end
  for _, lane in ipairs({ 4, 5, 4, 3 }) do
    road:gap(1):lay(3, "==", lane)
  end
  road:gap(1):lay(3, ">>>"):gap(2):lay(3, "====="):gap(1):lay(3, "2===2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { drumroll, gears, forge } }
