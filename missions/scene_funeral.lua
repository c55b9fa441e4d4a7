-- After a wingman's death: a marker stands in her place in the formation, and the others fly on without it.
local stage = require("scene_stage")

local setup = scene_setup()
local AHEAD = vec(0, 0, 1)
local SPACING = 2.8 -- in ships' lengths, to leave room for the markers
local SHARED_LINES = 3 -- for each, when the funeral is for several
local PAUSE = 1 -- seconds after each line

-- For a pilot who has no words of her own.
local OPENING = "%s did not come home. This marker will keep that place in the line."
local TRIBUTES = {
  "%s had my wing, and I never once had to look.",
  "I'd have flown anywhere with %s. I should have said so.",
  "Goodbye, %s. We'll take it from here.",
}
local CLOSING = "%s, you are relieved. We have the watch."

---@param member ScenePilot
---@param number integer her place in the cast, so that the next funeral has other words
---@return table[]
local function plain_lines(member, number)
  local lines = { { speaker = setup.speaker, text = OPENING:format(member.name) } }
  for _, other in ipairs(setup.pilots) do
    if other.alive and #lines <= #TRIBUTES then
      local tribute = TRIBUTES[(number + #lines) % #TRIBUTES + 1]
      lines[#lines + 1] = { speaker = other.name, text = tribute:format(member.name) }
    end
  end
  lines[#lines + 1] = { speaker = setup.speaker, text = CLOSING:format(member.name) }
  return lines
end

---Leaves out the dead's lines, and then as many as it must from before the last.
---@param lines table[]
---@param most integer
---@return table[]
local function spoken_lines(lines, most)
  local is_dead, spoken = {}, {}
  for _, member in ipairs(setup.pilots) do
    is_dead[member.name] = not member.alive
  end
  for _, line in ipairs(lines) do
    spoken[#spoken + 1] = not is_dead[line.speaker] and line or nil
  end
  while #spoken > most do
    table.remove(spoken, #spoken - 1)
  end
  return spoken
end

---@param member ScenePilot
---@param marker Ship
---@param group Formation
---@param lines table[]
local function mourn(member, marker, group, lines)
  local size, caption = group.size, member.name .. (member.record and "  •  " .. member.record or "")
  local far = math.max(marker:length(), size)
  for i, line in ipairs(lines) do
    local speaker = group.by_name[line.speaker]
    if speaker then
      local toward = (marker:position() - speaker:position()):unit()
      local from = speaker:position() - toward * size * 1.3 + vec(0, 0.35, -1.3) * size
      cutscene(speaker, { seconds = 20, frame = "world", from = from, to = from + vec(0, 0.1, 0.6) * size,
        look = speaker:position() + toward * size * 1.4, caption = caption })
    else
      local near = i == 1 and 1 or 0.8
      cutscene(marker, { seconds = 20, from = vec(-0.9, 0.1, -3.6) * far * near, to = vec(-0.5, 0.1, -2.8) * far * near,
        look = vec(-0.6, 0, 0) * far, memorial = member.name, caption = caption })
    end
    wait(i == 1 and PAUSE or 0)
    say(line.speaker, line.text)
    wait(PAUSE)
  end
end

return {
  title = "Funeral",
  location = setup.location,

  run = function()
    music("funeral")
    local base = stage.spawn(setup.base, { at = stage.CENTRE, facing = vec(1, 0, 0.25) })
    local group = stage.form(stage.CENTRE + vec(0.1, -0.26, 1.2) * (base:length() + 150), AHEAD, 0, SPACING)
    local leader, width, middle, markers, count = group.leader, math.max(group.width, 300), group.middle, {}, 0
    for _, member in ipairs(setup.pilots) do
      if member.lost then
        local place = group.places[member.name]
        markers[member.name] = stage.spawn(setup.marker, { at = leader:offset(place.x, place.y, place.z) })
        count = count + 1
      end
    end

    stage.show(leader, { seconds = 4, from = middle + vec(0.12, 0.02, 0.85) * width,
      to = middle + vec(0, 0.02, 0.78) * width, look = middle + vec(0, 0.06, 0) * width })
    for number, member in ipairs(setup.pilots) do
      if member.lost then
        local lines = member.funeral or plain_lines(member, number)
        mourn(member, markers[member.name], group, spoken_lines(lines, count == 1 and #lines or SHARED_LINES))
      end
    end

    for _, ship in ipairs(group.ships) do
      ship:cruise(45)
    end
    local behind = leader:position() + middle + vec(0, 0.06, -0.85) * width
    stage.show(leader, { seconds = 7, frame = "world", from = behind, to = behind - AHEAD * width * 0.15,
      look = behind + vec(0, -0.03, 1) * 2000 })
  end,
}
