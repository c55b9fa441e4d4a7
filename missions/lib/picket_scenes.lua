-- The lines, waits and fights that several of the campaign's missions share.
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

---A line for a wingman, which Control says in the same words if she is not there.
---@param name Wingman
---@param text string
---@return Line
function scenes.or_control(name, text)
  return { name, text, "Control", text }
end

---Puts such a line on the radio.
---@param name Wingman
---@param text string
function scenes.tell(name, text)
  radio(name, text, "Control", text)
end

---The same for story, which waits for a lull.
---@param name Wingman
---@param text string
function scenes.mention(name, text)
  radio_story(name, text, "Control", text)
end

---The same for advice on a job, which is dropped if the job has ended.
---@param job Objective
---@param name Wingman
---@param text string
function scenes.advise(job, name, text)
  job:radio(name, text, "Control", text)
end

---Waits until none of the ships is present.
---@param ships Ship[]
---@param timeout? number
function scenes.await_gone(ships, timeout)
  wait_until(function() return #present(ships) == 0 end, timeout)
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
  on(ship, "health", share * ship:health(), function() radio_warning(who, text) end)
end

---Says a line after this long, unless the objective has ended by then. Returns at once.
---@param job Objective
---@param seconds number
---@param who Speaker
---@param text string
function scenes.remind(job, seconds, who, text)
  task(function()
    await(job, seconds)
    job:radio(who, text)
  end)
end

---Sets a checkpoint after this long, unless the objective has ended by then. Returns at once.
---@param job Objective
---@param seconds number
---@param name string
function scenes.checkpoint_if_open(job, seconds, name)
  task(function()
    if await(job, seconds) == nil then
      checkpoint(name)
    end
  end)
end

---For a briefing's words about the wing.
---@param text string
---@return string text or "" if all four are dead
function scenes.if_wing(text)
  return (pilot("Vane").alive or pilot("Ash").alive or pilot("Koto").alive or pilot("Bril").alive) and text or ""
end

---Whether nobody has died in this flight.
---@return boolean
function scenes.is_everyone_alive()
  for _, wingman in ipairs(wing) do
    if not wingman:alive() then
      return false
    end
  end
  return true
end

---Small talk that is too light to follow a death, however long after.
---@param lines RadioLine[]
function scenes.banter(lines)
  small_talk(scenes.is_everyone_alive() and lines or {})
  on(wing, "destroyed", function() small_talk() end)
end

---Dunn leads the old war's dead, who come only if none of the wing has died.
---@param revenants Ship[]
---@return boolean
function scenes.are_stand_ins(revenants)
  return revenants[1]:name() == "Dunn"
end

---The first revenant speaks, and is recognised.
---@param revenants Ship[]
---@param stand_ins Line for the old war's dead
---@param own Line for one of the wing, with `%s` for her name
function scenes.recognise(revenants, stand_ins, own)
  local line = {}
  for i, text in ipairs(scenes.are_stand_ins(revenants) and stand_ins or own) do
    line[i] = tostring(text):format(revenants[1]:name())
  end
  radio(revenants[1])
  radio(table.unpack(line))
end

---The revenants attack the player in turn. Returns when all of them have gone.
---@param revenants Ship[]
---@param before_turn fun(waiting: Flight): number gives the rest their orders, and returns how long the turn may last
function scenes.challenge_in_turn(revenants, before_turn)
  for i, revenant in ipairs(revenants) do
    local seconds = before_turn(present({ table.unpack(revenants, i + 1) }))
    revenant:challenge(1)
    await(revenant, seconds)
  end
  scenes.await_gone(revenants)
end

return scenes
