-- The player's own roads, and the ways into the editor.
local EditorState = require("causeway.editor.state")
local RoadDocument = require("causeway.editor.document")
local EditorSession = require("causeway.editor.session")
local campaign = require("causeway.campaign")
local clipboard = require("causeway.editor.clipboard")
local screens = require("lib.screen_manager")
local ega = require("lib.ega")
local host = require("native.host")
local list_screen = require("causeway.editor.road_list_screen")
local notices = require("lib.notices")
local time_trial = require("causeway.flows.time_trial")
local ui = require("lib.ui")
local dialog = require("causeway.editor.dialog")
local road_file = require("causeway.road_file")
local road_storage = require("causeway.editor.road_storage")
local strings = require("lib.strings")
local words = require("causeway.editor.words")

local custom_roads = {}

---@param path string
---@return EditorState
local function desk_for_file(path)
  local found = road_storage.read(path)
  if not found or found.text == "" then
    return EditorState.new(RoadDocument.blank(), { path = path, text = found and found.text })
  end
  local road = found.road or error(found.road_error.message, 0)
  return EditorState.new(road:layout(), { path = path, text = found.text })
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
        EditorSession.start(EditorState.new(open():layout()), back)
      end,
    }
  end
  screens.push(function(go)
    return list_screen({ name = "campaign roads", title = strings.get("editor.start_from"), items = items,
      back = go.back })
  end)
end

---@param back fun(path?: string)
---@return RoadListItem[]
local function ways_to_start(back)
  local function new()
    EditorSession.start(EditorState.new(RoadDocument.blank()), back)
  end
  local function copy()
    choose_campaign_road(back)
  end
  local function paste()
    local layout, refusal = clipboard.read()
    if layout then
      EditorSession.start(EditorState.of_pasted(layout), back)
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
    time_trial.casual(road, function()
      back(path)
    end)
  end
  local function edit()
    EditorSession.start(desk_for_file(path), back)
  end
  screens.push(function(go, behind)
    return dialog(behind, { name = "own road", text = ui.truncate_code(name, 200), back = go.back, items = {
      { label = strings.get("editor.drive"), choose = drive },
      { label = strings.get("editor.edit"), choose = edit },
    } })
  end)
end

---@param found StoredRoad
---@param back fun(path?: string)
---@return RoadListItem
local function listed(found, back)
  local file, road, road_error = found.path:match("[^/\\]*$"), found.road, found.road_error
  if not road then
    ---@cast road_error -nil
    return { label = file, file = file, color = ega.light_red,
      note = strings.get("editor.damaged") .. " " .. words.road_error(road_error),
      choose = function()
        host.play_effect("refusal")
        host.complain(road_error.message)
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
function custom_roads.open(back, selected_path)
  local function reopen(path)
    custom_roads.open(back, path)
  end
  screens.set_recovery(reopen, back)
  local items, selected = ways_to_start(reopen), nil
  for _, found in ipairs(road_storage.list()) do
    items[#items + 1] = listed(found, reopen)
    selected = found.path == selected_path and #items or selected
  end
  screens.show(list_screen({ name = "roads", title = strings.get("editor.your_roads"), items = items,
    selected = selected, back = back }))
end

---@param operand? string a campaign road's number, to start from a copy of it, or a path
---@param back fun()
function custom_roads.edit_file(operand, back)
  local editor = EditorState.new(RoadDocument.blank())
  if operand then
    editor = operand:find("^%d+$") and EditorState.new(road_file.open(operand):layout()) or desk_for_file(operand)
  end
  EditorSession.start(editor, function()
    back()
  end)
end

return custom_roads
