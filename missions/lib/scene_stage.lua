-- What the scenes between flights share: the base, and the wing's formation with its gaps.
local stage = {}

local setup = scene_setup()

-- Far from the player's own ship, which waits unseen at the origin. A stand-in flies in its place.
stage.CENTRE = vec(0, 30000, 0)

---@class Formation
---@field leader Ship the player's stand-in
---@field ships Ship[] the leader first
---@field by_name table<string, Ship> the pilots' ships
---@field places table<string, Vec> each pilot's place in the leader's frame, whether or not she is in it
---@field size number the length of its longest ship
---@field middle Vec of the places, in the leader's frame
---@field width number

---@param hull string
---@param options SpawnOptions
---@return Ship
function stage.spawn(hull, options)
  options.side = "friend"
  local ship = spawn(hull, options)
  ship:invulnerable()
  ship:order("hold")
  return ship
end

---The way in and out: through the hangar, or else over the base from end to end.
---@param base Ship
---@return Vec inside, Vec door
function stage.runway(base)
  local inside, door = base:hangar()
  if inside and door then
    return inside, door
  end
  local length = base:length()
  return base:offset(0, length * 0.3 + 60, -length * 0.3), base:offset(0, length * 0.3 + 60, length * 0.5 + 200)
end

---The dead have places nearer to the leader than the living, so that each is a gap and not a shorter line.
---@return table<string, integer> ranks by name, negative to the left
local function choose_ranks()
  local sides, living, dead = { {}, {} }, 0, 0
  for _, member in ipairs(setup.pilots) do
    if member.flies then
      table.insert(sides[living % 2 + 1], member.name)
      living = living + 1
    end
  end
  for _, member in ipairs(setup.pilots) do
    if not member.alive then
      local is_left = #sides[2] < #sides[1] and (dead > 0 or living > 1)
      table.insert(sides[is_left and 2 or 1], 1, member.name)
      dead = dead + 1
    end
  end
  local ranks = {}
  for side, names in ipairs(sides) do
    for rank, name in ipairs(names) do
      ranks[name] = side == 1 and rank or -rank
    end
  end
  return ranks
end

---@return number
local function longest_ship()
  local size = 0
  for i = 0, #setup.pilots do
    local model = stage.spawn(i == 0 and setup.player_hull or setup.pilots[i].hull, { at = stage.CENTRE * 2 })
    size = math.max(size, model:length())
    model:remove()
  end
  return size
end

---Spawns the player's stand-in and the pilots who fly, in a V.
---@param at Vec
---@param facing Vec
---@param speed number
---@param spacing? number between places, in the ships' lengths
---@return Formation
function stage.form(at, facing, speed, spacing)
  local size, ranks, places, left, right = longest_ship(), choose_ranks(), {}, 0, 0
  local leader = stage.spawn(setup.player_hull, { at = at, facing = facing, speed = speed })
  local ships, step = { leader }, size * (spacing or 1)
  for _, member in ipairs(setup.pilots) do
    local rank = ranks[member.name]
    if rank then
      local place = vec(rank * step, 0, -math.abs(rank) * size * 0.8)
      places[member.name], left, right = place, math.min(left, place.x), math.max(right, place.x)
      ships[#ships + 1] = member.flies and stage.spawn(member.hull,
        { name = member.name, at = leader:offset(place.x, place.y, place.z), facing = facing, speed = speed }) or nil
    end
  end
  local by_name = {}
  for i, ship in ipairs(ships) do
    ship:cruise(speed)
    by_name[ship:name()] = i > 1 and ship or nil
  end
  return { leader = leader, ships = ships, by_name = by_name, places = places, size = size,
    middle = vec((left + right) / 2, 0, -size), width = math.max(right - left + size, size * 5) }
end

---For a cut to a later moment.
---@param formation Formation
function stage.clear(formation)
  for _, ship in ipairs(formation.ships) do
    ship:remove()
  end
end

---Shows a shot, and waits for its end.
---@param ship Ship
---@param shot CutsceneOptions
function stage.show(ship, shot)
  cutscene(ship, shot)
  wait(shot.seconds)
end

return stage
