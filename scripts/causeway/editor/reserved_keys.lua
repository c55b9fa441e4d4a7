-- The keys that the editor keeps for itself, which no action that works there can be given.
local actions = require("lib.input.actions")
local commands = require("causeway.editor.commands")
local controls = require("native.controls")
local strings = require("lib.strings")

local reserved_keys = {}

---@type table<string, string> the string that says what each is for, by its label
local USES = { ["Page Up"] = "editor.key_page", ["Page Down"] = "editor.key_page",
  ["Middle button"] = "editor.do_pick" }

---@param label string
---@param chord string
---@return string?
local function use_of(label, chord)
  local command = commands.BY_SHORTCUT[label]
  return command and "editor.do_" .. command or USES[label] or chord:find("^%d$") and "editor.key_brush"
    or chord:find("_trigger_") and "editor.key_page" or nil
end

---@param device integer
---@param binding Binding
---@return string? reason why it cannot be made
function reserved_keys.refusal(device, binding)
  local label = controls.label(device, binding.chord)
  local use = actions.BY_NAME[binding.action].context ~= "road" and use_of(label, binding.chord)
  return use and strings.get("controls.reserved", { key = label, use = strings.get(use) }) or nil
end

return reserved_keys
