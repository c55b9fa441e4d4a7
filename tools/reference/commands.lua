-- The options of the command that the argument names, such as "picket sim". With no argument, the list of commands.

---@param tables table<string, function>
---@param name string
---@return string[]
return function(tables, name)
  local lines = { name == "" and "| command | purpose |" or "| option | meaning |", "|---|---|" }
  local function add_row(usage, meaning)
    lines[#lines + 1] = ("| `%s` | %s |"):format(usage:gsub(" $", ""):gsub("|", "\\|"), meaning)
  end
  for _, command in ipairs(tables.commands()) do
    if name == "" then
      add_row(command.name .. " " .. command.operands, ("[%s](../../%s)"):format(command.summary, command.manual_page))
    elseif command.name == name then
      for i = 1, #command - 1 do -- the last is --help
        add_row(table.unpack(command[i]))
      end
    end
  end
  assert(#lines > 2, "no command with options is named " .. name)
  return lines
end
