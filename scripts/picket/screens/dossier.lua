-- The dossier, on the wardroom's terminal: an index, and the entry that is being read.
local Index = require("picket.screens.dossier.index")
local Reader = require("picket.screens.dossier.reader")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local entries = require("picket.story.dossier_entries")
local host = require("native.host")
local hull_viewer = require("picket.screens.dossier.hull_viewer")
local key_bar = require("picket.ui.key_bar")
local lazy = require("lib.lazy")
local terminal = require("picket.screens.dossier.terminal_frame")

---@param groups DossierGroup[]
---@return string
local function count_found(groups)
  local found, all = 0, 0
  for _, group in ipairs(groups) do
    found, all = found + group.found, all + #group
  end
  return ("%d OF %d FOUND"):format(found, all)
end

---@param unlocked table<string, true>
---@param go { back: fun() }
---@return Screen
return function(unlocked, go)
  local groups = entries.read(unlocked)
  local models = lazy.cache(draw.model)
  local index, draw_picture = Index.new(groups), hull_viewer(models)
  ---@type DossierReader?
  local reader
  ---@type DossierEntry? the entry in the hull viewer
  local shown_entry
  local time = 0

  local function open()
    local entry = index:selected()
    reader = entry and entry.found and Reader.new(entry) or nil
    host.play_effect(reader and "menu_select" or "refusal")
  end
  local function close()
    reader = nil
    host.play_effect("menu_move")
  end
  ---@param step 1|-1
  local function turn_page(step)
    if reader and not reader:turn(step) then
      index:step_to_found(step)
      reader = Reader.new(index:selected() --[[@as DossierEntry]])
    end
  end
  local in_index = {
    { action = "accept", label = "Read", choose = open },
    { action = "back", label = "Leave", choose = go.back },
  }
  local in_entry = {
    { action = "menu_left", label = "Previous", choose = callback(turn_page, -1) },
    { action = "menu_right", label = "Next", choose = callback(turn_page, 1) },
    { action = "back", label = "Index", choose = close },
  }

  return {
    name = "dossier",
    press = function(press)
      if key_bar.press(reader and in_entry or in_index, press) then
        return
      elseif not reader then
        index:press(press, open)
      elseif press.menu_up or press.scroll_up then
        turn_page(-1)
      elseif press.menu_down or press.scroll_down or press.accept or press.click then
        turn_page(1)
      end
    end,
    update = function(seconds)
      if reader then
        reader:update(seconds)
      else
        index:update()
      end
      time, shown_entry = shown_entry == index:selected() and time + seconds or 0, index:selected()
    end,
    draw = function()
      local entry, group = index:selected()
      if reader and entry then
        terminal.clear(entry.title, #reader.pages > 1 and ("PAGE %d OF %d"):format(reader.page, #reader.pages)
          or group.name)
        reader:draw(models)
      else
        terminal.clear("Dossier", count_found(groups))
        index:draw()
      end
      draw_picture(entry, reader and reader.layout.picture or Index.PICTURE, time)
      terminal.frame(reader and in_entry or in_index, reader ~= nil and reader:is_printing())
    end,
  }
end
