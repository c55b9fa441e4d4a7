-- Opens the film room.
local film_room = {}

---@param path string
---@param params { seconds: number?, ship: string? }
---@param back fun()
function film_room.watch(path, params, back)
  local _ = path and params
  back()
end

return film_room
