-- What the parts of a Long Patrol sortie share: its clock, its geometry, and the ships that it has sent.
local field = {
  level = 0, ---@type integer sorties flown before this one
  site = vec(0, 0, 2600), ---@type Vec where the job is
  guarded = nil, ---@type Ship? the friendly ship that the job protects
  revenant = nil, ---@type string? the name of the first of the wing's own dead to come
  hostiles = {}, ---@type Ship[] all that fight
  job_deadline = 135, ---@type number seconds from launch
}

field.DRIVE_READY, field.PRIZE_DEADLINE, field.JUMP_DEADLINE = 60, 195, 232 -- seconds from launch

---@return integer
function field.skill()
  return math.min(5 + 3 * field.level, 90)
end

---A direction that is within `spread` of this one, and nearer to level than to vertical.
---@param direction Vec
---@param spread number 1 is about 45 degrees
---@return Vec
function field.near(direction, spread)
  local offset = vec(math.random() * 2 - 1, math.random() - 0.5, math.random() * 2 - 1)
  return (direction:unit() + offset * spread):unit()
end

---@param centre Vec
---@param metres number
---@return Vec point that far from the centre, in any direction
function field.around(centre, metres)
  return centre + field.near(vec(0, 0, 1), 30) * metres
end

---@param metres number
---@return Vec point that far beyond the site, and a little to one side
function field.beyond(metres)
  return field.site + field.near(field.site, 0.5) * metres
end

---Options for one of the job's objectives.
---@param extra? table
---@return table
function field.job_options(extra)
  local options = extra or {}
  options.optional, options.deadline = true, math.max(options.deadline or field.job_deadline - now(), 0.1)
  return options
end

---Spawns hostiles that fight, facing their target.
---@param hull Hull
---@param count integer
---@param at Vec
---@param target? Ship
---@param options? SpawnOptions
---@return Flight
function field.send(hull, count, at, target, options)
  options = options or {}
  options.at, options.toward, options.skill = at, target or player, options.skill or field.skill()
  options.speed = options.speed or hull ~= "sentry" and 150 or 0
  local flight = spawn_flight(hull, count, options)
  if target and target:present() then
    flight:order("attack", target)
  end
  table.move(flight, 1, #flight, #field.hostiles + 1, field.hostiles)
  return flight
end

---A line for the first of these wingmen who is there, or else for Control.
---@param lines table<string, string> by speaker; it must have Control's
---@return Line
function field.line(lines)
  local line = {}
  for _, ship in ipairs(wing) do
    if lines[ship:name()] then
      table.move({ ship:name(), lines[ship:name()] }, 1, 2, #line + 1, line)
    end
  end
  return table.move({ "Control", lines.Control }, 1, 2, #line + 1, line)
end

---@param job Objective
---@param lines table<string, string> as for `line`
function field.brief(job, lines)
  job:radio(table.unpack(field.line(lines)))
end

return field
