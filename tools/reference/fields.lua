-- The keys of a JSON file, from the table that the game reads it with. The argument is a format ("hull"), or a path
-- to an object in one ("hull.shapes.loft"). With "part except hull", keys that both have are only named.
-- With "patch shallow", the keys of nested objects are left out.

---@param tables table<string, fun(...): any>
---@param argument string
---@return string[]
return function(tables, argument)
  local path, other = argument:match("^(%S+) except (%S+)$")
  local keys = {}
  local shallow_path = argument:match("^(%S+) shallow$")
  for key in (path or shallow_path or argument):gmatch("[^.]+") do
    keys[#keys + 1] = key
  end
  local other_docs = {}
  for _, row in ipairs(other and tables.fields(other) or {}) do
    other_docs[row.key] = row.doc
  end

  local lines, shared = { "| key | value | default | meaning |", "|---|---|---|---|" }, {}
  for _, row in ipairs(tables.fields(table.unpack(keys))) do
    local is_nested = row.key:find(".", 1, true)
    if other_docs[row.key] ~= row.doc and not (shallow_path and is_nested) then
      lines[#lines + 1] = ("| `%s` | %s | %s | %s |"):format(row.key, row.value, row.default, row.doc)
    elseif not is_nested then
      shared[#shared + 1] = "`" .. row.key .. "`"
    end
  end
  if #shared > 0 then
    lines[#lines + 1] = ("| %s | | | As in a %s. |"):format(table.concat(shared, ", "), other)
  end
  return lines
end
