-- Wording and text layout that a run's screens share.
local draw = require("native.draw")
local ega = require("lib.ega")
local naming = require("picket.films.naming")
local ui = require("lib.ui")

local run_text = {}

---@type table<RunFate, ColoredText>
run_text.FATES = {
  home = { text = "Home", color = ega.light_green },
  died = { text = "Died", color = ega.light_red },
  lost = { text = "Lost", color = ega.light_red },
}

---@param count integer
---@return string
function run_text.sorties(count)
  return count == 1 and "1 sortie" or count .. " sorties"
end

---@param stamp string as from storage.timestamp
---@return string day such as "4 Jan"
function run_text.day(stamp)
  return (select(2, naming.date(stamp)) or ""):match("^%d+ %a+") or ""
end

---@param id? string
---@return { name: string, model: string?, stores: ShipStore[] } ship with no model if its mod has gone
function run_text.ship(id)
  local is_read, ship = pcall(draw.player_ship, id)
  return is_read and ship or { name = id or "", stores = {} }
end

---Text that needs more rows is drawn in the small font, and is then cut if it must be.
---@param text string
---@param x integer
---@param y integer
---@param width integer
---@param max_rows integer
---@param color integer
function run_text.paragraph(text, x, y, width, max_rows, color)
  local font = #draw.wrap(text, width) > max_rows and "label" or "text"
  local step = font == "label" and 6 or 9
  local rows, room = draw.wrap(text, width, font), max_rows * 9 // step
  for i = 1, math.min(#rows, room) do
    local is_cut = i == room and rows[i + 1]
    draw.text(is_cut and ui.cut(rows[i], width - 12, font) .. "..." or rows[i], x, y + (i - 1) * step, color, "left",
      font)
  end
end

return run_text
