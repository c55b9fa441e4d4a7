-- The high-gravity theme. Jumps are short, and they come in a rhythm.

---@type RoadTheme
local theme = {}

---A straight between pillars.
function theme.rest(road)
  road:add_each("=====", "2=====2", "=====", road.random:pick({ "1====>1", "1=====1" }), "=====", "2=====2", "=====")
end

---A slot that can be driven round, and then one that cannot.
function theme.tutorial(road)
  road:add(2, "======="):add_each("==...=="):add(4, "======="):gap(1):add(4, "=======")
end

---A series of one-row gaps.
function theme.short_gaps(road)
  road:add(3, "=====")
  for _ = 1, road:by_grade(3, 4, 5) do
    local rows = road:by_grade(4, road.random:roll(2, 4), road.random:roll(2, 3))
    road:gap(1):add(rows, road:by_grade("=======", "1=====1", "11===11"))
  end
  road:add(1, "=====")
end

---A zigzag of short platforms.
function theme.platforms(road)
  local platform = ("="):rep(road:by_grade(4, 3, 2))
  for index, lane in ipairs(road:zigzag(road:by_grade(4, 5, 5), #platform)) do
    if index > 1 then
      road:gap(1)
    end
    road:add(4, platform, lane)
  end
end

---Parallel beams with gaps between them.
function theme.beams(road)
  road:add(4, "=====")
  for _ = 1, 3 do
    road:add(road:by_grade(4, 3, 3), road:by_grade("===.===", "==.==", "=.=.=")):gap(1)
  end
  road:add(4, "=====")
end

---A boost, without which a two-row gap is too wide.
function theme.boosted_gap(road)
  road:add(3, "====="):gap(1):add(2, "====="):add(3, "1>>>>>1"):gap(road:by_grade(1, 2, 2)):add(5, "====="):gap(1)
  road:add(4, road:by_grade("=====", "=====", "==="))
end

---Gaps, each followed by a tunnel.
function theme.gaps_and_tunnels(road)
  road:add(3, "=====")
  for _ = 1, 2 do
    road:gap(1):add(4, "====="):add_each(road:by_grade("22NNN22", "22NN222", "2NN2222")):add(4, "====="):flip()
  end
end

---Gaps that come closer and closer together.
function theme.finale_1(road)
  road:add(3, "=====")
  for _, rows in ipairs({ 4, 4, 3, 3, 3, 2, 2, 2 }) do
    road:gap(1):add(rows, "1=====1")
  end
  road:add(2, "2=====2")
end

---Platforms on alternate sides, which overlap in the middle.
function theme.finale_2(road)
  road:add(3, "===")
  for _ = 1, 8 do
    road:gap(1):add_each("2====..", "2====..", "1====..", "..===.."):flip()
  end
  road:gap(1):add(3, "2===2")
end

---Platforms that narrow to one lane, then a boosted jump.
function theme.finale_3(road)
  road:add(3, "=====")
  for _, slab in ipairs({ "2=====2", "2=====2", "21===12", "21===12", "1===1", "===", "=", "=" }) do
    road:gap(1):add(2, slab)
  end
  for _, lane in ipairs({ 4, 5, 4, 3 }) do
    road:gap(1):add(3, "==", lane)
  end
  road:gap(1):add(3, ">>>"):gap(2):add(3, "====="):gap(1):add(3, "2===2")
end

return theme
