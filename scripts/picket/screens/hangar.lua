-- The hangar, where the player compares ships and chooses one, and what goes in its rack.
local Deck = require("picket.screens.hangar.deck")
local Hotspots = require("lib.hotspots")
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local index_of = require("lib.index_of")
local ui = require("lib.ui")

---@alias Loadout { ship: string, store?: string }

local PANEL = { x = 4, y = 113, width = 312, height = 73 }
local TAKE = { x = 268, y = 139, width = 43, height = 19 }
local RACK = { x = 146, y = 138, width = 118, height = 22 }
local BAR_X, BAR_WIDTH, BARS_Y = 48, 68, 138

---@type { label: string, of: fun(ship: PlayerShip): number }[]
local FIGURES = {
  { label = "SPEED", of = function(ship) return ship.speed end },
  { label = "TURN", of = function(ship) return ship.turn end },
  { label = "HULL", of = function(ship) return ship.hp end },
  { label = "SHIELDS", of = function(ship) return ship.shield end },
  { label = "GUNS", of = function(ship) return ship.gun_damage * ship.gun_rate end },
  { label = "ESCAPE", of = function(ship) return ship.burner_speed end }, -- the burner makes room for a jump
}

local USES = {
  seeker = "For fighters. Hold a lock, fire, and they follow.",
  rocket = "For slow or close targets. No lock: aim and fire.",
  torpedo = "For large hulls. They will not lock on a fighter.",
}

---Each bar is scaled to the best ship, and has a tick for each of the others.
---@param ships PlayerShip[]
---@param shown PlayerShip
local function draw_figures(ships, shown)
  for row, figure in ipairs(FIGURES) do
    local y, value, best = BARS_Y + (row - 1) * 8, figure.of(shown), 1
    for _, ship in ipairs(ships) do
      best = math.max(best, figure.of(ship))
    end
    draw.text(figure.label, PANEL.x + 6, y, ega.cyan, "left", "label")
    draw.rect(BAR_X, y, BAR_WIDTH, 5, 0x223)
    draw.rect(BAR_X, y, BAR_WIDTH * value // best, 5, value == best and ships[2] and ega.light_green or ega.light_cyan)
    for _, ship in ipairs(ships) do
      if figure.of(ship) ~= value then
        draw.rect(BAR_X + BAR_WIDTH * figure.of(ship) // best - 1, y, 1, 5, figure.of(ship) < value and ega.black
          or ega.grey)
      end
    end
    draw.text(("%.0f"):format(value), BAR_X + BAR_WIDTH + 20, y, ega.white, "right", "label")
  end
end

---Two rows show at once.
---@param stores ShipStore[]
---@param loaded integer
---@return table<integer, Box> by store
local function store_rows(stores, loaded)
  local rows, first = {}, math.max(1, math.min(loaded, #stores - 1))
  for i = first, math.min(first + 1, #stores) do
    rows[i] = { x = RACK.x, y = RACK.y + (i - first) * 11, width = RACK.width, height = 11 }
  end
  return rows
end

---@param stores ShipStore[]
---@param loaded integer
local function draw_rack(stores, loaded)
  if #stores == 1 and stores[1].count == 0 then
    return draw.text("No rack", RACK.x, RACK.y + 2, ega.grey)
  end
  for i, box in pairs(store_rows(stores, loaded)) do
    if i == loaded then
      draw.rect(box.x, box.y, box.width, box.height, ega.blue)
      draw.text("▶", box.x + 2, box.y + 2, ega.yellow)
      draw.text("LOADED", box.x + box.width - 3, box.y + 3, ega.light_green, "right", "label")
    end
    draw.text(stores[i].count .. " " .. stores[i].name, box.x + 10, box.y + 2, i == loaded and ega.white or ega.grey)
  end
  ui.paragraph(USES[stores[loaded].kind], RACK.x, 164, PANEL.x + PANEL.width - RACK.x - 4, ega.grey)
end

---@param text string
local function draw_advice(text)
  local width = PANEL.width - 12
  local rows = draw.wrap(text, width)
  draw.text(rows[1] or "", PANEL.x + 6, PANEL.y + 4, ega.white)
  draw.text(ui.truncate(table.concat(rows, " ", 2), width), PANEL.x + 6, PANEL.y + 13, ega.white)
end

---@param ids string[] of hulls
---@param current { ship?: string, store?: string }
---@param go { choose: fun(loadout: Loadout), back: fun() }
---@return Screen
return function(ids, current, go)
  local ships, models, loaded, chosen = {}, {}, {}, index_of(ids, current.ship) or 1
  for i, id in ipairs(ids) do
    ships[i] = draw.player_ship(id)
    models[i], loaded[i] = draw.model(ships[i].model), 1
  end
  for i, store in ipairs(ships[chosen].stores) do
    loaded[chosen] = store.id == current.store and i or loaded[chosen]
  end
  local deck = Deck.new(models, chosen)
  local take = Hotspots.new({ { label = "Take", box = TAKE, choose = function()
    go.choose({ ship = ids[chosen], store = ships[chosen].stores[loaded[chosen]].id })
  end } })

  ---@param press Press
  ---@return integer ship, integer store
  local function moved_by(press)
    local step = press.menu_right and 1 or press.menu_left and -1 or 0
    local ship = (chosen - 1 + step) % #ships + 1
    for i, bay in ipairs(deck.bays) do
      ship = press.click and Hotspots.has_pointer(bay.box) and i or ship
    end
    local store = Menu.moved_row(press, loaded[ship], #ships[ship].stores) or loaded[ship]
    for i, box in pairs(store_rows(ships[ship].stores, store)) do
      store = press.click and Hotspots.has_pointer(box) and i or store
    end
    return ship, store
  end

  return ui.screen({
    name = "hangar",
    back = go.back,
    press = function(press)
      local ship, store = moved_by(press)
      if ship ~= chosen or store ~= loaded[ship] then
        chosen, loaded[ship] = ship, store
        host.play_effect("menu_move")
      end
      take:press(press)
    end,
    update = function(seconds)
      deck:update(seconds, chosen)
    end,
    draw = function(time)
      local ship = ships[chosen]
      deck:draw(time)
      for i, bay in ipairs(deck.bays) do
        draw.text(ui.cut(ships[i].name, bay.box.width - 2), bay.box.x + bay.box.width // 2, PANEL.y - 10,
          i == chosen and ega.yellow or Hotspots.has_pointer(bay.box) and ega.white or ega.grey, "centre")
      end
      ui.heading("HANGAR", "Choose a ship, and what goes in its rack", "")
      ui.panel(PANEL.x, PANEL.y, PANEL.width, PANEL.height)
      draw_advice("")
      draw_figures(ships, ship)
      draw_rack(ship.stores, loaded[chosen])
      take:draw()
      ui.hint_bar((ships[2] and "{key:menu_right}: ship    " or "")
        .. (ship.stores[2] and "{key:menu_down}: rack    " or "") .. "{key:accept}: take it    {key:back}: back")
    end,
  })
end
