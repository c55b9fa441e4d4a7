-- The thirty roads.
local campaign = {}

campaign.WORLDS = { "zarah", "vela", "karst", "sirocco", "nimbus", "erebus", "sere", "moloch", "halcyon", "tenebra" }
campaign.GRADES, campaign.ROADS = 3, 30

---@param number integer
---@return string world, integer grade
function campaign.place(number)
  return campaign.WORLDS[(number - 1) // 3 + 1], (number - 1) % 3 + 1
end

---@param world string
---@return number
function campaign.gravity(world)
  return world == "nimbus" and 4 or world == "moloch" and 12 or 8
end

---@param number integer
---@return Layout
function campaign.layout(number)
  local world, grade = campaign.place(number)
  local layout = { name = world .. " " .. grade, world = world, gravity = 8, fuel = 150, oxygen = 60, rows = {},
    heights = {} }
  for _, part in ipairs({ { "..===..", 8 }, { ".=F=O=.", 1 }, { ".=====.", 4 }, { ".~~=::.", 4 }, { ".......", 2 },
    { "=======", 4 }, { "=*=>=*=", 1 }, { "=======", 3 }, { "=======", 3, "21...12" }, { "=nNNN==", 4, ".....11" },
    { "=======", 4 }, { "..=F=..", 4, "..111.." }, { "..===..", 4, "..222.." }, { "...=...", 10 } }) do
    for _ = 1, part[2] do
      table.insert(layout.rows, part[1])
      table.insert(layout.heights, part[3] or ".......")
    end
  end
  return layout
end

return campaign
