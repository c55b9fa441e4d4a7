-- Finds code that runs without an error, but is unlikely to do what its author meant.
local FileCheckContext = require("authoring.check.file_check_context")
local lists = require("authoring.lists")

local MAX_LINES_APART = 8 -- the source index does not record where a function ends
local NEVER_WAITS = { radio = true, radio_story = true, radio_warning = true, on = true,
  vec = true, music = true, flag = true, unlock = true, print = true }
local OUTCOMES, KILLS = { "won", "lost", "timeout", "error" }, { "player", "wing" }
local BUILT_IN_CAUSES = { "died", "jumped", "objective", "script" }

---@param node Expression
---@return string? name as in "objective.warp" or "spawn"
local function name_of(node)
  local owner = node.object and node.object.variable
  return node.variable and node.variable.name or owner and node.key.text and owner.name .. "." .. node.key.text
end

---Without an `await` on a warp, ships that are meant for the far side of the ring spawn on the near side.
---@param check FileCheckContext
local function check_warps(check)
  local unawaited
  for _, call in ipairs(check.source.calls) do
    local name = name_of(call.callee) or ""
    if name == "objective.warp" then
      unawaited = call.use == "dropped" and call or nil
    elseif unawaited and name:find("^spawn") and call.line > unawaited.line
      and call.line <= unawaited.line + MAX_LINES_APART then
      check:warn(unawaited.line, ("nothing awaits this warp, so line %d spawns on this side of the ring")
        :format(select(2, check:locate(call.line))))
      unawaited = nil
    elseif not (call.callee.object or NEVER_WAITS[name]) then
      unawaited = nil
    end
  end
end

---Whether a node reads this field of a debrief's report. That is assumed if the mission never sets such a field.
---@param check FileCheckContext
---@param node Expression
---@param key string
---@return boolean
local function reads_report(check, node, key)
  return node.key ~= nil and node.key.text == key and not check.source.keys[key]
end

---Only a warning, because the mission may have a `cause` field of its own.
---@param check FileCheckContext
---@param literal Expression which is compared with such a field
local function check_cause(check, literal)
  local known = table.move(BUILT_IN_CAUSES, 1, #BUILT_IN_CAUSES, #check.causes + 1, { table.unpack(check.causes) })
  local message, nearest = FileCheckContext.suggest("cause", literal.text, known)
  if nearest and not lists.contains(known, literal.text) then
    check:warn(literal.line, message)
  end
end

---@param check FileCheckContext
local function check_reports(check)
  for _, node in ipairs(check.source.indexes) do
    if node.key.text and reads_report(check, node.object, "kills") then
      check:expect_one_of(node.line, "count of kills", node.key.text, KILLS)
    end
  end
  for _, operation in ipairs(check.source.operations) do
    local is_comparison = operation.operator == "==" or operation.operator == "~="
    if is_comparison and operation.right.tag == "string" and reads_report(check, operation.left, "outcome") then
      check:expect_one_of(operation.line, "outcome", operation.right.text, OUTCOMES)
    elseif is_comparison and operation.right.tag == "string" and (operation.left.key or {}).text == "cause"
      and check.values:of(operation.left)[1].tag == "unknown" then
      check_cause(check, operation.right)
    end
  end
end

---@param check FileCheckContext
return function(check)
  check_warps(check)
  check_reports(check)
end
