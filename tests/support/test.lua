-- The Lua test framework. test(name, body) runs a case at once. If PICKET_ONLY is set, only cases whose names
-- contain it run. run_lua calls test.finish at the end.
local test = {}
local passed, failed = 0, 0

local function show(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = show(item)
  end
  return "{" .. table.concat(items, ", ") .. "}"
end

-- Tables are compared as lists.
function test.equal(actual, expected)
  if show(actual) ~= show(expected) and actual ~= expected then
    error(("expected %s, got %s"):format(show(expected), show(actual)), 2)
  end
end

function test.between(actual, least, most)
  if not (actual >= least and actual <= most) then
    error(("expected %s to %s, got %s"):format(least, most, actual), 2)
  end
end

function test.contains(text, part)
  if not text:find(part, 1, true) then
    error(("expected %s in %s"):format(show(part), show(text)), 2)
  end
end

function test.finish()
  print(("%d passed, %d failed"):format(passed, failed))
  assert(failed == 0 and passed > 0, "not every case passed")
end

return setmetatable(test, {
  __call = function(_, name, body)
    if not name:find(os.getenv("PICKET_ONLY") or "", 1, true) then
      return
    end
    local ok, failure = xpcall(body, debug.traceback)
    passed, failed = passed + (ok and 1 or 0), failed + (ok and 0 or 1)
    print(ok and "ok    " .. name or "FAIL  " .. name .. "\n" .. failure)
    io.flush()
  end,
})
