-- The options of the command that the argument names, such as "picket sim". With no argument, the list of commands.
-- With "picket sim except picket play", options that both commands have are only named.
local DESCRIBED_IN_PROSE = { ["--help"] = true, ["--mod"] = true }

---@type ReferenceTopic
return function(tables, argument)
  local rows, commands = { { "command", "purpose" } }, {}
  for _, command in ipairs(tables.commands()) do
    local usage = (command.name .. " " .. command.operands):gsub(" $", "")
    rows[#rows + 1] = { "`" .. usage .. "`", ("[%s](../../%s)"):format(command.summary, command.manual_page) }
    commands[command.name] = command
  end
  if argument == "" then
    return rows
  end

  local name, other = argument:match("^(.-) except (.*)$")
  local other_meanings, shared = {}, {}
  for _, option in ipairs(commands[other] or {}) do
    other_meanings[option[1]] = option[2]
  end
  rows = { { "option", "meaning" } }
  for _, option in ipairs(commands[name or argument] or error("no command is named " .. argument)) do
    local flag = option[1]:match("%S+")
    if not DESCRIBED_IN_PROSE[flag] then
      if other_meanings[option[1]] == option[2] then
        shared[#shared + 1] = "`" .. flag .. "`"
      else
        rows[#rows + 1] = { "`" .. option[1] .. "`", option[2] }
      end
    end
  end
  rows[#rows + 1] = shared[1] and { table.concat(shared, ", "), ("as for `%s`"):format(other) }
  return rows
end
