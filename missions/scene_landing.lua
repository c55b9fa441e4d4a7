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
    local wing, lost = stage.form(door - inward * 2500, inward, SPEED, 1.2), {}
    for _, pilot in ipairs(setup.pilots) do
      lost[#lost + 1] = pilot.lost and pilot or nil
    end

    radio(setup.speaker, greeting(#wing.ships, #lost))
    local width, middle = wing.width, wing.middle
    stage.show(wing.leader, { seconds = 3.4, from = middle + vec(-0.3, 0.3, 0.8) * width,
      to = middle + vec(-0.05, 0.36, 0.72) * width, look = middle })

    for _, pilot in ipairs(lost) do
      local place, size = wing.places[pilot.name], wing.size
      stage.show(wing.leader, { seconds = #lost > 2 and 1.4 or 2.4, from = place + vec(0, 0.7, -4.6) * size,
        to = place + vec(0, 0.6, -4) * size, look = place + vec(0, 0.3, 0) * size, caption = pilot.name })
    end
    stage.clear(wing)

    local start = door - inward * 120
    wing = stage.form(start, inward, SPEED)
    local behind = start + wing.middle + vec(0, -0.08, -0.85) * wing.width
    stage.show(wing.leader, { seconds = 3.4, frame = "world", from = behind, to = behind + inward * 290,
      look = door + inward * 500 })
  end,
}
