-- The keys of a JSON file, from its JSON Schema. The argument is a format ("hull"), or a path to an object in one
-- ("hull.shapes.loft"). With "part except hull", keys that both have are only named. With "patch shallow", the keys of
-- nested objects are left out.
local data = require("native.data")

-- Objects that contain themselves, or have a table of their own. Their keys are not listed under their parent.
local LISTED_APART = { faces = true, loft = true, pieces = true, places = true, shapes = true }

---@param schema table
---@return string
local function describe(schema)
  local items = schema.items
  if schema.minimum then
    return ("%s%.12g to %.12g"):format(schema.type == "integer" and "integer, " or "", schema.minimum, schema.maximum)
  elseif schema.anyOf then
    return describe(schema.anyOf[1]) .. "; or " .. describe(schema.anyOf[2])
  elseif schema.enum then
    return (('`"' .. table.concat(schema.enum, '"`, `"') .. '"`'):gsub("(.*), ", "%1 or "))
  elseif schema.maxProperties then
    return ("up to %d names, each: %s"):format(schema.maxProperties, describe(schema.additionalProperties))
  elseif items and items.type == "number" then -- a vector; only a direction excludes zero
    local form = schema.maxItems == 2 and "`[x, y]`, " or "`[x, y, z]`, "
    return schema["not"] and "direction" or form .. describe(items)
  elseif items then
    local min, max = schema.minItems, schema.maxItems
    local length = not max and "" or min == max and " of " .. max or (" of %d to %d"):format(min, max)
    return ("list%s, each: %s"):format(length, describe(items))
  elseif schema.patternErrorMessage then
    return "colour"
  elseif schema.type == "boolean" then
    return "`true` or `false`"
  elseif schema.type then
    return schema.maxLength and ("text, up to %d bytes"):format(schema.maxLength) or "text"
  end
  return schema.allOf and "object" or "anything"
end

---@param root table the file's schema
---@param property table
---@return table? object the definition of the object that the property holds, alone or in a list
local function object_in(root, property)
  local form = property.anyOf and property.anyOf[2] or property
  local reference = (form.items or form).allOf
  return reference and root.definitions[reference[1]["$ref"]:match("[^/]+$")]
end

---@type ReferenceTopic
return function(tables, argument)
  local path, option, other = argument:match("^(%S+) ?(%S*) ?(%S*)$")
  local schemas = tables.schemas()
  local root = assert(schemas[path:match("[^.]+")], "no such file format: " .. path)
  local rows, shared = { { "key", "value", "default", "meaning" } }, {}

  ---@param object table
  ---@param prefix string
  local function add_rows(object, prefix)
    local required = " " .. table.concat(object.required or {}, " ") .. " "
    for _, key in ipairs(object.keys) do
      local property, name = object.properties[key], "`" .. prefix .. key .. "`"
      local in_other = option == "except" and prefix == "" and schemas[other].properties[key]
      if in_other and in_other.description == property.description then
        shared[#shared + 1] = name
      else
        local default = property.default ~= nil and data.encode(property.default):gsub("(.*)\n", "`%1`") or ""
        default = required:find(" " .. key .. " ", 1, true) and "required" or default
        rows[#rows + 1] = { name, describe(property), default, property.description }
        local nested = option ~= "shallow" and not LISTED_APART[key] and object_in(root, property)
        if nested then
          add_rows(nested, prefix .. key .. (property.items and "[]." or "."))
        end
      end
    end
  end

  local object = root
  for key in path:gmatch("%.([^.]+)") do
    object = assert(object.properties[key] and object_in(root, object.properties[key]), "no such object: " .. path)
  end
  add_rows(object, "")
  rows[#rows + 1] = shared[1] and { table.concat(shared, ", "), "", "", "As in a " .. other .. "." }
  return rows
end
