-- Interpolation, for animating the manual's figures.
local tween = {}

---0 before `from`, 1 after `to`, and linear in between.
---@param time number
---@param from number
---@param to number
---@return number
function tween.ramp(time, from, to)
  return math.min(math.max((time - from) / (to - from), 0), 1)
end

---Like `ramp`, but smoothed at both ends.
---@param time number
---@param from number
---@param to number
---@return number
function tween.ease(time, from, to)
  local share = tween.ramp(time, from, to)
  return share * share * (3 - 2 * share)
end

---@param from number
---@param to number
---@param share number
---@return number
function tween.mix(from, to, share)
  return from + (to - from) * share
end

return tween
