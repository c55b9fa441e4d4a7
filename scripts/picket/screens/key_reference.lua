-- The F1 screen, which lists the keys for flying. It runs to a second page when the labels are long.
local actions = require("lib.input.actions")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local key_bar = require("picket.ui.key_bar")
local keycap = require("lib.input.keycap")
local ui = require("lib.ui")

local LEFTS, COLUMN_WIDTH = { 11, 165 }, 145
local TOP, BOTTOM, ROW = 19, 182, 9
local MIN_GAP = 5 -- between a caption and its keys

---A caption, and the actions whose keys are shown beside it.
---@class KeyReferenceEntry
---@field caption string
---@field actions string[]
---@field prefix? string goes before the keys
---@field no_fixed_key? boolean the action's fixed key does something else on this screen
---@field icon? fun(right: integer, y: integer) draws a symbol for an entry that has no actions

---@alias KeyReferenceGroup { heading: string, [integer]: KeyReferenceEntry }
---@alias KeyReferenceRow { heading?: string, caption?: string, keys?: string, x?: integer, y?: integer,
---  icon?: fun(right: integer, y: integer) }

---The workbench's group starts with these, because reloading does more in `picket play`.
---@type KeyReferenceEntry[]
local WORKBENCH_RELOADS = {
  { caption = "Reload, keeping your place", actions = { "reload" } },
  { caption = "Start again", actions = { "reload" }, prefix = "Right Shift+" },
}

---@param with_tools? boolean
---@return KeyReferenceGroup[]
local function make_groups(with_tools)
  local groups = {}
  ---@param action ActionInfo
  local function add(action)
    local group, caption = groups[#groups], action.help or action.caption
    if not group[1] or group[#group].caption ~= caption then
      group[#group + 1] = { caption = caption, actions = {} }
    end
    table.insert(group[#group].actions, action.name)
    for _, other in ipairs(actions.ALL) do
      if other.help_after == action.name then
        add(other)
      end
    end
  end
  for _, action in ipairs(actions.of_game("Picket")) do
    local is_tool = action.game == "Picket" and action.scope == "global"
    local works_in_flight = action.context == "flight" or action.scope == "global"
    if works_in_flight and action.in_help and not action.help_after and (with_tools or not is_tool) then
      if not groups[1] or groups[#groups].heading ~= action.heading then
        groups[#groups + 1] = { heading = action.heading, table.unpack(is_tool and WORKBENCH_RELOADS or {}) }
      end
      add(action)
    end
  end
  return groups
end

---An entry that is too wide for one row gets a row for each action, or has its keys on a second row.
---@param rows KeyReferenceRow[]
---@param entry KeyReferenceEntry
local function add_rows(rows, entry)
  local shows_fixed = #entry.actions == 1 and not entry.no_fixed_key
  local labels = shows_fixed and keycap.names_with_fixed(entry.actions[1]) or keycap.names(entry.actions)
  local keys = (entry.prefix or "") .. table.concat(labels, " ")
  if draw.width(entry.caption) + MIN_GAP + draw.width(keys) <= COLUMN_WIDTH then
    rows[#rows + 1] = { caption = entry.caption, keys = keys, icon = entry.icon }
  elseif #entry.actions == 1 then
    rows[#rows + 1] = { caption = entry.caption }
    rows[#rows + 1] = { keys = keys }
  else
    for _, name in ipairs(entry.actions) do
      add_rows(rows, { caption = actions.BY_NAME[name].caption or name, actions = { name } })
    end
  end
end

---A group is only split between columns if it is too long for one.
---@param groups KeyReferenceGroup[]
---@return KeyReferenceRow[][] pages
local function lay_out(groups)
  local pages, column, y = {}, 0, BOTTOM
  local function make_room(row_count)
    if y + row_count * ROW > BOTTOM then
      column, y = column % #LEFTS + 1, TOP
      pages[#pages + 1] = column == 1 and {} or nil
    end
  end
  for _, group in ipairs(groups) do
    local rows = { { heading = group.heading } }
    for _, entry in ipairs(group) do
      add_rows(rows, entry)
    end
    make_room(#rows)
    for _, row in ipairs(rows) do
      make_room(row.keys and 1 or 2) -- a caption stays with the keys under it
      row.x, row.y, y = LEFTS[column], y, y + ROW
      table.insert(pages[#pages], row)
    end
    y = y + 2
  end
  return pages
end

---@param row KeyReferenceRow
local function draw_row(row)
  local x, y = row.x or 0, row.y or 0
  local caption, keys = row.caption or "", row.keys or ""
  if row.heading then
    local width = draw.width(row.heading, "label") + 3
    draw.plain_text(row.heading, x, y + 1, ega.light_cyan, "left", "label")
    draw.rect(x + width, y + 3, COLUMN_WIDTH - width, 1, ega.blue)
    return
  end
  draw.plain_text(caption, x, y, ega.grey)
  draw.plain_text(keys, x + COLUMN_WIDTH, y, ega.white, "right")
  if row.icon then
    return row.icon(x + COLUMN_WIDTH, y)
  end
  for dot = x + draw.width(caption) // 3 * 3 + 6, x + COLUMN_WIDTH - draw.width(keys) - MIN_GAP, 3 do
    draw.rect(dot, y + 6, 1, 1, ega.dark_grey)
  end
end

---@param behind Screen
---@param with_tools? boolean also list the workbench keys of `picket play`
---@param close fun()
---@param groups? KeyReferenceGroup[] to list in place of the keys for flying
---@return Screen
return function(behind, with_tools, close, groups)
  groups = groups or make_groups(with_tools)
  local pages, turns = lay_out(groups), 0
  local function next_page()
    turns = turns + 1
    host.play_effect("menu_move")
  end
  ---@return KeyBarItem[]
  local function commands()
    local closing = { action = "back", label = "Close", choose = close }
    return #pages > 1 and { { action = "accept", label = "Next page", choose = next_page }, closing } or { closing }
  end
  return {
    name = "keys",
    press = function(press)
      if key_bar.press(commands(), press) then
        return
      elseif press.help or #pages == 1 and (press.accept or press.click) then
        close()
      elseif #pages > 1 and (press.click or press.menu_left or press.menu_right) then
        next_page()
      end
    end,
    draw = function()
      pages = lay_out(groups) -- the labels change with the active device
      local page = turns % #pages + 1
      behind.draw()
      ui.clear_hints() -- the covered screen's hints must not take clicks
      draw.tint(0, 0, 320, 200, ega.black, 0.6)
      draw.rect(4, 3, 312, 181, ega.black)
      ui.panel(4, 3, 312, 181)
      draw.plain_text(#pages > 1 and ("CONTROLS %d/%d"):format(page, #pages) or "CONTROLS", 160, 8,
        ega.yellow, "centre")
      for _, row in ipairs(pages[page]) do
        draw_row(row)
      end
      draw.rect(0, 185, 320, 15, ega.black)
      key_bar.draw(commands(), ega.grey)
    end,
  }
end
