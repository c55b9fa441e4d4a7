-- Screens that open over another, and lead back to it.
local errands = {}

---@param back fun() shows the screen afresh, since the language may have changed
function errands.options(back)
  back()
end

return errands
