-- Runs a pilot file: a sandboxed script whose function maps the flight's time to the controls.
local check = require("lib.argcheck")
local sandbox = require("lib.sandbox")

local scripted_pilot = {}

local CONTROLS = { "pitch", "yaw", "roll", "throttle", "burner", "fire", "missiles", "drive", "press" }

---@type fun(seconds: number): table?
local pilot

---@type string[]
local commands

---@param write fun(text: string)
---@param command_names string[] in the engine's order
function scripted_pilot.load(write, command_names)
  commands = command_names
  local returned = sandbox.run({}, write)
  pilot = sandbox.call_at(sandbox.line_with("return"), check.that, returned, type(returned) == "function",
    "what a pilot file returns", "function(t)")
end

---Reads an analogue control, and clamps it to its range.
---@param controls table
---@param name string
---@param minimum number
---@return number
local function axis(controls, name, minimum)
  local value = controls[name] or 0
  check.that(value, type(value) == "number" and value - value == 0, name, "a number")
  return math.max(minimum, math.min(1, value))
end

---@param controls table
---@param name string
---@return boolean
local function button(controls, name)
  return check.type(controls[name] or false, "boolean", name)
end

---@param name any
---@return integer number 0 for none
local function command(name)
  name = name and check.choice(name, "key to press", commands)
  for number, known in ipairs(commands) do
    if known == name then
      return number
    end
  end
  return 0
end

---@param seconds number
---@return number pitch, number yaw, number roll, number throttle
---@return boolean burner, boolean fire, boolean drive, boolean missiles, integer command
local function read_controls(seconds)
  local controls = check.options(pilot(seconds), "control", CONTROLS)
  return axis(controls, "pitch", -1), axis(controls, "yaw", -1), axis(controls, "roll", -1),
    axis(controls, "throttle", 0), button(controls, "burner"), button(controls, "fire"), button(controls, "drive"),
    button(controls, "missiles"), command(controls.press)
end

---@param seconds number
---@return any ... as read_controls
function scripted_pilot.fly(seconds)
  return sandbox.call_at(sandbox.line(pilot), read_controls, seconds)
end

return scripted_pilot
