-- The "Your roads" list, and the ways to open the editor.
local EditorSession = require("causeway.editor.session")
local EditorState = require("causeway.editor.state")
local callback = require("lib.callback_with_args")
local campaign_roads = require("causeway.campaign_roads")
local dialog = require("causeway.editor.dialog")
local ega = require("lib.ega")
local host = require("native.host")
local list_screen = require("causeway.editor.road_list_screen")
local notices = require("lib.notices")
local paths = require("lib.paths")
local road_file = require("causeway.road_file")
local road_names = require("causeway.editor.road_names")
local road_storage = require("causeway.editor.road_storage")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")
local time_trial = require("causeway.flows.time_trial")
local ui = require("lib.ui")
local worlds = require("causeway.worlds")

local custom_roads = {}

---@param path string
---@return EditorState
local function open_file(path)
  local stored = road_storage.read(path)
  if not stored or stored.text == "" then
    return EditorState.new(nil, { path = path, text = stored and stored.text })
  end
  local road = stored.road or error(stored.road_error.message, 0)
  return EditorState.new(road:layout(), { path = path, text = stored.text })
end

---@param back fun(path?: string)
local function choose_campaign_road(back)
  local items = {}
  for number = 1, campaign_roads.ROADS do
    items[number] = {
      label = worlds.road_name(number),
      road = callback(road_file.of_campaign, number),
      choose = function()
        EditorSession.start(EditorState.new(road_file.of_campaign(number):layout()), back)
      end,
    }
  end
  screens.push(list_screen, { name = "campaign roads", title = strings.get("editor.start_from"), items = items })
end

---@param back fun(path?: string)
---@return RoadListItem[]
local function new_road_items(back)
  local function new()
    EditorSession.start(EditorState.new(), back)
  end
  local copy = callback(choose_campaign_road, back)
  local function paste()
    local layout, problem = road_storage.read_clipboard()
    if layout then
      EditorSession.start(EditorState.from_pasted(layout), back)
    else
      host.play_effect("refusal")
      notices.info(assert(problem))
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
local function ask_drive_or_edit(path, road, back)
  local name = road_file.title(road:layout().name)
  local function edit()
    EditorSession.start(open_file(path), back)
  end
  local function download()
    road_storage.download(road:layout())
    back(path)
  end
  screens.push(dialog, { name = "own road", text = ui.truncate_code(name, 200), items = {
    { label = strings.get("editor.drive"), choose = callback(time_trial.custom, road, callback(back, path)) },
    { label = strings.get("editor.edit"), choose = edit },
    host.is_browser() and { label = strings.get("files.download"), choose = download } or nil,
  } })
end

---@param stored ParsedRoadFile
---@param back fun(path?: string)
---@return RoadListItem
local function list_item(stored, back)
  local file, road, road_error = paths.name_of(stored.path), stored.road, stored.road_error
  if not road then
    ---@cast road_error -nil
    return { label = file, file = file, color = ega.light_red,
      note = strings.get("editor.damaged") .. " " .. road_storage.describe_error(road_error),
      choose = function()
        host.play_effect("refusal")
        host.print_error(road_error.message)
      end }
  end
  return {
    label = road_file.title(road:layout().name),
    file = file,
    color = ega.light_cyan,
    road = function()
      return road
    end,
    choose = callback(ask_drive_or_edit, stored.path, road, back),
  }
end

---Shows the list of the player's roads.
---@param back fun()
---@param selected_path? string
function custom_roads.open(back, selected_path)
  local function reopen(path)
    custom_roads.open(back, path)
  end
  screens.set_recovery(reopen, back)
  local items, selected = new_road_items(reopen), nil
  for _, stored in ipairs(road_storage.list()) do
    items[#items + 1] = list_item(stored, reopen)
    selected = stored.path == selected_path and #items or selected
  end
  screens.show(list_screen({ name = "roads", title = strings.get("editor.your_roads"), items = items,
    selected = selected }, { back = back }))
end

---Races a road from outside the player's folder. Afterwards, offers to keep it among the player's roads.
---@param road Road
---@param back fun()
function custom_roads.try(road, back)
  local function leave()
    local layout = road_names.of_saved_roads():claim(road:layout())
    if not layout then
      return back()
    end
    local function keep()
      local path, problem = road_storage.add(layout)
      if not path then
        return notices.warn(strings.get("editor.not_saved", { problem = problem }))
      end
      custom_roads.open(back, path)
    end
    local text = strings.get("files.ask_keep_road", { name = ui.truncate_code(road_file.title(layout.name), 200) })
    screens.push(dialog, { name = "keep road", text = text, items = {
      { label = strings.get("files.keep_road"), choose = keep },
      { label = strings.get("files.forget_road"), choose = back },
    } })
  end
  time_trial.custom(road, leave)
end

---@param operand? string a path, or the number of a campaign road to copy
---@param back fun()
function custom_roads.edit_file(operand, back)
  local editor = EditorState.new()
  if operand then
    editor = operand:find("^%d+$") and EditorState.new(road_file.open(operand):layout()) or open_file(operand)
  end
  EditorSession.start(editor, callback(back)) -- `back` must not receive the path
end

return custom_roads
