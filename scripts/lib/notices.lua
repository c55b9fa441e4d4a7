-- Short messages, such as a failed save, shown one at a time over the current screen.
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local paths = require("lib.paths")
local ui = require("lib.ui")

local notices = {}

notices.REFUSAL = "refusal" -- the topic of `refuse`

local ROW, WIDTH, MAX_ROWS = 9, 308, 6
local INFO_SECONDS, WARNING_SECONDS, SHORTENED_SECONDS = 3, 12, 2

---@type { text: string, topic: string?, color: integer, seconds: number }[]
local queue = {}

---Removes every notice with this topic.
---@param topic string
function notices.dismiss(topic)
  for i = #queue, 1, -1 do
    if queue[i].topic == topic then
      table.remove(queue, i)
    end
  end
end

---@param text string
---@param topic? string
---@param color integer
---@param seconds number
---@return boolean is_new
local function add(text, topic, color, seconds)
  text = paths.for_player(text)
  for _, notice in ipairs(queue) do
    if notice.text == text then
      notice.seconds = seconds
      return false
    end
  end
  if topic then
    notices.dismiss(topic)
  end
  if queue[1] and queue[1].color ~= ega.red then
    table.remove(queue, 1)
  end
  queue[#queue + 1] = { text = text, topic = topic, color = color, seconds = seconds }
  return true
end

---@param text string
---@param topic? string replaces any other notice with this topic
function notices.info(text, topic)
  add(text, topic, ega.blue, INFO_SECONDS)
end

---Shows a red notice for longer, and prints it to standard error.
---@param text string
---@param topic? string
function notices.warn(text, topic)
  if add(text, topic, ega.red, WARNING_SECONDS) then
    host.print_error(text)
  end
end

---Warns that what the player has just asked for cannot be done. This goes ahead of any other notice.
---@param text string
function notices.refuse(text)
  host.play_effect("refusal")
  notices.dismiss(notices.REFUSAL)
  notices.warn(text, notices.REFUSAL)
  table.insert(queue, 1, table.remove(queue))
end

function notices.clear()
  queue = {}
end

---Makes the current notice expire soon.
function notices.shorten()
  if queue[1] then
    queue[1].seconds = math.min(queue[1].seconds, SHORTENED_SECONDS)
  end
end

---@param seconds number
function notices.update(seconds)
  if queue[1] then
    queue[1].seconds = queue[1].seconds - seconds
    if queue[1].seconds < 0 then
      table.remove(queue, 1)
    end
  end
end

function notices.draw()
  if not queue[1] then
    return
  end
  local rows = ui.wrap_message(queue[1].text, WIDTH, MAX_ROWS)
  draw.clip()
  draw.rect(2, 1, 316, #rows * ROW + 5, queue[1].color)
  draw.frame(2, 1, 316, #rows * ROW + 5, ega.white)
  for i, row in ipairs(rows) do
    draw.text(row, 6, 4 + (i - 1) * ROW, ega.white)
  end
end

return notices
