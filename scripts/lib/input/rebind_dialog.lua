-- Making one binding: waiting for the player to press something, and settling any clash.
local InputCapture = require("lib.input.capture")
local Hotspots = require("lib.hotspots")
local controls_file = require("lib.input.controls_file")
local binding_rules = require("lib.input.binding_rules")
local controls = require("native.controls")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local ui = require("lib.ui")
local strings = require("lib.strings")

local PATIENCE = 8 -- seconds. Any button might be the one to bind, so waiting is the way out that every device has.
local LEFT, WIDTH, TEXT_WIDTH = 34, 252, 236

---@alias RebindDone fun(message: string, bound_on?: integer)
---@alias Caption fun(action: string): string

---@param plan RebindPlan
---@param caption Caption
---@return string
local function name_rivals(plan, caption)
  local first = caption(plan.rivals[1].action)
  if #plan.rivals == 2 then
    return strings.get("shared.two_rivals", { first = first, second = caption(plan.rivals[2].action) })
  end
  return #plan.rivals == 1 and first or strings.get("shared.many_rivals", { first = first, count = #plan.rivals - 1 })
end

---@param plan RebindPlan
---@param swap boolean
---@param caption Caption
---@param done RebindDone
local function carry_out(plan, swap, caption, done)
  binding_rules.carry_out(plan, swap)
  controls_file.save()
  local news = {}
  local function report(action, chord)
    news[#news + 1] = caption(action) .. ": "
      .. (chord and controls.label(plan.device, chord) or strings.get("shared.unbound"))
  end
  for _, binding in ipairs(plan.bindings) do
    report(binding.action, binding.chord)
  end
  if #plan.bindings == 1 and #plan.rivals == 1 then
    report(plan.rivals[1].action, swap and plan.rivals[1].gets or controls.bound(plan.device, plan.rivals[1].action)[1])
  end
  done(table.concat(news, "\n"), plan.device)
end

---@param plan RebindPlan
---@param behind Screen
---@param caption Caption
---@param done RebindDone
---@return Screen
local function clash_question(plan, behind, caption, done)
  local wanted = plan.bindings[1]
  local text = strings.get("shared.in_use",
    { key = controls.label(plan.device, wanted.chord), rivals = name_rivals(plan, caption) })
  if plan.can_swap then
    local freed = controls.label(plan.device, wanted.replaces --[[@as string]])
    text = text .. "\n" .. strings.get("shared.swap_means", { key = freed })
  end
  local rows = draw.wrap(text, TEXT_WIDTH)
  local height = #rows * 10 + 38
  local top = (190 - height) // 2
  local function cancel()
    done(strings.get("shared.unchanged"))
  end
  local function settle(swap)
    return function()
      carry_out(plan, swap, caption, done)
    end
  end
  local answers = { { label = strings.get("shared.take"), choose = settle(false) },
    { label = strings.get("shared.cancel"), choose = cancel } }
  if plan.can_swap then
    table.insert(answers, 1, { label = strings.get("shared.swap"), choose = settle(true) })
  end
  for i, answer in ipairs(answers) do
    answer.box = { x = 163 - #answers * 39 + (i - 1) * 78, y = top + height - 22, width = 72, height = 15 }
  end
  local spots = Hotspots.new(answers)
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
      ui.dialog(behind, { x = LEFT, y = top, width = WIDTH, height = height }, ega.light_red)
      for i, row in ipairs(rows) do
        draw.text(row, 160, top - 1 + 10 * i, ega.white, "centre")
      end
      spots:draw()
    end,
  }
end

---@param action string
---@param caption Caption
---@param patience number the share that is left
local function draw_prompt(action, caption, patience)
  local way_out = controls.fixed_label(controls_file.device_in_use().id, "pause") or controls.fixed_label(1, "pause")
  draw.text(caption(action), 160, 72, ega.yellow, "centre")
  draw.text(strings.get(action == "throttle" and "shared.sweep" or "shared.press"), 160, 86, ega.white, "centre")
  draw.rect(100, 101, 120, 2, ega.dark_grey)
  draw.rect(100, 101, 120 * patience, 2, ega.light_cyan)
  draw.text(strings.get("shared.to_cancel", { key = way_out }), 160, 109, ega.grey, "centre")
end

---@class RebindPlace
---@field device integer
---@field action string
---@field replaces? string
---@field caption Caption
---@field refusal? fun(device: integer, binding: Binding): string? beyond those of `binding_rules.refusal`

---@param place RebindPlace
---@param behind Screen
---@param show ShowPage
---@param done RebindDone
return function(place, behind, show, done)
  local capture, waited = InputCapture.new(place.action), 0

  ---@param device integer
  ---@param chord string
  local function offer(device, chord)
    local wanted = { action = place.action, chord = chord, replaces = device == place.device and place.replaces or nil }
    local plan = binding_rules.plan(device, wanted)
    local refusal = binding_rules.refusal(device, wanted) or place.refusal and place.refusal(device, wanted)
    if controls.fixed_actions(device, chord).pause then
      done(strings.get("shared.unchanged"))
    elseif refusal then
      host.play_effect("refusal")
      done(refusal)
    elseif #plan.rivals > 0 then
      show(clash_question(plan, behind, place.caption, done))
    else
      host.play_effect("menu_select")
      carry_out(plan, false, place.caption, done)
    end
  end

  show({
    name = "listening",
    press = function() end,
    update = function(seconds)
      local device, chord = capture:hear(seconds)
      waited = waited + seconds
      if input.interrupted() or waited > PATIENCE then
        done(strings.get("shared.unchanged"))
      elseif device and chord then
        offer(device, chord)
      end
    end,
    draw = function()
      ui.dialog(behind, { x = LEFT, y = 64, width = WIDTH, height = 61 })
      draw_prompt(place.action, place.caption, 1 - waited / PATIENCE)
    end,
  })
end
