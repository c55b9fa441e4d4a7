-- Ice: the craft goes on as it was going. Aim on the grip, and steer early on the rest.
local pieces = {}

---@param pen Pen
local function rest(pen)
  pen:draw("=====", "1=====1", pen.dice:pick({ "2====>2", "2=====2" }), "1=====1"):lay(3, "=====")
end

---A rink with rails.
---@param pen Pen
local function lesson(pen)
  pen:draw("====="):lay(2, "1=~~~=1"):lay(6, "1~~~~~1"):lay(2, "1=====1")
end

---@param pen Pen
function pieces.floes(pen)
  local width = pen:graded(5, 4, 3)
  for index, lane in ipairs(pen:wander(pen:graded(2, 3, 4), width)) do
    if index > 1 then
      pen:gap(pen:graded(1, 2, 2))
    end
    pen:lay(2, ("="):rep(width), lane):lay(pen:graded(4, 3, 2), ("~"):rep(width), lane)
  end
  pen:lay(2, "=======")
end

---Bridges that must be lined up before they are reached.
---@param pen Pen
function pieces.glide(pen)
  pen:lay(3, "=====")
  for _ = 1, 2 do
    pen:lay(pen:graded(5, 5, 6), pen:graded("~~~..", "~~...", "~~...")):lay(pen:graded(4, 5, 4), "====="):flip()
  end
end

---@param pen Pen
function pieces.drift(pen)
  local band = ("~"):rep(pen:graded(4, 3, 3))
  pen:lay(2, "==="):ribbon(pen:wander(pen:graded(3, 4, 5), #band), band, 2, pen:graded(3, 3, 2)):lay(2, "=======")
end

---@param pen Pen
function pieces.bergs(pen)
  pen:lay(2, "=====")
  for _ = 1, 2 do
    pen:lay(pen:graded(4, 5, 5), "~~~~~~~")
    pen:draw(pen:graded("121~~~~", "1221~~~", "1221~~."), pen:graded("11~~~~~", "121====", "121===.")):flip()
  end
  pen:lay(2, "~~~~~~~"):lay(2, "=======")
end

---A bobsleigh run with a jump at its foot.
---@param pen Pen
function pieces.chute(pen)
  pen:lay(2, "==="):draw("2=>=2"):lay(3, "2~~~2"):lay(3, "1~~~1"):gap(pen:graded(1, 2, 2))
  pen:lay(4, pen:graded("~~~~~", "~~~~~", "~~~")):lay(2, "=====")
end

---A lake with an island in the way, and one crack.
---@param pen Pen
local function lake(pen)
  pen:draw("=====", "~~~~~"):lay(7, "~~~~~~~"):draw("~~~1~~~", "~~~2~~~", "~~~1~~~"):lay(6, "~~~~~~~"):gap(1)
  pen:lay(4, "~~~~~~~"):lay(2, "1~~~~~1"):lay(2, "2~~~~~2"):draw("2=====2")
end

---Up the snout of a glacier and down its terraces.
---@param pen Pen
local function glacier(pen)
  pen:lay(3, "====="):at(1):lay(4, "~~~~~"):at(2):lay(2, "====="):lay(3, "~~~~~"):lay(4, "~~~~", 1):gap(2, 1)
  pen:lay(5, "~~~~", 2):lay(3, "~~~~", 3):gap(2, 0):lay(5, "~~~~", 4):lay(3, "~~~", 4):gap(2)
  pen:lay(4, "~~~~~"):lay(3, "2~~~2")
end

---The pack breaks into ever smaller floes.
---@param pen Pen
local function thaw(pen)
  pen:lay(2, "====="):lay(3, "~~~~~~~"):draw("~~~.~~~", "~~...~~"):gap(1):lay(4, "~~~.~~~"):lay(4, "~~~~~~~")
  pen:gap(2):lay(4, "~~~~~", 3):gap(2):lay(4, "~~~~", 4):gap(2):lay(4, "~~~", 4):gap(2):lay(4, "~~", 4)
  pen:gap(2):lay(3, "==="):lay(4, "~"):gap(2):lay(3, "~~~"):draw("2~~~2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { lake, glacier, thaw } }
