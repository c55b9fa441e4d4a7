-- The JSON Schemas have the keys, words and ranges that the game's loaders take. Each schema is walked, and at each
-- place in it the game is given a file with a mistake there; its error says what it would have taken.
local decode = require("decode")
local game = require("support.game")
local names = require("support.names")
local shell = require("support.shell")
local test = require("support.test")

local STRANGER = names.STRANGER
local TOO_LARGE = "1e30"

-- For each key that something else needs beside it, a value that is right.
local SAMPLES = {
  shapes = '[{"box": [1, 1, 99]}]', vertices = "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]", faces = '[{"v": [0, 1, 2]}]',
  v = "[0, 1, 2]", loft = '[{"z": 1}, {"z": 0}]', z = "0", slab = "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]", id = '"node"',
  speed = "0", radius = "1", inner = "1", color = '"#fff"', colors = '["#fff"]', kinds = '["wreck_rib"]',
  patch = '"blip"', pitch = '"C4"', notes = '[{"patch": "blip", "pitch": "C4"}]', at = "[0, 0, 9]",
  ["guns.at"] = "[[0, 0, 9]]",
}
-- Keys that are read only beside another, or whose range depends on it.
local PARTNERS = { thickness = "slab", section = "loft", faces = "vertices", vertices = "faces", burner_speed = "speed",
  outer = "inner", role = "shapes", plating = "shapes", part = "shapes" }

local function read_schema(file)
  return decode.json(shell.read("scripts/schemas/" .. file))
end

local function resolve(reference, file)
  local other_file, pointer = reference:match("^([^#]*)#?(.*)")
  file = other_file ~= "" and other_file or file
  local node = read_schema(file)
  for key in pointer:gmatch("[^/]+") do
    node = assert(node[key], reference .. " leads nowhere")
  end
  return node, file, file .. pointer
end

-- An object with this member, and those that must go with it.
local function object_with(node, path, key, value)
  local members = { ('"%s": %s'):format(key, value) }
  for _, other in ipairs(names.without({ PARTNERS[key] or key, table.unpack(node.required or {}) }, { key })) do
    members[#members + 1] = ('"%s": %s'):format(other, SAMPLES[path:match("%w*$") .. "." .. other] or SAMPLES[other])
  end
  return "{" .. table.concat(members, ", ") .. "}"
end

local visited = {}

-- `complaint` takes the JSON to put at this place, and gives the game's error.
local function walk(node, file, path, complaint)
  if node["$ref"] then
    local target, target_file, id = resolve(node["$ref"], file)
    if not visited[id] then
      visited[id] = true
      walk(target, target_file, path, complaint)
    end
  elseif not node.type and (node.allOf or node.anyOf) then
    for _, branch in ipairs(node.allOf or node.anyOf) do
      walk(branch, file, path, complaint)
    end
  elseif node.enum then
    test(path .. " has the game's words", function()
      names.agree(names.offered(complaint('"' .. STRANGER .. '"')), { [file] = node.enum })
    end)
  elseif node.maximum and not path:find("multiple$") then -- whose range is two branches
    test(path .. " has the game's range", function()
      local message = complaint(TOO_LARGE)
      local least, most = message:match("outside the range (%S+) to (%S+)")
      test.equal({ tonumber(least) or message, tonumber(most) }, { node.minimum, node.maximum })
    end)
  elseif node.items then
    walk(node.items, file, path .. "[]", function(value)
      return complaint("[" .. value:rep(node.minItems or 1, ", ") .. "]")
    end)
  elseif node.properties then
    test(path .. " has the game's keys", function()
      names.agree(names.without(names.offered(complaint(object_with(node, path, STRANGER, "1"))), { "$schema" }),
        { [file] = names.without(names.keys(node.properties), { "$schema" }) })
    end)
    for _, key in ipairs(names.keys(node.properties)) do
      walk(node.properties[key], file, path .. "." .. key, function(value)
        return complaint(object_with(node, path, key, value))
      end)
    end
  elseif node.additionalProperties and not path:find("pieces$") then -- which are shapes, and read only when used
    walk(node.additionalProperties, file, path .. ".*", function(value)
      return complaint('{"any": ' .. value .. "}")
    end)
  end
end

for _, format in ipairs({
  { "hull", "hulls/probe.json" },
  { "part", "hulls/parts/probe.json" },
  { "scenery", "hulls/scenery/probe.json" },
  { "location", "locations/probe.json" },
  { "patch", "assets/sounds/patches/probe.json" },
  { "effect", "assets/sounds/effects/probe.json" },
}) do
  local name, path = table.unpack(format)
  local file, is_sound = name .. ".schema.json", path:find("^assets/sounds")
  walk(read_schema(file), file, name, function(json)
    local probe = shell.write(name .. "/" .. path, json)
    return game.run(is_sound and "listen" or "view", probe, is_sound and "--wav" or "--png", shell.path("out")).err
  end)
end

local function key_list(map)
  return table.concat(names.without(names.keys(map), { "$schema" }), " ")
end

-- The keys of each object that a module's shapes describe, which their errors do not list.
local function records_in(module)
  local shape, records = {}, {}
  local function load_alone(name)
    local globals = setmetatable({ require = function(wanted)
      return wanted:find("^native") and {} or wanted == "lib.shape" and shape or load_alone(wanted)
    end }, { __index = _G })
    return assert(loadfile("scripts/" .. name:gsub("%.", "/") .. ".lua", "t", globals))()
  end
  shape = load_alone("lib.shape")
  function shape.record(fields)
    records[#records + 1] = key_list(fields)
    return print
  end
  load_alone(module)
  return records
end

local function objects_in(node, found)
  found[#found + 1] = node.additionalProperties == false and key_list(node.properties) or nil
  for _, child in pairs(node) do
    if type(child) == "table" then
      objects_in(child, found)
    end
  end
  return found
end

for file, module in pairs({
  ["campaign.schema.json"] = "picket.itinerary",
  ["dossier.schema.json"] = "picket.dossier.entries",
}) do
  test(file .. " has the game's keys", function()
    names.agree(records_in(module), { [file] = objects_in(read_schema(file), {}) })
  end)
end
