local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("picket.screens.panel")

-- What it does, its keys, and how to do it with the mouse. An empty row is a gap.
local ROWS = {
  { "Point the nose", "{key:nose_up} {key:nose_down} {key:nose_left} {key:nose_right}", "Move it" },
  { "Centre the stick", "", "{key:centre_stick}" },
  { "Roll", "{key:roll_left}  {key:roll_right}" },
  { "Throttle up, down", "{key:faster}  {key:slower}", "Wheel" },
  { "Burner", "{key:burner} or Shift", "Right button" },
  { "Guns", "{key:fire}", "Left button" },
  { "Jump drive", "Hold {key:drive}" },
  {},
  { "Target nearest, next", "{key:target_nearest}  {key:target_next}" },
  { "Target what is ahead", "{key:target_ahead}" },
  { "Next objective", "{key:next_objective}" },
  {},
  { "Pause", "{key:pause} or {key:back}" },
  { "Reload the mission", "{key:reload}" },
  { "Full screen", "{key:full_screen}" },
}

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
      panel.glass(20, 10, 280, 170)
      draw.text("CONTROLS", 30, 17, ega.yellow)
      draw.text("KEYBOARD", 146, 19, ega.cyan, "left", "label")
      draw.text("MOUSE", 224, 19, ega.cyan, "left", "label")
      local y = 33
      for _, row in ipairs(ROWS) do
        draw.text(row[1] or "", 30, y, ega.grey)
        draw.text(host.spell_keys(row[2] or ""), 146, y, ega.white)
        draw.text(host.spell_keys(row[3] or ""), 224, y, ega.white)
        y = y + (row[1] and 10 or 6)
      end
      draw.rect(0, 187, 320, 13, ega.black)
      panel.hint("{key:help} or {key:back}: close")
    end,
  }
end
