-- The input actions that the engine and the games declare in their action tables.
local controls = require("native.controls")

local actions = {}

---In the order that screens list them: by scope, and then as declared.
---@type ActionInfo[]
actions.ALL = {}

---@type table<string, ActionInfo>
actions.BY_NAME = {}

local declared = controls.actions()
for _, scope in ipairs({ "gameplay", "tool", "global", "menus" }) do
  for _, action in ipairs(declared) do
    actions.ALL[#actions.ALL + 1] = action.scope == scope and action or nil
    actions.BY_NAME[action.name] = action
  end
end

---@param matches fun(action: ActionInfo): any
---@return ActionInfo[]
function actions.where(matches)
  local found = {}
  for _, action in ipairs(actions.ALL) do
    found[#found + 1] = matches(action) and action or nil
  end
  return found
end

---A game's own actions, and the menu and window actions.
---@param game string
---@return ActionInfo[]
function actions.of_game(game)
  return actions.where(function(action)
    return action.game == game or action.game == nil
  end)
end

---@param context string
---@return string[]
function actions.names_in(context)
  local names = {}
  for _, action in ipairs(actions.ALL) do
    names[#names + 1] = action.context == context and action.name or nil
  end
  return names
end

return actions
