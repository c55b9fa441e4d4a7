-- The options of the command that the argument names, such as "picket sim". With no argument, the list of commands.
---@type ReferenceTopic
return function(tables, name)
  local rows = { name == "" and { "command", "purpose" } or { "option", "meaning" } }
  for _, command in ipairs(tables.commands()) do
    if name == "" then
      local usage = (command.name .. " " .. command.operands):gsub(" $", "")
      rows[#rows + 1] = { "`" .. usage .. "`", ("[%s](../../%s)"):format(command.summary, command.manual_page) }
    elseif command.name == name then
      for i = 1, #command - 1 do -- the last is --help
        rows[i + 1] = { "`" .. command[i][1] .. "`", command[i][2] }
      end
    end
  end
  assert(#rows > 1, "no command with options is named " .. name)
  return rows
end
