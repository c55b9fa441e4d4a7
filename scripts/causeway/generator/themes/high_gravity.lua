-- Heavy gravity: a jump is a hop, and they come in a rhythm.
local pieces = {}

---A bridge of girders.
---@param pen Pen
local function rest(pen)
  pen:draw("=====", "2=====2", "=====", pen.dice:pick({ "1====>1", "1=====1" }), "=====", "2=====2", "=====")
end

---A slot that can be driven round, and then one that cannot.
---@param pen Pen
local function lesson(pen)
  pen:lay(2, "======="):draw("==...=="):lay(4, "======="):gap(1):lay(4, "=======")
end

---@param pen Pen
function pieces.sleepers(pen)
  pen:lay(3, "=====")
  for _ = 1, pen:graded(3, 4, 5) do
    local rows = pen:graded(4, pen.dice:roll(2, 4), pen.dice:roll(2, 3))
    pen:gap(1):lay(rows, pen:graded("=======", "1=====1", "11===11"))
  end
  pen:lay(1, "=====")
end

---@param pen Pen
function pieces.pistons(pen)
  local head = ("="):rep(pen:graded(4, 3, 2))
  for index, lane in ipairs(pen:wander(pen:graded(4, 5, 5), #head)) do
    if index > 1 then
      pen:gap(1)
    end
    pen:lay(4, head, lane)
  end
end

---@param pen Pen
function pieces.girders(pen)
  pen:lay(4, "=====")
  for _ = 1, 3 do
    pen:lay(pen:graded(4, 3, 3), pen:graded("===.===", "==.==", "=.=.=")):gap(1)
  end
  pen:lay(4, "=====")
end

---The only way over two rows.
---@param pen Pen
function pieces.catapult(pen)
  pen:lay(3, "====="):gap(1):lay(2, "====="):lay(3, "1>>>>>1"):gap(pen:graded(1, 2, 2)):lay(5, "====="):gap(1)
  pen:lay(4, pen:graded("=====", "=====", "==="))
end

---Hop, and duck under.
---@param pen Pen
function pieces.presses(pen)
  pen:lay(3, "=====")
  for _ = 1, 2 do
    pen:gap(1):lay(4, "====="):draw(pen:graded("22NNN22", "22NN222", "2NN2222")):lay(4, "====="):flip()
  end
end

---The beat quickens.
---@param pen Pen
local function drumroll(pen)
  pen:lay(3, "=====")
  for _, rows in ipairs({ 4, 4, 3, 3, 3, 2, 2, 2 }) do
    pen:gap(1):lay(rows, "1=====1")
  end
  pen:lay(2, "2=====2")
end

---The teeth of two wheels, which mesh down the middle of the road.
---@param pen Pen
local function gears(pen)
  pen:lay(3, "===")
  for _ = 1, 8 do
    pen:gap(1):draw("2====..", "2====..", "1====..", "..===.."):flip()
  end
  pen:gap(1):lay(3, "2===2")
end

---A slab is beaten down to a bar, and thrown.
---@param pen Pen
local function forge(pen)
  pen:lay(3, "=====")
  for _, slab in ipairs({ "2=====2", "2=====2", "21===12", "21===12", "1===1", "===", "=", "=" }) do
    pen:gap(1):lay(2, slab)
  end
  for _, lane in ipairs({ 4, 5, 4, 3 }) do
    pen:gap(1):lay(3, "==", lane)
  end
  pen:gap(1):lay(3, ">>>"):gap(2):lay(3, "====="):gap(1):lay(3, "2===2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { drumroll, gears, forge } }
