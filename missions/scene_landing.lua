-- After a win in a campaign: the wing comes home, and nobody closes up the gaps.
local stage = require("scene_stage")

local setup = scene_setup()
local SPEED = 110
local NUMBERS = { "one", "two", "three", "four", "five", "six", "seven" }

---@param home integer ships
---@param lost integer
---@return string
local function greeting(home, lost)
  if lost > 0 then
    return ("I count %s. I'll count again."):format(NUMBERS[home])
  end
  return home == 1 and "I have you. The deck is clear." or ("I count %s. The deck is clear."):format(NUMBERS[home])
end

return {
  title = "Landing",
  location = setup.location,

  run = function()
    local inside, door = stage.runway(stage.spawn(setup.base, { at = stage.CENTRE, facing = vec(0, 0, -1) }))
    local inward = (inside - door):unit()
    local group, lost = stage.form(door - inward * 2500, inward, SPEED, 1.2), {}
    for _, member in ipairs(setup.pilots) do
      lost[#lost + 1] = member.lost and member or nil
    end

    radio(setup.speaker, greeting(#group.ships, #lost))
    local width, middle = group.width, group.middle
    stage.show(group.leader, { seconds = 3.4, from = middle + vec(-0.3, 0.3, 0.8) * width,
      to = middle + vec(-0.05, 0.36, 0.72) * width, look = middle })

    for _, member in ipairs(lost) do
      local place, size = group.places[member.name], group.size
      stage.show(group.leader, { seconds = #lost > 2 and 1.4 or 2.4, from = place + vec(0, 0.7, -4.6) * size,
        to = place + vec(0, 0.6, -4) * size, look = place + vec(0, 0.3, 0) * size, caption = member.name })
    end
    stage.clear(group)

    local start = door - inward * 120
    group = stage.form(start, inward, SPEED)
    local behind = start + group.middle + vec(0, -0.08, -0.85) * group.width
    stage.show(group.leader, { seconds = 3.4, frame = "world", from = behind, to = behind + inward * 290,
      look = door + inward * 500 })
  end,
}
