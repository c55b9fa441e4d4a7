-- A run's recorded path: x, y and z in hundredths, every few ticks. A ghost replays one, so it needs no physics.
local recorded_path = {}

recorded_path.SAMPLE_TICKS = 3
recorded_path.GHOST_COLOR = 0xcf0 -- matches engine/causeway/render/craft_renderer.c
local SCALE = 100

---@alias RecordedPath integer[]
---@alias CraftPose { x: number, y: number, z: number, speed: number, lateral_speed: number, vertical_speed: number }

---@param points RecordedPath
---@param state CraftState
function recorded_path.add(points, state)
  for _, value in ipairs({ state.x, state.y, state.z }) do
    points[#points + 1] = math.floor(value * SCALE + 0.5)
  end
end

---@param points RecordedPath
---@return string
function recorded_path.pack(points)
  return table.concat(points, " ")
end

---@param packed any
---@return boolean
function recorded_path.is_packed(packed)
  if type(packed) ~= "string" or packed:find("%d%d%d%d%d%d%d%d%d") then
    return false
  end
  local rest, samples = (packed .. " "):gsub("%-?%d+ %-?%d+ %-?%d+ ", "")
  return rest == "" and samples >= 2
end

---@param packed string
---@return RecordedPath
function recorded_path.unpack(packed)
  local points = {}
  for number in packed:gmatch("%S+") do
    points[#points + 1] = math.tointeger(number)
  end
  return points
end

---Past the last sample, the pose continues straight along the road.
---@param points RecordedPath of at least two samples
---@param ticks number
---@return CraftPose
function recorded_path.pose(points, ticks)
  local sample = math.min(ticks // recorded_path.SAMPLE_TICKS, #points // 3 - 2)
  local at, t = math.tointeger(sample * 3), ticks / recorded_path.SAMPLE_TICKS - sample
  local dx, dy, dz = points[at + 4] - points[at + 1], points[at + 5] - points[at + 2], points[at + 6] - points[at + 3]
  local rate = 60 / recorded_path.SAMPLE_TICKS / SCALE
  return {
    x = (points[at + 1] + dx * math.min(t, 1)) / SCALE,
    y = (points[at + 2] + dy * math.min(t, 1)) / SCALE,
    z = (points[at + 3] + dz * t) / SCALE,
    lateral_speed = dx * rate,
    vertical_speed = dy * rate,
    speed = dz * rate,
  }
end

---@param points RecordedPath
---@param z number
---@return number ticks when the run reached `z`
function recorded_path.ticks_at(points, z)
  local low, high = 1, #points // 3
  while high - low > 1 do
    local middle = (low + high) // 2
    if points[middle * 3] < z * SCALE then
      low = middle
    else
      high = middle
    end
  end
  local from, to = points[low * 3], points[high * 3]
  return (low - 1 + (to > from and (z * SCALE - from) / (to - from) or 0)) * recorded_path.SAMPLE_TICKS
end

return recorded_path
