-- A model of a practised player, who knows the racing line and drives it at full throttle with keys. The model looks
-- five times a second, reacts a fifth of a second later, misjudges its position, and mistimes every press.
-- This file runs inside the game, against the real physics.
local model = {}

local abs, floor, max, min = math.abs, math.floor, math.max, math.min -- the inner loop takes most of the test's time

local LAG = 12 -- ticks
local EYE_ERROR, STEER_ERROR = 5 / 3, 2 / 3 -- in lanes and in seconds, for each second of error in a jump
local TOLERANCE = 0.12 -- an error in lanes that the model does not correct
local PRESSES = { 0, -3, 3, -6, 6, -9, 9, -12, 12 } -- ticks to the left or right
local STRIDE, PREDICTION_STEPS = 3, 12 -- ticks in each prediction step, and the number of steps
local REFILL_MARGIN = 0.8 -- lanes
local GRIP, AIR_GRIP, ICE_GRIP = 40, 4.5, 2.8

-- For each row: the target x, the weight of an error there, and the grip.
local function plan_course(line)
  local course, jumps = {}, {}
  for index, step in ipairs(line) do
    local before, flight = line[index - 1], step.flight
    if flight then
      for row = floor(flight.from + 1.5), step.row - 1 do
        local share = max(row - before.row, 0) / (step.row - before.row)
        course[row] = row <= before.row and course[row]
          or { x = (before.spot + (step.spot - before.spot) * share) / 2, weight = share / step.margin ^ 2 }
        course[row].grip = AIR_GRIP
      end
      jumps[#jumps + 1] = flight.window and flight.from or nil
    end
    local margin = min(step.margin, step.filled == step.row and REFILL_MARGIN or math.huge)
    course[step.row] = { x = step.spot / 2, weight = 1 / margin ^ 2, grip = step.is_icy and ICE_GRIP or GRIP }
  end
  return setmetatable(course, { __index = function() return course[line[#line].row] end }), jumps
end

local function aim(course, z)
  local row = floor(z + 0.5)
  local here, ahead = course[max(row, 1)], course[row + 1]
  return here.x + (ahead.x - here.x) * (z + 0.5 - row)
end

-- Predicts the error from finishing the current press, making this one, and then steering by eye.
local function predict_error(course, seen, current_press, press)
  local x, z, lateral_speed, speed, total_error = seen.x, seen.z, seen.lateral_speed, seen.speed, abs(press) * 0.002
  local seconds, most = STRIDE / 60, 1.4 + 0.46 * speed
  for step = 0, PREDICTION_STEPS + LAG // STRIDE do
    local here, tick = course[floor(z) + 1], step * STRIDE
    local steer
    if tick < 2 * LAG then
      local held = tick < LAG and current_press or press
      steer = tick % LAG < abs(held) and held / abs(held) or 0
    else
      local ahead, slide = speed * min(2 / here.grip + 0.05, 0.6), lateral_speed * abs(lateral_speed) / 2 / here.grip
      local miss = aim(course, z + ahead) - x - slide
      steer = miss > 0.15 and 1 or miss < -0.15 and -1 or 0
    end
    local change = max(min(steer * most - lateral_speed, here.grip * seconds), -here.grip * seconds)
    x, z, lateral_speed = x + (lateral_speed + change / 2) * seconds, z + speed * seconds, lateral_speed + change
    total_error = total_error + here.weight * max(abs(x - aim(course, z)) - TOLERANCE, 0) ^ 2
  end
  return total_error
end

local function choose(course, seen, current_press)
  local best, least = 0, math.huge
  for _, press in ipairs(PRESSES) do
    local total_error = predict_error(course, seen, current_press, press)
    if total_error < least then
      best, least = press, total_error
    end
    if least < 0.1 then
      break
    end
  end
  return best
end

local function attempt(road, course, jumps, random_error)
  local craft, planned, steer, steer_until, jump_until = road:craft(), 0, 0, 0, 0
  local state, next_jump, lateness = craft:state(), 1, random_error()
  local fuel, oxygen = state.fuel, state.oxygen
  while not state.outcome do
    local tick = state.ticks
    if tick % LAG == 0 then
      steer = planned > 0 and 1 or planned < 0 and -1 or 0
      steer_until = tick + abs(planned) + random_error() * STEER_ERROR * 60
      state.x = state.x + random_error() * EYE_ERROR
      local was_whole = abs(planned) == LAG
      planned = choose(course, state, planned)
      steer_until = was_whole and planned * steer > 0 and tick + LAG or steer_until
    end
    if jumps[next_jump] and state.z >= jumps[next_jump] + lateness * state.speed then
      next_jump, lateness, jump_until = next_jump + 1, random_error(), tick + 6
    end
    craft:step(tick < steer_until and steer or 0, 1, tick < jump_until)
    state = craft:state()
    fuel, oxygen = min(fuel, state.fuel), min(oxygen, state.oxygen)
  end
  return { outcome = state.outcome, row = floor(state.z) + 1, fuel = fuel, oxygen = oxygen }
end

-- Returns each try's outcome and lowest fuel and oxygen. `deviation` is the jump timing's standard deviation.
function model.drive(road, line, tries, deviation)
  local random = require("causeway.generator.random").new(1)
  local function random_error()
    return (random:roll(-1000, 1000) + random:roll(-1000, 1000) + random:roll(-1000, 1000)) / 1000 * deviation
  end
  local course, jumps = plan_course(line)
  local ends = {}
  for try = 1, tries do
    ends[try] = attempt(road, course, jumps, random_error)
  end
  return ends
end

return model
