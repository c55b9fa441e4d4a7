-- The kinds of event in a flight's report.
return function(tables)
  local lines = { "| event `kind` | meaning and fields |", "|---|---|" }
  for _, event in ipairs(tables.events()) do
    lines[#lines + 1] = ("| `%s` | %s |"):format(event.name, event.description)
  end
  return lines
end
