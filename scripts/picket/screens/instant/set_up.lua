-- The custom fight's screen: its settings beside a picture of them.
local Menu = require("lib.menu")
local custom_fight = require("picket.instant.custom_fight")
local draw = require("native.draw")
local ega = require("lib.ega")
local loadout = require("picket.instant.loadout")
local new_preview = require("picket.screens.instant.preview")
local ui = require("lib.ui")

local PICTURE = { x = 158, y = 28, width = 162, height = 133 }
local WIDE, NARROW = 82, 20 -- pixels for a name and for a count

---Each holds below its `threat`.
local ODDS = {
  { threat = 0.01, text = "No enemy", color = ega.grey },
  { threat = 2.1, text = "Easy", color = ega.light_green },
  { threat = 3.5, text = "A fair fight", color = ega.light_cyan },
  { threat = 6.5, text = "Hard", color = ega.yellow },
  { threat = math.huge, text = "Hopeless", color = ega.light_red },
}

---@param fight CustomFight
---@return ColoredText
local function odds(fight)
  local i = 1
  while custom_fight.threat(fight) >= ODDS[i].threat do
    i = i + 1
  end
  return ODDS[i]
end

---@param label string
---@param note string
---@param fight CustomFight
---@param key "sky"|"skill"
---@param choices { id: any, name: string }[]
---@return OptionItem
local function choice_item(label, note, fight, key, choices)
  return {
    label = label,
    note = note,
    value_width = WIDE,
    value = function()
      return choices[custom_fight.find(choices, fight[key])].name
    end,
    adjust = function(step)
      fight[key] = choices[(custom_fight.find(choices, fight[key]) - 1 + step) % #choices + 1].id
    end,
  }
end

---@param label string
---@param note SettingNote
---@param counts table
---@param key string
---@param max integer
---@return OptionItem
local function count_item(label, note, counts, key, max)
  return {
    label = label,
    note = note,
    value_width = NARROW,
    value = function()
      return counts[key] > 0 and tostring(counts[key]) or "–"
    end,
    adjust = function(step)
      counts[key] = (counts[key] + step) % (max + 1)
    end,
  }
end

---@param wingmen CastPilot[]
---@param count integer
---@return string
local function describe_wing(wingmen, count)
  local names = {}
  for i = 1, count do
    names[i] = wingmen[i].name
  end
  return count == 0 and "You fly alone." or table.concat(names, ", ") .. ". Nobody stays dead."
end

---@class SetUpCallbacks
---@field changed fun()
---@field launch fun()
---@field ship fun()
---@field proving_ground fun()
---@field back fun()

---@param fight CustomFight which this screen changes
---@param wingmen CastPilot[] who can fly
---@param selected? string a row's label
---@param go SetUpCallbacks
---@return Screen
return function(fight, wingmen, selected, go)
  local _, ship, store = loadout.read()
  local draw_preview = new_preview(ship.model, wingmen)
  local function has_enemy()
    return custom_fight.threat(fight) > 0
  end
  local menu ---@type Menu
  ---@type OptionItem[]
  local items = {
    { label = "Launch", color = ega.yellow, note = "Destroy every enemy. Your saves are not touched." },
    { label = "Ship", choose = go.ship, note = "Go to the hangar, for another ship or store.",
      tag = { text = ui.cut(("%s, %s"):format(ship.name, store.name:lower()), 112), color = ega.light_cyan } },
    choice_item("Sky", "Where you fight.", fight, "sky", custom_fight.SKIES),
    count_item("Wingmen", function()
      return describe_wing(wingmen, fight.wingmen)
    end, fight, "wingmen", #wingmen),
    choice_item("Skill", "The enemy's aim, reactions and nerve.", fight, "skill", custom_fight.SKILLS),
  }
  local first_enemy = #items + 1
  items[1].choose = function()
    if has_enemy() then
      go.launch()
    else
      menu:select(first_enemy)
    end
  end
  for _, kind in ipairs(custom_fight.ENEMIES) do
    items[#items + 1] = count_item(kind.label, kind.note, fight.enemies, kind.hull, kind.max)
  end
  items[#items + 1] = { label = "Proving ground", choose = go.proving_ground, note = custom_fight.PROVING_GROUND_NOTE }
  menu = Menu.new(79, 30, items, 154)
  menu.row_height = 12
  for i, item in ipairs(items) do
    menu.selected = item.label == selected and i or menu.selected
    local adjust = item.adjust
    item.adjust = adjust and function(step)
      adjust(step)
      go.changed()
    end
  end
  return ui.screen({
    name = "custom fight",
    menu = menu,
    back = go.back,
    draw = function(time)
      local item, verdict = items[menu.selected], odds(fight)
      local note = has_enemy() and assert(item.note) or "Add an enemy before you launch."
      draw.rect(0, 0, 320, 200, 0x001)
      draw_preview(fight, PICTURE, time)
      ui.heading("PRACTICE", "Custom fight", "")
      draw.text(verdict.text, 310, 15, verdict.color, "right")
      draw.rect(PICTURE.x - 1, 28, 1, 159, ega.blue)
      draw.rect(PICTURE.x, PICTURE.y + PICTURE.height, PICTURE.width, 1, ega.blue)
      for _, row in ipairs({ 2, first_enemy - 1, #items }) do
        draw.rect(4, 17 + 12 * row, 150, 1, 0x115)
      end
      menu:draw()
      ui.paragraph(type(note) == "string" and note or note(time), PICTURE.x + 5, 166, 153, ega.light_cyan)
      ui.hint_bar((item.adjust and "{key:menu_left}: less      {key:menu_right}: more" or "{key:accept}: choose")
        .. "      {key:back}: back")
    end,
  })
end
