-- The kinds of event in a flight's report.
---@type ReferenceTopic
return function(tables)
  local rows = { { "event `kind`", "meaning and fields" } }
  for i, event in ipairs(tables.events()) do
    rows[i + 1] = { "`" .. event.name .. "`", event.description }
  end
  return rows
end
