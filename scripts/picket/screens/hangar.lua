-- The hangar, where the player compares ships and chooses one, and what goes in its rack.
local Deck = require("picket.screens.hangar.deck")
local Hotspots = require("lib.hotspots")
local Menu = require("lib.menu")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local index_of = require("lib.index_of")
local ui = require("lib.ui")

---@class Loadout
---@field ship string
---@field store? string

local PANEL = { x = 4, y = 112, width = 312, height = 75 }
local TAKE = { x = 268, y = 161, width = 43, height = 19 }
local RACK = { x = 8, y = 161, width = 256, height = 11 } -- its first row
local RACK_ROWS, LABEL_X, BARS_Y, DAMAGE_RIGHT, USE_X = 2, 9, 116, 112, 120

---@type { label: string, of: fun(ship: PlayerShip): number }[]
local FIGURES = {
  { label = "SPEED", of = function(ship) return ship.speed end },
  { label = "TURN", of = function(ship) return ship.turn end },
  { label = "HULL", of = function(ship) return ship.hp end },
  { label = "SHIELD", of = function(ship) return ship.shield end },
  { label = "GUNS", of = function(ship) return ship.gun_damage * ship.gun_rate end },
}

local USES = {
  seeker = "Lock on, and they follow",
  rocket = "No lock. They fly straight",
  torpedo = "Lock only on large hulls",
}

---@param value number
---@return string text of at most five characters
local function short_number(value)
  return value < 10000 and ("%.0f"):format(value) or ("%.0fK"):format(value / 1000)
end

---Each ship has a column under its bay. A bar is scaled to the best ship's figure.
---@param ships PlayerShip[]
---@param bays HangarBay[]
---@param chosen integer
local function draw_figures(ships, bays, chosen)
  draw.tint(bays[chosen].box.x + 3, PANEL.y + 1, bays[chosen].box.width - 5, 7 * #FIGURES + 4, ega.blue, 0.6)
  for row, figure in ipairs(FIGURES) do
    local y, best = BARS_Y + (row - 1) * 7, 1
    for _, ship in ipairs(ships) do
      best = math.max(best, figure.of(ship))
    end
    local digits = math.max(3, #short_number(best))
    draw.text(figure.label, LABEL_X, y, ega.cyan, "left", "label")
    for i, ship in ipairs(ships) do
      local box, value = bays[i].box, figure.of(ship)
      local width, is_best = box.width - 12 - 4 * digits, value == best and #ships > 1
      draw.rect(box.x + 6, y, width, 5, 0x223)
      draw.rect(box.x + 6, y, width * value // best, 5,
        i == chosen and (is_best and ega.light_green or ega.light_cyan) or is_best and ega.green or ega.cyan)
      draw.text(short_number(value), box.x + box.width - 4, y, i == chosen and ega.white or ega.grey, "right", "label")
    end
  end
end

---@param stores ShipStore[]
---@param loaded integer
---@return table<integer, Box> rows those that are in view, by store
local function store_rows(stores, loaded)
  local rows, first = {}, math.max(1, math.min(loaded, #stores - RACK_ROWS + 1))
  for i = first, math.min(first + RACK_ROWS - 1, #stores) do
    rows[i] = { x = RACK.x, y = RACK.y + (i - first) * RACK.height, width = RACK.width, height = RACK.height }
  end
  return rows
end

---@param stores ShipStore[]
---@param loaded integer
local function draw_rack(stores, loaded)
  draw.rect(PANEL.x + 1, RACK.y - 9, PANEL.width - 2, 1, ega.blue)
  draw.text(#stores > RACK_ROWS and ("RACK %d OF %d"):format(loaded, #stores) or "RACK", LABEL_X, RACK.y - 6, ega.cyan,
    "left", "label")
  if #stores == 1 and stores[1].count == 0 then
    return draw.text("This ship has only its guns.", LABEL_X, RACK.y + 2, ega.grey)
  end
  draw.text("DAMAGE", DAMAGE_RIGHT, RACK.y - 6, ega.cyan, "right", "label")
  for i, box in pairs(store_rows(stores, loaded)) do
    local store, y = stores[i], box.y + 2
    local color = (i == loaded or Hotspots.has_pointer(box)) and ega.white or ega.grey
    if i == loaded then
      draw.rect(box.x, box.y, box.width, box.height, ega.blue)
      draw.text("▶", box.x + 2, y, ega.yellow)
    end
    local damage = short_number(store.damage)
    draw.text(ui.cut(store.count .. " " .. store.name, DAMAGE_RIGHT - box.x - 14 - draw.width(damage)), box.x + 10, y,
      color)
    draw.text(damage, DAMAGE_RIGHT, y, color, "right")
    draw.text(USES[store.kind], USE_X, y, color)
  end
end

---@param ids string[] of hulls
---@param current Loadout|table it may be empty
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
      ui.heading("HANGAR", ship.about, ships[2] and "Choose a ship, and what it carries" or "Choose what it carries")
      ui.panel(PANEL.x, PANEL.y, PANEL.width, PANEL.height)
      draw_figures(ships, deck.bays, chosen)
      draw_rack(ship.stores, loaded[chosen])
      take:draw()
      ui.hint_bar((ships[2] and "{key:menu_right}: next ship    " or "")
        .. (ship.stores[2] and "{key:menu_down}: change rack    " or "") .. "{key:accept}: take    {key:back}: back")
    end,
  })
end
