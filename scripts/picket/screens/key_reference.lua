-- The card that lists the controls. It runs to a second side when their names are long.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local key_bar = require("picket.ui.key_bar")
local keycap = require("lib.input.keycap")
local ui = require("lib.ui")

local LEFTS, COLUMN_WIDTH = { 11, 165 }, 145
local TOP, BOTTOM, ROW = 19, 182, 9
local MIN_GAP = 5 -- between what a control does and its name

---A label and its action, or a label for several of those that share a row if their names fit one.
---@alias Control { [1]: string, [integer]: string|string[], with?: string }

---@alias ControlGroup { heading: string, [integer]: Control }

---@type ControlGroup[]
local GROUPS = {
  {
    heading = "FLYING",
    { "Point the nose", { "Nose up", "nose_up" }, { "Nose down", "nose_down" }, { "Nose left", "nose_left" },
      { "Nose right", "nose_right" } },
    { "Centre the mouse", "centre_stick" },
    { "Roll", { "Roll left", "roll_left" }, { "Roll right", "roll_right" } },
    { "Throttle up, down", { "Throttle up", "faster" }, { "Throttle down", "slower" } },
    { "Match speed", "match_speed" },
    { "Burner", "burner" },
    { "Look left, right, back", { "Look left", "look_left" }, { "Look right", "look_right" },
      { "Look back", "look_back" } },
    { "Hold to jump or warp", "drive" },
  },
  {
    heading = "FIGHTING",
    { "Fire", "fire" },
    { "Missiles, or guns", "missiles" },
    { "Power to guns", "power_guns" },
    { "Power to shields", "power_shields" },
    { "Power to engines", "power_engines" },
  },
  {
    heading = "TARGET",
    { "Nearest, next", { "Nearest hostile", "target_nearest" }, { "Next", "target_next" } },
    { "What is ahead", "target_ahead" },
    { "Attacker", "target_attacker" },
    { "Turrets and nodes", "target_part" },
    { "Next objective", "next_objective" },
  },
  {
    heading = "WING",
    { "Form up", "wing_form_up" },
    { "Break and attack", "wing_break" },
    { "Attack my target", "wing_attack" },
    { "Cover me", "wing_cover" },
    { "Go home, hurt first", "wing_home" },
  },
  {
    heading = "GAME",
    { "Pause", "pause" },
    { "Full screen, picture", { "Full screen", "full_screen" }, { "Take a picture", "screenshot" } },
    { "Reload the files", "reload" },
  },
}

---@type ControlGroup
local TOOLS = {
  heading = "MISSION AUTHOR",
  { "Reload, keeping your place", "reload" },
  { "Start again", "reload", with = "Right Shift+" },
  { "Ships and script", "overlay" },
  { "Autopilot on, off", "autopilot" },
  { "Lua console", "console" },
  { "Hold time", "hold" },
  { "Step one tick", "step" },
  { "Hold to fast-forward", "fast_forward" },
}

---@alias CardRow { heading?: string, label?: string, name?: string, x?: integer, y?: integer }

---@param rows CardRow[]
---@param control Control
local function add_rows(rows, control)
  local actions = {}
  for i = 2, #control do
    actions[i - 1] = type(control[i]) == "table" and control[i][2] or control[i]
  end
  local label = control[1] --[[@as string]]
  local names = actions[2] and keycap.names(actions) or keycap.names_with_fixed(actions[1])
  local name = (control.with or "") .. table.concat(names, " ")
  if draw.width(label) + MIN_GAP + draw.width(name) <= COLUMN_WIDTH then
    rows[#rows + 1] = { label = label, name = name }
  elseif #actions == 1 then
    rows[#rows + 1] = { label = label }
    rows[#rows + 1] = { name = name }
  else
    for i = 2, #control do
      add_rows(rows, control[i] --[[@as Control]])
    end
  end
end

---A group is never split between columns.
---@param with_tools? boolean
---@return CardRow[][] sides
local function lay_out(with_tools)
  local sides, column, y = {}, 0, BOTTOM
  local groups = { table.unpack(GROUPS) } ---@type ControlGroup[]
  groups[#groups + 1] = with_tools and TOOLS or nil
  for _, group in ipairs(groups) do
    local rows = { { heading = group.heading } }
    for _, control in ipairs(group) do
      add_rows(rows, control)
    end
    if y + #rows * ROW > BOTTOM then
      column, y = column % #LEFTS + 1, TOP
      sides[#sides + 1] = column == 1 and {} or nil
    end
    for _, row in ipairs(rows) do
      row.x, row.y, y = LEFTS[column], y, y + ROW
      table.insert(sides[#sides], row)
    end
    y = y + 2
  end
  return sides
end

---@param row CardRow
local function draw_row(row)
  local x, y = row.x or 0, row.y or 0
  local label, name = row.label or "", row.name or ""
  if row.heading then
    local width = draw.width(row.heading, "label") + 3
    draw.ink(row.heading, x, y + 1, ega.light_cyan, "left", "label")
    draw.rect(x + width, y + 3, COLUMN_WIDTH - width, 1, ega.blue)
    return
  end
  draw.ink(label, x, y, ega.grey)
  draw.ink(name, x + COLUMN_WIDTH, y, ega.white, "right")
  for dot = x + draw.width(label) // 3 * 3 + 6, x + COLUMN_WIDTH - draw.width(name) - MIN_GAP, 3 do
    draw.rect(dot, y + 6, 1, 1, ega.dark_grey)
  end
end

---@param behind Screen
---@param with_tools? boolean those of `picket play`
---@param close fun()
---@return Screen
return function(behind, with_tools, close)
  local sides, turns = lay_out(with_tools), 0
  local function turn_over()
    turns = turns + 1
    host.play_effect("menu_move")
  end
  ---@return KeyBarItem[]
  local function commands()
    local closing = { action = "back", label = "Close", choose = close }
    return #sides > 1 and { { action = "accept", label = "Turn over", choose = turn_over }, closing } or { closing }
  end
  return {
    name = "keys",
    press = function(press)
      if key_bar.press(commands(), press) then
        return
      elseif press.help or #sides == 1 and (press.accept or press.click) then
        close()
      elseif #sides > 1 and (press.click or press.menu_left or press.menu_right) then
        turn_over()
      end
    end,
    draw = function()
      sides = lay_out(with_tools) -- the names follow whichever device was last used
      local side = turns % #sides + 1
      behind.draw()
      ui.clear_hints() -- they are covered, and must not take clicks
      draw.tint(0, 0, 320, 200, ega.black, 0.6)
      draw.rect(4, 3, 312, 181, ega.black)
      ui.panel(4, 3, 312, 181)
      draw.ink(#sides > 1 and ("CONTROLS %d/%d"):format(side, #sides) or "CONTROLS", 160, 8, ega.yellow, "centre")
      for _, row in ipairs(sides[side]) do
        draw_row(row)
      end
      draw.rect(0, 185, 320, 15, ega.black)
      key_bar.draw(commands(), ega.grey)
    end,
  }
end
