local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("picket.screens.panel")

-- Each row is keys and what they do, or a heading.
local COLUMNS = {
  {
    { "FLYING" },
    { "{key:nose_up}{key:nose_down}{key:nose_left}{key:nose_right}", "Point the nose" },
    { "{key:roll_left} {key:roll_right}", "Roll" },
    { "{key:faster} {key:slower}", "Throttle up, down" },
    { "{key:match_speed}", "Match target's speed" },
    { "{key:burner}", "Burner (or Shift)" },
    { "{key:look_left} {key:look_right} {key:look_back}", "Look left, right, back" },
    { "{key:drive}", "Hold to jump or warp" },
    { "FIGHTING" },
    { "{key:fire}", "Fire" },
    { "{key:missiles}", "Missiles, or guns again" },
    { "{key:power_guns} {key:power_shields} {key:power_engines}", "Power: gun, shd, eng" },
    { "GAME" },
    { "{key:back}", "Pause (or {key:pause})" },
    { "{key:reload} {key:full_screen}", "Reload, full screen" },
  },
  {
    { "TARGET" },
    { "{key:target_nearest}", "Nearest hostile" },
    { "{key:target_next}", "Next" },
    { "{key:target_ahead}", "What is ahead" },
    { "{key:target_attacker}", "My attacker, or hers" },
    { "{key:target_part}", "Turrets and nodes" },
    { "{key:next_objective}", "Next objective" },
    { "WING" },
    { "{key:wing_form_up}", "Form up" },
    { "{key:wing_break}", "Break and attack" },
    { "{key:wing_attack}", "Attack my target" },
    { "{key:wing_cover}", "Cover me" },
    { "{key:wing_home}", "Go home (hurt first)" },
  },
}
local MOUSE = {
  "The mouse is a stick, and its middle button centres it.",
  "Left fires, right burns, and the wheel is the throttle.",
}

---@param rows string[][]
---@param left integer
---@param indent integer
local function draw_column(rows, left, indent)
  local y = 17
  for _, row in ipairs(rows) do
    if row[2] then
      draw.text(host.spell_keys(row[1]), left, y, ega.white)
      draw.text(host.spell_keys(row[2]), left + indent, y, ega.grey)
    else
      draw.text(row[1], left, y + 3, ega.cyan, "left", "label")
    end
    y = y + (row[2] and 9 or 11)
  end
end

---@param behind Screen
---@param close fun()
---@return Screen
return function(behind, close)
  return {
    name = "keys",
    press = function(press)
      if press.help or press.back or press.accept or press.click then
        close()
      end
    end,
    draw = function()
      behind.draw()
      draw.tint(0, 0, 320, 200, ega.black, 0.6)
      draw.rect(6, 3, 308, 181, ega.black)
      panel.glass(6, 3, 308, 181)
      draw.text("CONTROLS", 160, 8, ega.yellow, "centre")
      draw_column(COLUMNS[1], 14, 40)
      draw_column(COLUMNS[2], 184, 14)
      for i, line in ipairs(MOUSE) do
        draw.text(line, 14, 154 + 9 * i, ega.grey)
      end
      draw.rect(0, 187, 320, 13, ega.black)
      panel.hint("{key:help} or {key:back}: close")
    end,
  }
end
