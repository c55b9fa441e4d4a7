-- The three lists of the Mods menu: all the mods, one mod's missions, and the saves that a mod can import.
local callback = require("lib.callback_with_args")
local card_list = require("picket.ui.card_list")
local definition = require("picket.campaign.definition")
local ega = require("lib.ega")
local host = require("native.host")
local library = require("picket.mod_library")
local paths = require("lib.paths")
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
---@param mod { path: string }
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

local SOURCES = { loaded = "Loaded until you quit", installed = "Installed", sample = "Comes with Picket" }

---@param entry ModEntry
---@param choose fun()
---@return CardListItem
local function entry_item(entry, choose)
  local mod = entry.mod
  if not mod then
    return broken(paths.name_of(entry.path), entry.problem, { path = entry.path:match("(.*)/") }, choose)
  end
  local has_switch, state = library.has_switch(entry), entry.is_on and "on" or "off"
  local contents = count_missions(#mod.missions) .. (mod.has_campaign and " and a campaign" or "")
  local card = {
    { text = mod.author and byline(mod) or mod.title, color = ega.light_cyan },
    { text = SOURCES[entry.source] .. (has_switch and ", and switched " .. state or ""), color = ega.grey },
  }
  card[#card + 1] = (mod.missions[1] or mod.has_campaign) and { text = contents, color = ega.grey } or nil
  card[#card + 1] = mod.about and { text = mod.about, color = ega.white }
  return { label = has_switch and ("%s (%s)"):format(ui.truncate(mod.title, 100), state) or mod.title, verb = "open",
    card = card, choose = choose }
end

---@param choose fun()
---@return CardListItem
local function add_item(choose)
  local is_browser = host.is_browser()
  return { label = is_browser and "Add a mod" or "Open the mods folder", color = ega.cyan, choose = choose,
    verb = is_browser and "choose a zip" or "open", card = { { color = ega.white, text = is_browser
      and "Choose a mod's zip, or drop it on this page."
      or "To install a mod, drop its zip on this window, or put it in the mods folder." } } }
end

---@param entries ModEntry[]
---@param selected? integer
---@param go { back: fun(), moved: fun(index: integer), open: fun(entry: ModEntry), add: fun() }
---@return Screen
function mod_lists.all_mods(entries, selected, go)
  local function item(index)
    return entries[index] and entry_item(entries[index], callback(go.open, entries[index])) or add_item(go.add)
  end
  local count = #entries == 1 and "1 mod" or #entries .. " mods"
  return card_list({ name = "mods", heading = { "MODS", "Choose a mod", count }, count = #entries + 1, item = item,
    selected = selected }, go)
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
  elseif briefing.step then
    return { label = briefing.title, color = ega.yellow, verb = "open", choose = choose, location = briefing.location,
      opening = briefing.lines[1], card = {
        { text = "A run, played for a score", color = ega.light_cyan },
        { text = "It has its own save, and a table of best runs.", color = ega.white },
      } }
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
---@field switch? fun() turns the mod on or off
---@field install? fun()
---@field remove? fun()
---@field all_mods? fun() if `back` does not lead there

---@param entry ModEntry
---@param choose fun()
---@return CardListItem
local function switch_item(entry, choose)
  local effect = entry.mod.overrides and "it replaces some of Picket's files in every campaign."
    or "other mods can use its files."
  return { label = entry.is_on and "Switch off" or "Switch on", color = ega.yellow, choose = choose,
    verb = entry.is_on and "switch off" or "switch on", card = {
      { text = entry.is_on and "This mod is on" or "This mod is off", color = ega.light_cyan },
      { text = "While it is on, " .. effect, color = ega.white },
    } }
end

---@param go ModCallbacks
---@return CardListItem[]
local function closing_items(go)
  local items = {}
  for _, row in ipairs({
    { "Install", go.install, "Keeps a copy, so that this mod is always listed under Mods." },
    { "Remove", go.remove, "Deletes this mod's zip. Its saves are kept." },
    { "All mods", go.all_mods, "The mods that you have installed, and those that come with Picket." },
  }) do
    items[#items + 1] = row[2] and { label = row[1], color = ega.cyan, verb = row[1]:lower(), choose = row[2],
      card = { { text = row[3], color = ega.white } } }
  end
  return items
end

---@param mod Mod its files must have priority
---@param entry ModEntry
---@param selected? integer
---@param go ModCallbacks
---@return Screen
function mod_lists.contents(mod, entry, selected, go)
  local rows, plan = {}, nil
  if mod.problem then
    rows[1] = broken(mod.has_campaign and "Campaign" or "mod.json", mod.problem, mod, go.campaign)
  elseif mod.has_campaign then
    local ok, result = pcall(definition.read)
    plan = ok and result or nil
    rows[1] = plan and campaign_item(plan, go.campaign) or broken("Campaign", result, mod, go.campaign)
  elseif not (mod.missions[1] or go.switch) then
    rows[1] = { label = "Back", verb = "back", choose = go.back,
      card = { { text = "This mod has no missions. It changes files in every campaign.", color = ega.white } } }
  end
  rows[#rows + 1] = go.switch and switch_item(entry, go.switch)
  local ids, closing = in_order(mod, plan), closing_items(go)
  local function item(index)
    local id = ids[index - #rows]
    return rows[index] or closing[index - #rows - #ids] or mission_item(mod, id, callback(go.fly, id))
  end
  return card_list({ name = "mod", heading = { "MOD", mod.title, byline(mod) }, about = mod.about,
    count = #rows + #ids + #closing, item = item, selected = selected }, go)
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
