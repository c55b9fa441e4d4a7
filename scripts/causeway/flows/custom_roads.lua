-- The player's own roads, and the ways into the editor.
local Desk = require("causeway.editor.state")
local Draft = require("causeway.editor.document")
local Editing = require("causeway.editor.session")
local campaign = require("causeway.campaign")
local clipboard = require("causeway.editor.clipboard")
local screens = require("lib.screen_manager")
local ega = require("lib.ega")
local host = require("native.host")
local list_screen = require("causeway.editor.road_list_screen")
local notices = require("lib.notices")
local outing = require("causeway.flows.time_trial")
local ui = require("lib.ui")
local popup = require("causeway.editor.dialog")
local road_file = require("causeway.road_file")
local shelf = require("causeway.editor.road_storage")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local workshop = {}

---@param path string
---@return Desk
local function desk_for_file(path)
  local found = shelf.read(path)
  if not found or found.text == "" then
    return Desk.new(Draft.blank(), { path = path, text = found and found.text })
  end
  local road = found.road or error(found.fault.message, 0)
  return Desk.new(road:layout(), { path = path, text = found.text })
end

---@param back fun(path?: string)
local function choose_campaign_road(back)
  local items = {}
  for number = 1, campaign.ROADS do
    local world, grade = campaign.place(number)
    local function open()
      return (road_file.open(tostring(number)))
    end
    items[number] = {
      label = words.world(world) .. " " .. grade,
      road = open,
      choose = function()
        Editing.start(Desk.new(open():layout()), back)
      end,
    }
  end
  screens.push(function(go)
    return list_screen({ name = "campaign roads", title = strings.get("editor.start_from"), items = items,
      back = go.back })
  end)
end

---@param back fun(path?: string)
---@return Listed[]
local function ways_to_start(back)
  local function new()
    Editing.start(Desk.new(Draft.blank()), back)
  end
  local function copy()
    choose_campaign_road(back)
  end
  local function paste()
    local layout, refusal = clipboard.read()
    if layout then
      Editing.start(Desk.of_pasted(layout), back)
    else
      host.play_effect("refusal")
      notices.info(assert(refusal))
    end
  end
  return {
    { label = strings.get("editor.do_new"), note = strings.get("editor.about_new"), choose = new },
    { label = strings.get("editor.start_from"), note = strings.get("editor.about_copy"), choose = copy },
    { label = strings.get("editor.paste_road"), note = strings.get("editor.about_paste"), choose = paste },
  }
end

---@param path string
---@param road Road
---@param back fun(path?: string)
local function offer(path, road, back)
  local name = road_file.title(road:layout().name)
  local function drive()
    outing.casual(road, function()
      back(path)
    end)
  end
  local function edit()
    Editing.start(desk_for_file(path), back)
  end
  screens.push(function(go, behind)
    return popup(behind, { name = "own road", text = ui.truncate_code(name, 200), back = go.back, items = {
      { label = strings.get("editor.drive"), choose = drive },
      { label = strings.get("editor.edit"), choose = edit },
    } })
  end)
end

---@param found Shelved
---@param back fun(path?: string)
---@return Listed
local function listed(found, back)
  local file, road, fault = found.path:match("[^/\\]*$"), found.road, found.fault
  if not road then
    ---@cast fault -nil
    return { label = file, file = file, color = ega.light_red,
      note = strings.get("editor.damaged") .. " " .. words.fault(fault),
      choose = function()
        host.play_effect("refusal")
        host.complain(fault.message)
      end }
  end
  return {
    label = road_file.title(road:layout().name),
    file = file,
    color = ega.light_cyan,
    road = function()
      return road
    end,
    choose = function()
      offer(found.path, road, back)
    end,
  }
end

---The list of the player's roads.
---@param back fun()
---@param selected_path? string
function workshop.open(back, selected_path)
  local function reopen(path)
    workshop.open(back, path)
  end
  screens.set_recovery(reopen, back)
  local items, selected = ways_to_start(reopen), nil
  for _, found in ipairs(shelf.list()) do
    items[#items + 1] = listed(found, reopen)
    selected = found.path == selected_path and #items or selected
  end
  screens.show(list_screen({ name = "roads", title = strings.get("editor.your_roads"), items = items,
    selected = selected, back = back }))
end

---@param operand? string a campaign road's number, to start from a copy of it, or a path
---@param back fun()
function workshop.edit_file(operand, back)
  local desk = Desk.new(Draft.blank())
  if operand then
    desk = operand:find("^%d+$") and Desk.new(road_file.open(operand):layout()) or desk_for_file(operand)
  end
  Editing.start(desk, function()
    back()
  end)
end

return workshop
