-- Exports and imports Causeway's records, which hold the ghosts, and the player's roads.
local RoadNames = require("causeway.editor.road_names")
local campaign_roads = require("causeway.campaign_roads")
local native_road = require("native.road")
local records = require("causeway.records")
local road_file = require("causeway.road_file")
local road_storage = require("causeway.editor.road_storage")
local strings = require("lib.strings")

local transfer = {}

---@type table<string, integer> the road's number, by the name of its record's file
local NUMBERS = {}
for number = 1, campaign_roads.ROADS do
  NUMBERS[records.store(number).name] = number
end

---@param files SavedFile[]
---@return string? problem, true is_retried
local function submit_all(files)
  local failed, last_problem = {}, nil
  for _, file in ipairs(files) do
    local _, problem = records.submit(NUMBERS[file.name], file.contents)
    failed[#failed + 1], last_problem = problem and NUMBERS[file.name], problem or last_problem
  end
  local numbers = table.concat(failed, ", ")
  return last_problem and strings.get("files.on_roads", { numbers = numbers, problem = last_problem }), true
end

---@type SaveKind
transfer.RECORDS = {
  owns = function(name)
    return NUMBERS[name]
  end,
  read = function(text, source, name)
    return records.store(NUMBERS[name]):parse(text, source)
  end,
  plan = function(files)
    local faster = {}
    for _, file in ipairs(files) do
      faster[#faster + 1] = records.is_fastest(NUMBERS[file.name], file.contents) and file or nil
    end
    return { faster[1] and { label = strings.get("files.records", { count = #faster }), choices = { {
      label = strings.get("files.import"),
      note = strings.get("files.about_records"),
      apply = function()
        return submit_all(faster)
      end,
    } } } }
  end,
}

---@param layout RoadLayout
---@param old_name string
---@return ImportStep
local function road_step(layout, old_name)
  local values = { name = road_file.title(layout.name) }
  return { label = strings.get("files.road", values), choices = { {
    label = strings.get("files.import"),
    note = strings.get(layout.name == old_name and "files.about_road" or "files.about_renamed_road", values),
    apply = function()
      return select(2, road_storage.add(layout))
    end,
  } } }
end

---@type SaveKind
transfer.ROADS = {
  owns = road_storage.is_road_name,
  read = function(text, source)
    local road, road_error = native_road.read(text, source)
    return road and road:layout() or error(road_error and road_error.message, 0)
  end,
  plan = function(files)
    local names, steps = RoadNames.of_saved_roads(), {}
    for _, file in ipairs(files) do
      local old_name, layout = file.contents.name, names:claim(file.contents)
      steps[#steps + 1] = layout and road_step(layout, old_name)
    end
    return steps
  end,
}

return transfer
