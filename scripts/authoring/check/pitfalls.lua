-- Things that are good Lua and raise no error, but are seldom what was meant.
local habits = {}

local NEARBY = 8 -- lines; the reading does not know where a function ends
local NEVER_WAITS = { radio = true, vec = true, music = true, flag = true, unlock = true, print = true }
local OUTCOMES, KILLS = { "won", "lost", "timeout", "error" }, { "player", "wing" }

---@param node Expression
---@return string? name as in "objective.warp" or "spawn"
local function name_of(node)
  local owner = node.object and node.object.variable
  return node.variable and node.variable.name or owner and node.key.text and owner.name .. "." .. node.key.text
end

---What is meant for the other side of a ring would be spawned on this one.
---@param study FileCheck
local function check_warps(study)
  local unawaited
  for _, call in ipairs(study.outline.calls) do
    local name = name_of(call.callee) or ""
    if name == "objective.warp" then
      unawaited = call.use == "dropped" and call or nil
    elseif unawaited and name:find("^spawn") and call.line > unawaited.line
      and call.line <= unawaited.line + NEARBY then
      study:report(unawaited.line, ("nothing awaits this warp, so line %d spawns on this side of the ring")
        :format(call.line), true)
      unawaited = nil
    elseif not (call.callee.object or NEVER_WAITS[name]) then
      unawaited = nil
    end
  end
end

---@param study FileCheck
---@param node Expression
---@param key string
---@return boolean is_so it reads that field, which the mission never makes, and so is a debrief's report's
local function reads_report(study, node, key)
  return node.key ~= nil and node.key.text == key and not study.outline.keys[key]
end

---@param study FileCheck
local function check_reports(study)
  for _, node in ipairs(study.outline.indexes) do
    if node.key.text and reads_report(study, node.object, "kills") then
      study:choice(node.line, "count of kills", node.key.text, KILLS)
    end
  end
  for _, operation in ipairs(study.outline.operations) do
    local is_comparison = operation.operator == "==" or operation.operator == "~="
    if is_comparison and operation.right.tag == "string" and reads_report(study, operation.left, "outcome") then
      study:choice(operation.line, "outcome", operation.right.text, OUTCOMES)
    end
  end
end

---@param study FileCheck
function habits.check(study)
  check_warps(study)
  check_reports(study)
end

return habits
