-- Writes a LuaCATS stub for each `native.*` module: lua native.lua OUTPUT_FOLDER C_FILE...
--
-- A binding's annotation is the `///` comment directly above its C function:
--
--     /// The hit points that a ship has left.
--     /// @param id integer
--     /// @return number
--     static int ships_hp(lua_State *L) {
--
-- The function's Lua name comes from its row in a luaL_Reg array. The same file must pass that array to
-- modules_register(L, "native.NAME", ARRAY), or to modules_define_type(L, TYPE, ARRAY) for methods, where TYPE is
-- #defined as the class's name. Any other `///` comment, such as a @class or an @alias, is copied as it is.
-- This script runs on Lua 5.1 to 5.4.

---@param source string C
---@return table<string, string> function_docs by the C function's name
---@return string[] type_docs
local function read_docs(source)
  local function_docs, type_docs, doc = {}, {}, ""
  for line in source:gmatch("([^\n]*)\n") do
    if line:find("^///") then
      doc = doc .. line:gsub("^/// ?", "---") .. "\n"
    elseif doc ~= "" and not line:find("^//") then
      local name = line:match("int ([%w_]+)%(lua_State")
      if name then
        function_docs[name] = doc
      else
        type_docs[#type_docs + 1] = doc
      end
      doc = ""
    end
  end
  return function_docs, type_docs
end

---@param name string such as "module.hp" or "Image:draw"
---@param doc string
---@return string
local function function_stub(name, doc)
  local parameters = {}
  for parameter in doc:gmatch("@param ([%w_.]+)") do
    parameters[#parameters + 1] = parameter
  end
  return ("%sfunction %s(%s) end\n"):format(doc, name, table.concat(parameters, ", "))
end

---The stubs of each module. Several C files can add to one module.
---@type table<string, string[]>
local modules = {}

---@param source string C
local function add_stubs(source)
  local function_docs, type_stubs = read_docs(source)
  ---@param stubs string[]
  ---@param prefix string
  ---@param array string
  local function add_functions(stubs, prefix, array)
    local rows = assert(source:match("luaL_Reg " .. array .. "%[%] =%s*(%b{})"), "no array " .. array)
    for name, c_name in rows:gmatch('{"(%a[%w_]*)",%s*([%w_]+)}') do
      stubs[#stubs + 1] = function_stub(prefix .. name, function_docs[c_name] or "")
    end
  end
  for macro, array in source:gmatch("modules_define_type%(L, ([%w_]+),%s*([%w_]+)%)") do
    local class = assert(source:match("#define " .. macro .. ' "(%w+)"'), "no #define " .. macro)
    type_stubs[#type_stubs + 1] = ("---@class %s\nlocal %s = {}\n"):format(class, class)
    add_functions(type_stubs, class .. ":", array)
  end
  for module, array in source:gmatch('modules_register%(L, "(native%.[%w_]+)",%s*([%w_]+)%)') do
    modules[module] = modules[module] or {}
    table.insert(modules[module], table.concat(type_stubs, "\n"))
    type_stubs = {} -- a file's types go with its first module
    add_functions(modules[module], "module.", array)
  end
end

for i = 2, #arg do
  local input = assert(io.open(arg[i]))
  local ok, failure = pcall(add_stubs, input:read("*a"))
  input:close()
  assert(ok, arg[i] .. ": " .. tostring(failure))
end
for module, stubs in pairs(modules) do
  local output = assert(io.open(("%s/%s.lua"):format(arg[1], module), "w"))
  output:write("---@meta ", module, "\nlocal module = {}\n\n", table.concat(stubs, "\n"), "\nreturn module\n")
  output:close()
end
