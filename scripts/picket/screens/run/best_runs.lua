-- The table of a script's best runs.
local Menu = require("lib.menu")
local backdrops = require("picket.ui.backdrops")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local results = require("picket.run.results")
local run_text = require("picket.screens.run.text")
local ui = require("lib.ui")

local PANEL = { x = 4, y = 33, width = 312 }
local FIRST_ROW, ROW = 49, 13

---@type { title: string, x: integer, width: integer, align: "right"? }[]
local COLUMNS = {
  { title = "SCORE", x = 60, width = 30, align = "right" },
  { title = "SORTIES", x = 95, width = 24, align = "right" },
  { title = "END", x = 102, width = 26 },
  { title = "SHIP", x = 130, width = 38 },
  { title = "SEED", x = 172, width = 50 },
  { title = "DATE", x = 225, width = 35 },
  { title = "PILOT", x = 263, width = 49 },
}

---@param result EndedRun
---@param ship string its name
---@return ColoredText[] in the order of COLUMNS
local function cells_of(result, ship)
  local function plain(text)
    return { text = tostring(text), color = ega.grey }
  end
  return { { text = tostring(result.score), color = ega.yellow }, plain(result.sorties), run_text.FATES[result.fate],
    plain(ship), plain(result.seed), plain(run_text.day(result.started)),
    plain(result.callsign or "") }
end

---@param cells ColoredText[]
---@param y integer
---@param is_selected boolean
local function draw_row(cells, y, is_selected)
  for i, cell in ipairs(cells) do
    local column = COLUMNS[i]
    local font = draw.width(cell.text) > column.width and "label" or "text"
    draw.text(ui.cut(cell.text, column.width, font), column.x, font == "label" and y + 2 or y,
      is_selected and cell.color == ega.grey and ega.white or cell.color, column.align, font)
  end
end

---@param session RunSession
---@param selected? integer
---@param go { open: fun(place: integer), back: fun() }
---@return Screen
return function(session, selected, go)
  local space, items, rows, models, has_callsigns = draw.space_view(session.location), {}, {}, {}, false
  for place = 1, math.min(#session.save.best, results.MAX_BEST) do
    local result = session.save.best[place]
    local ship = run_text.ship(result.ship)
    items[place] = { label = tostring(place), choose = callback(go.open, place) }
    rows[place], models[place] = cells_of(result, ship.name), ship.model
    has_callsigns = has_callsigns or result.callsign ~= nil
  end
  local menu = items[1] and Menu.new(160, FIRST_ROW, items, PANEL.width - 4)
  if menu then
    menu.selected = math.min(selected or 1, #items)
  end
  return ui.screen({
    name = "best runs",
    menu = menu,
    back = go.back,
    draw = function(time)
      local pitch, yaw = backdrops.angles(session.location)
      space:sky(pitch, yaw + 8 * math.sin(time * 0.08), 0, time)
      local model = menu and models[menu.selected]
      if model then
        space:hull(model, 10 * math.sin(time * 0.2), -14 + math.sin(time * 0.8) * 0.5, 58, 0, yaw + 125,
          -16 + 12 * math.sin(time * 0.4), 0.8)
      end
      ui.heading(ui.cut(session.save.title, 280, "label"), "Best runs", "")
      ui.panel(PANEL.x, PANEL.y, PANEL.width, FIRST_ROW - PANEL.y + ROW * math.max(#rows, 1) + 3)
      for i = 1, has_callsigns and #COLUMNS or #COLUMNS - 1 do
        draw.text(COLUMNS[i].title, COLUMNS[i].x, PANEL.y + 6, ega.cyan, COLUMNS[i].align, "label")
      end
      if menu then
        menu:draw()
      else
        draw.text("No run has ended yet.", 160, FIRST_ROW + 2, ega.grey, "centre")
      end
      for place, cells in ipairs(rows) do
        draw_row(cells, FIRST_ROW + 2 + (place - 1) * ROW, place == menu.selected)
      end
      ui.hint_bar((menu and "{key:accept}: result and films      " or "") .. "{key:back}: back")
    end,
  })
end
