-- The debug overlay: lists of ships at the sides of the view, and the script's tasks and objectives below.
local draw = require("native.draw")
local ega = require("lib.ega")
local input = require("native.input")
local ui = require("lib.ui")

local overlay = {}

local VIEW_TOP, DASH_TOP, LAMPS_BOTTOM = 44, 137, 153
local MAX_NAME_WIDTH, MAX_ORDER_WIDTH, HP_WIDTH = 52, 78, 18
local SHIP_ROW, SCRIPT_ROW = 6, 9
local MAX_SHIPS = (DASH_TOP - VIEW_TOP - 2) // SHIP_ROW
local SIDE_COLORS = { friend = ega.light_cyan, hostile = ega.light_red, neutral = ega.grey }
local ROLE_COLORS = { run = ega.light_green, task = ega.light_cyan, console = ega.light_magenta }

---Shortens a name but keeps its number, which is what tells similar ships apart.
---@param text string
---@param width integer
---@return string
local function shorten(text, width)
  local words, number = text:match("^(.*)( %d+)$")
  number = number or ""
  return ui.cut(words or text, width - draw.width(number, "label"), "label") .. number
end

---Returns the visible rows of a scrolled list. If more follow, the last row is left free for "N more".
---@param count integer
---@param room integer
---@param scroll integer
---@return integer first, integer last
local function visible_range(count, room, scroll)
  local first = 1 + math.max(0, math.min(scroll, count - room))
  return first, count - first < room and count or first + room - 2
end

---@param metres number
---@return string
local function range_text(metres)
  return metres < 1000 and ("%.0f"):format(metres) or ("%.1fK"):format(metres / 1000)
end

---@param ship ShipView
---@return string
local function order_text(ship)
  local object = ship.subject or ship.enemy and "> " .. ship.enemy or ship.arrived and "(there)"
    or ship.to_go and range_text(ship.to_go)
  return ship.order .. (object and " " .. object or "")
end

---@param ships ShipView[]
---@param on_right boolean
---@param scroll integer
---@return Box covered
local function draw_list(ships, on_right, scroll)
  local first, last = visible_range(#ships, MAX_SHIPS, scroll)
  local names, orders, name_width, order_width = {}, {}, 0, 0
  for i = first, last do
    names[i], orders[i] = shorten(ships[i].name, MAX_NAME_WIDTH), shorten(order_text(ships[i]), MAX_ORDER_WIDTH)
    name_width = math.max(name_width, draw.width(names[i], "label"))
    order_width = math.max(order_width, draw.width(orders[i], "label"))
  end
  local width, height = name_width + HP_WIDTH + order_width + 7, math.min(#ships, MAX_SHIPS) * SHIP_ROW + 1
  local left = on_right and 321 - width or 1
  draw.tint(left - 1, VIEW_TOP, width, ships[1] and height or 0, ega.black, 0.75)
  for i = first, last do
    local ship, y = ships[i], VIEW_TOP + 1 + (i - first) * SHIP_ROW
    local hp = ship.hp >= 1e4 and ("%.0fK"):format(ship.hp / 1000) or ("%d"):format(math.ceil(ship.hp))
    draw.text(names[i], left, y, SIDE_COLORS[ship.side], "left", "label")
    draw.text(ship.invulnerable and "--" or hp, left + name_width + HP_WIDTH, y, ega.grey, "right", "label")
    draw.text(orders[i], left + name_width + HP_WIDTH + 4, y, ega.white, "left", "label")
  end
  if last < #ships then
    draw.text(("%d more"):format(#ships - last), left, VIEW_TOP + height - SHIP_ROW, ega.grey, "left", "label")
  end
  return { x = left, y = VIEW_TOP, width = width, height = height }
end

---Labels the ships in view, nearest first, where there is room.
---@param ships ShipView[]
---@param taken Box[]
local function draw_tags(ships, taken)
  local nearest_first = table.move(ships, 1, #ships, 1, {})
  table.sort(nearest_first, function(a, b)
    return a.range < b.range
  end)
  for _, ship in ipairs(nearest_first) do
    local text = ship.name .. ": " .. range_text(ship.range)
    local width = draw.width(text, "label")
    local tag = ship.x and { x = ship.x - width // 2, y = ship.y + 7, width = width, height = SHIP_ROW }
    local is_in_view = tag and tag.x >= 0 and tag.x + width <= 320 and tag.y >= VIEW_TOP
      and tag.y + SHIP_ROW <= DASH_TOP
    if tag and is_in_view and not ui.touches_any(tag, taken, 0) then
      taken[#taken + 1] = tag
      draw.text(text, tag.x, tag.y, SIDE_COLORS[ship.side], "left", "label")
    end
  end
end

---@param ships ShipView[]
---@param scroll integer
local function draw_ships(ships, scroll)
  local ours, theirs = {}, {}
  for _, ship in ipairs(ships) do
    table.insert(ship.side == "hostile" and theirs or ours, ship)
  end
  draw_tags(ships, { draw_list(ours, false, scroll), draw_list(theirs, true, scroll) })
end

---@alias ScriptRow { kind: string, line?: integer, text: string, note: string, color: integer }

---@param script ScriptStatus
---@return ScriptRow[] rows `run` first, then the objectives, then the other tasks
local function script_rows(script)
  local rows = {}
  for _, objective in ipairs(script.objectives) do
    local left = objective.left
    local progress = objective.progress and ("%d%%"):format(math.floor(objective.progress * 100))
    rows[#rows + 1] = { kind = objective.optional and "extra" or "goal", line = objective.line, color = ega.yellow,
      text = input.expand_keys(objective.text),
      note = left and ui.format_time(math.max(left, 0)) .. " left" or progress or "" }
  end
  for _, task in ipairs(script.tasks) do
    local condition = task.quote:match("^wait_until%(function%(%) return (.*)")
    table.insert(rows, task.role == "run" and 1 or #rows + 1, {
      kind = task.role == "console" and "typed" or task.role,
      line = task.lines[1],
      text = condition and "until " .. condition:gsub(" end[,)].*", "") or task.quote,
      note = task.left and ("%.1f left"):format(task.left) or ui.format_time(task.waited),
      color = ROLE_COLORS[task.role],
    })
  end
  return rows
end

---@param rows ScriptRow[]
---@param bottom integer
---@param scroll integer
local function draw_script(rows, bottom, scroll)
  local room = math.min((bottom - DASH_TOP) // SCRIPT_ROW, #rows)
  local first, last = visible_range(#rows, room, scroll)
  local top = bottom - room * SCRIPT_ROW
  top = top < LAMPS_BOTTOM and DASH_TOP + 1 or top -- cover the cockpit's lamps fully or not at all
  draw.rect(0, top - 2, 320, 200, ega.black)
  draw.rect(0, top - 3, 320, 1, ega.cyan)
  for i = first, last do
    local row, y = rows[i], top + (i - first) * SCRIPT_ROW
    draw.text(row.kind, 2, y + 2, row.color, "left", "label")
    draw.text(tostring(row.line or ""), 44, y, row.color, "right")
    draw.text(ui.truncate_code(row.text, 264 - draw.width(row.note, "label")), 49, y, ega.white)
    draw.text(row.note, 318, y + 2, ega.grey, "right", "label")
  end
  if last < #rows then
    draw.text(("%d more"):format(#rows - last), 49, top + (room - 1) * SCRIPT_ROW + 2, ega.grey, "left", "label")
  end
end

---@param sortie Sortie
---@param bottom integer the lowest y to draw at
---@param scroll integer in rows
---@return integer longest the number of rows in the longest list
function overlay.draw(sortie, bottom, scroll)
  local ships, rows = sortie:ships(), script_rows(sortie:script() or { tasks = {}, objectives = {} })
  draw_ships(ships, scroll)
  draw_script(rows, bottom, scroll)
  return math.max(#ships, #rows)
end

return overlay
