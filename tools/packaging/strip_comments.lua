-- Removes the comments and indentation from the engine's scripts in a package, in place: lua strip_comments.lua FILE...
-- Every line keeps its number, for error messages.

-- The checker reads the mission API from its comments, and authors read the template.
local KEEPS_COMMENTS = { "scripts/picket/mission/", "scripts/authoring/template/" }

---@param source string
---@param at integer where a string or a comment starts
---@return integer last
local function token_end(source, at)
  local level = source:match("^%[(=*)%[", at) or source:match("^%-%-%[(=*)%[", at)
  if level then
    return select(2, source:find("]" .. level .. "]", at, true))
  elseif source:find("^%-%-", at) then
    return (source:find("\n", at, true) or #source + 1) - 1
  end
  local quote = source:sub(at, at)
  repeat
    at = assert(source:find("[\\" .. quote .. "]", at + 1))
    local is_escape = source:sub(at, at) == "\\"
    at = at + (is_escape and 1 or 0)
  until not is_escape
  return at
end

---@param source string
---@return string
local function strip(source)
  local pieces, from, at = {}, 1, 1
  while true do
    at = source:find("[\"'%[%-]", at) or 0
    if at == 0 then
      break
    elseif source:find("^[\"']", at) or source:find("^%[=*%[", at) or source:find("^%-%-", at) then
      local last = token_end(source, at)
      local token = source:sub(at, last)
      pieces[#pieces + 1] = source:sub(from, at - 1):gsub("\n +", "\n")
      pieces[#pieces + 1] = token:find("^%-%-") and token:gsub("[^\n]+", "") or token
      from, at = last + 1, last
    end
    at = at + 1
  end
  return table.concat(pieces) .. source:sub(from):gsub("\n +", "\n")
end

---@param path string
---@return boolean
local function keeps_comments(path)
  for _, folder in ipairs(KEEPS_COMMENTS) do
    if path:find(folder, 1, true) then
      return true
    end
  end
  return false
end

for _, path in ipairs(arg) do
  if not keeps_comments(path) then
    local input = assert(io.open(path, "rb"))
    local source = input:read("*a")
    input:close()
    local output = assert(io.open(path, "wb"))
    assert(output:write(strip(source)))
    assert(output:close())
  end
end
