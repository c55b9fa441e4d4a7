-- Ice: the craft goes on as it was going. Aim on the grip, and steer early on the rest.
local pieces = {}

---@param road RoadBuilder
local function rest(road)
  road:draw("=====", "1=====1", road.random:pick({ "2====>2", "2=====2" }), "1=====1"):lay(3, "=====")
end

---A rink with rails.
---@param road RoadBuilder
local function lesson(road)
  road:draw("====="):lay(2, "1=~~~=1"):lay(6, "1~~~~~1"):lay(2, "1=====1")
end

---@param road RoadBuilder
function pieces.floes(road)
  local width = road:graded(5, 4, 3)
  for index, lane in ipairs(road:wander(road:graded(2, 3, 4), width)) do
    if index > 1 then
      road:gap(road:graded(1, 2, 2))
    end
    road:lay(2, ("="):rep(width), lane):lay(road:graded(4, 3, 2), ("~"):rep(width), lane)
  end
  road:lay(2, "=======")
end

---Bridges that must be lined up before they are reached.
---@param road RoadBuilder
function pieces.glide(road)
  road:lay(3, "=====")
  for _ = 1, 2 do
    road:lay(road:graded(5, 5, 6), road:graded("~~~..", "~~...", "~~...")):lay(road:graded(4, 5, 4), "====="):flip()
  end
end

---@param road RoadBuilder
function pieces.drift(road)
  local band = ("~"):rep(road:graded(4, 3, 3))
  road:lay(2, "==="):ribbon(road:wander(road:graded(3, 4, 5), #band), band, 2, road:graded(3, 3, 2)):lay(2, "=======")
end

---@param road RoadBuilder
function pieces.bergs(road)
  road:lay(2, "=====")
  for _ = 1, 2 do
    road:lay(road:graded(4, 5, 5), "~~~~~~~")
    road:draw(road:graded("121~~~~", "1221~~~", "1221~~."), road:graded("11~~~~~", "121====", "121===.")):flip()
  end
  road:lay(2, "~~~~~~~"):lay(2, "=======")
end

---A bobsleigh run with a jump at its foot.
---@param road RoadBuilder
function pieces.chute(road)
  road:lay(2, "==="):draw("2=>=2"):lay(3, "2~~~2"):lay(3, "1~~~1"):gap(road:graded(1, 2, 2))
  road:lay(4, road:graded("~~~~~", "~~~~~", "~~~")):lay(2, "=====")
end

---A lake with an island in the way, and one crack.
---@param road RoadBuilder
local function lake(road)
  road:draw("=====", "~~~~~"):lay(7, "~~~~~~~"):draw("~~~1~~~", "~~~2~~~", "~~~1~~~"):lay(6, "~~~~~~~"):gap(1)
  road:lay(4, "~~~~~~~"):lay(2, "1~~~~~1"):lay(2, "2~~~~~2"):draw("2=====2")
end

---Up the snout of a glacier and down its terraces.
---@param road RoadBuilder
local function glacier(road)
  road:lay(3, "====="):at(1):lay(4, "~~~~~"):at(2):lay(2, "====="):lay(3, "~~~~~"):lay(4, "~~~~", 1):gap(2, 1)
  road:lay(5, "~~~~", 2):lay(3, "~~~~", 3):gap(2, 0):lay(5, "~~~~", 4):lay(3, "~~~", 4):gap(2)
  road:lay(4, "~~~~~"):lay(3, "2~~~2")
end

---The pack breaks into ever smaller floes.
---@param road RoadBuilder
local function thaw(road)
  road:lay(2, "====="):lay(3, "~~~~~~~"):draw("~~~.~~~", "~~...~~"):gap(1):lay(4, "~~~.~~~"):lay(4, "~~~~~~~")
  road:gap(2):lay(4, "~~~~~", 3):gap(2):lay(4, "~~~~", 4):gap(2):lay(4, "~~~", 4):gap(2):lay(4, "~~", 4)
  road:gap(2):lay(3, "==="):lay(4, "~"):gap(2):lay(3, "~~~"):draw("2~~~2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { lake, glacier, thaw } }
