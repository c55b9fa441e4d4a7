-- Before a campaign's flight: the wing leaves its base, and jumps.
local stage = require("scene_stage")

local setup = scene_setup()
local AHEAD, SPEED = vec(0, 0, 1), 170

return {
  title = "Launch",
  location = setup.location,

  run = function()
    local inside, door = stage.runway(stage.spawn(setup.base, { at = stage.CENTRE }))
    local out = (door - inside):unit()

    local group = stage.form(inside, out, 0)
    for _, ship in ipairs(group.ships) do
      ship:cruise(SPEED)
    end
    local behind = inside - out * (group.width * 0.7 + 45)
    stage.show(group.leader, { seconds = 1.8, frame = "world", from = behind + vec(-10, -17, 0),
      to = behind + out * 150 + vec(-4, -12, 0), look = door, caption = setup.title })
    stage.clear(group)

    group = stage.form(door, out, SPEED)
    local beside = door + out * 170 + vec(-group.width * 0.3, 42, 0)
    stage.show(group.leader, { seconds = 2, frame = "world", from = beside, to = beside + out * 235 + vec(16, -14, 0),
      look = door - out * 200, look_to = door + out * 150 + vec(10, -18, 0), caption = setup.title })
    stage.clear(group)

    local start = door + out * 900
    group = stage.form(start, AHEAD, SPEED, 1.4)
    local astern = start + vec(12, 22, -group.width * 0.95)
    cutscene(group.leader, { seconds = 4, frame = "world", from = astern, to = astern + AHEAD * SPEED * 3.2,
      look = start + AHEAD * 3000 + vec(0, -200, 0), caption = setup.title })
    wait(1.1)
    for i = #group.ships, 1, -1 do
      group.ships[i]:jump_out()
      wait(i == 2 and 0.35 or 0.12)
    end
    wait(0.4)
  end,
}
