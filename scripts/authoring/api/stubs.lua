-- Turns the mission API's declarations into LuaCATS stubs, from which an editor completes and checks missions.
-- tools/update-stubs loads this too, so it must run on Lua 5.1 to 5.4.
local declarations = require("authoring.api.declarations")
local lists = require("authoring.lists")

local stubs = {}

---@param declaration ApiDeclaration
---@return string
local function description_line(declaration)
  return declaration.description ~= "" and "---" .. declaration.description .. "\n" or ""
end

---For each kind of declaration, a function that returns its stub.
---@type table<string, fun(declaration: ApiDeclaration): string>
local WRITERS = {}

WRITERS["function"] = function(declaration)
  local parameters = table.concat(lists.pluck(declaration.fields, "name"), ", ")
  return ("%sfunction %s(%s) end\n"):format(declaration.comment, declaration.name, parameters)
end

function WRITERS.value(declaration)
  return declaration.comment .. declaration.name .. " = nil\n"
end

function WRITERS.namespace(declaration)
  return ("%s---@class %s_functions\n%s = {}\n"):format(declaration.comment, declaration.name, declaration.name)
end

function WRITERS.class(declaration)
  local has_methods = not declaration.comment:find("(exact)", 1, true)
  return declaration.comment .. (has_methods and "local " .. declaration.name .. " = {}\n" or "")
end

function WRITERS.alias(declaration)
  return declaration.comment
end

function WRITERS.options(declaration)
  local parent = declaration.parent and ": " .. declaration.parent or ""
  local stub = ("%s---@class (exact) %s%s\n"):format(description_line(declaration), declaration.name, parent)
  for _, field in ipairs(declaration.fields) do
    stub = ("%s---@field %s%s %s # %s\n"):format(stub, field.name, field.optional and "?" or "", field.type,
      field.description)
  end
  return stub
end

function WRITERS.choices(declaration)
  local stub = ("%s---@alias %s\n"):format(description_line(declaration), declaration.name)
  for _, choice in ipairs(declaration.choices) do
    stub = ('%s---| "%s"%s\n'):format(stub, choice.word, choice.description ~= "" and " # " .. choice.description or "")
  end
  return stub
end

---@param declaration ApiDeclaration
---@return string stub with its links to the manual made plain text
local function write(declaration)
  return (WRITERS[declaration.kind](declaration):gsub("%[([^%]]+)%]%b()", "%1"))
end

---The names that the game's files give to string types, for an editor to suggest.
---@return table<string, string[]> by type
local function suggestions()
  local data, locations = require("native.data"), {}
  for _, id in ipairs(data.list("locations")) do
    locations[#locations + 1] = id
    for place in pairs(data.read("locations/" .. id .. ".json").places or {}) do
      locations[#locations + 1] = id .. "/" .. place
    end
  end
  table.sort(locations)
  local pilots = lists.pluck(require("picket.campaign.cast").builtin().pilots, "name")
  return { Hull = data.list("hulls"), Location = locations, Speaker = pilots, Tune = data.list("assets/music", ".tune"),
    Wingman = pilots }
end

---The files that `picket new` puts in a mod.
---@param events { name: string, description: string }[] the kinds of event in a report
---@return table<string, string> text by file name
function stubs.for_mod(events)
  local files, words, notes = {}, suggestions(), {}
  words.EventKind = {}
  for i, event in ipairs(events) do
    words.EventKind[i], notes["EventKind" .. event.name] = event.name, " # " .. event.description
  end
  for _, declaration in ipairs(declarations.read().list) do
    local stub, file = write(declaration), declaration.topic .. ".lua"
    -- A mod cannot add to these, so the editor should accept no other string.
    stub = stub:gsub("(@alias Wingman) string", "%1"):gsub("(@alias EventKind) string", "%1")
    for _, word in ipairs(words[declaration.name] or {}) do
      local line = ('---| "%s"'):format(word)
      stub = stub:find(line, 1, true) and stub or stub .. line .. (notes[declaration.name .. word] or "") .. "\n"
    end
    files[file] = (files[file] or "---@meta\n") .. "\n" .. stub
  end
  return files
end

---The stubs for the game's own repository, where the editor reads the classes and aliases from the library itself.
---@param api ApiDeclarations
---@return string
function stubs.for_repository(api)
  local parts = { "---@meta\n" }
  for _, declaration in ipairs(api.list) do
    if not (declaration.kind == "class" or declaration.kind == "alias" or declaration.name:find(":")) then
      parts[#parts + 1] = write(declaration)
    end
  end
  return table.concat(parts, "\n")
end

return stubs
