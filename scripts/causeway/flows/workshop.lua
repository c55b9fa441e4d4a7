-- The editor, and the player's own roads.
local workshop = {}

---The list of the player's roads.
---@param back fun()
function workshop.open(back)
  back()
end

---@param path? string
---@param back fun()
function workshop.edit_file(path, back)
  back()
  return path
end

return workshop
