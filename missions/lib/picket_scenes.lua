-- The waits, warnings and fights that several of the campaign's missions share.
local scenes = {}

---Calls a function with these arguments, as a task.
---@param body function
---@param ... any
function scenes.start(body, ...)
  local arguments = table.pack(...)
  task(function()
    body(table.unpack(arguments, 1, arguments.n))
  end)
end

---Adds a flight's ships to the end of a list.
---@param list Ship[]
---@param flight Flight
---@return Flight flight
function scenes.add_to(list, flight)
  table.move(flight, 1, #flight, #list + 1, list)
  return flight
end

---Waits until none of the ships is present.
---@param ships Ship[]
---@param timeout? number
function scenes.await_gone(ships, timeout)
  wait_until(function() return #present(ships) == 0 end, timeout)
end

---@param ship Ship
---@param place Place
---@param range number
function scenes.await_near(ship, place, range)
  wait_until(function() return distance(ship, place) < range end)
end

---@param job Objective
---@param share number
---@param timeout? number
---@return boolean reached false if the timeout came first
function scenes.await_progress(job, share, timeout)
  return wait_until(function() return job:progress() >= share end, timeout)
end

---Says a line when the ship falls under this share of the health that it has now.
---@param ship Ship
---@param share number
---@param who Speaker
---@param text string
function scenes.warn_of_damage(ship, share, who, text)
  on(ship, "health", share * ship:health(), function()
    radio(who, text)
  end)
end

---Says a line if the objective is still open after this long. Returns at once.
---@param job Objective
---@param seconds number
---@param who Speaker
---@param text string
function scenes.remind(job, seconds, who, text)
  task(function()
    if await(job, seconds) == nil then
      radio(who, text)
    end
  end)
end

---Dunn leads the old war's dead, who come only if none of the wing has died.
---@param revenants Ship[]
---@return boolean
function scenes.are_stand_ins(revenants)
  return revenants[1]:name() == "Dunn"
end

---The revenants attack the player in turn. Returns when all of them have gone.
---@param revenants Ship[]
---@param remarks integer how many old lines each says
---@param before_turn fun(waiting: Flight): number gives the rest their orders, and returns how long the turn may last
function scenes.challenge_in_turn(revenants, remarks, before_turn)
  for i, revenant in ipairs(revenants) do
    local seconds = before_turn(present({ table.unpack(revenants, i + 1) }))
    revenant:challenge(remarks)
    await(revenant, seconds)
  end
  scenes.await_gone(revenants)
end

return scenes
