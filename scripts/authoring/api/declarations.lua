-- Reads the mission API from the doc comments in scripts/picket/mission/. The header of api.lua there shows their form.
-- tools/update-stubs loads this too, so it must run on Lua 5.1 to 5.4.
local declarations = {}

local FOLDER = "scripts/picket/mission"
local TYPE_TAGS = { alias = true, choices = true, class = true, options = true }

---A parameter, a field or an option.
---@class ApiField
---@field name string
---@field type string without any "?"
---@field optional boolean
---@field description string

---@class ApiChoice
---@field word string
---@field parameters ApiField[] the arguments that follow the word
---@field description string

---A function, a value or a type.
---@class ApiDeclaration
---@field kind "function"|"value"|"namespace"|"class"|"alias"|"options"|"choices"
---@field name string such as "spawn", "objective.reach", "Ship:order" or "SpawnOptions"
---@field topic string
---@field comment string its doc comment, as written
---@field description string
---@field fields ApiField[] a function's parameters, or the fields of a class or of options
---@field type? string a function's result, a value's type, or an alias's definition
---@field owner? string the namespace or class of a function that is not a global
---@field key? string a function's name without its owner
---@field parent? string the options that these extend
---@field noun? string what error messages call one option or choice
---@field choices? ApiChoice[]

---@class ApiDeclarations
---@field list ApiDeclaration[] in the order of the source
---@field by_name table<string, ApiDeclaration>

---@param text string a LuaCATS type, perhaps followed by a description
---@return string type, string description
local function split_type(text)
  -- The type ends at the first space that is not inside braces or after a colon or a comma.
  local masked = text:gsub("%b{}", function(group)
    return ("_"):rep(#group)
  end)
  local length = #masked:gsub("[:,] ", "__"):match("^%S*")
  return text:sub(1, length), text:sub(length + 2)
end

---@param name string which may end in "?", as the type may
---@param type string
---@param description string
---@return ApiField
local function new_field(name, type, description)
  local optional = name:sub(-1) == "?" or type:sub(-1) == "?"
  return { name = name:match("[^?]*"), type = (type:gsub("%?$", "")), optional = optional, description = description }
end

---@param declaration ApiDeclaration
---@param source string from the line that opens the list
local function read_list(declaration, source)
  local list = source:match("^[^\n]*}") or source:match("^.-\n}")
  list = list:gsub("\n *%-%- ", " ") -- joins a description's lines
  declaration.choices = declaration.kind == "choices" and {} or nil
  for line in list:gmatch("[^\n]+") do
    local code, comment = line:match("^(.-) %-%- (.*)")
    local types, description = (comment or ""):match("^(%b()) (.*)")
    for word in (code or line):gmatch('"(.-)"') do
      if declaration.choices then
        local parameters = {}
        for name, type in (types or ""):gmatch("([%w_?]+): ([^,)]+)") do
          parameters[#parameters + 1] = new_field(name, type, "")
        end
        table.insert(declaration.choices,
          { word = word, parameters = parameters, description = description or comment or "" })
      else
        assert(types, "the option '" .. word .. "' needs a comment with its (Type) and a description")
        table.insert(declaration.fields, new_field(word, types:sub(2, -2), description))
      end
    end
  end
end

---@param comment string
---@param code string the line after the comment
---@return string? kind, string? name nothing if they declare no part of the API
local function identify(comment, code)
  local function_name = code:match("^function api%.([%w_.]+)") or code:match("^function (%u%w*:[%w_]+)")
  local value_name = code:match("^api%.([%w_]+) =")
  if function_name then
    return "function", function_name
  elseif value_name then
    return comment:find("@type") and "value" or "namespace", value_name
  end
  for tag, name in comment:gmatch("@(%l+)[^\n%u]*(%w*)") do
    if TYPE_TAGS[tag] then
      return tag, name
    end
  end
end

---@param declaration ApiDeclaration
local function read_comment(declaration)
  local prose = {}
  for line in declaration.comment:gmatch("%-%-%-([^\n]*)") do
    local tag, name, rest = line:match("^@(%a+) (%S+) ?(.*)")
    if tag == "param" or tag == "field" then
      table.insert(declaration.fields, new_field(name, split_type(rest)))
    elseif tag == "return" or tag == "type" then
      declaration.type = split_type(line:sub(#tag + 3))
    elseif tag == "alias" then
      declaration.type = rest
    elseif tag == "options" or tag == "choices" then
      declaration.parent, declaration.noun = rest:match("^%w+"), rest:match('"(.-)"')
    elseif not line:find("^[@|]") then
      prose[#prose + 1] = line
    end
  end
  declaration.description = table.concat(prose, " ")
end

---@param source string
---@param all ApiDeclarations
local function read_module(source, all)
  local topic, comment, position = source:match("\n%-%-%-@topic (%w+)"), "", 1
  while topic and position <= #source + 1 do
    local line_end = source:find("\n", position, true) or #source + 1
    local line = source:sub(position, line_end - 1)
    if line:find("^%-%-%-") then
      comment = comment .. line .. "\n"
    elseif comment ~= "" or line:find("^function ") then
      local kind, name = identify(comment, line)
      if name then
        local declaration = { kind = kind, name = name, topic = topic, comment = comment, fields = {} }
        declaration.owner, declaration.key = name:match("^([%w_]+)[.:]([%w_]+)$")
        read_comment(declaration)
        if kind == "options" or kind == "choices" then
          read_list(declaration, source:sub(position))
        end
        all.list[#all.list + 1], all.by_name[name] = declaration, declaration
      end
      comment = ""
    end
    position = line_end + 1
  end
end

---Keeps the globals and the mission table, with the types that they use and those types' methods.
---@param all ApiDeclarations
---@return ApiDeclarations
local function without_internals(all)
  local public = { list = {}, by_name = {} }
  ---@param declaration? ApiDeclaration
  local function add(declaration)
    if not declaration or public.by_name[declaration.name] then
      return
    end
    public.by_name[declaration.name] = declaration
    local types = { declaration.parent or declaration.type }
    for _, field in ipairs(declaration.fields) do
      types[#types + 1] = field.type
    end
    for name in table.concat(types, " "):gmatch("%u%w*") do
      add(all.by_name[name])
    end
    for _, member in ipairs(declaration.kind == "class" and all.list or {}) do
      add(member.owner == declaration.name and member or nil)
    end
  end
  for _, declaration in ipairs(all.list) do
    add((declaration.name:find("^%l") or declaration.name == "Mission") and declaration or nil)
  end
  for _, declaration in ipairs(all.list) do
    public.list[#public.list + 1] = public.by_name[declaration.name]
  end
  return public
end

---@param sources string[] the text of each module
---@return ApiDeclarations
function declarations.parse(sources)
  local all = { list = {}, by_name = {} }
  for _, source in ipairs(sources) do
    read_module(source:find("\r", 1, true) and source:gsub("\r", "") or source, all)
  end
  return without_internals(all)
end

---Reads the running game's own modules.
---@return ApiDeclarations
function declarations.read()
  local data, sources = require("native.data"), {}
  for i, name in ipairs(data.list(FOLDER, ".lua")) do
    sources[i] = data.text(FOLDER .. "/" .. name .. ".lua")
  end
  return declarations.parse(sources)
end

return declarations
