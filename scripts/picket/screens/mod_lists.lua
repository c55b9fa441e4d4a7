-- The three lists of the Mods menu: the loaded mods, one mod's missions, and the saves that a mod can import.
local callback = require("lib.callback_with_args")
local card_list = require("picket.ui.card_list")
local definition = require("picket.campaign.definition")
local ega = require("lib.ega")
local host = require("native.host")
local record_text = require("picket.story.wingman_record_text")
local route_preview = require("native.route_preview")
local ui = require("lib.ui")

local mod_lists = {}

---@param count integer
---@return string
local function count_missions(count)
  return count == 1 and "1 mission" or count .. " missions"
end

---@param mod Mod
---@return string
local function byline(mod)
  return mod.author and "by " .. mod.author or ""
end

---@param label string
---@param problem any
---@param mod Mod
---@param choose fun() raises the error again, so that the error screen shows all of it
---@return CardListItem
local function broken(label, problem, mod, choose)
  local text = tostring(problem)
  host.print_error(text)
  local _, inside = text:find(mod.path .. "/", 1, true)
  return { label = label, color = ega.light_red, verb = "show the error", choose = choose, card = {
    { text = "This file has an error", color = ega.light_red },
    { text = text:sub((inside or 0) + 1), color = ega.white },
  } }
end

---@param list Mod[]
---@param selected? integer
---@param go { back: fun(), moved: fun(index: integer), open: fun(number: integer) }
---@return Screen
function mod_lists.all_mods(list, selected, go)
  local function item(number)
    local mod = list[number]
    local card = { { text = mod.author and byline(mod) or mod.title, color = ega.light_cyan } }
    local contents = count_missions(#mod.missions) .. (mod.has_campaign and " and a campaign" or "")
    card[2] = { text = contents, color = ega.grey }
    card[3] = mod.about and { text = mod.about, color = ega.white }
    return { label = mod.title, verb = "open", card = card, choose = callback(go.open, number) }
  end
  return card_list({ name = "mods", heading = { "MODS", "Choose a mod", #list .. " loaded" }, count = #list,
    item = item, selected = selected }, go)
end

---@param id string
---@return string key that sorts "m2" before "m10"
local function natural_sort_key(id)
  return (id:lower():gsub("%d+", function(digits)
    return ("0"):rep(12 - #digits) .. digits
  end)) .. " " .. id
end

---Returns the mod's mission ids. The campaign's missions come first, in campaign order.
---@param mod Mod
---@param plan? CampaignDefinition
---@return string[]
local function in_order(mod, plan)
  local ids, places = table.move(mod.missions, 1, #mod.missions, 1, {}), {}
  for number, id in ipairs(plan and plan.missions or {}) do
    places[id] = number
  end
  table.sort(ids, function(a, b)
    local first, second = places[a] or math.huge, places[b] or math.huge
    return first < second or first == second and natural_sort_key(a) < natural_sort_key(b)
  end)
  return ids
end

---@param mod Mod
---@param id string
---@param choose fun()
---@return CardListItem
local function mission_item(mod, id, choose)
  local ok, briefing = pcall(route_preview.briefing, definition.by_id(id), {})
  if not ok then
    return broken(id .. ".lua", briefing, mod, choose)
  end
  local wing = briefing.wing[1] and "With " .. table.concat(briefing.wing, ", ") or "You fly alone"
  return { label = briefing.title, verb = "briefing", choose = choose, location = briefing.location,
    wing = briefing.wing, opening = briefing.lines[1], card = {
      { text = briefing.place, color = ega.light_cyan },
      { text = wing, color = ega.white },
      { text = "Nothing is saved.", color = ega.grey },
    } }
end

---@param plan CampaignDefinition
---@param choose fun()
---@return CardListItem
local function campaign_item(plan, choose)
  local ok, first = pcall(route_preview.briefing, definition.by_id(plan.missions[1]), {})
  return { label = "Campaign", color = ega.yellow, verb = "choose a slot", choose = choose,
    location = ok and first.location or nil, wing = ok and first.wing or nil, card = {
      { text = count_missions(#plan.missions), color = ega.light_cyan },
      { text = "It has its own three save slots.", color = ega.white },
    } }
end

---@class ModCallbacks
---@field back fun()
---@field moved fun(index: integer)
---@field campaign fun()
---@field fly fun(id: string)

---@param mod Mod its files must have priority
---@param selected? integer
---@param go ModCallbacks
---@return Screen
function mod_lists.contents(mod, selected, go)
  local rows, plan = {}, nil
  if mod.problem then
    rows[1] = broken(mod.has_campaign and "Campaign" or "mod.json", mod.problem, mod, go.campaign)
  elseif mod.has_campaign then
    local ok, result = pcall(definition.read)
    plan = ok and result or nil
    rows[1] = plan and campaign_item(plan, go.campaign) or broken("Campaign", result, mod, go.campaign)
  elseif not mod.missions[1] then
    rows[1] = { label = "Back", verb = "back", choose = go.back,
      card = { { text = "This mod has no missions. It changes files in every campaign.", color = ega.white } } }
  end
  local ids = in_order(mod, plan)
  local function item(index)
    local id = ids[index - #rows]
    return rows[index] or mission_item(mod, id, callback(go.fly, id))
  end
  return card_list({ name = "mod", heading = { "MOD", mod.title, byline(mod) }, about = mod.about,
    count = #rows + #ids, item = item, selected = selected }, go)
end

---@alias SaveImport { slot: SaveSlot, campaign: Campaign, keeps_progress: boolean } `campaign` is an unsaved copy

---@param mod Mod
---@param imports SaveImport[]
---@param go { back: fun(), begin: fun(campaign: Campaign) }
---@return Screen
function mod_lists.imports(mod, imports, go)
  local function item(index)
    local import = imports[index]
    local number, mission = import.campaign:next_mission()
    local point = not import.keeps_progress and "These pilots start at mission 1." or mission
      and ("Continues from mission %d."):format(number) or "This save is finished."
    local owner = import.slot.owner and import.slot.owner:gsub("%-", " ") or "Picket"
    return {
      label = ("%s: %s %d"):format(import.keeps_progress and "Go on" or "Roster", ui.truncate(owner, 76),
        import.slot.number),
      verb = "copy it",
      pilots = import.campaign.pilots,
      card = { { text = point, color = ega.white },
        { text = "You: " .. record_text.totals(import.campaign), color = ega.grey } },
      choose = callback(go.begin, import.campaign),
    }
  end
  return card_list({ name = "saves to copy", heading = { "CAMPAIGN", "Start from another save", mod.title },
    about = "The original save is not changed. Dead pilots stay dead.", count = #imports, item = item }, go)
end

return mod_lists
