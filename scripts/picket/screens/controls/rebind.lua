-- Making one binding: waiting for the player to press something, and settling any clash.
local Listener = require("lib.listener")
local Spots = require("lib.spots")
local bindings = require("lib.bindings")
local captions = require("picket.screens.controls.captions")
local chords = require("lib.chords")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local panel = require("lib.panel")

local PATIENCE = 8 -- seconds. Any button might be the one to bind, so waiting is the way out that every device has.
local LEFT, WIDTH, TEXT_WIDTH = 34, 252, 236
local PROMPT, LEVER_PROMPT = "Press or move what should do this.", "Sweep the lever, and leave it fully open."
local UNCHANGED = "Nothing was changed."

---@alias RebindDone fun(message: string, bound_on?: integer)

---@param behind Screen
---@param top integer
---@param height integer
---@param color? integer
local function draw_box(behind, top, height, color)
  behind.draw()
  panel.forget_hints()
  draw.tint(0, 0, 320, 200, ega.black, 0.6)
  draw.rect(0, 187, 320, 13, ega.black)
  draw.rect(LEFT, top, WIDTH, height, ega.black)
  panel.glass(LEFT, top, WIDTH, height, color)
end

---@param plan Plan
---@return string
local function name_rivals(plan)
  local first = captions.action(plan.rivals[1].action)
  if #plan.rivals == 2 then
    return first .. " and " .. captions.action(plan.rivals[2].action)
  end
  return #plan.rivals == 1 and first or ("%s and %d more"):format(first, #plan.rivals - 1)
end

---@param plan Plan
---@param swap boolean
---@param done RebindDone
local function carry_out(plan, swap, done)
  chords.carry_out(plan, swap)
  bindings.save()
  local news = {}
  local function report(action, chord)
    news[#news + 1] = captions.action(action) .. ": " .. (chord and controls.label(plan.device, chord) or "none")
  end
  for _, binding in ipairs(plan.bindings) do
    report(binding.action, binding.chord)
  end
  if #plan.bindings == 1 and #plan.rivals == 1 then
    report(plan.rivals[1].action, swap and plan.rivals[1].gets or controls.bound(plan.device, plan.rivals[1].action)[1])
  end
  done(table.concat(news, "\n"), plan.device)
end

---@param plan Plan
---@param behind Screen
---@param done RebindDone
---@return Screen
local function clash_question(plan, behind, done)
  local wanted = plan.bindings[1]
  local text = ("%s is in use for %s."):format(controls.label(plan.device, wanted.chord), name_rivals(plan))
  if plan.can_swap then
    text = ("%s\nA swap puts that on %s."):format(text, controls.label(plan.device, wanted.replaces --[[@as string]]))
  end
  local rows = draw.wrap(text, TEXT_WIDTH)
  local height = #rows * 10 + 38
  local top = (190 - height) // 2
  local function cancel()
    done(UNCHANGED)
  end
  local function settle(swap)
    return function()
      carry_out(plan, swap, done)
    end
  end
  local answers = { { label = "Take it", choose = settle(false) }, { label = "Cancel", choose = cancel } }
  if plan.can_swap then
    table.insert(answers, 1, { label = "Swap", choose = settle(true) })
  end
  for i, answer in ipairs(answers) do
    answer.box = { x = 163 - #answers * 39 + (i - 1) * 78, y = top + height - 22, width = 72, height = 15 }
  end
  local spots = Spots.new(answers)
  return {
    name = "clash",
    press = function(press)
      if press.back then
        cancel()
      elseif not press.by_axis then -- the stick just offered may be springing back
        spots:press(press)
      end
    end,
    update = function()
      spots:update()
    end,
    draw = function()
      draw_box(behind, top, height, ega.light_red)
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 1 + 10 * i, ega.white, "centre")
      end
      spots:draw()
    end,
  }
end

---@param action string
---@param patience number the share that is left
local function draw_prompt(action, patience)
  local device = 1
  for _, other in ipairs(controls.devices()) do
    device = other.in_use and other.id or device
  end
  local way_out = controls.fixed_label(device, "pause") or controls.fixed_label(1, "pause")
  draw.text(captions.action(action), 160, 72, ega.yellow, "centre")
  draw.text(action == "throttle" and LEVER_PROMPT or PROMPT, 160, 86, ega.white, "centre")
  draw.rect(100, 101, 120, 2, ega.dark_grey)
  draw.rect(100, 101, 120 * patience, 2, ega.light_cyan)
  draw.text(("To cancel, wait or press %s."):format(way_out), 160, 109, ega.grey, "centre")
end

---@param place { device: integer, action: string, replaces?: string }
---@param behind Screen
---@param show ShowPage
---@param done RebindDone
return function(place, behind, show, done)
  local listener, waited = Listener.new(place.action), 0

  ---@param device integer
  ---@param chord string
  local function offer(device, chord)
    local wanted = { action = place.action, chord = chord, replaces = device == place.device and place.replaces or nil }
    local plan, refusal = chords.plan(device, wanted), chords.refusal(device, wanted)
    if controls.fixed_actions(device, chord).pause then
      done(UNCHANGED)
    elseif refusal then
      host.play_effect("refusal")
      done(refusal)
    elseif #plan.rivals > 0 then
      show(clash_question(plan, behind, done))
    else
      host.play_effect("menu_select")
      carry_out(plan, false, done)
    end
  end

  show({
    name = "listening",
    press = function() end,
    update = function(seconds)
      local device, chord = listener:hear(seconds)
      waited = waited + seconds
      if host.interrupted() or waited > PATIENCE then
        done(UNCHANGED)
      elseif device and chord then
        offer(device, chord)
      end
    end,
    draw = function()
      draw_box(behind, 64, 61)
      draw_prompt(place.action, 1 - waited / PATIENCE)
    end,
  })
end
