-- Lessons for a player who has skipped the campaign: one line for each control that she has not used.
local lessons = {}

---@type table<Control, string>
local LINES = {
  steering = "{device:keys}Steer with {key:nose_left} {key:nose_right} {key:nose_up} {key:nose_down}, or the mouse."
    .. "{device:mouse}The mouse points the nose.{device:controller}The stick points the nose.",
  fire = "Put your sight on the white ring, and fire with {key:fire}.",
  throttle = "Hold {key:faster} for speed, and {key:slower} to slow down.{device:mouse} Or roll the wheel.",
  targeting = "{key:target_nearest} targets the nearest. Follow the arrow to it.",
  missiles = "{key:missiles} arms your rack. With seekers, wait for the lock, then fire.",
  burner = "Hold {key:burner} for the burner. It shakes off ships and missiles.",
  wing_orders = "Press {key:wing_cover}, and your wing will cover you.",
}

---@type table<Control, true>
local taught = {}

---Teaches each control in turn, when the radio is clear. It waits, so call it in a task.
---@param controls Control[]
function lessons.teach(controls)
  for _, control in ipairs(controls) do
    wait_until(radio_clear)
    if not (taught[control] or has_used(control)) and (control ~= "wing_orders" or #present(wing) > 0) then
      taught[control] = true
      say("Control", LINES[control])
    end
  end
end

return lessons
